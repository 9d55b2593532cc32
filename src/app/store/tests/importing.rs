//! Exports, on their way out and in.

use super::*;
use crate::game::button::Input;

#[test]
fn one_file_carries_everything_and_importing_twice_adds_nothing() {
    let mut from = open(&Memory::default());
    let entry = add(&mut from, 1, 5);
    from.change_settings(&mut |settings| settings.options.patterns = true);
    from.shelve(&new_game(Mode::Sprint, 8));
    from.shelve(&new_game(Mode::Dig, 9));
    let memory = Memory::default();
    let mut to = open(&memory);
    add(&mut to, 2, 8);

    let export = from.export();
    let expected = ImportPreview {
        new_games: 1,
        new_unfinished: 2,
        adds_progress: true,
        changes_other_settings: true,
        ..ImportPreview::default()
    };
    assert_eq!(to.preview_import(&export), Ok(expected));
    assert_eq!(import(&mut to, &export).new_games, 3);
    assert_eq!(to.preview_import(&export), Ok(ImportPreview::default()));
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
    store.shelve(&new_game(Mode::Marathon, 4));
    store.shelve(&new_game(Mode::Dig, 9));
    let export = store.export();
    let importer = Memory::default();
    import(&mut open(&importer), &export);

    for memory in [exporter, importer] {
        let mut store = open(&memory);
        let finished = add(&mut store, 4, 5);
        store.forget_game(&Setup::new(Mode::Marathon, 4));
        store.delete_game(&finished).unwrap();
        store.shelve(&new_game(Mode::Dig, 10));
        store.forget_game(&Setup::new(Mode::Dig, 10));

        import(&mut open(&memory), &export);
        assert_eq!(open(&memory).unfinished(), None);
    }
}

#[test]
fn an_unfinished_game_is_replaced_only_by_itself_played_further() {
    let mut ours = new_game(Mode::Dig, 1);
    ours.end_ms = 100;
    ours.inputs.push(Input {
        ms: 50,
        player: 0,
        button: Button::Left,
        pressed: true,
    });
    let mut further = ours.clone();
    further.end_ms = 200;
    let mut played_otherwise = new_game(Mode::Dig, 1);
    played_otherwise.end_ms = 300;

    let mut store = open(&Memory::default());
    store.shelve(&ours);
    let mut import_game = |theirs: &Replay| {
        let mut other = open(&Memory::default());
        other.shelve(theirs);
        import(&mut store, &other.export());
        store.unfinished().unwrap().clone()
    };
    assert_eq!(import_game(&new_game(Mode::Dig, 2)), ours);
    assert_eq!(import_game(&played_otherwise), ours);
    assert_eq!(import_game(&further), further);
    assert_eq!(import_game(&ours), further);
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
    import(&mut roomy, &full.export());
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
