//! The competitive rules that a game can be played under. Each is a set of changes to a mode's `Ruleset`.

use super::ruleset::{Ruleset, MS};
use crate::formats::json::by_name::Named;
use crate::rules::attack::AttackRules;
use crate::rules::rotation::Rotation;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum RuleBook {
    #[default]
    Standard,
    /// SRS+, spins for every piece, multiplied combos and surge.
    League,
    /// League as it was before surge. Only imported games have it.
    OldLeague,
    /// Standard with other kicks for the half turn. Only imported games have it.
    Jstris,
}

impl RuleBook {
    /// The ones that a player can choose.
    pub const OFFERED: [RuleBook; 2] = [RuleBook::Standard, RuleBook::League];

    /// The name in files and on the command line.
    pub fn id(self) -> &'static str {
        match self {
            RuleBook::Standard => "standard",
            RuleBook::League => "league",
            RuleBook::OldLeague => "old_league",
            RuleBook::Jstris => "jstris",
        }
    }

    /// The rules for a new game of the same kind as one under these.
    pub fn nearest_offered(self) -> RuleBook {
        match self {
            RuleBook::Standard | RuleBook::Jstris => RuleBook::Standard,
            RuleBook::League | RuleBook::OldLeague => RuleBook::League,
        }
    }

    pub fn applied_to(self, rules: Ruleset) -> Ruleset {
        // A Custom game that has asked for another rotation system keeps it.
        let in_place_of_srs = |rotation| {
            if rules.rotation == Rotation::SRS {
                rotation
            } else {
                rules.rotation
            }
        };
        let league = Ruleset {
            rotation: in_place_of_srs(Rotation::LEAGUE),
            attack: AttackRules::Surge,
            garbage_delay: 333 * MS,
            doubly_cancelling_pieces: 14,
            locks_out: false,
            lifts_after_clear: true,
            ..rules
        };
        match self {
            RuleBook::Standard => rules,
            RuleBook::League => league,
            RuleBook::OldLeague => Ruleset {
                rotation: in_place_of_srs(Rotation::OLD_LEAGUE),
                attack: AttackRules::Chaining,
                doubly_cancelling_pieces: 0,
                ..league
            },
            RuleBook::Jstris => Ruleset {
                rotation: in_place_of_srs(Rotation::JSTRIS),
                ..rules
            },
        }
    }
}

impl Named for RuleBook {
    fn names() -> Vec<(&'static str, RuleBook)> {
        let all = [
            RuleBook::Standard,
            RuleBook::League,
            RuleBook::OldLeague,
            RuleBook::Jstris,
        ];
        all.map(|book| (book.id(), book)).to_vec()
    }
}
