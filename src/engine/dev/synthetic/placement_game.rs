//! A recorded game that is played a placement at a time.

use super::error::SyntheticError;
use crate::bot::columns::Columns;
use crate::bot::position::Position;
use crate::bot::routes::{reachable, Dexterity, Pose, RouteStep, Routes};
use crate::bot::shape::Placement;
use crate::game::button::Button;
use crate::game::setup::Setup;
use crate::game::Game;
use crate::replay::recording::Recording;
use crate::replay::Replay;
use crate::rules::board::WIDTH;
use crate::rules::piece::Location;

/// The usual wait after each piece. It is longer than a clear delay and the drop guard.
const PIECE_MS: u32 = 250;

#[derive(Clone)]
pub struct PlacementGame {
    recording: Recording,
    /// The wait after each piece.
    pub piece_ms: u32,
}

/// A placement that needs no soft drop.
#[derive(Clone, Copy)]
pub(super) struct PlainDrop {
    pub placement: Placement,
    /// How many more holes the stack has after it.
    pub new_holes: usize,
}

impl PlacementGame {
    pub fn new(setup: Setup) -> PlacementGame {
        PlacementGame {
            recording: Recording::new(setup),
            piece_ms: PIECE_MS,
        }
    }

    pub fn game(&self) -> &Game {
        self.recording.match_state().game()
    }

    pub fn replay(&self) -> Replay {
        self.recording.replay().clone()
    }

    /// Presses the keys that lock a piece at `target`, with hold first if it is of another piece.
    pub fn place(&mut self, target: Placement) -> Result<(), SyntheticError> {
        if self.falling_piece()?.piece != target.piece {
            self.tap(Button::Hold);
        }
        for key in self.keys_to(target)? {
            let location = self.falling_piece()?;
            let taps = if key == RouteStep::ToFloor {
                location.y - self.game().board().landing(location).y
            } else {
                1
            };
            for _ in 0..taps {
                self.tap(key.button());
            }
        }
        self.tap(Button::HardDrop);
        self.wait(self.piece_ms);
        Ok(())
    }

    pub fn wait(&mut self, ms: u32) {
        self.recording
            .advance_to(self.now_ms() + ms, &mut |_, _, _| {});
    }

    /// Every placement of the falling piece, or the one from hold, that needs no soft drop. `position` must be the
    /// game's current position.
    pub(super) fn plain_drops(&self, position: &Position) -> Vec<PlainDrop> {
        let Some(location) = self.game().active() else {
            return Vec::new();
        };
        let placements = reachable(
            self.game().board(),
            Pose::new(location),
            position.swap(),
            position.spawn(),
            Dexterity::unhurried(RouteStep::DROP_TAPS).under(position.rules.rotation),
        );
        let holes_before = count_holes(&position.stack.columns);
        let mut drops = Vec::new();
        for placement in placements {
            let mut after = position.stack.columns;
            after.lock(placement);
            drops.push(PlainDrop {
                placement,
                new_holes: count_holes(&after).saturating_sub(holes_before),
            });
        }
        drops
    }

    /// The keys that reach `target`. They include a soft drop only if there is no other way.
    fn keys_to(&self, target: Placement) -> Result<Vec<RouteStep>, SyntheticError> {
        let start = Pose::new(self.falling_piece()?);
        for keys in [
            RouteStep::DROP_TAPS,
            RouteStep::SINGLE_STEPS,
            RouteStep::ALL_TAPS,
        ] {
            let dexterity = Dexterity::unhurried(keys).under(self.game().rules().rotation);
            let routes = Routes::explore(self.game().board(), start, dexterity);
            if let Some(route) = routes.keys_to(target.location(), target.spin) {
                return Ok(route);
            }
        }
        Err(SyntheticError::OutOfReach)
    }

    fn falling_piece(&self) -> Result<Location, SyntheticError> {
        self.game().active().ok_or(SyntheticError::NoFallingPiece)
    }

    fn now_ms(&self) -> u32 {
        self.recording.match_state().now_ms()
    }

    /// Presses and releases a button in the same millisecond.
    fn tap(&mut self, button: Button) {
        let ms = self.now_ms();
        self.recording.input(ms, 0, button, true, &mut |_, _, _| {});
        self.recording
            .input(ms, 0, button, false, &mut |_, _, _| {});
    }
}

fn count_holes(columns: &Columns) -> usize {
    (0..WIDTH)
        .map(|x| columns.height(x) - columns.0[x].count_ones() as usize)
        .sum()
}
