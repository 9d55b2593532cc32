//! What a better line earns over the player's, as a number. A move is a fault only if there is such a gain.

use super::comparison::Comparison;
use super::line::{SimulatedLine, SimulatedMove};
use super::reason::Reason;
use crate::game::mode_columns::Aim;

/// A stack must be this much lower for that to be worth saying.
const LEAST_ROWS_LOWER: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gain {
    pub measure: Measure,
    /// The measure's value for the better line, and for the best line that starts with the player's move.
    pub better: u32,
    pub played: u32,
    /// How much lower the better move also leaves the stack, or 0 if that isn't worth saying.
    pub rows_lower: u8,
    /// How many pieces of the better line it takes to earn this.
    pub pieces: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    // These add up over a line, and more is better.
    Attack,
    Points,
    Quads,
    PerfectClears,
    Cancelled,
    Dug,
    /// The pieces that are placed without topping out.
    PiecesSurvived,
    /// The clears in a row that have kept back-to-back. More is better.
    BackToBack,
    // For the rest, less is better.
    PiecesToFinish,
    HolesMade,
    HolesLeft,
    /// The blocks over the next hole to be dug out.
    Cover,
    /// The gaps that only an I fills.
    Pits,
    Height,
}

/// How much of the two lines a measure compares.
#[derive(Clone, Copy)]
enum Reach {
    FirstMove,
    WholeLine,
}

impl Measure {
    /// The measure of these moves, of which there is at least one.
    fn of(self, moves: &[SimulatedMove], level: u16) -> u32 {
        let total = |of_move: fn(&SimulatedMove) -> u32| moves.iter().map(of_move).sum();
        let last = &moves[moves.len() - 1];
        match self {
            Measure::Attack => total(|each| each.attack),
            Measure::Points => {
                let points = |each: &SimulatedMove| {
                    each.step.clear.points() + each.step.clear.perfect_clear_points()
                };
                total(points) * u32::from(level)
            }
            Measure::Quads => total(|each| (each.step.clear.lines == 4).into()),
            Measure::PerfectClears => total(|each| each.step.clear.perfect.into()),
            Measure::Cancelled => total(|each| each.cancelled),
            Measure::Dug => total(|each| each.garbage_cleared),
            Measure::PiecesSurvived | Measure::PiecesToFinish => moves.len() as u32,
            Measure::BackToBack => last.difficult_streak.into(),
            Measure::HolesMade => total(|each| each.new_holes),
            Measure::HolesLeft => last.surface.holes(),
            Measure::Cover => last.surface.cover(),
            Measure::Pits => last.surface.pits() as u32,
            Measure::Height => last.surface.height(),
        }
    }

    fn is_better_high(self) -> bool {
        !matches!(
            self,
            Measure::PiecesToFinish
                | Measure::HolesMade
                | Measure::HolesLeft
                | Measure::Cover
                | Measure::Pits
                | Measure::Height
        )
    }

    /// A smaller difference over a whole line could be chance.
    fn least_difference(self, reach: Reach, level: u16) -> u32 {
        match (self, reach) {
            (Measure::Points, _) => 200 * u32::from(level),
            (Measure::Attack | Measure::Height, Reach::WholeLine) => 2,
            _ => 1,
        }
    }

    /// What the aim's big clears are worth, if it has any use for them.
    fn of_big_clears(aim: Aim) -> Option<Measure> {
        match aim {
            Aim::Attack => Some(Measure::Attack),
            Aim::Score => Some(Measure::Points),
            Aim::Quads => Some(Measure::Quads),
            Aim::Stack | Aim::Dig => None,
        }
    }
}

