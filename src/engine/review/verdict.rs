//! Turning a comparison of two lines into a grade and an accuracy.

use super::comparison::{Comparison, MOST_LOSS};
use super::gain::{Gain, Measure};
use super::hindsight::Payoff;
use super::line::{PlacementSequence, SimulatedLine};
use super::openers::Opener;
use super::reason::Reason;
use crate::bot::shape::Placement;
use crate::game::mode_columns::Aim;
use serde::Serialize;

// The least loss that earns each grade, where one row of attack is 100.
const GOOD_LOSS: i32 = 10;
pub(super) const INACCURACY_LOSS: i32 = 120;
pub(super) const MISTAKE_LOSS: i32 = 250;
pub(super) const BLUNDER_LOSS: i32 = 550;
/// If two lines differ only in their plans for big clears, an inaccuracy needs this larger loss. The search's score
/// swings with whether a clear falls just inside the previews or just past them.
const PLAN_INACCURACY_LOSS: i32 = 180;

/// The loss given to a move whose fault is excused, as when its plan paid off. It is graded good, but not best.
const EXCUSED_LOSS: u16 = 20;

/// In Sprint, any stack with no new holes that is no higher than this is good enough.
const LOW_STACK: u32 = 8;
/// The most that a Sprint move can lose if it keeps the stack that low and clean.
const MOST_TIDY_LOSS: i32 = 40;

/// In a game for attack, harm to the stack counts only this much towards accuracy. The opponent's garbage magnifies it,
/// so at full weight the accuracy would say more about them than about the player.
const PERCENT_OF_HARM_COUNTED: i32 = 40;

/// Points of the form (loss, accuracy), joined by straight lines. The last lies beyond every possible loss.
const ACCURACY_CURVE: [(i32, i32); 6] = [
    (0, 100),
    (MOST_TIDY_LOSS, 86),
    (INACCURACY_LOSS, 62),
    (MISTAKE_LOSS, 36),
    (BLUNDER_LOSS, 0),
    (MOST_LOSS + 1, 0),
];

/// How good a move was. Worse grades compare as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// Nothing better was found.
    Best,
    /// A little worse than the best.
    Good,
    /// Clearly worse than the best.
    Inaccuracy,
    /// Much worse than the best, with harm that shows on the board at once.
    Mistake,
    /// Far worse than the best, with harm that shows on the board at once.
    Blunder,
}

impl Grade {
    pub const ALL: [Grade; 5] = [
        Grade::Best,
        Grade::Good,
        Grade::Inaccuracy,
        Grade::Mistake,
        Grade::Blunder,
    ];

