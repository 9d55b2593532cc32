//! Rounds that are built to be lost for a known cause.
//!
//! Each is played twice against the same garbage: once with the fault and once without. It is kept only if the fault
//! alone decides whether the player tops out.

use super::placement_game::PlacementGame;
use crate::bot::position::Position;
use crate::bot::search::{Limits, Search};
use crate::bot::shape::Placement;
use crate::bot::weights::{Rewards, Terms, Weights};
use crate::game::mode::Mode;
use crate::game::setup::{ScriptedGarbage, Setup};
use crate::game::Outcome;
use crate::replay::Replay;
use crate::review::story::Cause;
use std::ops::RangeInclusive;

const PIECE_MS: u32 = 700;
const SLOW_PIECE_MS: u32 = 2500;
/// The player builds beside a well in this column, until the stack is this high.
const WELL: u8 = 9;
const BUILT_HEIGHT: usize = 9;
const GREEDY_MOVES: usize = 8;
/// A player who lasts this many moves after the stack is built has survived.
const MOVES_TO_SURVIVE: usize = 24;
const SPIKE_ROWS: RangeInclusive<u32> = 7..=16;
const LIMITS: Limits = Limits {
    width: 16,
    depth: 4,
    guesses: 0,
};

pub struct LostRound {
    pub replay: Replay,
    /// The indices of the moves at fault, if there are any.
    pub moves: Option<RangeInclusive<usize>>,
}

/// Returns `None` if this seed's pieces don't allow such a round, or for a cause that has no builder.
pub fn lost_round(cause: Cause, seed: u64) -> Option<LostRound> {
    if cause == Cause::Outpaced {
        return lost_by_slowness(seed);
    }
    let built = built_stack(seed)?;
    let first = built.len();
    let (faulty_moves, moves_before_spike) = match cause {
        Cause::Misdrop => (1, 2),
        Cause::MissedCancel => (1, 0),
        Cause::Greed => (GREEDY_MOVES, GREEDY_MOVES),
        Cause::Stacking | Cause::Outpaced => return None,
    };
    for rows in SPIKE_ROWS {
        // The spike is ready to rise at the lock of the move that it is timed for.
        let spike = ScriptedGarbage {
            ms: (first + moves_before_spike) as u32 * PIECE_MS - (PIECE_MS - 100),
            rows,
            hole: None,
        };
        let mut sound = new_game(seed, vec![spike], PIECE_MS);
        for &placement in &built {
            sound.place(placement).ok()?;
        }
        let mut faulty = sound.clone();
        for _ in 0..faulty_moves {
            faulty.place(faulty_move(&faulty, cause)?).ok()?;
        }
        if !survives(&mut faulty, MOVES_TO_SURVIVE)? {
            return survives(&mut sound, MOVES_TO_SURVIVE)?.then(|| LostRound {
                replay: faulty.replay(),
                moves: Some(first..=first + faulty_moves - 1),
            });
        }
    }
    None
}

/// The same sound player meets a steady stream of garbage at two speeds.
fn lost_by_slowness(seed: u64) -> Option<LostRound> {
    let attack = |number: u32| ScriptedGarbage {
        ms: number * 4000,
        rows: 3,
        hole: None,
    };
    let stream: Vec<ScriptedGarbage> = (1..=20).map(attack).collect();
    let moves_in_stream = |piece_ms: u32| (80_000 / piece_ms) as usize;
    let mut slow = new_game(seed, stream.clone(), SLOW_PIECE_MS);
    let mut quick = new_game(seed, stream, PIECE_MS / 2);
    let is_decided_by_speed = !survives(&mut slow, moves_in_stream(SLOW_PIECE_MS))?
        && survives(&mut quick, moves_in_stream(PIECE_MS / 2))?;
    is_decided_by_speed.then(|| LostRound {
        replay: slow.replay(),
        moves: None,
    })
}

fn new_game(seed: u64, garbage: Vec<ScriptedGarbage>, piece_ms: u32) -> PlacementGame {
    let mut game = PlacementGame::new(Setup {
        garbage,
        ..Setup::new(Mode::Versus, seed)
    });
    game.piece_ms = piece_ms;
    game
}

/// The moves that build a clean stack beside the well, up to a position in which a quad can be made.
fn built_stack(seed: u64) -> Option<Vec<Placement>> {
    let mut game = new_game(seed, Vec::new(), PIECE_MS);
    let mut moves = Vec::new();
    while game.game().board().height() < BUILT_HEIGHT || !has_quad(&game)? {
        let placement = building_move(&game)?;
        game.place(placement).ok()?;
        moves.push(placement);
    }
    (game.game().board().height() <= BUILT_HEIGHT + 3).then_some(moves)
}

fn has_quad(game: &PlacementGame) -> Option<bool> {
    let position = Position::of(game.game())?;
    let drops = game.plain_drops(&position);
    Some(
        drops
            .iter()
            .any(|drop| position.stack.clone().play(drop.placement).lines == 4),
    )
}

fn is_over_the_well(placement: Placement) -> bool {
    placement.location().cells().any(|(x, _)| x as u8 == WELL)
}

/// The flattest move that makes no hole and leaves the well open.
fn building_move(game: &PlacementGame) -> Option<Placement> {
    let position = Position::of(game.game())?;
    let mut drops = game.plain_drops(&position);
    drops.retain(|drop| drop.new_holes == 0 && !is_over_the_well(drop.placement));
    let moves: Vec<Placement> = drops.iter().map(|drop| drop.placement).collect();
    let rewards = Rewards {
        plain_clear: [0, -900, -900, -900, -900],
        ..Rewards::NONE
    };
    best_move(
        &position,
        Weights::new(rewards, Terms::ATTACKING),
        Some(&moves),
    )
}

fn faulty_move(game: &PlacementGame, cause: Cause) -> Option<Placement> {
    if cause != Cause::Misdrop {
        return building_move(game);
    }
    let position = Position::of(game.game())?;
    let drops = game.plain_drops(&position);
    let misdrops = drops.iter().filter(|drop| is_over_the_well(drop.placement));
    Some(misdrops.max_by_key(|drop| drop.new_holes)?.placement)
}

/// Plays on carefully, so as to add no fault. Returns `None` if one of its moves has no keys.
fn survives(game: &mut PlacementGame, moves: usize) -> Option<bool> {
    for _ in 0..moves {
        if game.game().outcome() != Outcome::Playing {
            break;
        }
        let position = Position::of(game.game())?;
        game.place(best_move(
            &position,
            Weights::new(Rewards::VERSUS, Terms::TIDY),
            None,
        )?)
        .ok()?;
    }
    Some(game.game().outcome() == Outcome::Playing)
}

fn best_move(
    position: &Position,
    weights: Weights,
    among: Option<&[Placement]>,
) -> Option<Placement> {
    let mut search = Search::new(weights, LIMITS);
    search.start(position, among);
    search.think(u32::MAX);
    Some(search.best_line()?.placements[0])
}
