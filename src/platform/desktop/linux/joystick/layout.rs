//! What each of a joystick device's numbered buttons and axes is.

use std::fs::{self, File};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use rustix::fs::{major, minor};
use rustix::ioctl::{ioctl, opcode, Opcode, Updater};

use crate::platform::PadButton;

// Codes from linux/input-event-codes.h.
const ABS_X: u8 = 0x00;
const ABS_Y: u8 = 0x01;
const ABS_Z: u8 = 0x02;
const ABS_RX: u8 = 0x03;
const ABS_RY: u8 = 0x04;
const ABS_RZ: u8 = 0x05;
const ABS_GAS: u8 = 0x09;
const ABS_BRAKE: u8 = 0x0a;
const ABS_HAT0X: u8 = 0x10;
const ABS_HAT0Y: u8 = 0x11;

const BTN_JOYSTICK: u16 = 0x120;
const BTN_SOUTH: u16 = 0x130;
const BTN_EAST: u16 = 0x131;
const BTN_X: u16 = 0x133;
const BTN_Y: u16 = 0x134;
const BTN_TL: u16 = 0x136;
const BTN_TR: u16 = 0x137;
const BTN_TL2: u16 = 0x138;
const BTN_TR2: u16 = 0x139;
const BTN_SELECT: u16 = 0x13a;
const BTN_START: u16 = 0x13b;
const BTN_DPAD_UP: u16 = 0x220;
const BTN_DPAD_DOWN: u16 = 0x221;
const BTN_DPAD_LEFT: u16 = 0x222;
const BTN_DPAD_RIGHT: u16 = 0x223;
// Some Xbox pads report the d-pad as these four.
const BTN_TRIGGER_HAPPY1: u16 = 0x2c0;
const BTN_TRIGGER_HAPPY2: u16 = 0x2c1;
const BTN_TRIGGER_HAPPY3: u16 = 0x2c2;
const BTN_TRIGGER_HAPPY4: u16 = 0x2c3;

/// Plain USB pads number their buttons from `BTN_JOYSTICK`, in this order more often than not.
const PLAIN_USB_BUTTONS: [PadButton; 10] = [
    PadButton::North,
    PadButton::East,
    PadButton::South,
    PadButton::West,
    PadButton::LeftBumper,
    PadButton::RightBumper,
    PadButton::LeftTrigger,
    PadButton::RightTrigger,
    PadButton::Select,
    PadButton::Start,
];

const XBOX_360_AXES: [u8; 8] = [
    ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ, ABS_HAT0X, ABS_HAT0Y,
];
const XBOX_360_BUTTONS: [u16; 8] = [
    BTN_SOUTH, BTN_EAST, BTN_X, BTN_Y, BTN_TL, BTN_TR, BTN_SELECT, BTN_START,
];

type DeviceName = [u8; 128];
type AxisCodes = [u8; 64];
type ButtonCodes = [u16; 512];

// Requests from linux/joystick.h. Each carries the size of its answer.
const GET_NAME: Opcode = opcode::read::<DeviceName>(b'j', 0x13);
const GET_AXIS_CODES: Opcode = opcode::read::<AxisCodes>(b'j', 0x32);
const GET_BUTTON_CODES: Opcode = opcode::read::<ButtonCodes>(b'j', 0x34);

pub enum JoystickAxis {
    StickX,
    StickY,
    DpadX,
    DpadY,
    Trigger(PadButton),
}

pub struct JoystickLayout {
    /// The kernel's code for each axis number.
    axis_codes: AxisCodes,
    /// The kernel's code for each button number.
    button_codes: ButtonCodes,
    /// Xbox drivers report the left and top face buttons by letter, the other way round from everyone else.
    is_xbox: bool,
}

impl JoystickLayout {
    /// A device that won't describe itself is taken for the commonest, an Xbox 360 pad.
    pub fn of(device: &File) -> Self {
        let mut name: DeviceName = padded(b"xbox");
        let mut axis_codes: AxisCodes = padded(&XBOX_360_AXES);
        let mut button_codes: ButtonCodes = padded(&XBOX_360_BUTTONS);
        // SAFETY: each buffer is an array of integers, of the size that its request carries.
        unsafe {
            let _ = ioctl(device, Updater::<GET_NAME, _>::new(&mut name));
            let _ = ioctl(device, Updater::<GET_AXIS_CODES, _>::new(&mut axis_codes));
            let _ = ioctl(
                device,
                Updater::<GET_BUTTON_CODES, _>::new(&mut button_codes),
            );
        }
        let name = String::from_utf8_lossy(&name);
        Self {
            axis_codes,
            button_codes,
            is_xbox: has_xbox_driver(&name, &sysfs_folder(device)),
        }
    }

