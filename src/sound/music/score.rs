//! A piece as its file has it: settings, chords, parts, sections and their order.

use super::error::{Fault, ScoreError};
use super::notation::{self, number, Step};
use super::{Entry, LAYERS};
use crate::sound::instruments;
use crate::sound::key::{Key, Scale};
use std::str::SplitAsciiWhitespace as Words;
use synth::{Instrument, Pitch, OCTAVE};

pub(super) struct Score<'a> {
    /// Beats a minute, with four to the bar.
    pub tempo: f32,
    pub key: Key,
    /// How late every second sixteenth is, as a share of one.
    pub swing: f32,
    pub echo_beats: f32,
    pub level: f32,
    pub chords: Vec<Chord<'a>>,
    pub parts: Vec<Part<'a>>,
    pub sections: Vec<Section<'a>>,
    /// The order in which the sections play, as indexes into `sections`.
    pub form: Vec<usize>,
    pub last_line: usize,
}

pub(super) struct Chord<'a> {
    name: &'a str,
    pub pitches: Vec<Pitch>,
    /// How many of them are for the bass.
    pub bass_notes: usize,
}

pub(super) struct Part<'a> {
    name: &'a str,
    pub instrument: &'static Instrument,
    pub level: f32,
    pub pan: f32,
    pub semitones_up: Pitch,
    pub entry: Entry,
    /// The part whose lines it plays: itself, unless it doubles another.
    pub source: usize,
}

#[derive(Default)]
pub(super) struct Section<'a> {
    name: &'a str,
    pub first_line: usize,
    /// The earlier section that gives it whatever it leaves out.
    pub like: Option<usize>,
    pub level: f32,
    /// For each bar, places in `Score::chords`.
    pub chords: Vec<Vec<usize>>,
    pub lines: Vec<PartLine>,
}

/// All that one part plays in a section.
pub(super) struct PartLine {
    pub part: usize,
    pub first_line: usize,
    pub bars: Vec<Vec<Step>>,
}

