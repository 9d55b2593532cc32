//! Double taps, and hands that play on into a screen that has just come up.

use super::*;
use crate::geometry::Rect;
use crate::input::InputDevice;
use crate::platform::{PadButton, Screen};
use crate::settings::TouchScheme;
use crate::view::layout::{Layout, LayoutNeeds};
use engine::game::button::Button;

const PHONES: [(u32, u32); 3] = [(320, 568), (390, 844), (844, 390)];

/// A Marathon with one piece placed.
fn game_on(width: u32, height: u32, device: InputDevice) -> Rig {
    let mut rig = playing(Mode::Marathon, &Memory::default());
    rig.screen = screen(width, height, 1.0);
    rig.set(|options| options.touch_offered = true);
    rig.tap(&[K::Space]);
    rig.app.context.devices.last_used = device;
    rig.frame(16.0);
    rig
}

/// Every 20 points down the middle of the screen, and near its edges.
fn places(rig: &Rig) -> Vec<(f32, f32)> {
    let mut places = Vec::new();
    for y in (10..rig.app.canvas.size.h as u32).step_by(20) {
        for share in [0.1, 0.5, 0.9] {
            places.push((rig.app.canvas.size.w * share, y as f32));
        }
    }
    places
}

fn double_click(rig: &mut Rig, place: (f32, f32)) {
    rig.click(place);
    rig.frame(120.0);
    rig.click((place.0 + 3.0, place.1 - 2.0));
}

#[test]
fn taps_that_go_on_into_an_automatic_pause_choose_nothing() {
    for (width, height) in PHONES {
        let mut rig = game_on(width, height, InputDevice::Touch);
        rig.send(RawInput::FocusLost);
        rig.frame(16.0);
        let restart = rig.place_of("Restart").unwrap().center();
        for _ in 0..4 {
            rig.frame(250.0);
            rig.click(restart);
            assert_eq!(rig.showing(), "Paused");
        }
    }
}

#[test]
fn no_two_taps_in_one_place_restart_a_paused_game_however_slow() {
    for (width, height) in PHONES {
        for device in [InputDevice::Touch, InputDevice::Mouse] {
            let mut rig = game_on(width, height, device);
            rig.go_back();
            let button = rig.place_of("Restart").unwrap().center();
            for offset in [-20.0, 0.0, 20.0] {
                for _ in 0..2 {
                    rig.take_in_screen();
                    rig.click((button.0, button.1 + offset));
                }
                assert_eq!(rig.game().pieces(), 1, "{width}x{height}");
                if rig.showing() != "Paused" {
                    rig.go_back();
                }
            }
        }
    }
}

#[test]
fn keys_that_play_on_into_a_pause_choose_nothing_and_an_impatient_player_gets_through() {
    let mut rig = game_on(1280, 720, InputDevice::Keyboard);
    rig.frame(1500.0);
    for _ in 0..4 {
        rig.tap(&[K::Z, K::Down, K::Space]);
        rig.frame(250.0);
        assert_eq!(rig.showing(), "Paused");
    }
    for _ in 0..3 {
        rig.frame(150.0);
        rig.tap(&[K::Enter]);
    }
    assert_eq!(rig.showing(), "Playing");
    assert_eq!(rig.game().pieces(), 1);
}

#[test]
fn restart_asks_every_time_and_a_visit_to_settings_leaves_nothing_armed() {
    let mut rig = game_on(1280, 720, InputDevice::Keyboard);
    rig.go_back();
    rig.tap(&[K::Down, K::Enter, K::Enter]);
    assert_eq!(rig.showing(), "Restart?");
    rig.take_in_screen();
    rig.tap(&[K::Enter]);
    rig.choose(&[Text::Settings]);
    rig.go_back();
    rig.choose(&[Text::Restart]);
    assert_eq!(rig.game().pieces(), 1);
    rig.choose(&[Text::Restart]);
    assert_eq!(rig.showing(), "Playing");
    assert_eq!(rig.game().pieces(), 0);
}

/// Each builds a screen afresh.
const SCREENS: [fn(InputDevice) -> Rig; 5] = [
    |device| title(device),
    |device| {
        let mut rig = title(device);
        rig.choose(&[Text::Settings]);
        rig
    },
    |device| {
        let mut rig = game_on(390, 844, device);
        rig.go_back();
        rig
    },
    |device| {
        let mut rig = game_on(390, 844, device);
        rig.go_back();
        rig.choose(&[Text::Settings]);
        rig
    },
    |device| {
        let mut rig = playing(Mode::Practice, &Memory::default());
        rig.screen = screen(390, 844, 1.0);
        rig.set(|options| options.touch_offered = true);
        rig.tap(&[K::Space]);
        rig.app.context.devices.last_used = device;
        rig.go_back();
        rig
    },
];

