//! Files that are damaged, gone or newer.

use super::*;

#[test]
fn one_wrong_setting_loses_only_that_setting() {
    let memory = Memory::default();
    memory.put(
        SETTINGS,
        r#"{"volume": "loud", "grid": false, "handling": {"das_ms": -1, "arr_ms": 5},
            "keys": {"solo": {"hold": ["J", 3], "pause": [3]}}}"#,
    );

    let mut store = open(&memory);
    let options = store.settings().options;
    assert_eq!(options.volume, 70);
    assert!(!options.grid);
    assert_eq!(options.handling.das_ms, 167);
    assert_eq!(options.handling.arr_ms, 5);
    assert!(memory.text(SETTINGS).contains(r#""hold":["J"]"#));
    assert!(memory.text(SETTINGS).contains(r#""pause":["P"]"#));
    assert_eq!(problems(&mut store).len(), 1);
    assert_eq!(problems(&mut open(&memory)), []);
}

#[test]
fn one_wrong_value_in_an_old_record_loses_only_that_value() {
    let memory = Memory::default();
    let mut store = open(&memory);
    add(&mut store, 5, 5);
    let pruned = add(&mut store, 6, 6);
    add(&mut store, 7, 7);
    let records = as_old_records(&mut store).to_string();
    remove_journal(&memory);
    memory
        .remove(&replay_path(&pruned.replay.unwrap()))
        .unwrap();
    let damaged = records
        .replace(r#""score":6"#, r#""score":"6""#)
        .replace(r#""score":7"#, r#""score":[]"#);
    memory.put(RECORDS, damaged.clone());

    let mut store = open(&memory);
    assert_eq!(scores(&store), [7, 5], "a replay gives its score back");
    assert_eq!(store.records().entries()[1].date, 6);
    assert_eq!(problems(&mut store).len(), 1);
    assert_eq!(memory.text("records.damaged-1.json"), damaged);
    assert_eq!(problems(&mut open(&memory)), []);
}

#[test]
fn an_import_names_each_part_that_it_leaves_out() {
    let mut store = open(&Memory::default());
    let imported = import(
        &mut store,
        r#"{"settings": {"handling": {"das_ms": -1}, "grid": false}, "unfinished": {},
            "records": {"games": [3, {"mode": "marathon", "score": 4, "lines": "two"}]}}"#,
    );
    let messages: Vec<String> = imported
        .left_out
        .iter()
        .map(StoreError::to_string)
        .collect();
    assert_eq!(
        messages,
        [
            "settings.handling.das_ms: must be a whole number from 0 to 1000, not -1",
            "records.games[0]: must be an object, not 3",
            "records.games[1].lines: must be a whole number from 0 to 4294967295, not the text \"two\"",
            "unfinished: mode: is missing",
        ]
    );
    assert_eq!(scores(&store), [4]);
    assert!(!store.settings().options.grid);
}

#[test]
fn a_damaged_file_is_set_aside_and_never_overwritten() {
    let memory = Memory::default();
    for name in [SETTINGS, RECORDS, CURRENT] {
        for number in [1, 2] {
            let damaged = format!("{{\"cut short {number}");
            memory.put(name, damaged.clone());
            let copy = name.replace(".json", &format!(".damaged-{number}.json"));
            let set_aside = Problem::SetAside {
                name: name.into(),
                copy: copy.clone(),
            };
            assert_eq!(problems(&mut open(&memory)), [set_aside]);
            assert_eq!(memory.text(&copy), damaged);
        }
    }
}

#[test]
fn records_that_are_damaged_or_gone_come_back_from_the_replays() {
    let damages: [fn(&str) -> String; 4] = [
        |text| text[..text.len() / 2].into(),
        |text| text.replace("marathon\t", "maraton\t"),
        |_| "\0\0\0".into(),
        |_| String::new(),
    ];
    for damage in damages {
        let memory = Memory::default();
        let mut store = open(&memory);
        add(&mut store, 5, 5);
        add(&mut store, 9, 9);
        for name in memory.names("journal/") {
            memory.put(&name, damage(&memory.text(&name)));
        }
        let mut mended = open(&memory);
        assert_eq!(mended.records(), store.records());
        assert!(matches!(
            problems(&mut mended)[..],
            [Problem::SetAside { .. }, ..]
        ));
        let mut reopened = open(&memory);
        assert_eq!(reopened.records(), store.records());
        assert_eq!(problems(&mut reopened), []);

        remove_journal(&memory);
        assert_eq!(open(&memory).records(), store.records());
    }
}

#[test]
fn a_journal_that_is_cut_short_keeps_its_whole_lines_and_invents_nothing() {
    let memory = Memory::default();
    let mut store = open(&memory);
    store.note_streak("first", 123);
    store.note_streak("second", 456);
    store
        .journal
        .join_files(&mut store.files, &store.ledger)
        .unwrap();
    let [name] = &memory.names("journal/")[..] else {
        panic!("the files were not joined");
    };
    let whole = memory.text(name);
    for length in 0..whole.len() {
        let memory = Memory::default();
        memory.put(name, &whole[..length]);
        let store = open(&memory);
        let streaks = ["first", "second"].map(|drill| store.best_streak(drill));
        assert!(matches!(streaks, [0 | 123, 0] | [123, 456]), "{streaks:?}");
        assert_eq!(streaks[0] == 123, length > whole.find("123").unwrap() + 4);
    }
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let memory = Memory::default();
    let newer = r#"{"version": 2, "volume": {"music": 3}}"#;
    let newer_journal = "stackwell journal 2\nsomething new\nend\n";
    let files = [
        (SETTINGS, newer),
        (RECORDS, newer),
        (CURRENT, newer),
        ("journal/new.txt", newer_journal),
    ];
    for (name, text) in files {
        memory.put(name, text);
    }

    let mut store = open(&memory);
    store.change_settings(&mut |settings| settings.options.volume = 20);
    add(&mut store, 1, 5);
    let work = shelve(&mut store, &new_game(Mode::Dig, 1));
    store.give_up(&work);
    store
        .journal
        .join_files(&mut store.files, &store.ledger)
        .unwrap();

    for (name, text) in files {
        assert_eq!(memory.text(name), text);
    }
    assert_eq!(problems(&mut store).len(), 4);
    assert_eq!(scores(&store), [5]);
    assert_eq!(store.settings().options.volume, 20);
}

#[test]
fn a_replay_name_cannot_lead_out_of_its_folder() {
    let memory = Memory::default();
    memory.put(
        RECORDS,
        r#"{"games": [{"mode": "marathon", "score": 4, "replay": "../settings.json"}]}"#,
    );
    let store = open(&memory);
    assert_eq!(scores(&store), [4]);
    assert_eq!(store.records().entries()[0].replay, None);
}

#[test]
fn a_replay_that_the_records_omit_is_listed_and_only_our_own_can_rank() {
    let memory = Memory::default();
    let mut store = open(&memory);
    add(&mut store, 1, 5);
    let killed_before_the_record = Some(1);
    memory.changes_left.set(killed_before_the_record);
    add(&mut store, 2, 9);
    memory.changes_left.set(None);
    memory.put("replays/from-ana.json", game(3, 12).to_file());
    memory.put("replays/notes.json", "{}");

    for date in [4, 5] {
        let mut store = open(&memory);
        assert_eq!(scores(&store), [9, 5]);
        let friends = &store.records().entries()[2];
        assert!(friends.from_friend && friends.kept);
        assert_eq!(store.replay_of(friends), Ok(game(3, 12)));
        add(&mut store, date, 0);
        assert_eq!(problems(&mut store), []);
    }
    assert_eq!(open(&memory).records().entries().len(), 5);
}

#[test]
fn one_wrong_start_level_loses_only_that_modes() {
    let memory = Memory::default();
    memory.put(
        SETTINGS,
        r#"{"level": 6, "start_levels": {"Quick": 3, "pento": 19, "classic": 19}}"#,
    );
    for _ in 0..2 {
        let options = open(&memory).settings().options;
        assert_eq!(options.start_level(Mode::Quick), 3);
        assert_eq!(options.start_level(Mode::Pento), 6);
        assert_eq!(options.start_level(Mode::Classic), 19);
    }
}
