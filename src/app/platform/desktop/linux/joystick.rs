//! Gamepads through the kernel's joystick devices, `/dev/input/js*`, with inotify for hot-plug.

use std::ffi::CString;
use std::fs::File;
use std::io::{ErrorKind, Read};
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;

use crate::app::platform::pad::Pad;
use crate::app::platform::PadButton::{self, *};
use crate::app::platform::RawInput;

const MOST_PADS: usize = 16;

// Kinds of event. The state at opening comes as other kinds, and presses nothing.
const BUTTON: u8 = 0x01;
const AXIS: u8 = 0x02;

// Requests, from linux/joystick.h.
const GET_NAME: u32 = 0x8080_6a13;
const GET_AXIS_CODES: u32 = 0x8040_6a32;
const GET_BUTTON_CODES: u32 = 0x8400_6a34;

/// Never returns while there is a device folder to watch.
pub fn watch_pads(give: fn(RawInput)) {
    if let Some(mut pads) = Pads::watch(Path::new("/dev/input")) {
        loop {
            pads.read(&give);
            super::wait_for_any(
                pads.open
                    .iter()
                    .flatten()
                    .map(|pad| &pad.file)
                    .chain([&pads.changes])
                    .map(File::as_raw_fd),
            );
        }
    }
}

struct Pads<'a> {
    folder: &'a Path,
    changes: File,
    open: [Option<Joystick>; MOST_PADS],
}

impl<'a> Pads<'a> {
    fn watch(folder: &'a Path) -> Option<Self> {
        let name = CString::new(folder.as_os_str().as_bytes()).ok()?;
        // SAFETY: the descriptor is checked and has no other owner, and `name` outlives the call.
        let changes = unsafe {
            let fd = Some(libc::inotify_init1(libc::IN_NONBLOCK | libc::IN_CLOEXEC))
                .filter(|&fd| fd >= 0)?;
            let changes = File::from_raw_fd(fd);
            // A new device becomes readable a moment after it appears, when its permissions are set.
            (libc::inotify_add_watch(fd, name.as_ptr(), libc::IN_CREATE | libc::IN_ATTRIB) >= 0)
                .then_some(changes)?
        };
        let mut pads = Self {
            folder,
            changes,
            open: Default::default(),
        };
        pads.open_new();
        Some(pads)
    }

    fn open_new(&mut self) {
        for (number, slot) in self
            .open
            .iter_mut()
            .enumerate()
            .filter(|(_, slot)| slot.is_none())
        {
            *slot = Joystick::open(&self.folder.join(format!("js{number}")));
        }
    }

    fn read(&mut self, give: &impl Fn(RawInput)) {
        for (pad, slot) in (0..).zip(&mut self.open) {
            if slot
                .as_mut()
                .is_some_and(|joystick| !joystick.read(pad, give))
            {
                *slot = None;
                give(RawInput::PadLost { pad });
            }
        }
        if self.changes.read(&mut [0; 4096]).is_ok() {
            self.open_new();
        }
    }
}

struct Joystick {
    file: File,
    /// The kernel's code for each axis and button number.
    axis_codes: [u8; 64],
    button_codes: [u16; 512],
    /// Xbox drivers report the left and top face buttons by letter, the other way round from everyone else.
    lettered: bool,
    stick: (f32, f32),
    pad: Pad,
}

impl Joystick {
    fn open(path: &Path) -> Option<Self> {
        let file = File::options()
            .read(true)
            .custom_flags(libc::O_NONBLOCK)
            .open(path)
            .ok()?;
        // A device that won't describe itself is taken for the commonest, an Xbox 360 pad.
        let (mut name, mut axis_codes, mut button_codes) = ([0u8; 128], [0; 64], [0; 512]);
        name[..4].copy_from_slice(b"xbox");
        axis_codes[..8].copy_from_slice(&[0, 1, 2, 3, 4, 5, 0x10, 0x11]);
        button_codes[..8]
            .copy_from_slice(&[0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13a, 0x13b]);
        // SAFETY: each buffer has the size that its request encodes.
        unsafe {
            libc::ioctl(file.as_raw_fd(), GET_NAME as _, name.as_mut_ptr());
            libc::ioctl(
                file.as_raw_fd(),
                GET_AXIS_CODES as _,
                axis_codes.as_mut_ptr(),
            );
            libc::ioctl(
                file.as_raw_fd(),
                GET_BUTTON_CODES as _,
                button_codes.as_mut_ptr(),
            );
        }
        let name = String::from_utf8_lossy(&name).to_lowercase();
        let lettered = name.contains("xbox") || name.contains("x-box");
        // Accelerometers and some mice show up as joysticks too.
        let is_pad = button_codes
            .iter()
            .any(|code| matches!(code, 0x120 | 0x130));
        is_pad.then_some(Self {
            file,
            axis_codes,
            button_codes,
            lettered,
            stick: (0.0, 0.0),
            pad: Pad::default(),
        })
    }

