//! Far more data than a player is likely to have.

use crate::meters::{median_ms, row, time_ms};
use crate::FRAME_MS;
use serde_json::json;
use stackwell::dev::{samples, Memory, Rig};
use stackwell::platform::KeyCode::{self, Down, Enter, Left, Right, Space};
use stackwell::platform::RawInput;
use stackwell::Replay;

const RECORDS: usize = 10_000;

/// In an earlier release's file, which the first start moves into the journal.
fn many_records() -> Memory {
    let modes = ["marathon", "sprint", "ultra", "dig", "cascade"];
    let memory = Memory::default();
    let mut games = Vec::new();
    for index in 0..RECORDS {
        let mode = modes[index % modes.len()];
        let name = format!("{index}.json");
        memory.put(
            &format!("replays/{name}"),
            json!({"mode": mode}).to_string(),
        );
        // A prime stride scatters the results, so that they don't come sorted.
        let luck = index * 7919 % 100_000;
        games.push(json!({
            "mode": mode,
            "seed": index,
            "date": 1_700_000_000 + 600 * index,
            "outcome": "finished",
            "score": 1 + luck,
            "time_ms": 30_000 + luck,
            "lines": 40,
            "pieces": 100,
            "replay": name,
        }));
    }
    let records = json!({"version": 1, "games": games});
    memory.put("records.json", records.to_string());
    memory
}

pub fn records() {
    let memory = many_records();
    let ms = time_ms(|| drop(Rig::new(memory.clone(), 1)));
    row("10,000 records: migrate", format!("{ms:.1} ms"), "");
    let ms = median_ms(5, || drop(Rig::new(memory.clone(), 1)));
    row("10,000 records: open", format!("{ms:.1} ms"), "");
    draw_pages(&memory);
    open_my_games(&memory);
    add_a_game(&memory);
}

fn draw_pages(memory: &Memory) {
    let to_my_games = [Down, Down, Down, Enter];
    let pages: [(&str, &[KeyCode], &[KeyCode], &str); 5] = [
        ("the title", &[], &[], "Stackwell"),
        ("Modes", &[Down, Down, Enter], &[], "Modes"),
        ("recent games", &to_my_games, &[], "My games"),
        ("best games", &to_my_games, &[Right, Right], "My games"),
        ("the charts", &to_my_games, &[Right, Left], "My games"),
    ];
    for (name, keys_to_page, keys_on_page, heading) in pages {
        let mut rig = Rig::new(memory.clone(), 1);
        rig.tap(keys_to_page);
        rig.tap(keys_on_page);
        assert_eq!(rig.showing(), heading);
        let ms = median_ms(99, || rig.frame(FRAME_MS));
        let figure = format!("10,000 records: a frame of {name}");
        row(&figure, format!("{ms:.2} ms"), "");
    }
}

fn open_my_games(memory: &Memory) {
    let mut rig = Rig::new(memory.clone(), 1);
    rig.tap(&[Down, Down, Down]);
    let ms = time_ms(|| rig.tap(&[Enter]));
    assert_eq!(rig.showing(), "My games");
    row(
        "10,000 records: open My games",
        format!("{ms:.1} ms"),
        "under 100 ms",
    );
}

fn add_a_game(memory: &Memory) {
    let mut rig = Rig::new(memory.clone(), 1);
    rig.tap(&[Enter]);
    let mut longest: f64 = 0.0;
    while rig.showing() != "Results" {
        longest = longest.max(time_ms(|| rig.tap(&[Space])));
        longest = longest.max(time_ms(|| rig.frame(100.0)));
    }
    let recorded = memory.text("journal/").matches("\ngame\t").count();
    assert_eq!(recorded, RECORDS + 1);
    row(
        "10,000 records: the frame that adds a game",
        format!("{longest:.1} ms"),
        "",
    );
}

pub fn replay(game: &Replay) {
    let file = samples::as_file(game);
    open_in_viewer(&file);
    autosave(&file);
}

fn open_in_viewer(file: &str) {
    let mut rig = Rig::new(Memory::default(), 1);
    rig.send(RawInput::File(file.into()));
    let ms = time_ms(|| rig.frame(FRAME_MS));
    assert_eq!(rig.showing(), "Replay");
    row("Ten hours: open in the viewer", format!("{ms:.0} ms"), "");
}

fn autosave(file: &str) {
    let memory = Memory::default();
    let current = format!(r#"{{"version": 1, "game": {file}}}"#);
    memory.put("current.json", current);
    memory.put("settings.json", r#"{"controls_shown": true}"#);
    let mut rig = Rig::new(memory.clone(), 1);
    rig.tap(&[Enter]);
    rig.wait(2000.0);

    // Four seconds of frames hold at least one autosave.
    let mut longest: f64 = 0.0;
    for _ in 0..250 {
        longest = longest.max(time_ms(|| rig.frame(FRAME_MS)));
    }
    // A save packs the inputs, so it is smaller than the file that we put there.
    let saved = memory.text("current").len();
    assert!(saved < file.len(), "it did not save");
    row(
        "Ten hours: the frame that autosaves",
        format!("{longest:.1} ms ({} KB)", saved / 1000),
        "",
    );
}
