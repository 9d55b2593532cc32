//! Checks whether the visible pieces can make a perfect clear. The beam search may overlook one, but the solver never
//! does.

use super::knowledge::PlayerKnowledge;
use super::line::{PlacementSequence, SimulatedLine};
use crate::bot::position::Position;
use crate::bot::shape::Placement;
use crate::bot::solver::Solver;

/// A search of six pieces needs only a small cache.
const MEMO_BYTES: usize = 64 * 1024;

pub(super) struct PerfectClears {
    solver: Solver,
}

impl PerfectClears {
    pub fn new() -> PerfectClears {
        PerfectClears {
            solver: Solver::new(MEMO_BYTES),
        }
    }

    /// Finds a line that ends in a perfect clear, and starts with `first` if that is given. With so few pieces, the
    /// search is short enough to run in one go.
    pub fn line(
        &mut self,
        knowledge: &PlayerKnowledge,
        position: &Position,
        first: Option<Placement>,
    ) -> Option<SimulatedLine> {
        let mut rest = position.clone();
        let mut placements = Vec::from_iter(first);
        let is_cleared = match first {
            Some(first) => rest.play(first)?.perfect,
            None => false,
        };
        if !is_cleared {
            self.solver.start(&rest, None);
            while self.solver.think(u32::MAX) {}
            placements.extend(self.solver.solution()?);
        }
        let sequence = PlacementSequence::from_slice(&placements);
        let line = SimulatedLine::play(knowledge, position, sequence)?;
        // With a held piece the solver can use seven pieces, but a line holds only six, so check that the clear is
        // still in it.
        (line.perfect_clears() > 0).then_some(line)
    }
}
