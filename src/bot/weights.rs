//! What the search wants, as data. One row of attack is worth 100.

use super::columns::Columns;
use super::evaluation::{describe, Outlook};
use super::position::Stack;
use super::shape::Placement;
use super::tables::{self, ENTRIES};
use crate::rules::piece::Piece;
use crate::rules::scoring::{Clear, Spin};

/// What a placement earns at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rewards {
    /// For each row of attack.
    pub attack: i32,
    /// For each 100 points at level 1.
    pub points: i32,
    /// For a clear without a spin, by its lines.
    pub plain_clear: [i32; 5],
    /// For each of Dig's rows.
    pub dug: i32,
    /// For a T that clears nothing by a spin.
    pub wasted_t: i32,
    /// For a placement under a roof, which takes a soft drop.
    pub tuck: i32,
    /// For each row of garbage still pending at the end of a line.
    pub pending: i32,
    /// How much more a reward is worth for coming one piece sooner, in 256ths.
    pub haste: i32,
}

impl Rewards {
    pub const NONE: Rewards = Rewards {
        attack: 0,
        points: 0,
        plain_clear: [0; 5],
        dug: 0,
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

    #[inline(always)]
    pub(crate) fn of(
        &self,
        before: &Stack,
        placement: Placement,
        clear: Clear,
        after: &Stack,
    ) -> i32 {
        let mut reward = 0;
        if clear.lines > 0 {
            reward += self.attack * clear.attack() as i32
                + self.dug * i32::from(before.to_dig - after.to_dig);
            reward += self.points * (clear.points() + clear.perfect_clear_points()) as i32 / 100;
            reward += if clear.spin == Spin::None {
                self.plain_clear[usize::from(clear.lines).min(4)]
            } else {
                0
            };
        }
        if placement.piece == Piece::T && (clear.spin == Spin::None || clear.lines == 0) {
            reward += self.wasted_t;
        }
        if self.tuck != 0 {
            let roofed = |(dx, dy): (u8, u8)| {
                before.columns.0[usize::from(placement.x + dx)] >> (placement.y + dy) != 0
            };
            reward += self.tuck * i32::from(placement.form().cells.into_iter().any(roofed));
        }
        reward
    }
}

/// A short way to write down a taste in stacks. Each figure is added once for each thing that it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    /// A row with a hole in it.
    pub holed_row: i32,
    /// A column with a hole in it. It counts half where a piece can slide in.
    pub holed_column: i32,
    /// A block over the top hole of a column.
    pub cover: i32,
    /// A cell of difference between neighbouring columns, up to 8. The walls of a well count too.
    pub bump: i32,
    /// A column at least three below both neighbours.
    pub pit: i32,
    /// A row of the highest column.
    pub height: i32,
    /// The square of the highest column's rows over 10.
    pub danger: i32,
    /// A row that lacks only the lowest column, up to 4.
    pub well_row: i32,
    /// A row that a waiting T-spin would clear. With 0, a T-slot is just a hole.
    pub slot_row: i32,
    pub back_to_back: i32,
}

impl Terms {
    /// Low, flat and without holes.
    pub const TIDY: Terms = Terms {
        holed_row: -90,
        holed_column: -90,
        cover: -10,
        bump: -10,
        pit: -30,
        height: -6,
        danger: -6,
        well_row: 0,
        slot_row: 0,
        back_to_back: 0,
    };
    /// Builds for quads and T-spins. Tuning starts here.
    pub const ATTACKING: Terms = Terms {
        bump: -7,
        well_row: 45,
        slot_row: 130,
        back_to_back: 90,
        ..Terms::TIDY
    };
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Weights {
    pub rewards: Rewards,
    /// Whether to look for T-slots.
    pub(crate) spins: bool,
    pub(crate) table: [i16; ENTRIES],
}

impl Weights {
    /// The tuned weights, which play in Versus and over the bot protocol.
    pub fn versus() -> Weights {
        Weights {
            rewards: Rewards::VERSUS,
            spins: true,
            table: include!("versus.weights"),
        }
    }

    pub fn new(rewards: Rewards, terms: Terms) -> Weights {
        let mut weights = [0; ENTRIES];
        let mut set =
            |index: usize, weight: i32| weights[index] = weight.clamp(-30_000, 30_000) as i16;
        for (index, [x, a, b, c]) in tables::CONTOUR.entries() {
            let pits = [
                a == 0 && b == 6,
                x == 6 && b == 0 && c == 6,
                x == 0 && a == 6,
                x == 6 && c == 0,
            ];
            set(
                index,
                terms.pit * pits.into_iter().map(i32::from).sum::<i32>(),
            );
        }
        for (index, [_, step]) in tables::STEP.entries() {
            set(index, terms.bump * step.abs_diff(8) as i32);
        }
        for (index, [centre, height]) in tables::PEAK.entries() {
            let over = height.saturating_sub(10).pow(2) as i32;
            set(
                index,
                terms.danger * over / 2
                    + if centre == 0 {
                        terms.height * height as i32
                    } else {
                        0
                    },
            );
        }
        for (index, [_, rows]) in tables::WELL.entries() {
            set(index, terms.well_row * rows.min(4) as i32);
        }
        for (index, [rank, exposure, _, cover]) in tables::HOLE.entries() {
            let cover = if rank < 2 {
                terms.cover * (cover as i32 + 1)
            } else {
                0
            };
            set(
                index,
                cover + terms.holed_column / if exposure == 2 { 2 } else { 1 },
            );
        }
        for (index, [kind, rows]) in tables::ROWS.entries() {
            set(
                index,
                if kind == 0 {
                    terms.holed_row * rows as i32
                } else {
                    0
                },
            );
        }
        for (index, [_, _, wait, rows]) in tables::SLOT.entries() {
            set(
                index,
                terms.slot_row * (rows as i32).max(1) * (8 - wait as i32) / 8,
            );
        }
        for (index, [ready]) in tables::BACK_TO_BACK.entries() {
            set(index, terms.back_to_back * ready as i32);
        }
        Weights {
            rewards,
            spins: terms.slot_row != 0,
            table: weights,
        }
    }

    /// What a stack promises for the future.
    #[inline(always)]
    pub(crate) fn value(&self, columns: &Columns, outlook: Outlook) -> i32 {
        let mut value = 0;
        describe(
            columns,
            outlook,
            self.spins,
            #[inline(always)]
            |entry| value += i32::from(self.table[entry]),
        );
        value
    }
}
