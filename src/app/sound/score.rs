//! What each sound plays. Every pitch is from one pentatonic scale, so sounds that overlap agree.
//! The more often a sound is heard, the shorter and quieter it is.

use super::synth::Note;
use super::Sound::{self, *};

/// Counts beyond these sound like the nearest one.
pub fn in_range(sound: Sound) -> Sound {
    match sound {
        Clear(lines) => Clear(lines.clamp(1, 5)),
        Combo(count) => Combo(count.clamp(1, 10)),
        other => other,
    }
}

pub fn notes(sound: Sound) -> Vec<Note> {
    match sound {
        Shift => vec![chime(10, 32, 0.06)],
        Turn => vec![Note {
            bend: 1.125,
            ..chime(12, 55, 0.07)
        }],
        Menu => vec![chime(13, 60, 0.08)],
        Hold => run(&[11, 8], 45, 90, 0.09),
        Lock => vec![knock(5, 70, 0.12)],
        HardDrop => vec![knock(2, 130, 0.2), chime(7, 35, 0.06)],
        Garbage => vec![
            knock(0, 150, 0.17),
            Note {
                at_ms: 70,
                ..knock(1, 170, 0.17)
            },
        ],
        Clear(lines @ ..=3) => run(&[10, 12, 13][..usize::from(lines)], 45, 280, 0.14),
        Clear(lines) => over_bass(
            run(&[10, 12, 13, 15, 17][..usize::from(lines)], 45, 460, 0.13),
            5,
        ),
        Spin => vec![
            Note {
                bend: 1.5,
                ..chime(8, 200, 0.11)
            },
            Note {
                at_ms: 70,
                ..chime(16, 260, 0.08)
            },
        ],
        Combo(count) => vec![Note {
            at_ms: 90,
            ring: 0.05,
            ..chime(9 + count, 220, 0.09)
        }],
        PerfectClear => over_bass(run(&[10, 13, 15, 14, 17, 18, 20], 70, 560, 0.11), 5),
        Level => run(&[8, 11, 13, 16], 80, 320, 0.11),
        Danger => run(&[4, 4], 170, 210, 0.15),
        TopOut => over_bass(run(&[12, 11, 9, 7, 4], 120, 520, 0.13), 4),
        Finish => over_bass(run(&[8, 10, 13, 12, 15], 95, 620, 0.13), 5),
        Best => over_bass(run(&[13, 15, 16, 18, 17, 20], 105, 700, 0.11), 10),
        Count => vec![chime(8, 170, 0.15)],
        Go => run(&[13, 18], 0, 360, 0.09),
    }
}

/// `degree` counts up the D major pentatonic scale from D3, five to the octave.
fn chime(degree: u8, length_ms: usize, level: f32) -> Note {
    const LOWEST_OCTAVE: [f32; 5] = [146.83, 164.81, 185.0, 220.0, 246.94];
    let hz = LOWEST_OCTAVE[usize::from(degree % 5)] * f32::from(1u8 << (degree / 5));
    // High notes are bright enough as they are.
    Note {
        at_ms: 0,
        length_ms,
        hz,
        bend: 1.0,
        level,
        ring: (100.0 / hz).min(0.4),
    }
}

fn knock(degree: u8, length_ms: usize, level: f32) -> Note {
    Note {
        bend: 0.55,
        ring: 0.45,
        ..chime(degree, length_ms, level)
    }
}

fn run(degrees: &[u8], gap_ms: usize, length_ms: usize, level: f32) -> Vec<Note> {
    let note = |(index, &degree)| Note {
        at_ms: index * gap_ms,
        ..chime(degree, length_ms, level)
    };
    degrees.iter().enumerate().map(note).collect()
}

fn over_bass(mut notes: Vec<Note>, degree: u8) -> Vec<Note> {
    notes.push(chime(degree, 700, 0.1));
    notes
}
