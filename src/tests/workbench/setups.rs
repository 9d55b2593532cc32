//! Saved setups: the second save, the second window, the second import, and files that are wrong.

use super::*;

fn names(rig: &Rig) -> Vec<String> {
    let setups = rig.app.context.store.setups();
    setups.iter().map(|setup| setup.title.clone()).collect()
}

/// With no keys it takes the name that is offered.
fn save_as(rig: &mut Rig, keys: &[K]) {
    rig.choose(&[Text::EditorSave]);
    rig.take_in_screen();
    rig.tap(keys);
    rig.tap(&[K::Enter]);
    rig.take_in_screen();
}

fn delete_newest(rig: &mut Rig) {
    rig.choose(&[Text::EditorOpen]);
    rig.tap(&[K::Delete]);
    rig.choose(&[Text::DeleteGame]);
    rig.go_back();
}

fn import(rig: &mut Rig, export: &str) {
    rig.send(RawInput::File(export.into()));
    rig.frame(16.0);
    if rig.shows("Saved setups") {
        rig.take_in_screen();
        rig.tap(&[K::Enter]);
    } else {
        rig.go_back();
    }
    assert_eq!(rig.showing(), "Workbench");
}

#[test]
fn a_setup_lasts_through_a_restart_and_a_second_save_replaces_it() {
    let memory = Memory::default();
    let mut rig = editing(&memory, 7);
    drag(&mut rig, (0, 0), (2, 0));
    // These are menu keys anywhere else.
    save_as(
        &mut rig,
        &[K::W, K::A, K::Space, K::S, K::X, K::Backspace, K::D],
    );
    drag(&mut rig, (9, 0), (9, 0));
    rig.choose(&[Text::EditorSave]);
    rig.assert_shows("It replaces");
    rig.choose(&[Text::EditorSave]);
    assert_eq!(names(&rig), ["wa sd"]);
    rig.go_back();
    assert_eq!(rig.showing(), "Train", "nothing is unsaved");

    let mut rig = at_training(Rig::new(memory, 8));
    rig.choose(&[Text::SavedSetups]);
    rig.assert_shows("wa sd");
    rig.tap(&[K::Enter]);
    rig.choose(&[Text::Play]);
    assert_eq!(rows(&rig), ["GGG......G"]);
}

#[test]
fn a_finger_names_a_setup_and_opens_it_again() {
    let mut rig = editing(&Memory::default(), 7);
    rig.screen = screen(390, 844, 3.0);
    rig.set(|options| options.touch_offered = true);
    rig.app.context.devices.last_used = InputDevice::Touch;
    drag(&mut rig, (4, 0), (5, 0));
    rig.choose(&[Text::EditorSave, Text::EraseLetter, Text::EditorSave]);
    assert_eq!(rig.showing(), "Name this setup", "a name is needed");
    for letter in ["T", "k", "i", "2"] {
        let key = rig.place_of(letter).unwrap();
        rig.click(key.center());
    }
    rig.choose(&[Text::EditorSave, Text::EditorClear, Text::EditorOpen]);
    rig.take_in_screen();
    let row = rig.place_of("Tki2").unwrap();
    rig.click(row.center());
    rig.choose(&[Text::Play]);
    assert_eq!(rows(&rig), ["....GG...."]);
}

#[test]
fn two_windows_keep_each_others_setups_and_deletions() {
    let memory = Memory::default();
    let mut first = editing(&memory, 7);
    let mut second = editing(&memory, 8);
    save_as(&mut first, &[]);
    save_as(&mut second, &[]);
    assert_eq!(names(&second), ["Setup 1 (2)", "Setup 1"]);

    second.frame(5000.0);
    save_as(&mut second, &[K::B]);
    first.send(RawInput::FocusGained);
    delete_newest(&mut first);
    save_as(&mut second, &[K::C]);
    assert_eq!(names(&Rig::new(memory, 9)), ["c", "Setup 1 (2)", "Setup 1"]);
}

#[test]
fn an_import_adds_a_setup_once_and_carries_no_deletion() {
    let mut home = editing(&Memory::default(), 7);
    save_as(&mut home, &[K::A]);
    let export = saves::export(&mut home.app.context.store);

    let mut away = editing(&Memory::default(), 8);
    for _ in 0..2 {
        import(&mut away, &export);
        assert_eq!(names(&away), ["a"]);
    }
    delete_newest(&mut away);
    import(&mut home, &saves::export(&mut away.app.context.store));
    assert_eq!(names(&home), ["a"]);
    import(&mut away, &export);
    assert_eq!(names(&away), ["a"]);
}

#[test]
fn a_wrong_setup_loses_no_other() {
    let memory = Memory::default();
    let file = r#"{"version": 1, "deleted": 3, "streaks": {"finesse": 4, "TKI": -1}, "setups": {
        "a": {"name": "good\n{}", "board": ["G........."], "date": "soon"},
        "b": {"name": "narrow", "board": ["G"]},
        "c": {"name": 5, "board": []},
        "d": []
    }}"#;
    memory.put("practice.json", file);
    let rig = Rig::new(memory.clone(), 7);
    assert_eq!(names(&rig), ["good{}"]);
    assert_eq!(rig.app.context.store.best_streak("finesse"), 4);
    assert_eq!(memory.text("practice.damaged-1.json"), file);
    assert_eq!(Rig::new(memory, 7).notice(), "");
}

#[test]
fn a_full_disk_says_so_and_the_setup_is_saved_once_there_is_room() {
    let memory = Memory::default();
    let mut rig = editing(&memory, 7);
    memory.changes_left.set(Some(0));
    save_as(&mut rig, &[]);
    assert!(rig.notice().starts_with("Not saved"), "{}", rig.notice());
    memory.changes_left.set(None);
    rig.send(RawInput::FocusLost);
    rig.frame(16.0);
    assert_eq!(names(&Rig::new(memory, 8)), ["Setup 1"]);
}

#[test]
fn a_painting_outlasts_a_reload_or_a_kill_until_it_is_saved_or_left() {
    let endings: [fn(&mut Rig); 2] = [
        |rig| save_as(rig, &[]),
        |rig| {
            rig.go_back();
            rig.choose(&[Text::Leave]);
        },
    ];
    for (is_killed, end) in [true, false].into_iter().zip(endings) {
        let memory = Memory::default();
        let mut rig = editing(&memory, 7);
        drag(&mut rig, (0, 0), (9, 0));
        drag(&mut rig, (0, 1), (1, 1));
        if is_killed {
            rig.idle(1100.0);
        } else {
            rig.send(RawInput::FocusLost);
            rig.frame(16.0);
        }

        let mut rig = Rig::new(memory.clone(), 8);
        assert_eq!(rig.showing(), "Workbench");
        // The floor's row was full, and can be played only once it has a gap.
        rig.take_in_screen();
        drag(&mut rig, (9, 0), (9, 0));
        rig.choose(&[Text::Play]);
        assert_eq!(rows(&rig), ["GG........", "GGGGGGGGG."]);
        rig.go_back();
        rig.choose(&[Text::Leave]);
        end(&mut rig);
        rig.frame(16.0);
        assert_eq!(Rig::new(memory, 9).showing(), "Stackwell");
    }
}