    /// Accelerometers and some mice show up as joysticks too.
    pub fn is_gamepad(&self) -> bool {
        self.button_codes.contains(&BTN_JOYSTICK) || self.button_codes.contains(&BTN_SOUTH)
    }

    pub fn button(&self, number: u8) -> Option<PadButton> {
        let button = match self.button_codes[usize::from(number)] {
            BTN_SOUTH => PadButton::South,
            BTN_EAST => PadButton::East,
            BTN_X if self.is_xbox => PadButton::West,
            BTN_Y if self.is_xbox => PadButton::North,
            BTN_X => PadButton::North,
            BTN_Y => PadButton::West,
            BTN_TL => PadButton::LeftBumper,
            BTN_TR => PadButton::RightBumper,
            BTN_TL2 => PadButton::LeftTrigger,
            BTN_TR2 => PadButton::RightTrigger,
            BTN_SELECT => PadButton::Select,
            BTN_START => PadButton::Start,
            BTN_DPAD_LEFT | BTN_TRIGGER_HAPPY1 => PadButton::Left,
            BTN_DPAD_RIGHT | BTN_TRIGGER_HAPPY2 => PadButton::Right,
            BTN_DPAD_UP | BTN_TRIGGER_HAPPY3 => PadButton::Up,
            BTN_DPAD_DOWN | BTN_TRIGGER_HAPPY4 => PadButton::Down,
            code => return plain_usb_button(code),
        };
        Some(button)
    }

    pub fn axis(&self, number: u8) -> Option<JoystickAxis> {
        // On a pad with no RX axis, Z and RZ are the right stick.
        let z_axes_are_triggers = self.axis_codes.contains(&ABS_RX);
        let axis = match *self.axis_codes.get(usize::from(number))? {
            // The unused entries are zero too.
            ABS_X if number == 0 => JoystickAxis::StickX,
            ABS_Y => JoystickAxis::StickY,
            ABS_HAT0X => JoystickAxis::DpadX,
            ABS_HAT0Y => JoystickAxis::DpadY,
            ABS_Z if z_axes_are_triggers => JoystickAxis::Trigger(PadButton::LeftTrigger),
            ABS_RZ if z_axes_are_triggers => JoystickAxis::Trigger(PadButton::RightTrigger),
            ABS_BRAKE => JoystickAxis::Trigger(PadButton::LeftTrigger),
            ABS_GAS => JoystickAxis::Trigger(PadButton::RightTrigger),
            _ => return None,
        };
        Some(axis)
    }
}

/// The kernel's folder about this device.
fn sysfs_folder(device: &File) -> PathBuf {
    let number = device.metadata().map_or(0, |about| about.rdev());
    format!("/sys/dev/char/{}:{}", major(number), minor(number)).into()
}

/// The kernel's xpad also drives other makers' pads, such as Logitech's F310, under their own names.
/// The other Xbox drivers are known by the pad's name.
fn has_xbox_driver(pad_name: &str, sysfs_folder: &Path) -> bool {
    let driver = fs::read_link(sysfs_folder.join("device/device/driver")).unwrap_or_default();
    let name = pad_name.to_lowercase();
    driver.ends_with("xpad") || name.contains("xbox") || name.contains("x-box")
}

fn plain_usb_button(code: u16) -> Option<PadButton> {
    let index = code.checked_sub(BTN_JOYSTICK)?;
    PLAIN_USB_BUTTONS.get(usize::from(index)).copied()
}

/// `start`, followed by zeros.
fn padded<T: Copy + Default, const LENGTH: usize>(start: &[T]) -> [T; LENGTH] {
    let mut array = [T::default(); LENGTH];
    array[..start.len()].copy_from_slice(start);
    array
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_taken_for_xbox(pad_name: &str, driver: &str) -> bool {
        let sysfs = tempfile::tempdir().unwrap();
        let hardware = sysfs.path().join("device/device");
        fs::create_dir_all(&hardware).unwrap();
        let target = format!("../../bus/usb/drivers/{driver}");
        std::os::unix::fs::symlink(target, hardware.join("driver")).unwrap();
        has_xbox_driver(pad_name, sysfs.path())
    }

    #[test]
    fn a_pad_on_xpad_has_xbox_buttons_whatever_its_name() {
        assert!(is_taken_for_xbox("Logitech Gamepad F310", "xpad"));
        assert!(is_taken_for_xbox("Xbox Wireless Controller", "microsoft"));
        assert!(!is_taken_for_xbox("Wireless Controller", "playstation"));
    }
}
