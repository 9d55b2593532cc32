//! Damaged input for every parser. What is accepted is also played and drawn.
//!
//! `FUZZ_SECONDS=600 cargo test --test fuzz -- --nocapture` runs for longer, on a new seed. A failing input is left in
//! `target/tmp/`.

mod mutation;
mod protocol;
mod runner;

use mutation::Mutator;
use runner::fuzz;
use serde_json::{json, Value};
use stackwell::dev::{Memory, Rig};
use stackwell::platform::KeyCode::{Comma, Down, Enter, Equal, Left, Period, Right, Space, Up, H};
use stackwell::platform::RawInput;
use stackwell::Replay;
use std::fs;
use std::path::Path;

const SAVED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saved/v1");
const DATA_FILES: [&str; 3] = ["settings.json", "records.json", "current.json"];

fn saved(name: &str) -> Vec<u8> {
    fs::read(Path::new(SAVED).join(name)).unwrap()
}

fn saved_json(name: &str) -> Value {
    serde_json::from_slice(&saved(name)).unwrap()
}

fn replay_names() -> Vec<String> {
    let mut names = Vec::new();
    for file in fs::read_dir(Path::new(SAVED).join("replays")).unwrap() {
        names.push(format!("replays/{}", file.unwrap().file_name().display()));
    }
    names.sort();
    names
}

/// In the viewer these seek, step, review and take over; in a game they play.
fn press_keys(rig: &mut Rig, mutator: &mut Mutator) {
    let keys = [
        Left, Right, Right, Up, Down, Enter, Space, Period, Comma, Equal, H,
    ];
    for _ in 0..16 {
        rig.tap(&[*mutator.pick(&keys)]);
        rig.frame(250.0);
    }
}

/// Drops a file on the title, and returns whether it opened.
fn open(input: &[u8], mutator: &mut Mutator) -> bool {
    let mut rig = Rig::new(Memory::default(), 1);
    rig.send(RawInput::File(input.to_vec()));
    rig.frame(16.0);
    let has_opened = rig.showing() != "Stackwell";
    if has_opened {
        press_keys(&mut rig, mutator);
    }
    has_opened
}

fn feed_replay(input: &[u8], mutator: &mut Mutator) -> bool {
    let parsed = Replay::parse(input);
    match &parsed {
        Ok(_) => assert!(open(input, mutator), "the viewer refused it"),
        Err(cause) => assert_eq!(cause.to_string().lines().count(), 1, "{cause}"),
    }
    parsed.is_ok()
}

#[test]
fn replays() {
    let mut samples: Vec<_> = replay_names().iter().map(|name| saved_json(name)).collect();
    samples.push(saved_json("current.json")["game"].take());
    samples.push(json!({
        "mode": "marathon",
        "finish_lines": 2,
        "start": {"board": vec!["GGGG.GGGGG"; 18], "queue": "ITOSZ", "hold": "L"},
        "garbage": [{"ms": 10, "rows": 2, "hole": 3}],
        "handling_changes": [{"ms": 40, "handling": {"das_ms": 0, "arr_ms": 0}}],
        "inputs": [[0, "+ccw"], [30, "+hard_drop"], [50, "+left"], [900, "+hold"]],
        "end_ms": 9000,
    }));
    let damage = |mutator: &mut Mutator| {
        let sample = mutator.pick(&samples);
        mutator.document(sample)
    };
    fuzz("replay", 150, &samples, damage, feed_replay);
}

#[test]
fn links() {
    let link = String::from_utf8(saved("link.txt")).unwrap();
    let (start, end) = link.trim().split_at(link.len() / 2);
    let short = "#replay=.eyJtb2RlIjoiZGlnIn0";
    let samples = [
        link.clone(),
        format!("> Ana wrote “{start}\r\n> {end}” and left"),
        format!("{{new}} [{short}](https://example.org/?replay=1{short}) &amp; _more_"),
        "%2523replay&#61;.eyJtb2Rl\u{200b}IjoiZGln<wbr>In0\\_ ok".to_string(),
    ];
    let damage = |mutator: &mut Mutator| {
        let sample = mutator.pick(&samples);
        mutator.bytes(sample.as_bytes())
    };
    fuzz("link", 200, &[], damage, feed_replay);
}

