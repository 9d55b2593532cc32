//! Rules out a position if its pieces can't tile its empty cells, ignoring their order and whether they can get there.

use super::memo::{Fact, Memo};
use super::space::{bit_of, Space, MOST_LINES};
use super::supply::Supply;
use super::tiles::{tiles_from, Tile};
use crate::bot::columns::bit_length;
use crate::bot::cpu::run_fastest;

/// A check gives up after this many steps, without ruling anything out. That keeps each slice of work short.
const MOST_STEPS: u32 = 300;

/// One tiling check. It fills the space from the left, so that checks of similar spaces soon reach positions that are
/// already cached.
pub(super) struct TilingCheck<'a> {
    memo: &'a mut Memo,
    /// Whether the supply has one piece more than the space needs.
    is_one_spare: bool,
    pub steps: u32,
}

impl TilingCheck<'_> {
    pub fn new(memo: &mut Memo, is_one_spare: bool) -> TilingCheck<'_> {
        TilingCheck {
            memo,
            is_one_spare,
            steps: 0,
        }
    }

    /// Whether the pieces may tile the space. It returns false only if they certainly can't.
    pub fn may_fit(&mut self, space: Space, supply: Supply) -> bool {
        run_fastest(
            #[inline(always)]
            || self.take_step(space, supply),
        )
    }

    #[inline(always)]
    fn take_step(&mut self, space: Space, supply: Supply) -> bool {
        if space.is_filled() || self.steps >= MOST_STEPS {
            return true;
        }
        self.steps += 1;
        if space.has_uneven_part() {
            return false;
        }
        if !supply.can_balance(space.column_imbalance(), self.is_one_spare) {
            return false;
        }
        if let Some(fact) = self.memo.get(space, supply) {
            return fact != Fact::NoTiling;
        }
        let may_fit = self.may_cover_first_cell(space, supply);
        if !may_fit {
            self.memo.set(space, supply, Fact::NoTiling);
        } else if self.steps < MOST_STEPS {
            self.memo.set(space, supply, Fact::Tiling);
        }
        may_fit
    }

    #[inline(always)]
    fn may_cover_first_cell(&mut self, space: Space, supply: Supply) -> bool {
        let first_cell = space.0.trailing_zeros() as usize;
        let column_start = bit_of(first_cell / MOST_LINES, 0);
        let nearby_cells = (space.0 >> column_start) as u64;
        let tiles = tiles_from(first_cell % MOST_LINES, bit_length(space.rows()));
        for batch in tiles.chunks(u64::BITS as usize) {
            let mut fitting = tiles_within(nearby_cells, batch);
            while fitting != 0 {
                let tile = batch[fitting.trailing_zeros() as usize];
                // Clears the lowest bit that is set.
                fitting &= fitting - 1;
                if supply.count(tile.piece) == 0 {
                    continue;
                }
                let covered = u128::from(tile.cells) << column_start;
                let rest = Space(space.0 & !covered).without_full_rows();
                if self.may_fit(rest, supply.without(tile.piece)) {
                    return true;
                }
            }
        }
        false
    }
}

/// A bit set of the `tiles` that lie within `cells`. Building a set avoids a branch for each tile, which would often be
/// mispredicted.
#[inline(always)]
fn tiles_within(cells: u64, tiles: &[Tile]) -> u64 {
    let mut fitting = 0;
    for tile in tiles.iter().rev() {
        fitting = (fitting << 1) | u64::from(tile.cells & !cells == 0);
    }
    fitting
}
