//! The grounds on which a fault that the search found is dropped.

use super::hindsight::{self, Payoff};
use super::reason::Reason;
use super::verdict::{Grade, Verdict};
use super::Review;
use crate::bot::columns::Columns;

impl Review {
    /// The verdict for the move at `index`, once what came before and after it is known.
    pub(super) fn with_excuses(&self, index: usize, verdict: Verdict) -> Verdict {
        let Some(reason) = verdict.reason else {
            return verdict;
        };
        if self.follows_advice(index, reason) {
            return verdict.excused();
        }
        let moves = &self.log.moves[index..];
        let before = Columns::of(&self.log.board_before(index));
        let values_spins = self.aim().values_spins();
        match hindsight::payoff_of(moves, before) {
            // A perfect clear counts even for aims that don't value spins or combos.
            Some(payoff) if values_spins || payoff == Payoff::PerfectClear => {
                verdict.in_hindsight(payoff)
            }
            None if values_spins && hindsight::is_spoilt_roof(moves, before) => {
                verdict.in_hindsight(Payoff::SpoiltSpin)
            }
            _ => verdict,
        }
    }

    /// Whether the review showed this very move one piece earlier.
    fn follows_advice(&self, index: usize, reason: Reason) -> bool {
        if index == self.log.round_of(index).moves.start {
            return false;
        }
        let [earlier, logged] = [&self.log.moves[index - 1], &self.log.moves[index]];
        // That advice was given before this garbage could be seen.
        let is_about_garbage = matches!(
            reason,
            Reason::TopsOut | Reason::MissesCancel | Reason::KeepsSurge
        );
        if is_about_garbage && logged.knowledge.pending_rows() > earlier.knowledge.pending_rows() {
            return false;
        }
        let advice = &self.verdicts[index - 1];
        // A book move's line is only what the player went on to do, so it advises nothing.
        if advice.opener.is_some() {
            return false;
        }
        let line = advice.better_line.as_slice();
        if advice.grade == Grade::Best {
            return line.get(1) == Some(&logged.player_move);
        }
        // The better move came one piece late. After another move, the same place may do real harm.
        line[0] == logged.player_move && !reason.is_plain_harm()
    }
}
