//! Lengths, rates, presets, and the modes that end or rank in a way of their own.

use super::*;

#[test]
fn each_length_has_its_own_records_and_the_usual_one_keeps_the_released_table() {
    let memory = Memory::default();
    let mut rig = Rig::new(memory.clone(), 7);
    let forty = bot_game(Mode::Sprint, 1, 120_000);
    rig.app
        .context
        .store
        .add_game(&forty, forty.result.unwrap(), None);
    assert_eq!(
        rig.app.context.best_in(Mode::Sprint).unwrap().table.variant,
        0
    );

    rig.choose(&[Text::Modes]);
    rig.open_options(Text::Sprint);
    rig.take_in_screen();
    rig.click(rig.place_of("20 lines").unwrap().center());
    assert!(rig.app.context.best_in(Mode::Sprint).is_none());
    rig.choose(&[Text::Play]);
    assert_eq!(rig.game().lines_left(), Some(20));
    let reopened = Rig::new(memory, 7);
    reopened.assert_shows("Sprint 20");

    let mut twenty = forty.clone();
    twenty.setup.set_length(20);
    let standing = engine::replay::Standing::of(&twenty.play());
    let store = &mut rig.app.context.store;
    store.add_game(&twenty, standing, None);
    // The shorter race earns no medal for the usual one.
    assert_eq!(
        store.records().best_result(Mode::Sprint),
        Some(forty.result.unwrap().time_ms.into())
    );
    assert_eq!(
        rig.app.context.best_in(Mode::Sprint).unwrap().standing,
        standing
    );
}

#[test]
fn survival_ranks_the_longer_game_first() {
    let mut rig = playing(Mode::Survival, &Memory::default());
    // Until a first line is cleared, the results say how to.
    let other = bot_game(Mode::Marathon, 1, 20_000);
    rig.app
        .context
        .store
        .add_game(&other, other.result.unwrap(), None);
    rig.top_out();
    rig.choose(&[Text::PlayAgain]);
    rig.wait(5000.0);
    rig.top_out();
    assert!(
        rig.texts()
            .iter()
            .any(|text| text.ends_with("s longer than your old best")),
        "{:?}",
        rig.texts()
    );
}

#[test]
fn zen_ends_only_from_its_pause() {
    let mut rig = playing(Mode::Zen, &Memory::default());
    for _ in 0..40 {
        rig.tap(&[K::Space]);
        rig.frame(100.0);
    }
    assert_eq!((rig.showing(), rig.game().pieces()), ("Playing", 40));
    rig.go_back();
    rig.choose(&[Text::EndGame]);
    assert_eq!(rig.showing(), "Results");
    assert!(rig.app.context.best_in(Mode::Zen).is_some());
    assert!(rig.app.context.store.unfinished_in(Mode::Zen).is_none());
}

#[test]
fn every_mode_is_continued_after_a_restart_and_its_replay_verifies() {
    for mode in Mode::all().filter(|mode| !mode.is_open_ended()) {
        let memory = Memory::default();
        let mut rig = playing(mode, &memory);
        rig.tap(&[K::Left, K::Space]);
        rig.wait(700.0);
        rig.go_back();
        let before = engine::replay::summary::summary(rig.match_state());

        let mut rig = Rig::new(memory, 8);
        rig.tap(&[K::Enter]);
        assert_eq!(engine::replay::summary::summary(rig.match_state()), before);
        rig.key(K::Down, true);
        while rig.scene.match_state().is_some() {
            rig.key(K::Down, false);
            rig.key(K::Down, true);
            rig.tap(&[K::Space]);
            rig.frame(500.0);
        }
        assert_eq!(rig.saved_replays()[0].verify().err(), None, "{mode:?}");
    }
}

#[test]
fn a_preset_is_saved_chosen_deleted_and_brought_back_by_an_import() {
    let memory = Memory::default();
    let mut rig = Rig::new(memory.clone(), 7);
    rig.choose(&[Text::Modes]);
    rig.open_options(Text::Custom);
    rig.set(|options| options.custom.garbage_per_minute = 20);
    rig.choose(&[Text::Presets, Text::SavePreset, Text::EditorSave]);
    let export = saves::export(&mut rig.app.context.store);
    rig.set(|options| options.custom = Default::default());
    rig.take_in_screen();
    rig.click(rig.place_of("Rules 1").unwrap().center());
    rig.choose(&[Text::Play]);
    assert_eq!(rig.match_state().setup().garbage_per_minute, Some(20));

    let mut rig = Rig::new(memory, 7);
    rig.choose(&[Text::Modes]);
    rig.open_options(Text::Custom);
    rig.choose(&[Text::Presets]);
    rig.take_in_screen();
    let row = rig.place_of("Rules 1").unwrap();
    rig.click((rig.app.canvas.size.w / 2.0 + 255.0, row.center().1));
    rig.choose(&[Text::DeleteGame]);
    rig.assert_shows("No presets yet");

    let import = |rig: &mut Rig| {
        rig.send(RawInput::File(export.clone().into()));
        rig.wait(100.0);
        rig.take_in_screen();
        rig.tap(&[K::Enter]);
        rig.wait(100.0);
        rig.app.context.store.presets().len()
    };
    assert_eq!(import(&mut rig), 1);
    assert_eq!(import(&mut Rig::new(Memory::default(), 7)), 1);
}

#[test]
fn a_continued_game_keeps_version_1_and_the_next_has_version_2() {
    let mut rig = playing_from(r#"{"version": 1, "mode": "master"}"#);
    rig.top_out();
    rig.choose(&[Text::PlayAgain]);
    rig.top_out();
    let replays = rig.saved_replays();
    let versions = replays.iter().map(|replay| replay.setup.version.number());
    assert_eq!(versions.collect::<Vec<_>>(), [1, 2]);
}
