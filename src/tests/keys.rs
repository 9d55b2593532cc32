//! Playing with a keyboard or a pad.

use super::*;
use crate::platform::{IntakeError, PadButton};

fn marathon() -> Rig {
    playing_from(r#"{"mode": "marathon", "start": {"queue": "OTTT"}}"#)
}

/// The falling piece's leftmost column.
fn column(rig: &Rig) -> i8 {
    corner(rig.game()).0
}

#[test]
fn one_press_starts_a_game_and_it_ends_in_results_with_a_record() {
    let memory = Memory::default();
    let mut rig = Rig::new(memory.clone(), 1);
    rig.tap(&[K::Enter]);
    assert!(rig.shows("Hard drop"), "the first game shows the controls");
    rig.top_out();
    assert_eq!(rig.showing(), "Results");
    rig.tap(&[K::Enter]);
    assert_eq!(rig.game().pieces(), 0);
    assert!(!rig.shows("Hard drop"));
    Rig::new(memory, 2).assert_shows("Marathon · Best ");
}

#[test]
fn results_ignore_a_late_hard_drop() {
    let mut rig = marathon();
    while rig.showing() != "Results" {
        rig.tap(&[K::Space]);
    }
    rig.tap(&[K::Space; 80]);
    assert_eq!(rig.showing(), "Results");
}

#[test]
fn presses_in_one_frame_keep_their_order_and_show_in_that_frame() {
    let mut rig = marathon();
    for code in [K::Left, K::Left, K::Space, K::Right] {
        rig.key(code, true);
        rig.key(code, false);
    }
    rig.frame(16.0);
    assert_eq!(rig.game().last_lock().unwrap().location.x, 2);
    assert_eq!(column(&rig), 4);
}

#[test]
fn two_keys_for_one_button_both_count_and_system_repeats_do_not() {
    let mut rig = marathon();
    rig.tap(&[K::Space]);
    for code in [K::Up, K::X, K::X] {
        rig.key(code, true);
    }
    rig.frame(16.0);
    assert_eq!(rig.game().active().unwrap().facing, 2);
}

#[test]
fn losing_focus_with_left_down_moves_one_column_for_good() {
    let mut rig = marathon();
    rig.key(K::Left, true);
    rig.wait(50.0);
    rig.send(RawInput::FocusLost);
    rig.wait(500.0);
    assert_eq!(rig.showing(), "Paused");
    assert_eq!(column(&rig), 3);
    rig.tap(&[K::Enter]);
    rig.wait(COUNTDOWN_MS + 800.0);
    assert_eq!(rig.showing(), "Playing");
    assert_eq!(column(&rig), 3);
    rig.key(K::Left, true);
    rig.frame(16.0);
    assert_eq!(column(&rig), 2);
}

#[test]
fn a_minute_in_the_background_during_a_clear_delay_takes_no_game_time() {
    for is_told in [true, false] {
        let mut rig = playing_from(
            r#"{"mode": "marathon", "start": {"queue": "OO", "board": ["GGGG..GGGG"]}}"#,
        );
        rig.tap(&[K::Space]);
        rig.frame(34.0);
        let stopped_at = rig.game().time_ms();
        assert_eq!(
            rig.game().delay_ends_at(),
            Some(u64::from(stopped_at + 150) * 1000)
        );
        if is_told {
            rig.send(RawInput::FocusLost);
        }
        rig.frame(60_000.0);
        rig.wait(500.0);
        rig.tap(&[K::Left, K::X, K::C]);
        assert_eq!(rig.showing(), "Paused");
        assert_eq!(rig.game().time_ms(), stopped_at);
        rig.tap(&[K::Escape]);
        rig.wait(COUNTDOWN_MS + 1200.0);
        assert_eq!(corner(rig.game()), (4, 18));
        assert_eq!(rig.game().held_piece(), None);
        assert_eq!(rig.game().time_ms(), stopped_at + 1200);
    }
}

#[test]
fn a_direction_held_through_the_countdown_is_pressed_at_its_end() {
    let mut rig = Rig::in_game(Memory::default(), Mode::Sprint, 7);
    let start = column(&rig);
    rig.key(K::Right, true);
    rig.tap(&[K::Space, K::C]);
    rig.wait(COUNTDOWN_MS + 50.0);
    assert_eq!(column(&rig), start + 1);
    assert_eq!(rig.game().pieces(), 0);
    assert_eq!(rig.game().held_piece(), None);
}

#[test]
fn restart_is_at_once_in_sprint_and_held_elsewhere() {
    let restarts = |mode, held_ms| {
        let mut rig = playing(mode, &Memory::default());
        rig.tap(&[K::Space]);
        rig.key(K::R, true);
        rig.wait(held_ms);
        rig.key(K::R, false);
        rig.wait(600.0);
        rig.game().pieces() == 0
    };
    assert!(restarts(Mode::Sprint, 1.0));
    assert!(!restarts(Mode::Marathon, 300.0));
    assert!(restarts(Mode::Marathon, 600.0));
}

#[test]
fn a_pad_plays_and_unplugging_it_pauses() {
    let mut rig = Rig::new(Memory::default(), 7);
    rig.tap_pad(PadButton::South);
    rig.wait(COUNTDOWN_MS + 50.0);
    rig.tap_pad(PadButton::Up);
    rig.send(RawInput::PadLost { pad: 0 });
    rig.frame(16.0);
    assert_eq!(rig.game().pieces(), 1);
    assert_eq!(rig.showing(), "Paused");
}

#[test]
fn two_people_share_the_keyboard_and_the_match_is_one_replay() {
    let memory = Memory::default();
    memory.put("settings.json", r#"{"two_players": true, "first_to": 2}"#);
    let mut rig = playing(Mode::Versus, &memory);
    rig.tap(&[K::Enter, K::C]);
    let [left, right] = rig.match_state().games() else {
        panic!("not two wells")
    };
    assert!(left.pieces() == 0 && left.held_piece().is_some());
    assert!(right.pieces() == 1 && right.held_piece().is_none());
    rig.top_out();
    rig.assert_shows("0 - 2");
    assert!(rig.saved_replays()[0].verify().is_ok());
}

#[test]
fn the_bot_wins_a_match_against_nobody_and_its_replay_verifies() {
    let memory = Memory::default();
    memory.put("settings.json", r#"{"bot_level": 7, "first_to": 2}"#);
    let mut rig = playing(Mode::Versus, &memory);
    rig.wait_for("Results");
    let replay = &rig.saved_replays()[0];
    assert!(replay.verify().is_ok());
    assert!(replay.play().totals(1).attack > 10);
    assert_eq!(replay.result.unwrap().wins, Some([0, 2]));
}

#[test]
fn soft_drop_held_through_a_countdown_drops_at_its_end_and_after_a_pause_too() {
    let mut rig = Rig::in_game(Memory::default(), Mode::Sprint, 7);
    for _ in 0..2 {
        let row = corner(rig.game()).1;
        rig.key(K::Down, true);
        rig.wait(COUNTDOWN_MS + 200.0);
        assert!(
            corner(rig.game()).1 <= row - 4,
            "from {row} to {:?}",
            corner(rig.game())
        );
        rig.key(K::Down, false);
        rig.tap(&[K::Escape]);
        rig.choose(&[Text::Resume]);
    }
}

#[test]
fn a_paste_or_its_failure_leaves_a_race_and_its_held_keys_alone() {
    let mut rig = marathon();
    rig.key(K::Left, true);
    rig.send(RawInput::Key {
        code: K::V,
        down: true,
        ctrl: true,
        shift: false,
    });
    rig.paste("hello");
    rig.send(RawInput::Trouble(IntakeError::EmptyClipboard));
    rig.wait(400.0);
    assert_eq!(column(&rig), 0);
    rig.key(K::Left, false);
    rig.key(K::V, false);
    rig.paste(&bot_game(Mode::Sprint, 1, 2000).to_fragment());
    assert_eq!(rig.showing(), "Playing");
    assert_eq!(rig.notice(), "");
}

#[test]
fn the_viewers_speed_keys_go_by_their_signs_and_by_their_places() {
    let mut rig = Rig::new(Memory::default(), 7);
    // As on a German keyboard.
    rig.send(RawInput::KeySymbol {
        code: K::RightBracket,
        symbol: '+',
    });
    rig.send(RawInput::KeySymbol {
        code: K::Slash,
        symbol: '-',
    });
    rig.send(RawInput::KeySymbol {
        code: K::Equal,
        symbol: '´',
    });
    rig.paste(&bot_game(Mode::Sprint, 1, 8000).to_fragment());
    rig.tap(&[K::RightBracket, K::Equal, K::KpAdd]);
    rig.assert_shows("8×");
    rig.tap(&[K::Slash, K::Slash, K::KpSubtract, K::Slash]);
    rig.assert_shows("0.5×");
}
