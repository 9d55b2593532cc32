//! The words of a piece's file: numbers, pitches, and the steps of a bar.

use super::error::Fault;
use std::ops::RangeInclusive;
use synth::{Pitch, OCTAVE};

/// This number divides evenly into thirty-second notes and into triplets.
pub(super) const TICKS_A_BAR: usize = 192;
const ACCENT: f32 = 1.3;
const SOFT: f32 = 0.55;

#[derive(Clone, Copy)]
pub(super) enum Step {
    Rest,
    /// The previous note keeps sounding.
    Hold,
    Strike(Strike),
}

#[derive(Clone, Copy)]
pub(super) struct Strike {
    pub target: Target,
    pub semitones_up: Pitch,
    pub strength: f32,
}

#[derive(Clone, Copy)]
pub(super) enum Target {
    Pitch(Pitch),
    /// Counted from 1 at the bass.
    ChordNote(usize),
    /// The chord without its bass notes.
    Chord,
}

pub(super) fn number(word: Option<&str>, range: RangeInclusive<i32>) -> Result<i32, Fault> {
    let word = word.ok_or(Fault::Missing("a number"))?;
    match word.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(Fault::BadNumber {
            word: word.into(),
            lowest: *range.start(),
            highest: *range.end(),
        }),
    }
}

/// A name such as `F#`, in semitones above C.
pub(super) fn pitch_class(name: &str) -> Option<Pitch> {
    let (letter, accidental) = name.split_at_checked(1)?;
    let natural = match letter {
        "C" => 0,
        "D" => 2,
        "E" => 4,
        "F" => 5,
        "G" => 7,
        "A" => 9,
        "B" => 11,
        _ => return None,
    };
    match accidental {
        "" => Some(natural),
        "#" => Some(natural + 1),
        "b" => Some(natural - 1),
        _ => None,
    }
}

/// A name such as `Bb3`. Middle C is `C4`.
pub(super) fn pitch(word: &str) -> Option<Pitch> {
    let (name, octave) = word.split_at_checked(word.len().checked_sub(1)?)?;
    let octave: Pitch = octave.parse().ok()?;
    Some(pitch_class(name)? + OCTAVE * (octave + 1))
}

/// Bars stand between `|`s, and the words of each share its time equally.
pub(super) fn bars<T>(
    text: &str,
    read_word: impl Fn(&str) -> Result<T, Fault>,
) -> Result<Vec<Vec<T>>, Fault> {
    let mut bars = Vec::new();
    for bar_text in text.split('|') {
        let mut bar = Vec::new();
        for word in bar_text.split_ascii_whitespace() {
            bar.push(read_word(word)?);
        }
        if !TICKS_A_BAR.is_multiple_of(bar.len()) {
            return Err(Fault::UnevenBar(bar.len()));
        }
        bars.push(bar);
    }
    Ok(bars)
}

pub(super) fn step(word: &str) -> Result<Step, Fault> {
    match word {
        "." => Ok(Step::Rest),
        "-" => Ok(Step::Hold),
        _ => match strike(word) {
            Some(strike) => Ok(Step::Strike(strike)),
            None => Err(Fault::unknown(word, "a note, a rest or a hold")),
        },
    }
}

fn strike(word: &str) -> Option<Strike> {
    let name = word.trim_end_matches(['\'', '!', '?']);
    let target = match name {
        "*" => Target::Chord,
        // A drum has no pitch, and anything else takes the bass's.
        "x" => Target::ChordNote(1),
        _ => match name.parse() {
            Ok(place) => Target::ChordNote(place),
            Err(_) => Target::Pitch(pitch(name)?),
        },
    };
    let marks = &word[name.len()..];
    let (semitones_up, dynamic) = match marks.strip_prefix('\'') {
        Some(rest) => (OCTAVE, rest),
        None => (0, marks),
    };
    let strength = match dynamic {
        "" => 1.0,
        "!" => ACCENT,
        "?" => SOFT,
        _ => return None,
    };
    Some(Strike {
        target,
        semitones_up,
        strength,
    })
}
