//! `tests/saved/second-release` has the files and modes that the first release lacked, as the game wrote them.

use super::*;
use engine::formats::challenge::ChallengeLink;
use engine::replay::run::Run;
use serde_json::Value;
use std::fs;
use std::path::Path;

pub(super) const SAVED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saved");

pub(super) fn copy_folder(folder: &Path, prefix: &str, memory: &Memory) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = format!("{prefix}{}", path.file_name().unwrap().display());
        if path.is_dir() {
            copy_folder(&path, &format!("{name}/"), memory);
        } else {
            memory.put(&name, fs::read(&path).unwrap());
        }
    }
}

/// A later release may add keys.
pub(super) fn assert_holds(written: &Value, saved: &Value, path: &str) {
    let Some(members) = saved.as_object() else {
        return assert_eq!(written, saved, "{path}");
    };
    for (key, value) in members {
        // A mark of what was deleted is nothing that the player made.
        if key != "version" && key != "deleted" {
            assert_holds(&written[key], value, &format!("{path}.{key}"));
        }
    }
}

fn assert_export_holds_the_saved_files(export: &str) {
    let export: Value = serde_json::from_str(export).unwrap();
    for name in [
        "learning", "practice", "history", "today", "presets", "settings", "records",
    ] {
        let text = fs::read_to_string(format!("{SAVED}/second-release/{name}.json")).unwrap();
        assert_holds(&export[name], &serde_json::from_str(&text).unwrap(), name);
    }
}

#[test]
fn a_kill_at_any_moment_of_the_migration_loses_nothing() {
    for changes in 0..10 {
        let memory = Memory::default();
        copy_folder(&Path::new(SAVED).join("second-release"), "", &memory);
        memory.changes_left.set(Some(changes));
        open(&memory).tidy();
        memory.changes_left.set(None);

        open(&memory).tidy();
        assert_eq!(memory.names(RECORDS), [""; 0]);
        assert_eq!(memory.names("journal/").len(), 1);
        let mut store = open(&memory);
        assert_eq!(problems(&mut store), []);
        assert_export_holds_the_saved_files(&export(&mut store));
    }
}

#[test]
fn every_file_opens_whole_and_every_replay_keeps_its_result_and_table() {
    let memory = Memory::default();
    copy_folder(&Path::new(SAVED).join("second-release"), "", &memory);
    let before = memory.files.borrow().clone();
    let mut store = open(&memory);
    assert_eq!(problems(&mut store), []);
    assert!(*memory.files.borrow() == before);

    assert_export_holds_the_saved_files(&export(&mut store));

    for entry in store.records().entries() {
        let replay = store.replay_of(entry).unwrap();
        assert_eq!(replay.verify().err(), None);
        assert_eq!(
            (replay.result, RecordTable::of(&replay.setup)),
            (Some(entry.standing), entry.table)
        );
    }
    for mode in [
        Mode::Survival,
        Mode::Master,
        Mode::Zen,
        Mode::Pairs,
        Mode::PairsDuel,
        Mode::Jewels,
        Mode::Capsules,
    ] {
        assert!(
            store
                .records()
                .entries()
                .iter()
                .any(|entry| entry.table.mode == mode),
            "{mode:?}"
        );
    }
    assert!(
        store
            .unfinished_in(Mode::Pairs)
            .unwrap()
            .play()
            .game()
            .pieces()
            > 0
    );
}

/// `tests/saved/second-release-sent` has what that release made for sending: an export of those files, and a long link.
#[test]
fn its_export_and_its_long_link_open_whole() {
    let read = |name| fs::read_to_string(format!("{SAVED}/second-release-sent/{name}")).unwrap();
    let mut store = open(&Memory::default());
    saves::import(&mut store, &read("export.json")).unwrap();
    let written: Value = serde_json::from_str(&export(&mut store)).unwrap();
    let saved: Value = serde_json::from_str(&read("export.json")).unwrap();
    for part in [
        "learning", "practice", "history", "today", "presets", "records",
    ] {
        assert_holds(&written[part], &saved[part], part);
    }
    for entry in store.records().entries() {
        assert_eq!(store.replay_of(entry).unwrap().verify().err(), None);
    }
    assert!(store.unfinished_in(Mode::Pairs).is_some());

    let linked = Replay::parse(read("game-link.txt").as_bytes()).unwrap();
    assert_eq!(linked.inputs.len(), 6002);
    assert_eq!(linked.play().game().score(), 38);
}

#[test]
fn saved_challenges_still_play() {
    for (name, sender) in [("web", ""), ("desktop", "Desk")] {
        let text = fs::read_to_string(format!("{SAVED}/challenges/{name}.txt")).unwrap();
        let run = Run::from_link(ChallengeLink::find(&text).unwrap().unwrap()).unwrap();
        assert_eq!((run.name.as_str(), run.setup.seed), (sender, 15));
    }
}

/// `tests/saved/journal-1` is the same data in the journal's first version, with packed replays.
#[test]
fn the_journals_first_version_opens_whole() {
    let memory = Memory::default();
    copy_folder(&Path::new(SAVED).join("journal-1"), "", &memory);
    let mut store = open(&memory);
    assert_eq!(problems(&mut store), []);
    assert_export_holds_the_saved_files(&export(&mut store));
    assert!(store.unfinished_in(Mode::Pairs).is_some());
    for entry in store.records().entries() {
        assert_eq!(store.replay_of(entry).unwrap().verify().err(), None);
    }
}
