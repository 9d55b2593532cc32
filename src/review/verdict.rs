//! From two searched lines to a grade.

use super::aim::Aim;
use super::comparison::{Comparison, BLUNDER, GOOD, INACCURACY, MISTAKE, MOST_LOSS};
use super::course::Plan;
use super::reason::Reason;
use crate::bot::shape::Placement;

/// A move's accuracy at each of these losses, with straight lines between.
const ACCURACY: [(i32, i32); 5] = [(0, 100), (INACCURACY, 86), (MISTAKE, 40), (BLUNDER, 0), (MOST_LOSS + 1, 0)];
/// A clean stack no higher than this is all that Sprint asks for.
const LOW_STACK: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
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
        let Comparison { played, other: better, .. } = comparison;
        let reason = Reason::between(comparison);
        let loss = fair_loss(comparison, reason);
        let grades = [Grade::Best, Grade::Good, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];
        let grade = grades[[GOOD, INACCURACY, MISTAKE, BLUNDER].partition_point(|&least| least <= loss)];
        let topped_out = played.is_lost() && played.stages.len() == 1;
        Verdict {
            grade,
            reason: (grade >= Grade::Inaccuracy).then_some(reason),
            loss: loss as u16,
            health: if topped_out { 0 } else { played.first().surface.health(played.first().pending) },
            better: if grade == Grade::Best { played.plan } else { better.plan },
        }
    }

    /// For a placement that nothing could be compared with.
    pub(super) fn unopposed(played: Placement) -> Verdict {
        Verdict { grade: Grade::Best, reason: None, loss: 0, health: 0, better: Plan::new(played, &[]) }
    }

    /// From 0 to 100.
    pub(super) fn accuracy(&self) -> u32 {
        let loss = i32::from(self.loss);
        let next = ACCURACY.partition_point(|&(at, _)| at <= loss);
        let ((from, high), (to, low)) = (ACCURACY[next - 1], ACCURACY[next]);
        (high - (high - low) * (loss - from) / (to - from)) as u32
    }
}

/// The search's loss, held to what the reason can bear out.
fn fair_loss(comparison: Comparison, reason: Reason) -> i32 {
    let (loss, first) = (comparison.loss(), comparison.played.first());
    let is_tidy = first.covered == 0 && first.surface.height() <= LOW_STACK;
    if comparison.spoils_a_clean_stack() {
        loss.max(MISTAKE)
    } else if reason.is_plain_harm() {
        loss
    } else if comparison.aim == Aim::Stack && is_tidy && !matches!(reason, Reason::DelaysFinish | Reason::ForcesHole) {
        loss.min(INACCURACY - 1)
    } else {
        // A big clear just inside the previews or just past them sways the search more than it should.
        let loss = if comparison.aim.values_big_clears() { loss * 2 / 3 } else { loss };
        // Squeezed rather than cut off, so that the costliest still come first.
        let over = (loss - INACCURACY).max(0);
        loss - over + (MISTAKE - INACCURACY) * over / (over + 2 * MISTAKE)
    }
}
