use super::*;
use crate::replay::summary::summary;

#[test]
fn continue_works_in_every_mode_after_a_close_or_a_kill() {
    for (mode, is_closed) in Mode::all().flat_map(|mode| [(mode, true), (mode, false)]) {
        let memory = Memory::default();
        let mut rig = playing(mode, &memory);
        rig.tap(&[K::Up, K::Left, K::Space, K::Down, K::C]);
        if is_closed {
            rig.send(RawInput::Close);
        }
        while memory.text("current.json").is_empty() {
            rig.frame(100.0);
        }
        assert!(rig.game().time_ms() <= 3100);
        let mut reopened = Rig::new(memory, 8);
        assert!(
            reopened
                .texts()
                .iter()
                .any(|text| text.starts_with("Continue")),
            "{mode:?}"
        );
        reopened.key(K::Enter, true);
        reopened.frame(0.0);
        assert_eq!(
            summary(reopened.match_state()),
            summary(rig.match_state()),
            "{mode:?}"
        );
        reopened.wait(COUNTDOWN_MS + 100.0);
        assert!(reopened.game().time_ms() > rig.game().time_ms());
    }
}

#[test]
fn a_finished_game_is_not_offered_again() {
    let memory = Memory::default();
    let mut rig = playing(Mode::Marathon, &memory);
    rig.wait(3000.0);
    let unfinished = memory.text("current.json");
    rig.top_out();
    assert_eq!(memory.text("current.json"), "");
    memory.put("current.json", unfinished);
    assert!(Rig::new(memory, 8).app.context.store.unfinished().is_none());
}

#[test]
fn a_full_disk_costs_a_notice_and_not_the_game() {
    let memory = Memory::default();
    memory.changes_left.set(Some(0));
    let mut rig = playing(Mode::Marathon, &memory);
    rig.top_out();
    assert!(rig.notice().contains("the disk is full") && rig.texts().contains(&"New best!"));
}

#[test]
fn a_chosen_seed_playback_and_a_take_over_set_no_record() {
    let launch = Launch {
        mode: Some(Mode::Marathon),
        seed: Some(5),
        ..Launch::default()
    };
    let mut rig = Rig::launched(launch, Memory::default(), 7);
    rig.top_out();
    choose!(rig, Action::Watch);
    rig.wait(5000.0);
    rig.tap(&[K::Comma, K::Comma, K::Comma]);
    let pieces = rig.game().pieces();
    choose!(rig, Action::PlayFromHere);
    assert_eq!((rig.showing(), rig.game().pieces()), ("Playing", pieces));
    rig.top_out();
    let records = rig.app.context.store.records();
    assert!(rig.texts().contains(&"This game sets no record"));
    assert_eq!(records.ranks(), [None, None]);
}

#[test]
fn a_replay_travels_as_a_link_or_a_file_and_can_be_kept() {
    let mut rig = playing(Mode::Sprint, &Memory::default());
    rig.top_out();
    let original = rig.scene().replay();
    choose!(rig, Action::Watch, Action::OpenReplayMenu, Action::CopyLink);
    let Some(Request::Copy(link)) = rig.requests.pop() else {
        panic!("no link")
    };
    choose!(rig, Action::ExportReplay);
    let Some(Request::Export { text, .. }) = rig.requests.pop() else {
        panic!("no file")
    };
    for raw in [RawInput::Text(link), RawInput::File(text.into())] {
        let mut other = Rig::new(Memory::default(), 9);
        other.send(raw);
        other.frame(16.0);
        assert_eq!(other.scene().replay(), original);
        choose!(other, Action::OpenReplayMenu, Action::ToggleKeep);
        let kept = &other.app.context.store.records().0[0];
        assert!(
            kept.kept
                && kept.merit().is_none()
                && other.app.context.store.load_replay(kept).is_ok()
        );
    }
}

#[test]
fn sprint_shows_the_gap_to_the_best_at_ten_lines() {
    let (best, memory) = (bot_game(Mode::Sprint, 1, 600_000), Memory::default());
    crate::app::store::Store::open(Box::new(memory.clone())).add_game(&best, best.result.unwrap());
    let rows = [".GGGGGGGGG"; 13];
    let game = serde_json::json!({"mode": "sprint", "end_ms": 1, "start": {"queue": "III", "board": rows}});
    memory.put(
        "current.json",
        serde_json::json!({"game": game}).to_string(),
    );
    let mut rig = Rig::new(memory, 7);
    rig.tap(&[K::Enter]);
    rig.wait(COUNTDOWN_MS);
    for quads in 1..=3 {
        rig.tap(&[K::Z, K::Left, K::Left, K::Left, K::Left, K::Space]);
        assert_eq!(
            rig.texts().iter().any(|text| text.starts_with("10: −")),
            quads == 3,
            "{:?}",
            rig.texts()
        );
    }
}

#[test]
fn a_link_cannot_import_data_and_a_file_can() {
    let data = r#"{"records": {}, "settings": {"volume": 3}}"#;
    let mut rig = Rig::new(Memory::default(), 1);
    for (raw, volume) in [
        (RawInput::Text(data.into()), Options::DEFAULT.volume),
        (RawInput::File(data.into()), 3),
    ] {
        rig.send(raw);
        rig.frame(16.0);
        assert_eq!(rig.app.context.options().volume, volume);
    }
}

#[test]
fn a_restart_within_play_from_here_leaves_the_saved_game_alone() {
    let memory = Memory::default();
    let mut rig = playing(Mode::Marathon, &memory);
    rig.tap(&[K::Space, K::Escape]);
    let saved = memory.text("current.json");
    rig.send(RawInput::Text(
        bot_game(Mode::Sprint, 1, 8000).to_fragment(),
    ));
    rig.frame(16.0);
    choose!(rig, Action::OpenReplayMenu, Action::PlayFromHere);
    rig.tap(&[K::R]);
    rig.wait(COUNTDOWN_MS + 4000.0);
    assert_eq!(
        (rig.match_state().setup().mode, memory.text("current.json")),
        (Mode::Sprint, saved)
    );
}

#[test]
fn an_everyday_failure_is_told_in_the_players_language() {
    let mut rig = Rig::new(Memory::default(), 1);
    rig.set(|options| options.language = Some(crate::app::language::Language::Spanish));
    rig.send(RawInput::Trouble(
        crate::app::platform::IntakeError::EmptyClipboard,
    ));
    rig.frame(16.0);
    assert_eq!(
        rig.notice(),
        "No se puede abrir: el portapapeles no tiene texto"
    );
}
