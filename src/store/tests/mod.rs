mod damage;
mod importing;
mod merging;
mod ranking;
mod released_files;
mod saving;
mod second_release;
mod third_release;
mod unfinished_games;

use super::import::ImportPreview;
use super::records::{Entry, RecordTable};
use super::replays::replay_path;
use super::settings_file::SETTINGS;
use super::*;
use crate::dev::saves::{self, export};
use crate::dev::Memory;
use engine::game::button::Button;
use engine::game::custom::CustomRules;
use engine::game::mode::Mode;
use engine::game::setup::Setup;
use engine::replay::recording::Recording;
use engine::replay::Replay;

/// The names that earlier releases used.
const RECORDS: &str = "records.json";
const CURRENT: &str = "current.json";

const MARATHON: RecordTable = RecordTable {
    mode: Mode::Marathon,
    variant: 0,
    level: None,
    is_league: false,
};

fn open(memory: &Memory) -> Store {
    Store::open(Box::new(memory.clone()))
}

/// A game that scores by soft-dropping that number of rows. Its date is its seed too.
fn game(date: u64, score: u32) -> Replay {
    let mut recording = Recording::new(Setup::new(Mode::Marathon, date));
    for _ in 0..score {
        for pressed in [true, false] {
            recording.input(0, 0, Button::SoftDrop, pressed, &mut |_, _, _| {});
        }
    }
    recording.finished(date)
}

fn add(store: &mut Store, date: u64, score: u32) -> Entry {
    let replay = game(date, score);
    store.add_game(&replay, replay.result.unwrap(), None)
}

fn new_game(mode: Mode, seed: u64) -> Replay {
    Replay::new(Setup::new(mode, seed))
}

fn scores(store: &Store) -> Vec<u64> {
    let top = store.records().top(MARATHON);
    top.map(|(_, entry)| entry.standing.score).collect()
}

fn problems(store: &mut Store) -> Vec<Problem> {
    std::iter::from_fn(|| store.take_problem()).collect()
}

/// A game in which Left was tapped at each of these times. It stands just after the last.
fn played(mode: Mode, seed: u64, taps_ms: &[u32]) -> Replay {
    let mut recording = Recording::new(Setup::new(mode, seed));
    for &ms in taps_ms {
        recording.input(ms, 0, Button::Left, true, &mut |_, _, _| {});
        recording.input(ms + 10, 0, Button::Left, false, &mut |_, _, _| {});
        recording.advance_to(ms + 20, &mut |_, _, _| {});
    }
    recording.replay().clone()
}

fn shelve(store: &mut Store, game: &Replay) -> Unfinished {
    let work = Unfinished::Game(game.clone());
    store.shelve(work.clone(), None);
    work
}

fn unfinished(store: &Store) -> Vec<Replay> {
    store.unfinished_games().cloned().collect()
}

fn preset(name: &str, previews: u32) -> Preset {
    let mut rules = CustomRules::DEFAULT;
    rules.previews = previews;
    Preset {
        name: name.into(),
        date: previews.into(),
        level: 1,
        rules,
    }
}

/// Each one's title and previews.
fn presets(store: &Store) -> Vec<(String, u32)> {
    let summary = |preset: &Listed<Preset>| (preset.title.clone(), preset.value.rules.previews);
    store.presets().iter().map(summary).collect()
}

fn preview(store: &mut Store, text: &str) -> ImportPreview {
    saves::checked_import(store, text).unwrap().preview
}

fn import(store: &mut Store, text: &str) -> Imported {
    saves::import(store, text).unwrap()
}

/// The store's games as the first two releases listed them.
fn as_old_records(store: &mut Store) -> serde_json::Value {
    let mut file: serde_json::Value = serde_json::from_str(&export(store)).unwrap();
    file["records"].take()
}

fn remove_journal(memory: &Memory) {
    let mut files = memory.files.borrow_mut();
    files.retain(|name, _| !name.starts_with("journal/"));
}
