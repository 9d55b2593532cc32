//! Whether a front end's `play` could have happened.

use super::convert::board_of;
use crate::bot::placements::{Fall, Generator};
use crate::bot::position::Position;
use crate::bot::routes::{Dexterity, Pose, RouteStep, Routes};
use crate::bot::shape::Placement;
use crate::formats::protocol::ProtocolMove;
use crate::rules::board::Board;
use crate::rules::rotation::Rotation;

const STEPS_WITH_HALF_TURNS: &[RouteStep] = &[
    RouteStep::Cw,
    RouteStep::Ccw,
    RouteStep::HalfTurn,
    RouteStep::Left,
    RouteStep::Right,
    RouteStep::OneRow,
];

#[derive(Debug, thiserror::Error)]
pub(crate) enum IllegalMove {
    #[error("x and y don't put the piece inside the well")]
    OutsideWell,
    #[error("that piece is neither next nor in hold")]
    PieceNotAtHand,
    #[error("the piece overlaps a block")]
    Overlap,
    #[error("the piece is in mid-air")]
    MidAir,
    #[error("the piece can't reach that place")]
    OutOfReach,
}

/// The spin is taken on trust, since front ends differ in what they count as one.
pub(super) fn check(position: &Position, chosen: &ProtocolMove) -> Result<Placement, IllegalMove> {
    let placement = Placement::from_move(chosen).ok_or(IllegalMove::OutsideWell)?;
    let piece = Some(placement.piece);
    if piece != position.queue.first().copied() && piece != position.swap() {
        return Err(IllegalMove::PieceNotAtHand);
    }
    let board = board_of(position);
    let location = placement.location();
    if !board.fits(location) {
        return Err(IllegalMove::Overlap);
    }
    if board.landing(location) != location {
        return Err(IllegalMove::MidAir);
    }
    if !is_one_of_ours(position, placement) && !is_reached_with_half_turns(&board, placement) {
        return Err(IllegalMove::OutOfReach);
    }
    Ok(placement)
}

/// The generator is quick, and finds every move that the bot suggests.
fn is_one_of_ours(position: &Position, placement: Placement) -> bool {
    let mut is_found = false;
    let columns = &position.stack.columns;
    Generator::default().for_each_placement(columns, placement.piece, Fall::Gentle, |ours| {
        is_found |= ours.location() == placement.location();
    });
    is_found
}

/// A person at the front end may play a move that the bot never would.
fn is_reached_with_half_turns(board: &Board, placement: Placement) -> bool {
    let Some(start) = Pose::appearing(board, Rotation::Srs, placement.piece) else {
        return false;
    };
    let routes = Routes::explore(board, start, Dexterity::unhurried(STEPS_WITH_HALF_TURNS));
    let reached = routes.placements();
    reached
        .iter()
        .any(|other| other.location() == placement.location())
}
