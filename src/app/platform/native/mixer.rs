//! Adds clips together on a thread of its own, which sleeps while there is nothing to hear.
//!
//! The mixer is ours because the crates that mix play through cpal, which needs ALSA's headers to build on Linux.

use std::marker::PhantomData;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use crate::app::platform::SAMPLE_RATE;

const BLOCKS_A_SECOND: usize = 200;
/// Five milliseconds.
pub const BLOCK_SAMPLES: usize = SAMPLE_RATE as usize / BLOCKS_A_SECOND;
pub const SILENCE: SampleBlock = [0; BLOCK_SAMPLES];

/// Two seconds, so that the device doesn't stop and start between pieces.
const SILENT_BLOCKS_BEFORE_STOP: usize = 2 * BLOCKS_A_SECOND;
/// A device that is starting up can swallow its first moments, and a sound cut into begins with a click.
const LEAD_IN_BLOCKS: usize = 4;
const REOPEN_AFTER: Duration = Duration::from_secs(5);
/// Sounds pile up while a device takes longer than this to open.
const SLOW_OPENING: Duration = Duration::from_millis(30);

pub type SampleBlock = [i16; BLOCK_SAMPLES];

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

struct PlayingClip {
    samples: Arc<[f32]>,
    gain: f32,
    /// The next sample to play.
    position: usize,
}

/// The thread starts, and a device of type `D` opens, at the first sound.
pub struct Mixer<D> {
    to_thread: Option<Sender<PlayingClip>>,
    device: PhantomData<fn() -> D>,
}

impl<D> Default for Mixer<D> {
    fn default() -> Self {
        Self {
            to_thread: None,
            device: PhantomData,
        }
    }
}

impl<D: OutputDevice> Mixer<D> {
    pub fn play(&mut self, clip: &Arc<[f32]>, gain: f32) {
        let to_thread = self.to_thread.get_or_insert_with(start_thread::<D>);
        // This fails only if the thread could not start, and then the game is silent.
        let _ = to_thread.send(PlayingClip {
            samples: clip.clone(),
            gain,
            position: 0,
        });
    }
}

fn start_thread<D: OutputDevice>() -> Sender<PlayingClip> {
    let (sender, requests) = mpsc::channel();
    let _ = thread::Builder::new()
        .name("sound".into())
        .spawn(move || play_requests::<D>(&requests));
    sender
}

/// Returns when the mixer is dropped. Clips that arrive while there is no device are lost.
fn play_requests<D: OutputDevice>(requests: &Receiver<PlayingClip>) {
    let mut device = None;
    let mut last_attempt: Option<Instant> = None;
    while let Ok(mut first) = requests.recv() {
        let may_open = last_attempt.is_none_or(|time| time.elapsed() > REOPEN_AFTER);
        if device.is_none() && may_open {
            let start = Instant::now();
            last_attempt = Some(start);
            device = D::open();
            if start.elapsed() > SLOW_OPENING {
                // Keep only the latest, or they would all start together.
                first = requests.try_iter().last().unwrap_or(first);
            }
        }
        let Some(open_device) = &mut device else {
            continue;
        };
        if play_until_silent(open_device, first, requests).is_err() {
            device = None;
        }
    }
}

fn play_until_silent(
    device: &mut impl OutputDevice,
    first: PlayingClip,
    requests: &Receiver<PlayingClip>,
) -> Result<(), DeviceLost> {
    for _ in 0..LEAD_IN_BLOCKS {
        device.write(&SILENCE)?;
    }
    let mut clips = vec![first];
    let mut silent_blocks = 0;
    while silent_blocks < SILENT_BLOCKS_BEFORE_STOP {
        clips.extend(requests.try_iter());
        if clips.is_empty() {
            silent_blocks += 1;
        } else {
            silent_blocks = 0;
        }
        device.write(&mix_block(&mut clips))?;
    }
    device.stop();
    Ok(())
}

/// Sums the next block of each clip, and drops the clips that have ended.
fn mix_block(clips: &mut Vec<PlayingClip>) -> SampleBlock {
    let mut sums = [0.0_f32; BLOCK_SAMPLES];
    for clip in clips.iter_mut() {
        for (sum, sample) in sums.iter_mut().zip(&clip.samples[clip.position..]) {
            *sum += sample * clip.gain;
        }
        clip.position += BLOCK_SAMPLES;
    }
    clips.retain(|clip| clip.position < clip.samples.len());
    sums.map(|sum| (sum * f32::from(i16::MAX)) as i16)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Keeps what it is given. The mixer can't open one itself.
    #[derive(Default)]
    struct FakeDevice {
        samples: Vec<i16>,
        stopped: bool,
    }

    impl OutputDevice for FakeDevice {
        fn open() -> Option<Self> {
            None
        }

        fn write(&mut self, block: &SampleBlock) -> Result<(), DeviceLost> {
            self.samples.extend(block);
            Ok(())
        }

        fn stop(&mut self) {
            self.stopped = true;
        }
    }

    fn flat_clip(length: usize, gain: f32) -> PlayingClip {
        PlayingClip {
            samples: vec![0.5; length].into(),
            gain,
            position: 0,
        }
    }

    #[test]
    fn clips_add_up_and_the_device_then_stops() {
        let (sender, requests) = mpsc::channel();
        sender.send(flat_clip(100, 0.5)).unwrap();
        let mut device = FakeDevice::default();
        play_until_silent(&mut device, flat_clip(300, 1.0), &requests).unwrap();

        let sound = &device.samples[LEAD_IN_BLOCKS * BLOCK_SAMPLES..];
        assert_eq!(sound[99..=100], [24575, 16383]);
        assert_eq!(sound[299..=300], [16383, 0]);
        assert!(device.stopped);
    }

    #[test]
    fn with_no_device_sounds_are_dropped() {
        let (sender, requests) = mpsc::channel();
        let clip = flat_clip(10, 1.0);
        let samples = clip.samples.clone();
        sender.send(clip).unwrap();
        drop(sender);
        play_requests::<FakeDevice>(&requests);
        assert_eq!(Arc::strong_count(&samples), 1);
    }
}
