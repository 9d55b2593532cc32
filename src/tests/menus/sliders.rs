//! Sliders by mouse, touch, keys and pad.

use super::*;
use crate::geometry::Point;
use crate::input::InputDevice;
use crate::platform::PadButton;

fn in_settings(memory: &Memory) -> Rig {
    let mut rig = Rig::new(memory.clone(), 7);
    rig.choose(&[Text::Settings]);
    rig.take_in_screen();
    rig
}

fn on_phone(memory: &Memory, height: u32) -> Rig {
    let mut rig = Rig::new(memory.clone(), 7);
    rig.screen = screen(390, height, 1.0);
    rig.app.context.devices.last_used = InputDevice::Touch;
    rig.choose(&[Text::Settings]);
    rig.take_in_screen();
    rig
}

fn saved_music(memory: &Memory) -> u32 {
    Rig::new(memory.clone(), 7).options().music_volume
}

/// On a wide screen the track is beside its label.
fn track_beside(rig: &mut Rig, label: Text) -> Point {
    (680.0, rig.scroll_to(label).center().1)
}

/// On a phone it is on the next line, and this is its middle.
fn track_under(rig: &mut Rig, label: Text) -> Point {
    (195.0, rig.scroll_to(label).center().1 + 38.0)
}

fn mouse(rig: &mut Rig, phase: PointerPhase, (x, y): Point) {
    rig.mouse(phase, (x, y));
    rig.frame(16.0);
}

/// The finger stays down.
fn drag(rig: &mut Rig, (x, y): Point, (across, down): Point) -> Point {
    rig.finger(1, PointerPhase::Down, (x, y));
    for step in 1..=10 {
        let share = step as f32 / 10.0;
        rig.finger(
            1,
            PointerPhase::Move,
            (x + across * share, y + down * share),
        );
        rig.frame(16.0);
    }
    (x + across, y + down)
}

#[test]
fn a_drag_is_heard_at_once_and_saved_when_it_ends_every_time() {
    let memory = Memory::default();
    let mut rig = in_settings(&memory);
    let grip = track_beside(&mut rig, Text::MusicVolume);
    for (end, volume) in [((1279.0, 700.0), 100), ((0.0, 0.0), 0)] {
        let before = saved_music(&memory);
        mouse(&mut rig, PointerPhase::Down, grip);
        mouse(&mut rig, PointerPhase::Move, end);
        assert_eq!(rig.options().music_volume, volume);
        assert_eq!(saved_music(&memory), before);
        mouse(&mut rig, PointerPhase::Up, end);
        assert_eq!(saved_music(&memory), volume);
    }
    mouse(&mut rig, PointerPhase::Move, grip);
    assert_eq!(rig.options().music_volume, 0, "a hover");
    assert!(!rig.app.is_moving());
}

#[test]
fn a_scroll_that_starts_on_a_slider_changes_nothing_even_on_a_page_that_fits() {
    for height in [568, 1000] {
        let mut rig = on_phone(&Memory::default(), height);
        let before = *rig.options();
        let start = track_under(&mut rig, Text::MusicVolume);
        let (_, y) = drag(&mut rig, start, (25.0, -70.0));
        rig.finger(1, PointerPhase::Move, (380.0, y));
        rig.finger(1, PointerPhase::Up, (380.0, y));
        rig.frame(16.0);
        assert_eq!(*rig.options(), before);
    }
}

#[test]
fn a_finger_taps_the_track_twice_for_one_value_and_steps_by_minus_and_plus() {
    let memory = Memory::default();
    let mut rig = on_phone(&memory, 568);
    let (middle, y) = track_under(&mut rig, Text::MusicVolume);
    for _ in 0..2 {
        rig.click((middle, y));
        assert_eq!(saved_music(&memory), 50);
    }
    for (x, volume) in [(30.0, 45), (30.0, 40), (360.0, 45)] {
        rig.click((x, y));
        assert_eq!(saved_music(&memory), volume);
    }
}

#[test]
fn a_drag_that_is_cut_short_is_saved_and_goes_no_further() {
    let interruptions: [fn(&mut Rig); 4] = [
        |rig| rig.finger(1, PointerPhase::Cancel, (0.0, 0.0)),
        |rig| rig.screen = screen(844, 390, 1.0),
        |rig| rig.send(RawInput::FocusLost),
        |rig| rig.tap(&[K::Back]),
    ];
    for interrupt in interruptions {
        let memory = Memory::default();
        let mut rig = on_phone(&memory, 844);
        let start = track_under(&mut rig, Text::MusicVolume);
        drag(&mut rig, start, (190.0, 20.0));
        interrupt(&mut rig);
        rig.frame(16.0);
        assert_eq!(saved_music(&memory), 100);
        rig.finger(1, PointerPhase::Move, start);
        rig.finger(1, PointerPhase::Up, start);
        rig.frame(16.0);
        assert_eq!(rig.options().music_volume, 100);
    }
}

#[test]
fn instant_soft_drop_lies_past_the_fastest_speed() {
    let mut rig = in_settings(&Memory::default());
    rig.choose(&[Text::Handling]);
    let factor = |rig: &Rig| rig.options().handling.soft_drop_factor;
    let grip = track_beside(&mut rig, Text::SoftDropSpeed);
    mouse(&mut rig, PointerPhase::Down, grip);
    mouse(&mut rig, PointerPhase::Move, (0.0, grip.1));
    assert_eq!(factor(&rig), 1);
    mouse(&mut rig, PointerPhase::Move, (1279.0, grip.1));
    mouse(&mut rig, PointerPhase::Up, (1279.0, grip.1));
    assert_eq!(factor(&rig), 0);
    rig.assert_shows("Instant");

    rig.tap_pad(PadButton::Right);
    assert_eq!(factor(&rig), 0);
    rig.tap_pad(PadButton::Left);
    assert_eq!(factor(&rig), 100);
    rig.tap_pad(PadButton::West);
    assert_eq!(factor(&rig), 20);
}

#[test]
fn keys_reach_each_millisecond_and_the_frames_follow() {
    let mut rig = in_settings(&Memory::default());
    rig.tap(&[K::Down, K::Right, K::Down]);
    rig.assert_shows("10.0 frames");
    rig.tap(&[K::Left, K::Left, K::Left]);
    rig.assert_shows("164 ms");
    rig.assert_shows("9.8 frames");
}
