//! From two searched lines to a grade.

use super::aim::Aim;
use super::comparison::{Comparison, BLUNDER, GOOD, INACCURACY, MISTAKE, MOST_LOSS};
use super::course::Plan;
use super::reason::Reason;
use crate::bot::shape::Placement;

/// A move's accuracy at each of these losses, with straight lines between.
const ACCURACY: [(i32, i32); 6] = [
    (0, 100),
    (TIDY_LOSS, 86),
    (INACCURACY, 62),
    (MISTAKE, 36),
    (BLUNDER, 0),
    (MOST_LOSS + 1, 0),
];
/// A clean stack no higher than this is all that Sprint asks for.
const LOW_STACK: u32 = 8;
/// The most that a move which keeps it so can lose.
const TIDY_LOSS: i32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    /// Only plain harm makes a mistake. Where big clears count, a plan needs a wider margin to be a fault at all,
    /// since a clear just inside the previews or just past them sways the search.
    fn of(loss: i32, aim: Aim, reason: Reason) -> Grade {
        let inaccuracy = if aim.values_big_clears() && !reason.is_plain_harm() {
            INACCURACY * 3 / 2
        } else {
            INACCURACY
        };
        match loss {
            BLUNDER.. if reason.is_plain_harm() => Grade::Blunder,
            MISTAKE.. if reason.is_plain_harm() => Grade::Mistake,
            _ if loss >= inaccuracy => Grade::Inaccuracy,
            GOOD.. => Grade::Good,
            _ => Grade::Best,
        }
    }

    pub fn id(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    pub grade: Grade,
    /// For an inaccuracy or worse.
    pub reason: Option<Reason>,
    /// How much the move gave away, where a row of attack is 100.
    pub loss: u16,
    /// The position after the move, from 0 (about to top out) to 100 (low and clean).
    pub health: u8,
    /// The player's own line, if no better one was found.
    pub(super) better: Plan,
}

impl Verdict {
    pub(super) fn of(comparison: Comparison) -> Verdict {
        let Comparison {
            played,
            other: better,
            ..
        } = comparison;
        let reason = Reason::between(comparison);
        let loss = fair_loss(comparison, reason);
        let grade = Grade::of(loss, comparison.aim, reason);
        let topped_out = played.is_lost() && played.stages.len() == 1;
        Verdict {
            grade,
            reason: (grade >= Grade::Inaccuracy).then_some(reason),
            loss: loss as u16,
            health: if topped_out {
                0
            } else {
                played.first().surface.health(played.first().pending)
            },
            better: if grade == Grade::Best {
                played.plan
            } else {
                better.plan
            },
        }
    }

    /// For a placement that nothing could be compared with.
    pub(super) fn unopposed(played: Placement) -> Verdict {
        Verdict {
            grade: Grade::Best,
            reason: None,
            loss: 0,
            health: 0,
            better: Plan::new(played, &[]),
        }
    }

    /// From 0 to 100.
    pub(super) fn accuracy(&self) -> u32 {
        let loss = i32::from(self.loss);
        let next = ACCURACY.partition_point(|&(at, _)| at <= loss);
        let ((from, high), (to, low)) = (ACCURACY[next - 1], ACCURACY[next]);
        (high - (high - low) * (loss - from) / (to - from)) as u32
    }
}

/// The search's loss, raised for a needless hole and lowered for a tidy move in Sprint.
fn fair_loss(comparison: Comparison, reason: Reason) -> i32 {
    let (loss, first) = (comparison.loss(), comparison.played.first());
    let is_tidy = first.covered == 0 && first.surface.height() <= LOW_STACK;
    let is_harmless =
        !reason.is_plain_harm() && !matches!(reason, Reason::DelaysFinish | Reason::ForcesHole);
    if comparison.spoils_a_clean_stack() {
        loss.max(MISTAKE)
    } else if comparison.aim == Aim::Stack && is_tidy && is_harmless {
        loss.min(TIDY_LOSS)
    } else {
        loss
    }
}
