//! The games that puzzles are mined from.

use crate::bot::position::Position;
use crate::bot::shape::Placement;
use crate::bot::solver::Solver;
use crate::dev::synthetic::played_by_bot;
use crate::game::event::Event;
use crate::game::mode::Mode;
use crate::game::rule_book::RuleBook;
use crate::game::setup::{ScriptedGarbage, Setup};
use crate::game::Game;
use crate::learn::puzzles::Theme;
use crate::replay::playback::Cursor;
use crate::rules::board::{Board, WIDTH};
use crate::rules::randomizer::{Dice, Queue, Randomizer};

/// This level looks three pieces ahead, as a good player does, so its stacks can be read.
const BOT_LEVEL: u8 = 5;
/// Only a deeper search builds many T-spin triples.
const LEVEL_FOR_TRIPLES: u8 = 7;
const PIECES_PER_GAME: u32 = 120;
const PIECES_TO_DIG: u32 = 24;
const CHEESE_ROWS: u32 = 10;
const ATTACKS_PER_GAME: u32 = 16;
const MS_BETWEEN_ATTACKS: u32 = 6000;
const SOLVER_BYTES: usize = 512 << 10;

/// One move of a game, with the board that it was played on.
pub(super) struct PlayedMove {
    pub board: Board,
    pub placement: Placement,
}

pub(super) fn rule_book_of(theme: Theme) -> RuleBook {
    match theme {
        Theme::OtherSpin => RuleBook::League,
        _ => RuleBook::Standard,
    }
}

pub(super) fn game_for(theme: Theme, dice: &mut Dice) -> Vec<PlayedMove> {
    let mut setup = Setup::new(Mode::Versus, dice.roll(u32::MAX).into());
    setup.rule_book = rule_book_of(theme);
    match theme {
        Theme::PerfectClear => perfect_clear(setup.seed),
        Theme::Dig => {
            raise_garbage(&mut setup.start.board, CHEESE_ROWS, 1, dice);
            moves_of_bot(setup, BOT_LEVEL, PIECES_TO_DIG)
        }
        Theme::Donation => moves_of_bot(setup, BOT_LEVEL, PIECES_PER_GAME),
        Theme::SpinTriple => moves_of_bot(setup, LEVEL_FOR_TRIPLES, PIECES_PER_GAME),
        _ => {
            setup.garbage = attacks(dice);
            moves_of_bot(setup, BOT_LEVEL, PIECES_PER_GAME)
        }
    }
}

/// Raises garbage in runs that share a hole, each of up to `longest_run` rows.
pub(super) fn raise_garbage(board: &mut Board, rows: u32, longest_run: u32, dice: &mut Dice) {
    let columns = WIDTH as u32;
    let mut hole = dice.roll(columns);
    let mut left_in_run = 0;
    for _ in 0..rows {
        if left_in_run == 0 {
            hole = (hole + 1 + dice.roll(columns - 1)) % columns;
            left_in_run = 1 + dice.roll(longest_run);
        }
        board.raise(hole as u8, false);
        left_in_run -= 1;
    }
}

fn attacks(dice: &mut Dice) -> Vec<ScriptedGarbage> {
    let attack = |number: u32| ScriptedGarbage {
        ms: number * MS_BETWEEN_ATTACKS,
        rows: 2 + dice.roll(4),
        hole: None,
    };
    (1..=ATTACKS_PER_GAME).map(attack).collect()
}

fn moves_of_bot(setup: Setup, level: u8, pieces: u32) -> Vec<PlayedMove> {
    let mut board = setup.start.board.clone();
    let replay = played_by_bot(setup, level, pieces);
    let mut moves = Vec::new();
    let mut note_event = |_, game: &Game, event| match event {
        Event::Appeared => board = game.board().clone(),
        Event::Locked(lock) => moves.push(PlayedMove {
            board: board.clone(),
            placement: Placement::at(lock.location, lock.clear.spin),
        }),
        _ => {}
    };
    Cursor::new(&replay).advance_to(&replay, replay.end_ms, &mut note_event);
    moves
}

/// The solver's four-row perfect clear from the start of a game. It is empty if there is none.
fn perfect_clear(seed: u64) -> Vec<PlayedMove> {
    let mut queue = Queue::new(Randomizer::Bag, false, seed, &[]);
    let pieces: Vec<_> = (0..11).map(|_| queue.take()).collect();
    let mut solver = Solver::new(SOLVER_BYTES);
    solver.start(&Position::new(&pieces), Some(4));
    while solver.think(u32::MAX) {}

    let mut board = Board::default();
    let mut moves = Vec::new();
    for &placement in solver.solution().unwrap_or_default() {
        moves.push(PlayedMove {
            board: board.clone(),
            placement,
        });
        board.place_and_clear(placement.location());
    }
    moves
}
