//! Picking a game's key moments, which are the worst faults that the player could have put right.

use super::gain::Measure;
use super::verdict::Grade;
use super::{Review, FULL_HEALTH};
use std::cmp::Reverse;

/// Two faults with the same reason count as one if they are at most this many moves apart.
const SAME_FAULT_DISTANCE: usize = 2;
/// A round counts as lost from the point where its health falls below this and never recovers.
const LOST_HEALTH: u8 = 25;
/// Losses are capped at this when ranking faults, because a larger one only means that a top-out was near.
const MOST_LOSS_COUNTED: u16 = 800;
/// From each accuracy on, a player can be expected to find a gain that takes this many pieces.
const SIGHT_BY_ACCURACY: [(u32, u8); 4] = [(0, 2), (72, 3), (84, 4), (92, 12)];

impl Review {
    /// The indices of up to `count` key moments, in the order of play. Of several nearby faults with the same reason,
    /// only the worst is listed. They are pitched at `usual_accuracy`, or else at this game's.
    pub fn key_moments(&self, count: usize, usual_accuracy: Option<u32>) -> Vec<usize> {
        let was_lost = self.moves_in_lost_positions();
        let sight = sight_at(usual_accuracy.unwrap_or_else(|| self.accuracy()));
        let mut faults: Vec<usize> = (0..self.verdicts.len())
            .filter(|&index| !was_lost[index] && self.is_findable_fault(index, sight))
            .collect();
        faults.sort_by_key(|&index| Reverse(self.weight_of(index)));

        let mut moments = Vec::new();
        for index in faults {
            if moments.len() == count {
                break;
            }
            let is_repeat = moments
                .iter()
                .any(|&other| self.is_same_fault(index, other));
            if !is_repeat {
                moments.push(index);
            }
        }
        moments.sort_unstable();
        moments
    }

    /// Whether the move is a fault whose gain lies within `sight` pieces.
    fn is_findable_fault(&self, index: usize, sight: u8) -> bool {
        let verdict = &self.verdicts[index];
        let Some(gain) = verdict.gain else {
            return false;
        };
        // A perfect clear has no room for a piece out of place, so it is twice as hard to see.
        let difficulty = match gain.measure {
            Measure::PerfectClears => 2 * gain.pieces,
            _ => gain.pieces,
        };
        // A blunder is plainly wrong, whatever the rest of the better line.
        verdict.grade == Grade::Blunder || difficulty <= sight
    }

    /// A sort key for faults. The move that lost a round comes first, and then the worse grade. Within a grade, a loss
    /// counts for more in a healthier position.
    fn weight_of(&self, index: usize) -> (bool, Grade, u32) {
        let verdict = &self.verdicts[index];
        let loss = u32::from(verdict.loss.min(MOST_LOSS_COUNTED));
        (
            self.turning_point_near(index) == Some(index),
            verdict.grade,
            loss * u32::from(self.health_before(index)),
        )
    }

    /// The last move from which the round of the move at `index` could be saved, if it was lost.
    fn turning_point_near(&self, index: usize) -> Option<usize> {
        self.story_of(self.log.moves[index].round)?.move_index()
    }

    fn health_before(&self, index: usize) -> u8 {
        if self.starts_round(index) {
            FULL_HEALTH
        } else {
            self.verdicts[index - 1].health
        }
    }

    fn starts_round(&self, index: usize) -> bool {
        index == 0 || self.log.moves[index - 1].round != self.log.moves[index].round
    }

    /// For each move, whether its round was already lost when it was made.
    fn moves_in_lost_positions(&self) -> Vec<bool> {
        let mut was_lost = vec![false; self.verdicts.len()];
        let mut recovers = false;
        for index in (0..self.verdicts.len()).rev() {
            recovers |= self.verdicts[index].health >= LOST_HEALTH;
            was_lost[index] = match self.turning_point_near(index) {
                Some(turning_point) => index > turning_point,
                None => !recovers && self.health_before(index) < LOST_HEALTH,
            };
            if self.starts_round(index) {
                recovers = false;
            }
        }
        was_lost
    }

    fn is_same_fault(&self, index: usize, other: usize) -> bool {
        index.abs_diff(other) <= SAME_FAULT_DISTANCE
            && self.verdicts[index].reason == self.verdicts[other].reason
    }
}

fn sight_at(accuracy: u32) -> u8 {
    let reached = SIGHT_BY_ACCURACY.partition_point(|&(least, _)| least <= accuracy);
    let (_, sight) = SIGHT_BY_ACCURACY[reached - 1];
    sight
}
