//! What each mode asks of a player, as weights for the search. They are the review's own, and not the bot's.

use crate::bot::weights::{Rewards, Terms, Weights};
use crate::game::mode::Mode;
pub(crate) use crate::game::mode_columns::Aim;
use crate::game::ruleset::{Locking, Ruleset};
use crate::rules::rotation::Rotation;

/// What a hundred points count as, where the aim is score.
pub(super) const POINTS_WORTH: i32 = 36;

/// Why a game has no review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WhyNot {
    /// Quick, Classic, or Custom with their rotation.
    OtherRotation,
    Cascade,
    Pentominoes,
    /// Custom without hold, five previews or the lock delay.
    OtherRules,
}

impl Aim {
    pub fn of(mode: Mode, rules: &Ruleset) -> Result<Aim, WhyNot> {
        let locks_early = match rules.locking {
            Locking::Delay(delay) => delay < 500_000,
            other => other == Locking::BlockedFall,
        };
        if rules.rotation != Rotation::Srs {
            Err(WhyNot::OtherRotation)
        } else if rules.cascade {
            Err(WhyNot::Cascade)
        } else if rules.pentominoes {
            Err(WhyNot::Pentominoes)
        } else if !rules.hold || rules.previews < 5 || locks_early {
            Err(WhyNot::OtherRules)
        } else {
            Ok(mode.row().aim)
        }
    }

    /// Whether quads, T-spins and back-to-back count for anything.
    pub fn values_big_clears(self) -> bool {
        matches!(self, Aim::Score | Aim::Attack)
    }

    /// On a scale where one row of attack is 100.
    pub(super) fn weights(self) -> Weights {
        let tidy = Terms {
            holed_row: -110,
            holed_column: -120,
            cover: -12,
            bump: -8,
            pit: -30,
            height: -6,
            danger: -6,
            well_row: 0,
            slot_row: 0,
            back_to_back: 0,
        };
        let building = Terms {
            bump: -7,
            height: -3,
            well_row: 45,
            slot_row: 110,
            back_to_back: 80,
            ..tidy
        };
        let patient = Rewards {
            wasted_t: -30,
            pending: -60,
            haste: 4,
            ..Rewards::NONE
        };
        match self {
            Aim::Stack => Weights::new(
                Rewards {
                    plain_clear: [0, 10, 20, 30, 40],
                    tuck: -60,
                    haste: 8,
                    ..Rewards::NONE
                },
                tidy,
            ),
            Aim::Dig => Weights::new(
                Rewards {
                    dug: 40,
                    tuck: -30,
                    haste: 16,
                    ..Rewards::NONE
                },
                Terms {
                    holed_row: -80,
                    holed_column: -40,
                    cover: -20,
                    bump: -6,
                    ..tidy
                },
            ),
            Aim::Score => Weights::new(
                Rewards {
                    points: POINTS_WORTH,
                    plain_clear: [0, -60, -100, -120, 60],
                    ..patient
                },
                building,
            ),
            Aim::Attack => Weights::new(
                Rewards {
                    attack: 100,
                    plain_clear: [0, -70, -100, -100, 0],
                    ..patient
                },
                building,
            ),
        }
    }
}
