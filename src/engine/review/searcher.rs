//! One interface to the two searches that a review can use: the bot's beam search, and the search for Quick and
//! Classic.

use super::knowledge::{PlayerKnowledge, KNOWN_PIECES};
use super::one_preview::OnePreviewSearch;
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
    /// The search for Quick and Classic. If it is set, it is used instead of the beam search.
    one_preview: Option<OnePreviewSearch>,
}

impl Searcher {
    pub fn new(aim: Aim) -> Searcher {
        Searcher {
            aim,
            beam: Search::new(aim.weights(), LIMITS),
            one_preview: None,
        }
    }

    /// Prepares for a new position. Call it before `start`.
    pub fn set_position(&mut self, knowledge: &PlayerKnowledge, board: &Board) {
        if self.aim == Aim::Quads {
            self.one_preview = Some(OnePreviewSearch::new(
                self.aim.weights(),
                board,
                knowledge.position(board).stack,
                knowledge.queue()[1],
                knowledge.steering(),
            ));
        }
    }

    /// Whether the search soon ends by itself, and so needs no node limit.
    pub fn is_exhaustive(&self) -> bool {
        self.one_preview.is_some()
    }

    pub fn start(&mut self, position: &Position, first_moves: &[Placement]) {
        match &mut self.one_preview {
            Some(one_preview) => one_preview.choose_among(first_moves),
            None => self.beam.start(position, Some(first_moves)),
        }
    }

    pub fn think_until(&mut self, total: u32) -> bool {
        match &mut self.one_preview {
            Some(one_preview) => one_preview.think_until(total),
            None => self.beam.think_until(total),
        }
    }

    pub fn nodes(&self) -> u32 {
        match &self.one_preview {
            Some(one_preview) => one_preview.nodes(),
            None => self.beam.nodes(),
        }
    }

    pub fn best_line(&self) -> Option<BestLine> {
        match &self.one_preview {
            Some(one_preview) => one_preview.best_line(),
            None => self.beam.best_line(),
        }
    }
}
