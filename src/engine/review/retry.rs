//! Setting up a reviewed move for another try, and judging the try.

use super::advice::{Attempt, Retry};
use super::gain::Gain;
use super::line::{PlacementSequence, SimulatedLine};
use super::Review;
use crate::bot::shape::Placement;
use crate::game::mode::Mode;
use crate::game::mode_columns::Aim;

impl Review {
    /// The position before a move, with the queue that the game went on to deal.
    pub fn retry(&self, index: usize) -> Option<Retry> {
        let knowledge = &self.log.moves.get(index)?.knowledge;
        let has_own_rules = self.aim() == Aim::Quads;
        let mode = if has_own_rules {
            self.setup.mode
        } else {
            Mode::Practice
        };
        let mut setup = self.log.setup_before(index, mode, &self.setup);
        if has_own_rules {
            setup.level = knowledge.level.into();
        }
        let spent = self.log.garbage_spent_before(index);
        let in_sight = spent..spent + u32::from(knowledge.pending_rows());
        setup.garbage = self.log.round_of(index).garbage_from(u32::MAX, in_sight);
        let gain = self.gain_to_earn(index);
        setup.piece_limit = Some(gain.map_or(1, |gain| gain.pieces.into()));
        Some(Retry {
            setup,
            aim: self.aim(),
            answer: self
                .moment(index)
                .map_or(Vec::new(), |moment| moment.better_line),
            gain,
        })
    }

    /// The gain of a fault's better line, if it takes several pieces. A try is a single piece if garbage would rise on
    /// the way, since nobody can know its hole.
    fn gain_to_earn(&self, index: usize) -> Option<Gain> {
        let verdict = self.verdicts.get(index)?;
        let gain = verdict.gain.filter(|gain| gain.pieces > 1)?;
        let line = self.simulate(index, verdict.better_line)?;
        let mut before_the_last = line.steps.iter().take(usize::from(gain.pieces) - 1);
        let is_interrupted =
            before_the_last.any(|step| step.uncancelled_garbage > 0 && step.step.clear.lines == 0);
        (!is_interrupted).then_some(gain)
    }

    fn simulate(&self, index: usize, placements: PlacementSequence) -> Option<SimulatedLine> {
        let knowledge = &self.log.moves[index].knowledge;
        let position = knowledge.position(&self.log.board_before(index));
        SimulatedLine::play(knowledge, &position, placements)
    }

    /// Starts to grade the placements of a game from `retry(index)`. `None` if they aren't from that position.
    pub fn attempt(&self, index: usize, placements: &[Placement]) -> Option<Attempt> {
        let knowledge = self.log.moves.get(index)?.knowledge;
        let board = self.log.board_before(index);
        let location = placements.first()?.location();

        let piece_from_hold = knowledge.position(&board).swap();
        if knowledge.needs_hold_for(location.piece) && piece_from_hold != Some(location.piece) {
            return None;
        }
        let rests_on_the_stack = board.fits(location) && board.landing(location) == location;
        if !rests_on_the_stack {
            return None;
        }
        let mut attempt = Attempt::new(self.aim(), knowledge, board, placements[0]);
        if let Some(gain) = self.gain_to_earn(index) {
            let line = self.simulate(index, PlacementSequence::from_slice(placements))?;
            attempt.falls_short = !gain.is_earned_by(&line);
        }
        Some(attempt)
    }
}
