//! The state that a game keeps for a colour well, including the stage that its chain has reached.

use super::ruleset::Micros;
use crate::colour::grid::{Falls, Grid};
use crate::colour::matching::Matches;
use crate::colour::piece::ColourPiece;
use crate::colour::well::ColourWell;

/// The stage of the animation that a colour well plays between two pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Nothing is moving. The next piece comes when this stage ends.
    Still,
    /// Blocks are shown falling, though the grid already has them where they land.
    Falling(Falls),
    Flashing(Matches),
    Popped,
    GarbageFalling(Falls),
    LevelCleared,
}

/// The part of a game that only colour modes have.
#[derive(Clone, Debug)]
pub(super) struct ColourState {
    pub well: ColourWell,
    pub stage: Stage,
    pub stage_began_at: Micros,
    pub last_piece: Option<ColourPiece>,
    /// A grid that holds only the blocks that popped in the latest link.
    pub last_pop: Option<Grid>,
}

impl ColourState {
    pub fn new(well: ColourWell) -> ColourState {
        ColourState {
            well,
            stage: Stage::Still,
            stage_began_at: 0,
            last_piece: None,
            last_pop: None,
        }
    }
}
