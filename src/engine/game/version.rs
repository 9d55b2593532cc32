//! The versions of the rules. A game keeps the one that it began with, so a correction never changes an old result.

use super::ruleset::Ruleset;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesVersion {
    First = 1,
    /// This version corrects Classic's auto-shift and soft drop, and lets a turn or a hold prevent a top-out.
    Second = 2,
}

impl RulesVersion {
    /// The version of every new game.
    pub const LATEST: RulesVersion = RulesVersion::Second;

    pub fn from_number(number: u32) -> Option<RulesVersion> {
        let mut versions = [RulesVersion::First, RulesVersion::Second].into_iter();
        versions.find(|version| version.number() == number)
    }

    /// The number that a replay file gives as its `version`.
    pub const fn number(self) -> u32 {
        self as u32
    }

    /// Converts the latest rules, which the mode table holds, to this version by undoing later corrections.
    pub(super) fn applied_to(self, latest: Ruleset) -> Ruleset {
        match self {
            RulesVersion::First => Ruleset {
                has_shift_counter: false,
                soft_drop_keeps_gravity: false,
                presses_save_a_top_out: false,
                ..latest
            },
            RulesVersion::Second => latest,
        }
    }
}
