//! Runs the sound engine on a thread of its own, which sleeps while there is nothing to hear.

use std::marker::PhantomData;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use crate::sound::{Command, Engine};
use synth::SAMPLE_RATE;

/// A block lasts just over five milliseconds.
pub const BLOCK_FRAMES: usize = 256;
pub const SILENCE: SampleBlock = [[0; 2]; BLOCK_FRAMES];

/// A device that is starting up can swallow its first moments, and a sound cut into begins with a click.
const LEAD_IN_BLOCKS: usize = 4;
const REOPEN_AFTER: Duration = Duration::from_secs(5);
/// Effects pile up while a device takes longer than this to open.
const SLOW_OPENING: Duration = Duration::from_millis(100);
const MOST_WAITING_COMMANDS: usize = 256;
/// A block's duration less 2%. No real device takes blocks faster than this.
const SHORTEST_BLOCK: Duration =
    Duration::from_micros(980_000 * BLOCK_FRAMES as u64 / SAMPLE_RATE as u64);
/// How far the mixer may run ahead of real time. No real device buffers this much.
const LONGEST_LEAD: Duration = Duration::from_millis(500);

/// The left and right samples of one instant.
pub type DeviceFrame = [i16; 2];
pub type SampleBlock = [DeviceFrame; BLOCK_FRAMES];

/// The device was unplugged, or keeps failing.
#[derive(Debug)]
pub struct DeviceLost;

pub trait OutputDevice: Sized {
    fn open() -> Option<Self>;
    /// Waits for room in the device's buffer, and starts the device if it is stopped.
    fn write(&mut self, block: &SampleBlock) -> Result<(), DeviceLost>;
    /// Stops the device until the next write.
    fn stop(&mut self);
}

/// The game's handle to the sound thread, which opens a device of type `D` at the first sound.
pub struct Mixer<D> {
    to_thread: SyncSender<Command>,
    device: PhantomData<fn() -> D>,
}

impl<D: OutputDevice> Mixer<D> {
    pub(crate) fn new() -> Self {
        let (to_thread, commands) = mpsc::sync_channel(MOST_WAITING_COMMANDS);
        // If the thread can't start, the game is silent.
        let _ = thread::Builder::new()
            .name("sound".into())
            .spawn(move || play_commands(&commands, D::open));
        Self {
            to_thread,
            device: PhantomData,
        }
    }

    /// Returns whether the command was taken. It never waits.
    pub(crate) fn send(&mut self, command: Command) -> bool {
        self.to_thread.try_send(command).is_ok()
    }
}

/// Returns when the mixer is dropped. With no device nothing is synthesised, and effects are lost.
fn play_commands<D: OutputDevice>(commands: &Receiver<Command>, open: impl Fn() -> Option<D>) {
    let mut engine = Engine::new();
    let mut device = None;
    let mut last_attempt: Option<Instant> = None;
    while wait_for_command(&mut engine, commands) {
        if engine.is_silent() {
            continue;
        }
        let may_open = last_attempt.is_none_or(|time| time.elapsed() >= REOPEN_AFTER);
        if device.is_none() && may_open {
            let start = Instant::now();
            last_attempt = Some(start);
            device = open();
            if start.elapsed() > SLOW_OPENING {
                obey_waiting(&mut engine, commands);
                engine.drop_effects();
            }
        }
        let played = match &mut device {
            Some(device) => play_until_silent(device, &mut engine, commands),
            None => Err(DeviceLost),
        };
        if played.is_err() {
            device = None;
            engine.drop_effects();
        }
    }
}

/// Waits for a command, or while there is music to play, until it is time to look for a device again. Returns false
/// once the `Mixer` has been dropped.
fn wait_for_command(engine: &mut Engine, commands: &Receiver<Command>) -> bool {
    let received = if engine.wants_music() {
        commands.recv_timeout(REOPEN_AFTER)
    } else {
        commands.recv().map_err(RecvTimeoutError::from)
    };
    if let Ok(command) = received {
        engine.obey(command);
    }
    received != Err(RecvTimeoutError::Disconnected)
}