impl Gain {
    /// The gain that goes with `reason`, or else the first other one that the better line has.
    pub(super) fn of(comparison: Comparison, reason: Option<Reason>) -> Option<Gain> {
        let compare = |measure, reach| Gain::by(measure, reach, comparison);
        let big_clears = || compare(Measure::of_big_clears(comparison.aim)?, Reach::WholeLine);
        let own_gain = match reason {
            Some(Reason::TopsOut) => Some(Gain::of_surviving(comparison)),
            Some(Reason::DelaysFinish) => Some(Gain::of_finishing(comparison)),
            Some(Reason::BlocksWell | Reason::CoversHole) => {
                compare(Measure::HolesMade, Reach::FirstMove)
            }
            Some(Reason::MissesPerfectClear | Reason::MissesPerfectClearSetup) => {
                compare(Measure::PerfectClears, Reach::WholeLine)
            }
            Some(Reason::MissesCancel | Reason::KeepsSurge) => {
                compare(Measure::Cancelled, Reach::WholeLine)
            }
            Some(Reason::MissesDig | Reason::DigsSlower | Reason::AttacksTooHigh) => {
                compare(Measure::Dug, Reach::WholeLine)
            }
            Some(Reason::BuriesHole) => compare(Measure::Cover, Reach::FirstMove),
            Some(Reason::StacksTooHigh) => compare(Measure::Height, Reach::FirstMove),
            Some(Reason::NeedsAnI) => compare(Measure::Pits, Reach::FirstMove),
            Some(Reason::BreaksBackToBack | Reason::SpendsSurge) => {
                big_clears().or_else(|| compare(Measure::BackToBack, Reach::FirstMove))
            }
            _ => None,
        };
        own_gain
            .or_else(big_clears)
            .or_else(|| compare(Measure::Dug, Reach::WholeLine))
            .or_else(|| compare(Measure::HolesLeft, Reach::WholeLine))
            .or_else(|| compare(Measure::Height, Reach::WholeLine))
    }

    /// The gain of a line that ends in a perfect clear, over one that doesn't.
    pub(super) fn of_perfect_clear(line: &SimulatedLine) -> Gain {
        Gain::plain(
            Measure::PerfectClears,
            1,
            0,
            pieces_to_earn(Measure::PerfectClears, line),
        )
    }

    fn of_surviving(comparison: Comparison) -> Gain {
        let better = comparison.other_line.steps.len() as u32;
        let played = comparison.player_line.steps.len() as u32 - 1;
        Gain::plain(Measure::PiecesSurvived, better.max(played + 1), played, 1)
    }

    fn of_finishing(comparison: Comparison) -> Gain {
        let better = comparison.other_line.steps.len();
        let played = comparison.player_line.steps.len().max(better + 1);
        Gain::plain(
            Measure::PiecesToFinish,
            better as u32,
            played as u32,
            better,
        )
    }

    fn plain(measure: Measure, better: u32, played: u32, pieces: usize) -> Gain {
        Gain {
            measure,
            better,
            played,
            rows_lower: 0,
            pieces: pieces as u8,
        }
    }

    /// Returns `None` unless the better line is clearly ahead by this measure.
    fn by(measure: Measure, reach: Reach, comparison: Comparison) -> Option<Gain> {
        let (player_line, other_line) = (comparison.player_line, comparison.other_line);
        let value = |line: &SimulatedLine| match reach {
            Reach::FirstMove => measure.of(&line.steps[..1], line.level),
            Reach::WholeLine => measure.of(&line.steps, line.level),
        };
        let (better, played) = (value(other_line), value(player_line));
        let is_ahead = (better > played) == measure.is_better_high();
        if !is_ahead || better.abs_diff(played) < measure.least_difference(reach, other_line.level)
        {
            return None;
        }
        let pieces = match reach {
            Reach::FirstMove => 1,
            Reach::WholeLine if measure.is_better_high() => pieces_to_earn(measure, other_line),
            Reach::WholeLine => other_line.steps.len(),
        };
        let mut gain = Gain::plain(measure, better, played, pieces);
        let height_after = |line: &SimulatedLine| line.first().surface.height();
        let rows_lower = height_after(player_line).saturating_sub(height_after(other_line));
        if pieces == 1 && measure != Measure::Height && rows_lower >= LEAST_ROWS_LOWER {
            gain.rows_lower = rows_lower as u8;
        }
        Some(gain)
    }

    /// How far the better line is ahead.
    pub fn difference(self) -> u32 {
        self.better.abs_diff(self.played)
    }

    /// Whether a player's new line earns as much as the better one.
    pub(super) fn is_earned_by(self, line: &SimulatedLine) -> bool {
        let value = self.measure.of(&line.steps, line.level);
        match self.measure {
            Measure::PiecesToFinish => line.finishes,
            measure if measure.is_better_high() => value >= self.better,
            _ => value <= self.better,
        }
    }
}

/// How many pieces it takes for a line to reach its total of a measure that adds up.
fn pieces_to_earn(measure: Measure, line: &SimulatedLine) -> usize {
    let total = measure.of(&line.steps, line.level);
    let has_total = |&pieces: &usize| measure.of(&line.steps[..pieces], line.level) == total;
    (1..line.steps.len())
        .find(has_total)
        .unwrap_or(line.steps.len())
}
