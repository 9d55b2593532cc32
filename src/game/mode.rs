//! The modes, and what a row of the mode table says of each.

use super::goal::Goal;
use super::mode_columns::{Aim, Choice, Group, Ranking, Stat};
use super::mode_table::MODE_TABLE;
use super::ruleset::Ruleset;
use std::ops::RangeInclusive;

/// A ruleset and a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// Play for score as the pieces speed up.
    Marathon,
    /// Clear 40 lines, or another number.
    Sprint,
    /// Score for two minutes.
    Ultra,
    /// Clear 20 garbage rows, or another number.
    Dig,
    /// Two wells that attack each other. A lone [`Game`](crate::Game) is one of them.
    Versus,
    /// No gravity and no lock timer.
    Practice,
    /// A short, simple game with no hold and no lock delay.
    Quick,
    /// The 1989 console rules.
    Classic,
    /// Marathon in which loose blocks fall and clear in chains.
    Cascade,
    /// Marathon with two pentominoes in each bag.
    Pento,
    /// Rules of the player's choice, which start as Marathon's.
    Custom,
    /// A given position, pieces and goal, under Practice's rules. They come from a file: a new game has no pieces.
    Puzzle,
    /// Last as long as you can under timed garbage.
    Survival,
    /// 200 lines under instant gravity, for a grade.
    Master,
    /// A full well empties, and play goes on.
    Zen,
    /// Colour matching: groups of four pop.
    Pairs,
    /// Pairs in two wells that attack each other. A lone [`Game`](crate::Game) is one of them.
    PairsDuel,
    /// Colour matching: lines of three pop, diagonals too.
    Jewels,
    /// Colour matching: lines of four clear the targets.
    Capsules,
}

/// One mode.
pub(crate) struct ModeRow {
    pub mode: Mode,
    /// The name in files and flags.
    pub id: &'static str,
    pub rules: Ruleset,
    pub goal: Goal,
    pub start_levels: RangeInclusive<u32>,
    /// What `Choice::Length` offers.
    pub lengths: &'static [u32],
    /// The usual rate of timed garbage, in a mode that has it.
    pub garbage_per_minute: Option<u32>,
    /// How many levels its bot has.
    pub bot_levels: u8,
    /// With none, the mode starts as soon as it is chosen.
    pub choices: &'static [Choice],
    pub ranking: Ranking,
    /// `None` for a mode that menus and flags don't offer.
    pub group: Option<Group>,
    /// The numbers beside the well, five at most. The first is shown large, and a phone shows three.
    pub stats: &'static [Stat],
    pub aim: Aim,
    /// Undo, hints and live finesse. Such a game has no countdown, and ends when the player says.
    pub has_coach: bool,
    /// Elsewhere the key must be held, so that a slip can't wipe a long game.
    pub restarts_at_a_tap: bool,
    /// Every ten lines, the gap to the best game.
    pub shows_splits: bool,
}

impl Mode {
    /// Those that menus list, in their order.
    pub(crate) fn all() -> impl Iterator<Item = Mode> {
        Mode::all_in_files().filter(|mode| mode.row().group.is_some())
    }

    pub(crate) fn all_in_files() -> impl Iterator<Item = Mode> {
        MODE_TABLE.iter().map(|row| row.mode)
    }

    /// Finds a mode by its name in files and flags, in either letter case.
    pub(crate) fn from_id(id: &str) -> Option<Mode> {
        Mode::all().find(|mode| mode.id().eq_ignore_ascii_case(id.trim()))
    }

    pub(crate) fn row(self) -> &'static ModeRow {
        &MODE_TABLE[self as usize]
    }

    pub(crate) fn id(self) -> &'static str {
        self.row().id
    }

    pub(crate) fn start_levels(self) -> RangeInclusive<u32> {
        self.row().start_levels.clone()
    }

    pub(crate) fn bot_levels(self) -> RangeInclusive<u32> {
        1..=self.row().bot_levels.into()
    }

    pub(crate) fn is_colour(self) -> bool {
        self.row().rules.colour.is_some()
    }

    pub(crate) fn gives_a_grade(self) -> bool {
        self.row().stats.contains(&Stat::Grade)
    }

    /// Whether a game goes on until its player ends it.
    pub(crate) fn is_open_ended(self) -> bool {
        self.row().has_coach || self.row().rules.empties_a_full_well
    }

    pub(crate) fn offers(self, choice: Choice) -> bool {
        self.row().choices.contains(&choice)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_row_is_at_its_modes_place_and_has_an_id_of_its_own() {
        for (place, row) in MODE_TABLE.iter().enumerate() {
            assert_eq!(row.mode as usize, place);
            let first_with_id = Mode::all_in_files().find(|mode| mode.id() == row.id);
            assert_eq!(first_with_id, Some(row.mode));
        }
    }
}