/// Carries out the waiting commands. Returns false once the `Mixer` has been dropped.
fn obey_waiting(engine: &mut Engine, commands: &Receiver<Command>) -> bool {
    loop {
        match commands.try_recv() {
            Ok(command) => engine.obey(command),
            Err(error) => return error == TryRecvError::Empty,
        }
    }
}

fn play_until_silent(
    device: &mut impl OutputDevice,
    engine: &mut Engine,
    commands: &Receiver<Command>,
) -> Result<(), DeviceLost> {
    for _ in 0..LEAD_IN_BLOCKS {
        device.write(&SILENCE)?;
    }
    let mut frames = [[0.0; 2]; BLOCK_FRAMES];
    let mut played_by = Instant::now();
    while obey_waiting(engine, commands) && !engine.is_silent() {
        engine.fill(&mut frames);
        device.write(&frames.map(|frame| frame.map(to_device_sample)))?;

        // A device that never makes us wait, such as ALSA's `null`, would otherwise take a whole core.
        let now = Instant::now();
        played_by = played_by.max(now) + SHORTEST_BLOCK;
        thread::sleep((played_by - now).saturating_sub(LONGEST_LEAD));
    }
    device.stop();
    Ok(())
}

fn to_device_sample(sample: f32) -> i16 {
    (sample * f32::from(i16::MAX)) as i16
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::{Cue, Mix, MusicState, Sound};
    use std::cell::Cell;

    const EFFECTS_ONLY: Mix = Mix {
        effects_volume: 100,
        music_volume: 0,
        state: MusicState::Playing,
        piece: 0,
        layers: 1,
        is_in_danger: false,
    };

    /// A device that records what it is given without waiting. Its `open` always fails.
    #[derive(Default)]
    struct FakeDevice {
        frames: Vec<DeviceFrame>,
        stopped: bool,
    }

    impl OutputDevice for FakeDevice {
        fn open() -> Option<Self> {
            None
        }

        fn write(&mut self, block: &SampleBlock) -> Result<(), DeviceLost> {
            self.frames.extend(block);
            Ok(())
        }

        fn stop(&mut self) {
            self.stopped = true;
        }
    }

    fn attempts_to_open(commands: &[Command]) -> u32 {
        let (sender, receiver) = mpsc::channel();
        for &command in commands {
            sender.send(command).unwrap();
        }
        drop(sender);
        let attempts = Cell::new(0);
        play_commands(&receiver, || {
            attempts.set(attempts.get() + 1);
            FakeDevice::open()
        });
        attempts.get()
    }

    #[test]
    fn an_effect_plays_on_its_side_in_real_time_and_the_device_then_stops() {
        let (_sender, commands) = mpsc::channel();
        let mut engine = Engine::new();
        engine.obey(Command::Set(EFFECTS_ONLY));
        engine.obey(Command::Play(Cue {
            pan: -100,
            ..Sound::HardDrop.into()
        }));
        let mut device = FakeDevice::default();
        let start = Instant::now();
        play_until_silent(&mut device, &mut engine, &commands).unwrap();

        let peak = |side: usize| device.frames.iter().map(|frame| frame[side].abs()).max();
        assert!(peak(0) > Some(8000) && peak(1) < Some(1000));
        assert_eq!(device.frames.last(), Some(&[0, 0]));
        assert!(device.stopped);
        let seconds = device.frames.len() as f32 / SAMPLE_RATE as f32;
        assert!(start.elapsed().as_secs_f32() > seconds - 0.7);
    }

    #[test]
    fn a_device_is_looked_for_only_when_there_is_something_to_hear_and_not_again_at_once() {
        let silent = Command::Set(EFFECTS_ONLY);
        let effect = Command::Play(Sound::Menu.into());
        let music = Command::Set(Mix {
            music_volume: 50,
            ..EFFECTS_ONLY
        });
        assert_eq!(attempts_to_open(&[silent]), 0);
        assert_eq!(attempts_to_open(&[music]), 1);
        assert_eq!(attempts_to_open(&[silent, effect, effect, music]), 1);
    }
}
