//! What each effect plays. Every pitch is from the key of the music, so whatever overlaps agrees.
//! The more often a sound is heard, the shorter and quieter it is.

use super::cue::{Cue, Sound};
use super::instruments::{
    BELL, BOOM, CHIRP, CLICK, CYMBAL, GRIND, HORN, MARIMBA, PAD, PIANO, PLUCK, PULSE, ROUND_BASS,
    STRINGS, SWISH, THUD, TICK, TOM, TWIST, ZAP,
};
use super::key::Key;
use synth::{Instrument, Note, Pitch, OCTAVE};

/// A clear plays one of these degrees for each line.
const CLEAR_DEGREES: [i32; 5] = [5, 7, 8, 10, 12];
const HIGHEST_COMBO: u8 = 10;
const HIGHEST_STREAK: u8 = 4;
/// A bigger attack sounds no bigger.
const MOST_ROWS: u8 = 6;
const USUAL_HOLD_SECONDS: f32 = 0.12;

/// How much the music is turned down during an effect, and for how long.
#[derive(Clone, Copy)]
pub(super) struct Duck {
    /// From 0 for no change to 1 for silence.
    pub depth: f32,
    pub seconds: f32,
}

pub(super) fn duck_for(cue: Cue) -> Option<Duck> {
    let duck = |depth, seconds| Some(Duck { depth, seconds });
    match cue.sound {
        Sound::Clear if cue.count >= 4 => duck(0.3, 0.35),
        Sound::Spin if cue.count > 0 => duck(0.3, 0.35),
        Sound::Level => duck(0.2, 0.45),
        Sound::PerfectClear | Sound::Best => duck(0.5, 1.1),
        Sound::TopOut | Sound::Finish | Sound::RoundWon | Sound::RoundLost => duck(0.5, 1.1),
        _ => None,
    }
}

/// Gives each note of an effect to `play`.
pub(super) fn perform(cue: Cue, key: Key, play: &mut dyn FnMut(Note)) {
    let mut effect = EffectBuilder {
        key,
        pan: f32::from(cue.pan) / 100.0,
        at_ms: 0,
        hold_seconds: USUAL_HOLD_SECONDS,
        play,
    };
    let rows = cue.count.clamp(1, MOST_ROWS);
    match cue.sound {
        Sound::Shift => effect.note(&TICK, 10, 1.1),
        Sound::Turn => effect.note(&CHIRP, 8, 1.0),
        Sound::Menu => effect.note(&MARIMBA, 8, 0.7),
        Sound::Hold => {
            effect.note(&SWISH, 0, 0.45);
            effect.run(&CHIRP, &[7, 5], 50, 1.0);
        }
        Sound::Lock => {
            effect.note(&THUD, 0, 0.35);
            effect.note(&TICK, 3, 0.6);
        }
        Sound::HardDrop => {
            effect.note(&THUD, 0, 0.85);
            effect.note(&CLICK, 0, 1.0);
        }
        Sound::Clear => clear(&mut effect, cue.count),
        Sound::Spin => spin(&mut effect, cue.count),
        Sound::Combo => combo(&mut effect, cue.count),
        Sound::BackToBack => back_to_back(&mut effect, cue.count),
        Sound::PerfectClear => perfect_clear(&mut effect),
        Sound::Level => {
            effect.at(120).run(&PLUCK, &[3, 5, 6, 8], 70, 1.7);
            effect.at(400).chord(&BELL, &[10, 13], 1.3);
            effect.at(330).note(&SWISH, 0, 0.6);
        }
        Sound::Danger => effect.run(&PULSE, &[4, 1, 4, 1], 115, 1.25),
        Sound::Attack => {
            effect.at(60).note(&SWISH, 0, 0.7 + 0.1 * f32::from(rows));
            for shot in 0..rows.div_ceil(2) {
                let ms = 60 + 55 * u32::from(shot);
                effect.at(ms).note(&ZAP, 3 + i32::from(shot), 1.7);
            }
        }
        Sound::Incoming => {
            // There is one more beep for every two rows, so that the player can hear the size of the attack.
            for beep in 0..=u32::from(rows / 2) {
                effect.at(85 * beep).chord(&PULSE, &[-1, 2], 1.1);
            }
        }
        Sound::Garbage => {
            let weight = 0.8 + 0.1 * f32::from(rows);
            effect.bass(&GRIND, 0, weight);
            effect.at(70).note(&THUD, 0, 0.6 * weight);
        }
        Sound::TopOut => top_out(&mut effect),
        Sound::RoundLost => round_lost(&mut effect),
        Sound::RoundWon => round_won(&mut effect),
        Sound::Finish => finish(&mut effect),
        Sound::Best => best(&mut effect),
        Sound::Count => {
            effect.note(&MARIMBA, 3, 1.6);
            effect.note(&TICK, 8, 0.7);
        }
        Sound::Go => {
            effect.chord(&MARIMBA, &[5, 8], 1.2);
            effect.note(&BELL, 10, 1.3);
        }
    }
}

