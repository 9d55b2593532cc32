//! Mines puzzles from played games. Each is a position and the next few pieces, checked by an exhaustive search.

mod bounds;
mod candidate;
mod games;
pub mod proof;
mod well;

use crate::game::button::{Button, Input};
use crate::game::handling::Handling;
use crate::game::setup::Setup;
use crate::game::Outcome;
use crate::learn::demonstration::{demonstration, Pace, Shifting};
use crate::learn::problem::Problem;
use crate::learn::puzzles::Theme;
use crate::replay::Replay;
use crate::rules::randomizer::Dice;
use proof::Proof;
use serde_json::{json, Value};

const FEWEST_PIECES: usize = 2;
/// Mining a theme stops after this many games, even if it has too few puzzles.
const MOST_GAMES: u64 = 1500;
/// A length is given up after this many candidates in a row have failed.
const MOST_FAILURES: u32 = 40_000;
/// More wrong turns than this make a puzzle no harder, since a person doesn't look at them all.
const MOST_WRONG_TURNS: usize = 2048;
/// With this handling a solution needs no waiting, which keeps the file short.
const INSTANT_HANDLING: Handling = Handling {
    soft_drop_factor: 0,
    drop_guard_ms: 0,
    ..Handling::DEFAULT
};
const AT_ONCE: Pace = Pace {
    tap_ms: 0,
    rest_ms: 0,
};

/// How many puzzles of two pieces to look for, how many of three, and so on. A player can see seven at most.
fn wanted_by_length(theme: Theme) -> &'static [u32] {
    match theme {
        Theme::Quad => &[50, 70, 60],
        Theme::SpinDouble => &[60, 90, 90],
        Theme::SpinTriple => &[30, 40, 30],
        Theme::PerfectClear => &[20, 50, 70, 70, 70],
        Theme::Combo => &[10, 30, 40, 40, 50, 70],
        Theme::Dig => &[20, 40, 50, 50, 60, 80],
        Theme::Send => &[30, 70, 70, 30],
        Theme::Cancel => &[40, 50, 50, 40, 20],
        Theme::Survive => &[40, 50, 50, 40, 30, 20],
        Theme::Donation => &[40, 90],
        Theme::OtherSpin => &[70, 70],
    }
}

/// One theme's lines for `assets/puzzles.jsonl`. The same seed always gives the same lines.
pub fn mine(theme: Theme, seed: u64) -> Vec<String> {
    let mut dice = Dice::new(seed * Theme::ALL.len() as u64 + theme as u64);
    let mut wanted = wanted_by_length(theme).to_vec();
    let mut failures = vec![0; wanted.len()];
    let mut lines = Vec::new();
    for _ in 0..MOST_GAMES {
        let is_open = |&place: &usize| wanted[place] > 0 && failures[place] < MOST_FAILURES;
        // The longest puzzles come first, because they are the rarest.
        let open: Vec<usize> = (0..wanted.len()).rev().filter(is_open).collect();
        if open.is_empty() {
            break;
        }
        let game = games::game_for(theme, &mut dice);
        let mut start = 0;
        while start < game.len() {
            for &place in &open {
                let length = FEWEST_PIECES + place;
                let (Some(moves), 1..) = (game.get(start..start + length), wanted[place]) else {
                    continue;
                };
                let puzzle = candidate::puzzle_from(moves, theme, &mut dice);
                let Some(line) = puzzle.and_then(|(setup, proof)| line_of(setup, theme, &proof))
                else {
                    failures[place] += 1;
                    continue;
                };
                lines.push(line.to_string());
                wanted[place] -= 1;
                failures[place] = 0;
                // No two puzzles share a move.
                start += length - 1;
                break;
            }
            start += 1;
        }
    }
    lines
}

/// Estimates a puzzle's rating. It is harder with more pieces, more plausible wrong moves for each solution, hold and
/// soft drops.
fn rating(pieces: usize, proof: &Proof, soft_drops: usize) -> usize {
    let wrong_turns = 1 + proof.plausible_positions / proof.solutions.len();
    // This is three times the base-2 logarithm, computed without floats.
    let third_doublings = (wrong_turns.min(MOST_WRONG_TURNS) as u64).pow(3).ilog2() as usize;
    let for_hold = if proof.needs_hold { 120 } else { 0 };
    250 * pieces + 20 * third_doublings + 110 * soft_drops + for_hold - 150
}

fn soft_drops(replay: &Replay) -> usize {
    let is_soft_drop = |input: &&Input| input.pressed && input.button == Button::SoftDrop;
    replay.inputs.iter().filter(is_soft_drop).count()
}

/// The puzzle as a replay of its simplest solution, or `None` if no solution can be played on every device.
fn line_of(mut setup: Setup, theme: Theme, proof: &Proof) -> Option<Value> {
    setup.handling = INSTANT_HANDLING;
    let problems = proof
        .solutions
        .iter()
        .map(|solution| Problem::new(setup.clone(), solution.clone()));
    let replay = problems
        .filter_map(|problem| demonstration(&problem, Shifting::Taps, AT_ONCE))
        .filter(|replay| replay.play().outcome() == Outcome::Finished)
        .min_by_key(soft_drops)?;
    let needs_steering = replay
        .inputs
        .iter()
        .any(|input| input.button != Button::HardDrop);
    if !needs_steering {
        return None;
    }
    let file: Value = serde_json::from_str(&replay.to_file()).ok()?;
    let mut line = json!({
        "theme": theme.id(),
        "rating": rating(proof.solutions[0].len(), proof, soft_drops(&replay)),
        "handling": {"soft_drop_factor": 0, "drop_guard_ms": 0},
    });
    for key in [
        "version", "mode", "rules", "start", "goal", "garbage", "inputs",
    ] {
        if let Some(value) = file.get(key) {
            line[key] = value.clone();
        }
    }
    Some(line)
}
