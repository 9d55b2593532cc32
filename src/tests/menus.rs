//! Settings and other pages.

mod sliders;
mod tabs;

use super::*;
use crate::input::InputDevice;

#[test]
fn rebinding_shows_a_conflict_and_survives_a_kill() {
    let memory = Memory::default();
    let mut rig = Rig::new(memory.clone(), 7);
    rig.choose(&[Text::Settings, Text::Keys]);
    rig.tap(&[K::Right, K::Down, K::Down, K::Down, K::Enter, K::Z]);
    rig.assert_shows("Z already does \"Rotate left\"");
    rig.tap(&[K::Z]);
    let mut rig = playing(Mode::Sprint, &memory);
    rig.tap(&[K::Z]);
    assert_eq!(rig.game().pieces(), 1);
}

#[test]
fn new_handling_can_be_tried_at_once_and_applies_when_the_game_resumes() {
    let mut rig = playing(Mode::Sprint, &Memory::default());
    rig.tap(&[K::Escape]);
    rig.choose(&[Text::Settings, Text::Handling]);
    rig.choose(&[Text::Fast, Text::TryWithKeys]);
    rig.tap(&[K::Down, K::Escape]);
    assert_eq!(rig.options().handling.das_ms, 120);
    assert_eq!(rig.game().handling().das_ms, 167);
    for _ in 0..2 {
        rig.go_back();
    }
    rig.wait(COUNTDOWN_MS + 50.0);
    assert_eq!(rig.game().handling().das_ms, 120);
    rig.tap(&[K::R]);
    assert_eq!(rig.game().handling().das_ms, 120);
}

#[test]
fn a_held_key_moves_a_number_ever_faster_and_a_choice_only_once() {
    let mut rig = Rig::new(Memory::default(), 7);
    rig.choose(&[Text::Settings, Text::Handling]);
    rig.tap(&[K::Enter]);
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
    rig.choose(&[Text::Modes]);
    rig.open_options(Text::Marathon);
    rig.assert_shows("9");
    rig.choose(&[Text::StartLevel, Text::Play]);
    assert_eq!(rig.game().level(), 10);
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

/// The Custom page on a phone, which is long enough to scroll.
fn long_page() -> Rig {
    let mut rig = Rig::new(Memory::default(), 7);
    rig.screen = screen(320, 568, 1.0);
    rig.app.context.devices.last_used = InputDevice::Touch;
    rig.choose(&[Text::Modes]);
    rig.open_options(Text::Custom);
    rig.take_in_screen();
    rig
}

/// The right arrow of the row with this label.
fn arrow_of(rig: &mut Rig, label: Text) -> (f32, f32) {
    (
        rig.app.canvas.size.w - 24.0,
        rig.scroll_to(label).center().1,
    )
}

/// In five frames. The finger stays down.
fn drag_up(rig: &mut Rig, (x, y): (f32, f32), distance: f32) -> (f32, f32) {
    rig.finger(1, PointerPhase::Down, (x, y));
    for step in 1..=5 {
        rig.frame(16.0);
        rig.finger(1, PointerPhase::Move, (x, y - distance * step as f32 / 5.0));
    }
    rig.frame(16.0);
    (x, y - distance)
}

#[test]
fn a_scroll_that_starts_on_an_arrow_changes_nothing_and_a_tap_or_a_hold_does() {
    let mut rig = long_page();
    let before = *rig.options();
    let arrow = arrow_of(&mut rig, Text::TimeLimit);
    let end = drag_up(&mut rig, arrow, 60.0);
    rig.wait(600.0);
    rig.finger(1, PointerPhase::Up, end);
    rig.frame(16.0);
    assert_eq!(*rig.options(), before);

    let arrow = arrow_of(&mut rig, Text::TimeLimit);
    rig.click(arrow);
    rig.click(arrow);
    assert_eq!(rig.options().custom.goal_seconds, 60);
    rig.finger(1, PointerPhase::Down, arrow);
    rig.wait(480.0);
    let held_to = rig.options().custom.goal_seconds;
    assert!(held_to >= 120);
    rig.finger(1, PointerPhase::Up, arrow);
    rig.wait(200.0);
    assert_eq!(rig.options().custom.goal_seconds, held_to);
}

#[test]
fn a_tap_counts_as_soon_as_a_flung_list_has_stopped() {
    let mut rig = long_page();
    let end = drag_up(&mut rig, (100.0, 480.0), 400.0);
    rig.finger(1, PointerPhase::Up, end);
    // It has hit its end by now, with speed to spare.
    rig.wait(100.0);
    let switch = rig.place_of("Pentominoes").unwrap();
    rig.click(switch.center());
    assert!(rig.options().custom.pentominoes);
}

#[test]
fn a_list_stays_where_a_resting_finger_left_it_and_takes_a_tap_at_once() {
    let mut rig = long_page();
    let end = drag_up(&mut rig, (100.0, 480.0), 160.0);
    rig.frame(200.0);
    let row = rig.place_of("Lock delay").unwrap();
    rig.finger(1, PointerPhase::Up, end);
    rig.wait(50.0);
    assert_eq!(rig.place_of("Lock delay"), Some(row));
    rig.click(row.center());
    assert_eq!(rig.options().custom.lock_delay_ms, 550);
}

#[test]
fn a_touch_on_a_list_that_is_still_flying_only_stops_it() {
    let mut rig = long_page();
    let before = *rig.options();
    let end = drag_up(&mut rig, (100.0, 480.0), 100.0);
    rig.finger(1, PointerPhase::Up, end);
    rig.wait(50.0);
    rig.click((100.0, 300.0));
    assert_eq!(*rig.options(), before);
}
