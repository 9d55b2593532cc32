//! Checking that the move in a front end's `play` message is legal.

use super::convert::board_of;
use crate::bot::placements::{Fall, Generator};
use crate::bot::position::Position;
use crate::bot::routes::{Dexterity, Pose, RouteStep, Routes};
use crate::bot::shape::Placement;
use crate::formats::protocol::ProtocolMove;
use crate::rules::board::Board;

#[derive(Debug, thiserror::Error)]
pub enum IllegalMove {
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

/// Checks a move, and returns its placement. Its spin isn't checked, because front ends differ in what they count as
/// one.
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
    if !is_found_by_generator(position, placement)
        && !is_reached_by_keys(position, &board, placement)
    {
        return Err(IllegalMove::OutOfReach);
    }
    Ok(placement)
}

/// The quick check, which accepts every move that the bot itself can suggest.
fn is_found_by_generator(position: &Position, placement: Placement) -> bool {
    let mut is_found = false;
    let columns = &position.stack.columns;
    let mut generator = Generator::default();
    generator.set_rotation(position.rules.rotation);
    generator.spawn = position.spawn();
    generator.for_each_placement(columns, placement.piece, Fall::Gentle, |ours| {
        is_found |= ours.location() == placement.location();
    });
    is_found
}

/// The slow check, for moves that a person at the front end can make but the bot never does.
fn is_reached_by_keys(position: &Position, board: &Board, placement: Placement) -> bool {
    let rotation = position.rules.rotation;
    let Some(start) = Pose::spawning(board, rotation, position.spawn(), placement.piece) else {
        return false;
    };
    let dexterity = Dexterity::unhurried(RouteStep::ALL_TAPS).under(rotation);
    let routes = Routes::explore(board, start, dexterity);
    let reached = routes.placements();
    reached
        .iter()
        .any(|other| other.location() == placement.location())
}
