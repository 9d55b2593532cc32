//! Rules out a position if its pieces can't tile its empty cells, ignoring their order and whether they can get there.

use super::memo::{Fact, Memo};
use super::row_order::RowOrder;
use super::space::{bit_of, Space, MOST_LINES};
use super::supply::Supply;
use super::tiles::batches_from;
use crate::bot::columns::bit_length;
use crate::bot::cpu::run_fastest;

/// A check gives up after this many steps, without ruling anything out. That keeps each slice of work short.
const MOST_STEPS: u32 = 300;

enum Verdict {
    MayFit,
    /// There is no tiling. The proof relies only on these pairs of rows, so it holds for every order that has them.
    NoFit(RowOrder),
}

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
        matches!(self.fit(space, supply, RowOrder::ANY), Verdict::MayFit)
    }

    /// Fits the rest of a tiling, whose tiles so far demand `order`. Rows keep their places when they are filled.
    fn fit(&mut self, space: Space, supply: Supply, order: RowOrder) -> Verdict {
        run_fastest(
            #[inline(always)]
            || self.take_step(space, supply, order),
        )
    }

    #[inline(always)]
    fn take_step(&mut self, space: Space, supply: Supply, order: RowOrder) -> Verdict {
        if space.is_filled() || self.steps >= MOST_STEPS {
            return Verdict::MayFit;
        }
        self.steps += 1;
        if space.has_uneven_part() {
            return Verdict::NoFit(RowOrder::ANY);
        }
        if !supply.can_balance(space.column_imbalance(), self.is_one_spare) {
            return Verdict::NoFit(RowOrder::ANY);
        }
        match self.memo.get(space, supply) {
            Some(Fact::NoTiling(cause)) if order.includes(cause) => return Verdict::NoFit(cause),
            Some(Fact::Tiling(allowed)) if allowed.includes(order) => return Verdict::MayFit,
            Some(Fact::Unplayable) => return Verdict::MayFit,
            _ => {}
        }
        let verdict = self.cover_first_cell(space, supply, order);
        if let Verdict::NoFit(cause) = verdict {
            self.memo.set(space, supply, Fact::NoTiling(cause));
        } else if self.steps < MOST_STEPS {
            self.memo.set(space, supply, Fact::Tiling(order));
        }
        verdict
    }

    #[inline(always)]
    fn cover_first_cell(&mut self, space: Space, supply: Supply, order: RowOrder) -> Verdict {
        let first_cell = space.0.trailing_zeros() as usize;
        let column_start = bit_of(first_cell / MOST_LINES, 0);
        let nearby_cells = (space.0 >> column_start) as u64;
        let mut causes = RowOrder::ANY;
        for batch in batches_from(first_cell % MOST_LINES, bit_length(space.rows())) {
            let mut fitting = batch.fitting(nearby_cells, supply);
            while fitting != 0 {
                let tile = batch.tiles[fitting.trailing_zeros() as usize];
                // Clears the lowest bit that is set.
                fitting &= fitting - 1;
                let conflict = order.shared_with(tile.ruled_out_by);
                if conflict != RowOrder::ANY {
                    causes = causes.with(conflict);
                    continue;
                }
                let covered = u128::from(tile.cells) << column_start;
                let rest = Space(space.0 & !covered);
                match self.fit(rest, supply.without(tile.piece), order.with(tile.demands)) {
                    Verdict::MayFit => return Verdict::MayFit,
                    Verdict::NoFit(cause) => causes = causes.with(cause.without(tile.demands)),
                }
            }
        }
        Verdict::NoFit(causes)
    }
}