/// A single is a whisper, and a quad a thump.
fn clear(effect: &mut EffectBuilder, lines: u8) {
    let lines = usize::from(lines).clamp(1, CLEAR_DEGREES.len());
    let degrees = &CLEAR_DEGREES[..lines];
    effect.run(&BELL, degrees, 45, 1.5);
    effect.note(&SWISH, 0, 0.2 + 0.12 * lines as f32);
    if lines >= 3 {
        effect.run(&PLUCK, degrees, 45, 1.0);
    }
    if lines >= 4 {
        effect.bass(&BOOM, 0, 1.0);
        effect.note(&CYMBAL, 0, 0.8);
        effect.holding(0.28).chord(&HORN, &[0, 3, 7], 0.6);
    }
}

fn spin(effect: &mut EffectBuilder, lines: u8) {
    if lines == 0 {
        effect.note(&TWIST, 3, 1.1);
        return;
    }
    effect.note(&TWIST, 3, 1.5);
    effect.at(70).note(&TWIST, 8, 1.3);
    effect.at(150).note(&BELL, 11, 1.2);
    effect
        .at(0)
        .bass(&BOOM, 0, 0.4 + 0.2 * f32::from(lines.min(3)));
}

/// Each step is the next note of the scale. From the fifth, the octave below joins in.
fn combo(effect: &mut EffectBuilder, count: u8) {
    let count = count.clamp(1, HIGHEST_COMBO);
    let degree = 5 + i32::from(count);
    let level = 1.3 + 0.06 * f32::from(count);
    effect.at(100).note(&MARIMBA, degree, level);
    if count >= 5 {
        effect.note(&PLUCK, degree - 5, level);
    }
}

/// A short trill after the clear, which starts higher as the streak goes on.
fn back_to_back(effect: &mut EffectBuilder, streak: u8) {
    let first = 10 + i32::from(streak.clamp(1, HIGHEST_STREAK));
    effect
        .at(230)
        .run(&BELL, &[first, first + 2, first, first + 2], 55, 0.75);
}

fn perfect_clear(effect: &mut EffectBuilder) {
    effect.bass(&BOOM, 0, 0.6);
    effect
        .at(150)
        .sweep(&BELL, &[5, 6, 7, 8, 9, 10, 12, 13], 50, 1.3);
    effect.at(580).bass(&BOOM, 0, 0.9);
    effect.note(&CYMBAL, 0, 1.4);
    effect.note(&BELL, 15, 1.5);
    effect.holding(0.7).chord(&STRINGS, &[0, 3, 7, 10], 1.5);
    effect.chord(&HORN, &[5, 8], 0.8);
}

fn top_out(effect: &mut EffectBuilder) {
    effect.bass(&BOOM, 0, 1.0);
    effect.bass(&GRIND, 0, 0.8);
    effect
        .holding(0.2)
        .at(150)
        .run(&PIANO, &[9, 8, 7, 6], 150, 1.9);
    effect
        .holding(0.8)
        .at(800)
        .chord(&PIANO, &[-1, 2, 4, 5], 1.2);
    effect.chord(&PAD, &[-1, 2], 1.5);
}

