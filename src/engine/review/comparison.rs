//! Compares the player's line of play with another from the same position.
//!
//! The cost of choosing the player's line is the move's *loss*, on a scale where one row of attack is 100. It is the
//! gap between the search's scores for the two lines, plus a penalty for needless holes. The penalty is needed because
//! the search evaluates only the stack at the end of a line, and so overlooks a hole that is made and then dug out
//! again.

use super::aim::VALUE_OF_100_POINTS;
use super::line::SimulatedLine;
use super::surface::Surface;
use crate::game::mode_columns::Aim;

/// The cap on a loss. Without it, a top-out would dwarf every other loss.
pub(super) const MOST_LOSS: i32 = 2000;

/// What a needless hole costs when it is made, and again for each placement that leaves it covered.
const HOLE_PENALTY: i32 = 60;
/// The most placements that a hole is charged for.
const MOST_PLACEMENTS_CHARGED: usize = 3;
/// What each further piece costs in a race, once the finish is within the previews.
const PIECE_COST: i32 = 60;
/// Two searches of equally good lines can differ by this much.
const SEARCH_NOISE: i32 = 50;
/// A T-spin counts as coming soon if it is within this many placements of the move that built its roof.
const SOON_SPIN_PLACEMENTS: usize = 3;
/// The most cells that an open overhang covers.
const MOST_OVERHANG_CELLS: u32 = 2;

#[derive(Clone, Copy)]
pub(super) struct Comparison<'a> {
    pub aim: Aim,
    /// The stack that both lines start from.
    pub before: &'a Surface,
    /// The rows of garbage in sight, including any that the search ignored as harmless.
    pub pending_rows: u8,
    /// The line that is being judged.
    pub player_line: &'a SimulatedLine,
    pub other_line: &'a SimulatedLine,
}

impl Comparison<'_> {
    /// How much worse the player's line is, or 0.
    pub fn loss(self) -> i32 {
        let is_same_move =
            self.player_line.placements.first() == self.other_line.placements.first();
        if is_same_move || self.other_line.tops_out() {
            return 0;
        }
        let loss = if self.player_line.finishes {
            self.loss_at_the_finish()
        } else {
            self.score_gap() + self.hole_penalty() - self.swapped().hole_penalty()
        };
        loss.clamp(0, MOST_LOSS)
    }

    /// Whether the player's move makes more holes than the other, leaving out those that are part of a sound plan.
    pub fn makes_more_needless_holes(self) -> bool {
        self.needless_holes() > self.swapped().needless_holes()
    }

    /// Whether the player's move makes a needless hole where the other makes none, and gains nothing by it.
    pub fn spoils_a_clean_stack(self) -> bool {
        let only_player_makes_holes =
            self.needless_holes() > 0 && self.swapped().needless_holes() == 0;
        let is_worse = if self.player_line.finishes {
            self.loss_at_the_finish() > 0
        } else {
            self.score_gap() + self.hole_penalty() > 0
        };
        only_player_makes_holes && is_worse && !self.other_line.tops_out()
    }

    /// The comparison with the two lines exchanged, so that the same questions can be asked of the other line.
    fn swapped(self) -> Self {
        Comparison {
            player_line: self.other_line,
            other_line: self.player_line,
            ..self
        }
    }

    /// How much higher the search scored the other line.
    fn score_gap(self) -> i32 {
        self.other_line.score - self.player_line.score
    }

    /// The loss when the player's line reaches the mode's goal. Only another line that reaches it can be better.
    fn loss_at_the_finish(self) -> i32 {
        if !self.other_line.finishes {
            return 0;
        }
        self.value_at_the_finish(self.other_line) - self.value_at_the_finish(self.player_line)
    }

    /// The value of a line that reaches the goal. The stack no longer matters then, only the points or, in a race, the
    /// number of pieces.
    fn value_at_the_finish(self, line: &SimulatedLine) -> i32 {
        if self.aim.values_big_clears() {
            line.points() as i32 * VALUE_OF_100_POINTS / 100
        } else {
            -PIECE_COST * line.steps.len() as i32
        }
    }

    fn hole_penalty(self) -> i32 {
        if self.needless_holes() == 0 {
            return 0;
        }
        let placements = self.hole_lifetime().min(MOST_PLACEMENTS_CHARGED);
        HOLE_PENALTY * (1 + placements as i32)
    }

    /// How many placements, starting with the player's move, leave that move's holes covered. It is also the index of
    /// the first step that removes one, if there is such a step.
    fn hole_lifetime(self) -> usize {
        let new_holes = self.player_line.first().new_holes;
        self.player_line
            .steps
            .iter()
            .take_while(|step| step.surface.holes_since(self.before) >= new_holes)
            .count()
    }

    /// The holes that the player's move makes, or 0 if they are part of a sound plan.
    fn needless_holes(self) -> u32 {
        let new_holes = self.player_line.first().new_holes;
        if new_holes == 0 || self.holes_are_justified() {
            return 0;
        }
        new_holes
    }

    /// Whether the holes of the player's move are part of a sound plan.
    /// The weaker the sign of a plan, the better the line must score for the holes to be excused.
    fn holes_are_justified(self) -> bool {
        let first = self.player_line.first();
        let values_big_clears = self.aim.values_big_clears();
        let gap = self.score_gap();
        let lifetime = self.hole_lifetime();
        let mending_step = self.player_line.steps.get(lifetime);

        // The hole turns out to be under the roof of a T-spin double or triple.
        if let Some(step) = mending_step {
            if values_big_clears && step.t_spin_lines() >= 2 {
                let is_soon = lifetime <= SOON_SPIN_PLACEMENTS;
                let leaves_no_hole = step.surface.holes_since(self.before) == 0;
                return (is_soon && leaves_no_hole) || gap <= 2 * SEARCH_NOISE;
            }
        }

        // If any of these three signs of a plan holds, the line need only score about as well as the other.
        let looks_like_a_spin_roof =
            self.aim.values_spins() && first.surface.has_spin_roof_since(self.before);
        let next_piece_mends_it = lifetime == 1
            && first.new_holes == 1
            && mending_step.is_some_and(|next| next.new_holes == 0);
        let other_line_plays_it_too = self.other_line.has_step_at(first.step.location);
        if looks_like_a_spin_roof || next_piece_mends_it || other_line_plays_it_too {
            return gap <= SEARCH_NOISE;
        }

        // Where the aim is a clean stack, nothing else makes up for a hole.
        if !values_big_clears {
            return false;
        }

        // A piece can still slide in under a small overhang. Any deeper hole must be clearly worth it.
        let is_open_overhang = first.new_holes <= MOST_OVERHANG_CELLS
            && !first.surface.has_sealed_hole_since(self.before);
        if is_open_overhang {
            gap <= 0
        } else {
            gap <= -SEARCH_NOISE
        }
    }
}
