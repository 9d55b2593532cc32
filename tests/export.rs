//! `stackwell export` and `stackwell import`, on real folders.

use serde_json::{json, Value};
use std::fs;
use std::path::Path;
use std::process::{Command, Output};
use tempfile::tempdir;

const FIRST_RELEASES_EXPORT: &str = "tests/saved/v1/export.json";

fn run(arguments: &[&str], data_dir: &Path) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stackwell"));
    command.args(arguments).arg("--data-dir").arg(data_dir);
    command.output().unwrap()
}

#[track_caller]
fn printed(arguments: &[&str], data_dir: &Path) -> Value {
    let output = run(arguments, data_dir);
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(output.status.success());
    serde_json::from_slice(&output.stdout).unwrap()
}

#[track_caller]
fn assert_refused(arguments: &[&str], data_dir: &Path, cause: &str) {
    let output = run(arguments, data_dir);
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{message}");
    assert_eq!(message.lines().count(), 1, "{message}");
    assert!(message.contains(cause), "{message}");
    assert!(output.stdout.is_empty());
}

#[test]
fn an_export_goes_from_folder_to_folder_whole_and_settings_come_only_with_the_flag() {
    let folder = tempdir().unwrap();
    let [first, second, file] = ["first", "second", "file"].map(|name| folder.path().join(name));
    let added = printed(&["import", FIRST_RELEASES_EXPORT], &first);
    assert_eq!(
        (&added["games"], &added["unfinished"]),
        (&json!(12), &json!(1))
    );
    assert_eq!(
        printed(&["export"], &first)["settings"]["handling"]["das_ms"],
        167
    );

    let added = printed(&["import", FIRST_RELEASES_EXPORT, "--settings"], &first);
    assert_eq!(
        (&added["games"], &added["settings"]),
        (&json!(0), &json!(true))
    );
    let export = printed(&["export"], &first);
    assert_eq!(export["settings"]["handling"]["das_ms"], 110);

    // As PowerShell saves a command's output.
    let marked = format!("\u{feff}{export:#}").replace('\n', "\r\n");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(&file, utf16).unwrap();
    printed(&["import", file.to_str().unwrap(), "--settings"], &second);
    assert_eq!(printed(&["export"], &second), export);
}

#[test]
fn an_export_larger_than_any_other_file_may_be_is_imported() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("large.json");
    let export = fs::read_to_string(FIRST_RELEASES_EXPORT).unwrap();
    let padding = " ".repeat(65 << 20);
    let padded = export.replacen("\"replays\"", &format!("{padding}\"replays\""), 1);
    fs::write(&file, padded).unwrap();
    let added = printed(&["import", file.to_str().unwrap()], folder.path());
    assert_eq!(added["games"], 12);

    fs::write(&file, padding).unwrap();
    assert_refused(&["import", file.to_str().unwrap()], folder.path(), "64 MiB");
}

#[test]
fn a_wrong_file_or_folder_is_refused_by_name_and_nothing_is_written() {
    let folder = tempdir().unwrap();
    let data = folder.path().join("data");
    let cut = folder.path().join("cut.json");
    fs::write(&cut, &fs::read(FIRST_RELEASES_EXPORT).unwrap()[..5000]).unwrap();
    assert_refused(&["import", cut.to_str().unwrap()], &data, "cut short");
    assert_refused(
        &["import", "tests/saved/v1/link.txt"],
        &data,
        "not an export",
    );
    assert_refused(&["import", "missing.json"], &data, "missing.json");
    assert_refused(&["export"], &data, "no folder");
    assert!(!data.exists());
    assert_refused(&["import", FIRST_RELEASES_EXPORT], &cut, "cannot read");
}
