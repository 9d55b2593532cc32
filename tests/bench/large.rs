//! Far more data than a player is likely to have.

use crate::meters::{median_ms, row, timed};
use serde_json::{json, Value};
use stackwell::app::platform::{KeyCode as K, RawInput};
use stackwell::dev::{samples, Memory, Rig};
use stackwell::Replay;

const RECORDS: usize = 10_000;

/// All are marked to keep, or the first save would prune them to a few hundred.
fn many_records() -> Memory {
    let memory = Memory::default();
    let game = |index: usize| {
        let (mode, name) = (
            ["marathon", "sprint", "ultra", "dig", "cascade"][index % 5],
            format!("{index}.json"),
        );
        memory.put(
            &format!("replays/{name}"),
            json!({"mode": mode}).to_string(),
        );
        let (date, luck) = (1_700_000_000 + 600 * index, index * 7919 % 100_000);
        json!({"mode": mode, "seed": index, "date": date, "outcome": "finished", "score": 1 + luck,
            "time_ms": 30_000 + luck, "lines": 40, "pieces": 100, "replay": name, "kept": true})
    };
    memory.put(
        "records.json",
        json!({"version": 1, "games": (0..RECORDS).map(game).collect::<Value>()}).to_string(),
    );
    memory
}

pub fn records() {
    let memory = many_records();
    let open = || Rig::new(memory.clone(), 1);
    row(
        "10,000 records: open",
        format!("{:.1} ms", median_ms(5, || drop(open()))),
        "",
    );

    let pages: [(&str, &[K]); 4] = [
        ("Stackwell", &[]),
        ("Modes", &[K::Down, K::Enter]),
        ("Records", &[K::Down, K::Down, K::Enter]),
        ("Replays", &[K::Down, K::Down, K::Right, K::Enter]),
    ];
    for (name, keys) in pages {
        let mut rig = open();
        rig.tap(keys);
        assert_eq!(rig.showing(), name);
        let (name, ms) = (
            name.replace("Stackwell", "the title"),
            median_ms(99, || rig.frame(16.0)),
        );
        row(
            &format!("10,000 records: a frame of {name}"),
            format!("{ms:.2} ms"),
            "",
        );
    }

    let (mut rig, mut longest) = (open(), 0.0f64);
    rig.tap(&[K::Enter]);
    while rig.showing() != "Results" {
        longest = longest
            .max(timed(|| rig.tap(&[K::Space])).1)
            .max(timed(|| rig.frame(100.0)).1);
    }
    assert_eq!(
        memory.text("records.json").matches("\"seed\"").count(),
        RECORDS + 1
    );
    row(
        "10,000 records: the frame that adds a game",
        format!("{longest:.1} ms"),
        "",
    );
}

pub fn replay(game: &Replay) {
    let (file, memory) = (samples::as_file(game), Memory::default());
    let mut rig = Rig::new(memory.clone(), 1);
    rig.send(RawInput::File(file.clone().into()));
    let ms = timed(|| rig.frame(16.0)).1;
    assert_eq!(rig.showing(), "Replay");
    row("Ten hours: open in the viewer", format!("{ms:.0} ms"), "");

    memory.put(
        "current.json",
        format!(r#"{{"version": 1, "game": {file}}}"#),
    );
    memory.put("settings.json", r#"{"controls_shown": true}"#);
    let mut rig = Rig::new(memory.clone(), 1);
    rig.tap(&[K::Enter]);
    rig.wait(2000.0);
    let longest = (0..250)
        .map(|_| timed(|| rig.frame(16.0)).1)
        .fold(0.0, f64::max);
    let saved = memory.text("current.json").len();
    assert!(saved < file.len(), "it did not save");
    row(
        "Ten hours: the frame that autosaves",
        format!("{longest:.1} ms ({} KB)", saved / 1000),
        "",
    );
}
