//! One face for the two searches that a review can use.

use super::knowledge::{PlayerKnowledge, KNOWN_PIECES};
use super::plain::PlainSearch;
use crate::bot::position::Position;
use crate::bot::search::{BestLine, Limits, Search};
use crate::bot::shape::Placement;
use crate::game::mode_columns::Aim;
use crate::rules::board::Board;

const LIMITS: Limits = Limits {
    width: 256,
    depth: KNOWN_PIECES,
    guesses: 0,
};

pub(super) struct Searcher {
    aim: Aim,
    beam: Search,
    /// Where there is one, it is used in place of the beam.
    plain: Option<PlainSearch>,
}

impl Searcher {
    pub fn new(aim: Aim) -> Searcher {
        Searcher {
            aim,
            beam: Search::new(aim.weights(), LIMITS),
            plain: None,
        }
    }

    /// Call it for each new position, before `start`.
    pub fn take_up(&mut self, knowledge: &PlayerKnowledge, board: &Board) {
        if self.aim == Aim::Quads {
            self.plain = Some(PlainSearch::new(
                self.aim.weights(),
                board,
                knowledge.position(board).stack,
                knowledge.queue()[1],
                knowledge.steering(),
            ));
        }
    }

    /// Whether it soon comes to an end by itself, and so needs no limit.
    pub fn is_exhaustive(&self) -> bool {
        self.plain.is_some()
    }

    pub fn start(&mut self, position: &Position, first_moves: &[Placement]) {
        match &mut self.plain {
            Some(plain) => plain.choose_among(first_moves),
            None => self.beam.start(position, Some(first_moves)),
        }
    }

    pub fn think_until(&mut self, total: u32) -> bool {
        match &mut self.plain {
            Some(plain) => plain.think_until(total),
            None => self.beam.think_until(total),
        }
    }

    pub fn nodes(&self) -> u32 {
        match &self.plain {
            Some(plain) => plain.nodes(),
            None => self.beam.nodes(),
        }
    }

    pub fn best_line(&self) -> Option<BestLine> {
        match &self.plain {
            Some(plain) => plain.best_line(),
            None => self.beam.best_line(),
        }
    }
}
