use super::*;
use crate::app::platform::PadButton;

fn marathon() -> Rig {
    playing_from(r#"{"mode": "marathon", "start": {"queue": "OTTT"}}"#)
}

#[test]
fn one_press_starts_a_game_and_it_ends_in_results_with_a_record() {
    let memory = Memory::default();
    let mut rig = Rig::new(memory.clone(), 1);
    rig.tap(&[K::Enter]);
    assert!(
        rig.texts().contains(&"Hard drop"),
        "the first game shows the controls"
    );
    rig.top_out();
    assert_eq!(rig.showing(), "Results");
    assert!(rig.texts().contains(&"New best!"));
    rig.tap(&[K::Enter]);
    assert_eq!(
        (rig.game().pieces(), rig.texts().contains(&"Hard drop")),
        (0, false)
    );
    assert!(Rig::new(memory, 2)
        .texts()
        .iter()
        .any(|text| text.starts_with("Best ")));
}

#[test]
fn results_ignore_a_late_hard_drop() {
    let mut rig = marathon();
    while rig.showing() != "Results" {
        rig.tap(&[K::Space]);
    }
    (0..23).for_each(|_| rig.tap(&[K::Space]));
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
    assert_eq!(
        (
            rig.game().last_lock().unwrap().location.x,
            corner(rig.game()).0
        ),
        (2, 4)
    );
}

#[test]
fn two_keys_for_one_button_both_count_and_system_repeats_do_not() {
    let mut rig = marathon();
    rig.tap(&[K::Space]);
    [K::Up, K::X, K::X]
        .into_iter()
        .for_each(|code| rig.key(code, true));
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
    assert_eq!((rig.showing(), corner(rig.game()).0), ("Paused", 3));
    rig.tap(&[K::Enter]);
    rig.wait(COUNTDOWN_MS + 800.0);
    assert_eq!((rig.showing(), corner(rig.game()).0), ("Playing", 3));
    rig.key(K::Left, true);
    rig.frame(16.0);
    assert_eq!(corner(rig.game()).0, 2);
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
        assert_eq!(
            (rig.showing(), rig.game().time_ms()),
            ("Paused", stopped_at)
        );
        rig.tap(&[K::Escape]);
        rig.wait(COUNTDOWN_MS + 1200.0 - 16.0);
        assert_eq!(
            (
                corner(rig.game()),
                rig.game().held_piece(),
                rig.game().time_ms()
            ),
            ((4, 18), None, stopped_at + 1200)
        );
    }
}

#[test]
fn a_direction_held_through_the_countdown_is_pressed_at_its_end() {
    let mut rig = Rig::launched(
        Launch {
            mode: Some(Mode::Sprint),
            ..Launch::default()
        },
        Memory::default(),
        7,
    );
    let start = corner(rig.game()).0;
    rig.key(K::Right, true);
    rig.tap(&[K::Space, K::C]);
    rig.wait(COUNTDOWN_MS + 50.0);
    assert_eq!(
        (
            corner(rig.game()).0,
            rig.game().pieces(),
            rig.game().held_piece()
        ),
        (start + 1, 0, None)
    );
}

#[test]
fn restart_is_at_once_in_sprint_and_held_elsewhere() {
    for (mode, held_ms, restarts) in [
        (Mode::Sprint, 1.0, true),
        (Mode::Marathon, 300.0, false),
        (Mode::Marathon, 600.0, true),
    ] {
        let mut rig = playing(mode, &Memory::default());
        rig.tap(&[K::Space]);
        rig.key(K::R, true);
        rig.wait(held_ms);
        rig.key(K::R, false);
        rig.wait(600.0);
        assert_eq!(rig.game().pieces() == 0, restarts);
    }
}

#[test]
fn playing_on_into_a_surprise_pause_cannot_wipe_the_game() {
    let mut rig = marathon();
    rig.tap(&[K::Space]);
    rig.frame(1500.0);
    rig.tap(&[K::Down, K::Space, K::Space]);
    rig.wait(500.0);
    rig.tap(&[K::Down, K::Space]);
    assert_eq!((rig.showing(), rig.game().pieces()), ("Paused", 1));
    rig.tap(&[K::Space]);
    assert_eq!((rig.showing(), rig.game().pieces()), ("Playing", 0));
}