#[test]
fn fumens() {
    let samples = [
        "v115@9gA8IeB8HeD8DeG8CeB8JeAgH",
        "v115@vhCRQJUmBKpB",
        "v115@vhBAgWaAFLDmClcJSAVDEHBEooRBJoAVBM3jFD0/AAAAAA",
        "https://example.org/?v110@7eEA4GAAAAAAAAAAAA",
        "@ana d123@example.org: ||v115&#64;vhCRQJ\n> UmB\u{200b}KpB|| ¿sí?",
        "[v115@9gA8Ie…](?d=v115%409gA8IeB8HeD8DeG8CeB8JeAgH?\nvhARQn/) now",
    ];
    let damage = |mutator: &mut Mutator| {
        let sample = mutator.pick(&samples);
        mutator.bytes(sample.as_bytes())
    };
    fuzz("fumen", 150, &[], damage, open);
}

/// Draws one of the views of My games and what it leads to, then continues or starts a game.
fn use_saved_data(rig: &mut Rig, mutator: &mut Mutator) {
    rig.tap(&[Down, Down, Down, Enter, Right]);
    rig.tap(&[*mutator.pick(&[Left, Right, Down])]);
    press_keys(rig, mutator);
}

fn whole_data_folder() -> Memory {
    let memory = Memory::default();
    for name in replay_names() {
        memory.put(&name, saved(&name));
    }
    for name in DATA_FILES {
        memory.put(name, saved(name));
    }
    memory
}

/// The input's first byte is a digit that says which of `DATA_FILES` the rest is. Returns whether it needed no mending.
fn feed_data_file(input: &[u8], mutator: &mut Mutator) -> bool {
    let (digit, bytes) = input.split_first().unwrap();
    let name = DATA_FILES[usize::from(digit - b'0')];
    let memory = whole_data_folder();
    memory.put(name, bytes);

    let mut browsing = Rig::new(memory.clone(), 1);
    let opened = memory.files.borrow().clone();
    let copy = opened.get(&name.replace(".json", ".damaged-1.json"));
    let is_untouched = copy.is_none();
    match copy {
        Some(copy) => assert!(copy == bytes || !bytes.is_ascii(), "{name} was lost"),
        // Records that were read whole move into the journal.
        None if name == "records.json" && !opened.contains_key(name) => {
            let text = String::from_utf8_lossy(bytes);
            let is_json = serde_json::from_str::<Value>(
                text.trim_start_matches('\u{feff}')
                    .trim_end_matches(['\u{1a}', '\r', '\n']),
            )
            .is_ok();
            assert!(is_json || !bytes.is_ascii(), "{name} was lost");
        }
        None => assert!(
            opened.get(name).is_some_and(|kept| kept == bytes),
            "{name} was lost"
        ),
    }

    let mut playing = Rig::new(memory.clone(), 2);
    let is_unchanged = *memory.files.borrow() == opened;
    assert!(is_unchanged, "{name} needed mending twice");
    playing.tap(&[Enter]);
    press_keys(&mut playing, mutator);
    use_saved_data(&mut browsing, mutator);
    is_untouched
}

#[test]
fn saved_files() {
    let samples = DATA_FILES.map(saved_json);
    let damage = |mutator: &mut Mutator| {
        let index = mutator.roll(samples.len());
        let mut input = vec![b'0' + index as u8];
        input.extend(mutator.document(&samples[index]));
        input
    };
    fuzz("saved", 60, &samples, damage, feed_data_file);
}

/// Returns whether any game was imported.
fn feed_export(input: &[u8], mutator: &mut Mutator) -> bool {
    let memory = Memory::default();
    let mut rig = Rig::new(memory.clone(), 1);
    rig.send(RawInput::File(input.to_vec()));
    use_saved_data(&mut rig, mutator);

    // Opening the data again sets aside any file that is damaged.
    Rig::new(memory.clone(), 2);
    let files = memory.files.borrow();
    let is_any_damaged = files.keys().any(|name| name.contains("damaged"));
    assert!(!is_any_damaged, "the import saved what it can't read");
    files.keys().any(|name| name.starts_with("replays/"))
}

#[test]
fn exported_data() {
    let samples = [saved_json("export.json")];
    let damage = |mutator: &mut Mutator| mutator.document(&samples[0]);
    fuzz("export", 40, &samples, damage, feed_export);
}

/// `guided` has a folder for each parser, with its samples and what `scripts/fuzz` has found.
#[test]
fn the_guided_fuzzers_samples_and_finds() {
    let files_in = |folder: &Path| {
        fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path())
    };
    let fuzz_folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fuzz");
    let mut count = 0;
    for folder in files_in(&fuzz_folder.join("guided")).filter(|path| path.is_dir()) {
        let parser = folder.file_name().unwrap().to_str().unwrap();
        for file in files_in(&folder) {
            println!("{}", file.display());
            stackwell::dev::parsers::feed(parser, &fs::read(file).unwrap());
            count += 1;
        }
    }
    assert!(count >= 20, "{count}");
}
