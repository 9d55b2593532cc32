//! Settings and other pages.

use super::*;

#[test]
fn rebinding_shows_a_conflict_and_survives_a_kill() {
    let memory = Memory::default();
    let mut rig = Rig::new(memory.clone(), 7);
    rig.choose(&[Text::Settings, Text::Keys]);
    rig.tap(&[K::Down, K::Down, K::Down, K::Enter, K::Z]);
    rig.assert_shows("Z already does \"Turn left\"");
    rig.tap(&[K::Z]);
    let mut rig = playing(Mode::Sprint, &memory);
    rig.tap(&[K::Z]);
    assert_eq!(rig.game().pieces(), 1);
}

#[test]
fn new_handling_can_be_tried_at_once_and_applies_from_the_next_game() {
    let mut rig = playing(Mode::Sprint, &Memory::default());
    rig.tap(&[K::Escape]);
    rig.choose(&[Text::Settings, Text::Handling]);
    rig.tap(&[K::Enter, K::Down, K::Escape, K::Down, K::Right]);
    assert_eq!(rig.options().handling.das_ms, 120);
    assert_eq!(rig.game().handling().das_ms, 167);
    rig.tap(&[K::Escape, K::Escape, K::Escape, K::R]);
    assert_eq!(rig.game().handling().das_ms, 120);
}

#[test]
fn a_held_key_moves_a_number_ever_faster_and_a_choice_only_once() {
    let mut rig = Rig::new(Memory::default(), 7);
    rig.choose(&[Text::Settings, Text::Handling]);
    rig.tap(&[K::Down]);
    for _row in ["preset", "delay"] {
        rig.key(K::Right, true);
        rig.wait(1300.0);
        rig.key(K::Right, false);
        rig.tap(&[K::Down]);
    }
    // The Fast preset's 120, then the press, ten repeats of 1 and five of 5.
    assert_eq!(rig.options().handling.das_ms, 120 + 1 + 10 + 25);
}

#[test]
fn a_setting_chosen_in_the_game_outranks_its_launch_flag() {
    let launch = Launch {
        level: Some(9),
        ..Launch::default()
    };
    let mut rig = Rig::launched(launch, Box::new(Memory::default()), 7);
    rig.choose(&[Text::Modes, Text::Marathon, Text::StartLevel, Text::Play]);
    assert_eq!(rig.game().level(), 2);
}

#[test]
fn still_screens_ask_for_no_frames() {
    let mut rig = Rig::new(Memory::default(), 7);
    assert!(rig.app.is_moving());
    for _ in 0..100 {
        rig.frame(500.0);
    }
    assert!(!rig.app.is_moving(), "an idle title");
    rig.tap(&[K::Enter, K::Escape]);
    assert_eq!(rig.showing(), "Paused");
    assert!(!rig.app.is_moving(), "a pause");
    rig.tap(&[K::Down, K::Down, K::Down, K::Enter]);
    rig.send(RawInput::FocusLost);
    rig.frame(16.0);
    assert_eq!(rig.showing(), "Stackwell");
    assert!(!rig.app.is_moving(), "a hidden title");
}
