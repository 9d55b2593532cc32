//! Picking a game's key moments, which are the worst faults made before the game was already lost.

use super::verdict::Grade;
use super::{Review, FULL_HEALTH};
use std::cmp::Reverse;

/// Two faults with the same reason count as one if they are at most this many moves apart.
const SAME_FAULT_DISTANCE: usize = 2;
/// A round counts as lost from the point where its health falls below this and never recovers.
const LOST_HEALTH: u8 = 25;
/// Losses are capped at this when ranking faults, because a larger one only means that a top-out was near.
const MOST_LOSS_COUNTED: u16 = 800;

impl Review {
    /// The indices of up to `count` key moments, in the order of play. Of several nearby faults with the same reason,
    /// only the worst is listed.
    pub fn key_moments(&self, count: usize) -> Vec<usize> {
        let was_lost = self.moves_in_lost_positions();
        let mut faults: Vec<usize> = (0..self.verdicts.len())
            .filter(|&index| self.verdicts[index].grade >= Grade::Inaccuracy && !was_lost[index])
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

    /// A sort key for faults. Mistakes and blunders outrank inaccuracies, and a loss counts for more in a healthier
    /// position.
    fn weight_of(&self, index: usize) -> (bool, u32) {
        let verdict = &self.verdicts[index];
        let loss = u32::from(verdict.loss.min(MOST_LOSS_COUNTED));
        (
            verdict.grade >= Grade::Mistake,
            loss * u32::from(self.health_before(index)),
        )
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
            was_lost[index] = !recovers && self.health_before(index) < LOST_HEALTH;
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
