//! `tests/saved/0.2.0` has the second version of replays: League, rounds from a room and from an import, and eased games.

use super::second_release::{assert_holds, copy_folder, SAVED};
use super::*;
use serde_json::Value;
use std::fs;
use std::path::Path;

#[test]
fn the_folder_and_its_export_open_whole_and_every_replay_keeps_its_result() {
    let saved_export = fs::read_to_string(format!("{SAVED}/0.2.0/export.json")).unwrap();
    let from_folder = Memory::default();
    copy_folder(&Path::new(SAVED).join("0.2.0/folder"), "", &from_folder);
    let from_export = Memory::default();
    saves::import(&mut open(&from_export), &saved_export).unwrap();

    let saved: Value = serde_json::from_str(&saved_export).unwrap();
    for memory in [from_folder, from_export] {
        let mut store = open(&memory);
        assert_eq!(problems(&mut store), []);
        let written: Value = serde_json::from_str(&export(&mut store)).unwrap();
        for part in ["records", "history", "replays"] {
            assert_holds(&written[part], &saved[part], part);
        }
        assert_eq!(store.records().entries().len(), 7);
        for entry in store.records().entries() {
            assert_eq!(store.replay_of(entry).unwrap().verify().err(), None);
        }
        let unfinished = store.unfinished_in(Mode::Practice).unwrap();
        assert_eq!(unfinished.play().game().pieces(), 1);
    }
}
