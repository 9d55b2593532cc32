//! `tests/saved/second-release` has the files and modes that the first release lacked, as the game wrote them.

use super::*;
use crate::formats::challenge::ChallengeLink;
use crate::replay::run::Run;
use serde_json::Value;
use std::fs;
use std::path::Path;

const SAVED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saved");

fn copy_folder(folder: &Path, prefix: &str, memory: &Memory) {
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

#[test]
fn every_file_opens_whole_and_every_replay_keeps_its_result_and_table() {
    let memory = Memory::default();
    copy_folder(&Path::new(SAVED).join("second-release"), "", &memory);
    let before = memory.files.borrow().clone();
    let mut store = open(&memory);
    assert_eq!(problems(&mut store), []);
    assert!(*memory.files.borrow() == before);

    let export: Value = serde_json::from_str(&store.export()).unwrap();
    for name in [
        "learning", "practice", "history", "today", "presets", "settings",
    ] {
        let saved: Value = serde_json::from_str(&memory.text(&format!("{name}.json"))).unwrap();
        for (key, value) in saved.as_object().unwrap() {
            assert!(
                key == "version" || export[name][key] == *value,
                "{key} in {name}"
            );
        }
    }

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

#[test]
fn saved_challenges_still_play() {
    for (name, sender) in [("web", ""), ("desktop", "Desk")] {
        let text = fs::read_to_string(format!("{SAVED}/challenges/{name}.txt")).unwrap();
        let run = Run::from_link(ChallengeLink::find(&text).unwrap().unwrap()).unwrap();
        assert_eq!((run.name.as_str(), run.setup.seed), (sender, 15));
    }
}
