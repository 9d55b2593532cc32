//! Two lines from one position, and what it costs to choose the first.

use super::aim::{Aim, POINTS_WORTH};
use super::course::Course;
use super::surface::Surface;

/// The least loss of each grade, on the search's scale.
pub(super) const GOOD: i32 = 10;
pub(super) const INACCURACY: i32 = 120;
pub(super) const MISTAKE: i32 = 250;
pub(super) const BLUNDER: i32 = 550;
pub(super) const MOST_LOSS: i32 = 2000;

/// What a hole costs for each placement that it stays, since the search values only where a line ends.
const HOLE_RENT: i32 = 60;
/// What each further piece costs once the finish is in sight.
const PIECE_COST: i32 = 60;
/// Two searches of equal lines can differ by this much.
const NOISE: i32 = 50;

#[derive(Clone, Copy)]
pub(super) struct Comparison<'a> {
    pub aim: Aim,
    pub before: &'a Surface,
    pub played: &'a Course,
    pub other: &'a Course,
}

impl Comparison<'_> {
    /// How much worse the played line is, or 0.
    pub fn loss(self) -> i32 {
        let Comparison { played, other, .. } = self;
        let loss = if played.plan.first() == other.plan.first() || other.is_lost() {
            0
        } else if played.finishes {
            self.finishing_loss()
        } else {
            self.gap() + self.rent() - self.reversed().rent()
        };
        loss.clamp(0, MOST_LOSS)
    }

    /// Whether the played move makes more holes than the other, leaving out those that are part of a sound plan.
    pub fn covers_more(self) -> bool {
        self.needless_holes() > self.reversed().needless_holes()
    }

    /// Whether it makes a hole where the other makes none, and has nothing to show for it.
    pub fn spoils_a_clean_stack(self) -> bool {
        let gains = if self.played.finishes {
            self.finishing_loss() <= 0
        } else {
            self.gap() + self.rent() <= 0
        };
        self.covers_more()
            && self.reversed().needless_holes() == 0
            && !gains
            && !self.other.is_lost()
    }

    fn reversed(self) -> Self {
        Comparison {
            played: self.other,
            other: self.played,
            ..self
        }
    }

    fn gap(self) -> i32 {
        self.other.score - self.played.score
    }

    /// At the finish the stack no longer matters: only the pieces that a race takes, or else the points.
    fn finishing_loss(self) -> i32 {
        let worth = |course: &Course| match self.aim.values_big_clears() {
            true => course.total(|stage| stage.step.clear.points()) as i32 * POINTS_WORTH / 100,
            false => -PIECE_COST * course.stages.len() as i32,
        };
        (worth(self.other) - worth(self.played)) * i32::from(self.other.finishes)
    }

    fn rent(self) -> i32 {
        if self.needless_holes() == 0 {
            return 0;
        }
        HOLE_RENT * (1 + self.holes_stay().min(3) as i32)
    }

    /// The number of placements after which the first move's holes are still there.
    fn holes_stay(self) -> usize {
        let covered = self.played.first().covered;
        self.played
            .stages
            .iter()
            .take_while(|stage| stage.surface.holes_since(self.before) >= covered)
            .count()
    }

    /// A hole is no fault as the roof of a T-spin that soon leaves the stack clean. Any other plan for it has to pay:
    /// a later T-spin, a tuck, or the other line's making it too.
    fn needless_holes(self) -> u32 {
        let first = self.played.first();
        if first.covered == 0 {
            return 0;
        }
        let (stays, builds) = (self.holes_stay(), self.aim.values_big_clears());
        let undoing = self.played.stages.get(stays);
        let spin = undoing.filter(|stage| builds && stage.spin_lines() >= 2);
        let spins_soon =
            stays <= 3 && spin.is_some_and(|spin| spin.surface.holes_since(self.before) == 0);
        let is_roof = builds && first.surface.has_spin_roof_since(self.before);
        // Where the aim is a clean stack, only the very next piece may make up for a hole.
        let is_undone =
            stays == 1 && first.covered == 1 && undoing.is_some_and(|next| next.covered == 0);
        let is_overhang =
            builds && first.covered <= 2 && !first.surface.is_sealed_since(self.before);
        let only_sooner = self
            .other
            .stages
            .iter()
            .any(|stage| stage.step.location == first.step.location);
        let tolerances = [
            (spins_soon, i32::MAX),
            (spin.is_some(), 2 * NOISE),
            (is_roof || is_undone || only_sooner, NOISE),
            (is_overhang, 0),
            (builds, -NOISE),
        ];
        let tolerance = tolerances
            .into_iter()
            .find(|&(applies, _)| applies)
            .map_or(i32::MIN, |(_, most)| most);
        first.covered * u32::from(self.gap() > tolerance)
    }
}
