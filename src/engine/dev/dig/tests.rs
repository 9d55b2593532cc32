use super::least_squares::LeastSquares;
use super::race::{pieces_to_dig, Race};
use super::weights_text::weights_text;
use crate::bot::dig::DigWeights;
use crate::bot::weights::Weights;
use crate::rules::randomizer::Dice;

#[test]
fn the_digger_is_within_a_bound_that_the_attack_bot_misses() {
    const ROWS: u32 = 40;
    const NODES: u32 = 4_000;
    const MOST_PIECES: u32 = 3 * 95;
    let mut digging = 0;
    let mut attacking = 0;
    for seed in 1..=3 {
        digging += pieces_to_dig(ROWS, NODES, seed).unwrap();
        attacking += Race::new(ROWS, seed).run(Weights::versus(), NODES).unwrap();
    }
    assert!(digging <= MOST_PIECES, "{digging}");
    assert!(attacking > MOST_PIECES, "{attacking}");
}

#[test]
fn the_fit_finds_the_weights_behind_its_samples() {
    let mut dice = Dice::new(1);
    let mut fit = LeastSquares::new(2);
    for _ in 0..1_000 {
        let inputs = [f64::from(dice.roll(10)), f64::from(dice.roll(10))];
        fit.add(&inputs, 30.0 * inputs[0] - 12.0 * inputs[1]);
    }
    let mut weights = [0.0; 2];
    fit.solve(&mut weights);
    assert_eq!(weights.map(f64::round), [30.0, -12.0]);
}

#[test]
fn the_shipped_file_is_as_the_tuner_writes_it() {
    // A checkout on Windows may have changed the line ends.
    let shipped = include_str!("../../bot/dig/dig.weights").replace("\r\n", "\n");
    assert_eq!(weights_text(&DigWeights::TUNED), shipped);
}
