//! `tests/saved` has a folder for each released format version, with files as that release wrote them.

use super::*;
use crate::store::replays::REPLAYS;
use engine::formats::text;
use serde_json::{json, Value};
use std::collections::HashSet;
use std::fs;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saved/v1");

/// A way in which an editor may save a file again.
type Resave = fn(String) -> Vec<u8>;

fn saved_text(name: &str) -> String {
    fs::read_to_string(format!("{FOLDER}/{name}")).unwrap()
}

fn with_mark_and_crlf(text: String) -> Vec<u8> {
    format!("\u{feff}{}", text.replace('\n', "\r\n")).into()
}

fn as_utf16(text: String) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    marked.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn in_other_letter_case(text: String) -> Vec<u8> {
    text.replace(r#""mode""#, r#""Mode""#)
        .replace(r#":"sprint""#, r#":"SPRINT""#)
        .replace(r#""Space""#, r#""space""#)
        .into()
}

fn open_saved(resave: Resave) -> Store {
    let mut names = vec![SETTINGS.to_string(), RECORDS.into(), CURRENT.into()];
    for file in fs::read_dir(format!("{FOLDER}/{REPLAYS}")).unwrap() {
        let file_name = file.unwrap().file_name();
        names.push(replay_path(file_name.to_str().unwrap()));
    }
    let memory = Memory::default();
    for name in names {
        memory.put(&name, resave(saved_text(&name)));
    }
    open(&memory)
}

/// A later release may add keys.
fn assert_holds_all_of_saved_file(written: Value, name: &str) {
    let saved: Value = serde_json::from_str(&saved_text(name)).unwrap();
    for (key, value) in saved.as_object().unwrap() {
        if key != "version" {
            assert_eq!(&written[key], value, "{key} in {name}");
        }
    }
}

/// A later release may add keys to each.
fn assert_holds_all_saved_games(store: &mut Store) {
    let written = as_old_records(store);
    let saved: Value = serde_json::from_str(&saved_text(RECORDS)).unwrap();
    let games = saved["games"].as_array().unwrap();
    assert_eq!(store.records().entries().len(), games.len());
    for (index, game) in games.iter().enumerate() {
        for (key, value) in game.as_object().unwrap() {
            assert_eq!(
                &written["games"][index][key], value,
                "{key} of game {index}"
            );
        }
    }
}

fn assert_replay_leads_to_record(store: &Store, entry: &Entry) {
    let name = entry.replay.as_ref().unwrap();
    let replay = store.replay_of(entry).unwrap();
    assert_eq!(replay.verify().err(), None, "{name}");
    assert_eq!(replay.result, Some(entry.standing), "{name}");
    let table = RecordTable::of(&replay.setup);
    assert_eq!(table, entry.table, "{name} would be in another table today");
    assert_eq!(&entry.file_name(), name);
}

#[test]
fn saved_files_of_every_version_open_whole_however_an_editor_resaves_them() {
    let resaves: [Resave; 4] = [
        String::into_bytes,
        with_mark_and_crlf,
        as_utf16,
        in_other_letter_case,
    ];
    for resave in resaves {
        let mut store = open_saved(resave);
        assert_eq!(problems(&mut store), []);
        assert_holds_all_of_saved_file(json!(store.settings()), SETTINGS);
        assert_holds_all_saved_games(&mut store);

        let entries = store.records().entries();
        for entry in entries {
            assert_replay_leads_to_record(&store, entry);
        }
        let modes: HashSet<Mode> = entries.iter().map(|entry| entry.table.mode).collect();
        assert_eq!(modes.len(), 11, "a game in each mode of the first release");
        assert!(store.unfinished().unwrap().play().game().pieces() > 0);

        let mut fresh = open(&Memory::default());
        let export = resave(saved_text("export.json"));
        assert_eq!(import(&mut fresh, &text::decode(&export)).left_out, []);
        assert_eq!(fresh.settings(), store.settings());
        assert_eq!(fresh.records().entries(), entries);
        assert_eq!(fresh.unfinished(), store.unfinished());
        assert_eq!(
            preview(&mut store, &text::decode(&export)),
            ImportPreview::default()
        );
    }
}

#[test]
fn a_saved_link_still_plays() {
    let replay = Replay::parse(saved_text("link.txt").as_bytes()).unwrap();
    assert!(replay.verify().unwrap().pieces() > 0);
}

#[test]
fn custom_rules_keep_the_table_ids_that_saved_records_carry() {
    for line in include_str!("../../../tests/golden/custom_tables.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let file = json!({"mode": "custom", "custom": case["custom"]});
        let replay = Replay::parse(file.to_string().as_bytes()).unwrap();
        assert_eq!(case["id"], RecordTable::of(&replay.setup).variant, "{line}");
    }
}
