//! Writes a score out: every section in its order, and every step as notes with a time and a pitch.

use super::error::{Fault, ScoreError};
use super::notation::{Step, Strike, Target, TICKS_A_BAR};
use super::score::{Chord, Part, PartLine, Score, Section};
use super::{Bar, PartNote, Piece};
use synth::{Note, Pitch, BLOCK_SECONDS};

const BEATS_A_BAR: usize = 4;
const TICKS_A_BEAT: usize = TICKS_A_BAR / BEATS_A_BAR;
const TICKS_A_SIXTEENTH: usize = TICKS_A_BEAT / 4;
const MOST_BARS: usize = 512;
/// A note ends a little before the next, so that a repeated one is heard as two.
const NOTE_GAP_SECONDS: f32 = 0.025;
/// Notes off the beat are a little softer, as a musician would play them.
const OFF_BEAT_STRENGTH: f32 = 0.88;

/// A strike and the holds after it, in ticks from the section's start.
struct Span {
    strike: Strike,
    start: usize,
    end: usize,
}

pub(super) fn arrange(score: &Score) -> Result<Piece, ScoreError> {
    let beat_seconds = 60.0 / score.tempo;
    let mut piece = Piece {
        key: score.key,
        blocks_a_bar: (beat_seconds * BEATS_A_BAR as f32 / BLOCK_SECONDS).round() as u32,
        echo_seconds: beat_seconds * score.echo_beats,
        bars: Vec::new(),
    };
    for &place in &score.form {
        let section = &score.sections[place];
        let arranger = SectionArranger {
            score,
            section,
            chords: chords_of(score, section)?,
            blocks_a_tick: piece.blocks_a_bar as f32 / TICKS_A_BAR as f32,
        };
        if piece.bars.len() + arranger.chords.len() > MOST_BARS {
            return Err(Fault::TooLong(MOST_BARS).on_line(section.first_line));
        }
        piece.bars.extend(arranger.bars()?);
    }
    Ok(piece)
}

/// The section, then the section that its `like` option names, and so on.
fn lineage<'a>(
    score: &'a Score<'a>,
    section: &'a Section<'a>,
) -> impl Iterator<Item = &'a Section<'a>> {
    std::iter::successors(Some(section), |section| {
        Some(&score.sections[section.like?])
    })
}

/// The section's chords for each bar, which also set its length.
fn chords_of<'a>(
    score: &'a Score<'a>,
    section: &'a Section<'a>,
) -> Result<&'a [Vec<usize>], ScoreError> {
    match lineage(score, section).find(|section| !section.chords.is_empty()) {
        Some(owner) => Ok(&owner.chords),
        None => Err(Fault::Missing("chords in this section").on_line(section.first_line)),
    }
}

struct SectionArranger<'a> {
    score: &'a Score<'a>,
    section: &'a Section<'a>,
    chords: &'a [Vec<usize>],
    blocks_a_tick: f32,
}

impl SectionArranger<'_> {
    fn bars(&self) -> Result<Vec<Bar>, ScoreError> {
        let mut bars = Vec::new();
        bars.resize_with(self.chords.len(), Bar::default);
        bars[0].starts_section = true;
        for part in &self.score.parts {
            let mut lines = lineage(self.score, self.section).flat_map(|section| &section.lines);
            if let Some(line) = lines.find(|line| line.part == part.source) {
                self.write_part(part, line, &mut bars)
                    .map_err(|fault| fault.on_line(line.first_line))?;
            }
        }
        Ok(bars)
    }

    fn write_part(&self, part: &Part, line: &PartLine, bars: &mut [Bar]) -> Result<(), Fault> {
        for span in spans(line, bars.len())? {
            let bar = span.start / TICKS_A_BAR;
            let tick = span.start % TICKS_A_BAR;
            let mut level = self.score.level * self.section.level * part.level;
            level *= span.strike.strength;
            if !tick.is_multiple_of(TICKS_A_BEAT) {
                level *= OFF_BEAT_STRENGTH;
            }
            let blocks = self.block_at(span.end) - self.block_at(span.start);
            let chords = &self.chords[bar];
            let chord = &self.score.chords[chords[tick * chords.len() / TICKS_A_BAR]];
            for pitch in pitches(&span.strike.target, chord)? {
                bars[bar].notes.push(PartNote {
                    block: self.block_at(tick) as u32,
                    entry: part.entry,
                    note: Note {
                        instrument: part.instrument,
                        pitch: pitch + span.strike.semitones_up + part.semitones_up,
                        level,
                        pan: part.pan,
                        after_seconds: 0.0,
                        seconds: (blocks * BLOCK_SECONDS - NOTE_GAP_SECONDS).max(NOTE_GAP_SECONDS),
                    },
                });
            }
        }
        Ok(())
    }

    fn block_at(&self, tick: usize) -> f32 {
        let is_swung = tick % (2 * TICKS_A_SIXTEENTH) == TICKS_A_SIXTEENTH;
        let swing = if is_swung { self.score.swing } else { 0.0 };
        (tick as f32 + swing * TICKS_A_SIXTEENTH as f32) * self.blocks_a_tick
    }
}

/// A line that is shorter than its section repeats.
fn spans(line: &PartLine, section_bars: usize) -> Result<Vec<Span>, Fault> {
    if !section_bars.is_multiple_of(line.bars.len()) {
        return Err(Fault::UnevenLine {
            bars: line.bars.len(),
            section_bars,
        });
    }
    let mut spans: Vec<Span> = Vec::new();
    let mut start = 0;
    for steps in line.bars.iter().cycle().take(section_bars) {
        for &step in steps {
            let end = start + TICKS_A_BAR / steps.len();
            match step {
                Step::Rest => {}
                Step::Strike(strike) => spans.push(Span { strike, start, end }),
                Step::Hold => match spans.last_mut() {
                    Some(span) if span.end == start => span.end = end,
                    _ => return Err(Fault::Missing("a note before the hold")),
                },
            }
            start = end;
        }
    }
    Ok(spans)
}

fn pitches<'a>(target: &'a Target, chord: &'a Chord) -> Result<&'a [Pitch], Fault> {
    match target {
        Target::Pitch(pitch) => Ok(std::slice::from_ref(pitch)),
        Target::Chord => Ok(&chord.pitches[chord.bass_notes..]),
        &Target::ChordNote(place) => {
            if place == 0 || place > chord.pitches.len() {
                return Err(Fault::NoSuchChordNote(place));
            }
            Ok(&chord.pitches[place - 1..place])
        }
    }
}
