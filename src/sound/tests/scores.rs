//! The notes: what the files say, and what the effects play.

use crate::sound::effects::perform;
use crate::sound::key::Key;
use crate::sound::music::{Entry, Piece, FILES, LAYERS};
use crate::sound::{Cue, Sound};
use synth::Pitch;

const HEAD: &str = "chord C C2 G2 / E3 G3\nchord F F2 / A3\npart a piano\nsection A\n";

fn pieces() -> impl Iterator<Item = (&'static str, Piece)> {
    FILES
        .into_iter()
        .map(|(name, text)| match Piece::read(text) {
            Ok(piece) => (name, piece),
            Err(error) => panic!("{name}, {error}"),
        })
}

/// Each note's start and length in eighths at the usual tempo, and its pitch.
fn notes_of(body: &str) -> Vec<(u32, u32, Pitch)> {
    let piece = Piece::read(&format!("{HEAD}{body}")).unwrap();
    let mut notes = Vec::new();
    for (index, bar) in piece.bars.iter().enumerate() {
        for part_note in &bar.notes {
            let eighth = (part_note.block + 1) * 8 / piece.blocks_a_bar;
            let eighths = (part_note.note.seconds * 4.0).round() as u32;
            notes.push((index as u32 * 8 + eighth, eighths, part_note.note.pitch));
        }
    }
    notes
}

fn effect_pitches(sound: Sound, count: u8, key: Key) -> Vec<Pitch> {
    let cue = Cue {
        count,
        ..sound.into()
    };
    let mut pitches = Vec::new();
    perform(cue, key, &mut |note| pitches.push(note.pitch));
    pitches
}

#[test]
fn every_note_of_every_piece_is_in_its_key() {
    for (name, piece) in pieces() {
        for (index, bar) in piece.bars.iter().enumerate() {
            for part_note in &bar.notes {
                let pitch = part_note.note.pitch;
                assert!(piece.key.has(pitch), "{name} has {pitch} in bar {index}");
            }
        }
    }
}

#[test]
fn each_piece_for_play_has_something_for_every_layer_and_for_danger() {
    for (name, piece) in pieces().skip(1) {
        for entry in (1..=LAYERS).map(Entry::FromLayer).chain([Entry::InDanger]) {
            let mut notes = piece.bars.iter().flat_map(|bar| &bar.notes);
            assert!(notes.any(|note| note.entry == entry), "{name}: {entry:?}");
        }
    }
}

#[test]
fn effects_of_any_count_are_in_each_pieces_key_and_combos_climb() {
    for (name, piece) in pieces() {
        for sound in Sound::ALL {
            for count in [0, 1, 4, 255] {
                let pitches = effect_pitches(sound, count, piece.key);
                assert!(!pitches.is_empty(), "{sound:?} is silent");
                let fits = pitches.iter().all(|&pitch| piece.key.has(pitch));
                assert!(fits, "{sound:?} in {name}: {pitches:?}");
            }
        }
        let combos = (1..=10).map(|count| effect_pitches(Sound::Combo, count, piece.key)[0]);
        assert!(combos.is_sorted_by(|lower, higher| lower < higher));
    }
}

#[test]
fn steps_share_their_bar_and_a_hold_crosses_the_bar_line() {
    let notes = notes_of("chords C | C\na C4 . Bb3' F#4\na - .\nform A");
    assert_eq!(notes, [(0, 2, 60), (4, 2, 70), (6, 6, 66)]);
}

#[test]
fn a_short_line_repeats_over_the_chords_and_a_section_can_be_like_another() {
    let notes = notes_of("chords C | C F\na 1 *\nsection B like A\nchords F\nform A B");
    let first_bar = [(0, 4, 36), (4, 4, 52), (4, 4, 55)];
    assert_eq!(notes[..3], first_bar);
    assert_eq!(
        notes[3..],
        [(8, 4, 36), (12, 4, 57), (16, 4, 41), (20, 4, 57)]
    );
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let mistakes = [
        (
            "tempo 0",
            "line 5: \"0\" is not a whole number from 40 to 240",
        ),
        ("part b kazoo", "line 5: \"kazoo\" is not an instrument"),
        ("part a bell", "line 5: \"a\" is defined twice"),
        ("chords G", "line 5: \"G\" is not a chord defined above"),
        ("a é4", "line 5: \"é4\" is not a note, a rest or a hold"),
        (
            "a 1 1 1 1 1",
            "line 5: a bar can't be split into 5 equal steps",
        ),
        ("a 1 |", "line 5: a bar can't be split into 0 equal steps"),
        ("a 1", "line 4: expected chords in this section"),
        ("chords C\na . -", "line 6: expected a note before the hold"),
        ("chords F\na 3", "line 6: the chord has no note 3"),
        (
            "chords C\na 1 | 1",
            "line 6: 2 bars don't repeat evenly in a section of 1",
        ),
    ];
    for (body, message) in mistakes {
        let error = Piece::read(&format!("{HEAD}{body}\nform A")).err();
        assert_eq!(error.unwrap().to_string(), message);
    }
}

#[test]
fn a_piece_without_any_one_of_its_lines_is_read_or_refused() {
    let lines: Vec<&str> = FILES[0].1.lines().collect();
    let mut refused = 0;
    for missing in 0..lines.len() {
        let text = [&lines[..missing], &lines[missing + 1..]]
            .concat()
            .join("\n");
        match Piece::read(&text) {
            Ok(piece) => assert!(piece.bars[0].starts_section),
            Err(_) => refused += 1,
        }
    }
    assert!((10..lines.len()).contains(&refused));
}
