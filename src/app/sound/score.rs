//! What each sound plays. Every pitch is from one pentatonic scale, so sounds that overlap agree.
//! The more often a sound is heard, the shorter and quieter it is.

use super::synth::Note;

/// The D major pentatonic scale from D3, in hertz. A degree counts up it, five to the octave.
const LOWEST_OCTAVE: [f32; 5] = [146.83, 164.81, 185.0, 220.0, 246.94];
/// A clear plays one of these degrees for each line.
const CLEAR_DEGREES: [u8; 5] = [10, 12, 13, 15, 17];
const HIGHEST_COMBO: u8 = 10;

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

impl Sound {
    /// A count that has no sound of its own sounds like the nearest that has.
    pub(super) fn in_range(self) -> Sound {
        match self {
            Sound::Clear(lines) => Sound::Clear(lines.clamp(1, CLEAR_DEGREES.len() as u8)),
            Sound::Combo(count) => Sound::Combo(count.clamp(1, HIGHEST_COMBO)),
            other => other,
        }
    }

    pub(super) fn notes(self) -> Vec<Note> {
        match self.in_range() {
            Sound::Shift => vec![chime(10, 32, 0.06)],
            Sound::Turn => vec![chime(12, 55, 0.07).bent(1.125)],
            Sound::Menu => vec![chime(13, 60, 0.08)],
            Sound::Hold => run(&[11, 8], 45, 90, 0.09),
            Sound::Lock => vec![knock(5, 70, 0.12)],
            Sound::HardDrop => vec![knock(2, 130, 0.2), chime(7, 35, 0.06)],
            Sound::Garbage => vec![knock(0, 150, 0.17), knock(1, 170, 0.17).after_ms(70)],
            Sound::Clear(lines) => {
                let degrees = &CLEAR_DEGREES[..usize::from(lines)];
                if lines < 4 {
                    run(degrees, 45, 280, 0.14)
                } else {
                    over_bass(run(degrees, 45, 460, 0.13), 5)
                }
            }
            Sound::Spin => vec![
                chime(8, 200, 0.11).bent(1.5),
                chime(16, 260, 0.08).after_ms(70),
            ],
            Sound::Combo(count) => {
                vec![chime(9 + count, 220, 0.09).with_overtone(0.05).after_ms(90)]
            }
            Sound::PerfectClear => over_bass(run(&[10, 13, 15, 14, 17, 18, 20], 70, 560, 0.11), 5),
            Sound::Level => run(&[8, 11, 13, 16], 80, 320, 0.11),
            Sound::Danger => run(&[4, 4], 170, 210, 0.15),
            Sound::TopOut => over_bass(run(&[12, 11, 9, 7, 4], 120, 520, 0.13), 4),
            Sound::Finish => over_bass(run(&[8, 10, 13, 12, 15], 95, 620, 0.13), 5),
            Sound::Best => over_bass(run(&[13, 15, 16, 18, 17, 20], 105, 700, 0.11), 10),
            Sound::Count => vec![chime(8, 170, 0.15)],
            Sound::Go => run(&[13, 18], 0, 360, 0.09),
        }
    }
}

fn chime(degree: u8, length_ms: usize, level: f32) -> Note {
    let octave = degree / 5;
    let step = usize::from(degree % 5);
    let hz = LOWEST_OCTAVE[step] * f32::from(1u8 << octave);
    Note {
        at_ms: 0,
        length_ms,
        hz,
        bend: 1.0,
        level,
        // High notes are bright enough as they are.
        overtone: (100.0 / hz).min(0.4),
    }
}

/// A note that drops in pitch, like a thud.
fn knock(degree: u8, length_ms: usize, level: f32) -> Note {
    chime(degree, length_ms, level)
        .bent(0.55)
        .with_overtone(0.45)
}

/// Chimes that start `gap_ms` apart.
fn run(degrees: &[u8], gap_ms: usize, length_ms: usize, level: f32) -> Vec<Note> {
    let mut notes = Vec::new();
    for (index, &degree) in degrees.iter().enumerate() {
        notes.push(chime(degree, length_ms, level).after_ms(index * gap_ms));
    }
    notes
}

/// Adds one long note underneath.
fn over_bass(mut notes: Vec<Note>, degree: u8) -> Vec<Note> {
    notes.push(chime(degree, 700, 0.1));
    notes
}
