//! Continue, records, and replays on their way in and out.

use super::*;
use crate::language::Language;
use crate::platform::IntakeError;
use crate::store::Store;
use engine::replay::summary::summary;

#[test]
fn continue_works_in_every_mode_after_a_close_or_a_kill() {
    for mode in Mode::all() {
        for is_closed in [true, false] {
            let memory = Memory::default();
            let mut rig = playing(mode, &memory);
            rig.tap(&[K::Up, K::Left, K::Space, K::Down, K::C]);
            if is_closed {
                rig.send(RawInput::Close);
            }
            while memory.text(&format!("current-{}-", mode.id())).is_empty() {
                rig.frame(100.0);
            }
            assert!(rig.game().time_ms() <= 3100);

            let mut reopened = Rig::new(memory, 8);
            reopened.assert_shows("Continue");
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
}

#[test]
fn a_finished_game_is_not_offered_again() {
    let memory = Memory::default();
    let mut rig = playing(Mode::Marathon, &memory);
    rig.wait(3000.0);
    let unfinished = memory.text("current-marathon");
    assert_ne!(unfinished, "");
    rig.top_out();
    assert_eq!(memory.text("current-marathon"), "");
    memory.put("current-marathon.json", unfinished);
    assert!(!Rig::new(memory, 8).shows("Continue"));
}

#[test]
fn a_full_disk_costs_a_notice_and_not_the_game() {
    let memory = Memory::default();
    memory.changes_left.set(Some(0));
    let mut rig = playing(Mode::Marathon, &memory);
    rig.top_out();
    assert!(rig.notice().contains("storage is full"), "{}", rig.notice());
    assert!(rig.app.context.best_in(Mode::Marathon).is_some());
}

#[test]
fn a_chosen_seed_playback_and_a_take_over_set_no_record() {
    let mut rig = Rig::in_game(Memory::default(), Mode::Marathon, 5);
    rig.top_out();
    rig.choose(&[Text::Replay]);
    rig.wait(5000.0);
    rig.tap(&[K::Comma, K::Comma, K::Comma]);
    let pieces = rig.game().pieces();
    rig.choose(&[Text::PlayFromHere]);
    assert_eq!(rig.showing(), "Playing");
    assert_eq!(rig.game().pieces(), pieces);
    rig.top_out();
    rig.assert_shows("This game sets no record");
    let games = rig.app.context.store.records().entries();
    assert!(games.iter().map(|game| game.merit()).eq([None, None]));
}

#[test]
fn a_replay_travels_as_a_link_or_a_file_and_can_be_kept() {
    let mut rig = playing(Mode::Sprint, &Memory::default());
    rig.top_out();
    let mut original = rig.saved_replays().remove(0);
    rig.choose(&[Text::Replay]);
    rig.open_viewer_menu();
    rig.choose(&[Text::CopyLink]);
    let Some(Request::Copy(link)) = rig.requests.pop() else {
        panic!("no link")
    };
    rig.choose(&[Text::ExportFile]);
    let Some(Request::Export { text, .. }) = rig.requests.pop() else {
        panic!("no file")
    };

    // Someone else's game sets no record.
    original.assisted = true;
    for arrival in [RawInput::Text(link), RawInput::File(text.into())] {
        let mut other = Rig::new(Memory::default(), 9);
        other.send(arrival);
        other.frame(16.0);
        other.open_viewer_menu();
        other.choose(&[Text::Keep]);
        assert_eq!(other.saved_replays(), [original.clone()]);
        let kept = &other.app.context.store.records().entries()[0];
        assert!(kept.kept);
        assert_eq!(kept.merit(), None);
    }
}

#[test]
fn sprint_shows_the_gap_to_the_best_at_ten_lines() {
    let memory = Memory::default();
    let best = bot_game(Mode::Sprint, 1, 600_000);
    Store::open(Box::new(memory.clone())).add_game(&best, best.result.unwrap(), None);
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
        let is_ahead = rig.texts().iter().any(|text| text.ends_with(" s ahead"));
        assert_eq!(is_ahead, quads == 3, "{:?}", rig.texts());
    }
}

#[test]
fn a_restart_within_play_from_here_leaves_the_saved_game_alone() {
    let memory = Memory::default();
    let mut rig = playing(Mode::Marathon, &memory);
    rig.tap(&[K::Space, K::Escape]);
    let saved = memory.text("current-marathon");
    assert_ne!(saved, "");
    rig.paste(&bot_game(Mode::Sprint, 1, 8000).to_fragment());
    rig.open_viewer_menu();
    rig.choose(&[Text::PlayFromHere]);
    rig.tap(&[K::R]);
    rig.wait(COUNTDOWN_MS + 4000.0);
    assert_eq!(rig.showing(), "Playing");
    assert_eq!(rig.match_state().setup().mode, Mode::Sprint);
    assert_eq!(memory.text("current-marathon"), saved);
}

#[test]
fn an_everyday_failure_is_told_in_the_players_language() {
    let mut rig = Rig::new(Memory::default(), 1);
    rig.set(|options| options.language = Language::from_tag("es"));
    rig.send(RawInput::Trouble(IntakeError::EmptyClipboard));
    rig.frame(16.0);
    assert_eq!(
        rig.notice(),
        "No se puede abrir: el portapapeles no tiene texto"
    );
}
