//! Sound on Windows and macOS, through cpal.

use std::sync::mpsc::{self, SyncSender, TrySendError};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use crate::app::platform::native::mixer::{Device, BLOCK};
use crate::app::platform::SAMPLE_RATE;

/// 25 ms, which is about twice what these systems ask for at a time.
const QUEUED_BLOCKS: usize = 5;

pub struct SoundDevice {
    stream: cpal::Stream,
    queue: SyncSender<[i16; BLOCK]>,
    started: bool,
}

impl Device for SoundDevice {
    fn open() -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?.config();
        let (queue, blocks) = mpsc::sync_channel::<[i16; BLOCK]>(QUEUED_BLOCKS);
        let mut samples =
            std::iter::repeat_with(move || blocks.try_recv().unwrap_or([0; BLOCK])).flatten();

        // The device keeps its own rate and channels, so draw straight lines between our samples.
        let (channels, step) = (
            usize::from(config.channels),
            SAMPLE_RATE as f32 / config.sample_rate.0 as f32,
        );
        let (mut from, mut to, mut between) = (0.0, 0.0, 0.0);
        let fill = move |buffer: &mut [f32], _: &_| {
            for frame in buffer.chunks_mut(channels) {
                between += step;
                while between >= 1.0 {
                    (from, to) = (
                        to,
                        f32::from(samples.next().unwrap_or(0)) / f32::from(i16::MAX),
                    );
                    between -= 1.0;
                }
                frame.fill(from + (to - from) * between);
            }
        };
        let stream = device.build_output_stream(&config, fill, drop, None).ok()?;
        Some(Self {
            stream,
            queue,
            started: false,
        })
    }

    fn write(&mut self, block: &[i16; BLOCK]) -> bool {
        if !std::mem::replace(&mut self.started, true) && self.stream.play().is_err() {
            return false;
        }
        // A device that has been unplugged just stops taking blocks.
        for _ in 0..500 {
            match self.queue.try_send(*block) {
                Err(TrySendError::Full(_)) => std::thread::sleep(Duration::from_millis(2)),
                result => return result.is_ok(),
            }
        }
        false
    }

    fn rest(&mut self) {
        self.started = self.stream.pause().is_err();
    }
}
