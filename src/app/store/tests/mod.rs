mod damage;
mod importing;
mod ranking;
mod released_files;
mod saving;
mod second_release;
mod unfinished_games;

use super::records::{Entry, RecordTable};
use super::unfinished_file::CURRENT;
use super::*;
use crate::dev::Memory;
use crate::game::button::Button;
use crate::game::mode::Mode;
use crate::game::setup::Setup;
use crate::replay::recording::Recording;
use crate::replay::Replay;

const MARATHON: RecordTable = RecordTable {
    mode: Mode::Marathon,
    variant: 0,
    level: None,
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
    store.add_game(&replay, replay.result.unwrap())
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

fn import(store: &mut Store, text: &str) -> Imported {
    store
        .import_data(text, ImportScope::GamesAndSettings)
        .unwrap()
}
