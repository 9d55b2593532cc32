//! Playing with gestures and with on-screen buttons.

use super::*;
use crate::input::InputDevice;
use crate::settings::TouchScheme;
use crate::view::layout::{Layout, LayoutNeeds};
use engine::game::button::Button;

const MIDDLE: (f32, f32) = (200.0, 300.0);

/// A finger's offset from the middle, for each share of the time.
type Path = fn(f32) -> (f32, f32);

/// An O piece first, on a phone whose cells are 30 px.
fn by_touch(scheme: TouchScheme, handling: &str) -> Rig {
    let mut rig = playing_from(&format!(
        r#"{{"mode": "sprint", "handling": {handling}, "start": {{"queue": "OTTT"}}}}"#
    ));
    rig.screen = screen(424, 900, 1.0);
    rig.set(|options| {
        options.touch_offered = true;
        options.touch_scheme = scheme;
    });
    assert_eq!(
        Layout::new(rig.screen, LayoutNeeds::default()).fields[0].cell,
        30.0
    );
    rig
}

fn drag(rig: &mut Rig, ms: f64, steps: u32, path: Path) {
    for step in 1..=steps {
        rig.frame(ms / f64::from(steps));
        let (x, y) = path(step as f32 / steps as f32);
        rig.finger(1, PointerPhase::Move, (MIDDLE.0 + x, MIDDLE.1 + y));
    }
    rig.frame(1.0);
}

fn place_of_button(rig: &Rig, wanted: Button) -> (f32, f32) {
    let needs = LayoutNeeds {
        touch_buttons: true,
        ..LayoutNeeds::default()
    };
    let buttons = Layout::new(rig.screen, needs).touch_buttons.unwrap();
    let (_, area) = buttons
        .into_iter()
        .find(|&(button, _)| button == wanted)
        .unwrap();
    area.center()
}

fn held_after_a_frame(rig: &mut Rig) -> Vec<Button> {
    rig.frame(16.0);
    rig.game().held_buttons().buttons().collect()
}

#[test]
fn a_slanting_flick_drops_in_the_original_columns_and_spares_the_next_piece() {
    let paths: [Path; 3] = [
        |t| (35.0 * t, 240.0 * t),
        |t| (35.0 * t * t * t, 240.0 * t),
        |t| (35.0 * (t * 3.0).min(1.0), 240.0 * t * t),
    ];
    for path in paths {
        for steps in [1, 2, 6, 24] {
            let mut rig = by_touch(TouchScheme::Gestures, "{}");
            rig.finger(1, PointerPhase::Down, MIDDLE);
            drag(&mut rig, 100.0, steps, path);
            drag(&mut rig, 300.0, 10, |t| {
                (35.0 + 120.0 * t, 240.0 + 300.0 * t)
            });
            rig.finger(1, PointerPhase::Up, (355.0, 840.0));
            rig.frame(16.0);
            let game = rig.game();
            assert_eq!(game.pieces(), 1, "{steps} steps");
            assert_eq!(game.last_lock().unwrap().location.x, 4, "{steps} steps");
            assert_eq!(corner(game), (3, 19));
            assert_eq!(game.active().unwrap().facing, 0);
        }
    }
}

