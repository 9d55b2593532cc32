//! Sound effects, synthesised when first heard.

mod score;
mod synth;

use super::platform::{now_ms, SoundOut};
use synth::Clip;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Sound {
    Shift,
    Turn,
    Hold,
    Lock,
    HardDrop,
    /// One to five lines.
    Clear(u8),
    Spin,
    /// Rises with the count.
    Combo(u8),
    PerfectClear,
    Level,
    Danger,
    Garbage,
    TopOut,
    Finish,
    Best,
    Count,
    Go,
    Menu,
}

/// Silent where there is no sound device.
pub struct Speaker {
    out: SoundOut,
    desk: Desk,
    volume: f32,
}

impl Default for Speaker {
    fn default() -> Self {
        Self::new()
    }
}

impl Speaker {
    pub fn new() -> Self {
        Self {
            out: SoundOut::default(),
            desk: Desk::default(),
            volume: 1.0,
        }
    }

    pub fn set_volume(&mut self, percent: u8) {
        // Squared, so that equal steps sound about equal.
        let share = f32::from(percent.min(100)) / 100.0;
        self.volume = share * share;
    }

    pub fn play(&mut self, sound: Sound) {
        if self.volume > 0.0 {
            if let Some((clip, gain)) = self.desk.admit(sound, now_ms()) {
                self.out.play(&clip.samples, gain * self.volume);
            }
        }
    }
}

/// The sum of all voices stays below this.
const CEILING: f32 = 0.95;
/// The same sound again this soon would only be louder, as when a piece crosses the well in one frame.
const SHORTEST_REPEAT_MS: f64 = 24.0;
/// How much later than it was asked for a voice may have started.
const START_SLACK_MS: f64 = 40.0;

struct Voice {
    clip: usize,
    started_ms: f64,
    gain: f32,
}

/// Fixes each voice's gain as it starts, from the room that the others leave. So the mix can't clip, and needs no
/// limiter to distort it.
#[derive(Default)]
struct Desk {
    clips: Vec<(Sound, Clip)>,
    voices: Vec<Voice>,
}

impl Desk {
    fn admit(&mut self, sound: Sound, now_ms: f64) -> Option<(&Clip, f32)> {
        let sound = score::in_range(sound);
        let clip = self
            .clips
            .iter()
            .position(|(known, _)| *known == sound)
            .unwrap_or_else(|| {
                self.clips
                    .push((sound, synth::render(&score::notes(sound))));
                self.clips.len() - 1
            });
        let level = |voice: &Voice| {
            self.clips[voice.clip]
                .1
                .peak_after(now_ms - voice.started_ms - START_SLACK_MS)
                * voice.gain
        };
        self.voices.retain(|voice| level(voice) > 0.0);
        if self
            .voices
            .iter()
            .any(|voice| voice.clip == clip && now_ms - voice.started_ms < SHORTEST_REPEAT_MS)
        {
            return None;
        }
        // No voice takes all the room, so the next can still be heard.
        let room = (CEILING - self.voices.iter().map(level).sum::<f32>()) * 0.6;
        let gain = (room / self.clips[clip].1.peak_after(0.0)).min(1.0);
        (gain > 0.02).then(|| {
            self.voices.push(Voice {
                clip,
                started_ms: now_ms,
                gain,
            });
            (&self.clips[clip].1, gain)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Sound::*;
    use super::*;
    use crate::app::platform::SAMPLE_RATE;

    fn every_sound() -> Vec<Sound> {
        let plain = [
            Shift,
            Turn,
            Hold,
            Lock,
            HardDrop,
            Spin,
            PerfectClear,
            Level,
            Danger,
            Garbage,
            TopOut,
            Finish,
        ];
        plain
            .into_iter()
            .chain([Best, Count, Go, Menu])
            .chain((1..=5).map(Clear))
            .chain((1..=10).map(Combo))
            .collect()
    }

    fn peak(samples: impl IntoIterator<Item = f32>) -> f32 {
        samples
            .into_iter()
            .fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    /// A click is a kink in the wave, which shows in its second difference.
    fn sharpest_kink(samples: &[f32]) -> f32 {
        peak(
            [&[0.0; 2], samples, &[0.0; 2]]
                .concat()
                .windows(3)
                .map(|w| w[0] - 2.0 * w[1] + w[2]),
        )
    }

    #[test]
    fn each_sound_is_distinct_short_audible_and_free_of_clicks() {
        let mut heard = Vec::new();
        for sound in every_sound() {
            let samples = synth::render(&score::notes(sound)).samples;
            let (peak, kink) = (peak(samples.iter().copied()), sharpest_kink(&samples));
            assert!((0.04..0.5).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(
                kink < peak * 0.12,
                "{sound:?} has a kink of {kink} and a peak of {peak}"
            );
            assert!(
                samples.len() < SAMPLE_RATE as usize * 3 / 2 && !heard.contains(&samples),
                "{sound:?}"
            );
            heard.push(samples);
        }
    }

    #[test]
    fn combos_rise_in_pitch() {
        let pitches: Vec<f32> = (1..=10)
            .map(|count| score::notes(Combo(count))[0].hz)
            .collect();
        assert!(pitches.is_sorted_by(|a, b| a < b), "{pitches:?}");
    }

    #[test]
    fn any_count_makes_a_sound() {
        for sound in [Clear(0), Clear(255), Combo(0), Combo(255)] {
            assert!(Desk::default().admit(sound, 0.0).is_some());
        }
    }

    #[test]
    fn a_burst_of_one_sound_plays_once_at_full_gain() {
        let mut desk = Desk::default();
        let gains = [0.0, 0.0, 5.0, 33.0].map(|ms| desk.admit(Shift, ms).map(|(_, gain)| gain));
        assert_eq!(gains, [Some(1.0), None, None, Some(1.0)]);
    }

    #[test]
    fn everything_at_once_in_every_frame_does_not_clip() {
        let (mut desk, mut sounds) = (Desk::default(), every_sound());
        let mut mix = vec![0.0; SAMPLE_RATE as usize * 4];
        for frame in 0..120 {
            sounds.rotate_left(7);
            for &sound in &sounds {
                if let Some((clip, gain)) = desk.admit(sound, frame as f64 * 16.0) {
                    let start = frame * 16 * SAMPLE_RATE as usize / 1000;
                    mix[start..]
                        .iter_mut()
                        .zip(clip.samples.iter())
                        .for_each(|(sum, sample)| *sum += sample * gain);
                }
            }
        }
        assert!((0.2..CEILING).contains(&peak(mix)));
    }
}