    /// False means that it was unplugged.
    fn read(&mut self, pad: u8, give: &impl Fn(RawInput)) -> bool {
        let mut event = [0; 8];
        loop {
            if let Err(error) = self.file.read_exact(&mut event) {
                // A stick's two axes come as two events, and half a move can point the wrong way.
                self.pad.set_stick(self.stick.0, self.stick.1);
                self.pad.report(pad, give);
                return error.kind() == ErrorKind::WouldBlock;
            }
            let [.., low, high, kind, number] = event;
            let value = f32::from(i16::from_ne_bytes([low, high]));
            match kind {
                BUTTON => self
                    .button(number)
                    .into_iter()
                    .for_each(|button| self.pad.set_button(button, value)),
                AXIS => self.move_axis(number, value / f32::from(i16::MAX)),
                _ => {}
            }
            self.pad.report(pad, give);
        }
    }

    fn button(&self, number: u8) -> Option<PadButton> {
        // Plain USB pads number their buttons from 0x120, in this order more often than not.
        const PLAIN: [PadButton; 10] = [
            North,
            East,
            South,
            West,
            LeftBumper,
            RightBumper,
            LeftTrigger,
            RightTrigger,
            Select,
            Start,
        ];
        Some(
            match (self.button_codes[usize::from(number)], self.lettered) {
                (0x130, _) => South,
                (0x131, _) => East,
                (0x133, false) | (0x134, true) => North,
                (0x134, false) | (0x133, true) => West,
                (code @ 0x136..=0x13b, _) => PLAIN[usize::from(code - 0x136) + 4],
                (code @ 0x120..=0x129, _) => PLAIN[usize::from(code - 0x120)],
                (0x220 | 0x2c2, _) => Up,
                (0x221 | 0x2c3, _) => Down,
                (0x222 | 0x2c0, _) => Left,
                (0x223 | 0x2c1, _) => Right,
                _ => return None,
            },
        )
    }

    fn move_axis(&mut self, number: u8, value: f32) {
        let mut hat = |less, more| {
            [(less, -value), (more, value)].map(|(way, value)| self.pad.set_button(way, value))
        };
        // Without an axis 3, axes 2 and 5 are the right stick, not the triggers.
        let triggers = self.axis_codes.contains(&3);
        match self.axis_codes.get(usize::from(number)) {
            Some(0x10) => _ = hat(Left, Right),
            Some(0x11) => _ = hat(Up, Down),
            Some(0) if number == 0 => self.stick.0 = value,
            Some(1) => self.stick.1 = value,
            Some(&code @ (2 | 5 | 9 | 10)) if triggers || code > 5 => self.pad.set_button(
                if matches!(code, 2 | 10) {
                    LeftTrigger
                } else {
                    RightTrigger
                },
                (value + 1.0) / 2.0,
            ),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::io::Write;

    use super::*;
    use crate::app::platform::native::files::Scratch;

    #[test]
    fn a_pad_is_plugged_in_played_and_unplugged() {
        let scratch = Scratch::create();
        let mut pads = Pads::watch(&scratch.0).unwrap();
        let heard = RefCell::new(Vec::new());
        let give = |raw| heard.borrow_mut().push(raw);

        // A named pipe stands in for the device.
        let path = scratch.0.join("js1");
        assert!(std::process::Command::new("mkfifo")
            .arg(&path)
            .status()
            .unwrap()
            .success());
        let mut device = File::options().read(true).write(true).open(&path).unwrap();
        pads.read(&give);
        let events: [(u8, u8, i16); 7] = [
            (BUTTON | 0x80, 1, 1), // already held when it was plugged in
            (BUTTON, 2, 1),
            (BUTTON, 2, 0),
            (AXIS, 7, 32767),
            (AXIS, 5, 32767),
            (AXIS, 1, -24000),
            (AXIS, 0, -30000),
        ];
        for (kind, number, value) in events {
            let [low, high] = value.to_ne_bytes();
            device
                .write_all(&[0, 0, 0, 0, low, high, kind, number])
                .unwrap();
        }
        pads.read(&give);
        std::fs::remove_file(path).unwrap();
        drop(device);
        // Another test's child process can hold the pipe open for an instant.
        while pads.open[1].is_some() {
            pads.read(&give);
        }

        let edges = [
            (West, true),
            (West, false),
            (Down, true),
            (RightTrigger, true),
            (Left, true),
        ];
        let edges = edges.map(|(button, down)| RawInput::Pad {
            pad: 1,
            button,
            down,
        });
        assert_eq!(
            heard.into_inner(),
            [&edges[..], &[RawInput::PadLost { pad: 1 }]].concat()
        );
    }
}