fn title(device: InputDevice) -> Rig {
    let mut rig = Rig::new(Memory::default(), 7);
    rig.screen = screen(390, 844, 1.0);
    rig.app.context.devices.last_used = device;
    rig.set(|options| options.reduced_motion = Some(true));
    rig
}

#[test]
fn a_double_tap_or_click_that_changes_the_screen_does_no_more_than_a_single_one() {
    let mut changes = 0;
    for device in [InputDevice::Touch, InputDevice::Mouse] {
        for open in SCREENS {
            for place in places(&open(device)).into_iter().step_by(2) {
                let mut once = open(device);
                let before = once.showing();
                once.take_in_screen();
                once.click(place);
                if once.showing() == before {
                    continue;
                }
                changes += 1;
                let mut twice = open(device);
                twice.take_in_screen();
                double_click(&mut twice, place);
                assert_eq!(
                    twice.showing(),
                    once.showing(),
                    "from {before} at {place:?}"
                );
                assert_eq!(
                    twice.options(),
                    once.options(),
                    "from {before} at {place:?}"
                );
            }
        }
    }
    assert!(changes > 50, "{changes}");
}

#[test]
fn a_bouncing_key_or_pad_button_opens_one_screen() {
    let mut rig = title(InputDevice::Keyboard);
    rig.tap(&[K::Down, K::Down, K::Enter, K::Enter]);
    assert_eq!(rig.showing(), "Modes");
    rig.tap_pad(PadButton::Right);
    rig.tap_pad(PadButton::South);
    rig.tap_pad(PadButton::South);
    assert_eq!(rig.showing(), "Marathon");
    rig.tap(&[K::Enter]);
    rig.wait(COUNTDOWN_MS);
    for pause in [K::Escape, K::P] {
        rig.take_in_screen();
        rig.tap(&[pause, pause]);
        assert_eq!(rig.showing(), "Paused");
        rig.take_in_screen();
        rig.tap(&[pause, pause]);
        assert_eq!(rig.showing(), "Playing");
    }
}

#[test]
fn the_space_that_resumes_practice_drops_no_piece_if_it_bounces() {
    let mut rig = playing(Mode::Practice, &Memory::default());
    rig.tap(&[K::Escape, K::Space, K::Space]);
    assert_eq!(rig.showing(), "Playing");
    assert_eq!(rig.game().pieces(), 0);
}

#[test]
fn the_restart_key_works_at_any_time_on_the_results() {
    for waited_ms in [500.0, 1000.0, 2000.0] {
        let mut rig = playing(Mode::Sprint, &Memory::default());
        while rig.scene.match_state().is_some() {
            rig.tap(&[K::Space]);
        }
        rig.wait(waited_ms);
        rig.tap(&[K::R]);
        assert_eq!(rig.game().pieces(), 0);
    }
}

#[test]
fn no_tap_where_hard_drop_was_starts_another_game_from_the_results() {
    for (width, height) in [(320, 568), (390, 844), (568, 320), (844, 390), (1024, 768)] {
        for left_handed in [false, true] {
            for mode in [Mode::Marathon, Mode::Versus, Mode::PairsDuel] {
                let mut rig = playing_with_buttons(mode, screen(width, height, 1.0), left_handed);
                let hard_drop = top_out_by_button(&mut rig);
                for index in 0..9 {
                    rig.take_in_screen();
                    rig.click(hard_drop.grid_cell(3, 3, index).center());
                    let case = format!("{mode:?} at {width}x{height}, left-handed: {left_handed}");
                    assert_ne!(rig.showing(), "Playing", "{case}");
                    if rig.showing() != "Results" {
                        rig.go_back();
                    }
                }
            }
        }
    }
}

pub(super) fn playing_with_buttons(mode: Mode, screen: Screen, left_handed: bool) -> Rig {
    let memory = Memory::default();
    memory.put("settings.json", r#"{"first_to": 1}"#);
    let mut rig = playing(mode, &memory);
    rig.screen = screen;
    rig.set(|options| {
        options.touch_offered = true;
        options.touch_scheme = TouchScheme::Buttons;
        options.left_handed = left_handed;
    });
    rig
}

/// Taps Hard drop until the results come up, and returns where it was.
pub(super) fn top_out_by_button(rig: &mut Rig) -> Rect {
    rig.app.context.devices.last_used = InputDevice::Touch;
    let needs = LayoutNeeds {
        touch_buttons: true,
        left_handed: rig.options().left_handed,
        ..LayoutNeeds::default()
    };
    let layout = Layout::new(rig.screen, needs);
    let hard_drop = layout.touch_button(Button::HardDrop).unwrap();
    while rig.showing() != "Results" {
        rig.click(hard_drop.center());
        rig.frame(300.0);
    }
    hard_drop
}
