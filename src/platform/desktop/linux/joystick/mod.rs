//! Gamepads through the kernel's joystick devices, `/dev/input/js*`, with inotify for hot-plug.
//!
//! This is ours because gilrs needs libudev's headers to build on Linux.

mod device;
mod layout;

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::AsFd;
use std::path::{Path, PathBuf};

use rustix::fs::inotify::{self, CreateFlags, WatchFlags};

use super::poll::wait_until_readable;
use crate::platform::RawInput;
use device::Joystick;

const MOST_PADS: usize = 16;

/// Never returns while there is a device folder to watch.
pub fn watch_pads(send: fn(RawInput)) {
    let Ok(mut watcher) = JoystickWatcher::new(Path::new("/dev/input")) else {
        return;
    };
    loop {
        watcher.read(send);
        watcher.wait();
    }
}

struct JoystickWatcher {
    folder: PathBuf,
    /// Has something to read when the folder has changed.
    folder_changes: File,
    /// Indexed by the number in the device's name, such as 1 for `js1`.
    joysticks: [Option<Joystick>; MOST_PADS],
}

impl JoystickWatcher {
    fn new(folder: &Path) -> io::Result<Self> {
        let folder_changes = inotify::init(CreateFlags::NONBLOCK | CreateFlags::CLOEXEC)?;
        // A new device becomes readable a moment after it appears, when its permissions are set.
        inotify::add_watch(
            &folder_changes,
            folder,
            WatchFlags::CREATE | WatchFlags::ATTRIB,
        )?;
        let mut watcher = Self {
            folder: folder.to_path_buf(),
            folder_changes: File::from(folder_changes),
            joysticks: Default::default(),
        };
        watcher.open_new_devices();
        Ok(watcher)
    }

    fn open_new_devices(&mut self) {
        for (number, slot) in self.joysticks.iter_mut().enumerate() {
            if slot.is_none() {
                let path = self.folder.join(format!("js{number}"));
                *slot = Joystick::open(&path, number as u8);
            }
        }
    }

    /// Sends what has happened on every pad, without waiting.
    fn read(&mut self, mut send: impl FnMut(RawInput)) {
        for (number, slot) in self.joysticks.iter_mut().enumerate() {
            let Some(joystick) = slot else {
                continue;
            };
            if joystick.read(&mut send).is_err() {
                *slot = None;
                send(RawInput::PadLost { pad: number as u8 });
            }
        }
        let folder_changed = self.folder_changes.read(&mut [0; 4096]).is_ok();
        if folder_changed {
            self.open_new_devices();
        }
    }

    /// Sleeps until a pad or the folder has something to read.
    fn wait(&self) {
        let mut files = vec![self.folder_changes.as_fd()];
        for joystick in self.joysticks.iter().flatten() {
            files.push(joystick.file.as_fd());
        }
        wait_until_readable(&files);
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use rustix::fs::{mkfifoat, Mode, CWD};

    use super::device::{AXIS_EVENT, BUTTON_EVENT};
    use super::*;
    use crate::platform::PadButton;

    /// Marks an event that gives the state at opening.
    const INITIAL_STATE: u8 = 0x80;

    fn write_event(device: &mut File, kind: u8, number: u8, value: i16) {
        let [first, second] = value.to_ne_bytes();
        device
            .write_all(&[0, 0, 0, 0, first, second, kind, number])
            .unwrap();
    }

    #[test]
    fn a_pad_is_plugged_in_played_and_unplugged() {
        let folder = tempfile::tempdir().unwrap();
        let mut watcher = JoystickWatcher::new(folder.path()).unwrap();
        let mut received = Vec::new();

        // A named pipe stands in for the device.
        let path = folder.path().join("js1");
        mkfifoat(CWD, &path, Mode::RUSR | Mode::WUSR).unwrap();
        let mut device = File::options().read(true).write(true).open(&path).unwrap();
        watcher.read(|raw| received.push(raw));

        write_event(&mut device, BUTTON_EVENT | INITIAL_STATE, 1, 1);
        write_event(&mut device, BUTTON_EVENT, 2, 1);
        write_event(&mut device, BUTTON_EVENT, 2, 0);
        write_event(&mut device, AXIS_EVENT, 7, 32767);
        write_event(&mut device, AXIS_EVENT, 5, 32767);
        write_event(&mut device, AXIS_EVENT, 1, -24000);
        write_event(&mut device, AXIS_EVENT, 0, -30000);
        watcher.read(|raw| received.push(raw));

        std::fs::remove_file(path).unwrap();
        drop(device);
        // Another test's child process can hold the pipe open for an instant.
        while watcher.joysticks[1].is_some() {
            watcher.read(|raw| received.push(raw));
        }

        let edge = |button, down| RawInput::Pad {
            pad: 1,
            button,
            down,
        };
        let expected = [
            edge(PadButton::West, true),
            edge(PadButton::West, false),
            edge(PadButton::Down, true),
            edge(PadButton::RightTrigger, true),
            edge(PadButton::Left, true),
            RawInput::PadLost { pad: 1 },
        ];
        assert_eq!(received, expected);
    }
}
