//! Exports, on their way out and in.

use super::*;

#[test]
fn one_file_carries_everything_and_importing_twice_adds_nothing() {
    let mut from = open(&Memory::default());
    let entry = add(&mut from, 1, 5);
    from.change_settings(&mut |settings| settings.options.patterns = true);
    shelve(&mut from, &new_game(Mode::Sprint, 8));
    shelve(&mut from, &new_game(Mode::Dig, 9));
    let memory = Memory::default();
    let mut to = open(&memory);
    add(&mut to, 2, 8);

    let export = export(&mut from);
    let expected = ImportPreview {
        new_games: 1,
        new_unfinished: 2,
        adds_progress: true,
        changes_other_settings: true,
        ..ImportPreview::default()
    };
    assert_eq!(preview(&mut to, &export), expected);
    assert_eq!(import(&mut to, &export).new_games, 3);
    assert_eq!(preview(&mut to, &export), ImportPreview::default());
    assert_eq!(import(&mut to, &export), Imported::default());

    let to = open(&memory);
    assert_eq!(scores(&to), [8, 5]);
    assert_eq!(to.settings(), from.settings());
    assert!(to.all_unfinished().eq(from.all_unfinished()));
    assert_eq!(to.replay_of(&entry), Ok(game(1, 5)));
}

#[test]
fn no_import_brings_back_a_game_that_was_finished_or_given_up() {
    let exporter = Memory::default();
    let mut store = open(&exporter);
    let marathon = shelve(&mut store, &new_game(Mode::Marathon, 4));
    let dig = shelve(&mut store, &new_game(Mode::Dig, 9));
    let export = export(&mut store);
    let importer = Memory::default();
    import(&mut open(&importer), &export);

    for memory in [exporter, importer] {
        let mut store = open(&memory);
        let ending = game(4, 5);
        let finished = store.add_game(&ending, ending.result.unwrap(), Some(&marathon));
        store.delete_game(&finished).unwrap();
        store.give_up(&dig);

        import(&mut open(&memory), &export);
        assert_eq!(open(&memory).unfinished(), None);
    }
}

#[test]
fn an_unfinished_game_is_replaced_only_by_itself_played_further_and_any_other_is_kept_behind_it() {
    let ours = played(Mode::Dig, 1, &[100]);
    let further = played(Mode::Dig, 1, &[100, 200]);
    let played_otherwise = played(Mode::Dig, 1, &[50, 300]);
    let another = played(Mode::Dig, 2, &[100]);

    let memory = Memory::default();
    shelve(&mut open(&memory), &ours);
    let import_game = |theirs: &Replay| {
        let mut other = open(&Memory::default());
        shelve(&mut other, theirs);
        import(&mut open(&memory), &export(&mut other));
        let games = unfinished(&open(&memory));
        (games[0].clone(), games.len())
    };
    assert_eq!(import_game(&another), (ours.clone(), 2));
    assert_eq!(import_game(&played_otherwise), (ours.clone(), 3));
    assert_eq!(import_game(&further), (further.clone(), 3));
    assert_eq!(import_game(&ours), (further, 3));
}

#[test]
fn an_export_restores_a_replay_or_an_unfinished_game_that_is_cut_short_or_gone() {
    for is_gone in [false, true] {
        let memory = Memory::default();
        let mut store = open(&memory);
        let entry = add(&mut store, 1, 5);
        let paused = played(Mode::Zen, 2, &[100]);
        shelve(&mut store, &paused);
        let export = export(&mut store);
        for name in [memory.names("replays/"), memory.names("current")].concat() {
            memory.put(&name, &memory.text(&name)[..40]);
            if is_gone {
                memory.remove(&name).unwrap();
            }
        }

        let mut store = open(&memory);
        let preview = preview(&mut store, &export);
        assert_eq!((preview.new_games, preview.new_unfinished), (1, 1));
        import(&mut store, &export);
        let store = open(&memory);
        assert_eq!(store.records().entries(), std::slice::from_ref(&entry));
        assert_eq!(store.replay_of(&entry), Ok(game(1, 5)));
        assert_eq!(unfinished(&store), [paused]);
    }
}

#[test]
fn presets_and_setups_that_share_a_name_are_all_kept_and_an_import_deletes_none() {
    let mut ours = open(&Memory::default());
    let mut theirs = open(&Memory::default());
    for (store, number) in [(&mut ours, 1), (&mut theirs, 2)] {
        store.save_preset(preset("Rules 1", number)).unwrap();
        let setup = SavedSetup::new("Setup 1", &Default::default(), number.into());
        store.save_setup(number.into(), setup).unwrap();
    }
    let with_their_preset = export(&mut theirs);
    let preview_before = preview(&mut ours, &with_their_preset);
    assert_eq!(
        (preview_before.new_presets, preview_before.new_setups),
        (1, 1)
    );
    import(&mut ours, &with_their_preset);
    import(&mut theirs, &export(&mut ours));
    let both = [("Rules 1".to_string(), 1), ("Rules 1 (2)".to_string(), 2)];
    assert_eq!(presets(&ours), both);
    assert_eq!(presets(&theirs), both);
    assert_eq!(ours.setups(), theirs.setups());
    assert_eq!(ours.setups().len(), 2);

    for listed in theirs.presets().iter() {
        theirs.delete_listed(listed).unwrap();
    }
    let after_deleting = export(&mut theirs);
    assert_eq!(
        preview(&mut ours, &after_deleting),
        ImportPreview::default()
    );
    import(&mut ours, &after_deleting);
    // The second release's exports list their deletions.
    let mut old_export: serde_json::Value = serde_json::from_str(&with_their_preset).unwrap();
    old_export["presets"]["named"]["Rules 1"]["deleted"] = true.into();
    old_export["practice"] = serde_json::json!({"deleted": {"1-1": true}});
    import(&mut ours, &old_export.to_string());
    assert_eq!(presets(&ours), both);
    assert_eq!(ours.setups().len(), 2);

    ours.save_preset(preset("Rules 1", 3)).unwrap();
    let previews: Vec<u32> = presets(&ours).into_iter().map(|(_, count)| count).collect();
    assert_eq!(previews, [2, 3], "saving over one replaces only that one");
}

