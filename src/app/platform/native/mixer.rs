//! Adds clips together on a thread of its own, which sleeps while there is nothing to hear.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::app::platform::host::SoundDevice;
use crate::app::platform::SAMPLE_RATE;

/// Five milliseconds.
pub const BLOCK: usize = SAMPLE_RATE as usize / 200;
/// Two seconds of silence, so that the device doesn't stop and start between pieces.
const QUIET_BLOCKS: u32 = 400;
/// A device that is starting up can swallow its first moments, and a sound cut into begins with a click.
const LEAD_IN_BLOCKS: usize = 4;
const RETRY_AFTER: Duration = Duration::from_secs(5);

pub trait Device: Sized {
    fn open() -> Option<Self>;
    /// Waits for room in the device's buffer, starting it if need be. False means that the device is gone.
    fn write(&mut self, block: &[i16; BLOCK]) -> bool;
    /// Stops the device until the next write.
    fn rest(&mut self);
}

struct Voice {
    clip: Arc<[f32]>,
    gain: f32,
    played: usize,
}

/// The thread starts, and the device opens, at the first sound.
#[derive(Default)]
pub struct SoundOut(Option<Sender<Voice>>);

impl SoundOut {
    pub fn play(&mut self, clip: &Arc<[f32]>, gain: f32) {
        let voices = self.0.get_or_insert_with(|| {
            let (sender, receiver) = mpsc::channel();
            let _ = std::thread::Builder::new()
                .name("sound".into())
                .spawn(move || serve::<SoundDevice>(&receiver));
            sender
        });
        let _ = voices.send(Voice {
            clip: clip.clone(),
            gain,
            played: 0,
        });
    }
}

fn serve<D: Device>(requests: &Receiver<Voice>) {
    let mut device = None;
    let mut tried: Option<Instant> = None;
    while let Ok(mut first) = requests.recv() {
        if device.is_none() && tried.is_none_or(|time| time.elapsed() > RETRY_AFTER) {
            tried = Some(Instant::now());
            device = D::open();
            // Sounds that piled up while a slow device opened would all start together.
            if tried.is_some_and(|time| time.elapsed() > Duration::from_millis(30)) {
                first = requests.try_iter().last().unwrap_or(first);
            }
        }
        if device
            .as_mut()
            .is_some_and(|device| !stream(device, first, requests))
        {
            device = None;
        }
    }
}

/// Plays until it has been quiet for a while. False means that the device is gone.
fn stream(device: &mut impl Device, first: Voice, requests: &Receiver<Voice>) -> bool {
    if !(0..LEAD_IN_BLOCKS).all(|_| device.write(&[0; BLOCK])) {
        return false;
    }
    let mut voices = vec![first];
    let mut quiet = 0;
    while quiet < QUIET_BLOCKS {
        voices.extend(requests.try_iter());
        quiet = if voices.is_empty() { quiet + 1 } else { 0 };
        if !device.write(&mix(&mut voices)) {
            return false;
        }
    }
    device.rest();
    true
}

fn mix(voices: &mut Vec<Voice>) -> [i16; BLOCK] {
    let mut block = [0.0; BLOCK];
    voices.retain_mut(|voice| {
        for (sum, sample) in block.iter_mut().zip(&voice.clip[voice.played..]) {
            *sum += sample * voice.gain;
        }
        voice.played += BLOCK;
        voice.played < voice.clip.len()
    });
    block.map(|sum: f32| (sum * f32::from(i16::MAX)) as i16)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Default)]
    struct Tape {
        samples: Vec<i16>,
        resting: bool,
    }

    impl Device for Tape {
        fn open() -> Option<Self> {
            None
        }

        fn write(&mut self, block: &[i16; BLOCK]) -> bool {
            self.samples.extend(block);
            true
        }

        fn rest(&mut self) {
            self.resting = true;
        }
    }

    fn voice(length: usize, gain: f32) -> Voice {
        Voice {
            clip: vec![0.5; length].into(),
            gain,
            played: 0,
        }
    }

    #[test]
    fn voices_add_up_and_the_device_then_rests() {
        let (sender, requests) = mpsc::channel();
        sender.send(voice(100, 0.5)).unwrap();
        let mut tape = Tape::default();
        assert!(stream(&mut tape, voice(300, 1.0), &requests));
        assert_eq!(
            [99, 100, 299, 300].map(|at| tape.samples[LEAD_IN_BLOCKS * BLOCK + at]),
            [24575, 16383, 16383, 0]
        );
        assert!(tape.resting);
    }

    #[test]
    fn with_no_device_sounds_are_dropped() {
        let (sender, requests) = mpsc::channel();
        let sound = voice(10, 1.0);
        let clip = sound.clip.clone();
        sender.send(sound).unwrap();
        drop(sender);
        serve::<Tape>(&requests);
        assert_eq!(Arc::strong_count(&clip), 1);
    }
}
