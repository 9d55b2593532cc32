//! The evaluation for digging, which estimates how many pieces it will take to clear the garbage under a stack. One
//! piece is worth 100.
//!
//! A stack is described as a list of terms, each with an amount. Its value is the sum of their amounts times their
//! weights, which the `tune_dig` example learns.

mod cover;
mod cover_costs;
mod garbage;
mod rubble;
pub mod terms;

pub(super) use cover_costs::CoverCosts;
pub use garbage::garbage_rows;

use super::columns::bit_length;
use super::cpu::run_fastest;
use super::evaluation::reserve_kind;
use super::position::Stack;
use crate::rules::piece::Piece;
use garbage::Garbage;
use rubble::Rubble;
use terms::{DIG_ENTRIES, RESERVE};

/// Above this height a stack risks topping out. Good play seldom gets there, so the cost is set by hand instead of
/// learnt.
const SAFE_HEIGHT: usize = 15;
/// The cost for each unit of the squared number of rows above `SAFE_HEIGHT`.
const DANGER: i32 = -12;

/// The weight of each entry of each term.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DigWeights(pub [i16; DIG_ENTRIES]);

impl DigWeights {
    pub const TUNED: DigWeights = DigWeights(include!("dig.weights"));

    /// The value of a stack, not counting the number of garbage rows that are left.
    #[inline(never)]
    pub(super) fn value(&self, stack: &Stack, reserve: Option<Piece>) -> i32 {
        // Much of the work is counting bits, which the oldest x86 CPUs have no instruction for.
        run_fastest(
            #[inline(always)]
            || self.add_up(stack, reserve),
        )
    }

    #[inline(always)]
    fn add_up(&self, stack: &Stack, reserve: Option<Piece>) -> i32 {
        let excess = bit_length(stack.columns.used_rows()).saturating_sub(SAFE_HEIGHT) as i32;
        let mut value = DANGER * excess.pow(2);
        describe(
            stack,
            reserve,
            #[inline(always)]
            |entry, amount| value += i32::from(self.0[entry]) * amount as i32,
        );
        value
    }
}

/// Calls `emit` with each entry that describes the stack, and its amount.
#[inline(always)]
pub fn describe(stack: &Stack, reserve: Option<Piece>, mut emit: impl FnMut(usize, u32)) {
    let garbage = Garbage::of(stack);
    let rubble = Rubble::of(stack);
    emit(RESERVE.entry(0, reserve_kind(reserve)), 1);
    garbage.describe(&mut emit);
    rubble.describe(&mut emit);
    cover::describe(garbage.next_holes(), &rubble, &mut emit);
}

#[cfg(test)]
mod tests;
