//! Turns a few moves of a game into a puzzle of one theme, if the search proves that it is a good one.

use super::bounds::most_rows_dug;
use super::games::{raise_garbage, rule_book_of, PlayedMove};
use super::proof::{prove, Flaw, Proof};
use super::well::Well;
use crate::bot::shape::Placement;
use crate::game::mode::Mode;
use crate::game::setup::{ScriptedGarbage, Setup};
use crate::game::task::{Task, TaskKind};
use crate::learn::puzzles::Theme;
use crate::learn::tidiness::{covered_cells, is_tidy};
use crate::rules::board::{VISIBLE_ROWS, WIDTH};
use crate::rules::randomizer::{Dice, MAX_PREVIEWS};

const HIGHEST_STACK: usize = 12;
/// A stack that must survive a spike is raised to this height, or up to two rows more.
const LOWEST_THREATENED_STACK: u32 = 14;
const SMALLEST_SPIKE: u32 = 8;
const LEAST_SENT: u32 = 5;
const LEAST_CANCELLED: u32 = 4;

/// A puzzle's setup, with its task, and the proof of it.
pub(super) fn puzzle_from(
    moves: &[PlayedMove],
    theme: Theme,
    dice: &mut Dice,
) -> Option<(Setup, Proof)> {
    let board = &moves[0].board;
    if !(1..=HIGHEST_STACK).contains(&board.height()) || !is_tidy(board) {
        return None;
    }
    let mut setup = Setup::new(Mode::Puzzle, 0);
    setup.rule_book = rule_book_of(theme);
    setup.start.board = board.clone();
    setup.start.queue = moves.iter().map(|played| played.placement.piece).collect();
    // In half of the puzzles, swap two neighbouring pieces so that the player needs hold.
    if dice.roll(2) == 0 {
        let first = dice.roll(moves.len() as u32 - 1) as usize;
        setup.start.queue.swap(first, first + 1);
    }
    // The whole puzzle must be in sight, so a piece for which the previews have no room starts in hold.
    if setup.start.queue.len() > 1 + MAX_PREVIEWS {
        setup.start.hold = Some(setup.start.queue.remove(0));
    }
    let task = easiest_task(&mut setup, moves, theme, dice)?;
    let (setup, proof) = hardest_provable(setup, task)?;
    let is_of_theme = theme != Theme::Donation || all_cover_the_well(&setup, &proof);
    is_of_theme.then_some((setup, proof))
}

/// The least that is worth asking for. It also adds the garbage of a puzzle that is played under attack.
fn easiest_task(
    setup: &mut Setup,
    moves: &[PlayedMove],
    theme: Theme,
    dice: &mut Dice,
) -> Option<Task> {
    let once = |kind| Task { kind, count: 1 };
    let as_played = |kind| done_by(moves, setup, kind);
    match theme {
        Theme::Quad => as_played(TaskKind::Quads),
        Theme::SpinDouble => as_played(TaskKind::SpinDoubles),
        Theme::SpinTriple => as_played(TaskKind::SpinTriples),
        Theme::PerfectClear => as_played(TaskKind::PerfectClears),
        Theme::OtherSpin => as_played(TaskKind::OtherSpins),
        Theme::Donation => {
            let is_clean = covered_cells(&Well::of(setup).stack.columns, 0) == 0;
            is_clean.then_some(once(TaskKind::CleanSpinDoubles))
        }
        Theme::Send => as_played(TaskKind::SentRows).filter(|task| task.count >= LEAST_SENT),
        Theme::Combo => Some(Task {
            kind: TaskKind::ClearsInARow,
            count: moves.len() as u32,
        }),
        Theme::Dig => {
            // One piece may go to opening a hole.
            let count = most_rows_dug(&Well::of(setup), moves.len() - 1).max(2);
            let kind = TaskKind::GarbageRows;
            (count as usize + 1 >= moves.len()).then_some(Task { kind, count })
        }
        Theme::Cancel => {
            add_attack(setup, LEAST_CANCELLED, dice);
            Some(Task {
                kind: TaskKind::CancelledRows,
                count: LEAST_CANCELLED,
            })
        }
        Theme::Survive => {
            let height = LOWEST_THREATENED_STACK + dice.roll(3);
            let rows = height - setup.start.board.height() as u32;
            raise_garbage(&mut setup.start.board, rows, 4, dice);
            let overflowing = VISIBLE_ROWS as u32 + 3 - height;
            add_attack(setup, overflowing.max(SMALLEST_SPIKE), dice);
            Some(once(TaskKind::SafeLocks))
        }
    }
}

fn add_attack(setup: &mut Setup, rows: u32, dice: &mut Dice) {
    setup.garbage = vec![ScriptedGarbage {
        ms: 0,
        rows,
        hole: Some(dice.roll(WIDTH as u32) as u8),
    }];
}

/// The task of this kind that the last of the moves completes, if no garbage rose among them.
fn done_by(moves: &[PlayedMove], setup: &Setup, kind: TaskKind) -> Option<Task> {
    let mut board = setup.start.board.clone();
    let mut well = Well::of(setup);
    let mut count_before = 0;
    for played in moves {
        if played.board.rows() != board.rows() {
            return None;
        }
        board.place_and_clear(played.placement.location());
        count_before = well.count;
        well = well.after(played.placement, kind);
    }
    let count = well.count;
    let is_single = count == 1 || kind == TaskKind::SentRows;
    (count > count_before && is_single).then_some(Task { kind, count })
}

/// Asks for one row more for as long as that can be done, and returns the last puzzle if it has no flaw.
fn hardest_provable(mut setup: Setup, mut task: Task) -> Option<(Setup, Proof)> {
    let mut hardest = None;
    loop {
        setup.goal.task = Some(task);
        hardest = match prove(&setup, task) {
            Ok(proof) => Some((setup.clone(), proof)),
            Err(Flaw::Trivial | Flaw::ManySolutions) => None,
            Err(Flaw::NoSolution | Flaw::TooLarge) => return hardest,
        };
        match task.kind {
            TaskKind::SentRows | TaskKind::GarbageRows => task.count += 1,
            TaskKind::SafeLocks => setup.garbage[0].rows += 1,
            TaskKind::CancelledRows => {
                setup.garbage[0].rows += 1;
                task.count += 1;
            }
            _ => return hardest,
        }
    }
}

/// Whether every solution is a donation: it covers a cell below the T-spin's rows, which the T-spin opens again.
fn all_cover_the_well(setup: &Setup, proof: &Proof) -> bool {
    let covers_the_well = |solution: &Vec<Placement>| {
        let Some((spin, building)) = solution.split_last() else {
            return false;
        };
        let mut stack = Well::of(setup).stack;
        for &placement in building {
            stack.play(placement);
        }
        covered_cells(&stack.columns, 0) > covered_cells(&stack.columns, spin.y.into())
    };
    proof.solutions.iter().all(covers_the_well)
}
