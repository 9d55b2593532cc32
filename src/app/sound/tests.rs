use super::gain::{GainPlanner, CEILING};
use super::score::Sound::{self, *};
use super::synth;
use crate::app::platform::SAMPLE_RATE;

const SAMPLES_A_SECOND: usize = SAMPLE_RATE as usize;

fn every_sound() -> Vec<Sound> {
    let mut sounds = vec![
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
        Best,
        Count,
        Go,
        Menu,
    ];
    sounds.extend((1..=5).map(Clear));
    sounds.extend((1..=10).map(Combo));
    sounds
}

fn peak(samples: &[f32]) -> f32 {
    samples
        .iter()
        .map(|sample| sample.abs())
        .fold(0.0, f32::max)
}

/// A click is a kink in the wave, which shows in its second difference.
fn sharpest_kink(samples: &[f32]) -> f32 {
    let silence = [0.0; 2];
    let padded = [&silence, samples, &silence].concat();
    let kinks: Vec<f32> = padded
        .windows(3)
        .map(|three| three[0] - 2.0 * three[1] + three[2])
        .collect();
    peak(&kinks)
}

#[test]
fn each_sound_is_distinct_short_audible_and_free_of_clicks() {
    let mut heard = Vec::new();
    for sound in every_sound() {
        let samples = synth::render(&sound.notes()).samples;
        let peak = peak(&samples);
        let kink = sharpest_kink(&samples);
        assert!((0.04..0.5).contains(&peak), "{sound:?} peaks at {peak}");
        assert!(
            kink < peak * 0.12,
            "{sound:?} has a kink of {kink} and a peak of {peak}"
        );
        assert!(
            samples.len() < SAMPLES_A_SECOND * 3 / 2,
            "{sound:?} is long"
        );
        assert!(!heard.contains(&samples), "{sound:?} is like another");
        heard.push(samples);
    }
}

#[test]
fn combos_rise_in_pitch() {
    let pitches: Vec<f32> = (1..=10).map(|count| Combo(count).notes()[0].hz).collect();
    assert!(pitches.is_sorted_by(|a, b| a < b), "{pitches:?}");
}

#[test]
fn any_count_makes_a_sound() {
    for sound in [Clear(0), Clear(255), Combo(0), Combo(255)] {
        assert!(GainPlanner::default().start(sound, 0.0).is_some());
    }
}

#[test]
fn a_burst_of_one_sound_plays_once_at_full_gain() {
    let mut planner = GainPlanner::default();
    let mut gain_at = |ms| planner.start(Shift, ms).map(|(_, gain)| gain);
    assert_eq!(gain_at(0.0), Some(1.0));
    assert_eq!(gain_at(0.0), None);
    assert_eq!(gain_at(5.0), None);
    assert_eq!(gain_at(33.0), Some(1.0));
}

#[test]
fn everything_at_once_in_every_frame_does_not_clip() {
    let mut planner = GainPlanner::default();
    let mut sounds = every_sound();
    let mut mix = vec![0.0; 4 * SAMPLES_A_SECOND];
    for frame in 0..120 {
        let now_ms = frame * 16;
        let start = now_ms * SAMPLES_A_SECOND / 1000;
        sounds.rotate_left(7);
        for &sound in &sounds {
            if let Some((clip, gain)) = planner.start(sound, now_ms as f64) {
                for (sum, sample) in mix[start..].iter_mut().zip(clip.samples.iter()) {
                    *sum += sample * gain;
                }
            }
        }
    }
    assert!((0.2..CEILING).contains(&peak(&mix)));
}
