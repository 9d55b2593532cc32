//! Replays and queues in the forms that benchmarks and the demo recording need.

use crate::platform::KeyCode;
use engine::bot::position::Position;
use engine::bot::solver::Solver;
use engine::game::button::Button;
use engine::replay::playback::Playback;
use engine::replay::recording::Recording;
use engine::replay::Replay;
use engine::review::Review;
use engine::rules::piece::{Piece, TETROMINOES};
use engine::rules::randomizer::Dice;

const REVIEW_NODES_A_SLICE: u32 = 1000;
const SOLVER_MEMO_BYTES: usize = 512 << 10;

pub struct TimedKey {
    pub ms: u32,
    pub key: KeyCode,
    pub down: bool,
}

pub fn as_file(replay: &Replay) -> String {
    replay.to_file()
}

/// Returns the part of a replay's link that follows the `#`.
pub fn as_link(replay: &Replay) -> String {
    replay.to_fragment()
}

/// Returns the presses of default keys that would play this replay.
pub fn as_keys(replay: &Replay) -> Vec<TimedKey> {
    let mut keys = Vec::new();
    for input in &replay.inputs {
        keys.push(TimedKey {
            ms: input.ms,
            key: default_key(input.button),
            down: input.pressed,
        });
    }
    keys
}

fn default_key(button: Button) -> KeyCode {
    match button {
        Button::Left => KeyCode::Left,
        Button::Right => KeyCode::Right,
        Button::SoftDrop => KeyCode::Down,
        Button::HardDrop => KeyCode::Space,
        Button::Cw => KeyCode::X,
        Button::Ccw => KeyCode::Z,
        Button::HalfTurn => KeyCode::Q,
        Button::Hold => KeyCode::C,
    }
}

/// The game as it stood at `end_ms`.
pub fn cut_at(replay: &Replay, end_ms: u32) -> Replay {
    let mut cut = replay.clone();
    cut.end_ms = end_ms;
    Recording::resume(cut).finished(replay.date.unwrap_or(0))
}

/// The game up to the lock of this many pieces.
pub fn cut_after(replay: &Replay, pieces: usize) -> Option<Replay> {
    let playback = Playback::new(replay.clone());
    let last_lock = playback.milestones().get(pieces.checked_sub(1)?)?;
    Some(cut_at(replay, last_lock.ms))
}

/// Seeks as the viewer does, and returns the pieces locked by then.
pub fn seeker(replay: Replay) -> impl FnMut(u32) -> u32 {
    let mut playback = Playback::new(replay);
    move |ms| {
        playback.seek(ms);
        playback.match_state().game().pieces()
    }
}

/// Reviews a whole game, and returns how many moves were graded.
pub fn review(replay: &Replay) -> usize {
    let Ok(mut review) = Review::new(replay) else {
        return 0;
    };
    while review.work(REVIEW_NODES_A_SLICE) {}
    let (graded, _) = review.progress();
    graded
}

/// Deals pieces from bags of seven, starting at a random point in the first bag.
pub fn queue_from_bags(seed: u64, length: usize) -> Vec<Piece> {
    let mut dice = Dice::new(seed);
    let skipped = dice.roll(TETROMINOES.len() as u32) as usize;
    let mut pieces = Vec::new();
    while pieces.len() < skipped + length {
        let mut bag = TETROMINOES;
        dice.shuffle(&mut bag);
        pieces.extend(bag);
    }
    pieces[skipped..][..length].to_vec()
}

pub fn queue_of_any_pieces(seed: u64, length: usize) -> Vec<Piece> {
    let mut dice = Dice::new(seed);
    (0..length).map(|_| dice.pick(&TETROMINOES)).collect()
}

/// Whether `queue` can clear exactly `lines` rows from an empty well, with hold.
pub fn has_perfect_clear(queue: &[Piece], lines: usize) -> bool {
    let mut solver = Solver::new(SOLVER_MEMO_BYTES);
    solver.start(&Position::new(queue), Some(lines));
    while solver.think(u32::MAX) {}
    solver.solution().is_some()
}
