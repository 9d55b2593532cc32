//! Reads one joystick device's events.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use rustix::fs::{Mode, OFlags};

use super::layout::{JoystickAxis, JoystickLayout};
use crate::platform::pad::Pad;
use crate::platform::{PadButton, RawInput};

// The kinds of event. The kernel reports a device's initial state with other kinds, which are ignored.
pub const BUTTON_EVENT: u8 = 0x01;
pub const AXIS_EVENT: u8 = 0x02;

/// The kernel's `js_event`, without its time.
struct JoystickEvent {
    kind: u8,
    /// Which button or axis.
    number: u8,
    value: i16,
}

pub struct Joystick {
    pub file: File,
    pad_number: u8,
    layout: JoystickLayout,
    stick_x: f32,
    stick_y: f32,
    pad: Pad,
}

impl Joystick {
    /// `None` unless `path` is a gamepad that can be read.
    pub fn open(path: &Path, pad_number: u8) -> Option<Self> {
        let flags = OFlags::RDONLY | OFlags::NONBLOCK | OFlags::CLOEXEC;
        let file = File::from(rustix::fs::open(path, flags, Mode::empty()).ok()?);
        let layout = JoystickLayout::of(&file);
        if !layout.is_gamepad() {
            return None;
        }
        Some(Self {
            file,
            pad_number,
            layout,
            stick_x: 0.0,
            stick_y: 0.0,
            pad: Pad::default(),
        })
    }

    /// Sends the presses and releases since the last call. An error means that the pad was unplugged.
    pub fn read(&mut self, mut send: impl FnMut(RawInput)) -> io::Result<()> {
        let error = loop {
            match self.next_event() {
                Ok(event) => self.apply(event),
                Err(error) => break error,
            }
            self.pad.report(self.pad_number, &mut send);
        };
        // The stick comes last: its two axes are two events, and half a move can point the wrong way.
        self.pad.set_stick(self.stick_x, self.stick_y);
        self.pad.report(self.pad_number, send);
        match error.kind() {
            ErrorKind::WouldBlock => Ok(()),
            _ => Err(error),
        }
    }

    fn next_event(&mut self) -> io::Result<JoystickEvent> {
        let mut bytes = [0; 8];
        self.file.read_exact(&mut bytes)?;
        Ok(JoystickEvent {
            value: i16::from_ne_bytes([bytes[4], bytes[5]]),
            kind: bytes[6],
            number: bytes[7],
        })
    }

    fn apply(&mut self, event: JoystickEvent) {
        let value = f32::from(event.value);
        match event.kind {
            BUTTON_EVENT => {
                if let Some(button) = self.layout.button(event.number) {
                    self.pad.set_button(button, value);
                }
            }
            AXIS_EVENT => {
                if let Some(axis) = self.layout.axis(event.number) {
                    self.move_axis(axis, value / f32::from(i16::MAX));
                }
            }
            _ => {}
        }
    }

    /// `position` runs from -1 to 1, even for a trigger.
    fn move_axis(&mut self, axis: JoystickAxis, position: f32) {
        match axis {
            JoystickAxis::StickX => self.stick_x = position,
            JoystickAxis::StickY => self.stick_y = position,
            JoystickAxis::DpadX => {
                self.pad.set_button(PadButton::Left, -position);
                self.pad.set_button(PadButton::Right, position);
            }
            JoystickAxis::DpadY => {
                self.pad.set_button(PadButton::Up, -position);
                self.pad.set_button(PadButton::Down, position);
            }
            JoystickAxis::Trigger(button) => self.pad.set_button(button, (position + 1.0) / 2.0),
        }
    }
}
