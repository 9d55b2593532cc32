//! Which games can be reviewed, and the search's weights for each `Aim`.
//!
//! Dig uses the bot's dig weights, where one piece is worth 100. The other weights are the review's own, on a scale
//! where one row of attack is worth 100.

use super::knowledge::KNOWN_PREVIEWS;
use crate::bot::dig::DigWeights;
use crate::bot::weights::{Rewards, Terms, Weights};
use crate::game::mode::Mode;
use crate::game::mode_columns::Aim;
use crate::game::ruleset::{Gravity, Locking, Micros, Ruleset, MS};

/// The search assumes that a resting piece can be moved for at least this long.
const LEAST_LOCK_DELAY: Micros = 500 * MS;

/// The value of 100 points when the aim is score.
pub(super) const VALUE_OF_100_POINTS: i32 = 36;

/// Why a game has no review.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoReview {
    /// The game is Custom with the rotation of Quick or Classic.
    #[error("the review needs SRS rotation")]
    OtherRotation,
    /// Loose blocks fall after a clear.
    #[error("the review doesn't play cascades")]
    Cascade,
    /// The bag holds pentominoes.
    #[error("the review doesn't play pentominoes")]
    Pentominoes,
    /// The game is Custom without hold, with fewer than five previews, or with a short lock delay.
    #[error("the review needs hold, five previews and a lock delay of 500 ms")]
    OtherRules,
    /// Gravity is instant, as in Master.
    #[error("the review doesn't play under instant gravity")]
    InstantGravity,
    /// The game is a colour-matching mode.
    #[error("the review doesn't play the colour modes")]
    Colours,
}

impl Aim {
    /// The mode's aim, if the review can judge a game under `rules`.
    pub fn of(mode: Mode, rules: &Ruleset) -> Result<Aim, NoReview> {
        let locks_early = match rules.locking {
            Locking::Delay(delay) => delay < LEAST_LOCK_DELAY,
            Locking::BlockedFall => true,
            Locking::HardDropOnly => false,
        };
        let has_few_previews = rules.previews < KNOWN_PREVIEWS;
        if mode.row().aim == Aim::Quads {
            Ok(Aim::Quads)
        } else if rules.colour.is_some() {
            Err(NoReview::Colours)
        } else if rules.gravity == Gravity::Instant {
            Err(NoReview::InstantGravity)
        } else if !rules.rotation.is_srs() {
            Err(NoReview::OtherRotation)
        } else if rules.cascade {
            Err(NoReview::Cascade)
        } else if rules.pentominoes {
            Err(NoReview::Pentominoes)
        } else if !rules.hold || has_few_previews || locks_early {
            Err(NoReview::OtherRules)
        } else {
            Ok(mode.row().aim)
        }
    }

    /// Whether some clears are worth more than others.
    pub(super) fn values_big_clears(self) -> bool {
        self.values_spins() || self == Aim::Quads
    }

    /// Whether T-spins, back-to-back, combos and perfect clears count for anything.
    pub(super) fn values_spins(self) -> bool {
        matches!(self, Aim::Score | Aim::Attack)
    }

    pub(super) fn weights(self) -> Weights {
        match self {
            Aim::Stack => Weights::new(STACK_REWARDS, TIDY_TERMS),
            Aim::Dig => Weights::digging(DigWeights::TUNED),
            Aim::Score => Weights::new(SCORE_REWARDS, BIG_CLEAR_TERMS),
            Aim::Attack => Weights::new(ATTACK_REWARDS, ATTACK_TERMS),
            Aim::Quads => Weights::new(QUAD_REWARDS, QUAD_TERMS),
        }
    }
}

/// Weights that keep the stack low, flat and free of holes.
const TIDY_TERMS: Terms = Terms {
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
    surge_row: 0,
};

/// Weights that accept a higher stack if it has a well or a T-slot.
const BIG_CLEAR_TERMS: Terms = Terms {
    bump: -7,
    height: -3,
    well_row: 45,
    slot_row: 110,
    back_to_back: 80,
    ..TIDY_TERMS
};

/// A charged surge is worth almost as much as a sent one, so that neither keeping nor spending it is a fault in itself.
const ATTACK_TERMS: Terms = Terms {
    surge_row: 90,
    slot_row: 140,
    back_to_back: 130,
    ..BIG_CLEAR_TERMS
};

/// Weights for Quick and Classic. The next I may be a long way off, so a second pit and a high stack are riskier.
const QUAD_TERMS: Terms = Terms {
    pit: -70,
    bump: -9,
    height: -3,
    danger: -22,
    well_row: 45,
    ..TIDY_TERMS
};

const QUAD_REWARDS: Rewards = Rewards {
    plain_clear: [0, -40, -60, -60, 400],
    tuck: -10,
    ..Rewards::NONE
};

/// In a race every line counts the same, and a tuck takes time.
const STACK_REWARDS: Rewards = Rewards {
    plain_clear: [0, 10, 20, 30, 40],
    tuck: -60,
    haste: 8,
    ..Rewards::NONE
};

/// The rewards that the score and attack aims share. They favour saving a T for a spin, and waiting for a bigger clear.
const BIG_CLEAR_REWARDS: Rewards = Rewards {
    wasted_t: -30,
    pending: -60,
    haste: 4,
    ..Rewards::NONE
};

const SCORE_REWARDS: Rewards = Rewards {
    points: VALUE_OF_100_POINTS,
    plain_clear: [0, -60, -100, -120, 60],
    ..BIG_CLEAR_REWARDS
};

const ATTACK_REWARDS: Rewards = Rewards {
    attack: 100,
    plain_clear: [0, -130, -190, -200, 0],
    wasted_t: -80,
    ..BIG_CLEAR_REWARDS
};