    fn of(loss: i32, aim: Aim, reason: Option<Reason>) -> Grade {
        let is_harmful = reason.is_some_and(Reason::is_plain_harm);
        let inaccuracy_loss = if aim.values_big_clears() && !is_harmful {
            PLAN_INACCURACY_LOSS
        } else {
            INACCURACY_LOSS
        };
        if is_harmful && loss >= BLUNDER_LOSS {
            Grade::Blunder
        } else if is_harmful && loss >= MISTAKE_LOSS {
            Grade::Mistake
        } else if loss >= inaccuracy_loss {
            Grade::Inaccuracy
        } else if loss >= GOOD_LOSS {
            Grade::Good
        } else {
            Grade::Best
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub grade: Grade,
    /// Why the move was a fault. It is set for an inaccuracy or worse.
    pub reason: Option<Reason>,
    /// What the better line earns. It is set whenever `reason` is.
    pub gain: Option<Gain>,
    /// How much the move gave away, where a row of attack is 100.
    pub loss: u16,
    /// The health of the stack after the move, from 0 (about to top out) to 100 (low and clean).
    pub health: u8,
    /// The opener that the move belongs to, if it is a book move.
    pub opener: Option<Opener>,
    /// The payoff that excused a move that would otherwise have been a fault.
    pub plan: Option<Payoff>,
    /// The better line, or the player's own if no better one was found.
    pub(super) better_line: PlacementSequence,
}

impl Verdict {
    pub(super) fn of(comparison: Comparison) -> Verdict {
        let plain_reason = Reason::of(comparison);
        let gain = Gain::of(comparison, plain_reason);
        let reason = plain_reason.or(gain.map(Reason::behind));
        let loss = adjusted_loss(comparison, reason);
        let mut grade = Grade::of(loss, comparison.aim, reason);
        if gain.is_none() {
            grade = grade.min(Grade::Good);
        }
        let is_fault = grade >= Grade::Inaccuracy;
        let better_line = if grade == Grade::Best {
            comparison.player_line
        } else {
            comparison.other_line
        };
        Verdict {
            grade,
            reason: if is_fault { reason } else { None },
            gain: if is_fault { gain } else { None },
            loss: loss as u16,
            health: health_after_the_move(comparison),
            opener: None,
            plan: None,
            better_line: better_line.placements,
        }
    }

    /// The verdict for a move in a position where the search found no line at all.
    pub(super) fn without_comparison(player_move: Placement) -> Verdict {
        Verdict {
            grade: Grade::Best,
            reason: None,
            gain: None,
            loss: 0,
            health: 0,
            opener: None,
            plan: None,
            better_line: PlacementSequence::single(player_move),
        }
    }

    /// The verdict for a book move. `line` starts with that move, and continues as the player did.
    pub(super) fn for_book_move(opener: Opener, line: &SimulatedLine) -> Verdict {
        let first = line.first();
        Verdict {
            health: first.surface.health(first.uncancelled_garbage),
            opener: Some(opener),
            better_line: line.placements,
            ..Verdict::without_comparison(line.placements.first())
        }
    }

    /// Lowers the verdict to at least an inaccuracy, for a move that gave up the perfect clear in `line`.
    pub(super) fn missing_perfect_clear(self, line: &SimulatedLine) -> Verdict {
        // A mistake is the easier lesson, and its reason refers to the search's own better line.
        if self.grade >= Grade::Mistake {
            return self;
        }
        Verdict {
            grade: Grade::Inaccuracy,
            reason: Some(Reason::MissesPerfectClearSetup),
            gain: Some(Gain::of_perfect_clear(line)),
            loss: self.loss.max(PLAN_INACCURACY_LOSS as u16),
            better_line: line.placements,
            ..self
        }
    }

    /// Raises the verdict to good if `payoff` makes up for its fault.
    pub(super) fn in_hindsight(self, payoff: Payoff) -> Verdict {
        if !self
            .reason
            .is_some_and(|reason| reason.is_made_up_for_by(payoff))
        {
            return self;
        }
        Verdict {
            plan: Some(payoff),
            ..self.excused()
        }
    }

    /// The same verdict without its fault.
    pub(super) fn excused(self) -> Verdict {
        Verdict {
            grade: Grade::Good,
            reason: None,
            gain: None,
            loss: EXCUSED_LOSS,
            ..self
        }
    }

    /// The move's accuracy from 0 to 100, interpolated on `ACCURACY_CURVE`.
    pub(super) fn accuracy(&self, aim: Aim) -> u32 {
        let mut loss = i32::from(self.loss);
        let harms_the_stack = self
            .gain
            .is_some_and(|gain| gain.measure != Measure::Attack);
        if aim == Aim::Attack && harms_the_stack {
            loss = loss * PERCENT_OF_HARM_COUNTED / 100;
        }
        let next_point = ACCURACY_CURVE.partition_point(|&(point_loss, _)| point_loss <= loss);
        let (start_loss, start_accuracy) = ACCURACY_CURVE[next_point - 1];
        let (end_loss, end_accuracy) = ACCURACY_CURVE[next_point];
        let whole_drop = start_accuracy - end_accuracy;
        let drop_so_far = whole_drop * (loss - start_loss) / (end_loss - start_loss);
        (start_accuracy - drop_so_far) as u32
    }
}

/// The comparison's loss, raised for a needless hole and lowered for a tidy move in Sprint.
fn adjusted_loss(comparison: Comparison, reason: Option<Reason>) -> i32 {
    let loss = comparison.loss();
    let first = comparison.player_line.first();
    let is_tidy = first.new_holes == 0 && first.surface.height() <= LOW_STACK;
    let is_harmless = reason.is_none_or(|reason| {
        !reason.is_plain_harm() && !matches!(reason, Reason::DelaysFinish | Reason::ForcesHole)
    });
    if comparison.spoils_a_clean_stack() {
        loss.max(MISTAKE_LOSS)
    } else if comparison.aim == Aim::Stack && is_tidy && is_harmless {
        loss.min(MOST_TIDY_LOSS)
    } else {
        loss
    }
}

fn health_after_the_move(comparison: Comparison) -> u8 {
    let line = comparison.player_line;
    let tops_out_at_once = line.tops_out() && line.steps.len() == 1;
    if tops_out_at_once {
        return 0;
    }
    let first = line.first();
    first.surface.health(first.uncancelled_garbage)
}