#[test]
fn a_slow_drag_down_never_hard_drops_and_stops_at_the_lock() {
    for (handling, steps) in [("{}", 60), ("{}", 4), (r#"{"soft_drop_factor": 0}"#, 60)] {
        let mut rig = by_touch(TouchScheme::Gestures, handling);
        rig.finger(1, PointerPhase::Down, MIDDLE);
        drag(&mut rig, 1000.0, steps, |t| (0.0, 400.0 * t));
        while rig.game().pieces() == 0 {
            rig.frame(16.0);
        }
        rig.finger(1, PointerPhase::Up, (200.0, 700.0));
        rig.frame(16.0);
        assert_eq!(rig.game().pieces(), 1);
        assert_eq!(rig.game().score(), 19, "a point for each row of soft drop");
        assert_eq!(corner(rig.game()).1, 19);
    }
}

#[test]
fn the_piece_follows_a_sideways_drag_cell_by_cell() {
    let mut rig = by_touch(TouchScheme::Gestures, "{}");
    rig.finger(1, PointerPhase::Down, MIDDLE);
    drag(&mut rig, 200.0, 10, |t| (95.0 * t, 20.0 * t));
    assert_eq!(corner(rig.game()), (7, 19));
    drag(&mut rig, 200.0, 10, |t| (95.0 - 160.0 * t, 20.0));
    assert_eq!(corner(rig.game()), (2, 19));
    rig.set(|options| options.touch_sensitivity = 200);
    drag(&mut rig, 100.0, 5, |t| (-65.0 + 66.0 * t, 20.0));
    assert_eq!(corner(rig.game()), (6, 19));
}

#[test]
fn a_swipe_up_holds_and_a_tap_turns_by_its_side() {
    let mut rig = by_touch(TouchScheme::Gestures, "{}");
    rig.finger(1, PointerPhase::Down, MIDDLE);
    drag(&mut rig, 120.0, 6, |t| (0.0, -150.0 * t));
    assert!(rig.game().held_piece().is_some());
    let mut facing_after_tap = |x: f32, end| {
        rig.finger(2, PointerPhase::Down, (x, 500.0));
        rig.finger(2, end, (x + 4.0, 503.0));
        rig.frame(16.0);
        rig.game().active().unwrap().facing
    };
    assert_eq!(facing_after_tap(330.0, PointerPhase::Up), 1);
    assert_eq!(facing_after_tap(330.0, PointerPhase::Cancel), 1);
    assert_eq!(facing_after_tap(90.0, PointerPhase::Up), 0);
    assert_eq!(facing_after_tap(90.0, PointerPhase::Up), 3);
}

#[test]
fn a_thumb_slides_between_buttons_and_a_cancelled_touch_releases_its_own() {
    let mut rig = by_touch(TouchScheme::Buttons, "{}");
    let [left, right, turn] =
        [Button::Left, Button::Right, Button::Cw].map(|button| place_of_button(&rig, button));
    rig.finger(1, PointerPhase::Down, left);
    rig.finger(2, PointerPhase::Down, turn);
    assert_eq!(held_after_a_frame(&mut rig), [Button::Left, Button::Cw]);
    rig.finger(1, PointerPhase::Move, right);
    assert_eq!(held_after_a_frame(&mut rig), [Button::Right, Button::Cw]);
    rig.finger(1, PointerPhase::Cancel, right);
    assert_eq!(held_after_a_frame(&mut rig), [Button::Cw]);
    rig.tap(&[K::Left]);
    rig.finger(2, PointerPhase::Up, turn);
    assert_eq!(
        held_after_a_frame(&mut rig),
        [],
        "a key hides the buttons, but the finger still lets go"
    );
}

#[test]
fn the_first_touch_offers_the_schemes_once_and_back_pauses_goes_back_and_leaves() {
    let mut rig = Rig::new(Memory::default(), 7);
    rig.finger(1, PointerPhase::Down, (30.0, 300.0));
    rig.finger(1, PointerPhase::Up, (30.0, 300.0));
    rig.frame(16.0);
    assert_eq!(rig.showing(), "Touch controls");
    rig.choose(&[Text::Buttons]);
    rig.wait(COUNTDOWN_MS + 100.0);
    assert_eq!(rig.showing(), "Playing");
    assert_eq!(rig.app.context.touch_scheme(), Some(TouchScheme::Buttons));
    rig.tap(&[K::Back]);
    rig.choose(&[Text::Settings]);
    rig.tap(&[K::Back]);
    assert_eq!(rig.showing(), "Paused");
    rig.take_in_screen();
    rig.tap(&[K::Back]);
    assert_eq!(rig.showing(), "Stackwell");
    rig.assert_shows("Continue");
    rig.take_in_screen();
    rig.tap(&[K::Back]);
    assert!(rig.requests.contains(&Request::Quit));
}

#[test]
fn a_thumb_that_rolls_off_a_turn_drops_and_holds_nothing() {
    let mut rig = by_touch(TouchScheme::Buttons, "{}");
    rig.tap(&[K::Space]);
    rig.wait(100.0);
    for (from, onto) in [
        (Button::Cw, Button::HardDrop),
        (Button::Ccw, Button::Hold),
        (Button::Cw, Button::Ccw),
    ] {
        let end = place_of_button(&rig, onto);
        rig.finger(1, PointerPhase::Down, place_of_button(&rig, from));
        rig.finger(1, PointerPhase::Move, end);
        rig.finger(1, PointerPhase::Move, (end.0 + 1.0, end.1));
        assert_eq!(held_after_a_frame(&mut rig), []);
        rig.finger(1, PointerPhase::Up, end);
    }
    assert_eq!(rig.game().pieces(), 1);
    assert_eq!(rig.game().held_piece(), None);
    assert_eq!(rig.game().active().unwrap().facing, 1);
    rig.click(place_of_button(&rig, Button::HardDrop));
    assert_eq!(rig.game().pieces(), 2);
}

#[test]
fn a_drag_down_that_lifts_while_moving_drops_nothing_on_any_phone() {
    let paths: [Path; 3] = [
        |t| (0.0, 150.0 * t),
        |t| (0.0, 150.0 * t * t * (3.0 - 2.0 * t)),
        |t| (0.0, 75.0 * (t + t * t)),
    ];
    for (width, height) in [(320, 568), (390, 844), (424, 900), (844, 390)] {
        for path in paths {
            let mut rig = by_touch(TouchScheme::Gestures, "{}");
            rig.screen = screen(width, height, 1.0);
            rig.frame(16.0);
            rig.finger(1, PointerPhase::Down, MIDDLE);
            drag(&mut rig, 250.0, 15, path);
            rig.finger(1, PointerPhase::Up, (MIDDLE.0, MIDDLE.1 + 150.0));
            rig.frame(16.0);
            assert_eq!(rig.game().pieces(), 0, "{width}x{height}");
            assert!(corner(rig.game()).1 < 19, "it is a soft drop");
        }
    }
}

#[test]
fn a_short_flick_drops_as_it_lifts_and_so_does_a_sharp_one_out_of_a_drag() {
    let mut rig = by_touch(TouchScheme::Gestures, "{}");
    rig.finger(1, PointerPhase::Down, MIDDLE);
    drag(&mut rig, 80.0, 5, |t| (0.0, 55.0 * t));
    rig.finger(1, PointerPhase::Up, (MIDDLE.0, MIDDLE.1 + 55.0));
    rig.wait(100.0);
    assert_eq!(rig.game().pieces(), 1);
    rig.finger(1, PointerPhase::Down, MIDDLE);
    drag(&mut rig, 300.0, 18, |t| (0.0, 80.0 * t));
    drag(&mut rig, 80.0, 5, |t| (0.0, 80.0 + 160.0 * t));
    assert_eq!(rig.game().pieces(), 2);
}

#[test]
fn taps_split_at_the_middle_of_the_well() {
    let mut rig = by_touch(TouchScheme::Gestures, "{}");
    rig.tap(&[K::Space]);
    let (middle, y) = Layout::new(rig.screen, LayoutNeeds::default()).fields[0]
        .well
        .center();
    assert!(
        middle + 20.0 < rig.app.canvas.size.w / 2.0,
        "the well is off centre"
    );
    for (x, facing) in [(middle + 10.0, 1), (middle - 10.0, 0)] {
        rig.finger(1, PointerPhase::Down, (x, y));
        rig.finger(1, PointerPhase::Up, (x, y));
        rig.frame(16.0);
        assert_eq!(rig.game().active().unwrap().facing, facing);
    }
}

#[test]
fn turning_the_phone_pauses_each_time_and_resizing_a_window_does_not() {
    let mut rig = by_touch(TouchScheme::Gestures, "{}");
    assert_eq!(rig.showing(), "Playing");
    rig.finger(1, PointerPhase::Down, MIDDLE);
    rig.frame(16.0);
    for (width, height) in [(900, 424), (424, 900)] {
        rig.screen = screen(width, height, 1.0);
        rig.frame(16.0);
        assert_eq!(rig.showing(), "Paused");
        rig.choose(&[Text::Resume]);
        rig.wait(COUNTDOWN_MS + 100.0);
        assert_eq!(rig.showing(), "Playing");
    }
}

fn at_title_by_touch() -> Rig {
    let mut rig = Rig::new(Memory::default(), 7);
    rig.screen = screen(390, 844, 1.0);
    rig.app.context.devices.last_used = InputDevice::Touch;
    rig.frame(16.0);
    rig
}

#[test]
fn back_on_the_offer_goes_back_and_the_next_game_offers_again() {
    let mut rig = at_title_by_touch();
    let by_arrow: fn(&mut Rig) = |rig| rig.click((30.0, 38.0));
    let by_phones_back: fn(&mut Rig) = |rig| rig.tap(&[K::Back]);
    for go_back in [by_arrow, by_phones_back] {
        rig.choose(&[Text::Play]);
        assert_eq!(rig.showing(), "Touch controls");
        rig.take_in_screen();
        go_back(&mut rig);
        assert_eq!(rig.showing(), "Stackwell");
        assert!(!rig.shows("Continue"));
    }
    rig.choose(&[Text::Train]);
    rig.take_in_screen();
    rig.tap(&[K::Enter]);
    rig.finger(1, PointerPhase::Down, MIDDLE);
    rig.frame(16.0);
    assert_eq!(rig.showing(), "Touch controls");
    rig.go_back();
    assert_eq!(rig.showing(), "Train");
}

#[test]
fn back_on_the_offer_pauses_a_game_under_way_or_a_try_at_todays_game() {
    let mut under_way = playing(Mode::Marathon, &Memory::default());
    under_way.wait(100.0);
    under_way.finger(1, PointerPhase::Down, MIDDLE);
    under_way.frame(16.0);
    let mut today = at_title_by_touch();
    today.choose(&[Text::Today, Text::TodaysGame]);
    for mut rig in [under_way, today] {
        assert_eq!(rig.showing(), "Touch controls");
        rig.go_back();
        assert_eq!(rig.showing(), "Paused");
        rig.choose(&[Text::Resume, Text::Gestures]);
        assert_eq!(rig.showing(), "Playing");
    }
}
