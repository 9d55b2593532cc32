//! Sound on Windows and macOS, through cpal.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, SyncSender, TrySendError};
use std::sync::Arc;
use std::time::Duration;
use std::{iter, thread};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::ErrorKind;

use crate::platform::native::mixer::{DeviceFrame, DeviceLost, OutputDevice, SampleBlock, SILENCE};
use synth::SAMPLE_RATE;

/// This is 27 ms of sound, which is about twice what these systems ask for at a time.
const QUEUED_BLOCKS: usize = 5;
/// A device that has been unplugged just stops taking blocks, so a write gives up after about a second.
const WRITE_ATTEMPTS: u32 = 500;
const WRITE_RETRY_INTERVAL: Duration = Duration::from_millis(2);

pub struct SoundDevice {
    stream: cpal::Stream,
    queue: SyncSender<SampleBlock>,
    started: bool,
    /// Set when the default device has changed, as at plugging in headphones, and the stream has not followed it.
    is_outdated: Arc<AtomicBool>,
}

impl OutputDevice for SoundDevice {
    fn open() -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?.config();
        let channels = usize::from(config.channels);

        let (queue, blocks) = mpsc::sync_channel(QUEUED_BLOCKS);
        let next_block = move || blocks.try_recv().unwrap_or(SILENCE);
        let frames = iter::repeat_with(next_block).flatten();
        let mut resampler = Resampler::new(frames, config.sample_rate);
        let fill = move |buffer: &mut [f32], _: &cpal::OutputCallbackInfo| {
            for frame in buffer.chunks_mut(channels) {
                spread(resampler.next_frame(), frame);
            }
        };
        let is_outdated = Arc::new(AtomicBool::new(false));
        let outdated = is_outdated.clone();
        let note_error = move |error: cpal::Error| {
            if matches!(
                error.kind(),
                ErrorKind::StreamInvalidated | ErrorKind::DeviceNotAvailable
            ) {
                outdated.store(true, Ordering::Relaxed);
            }
        };
        let stream = device
            .build_output_stream(config, fill, note_error, None)
            .ok()?;
        Some(Self {
            stream,
            queue,
            started: false,
            is_outdated,
        })
    }

    fn write(&mut self, block: &SampleBlock) -> Result<(), DeviceLost> {
        if self.is_outdated.load(Ordering::Relaxed) {
            *self = Self::open().ok_or(DeviceLost)?;
        }
        if !self.started {
            self.stream.play().map_err(|_| DeviceLost)?;
            self.started = true;
        }
        for _ in 0..WRITE_ATTEMPTS {
            match self.queue.try_send(*block) {
                Ok(()) => return Ok(()),
                Err(TrySendError::Full(_)) => thread::sleep(WRITE_RETRY_INTERVAL),
                Err(TrySendError::Disconnected(_)) => break,
            }
        }
        Err(DeviceLost)
    }

    fn stop(&mut self) {
        if self.stream.pause().is_ok() {
            self.started = false;
        }
    }
}

/// A device's first two channels are its left and right. Any others stay silent.
fn spread([left, right]: [f32; 2], channels: &mut [f32]) {
    if let [only] = channels {
        *only = (left + right) / 2.0;
    } else {
        channels.fill(0.0);
        channels[..2].copy_from_slice(&[left, right]);
    }
}

/// Converts the game's sample rate to the device's, by linear interpolation.
struct Resampler<S> {
    source: S,
    /// How many of the game's samples pass for each of the device's.
    step: f32,
    previous: [f32; 2],
    next: [f32; 2],
    /// How far the output is from `previous` to `next`, from 0 to 1.
    fraction: f32,
}

impl<S: Iterator<Item = DeviceFrame>> Resampler<S> {
    fn new(source: S, device_rate: u32) -> Self {
        Self {
            source,
            step: SAMPLE_RATE as f32 / device_rate as f32,
            previous: [0.0; 2],
            next: [0.0; 2],
            fraction: 0.0,
        }
    }

    fn next_frame(&mut self) -> [f32; 2] {
        self.fraction += self.step;
        while self.fraction >= 1.0 {
            let frame = self.source.next().unwrap_or_default();
            self.previous = self.next;
            self.next = frame.map(|sample| f32::from(sample) / f32::from(i16::MAX));
            self.fraction -= 1.0;
        }
        [0, 1].map(|side| {
            self.previous[side] + (self.next[side] - self.previous[side]) * self.fraction
        })
    }
}