impl<'a> Score<'a> {
    pub fn read(text: &'a str) -> Result<Score<'a>, ScoreError> {
        let mut score = Score {
            tempo: 120.0,
            key: Key::default(),
            swing: 0.0,
            echo_beats: 0.75,
            level: 1.0,
            chords: Vec::new(),
            parts: Vec::new(),
            sections: Vec::new(),
            form: Vec::new(),
            last_line: 0,
        };
        for line in text.lines() {
            score.last_line += 1;
            if let Err(fault) = score.read_line(line.trim_ascii()) {
                return Err(fault.on_line(score.last_line));
            }
        }
        if score.form.is_empty() {
            return Err(Fault::Missing("a form").on_line(score.last_line));
        }
        Ok(score)
    }

    fn read_line(&mut self, line: &'a str) -> Result<(), Fault> {
        let mut words = line.split_ascii_whitespace();
        let Some(keyword) = words.next() else {
            return Ok(());
        };
        let rest = &line[keyword.len()..];
        match keyword {
            _ if keyword.starts_with('#') => return Ok(()),
            "tempo" => self.tempo = number(words.next(), 40..=240)? as f32,
            "swing" => self.swing = share(words.next(), 50)?,
            "echo" => self.echo_beats = share(words.next(), 100)?,
            "level" => self.level = share(words.next(), 200)?,
            "key" => self.key = read_key(&mut words)?,
            "chord" => self.read_chord(&mut words)?,
            "part" => self.read_part(&mut words)?,
            "section" => self.read_section(&mut words)?,
            "form" => {
                for name in &mut words {
                    self.form.push(self.find_section(name)?);
                }
            }
            "chords" => return self.read_chord_bars(rest),
            part_name => return self.read_part_bars(part_name, rest),
        }
        match words.next() {
            Some(word) => Err(Fault::unknown(word, "expected here")),
            None => Ok(()),
        }
    }

    fn read_chord(&mut self, words: &mut Words<'a>) -> Result<(), Fault> {
        let mut chord = Chord {
            name: new_name(words, |name| self.find_chord(name))?,
            pitches: Vec::new(),
            bass_notes: 0,
        };
        for word in words {
            if word == "/" {
                chord.bass_notes = chord.pitches.len();
            } else {
                let pitch = notation::pitch(word).ok_or_else(|| Fault::unknown(word, "a pitch"))?;
                chord.pitches.push(pitch);
            }
        }
        self.chords.push(chord);
        Ok(())
    }

    fn read_part(&mut self, words: &mut Words<'a>) -> Result<(), Fault> {
        let name = new_name(words, |name| self.find_part(name))?;
        let instrument = words.next().ok_or(Fault::Missing("an instrument"))?;
        let mut part = Part {
            name,
            instrument: instruments::named(instrument)
                .ok_or_else(|| Fault::unknown(instrument, "an instrument"))?,
            level: 1.0,
            pan: 0.0,
            semitones_up: 0,
            entry: Entry::FromLayer(1),
            source: self.parts.len(),
        };
        while let Some(option) = words.next() {
            match option {
                "level" => part.level = share(words.next(), 200)?,
                "pan" => part.pan = number(words.next(), -100..=100)? as f32 / 100.0,
                "octave" => part.semitones_up = OCTAVE * number(words.next(), -3..=3)?,
                "layer" => {
                    let layer = number(words.next(), 1..=LAYERS.into())?;
                    part.entry = Entry::FromLayer(layer as u8);
                }
                "danger" => part.entry = Entry::InDanger,
                "doubles" => {
                    let other = words.next().ok_or(Fault::Missing("a part"))?;
                    part.source = self.parts[self.find_part(other)?].source;
                }
                _ => return Err(Fault::unknown(option, "an option of a part")),
            }
        }
        self.parts.push(part);
        Ok(())
    }

    fn read_section(&mut self, words: &mut Words<'a>) -> Result<(), Fault> {
        let mut section = Section {
            name: new_name(words, |name| self.find_section(name))?,
            first_line: self.last_line,
            level: 1.0,
            ..Section::default()
        };
        while let Some(option) = words.next() {
            match option {
                "level" => section.level = share(words.next(), 200)?,
                "like" => {
                    let other = words.next().ok_or(Fault::Missing("a section"))?;
                    section.like = Some(self.find_section(other)?);
                }
                _ => return Err(Fault::unknown(option, "an option of a section")),
            }
        }
        self.sections.push(section);
        Ok(())
    }

    fn read_chord_bars(&mut self, text: &str) -> Result<(), Fault> {
        let bars = notation::bars(text, |name| self.find_chord(name))?;
        self.open_section()?.chords.extend(bars);
        Ok(())
    }

    /// A second line for a part goes on from the first.
    fn read_part_bars(&mut self, part_name: &str, text: &str) -> Result<(), Fault> {
        let part = self.find_part(part_name)?;
        let bars = notation::bars(text, notation::step)?;
        let first_line = self.last_line;
        let lines = &mut self.open_section()?.lines;
        match lines.iter_mut().find(|line| line.part == part) {
            Some(line) => line.bars.extend(bars),
            None => lines.push(PartLine {
                part,
                first_line,
                bars,
            }),
        }
        Ok(())
    }

    fn open_section(&mut self) -> Result<&mut Section<'a>, Fault> {
        let section = self.sections.last_mut();
        section.ok_or(Fault::Missing("a section before this"))
    }

    fn find_chord(&self, name: &str) -> Result<usize, Fault> {
        let place = self.chords.iter().position(|chord| chord.name == name);
        place.ok_or_else(|| Fault::unknown(name, "a chord defined above"))
    }

    fn find_part(&self, name: &str) -> Result<usize, Fault> {
        let place = self.parts.iter().position(|part| part.name == name);
        place.ok_or_else(|| Fault::unknown(name, "a part defined above"))
    }

    fn find_section(&self, name: &str) -> Result<usize, Fault> {
        let place = self.sections.iter().position(|other| other.name == name);
        place.ok_or_else(|| Fault::unknown(name, "a section defined above"))
    }
}

fn new_name<'a>(
    words: &mut Words<'a>,
    find: impl Fn(&str) -> Result<usize, Fault>,
) -> Result<&'a str, Fault> {
    let name = words.next().ok_or(Fault::Missing("a name"))?;
    if find(name).is_ok() {
        return Err(Fault::Twice(name.into()));
    }
    Ok(name)
}

/// Reads a percentage as a fraction of 1.
fn share(word: Option<&str>, highest_percent: i32) -> Result<f32, Fault> {
    Ok(number(word, 0..=highest_percent)? as f32 / 100.0)
}

fn read_key(words: &mut Words) -> Result<Key, Fault> {
    let name = words.next().ok_or(Fault::Missing("a tonic"))?;
    let tonic = notation::pitch_class(name).ok_or_else(|| Fault::unknown(name, "a tonic"))?;
    let scale = match words.next().ok_or(Fault::Missing("a scale"))? {
        "major" => Scale::Major,
        "minor" => Scale::Minor,
        "dorian" => Scale::Dorian,
        other => return Err(Fault::unknown(other, "major, minor or dorian")),
    };
    Ok(Key { tonic, scale })
}