#[test]
fn an_import_brings_back_what_was_deleted_since_the_export() {
    let memory = Memory::default();
    let mut store = open(&memory);
    let entry = add(&mut store, 1, 5);
    store.save_preset(preset("Blind", 0)).unwrap();
    let export = export(&mut store);
    for _ in 0..2 {
        store.delete_game(&entry).unwrap();
        store.delete_listed(&store.presets()[0]).unwrap();
        assert_eq!(open(&memory).history().games(), []);
        import(&mut store, &export);
        let reopened = open(&memory);
        assert_eq!(reopened.replay_of(&entry), Ok(game(1, 5)));
        assert_eq!(reopened.history().games().len(), 1);
        assert_eq!(reopened.presets().len(), 1);
    }
}

#[test]
fn the_preview_shows_a_name_that_the_settings_would_bring() {
    let mut theirs = open(&Memory::default());
    theirs.change_settings(&mut |settings| settings.sharing.player_name = "Desk".into());
    let export = export(&mut theirs);
    let mut ours = open(&Memory::default());
    assert_eq!(
        preview(&mut ours, &export).new_name.as_deref(),
        Some("Desk")
    );
    import(&mut ours, &export);
    assert_eq!(preview(&mut ours, &export), ImportPreview::default());
}

#[test]
fn an_export_with_more_objects_than_any_other_file_may_have_is_imported_whole() {
    let mut store = open(&Memory::default());
    let whole = export(&mut store);
    let count = 100_001;
    let games: Vec<String> = (0..count)
        .map(|seed| format!(r#"{{"mode":"dig","seed":{seed}}}"#))
        .collect();
    let large = whole.replace(
        r#""games":[]"#,
        &format!(r#""games":[{}]"#, games.join(",")),
    );
    assert_eq!(preview(&mut store, &large).new_games, count);
}

#[test]
fn an_export_that_is_cut_off_anywhere_is_refused_as_cut_short() {
    let mut store = open(&Memory::default());
    add(&mut store, 1, 5);
    let whole = export(&mut store);
    for length in (30..whole.len()).step_by(7) {
        let refusal = Import::read(&whole[..length]).err();
        assert_eq!(refusal, Some(StoreError::ExportCutShort), "{length}");
    }
}

#[test]
fn export_and_import_wait_for_a_database_that_answers_late() {
    let memories = [Memory::default(), Memory::default()];
    for date in 1..=60 {
        add(&mut open(&memories[0]), date, 1);
    }
    for memory in &memories {
        memory.answers_late.set(true);
    }
    let export = export(&mut open(&memories[0]));
    assert_eq!(import(&mut open(&memories[1]), &export).new_games, 60);
    assert_eq!(memories[1].text("replays/"), memories[0].text("replays/"));
    assert_eq!(import(&mut open(&memories[1]), &export).new_games, 0);
}

#[test]
fn settings_that_a_file_leaves_out_or_has_wrong_stay_as_they_are() {
    let memory = Memory::default();
    memory.put(
        SETTINGS,
        r#"{"volume": 10, "handling": {"das_ms": 90, "arr_ms": 0}, "keys": {"solo": {"hold": ["J"]}},
            "start_levels": {"quick": 4, "classic": 9}}"#,
    );
    let mut store = open(&memory);
    let mut expected = store.settings().clone();
    expected.options.handling.dcd_ms = 20;
    expected.options.shared_level = 7;
    expected.options.set_start_level(Mode::Quick, 7);

    import(
        &mut store,
        r#"{"version": 1, "records": {"games": []},
            "settings": {"volume": "loud", "handling": {"das_ms": -1, "DCD_MS": 20}, "keys": {"solo": {}}, "level": 7}}"#,
    );
    assert_eq!(store.settings(), &expected);
}

#[test]
fn an_export_rescues_a_game_that_a_full_disk_refused() {
    let memory = Memory::default();
    memory.changes_left.set(Some(0));
    let mut full = open(&memory);
    add(&mut full, 1, 5);

    let mut roomy = open(&Memory::default());
    import(&mut roomy, &export(&mut full));
    let best = roomy.records().best(MARATHON).unwrap();
    assert_eq!(roomy.replay_of(best), Ok(game(1, 5)));
}

#[test]
fn a_dropped_replay_is_not_taken_for_an_export() {
    let replay = game(1, 5);
    let with_records = r#"{"mode": "dig", "records": {}}"#.to_string();
    for text in [replay.to_packed_file(), replay.to_fragment(), with_records] {
        let dropped = DroppedFile::read(&text);
        assert!(matches!(dropped, Ok(DroppedFile::Replay(_))), "{text}");
    }
    let fumen = DroppedFile::read("v115@vhAAgH");
    assert!(matches!(fumen, Ok(DroppedFile::Other)));
}
