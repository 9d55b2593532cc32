//! The tabs of Settings, and the test well among them.

use super::*;
use crate::input::InputDevice;
use crate::platform::PadButton;

fn opened(page: Text, (width, height): (u32, u32), device: InputDevice) -> Rig {
    let mut rig = Rig::new(Memory::default(), 7);
    rig.screen = screen(width, height, 1.0);
    rig.app.context.devices.last_used = device;
    rig.choose(&[page]);
    rig.take_in_screen();
    rig
}

fn on_desktop(page: Text) -> Rig {
    opened(page, (1280, 720), InputDevice::Keyboard)
}

fn picture(rig: &Rig) -> Vec<[f32; 3]> {
    let vertices = rig.app.canvas.vertices.iter();
    vertices.map(|vertex| vertex.position.to_array()).collect()
}

#[test]
fn a_pad_steps_into_a_section_and_back_out_to_its_tab_every_time() {
    let mut rig = on_desktop(Text::Settings);
    for section in ["Display", "Touch"] {
        rig.tap_pad(PadButton::Up);
        assert_eq!(rig.showing(), section);
        rig.tap_pad(PadButton::South);
        rig.tap_pad(PadButton::Down);
        rig.tap_pad(PadButton::East);
        assert_eq!(rig.showing(), section);
        assert!(!rig.app.is_moving());
    }
    rig.tap_pad(PadButton::East);
    assert_eq!(rig.showing(), "Stackwell");
}

#[test]
fn a_key_held_into_a_section_leaves_its_first_row_alone() {
    let mut rig = on_desktop(Text::Settings);
    let before = *rig.options();
    rig.key(K::Right, true);
    rig.wait(800.0);
    rig.key(K::Right, false);
    assert_eq!(*rig.options(), before);
    rig.tap(&[K::Right]);
    assert_eq!(rig.options().music_volume, before.music_volume + 5);
}

#[test]
fn escape_leaves_at_once_when_the_mouse_chose_the_row() {
    let mut rig = on_desktop(Text::Settings);
    rig.tap(&[K::Up, K::Enter]);
    rig.choose(&[Text::SkinFlat]);
    rig.go_back();
    assert_eq!(rig.showing(), "Stackwell");
}

#[test]
fn a_section_stays_open_as_the_phone_turns_and_turns_back() {
    let mut rig = opened(Text::Settings, (390, 844), InputDevice::Touch);
    rig.choose(&[Text::Handling]);
    for (width, height) in [(844, 390), (390, 844)].repeat(2) {
        rig.screen = screen(width, height, 1.0);
        rig.frame(16.0);
        assert_eq!(rig.showing(), "Handling");
        assert_eq!(rig.shows("General"), width > height, "tabs");
        rig.assert_shows("Hold an arrow");
    }
    rig.go_back();
    assert_eq!(rig.showing(), "Settings");
    rig.go_back();
    assert_eq!(rig.showing(), "Stackwell");
}

#[test]
fn the_test_well_takes_the_keys_until_escape_and_lets_go_when_the_focus_is_lost() {
    let mut rig = on_desktop(Text::Settings);
    rig.choose(&[Text::Handling, Text::TryWithKeys]);
    let before = picture(&rig);
    rig.key(K::Left, true);
    rig.wait(400.0);
    assert_ne!(picture(&rig), before);
    assert!(rig.app.is_moving());
    rig.send(RawInput::FocusLost);
    rig.wait(32.0);
    assert!(!rig.app.is_moving());

    rig.tap(&[K::Space; 40]);
    assert_eq!(rig.options().handling, Options::DEFAULT.handling);
    rig.tap(&[K::Escape]);
    assert_eq!(rig.showing(), "Handling");
    rig.assert_shows("Hold an arrow");
}

#[test]
fn a_thumb_plays_the_test_well_until_the_phone_turns() {
    let mut rig = opened(Text::Settings, (320, 568), InputDevice::Touch);
    rig.choose(&[Text::Handling]);
    rig.take_in_screen();
    let before = picture(&rig);
    rig.click((45.0, 520.0));
    assert_ne!(picture(&rig), before);
    assert!(!rig.app.is_moving());

    rig.finger(1, PointerPhase::Down, (45.0, 520.0));
    rig.frame(16.0);
    assert!(rig.app.is_moving());
    rig.screen = screen(568, 320, 1.0);
    rig.wait(32.0);
    assert!(!rig.app.is_moving());
}
