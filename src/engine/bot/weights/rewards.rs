//! The immediate reward for a placement, apart from the value of the stack that it leaves.

use crate::bot::columns::Columns;
use crate::bot::position::Stack;
use crate::bot::shape::Placement;
use crate::rules::piece::Piece;
use crate::rules::scoring::{Clear, Spin};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rewards {
    /// The reward for each row of attack.
    pub attack: i32,
    /// The reward for every 100 points, scored as at level 1.
    pub points: i32,
    /// The reward for a clear without a spin, indexed by its lines.
    pub plain_clear: [i32; 5],
    /// The reward for each garbage row dug.
    pub dug: i32,
    /// The reward for each piece placed after the last garbage row has gone. It makes finishing sooner worth more.
    pub spared: i32,
    /// The reward, usually negative, for placing a T without a T-spin clear.
    pub wasted_t: i32,
    /// The reward, usually negative, for a placement under a roof, which needs a soft drop.
    pub tuck: i32,
    /// The reward, usually negative, for each row of garbage still pending at the end of a line of play.
    pub pending: i32,
    /// How much more a reward is worth for coming one piece sooner, in 256ths.
    pub haste: i32,
}

impl Rewards {
    /// The denominator of `haste`.
    pub const HASTE_SCALE: i32 = 256;

    pub const NONE: Rewards = Rewards {
        attack: 0,
        points: 0,
        plain_clear: [0; 5],
        dug: 0,
        spared: 0,
        wasted_t: 0,
        tuck: 0,
        pending: 0,
        haste: 0,
    };
    pub const VERSUS: Rewards = Rewards {
        attack: 100,
        pending: -60,
        haste: 8,
        ..Rewards::NONE
    };
    /// The rewards for digging. A row takes about 1.8 pieces, which sets the scale that the dig weights are fitted to.
    pub const DIG: Rewards = Rewards {
        dug: 180,
        spared: 100,
        ..Rewards::NONE
    };

    /// The reward for a placement that made `clear` and turned the stack `before` into `after`.
    #[inline(always)]
    pub fn for_placement(
        &self,
        before: &Stack,
        placement: Placement,
        clear: Clear,
        after: &Stack,
    ) -> i32 {
        let mut reward = 0;
        if clear.lines > 0 {
            let points = clear.points() + clear.perfect_clear_points();
            reward += self.attack * before.attack_on_the_way_to(after, clear) as i32;
            reward += self.dug * i32::from(before.to_dig - after.to_dig);
            reward += self.points * points as i32 / 100;
            if clear.spin == Spin::None {
                reward += self.plain_clear[usize::from(clear.lines).min(4)];
            }
        }
        if placement.piece == Piece::T && (clear.spin == Spin::None || clear.lines == 0) {
            reward += self.wasted_t;
        }
        if before.to_dig == 0 {
            reward += self.spared;
        }
        if self.tuck != 0 && is_under_a_roof(&before.columns, placement) {
            reward += self.tuck;
        }
        reward
    }
}

#[inline(always)]
fn is_under_a_roof(columns: &Columns, placement: Placement) -> bool {
    for &(dx, dy) in &placement.footprint().cells {
        let column = columns.0[usize::from(placement.x + dx)];
        let blocks_above = column >> (placement.y + dy);
        if blocks_above != 0 {
            return true;
        }
    }
    false
}