/// Shorter than a top-out, since there may be another round.
fn round_lost(effect: &mut EffectBuilder) {
    effect.bass(&BOOM, 0, 0.9);
    effect.bass(&GRIND, 0, 0.9);
    effect.holding(0.17).at(120).run(&HORN, &[2, 1], 210, 1.2);
    effect.holding(0.5).at(540).note(&HORN, -1, 1.3);
}

fn round_won(effect: &mut EffectBuilder) {
    effect.bass(&TOM, OCTAVE, 1.2);
    effect.holding(0.08).run(&HORN, &[3, 5, 7], 100, 1.3);
    effect.holding(0.5).at(330).chord(&HORN, &[5, 7, 8], 0.85);
    effect.note(&BELL, 13, 1.3);
    effect.note(&CYMBAL, 0, 1.2);
    effect.bass(&BOOM, 0, 0.7);
}

fn finish(effect: &mut EffectBuilder) {
    effect.run(&PLUCK, &[3, 5, 7, 6, 8], 85, 1.9);
    effect.holding(0.7).at(450).chord(&STRINGS, &[0, 3, 7], 1.4);
    effect.chord(&BELL, &[7, 10], 1.5);
    effect.note(&ROUND_BASS, -5, 1.0);
    effect.note(&CYMBAL, 0, 1.1);
}

fn best(effect: &mut EffectBuilder) {
    effect.holding(0.08).run(&HORN, &[5, 7, 8, 7, 9], 105, 1.2);
    effect.holding(0.75).at(560).chord(&HORN, &[7, 10], 0.9);
    effect.chord(&STRINGS, &[0, 3, 5], 1.3);
    effect.note(&ROUND_BASS, -5, 1.0);
    effect.note(&CYMBAL, 0, 1.3);
    effect.sweep(&BELL, &[10, 12, 13, 15, 13, 15], 75, 1.0);
}

/// Builds an effect from notes, which are given as degrees of the key's pentatonic scale.
struct EffectBuilder<'a> {
    key: Key,
    pan: f32,
    at_ms: u32,
    hold_seconds: f32,
    play: &'a mut dyn FnMut(Note),
}

impl EffectBuilder<'_> {
    /// What follows starts this long after the effect does.
    fn at(&mut self, ms: u32) -> &mut Self {
        self.at_ms = ms;
        self
    }

    fn holding(&mut self, seconds: f32) -> &mut Self {
        self.hold_seconds = seconds;
        self
    }

    fn note(&mut self, instrument: &'static Instrument, degree: i32, level: f32) {
        self.run(instrument, &[degree], 0, level);
    }

    fn chord(&mut self, instrument: &'static Instrument, degrees: &[i32], level: f32) {
        self.run(instrument, degrees, 0, level);
    }

    fn run(&mut self, instrument: &'static Instrument, degrees: &[i32], gap_ms: u32, level: f32) {
        for (index, &degree) in degrees.iter().enumerate() {
            let pitch = self.key.pentatonic(degree);
            let note = self.make_note(instrument, pitch, index as u32 * gap_ms, level);
            (self.play)(note);
        }
    }

    /// A run that crosses from left to right.
    fn sweep(&mut self, instrument: &'static Instrument, degrees: &[i32], gap_ms: u32, level: f32) {
        for (index, &degree) in degrees.iter().enumerate() {
            let pitch = self.key.pentatonic(degree);
            let mut note = self.make_note(instrument, pitch, index as u32 * gap_ms, level);
            note.pan = 1.4 * index as f32 / (degrees.len() - 1) as f32 - 0.7;
            (self.play)(note);
        }
    }

    /// Plays the key's tonic in the bass, panned to the centre.
    fn bass(&mut self, instrument: &'static Instrument, semitones_up: Pitch, level: f32) {
        let mut note = self.make_note(instrument, self.key.bass() + semitones_up, 0, level);
        note.pan = 0.0;
        (self.play)(note);
    }

    fn make_note(
        &self,
        instrument: &'static Instrument,
        pitch: Pitch,
        after_ms: u32,
        level: f32,
    ) -> Note {
        Note {
            instrument,
            pitch,
            level,
            pan: self.pan,
            after_seconds: (self.at_ms + after_ms) as f32 / 1000.0,
            seconds: self.hold_seconds,
        }
    }
}
