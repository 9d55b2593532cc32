use super::measure::{step_at_loop, Figures};
use super::seconds;
use stackwell::dev::sound::{self, LAYERS, PIECES};

/// One held chord and no drums, so that nothing masks a click.
const DRONE: &str = "
    chord C C2 / E3 G3
    part air pad
    part bass round-bass
    section A
    chords C
    air *
    bass 1
    form A";

fn spread(figures: &[f64]) -> f64 {
    let highest = figures.iter().copied().fold(f64::MIN, f64::max);
    let lowest = figures.iter().copied().fold(f64::MAX, f64::min);
    highest - lowest
}

/// Renders the piece, checks what holds for any of its versions, and returns its loudness.
fn checked_lufs((name, text): (&str, &str), layers: u8, is_in_danger: bool) -> f64 {
    let piece = sound::render_piece(text, layers, is_in_danger).unwrap();
    let figures = Figures::of(&piece.frames).unwrap();
    let step = step_at_loop(&piece);
    assert!(seconds(piece.loop_frame) >= 60.0, "{name} is short");
    // The peak must be under the limiter's ceiling, because the music alone should never need limiting.
    let peak = figures.true_peak_db;
    assert!(peak < -1.1, "{name} peaks at {peak} dB");
    assert!(step < 1.5, "{name} has a step of {step} at its loop");
    figures.lufs
}

#[test]
fn the_first_layers_are_evenly_loud_and_neither_clip_nor_click() {
    let lufs: Vec<f64> = PIECES
        .iter()
        .map(|&piece| checked_lufs(piece, 1, false))
        .collect();
    assert!(spread(&lufs) < 1.5, "{lufs:?}");
    assert!((-20.0..-16.0).contains(&lufs[0]), "{lufs:?}");
}

#[test]
fn so_are_the_pieces_for_play_with_every_layer_and_danger() {
    let for_play = PIECES[1..].iter();
    let lufs: Vec<f64> = for_play
        .map(|&piece| checked_lufs(piece, LAYERS, true))
        .collect();
    assert!(spread(&lufs) < 1.0, "{lufs:?}");
}

#[test]
fn a_held_chord_rings_across_the_loop_and_cutting_it_off_would_show() {
    let mut piece = sound::render_piece(DRONE, 1, false).unwrap();
    assert!(step_at_loop(&piece) < 1.0);
    piece.frames.copy_within(..1000, piece.loop_frame);
    assert!(step_at_loop(&piece) > 1.5);
}

#[test]
fn everything_at_once_does_not_clip() {
    let peak = Figures::of(&sound::render_uproar()).unwrap().true_peak_db;
    assert!((-2.0..0.0).contains(&peak), "{peak} dB");
}

#[test]
fn each_effect_is_distinct_audible_and_unclipped_and_rewards_rise_with_rarity() {
    let effects = sound::render_effects();
    for (place, (name, frames)) in effects.iter().enumerate() {
        let peak = Figures::of(frames).unwrap().true_peak_db;
        assert!((-26.0..-1.1).contains(&peak), "{name} peaks at {peak} dB");
        let is_new = effects[..place].iter().all(|(_, other)| other != frames);
        assert!(is_new, "{name} is like another");
        // The synthesiser should stop a sound only once the rest of it would round to zero in 16 bits.
        let last_sound = frames.iter().rfind(|frame| frame[0] != 0.0).unwrap();
        assert!(last_sound[0].abs() < 1.0 / 32768.0, "{name} is cut off");
    }

    let by_rarity = [
        "Shift",
        "Lock",
        "Clear-1",
        "Clear-2",
        "Clear-3",
        "Clear-4",
        "PerfectClear",
    ];
    let loudness = by_rarity.map(|wanted| {
        let (_, frames) = effects.iter().find(|(name, _)| name == wanted).unwrap();
        Figures::of(frames).unwrap().loudest_lufs
    });
    assert!(loudness.is_sorted(), "{loudness:?}");
}
