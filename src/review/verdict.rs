//! From two searched lines to a grade.

use super::aim::Aim;
use super::course::{Course, Plan};
use super::reason::{builds_spin, Reason};
use super::surface::Surface;
use crate::bot::shape::Placement;

/// The least loss of each grade, on the search's scale.
const GOOD: i32 = 10;
pub(super) const INACCURACY: i32 = 120;
const MISTAKE: i32 = 250;
const BLUNDER: i32 = 550;
const MOST_LOSS: i32 = 2000;
/// A move's accuracy at each of these losses, with straight lines between.
const ACCURACY: [(i32, i32); 5] = [(0, 100), (INACCURACY, 86), (MISTAKE, 40), (BLUNDER, 0), (MOST_LOSS + 1, 0)];
/// What a hole costs for each placement that it stays, since the search values only where a line ends.
const HOLE_RENT: i32 = 60;
/// What each further piece costs once the finish is in sight.
const PIECE_COST: i32 = 60;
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
    pub(super) fn of(aim: Aim, before: &Surface, played: &Course, better: &Course) -> Verdict {
        let reason = Reason::between(aim, before, played, better);
        let mut loss = if played.plan.first() == better.plan.first() { 0 } else { loss(aim, before, played, better) };
        if aim == Aim::Stack && stays_clean(played) && reason != Reason::DelaysFinish {
            loss = loss.min(INACCURACY - 1);
        } else if !reason.is_plain_harm() {
            loss = loss.min(MISTAKE - 1);
        }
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

/// How much worse `played` is than `other`, or 0.
pub(super) fn loss(aim: Aim, before: &Surface, played: &Course, other: &Course) -> i32 {
    let loss = if played.finishes {
        let extra_pieces = played.stages.len().saturating_sub(other.stages.len());
        PIECE_COST * i32::from(other.finishes) * extra_pieces as i32
    } else if other.is_lost() {
        0
    } else {
        worth(aim, before, other) - worth(aim, before, played)
    };
    loss.clamp(0, MOST_LOSS)
}

fn worth(aim: Aim, before: &Surface, course: &Course) -> i32 {
    if course.first().covered == 0 || aim.values_big_clears() && builds_spin(before, course) {
        return course.score;
    }
    let stays = course.stages.iter().take_while(|stage| stage.surface.holes_since(before) > 0).count();
    course.score - HOLE_RENT * (1 + stays.min(3) as i32)
}

/// Whether the move and the next leave a low stack with no new hole.
fn stays_clean(course: &Course) -> bool {
    course.first().surface.height() <= LOW_STACK && course.first().covered == 0 && !course.is_lost()
}
