//! Mines puzzles from played games. Each puzzle is the few moves before a big clear, and is checked by an exhaustive
//! search.

mod games;
pub mod proof;

use crate::bot::columns::Columns;
use crate::bot::position::Stack;
use crate::bot::shape::Placement;
use crate::game::button::{Button, Input};
use crate::game::handling::Handling;
use crate::game::task::{LockFacts, Task, TaskKind};
use crate::learn::demonstration::{demonstration, Pace, Shifting};
use crate::learn::problem::{puzzle_setup, Problem};
use crate::learn::puzzles::Theme;
use crate::rules::board::{Board, GARBAGE, WIDTH};
use crate::rules::randomizer::Dice;
use proof::{prove, Proof};
use serde_json::{json, Value};
use std::collections::HashSet;
use std::ops::Range;

const PUZZLES_PER_THEME: usize = 52;
/// The most puzzles of one theme that have two, three, four and five pieces.
const MOST_BY_LENGTH: [usize; 4] = [14, 22, 20, 12];
/// The same limits for Dig. A longer dig nearly always has a piece to spare, or many solutions.
const MOST_DIGS_BY_LENGTH: [usize; 4] = [20, 32, 0, 0];
const FEWEST_PIECES: usize = 2;
/// Mining stops after this many games, even if a theme has too few puzzles.
const MOST_GAMES: u64 = 400;
const HIGHEST_STACK: usize = 10;
/// With this handling a solution needs no waiting, which keeps the file short.
const INSTANT_HANDLING: Handling = Handling {
    soft_drop_factor: 0,
    drop_guard_ms: 0,
    ..Handling::DEFAULT
};

/// The lines of `assets/puzzles.jsonl`. The same seed always gives the same lines.
pub fn mine(seed: u64) -> impl Iterator<Item = String> {
    let lines = Theme::ALL
        .into_iter()
        .flat_map(move |theme| mine_theme(theme, seed));
    // Drop duplicates. Saved data identifies a puzzle by its starting position, and two games can pass through the same
    // one.
    let mut starts = HashSet::new();
    lines
        .filter(move |line| starts.insert(line["start"].to_string()))
        .map(|line| line.to_string())
}

fn mine_theme(theme: Theme, seed: u64) -> Vec<Value> {
    let mut dice = Dice::new(seed);
    let mut wanted = if theme == Theme::Dig {
        MOST_DIGS_BY_LENGTH
    } else {
        MOST_BY_LENGTH
    };
    let mut lines = Vec::new();
    for game_number in 0..MOST_GAMES {
        if lines.len() >= PUZZLES_PER_THEME {
            break;
        }
        let game_seed = (seed * Theme::ALL.len() as u64 + theme as u64) * MOST_GAMES + game_number;
        let game = games::game_for(theme, game_seed);
        let mut end = game.solution.len();
        while end > 0 {
            // Try the longest puzzles first, because they are the rarest.
            for (place, count) in wanted.iter_mut().enumerate().rev() {
                if *count == 0 {
                    continue;
                }
                let Some(start) = end.checked_sub(FEWEST_PIECES + place) else {
                    continue;
                };
                if let Some(line) = puzzle_from(&game, start..end, theme, &mut dice) {
                    lines.push(line);
                    *count -= 1;
                    // No two puzzles share a move.
                    end = start + 1;
                    break;
                }
            }
            end -= 1;
        }
    }
    lines
}

fn puzzle_from(
    game: &Problem,
    moves: Range<usize>,
    theme: Theme,
    dice: &mut Dice,
) -> Option<Value> {
    let board = game.board_after(moves.start);
    let solution = game.solution[moves].to_vec();
    if !(1..=HIGHEST_STACK).contains(&board.height()) {
        return None;
    }
    let task = task_met_by(&solution, &board, theme)?;
    let mut setup = puzzle_setup(&board.to_text(), "", "")?;
    setup.goal.task = Some(task);
    setup.handling = INSTANT_HANDLING;
    setup.start.queue = solution.iter().map(|placement| placement.piece).collect();
    // In half of the puzzles, swap two neighbouring pieces so that the player needs hold.
    if dice.roll(2) == 0 {
        let first = dice.roll(solution.len() as u32 - 1) as usize;
        setup.start.queue.swap(first, first + 1);
    }
    let proof = prove(stack_of(&board), &setup.start.queue, task).ok()?;
    let problem = Problem::new(setup, solution);
    line_of(&problem, theme, &proof)
}

/// Converts a board to a `Stack`. It assumes that all the garbage is at the bottom, as it is in a mined game.
pub fn stack_of(board: &Board) -> Stack {
    let holds_garbage = |&y: &usize| (0..WIDTH).any(|x| board.kind_at(x, y) == Some(GARBAGE));
    Stack {
        columns: Columns::of(board),
        to_dig: (0..board.height()).filter(holds_garbage).count() as u8,
        ..Stack::default()
    }
}

/// The theme's task, if the last of these moves completes it.
fn task_met_by(moves: &[Placement], board: &Board, theme: Theme) -> Option<Task> {
    let (kind, least_count) = match theme {
        Theme::Quad => (TaskKind::Quads, 1),
        Theme::SpinDouble => (TaskKind::SpinDoubles, 1),
        Theme::SpinTriple => (TaskKind::SpinTriples, 1),
        Theme::PerfectClear => (TaskKind::PerfectClears, 1),
        Theme::Combo => (TaskKind::ClearsInARow, moves.len() as u32),
        Theme::Dig => (TaskKind::GarbageRows, 2),
    };
    let mut stack = stack_of(board);
    let mut count = 0;
    let mut count_before = 0;
    for &placement in moves {
        let to_dig = stack.to_dig;
        let facts = LockFacts {
            clear: stack.play(placement),
            garbage_rows: u32::from(to_dig - stack.to_dig),
            ..LockFacts::default()
        };
        count_before = count;
        count = kind.counted(count, facts);
    }
    (count >= least_count && count > count_before).then_some(Task { kind, count })
}

/// Estimates a puzzle's rating. It is harder with more pieces, more plausible wrong moves for each solution, hold and
/// soft drops.
fn rating(pieces: usize, proof: &Proof, soft_drops: usize) -> usize {
    let wrong_turns = (1 + proof.plausible_positions / proof.solutions) as u64;
    // This is three times the base-2 logarithm, computed without floats.
    let third_doublings = wrong_turns.pow(3).ilog2() as usize;
    let for_hold = if proof.needs_hold { 120 } else { 0 };
    250 * pieces + 20 * third_doublings + 110 * soft_drops + for_hold - 150
}

fn line_of(problem: &Problem, theme: Theme, proof: &Proof) -> Option<Value> {
    let at_once = Pace {
        tap_ms: 0,
        rest_ms: 0,
    };
    let replay = demonstration(problem, Shifting::Taps, at_once)?;
    let is_soft_drop = |input: &&Input| input.pressed && input.button == Button::SoftDrop;
    let soft_drops = replay.inputs.iter().filter(is_soft_drop).count();
    let file: Value = serde_json::from_str(&replay.to_file()).ok()?;
    let line = json!({
        "mode": file["mode"],
        "theme": theme.id(),
        "rating": rating(problem.solution.len(), proof, soft_drops),
        "start": file["start"],
        "goal": file["goal"],
        "handling": {"soft_drop_factor": 0, "drop_guard_ms": 0},
        "inputs": file["inputs"],
    });
    Some(line)
}