#[test]
fn a_pad_plays_and_unplugging_it_pauses() {
    let mut rig = Rig::new(Memory::default(), 7);
    for button in [PadButton::South, PadButton::Up] {
        [true, false].into_iter().for_each(|down| {
            rig.send(RawInput::Pad {
                pad: 0,
                button,
                down,
            })
        });
        rig.wait(COUNTDOWN_MS + 50.0);
    }
    rig.send(RawInput::PadLost { pad: 0 });
    rig.frame(16.0);
    assert_eq!((rig.game().pieces(), rig.showing()), (1, "Paused"));
}

#[test]
fn two_people_share_the_keyboard_and_the_match_is_one_replay() {
    let memory = Memory::default();
    memory.put("settings.json", r#"{"two_players": true, "first_to": 2}"#);
    let mut rig = playing(Mode::Versus, &memory);
    rig.tap(&[K::Enter, K::C]);
    let games = rig.match_state().games();
    assert_eq!(
        [0, 1].map(|player| (games[player].pieces(), games[player].held_piece().is_some())),
        [(0, true), (1, false)]
    );
    rig.top_out();
    assert!(rig.texts().contains(&"0 - 2"), "{:?}", rig.texts());
    let store = &rig.app.context.store;
    assert!(store
        .load_replay(&store.records().0[0])
        .unwrap()
        .verify()
        .is_ok());
}

#[test]
fn the_bot_wins_a_match_against_nobody_and_its_replay_verifies() {
    let memory = Memory::default();
    memory.put("settings.json", r#"{"bot_level": 7, "first_to": 2}"#);
    let mut rig = playing(Mode::Versus, &memory);
    (0..4000)
        .take_while(|_| {
            rig.frame(50.0);
            rig.showing() != "Results"
        })
        .for_each(drop);
    let store = &rig.app.context.store;
    let replay = store.load_replay(&store.records().0[0]).unwrap();
    assert!(replay.verify().is_ok() && replay.play().totals(1).attack > 10);
    assert_eq!(replay.result.unwrap().wins, Some([0, 2]));
}

#[test]
fn rebinding_shows_a_conflict_and_survives_a_kill() {
    let memory = Memory::default();
    let mut rig = Rig::new(memory.clone(), 7);
    choose!(rig, Action::OpenSettings, Action::OpenKeys(_));
    rig.tap(&[K::Down, K::Down, K::Down, K::Enter, K::Z]);
    assert!(
        rig.texts()
            .concat()
            .contains("Z already does \"Turn left\""),
        "{:?}",
        rig.texts()
    );
    rig.tap(&[K::Z]);
    let mut rig = playing(Mode::Sprint, &memory);
    rig.tap(&[K::Z]);
    assert_eq!(rig.game().pieces(), 1);
}

#[test]
fn new_handling_can_be_tried_at_once_and_applies_from_the_next_game() {
    let mut rig = playing(Mode::Sprint, &Memory::default());
    rig.tap(&[K::Escape]);
    choose!(rig, Action::OpenSettings, Action::OpenHandling);
    rig.tap(&[K::Enter, K::Down, K::Escape, K::Down, K::Right]);
    assert_eq!(
        (
            rig.app.context.options().handling.das_ms,
            rig.game().handling().das_ms
        ),
        (120, 167)
    );
    rig.tap(&[K::Escape, K::Escape, K::Escape, K::R]);
    assert_eq!(rig.game().handling().das_ms, 120);
}

#[test]
fn still_screens_ask_for_no_frames() {
    let mut rig = Rig::new(Memory::default(), 7);
    assert!(rig.app.is_moving());
    (0..100).for_each(|_| rig.frame(500.0));
    assert!(!rig.app.is_moving(), "an idle title");
    rig.tap(&[K::Enter, K::Escape]);
    assert!(rig.showing() == "Paused" && !rig.app.is_moving());
    rig.tap(&[K::Down, K::Down, K::Down, K::Enter]);
    rig.send(RawInput::FocusLost);
    rig.frame(16.0);
    assert!(
        rig.showing() == "Stackwell" && !rig.app.is_moving(),
        "a hidden title"
    );
}
