//! What the search wants, as data. One row of attack is worth 100.

mod rewards;
mod terms;

pub(crate) use rewards::Rewards;
pub(crate) use terms::Terms;

use super::columns::Columns;
use super::evaluation::{describe, StackContext};
use super::tables::ENTRIES;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Weights {
    pub rewards: Rewards,
    /// The weight of each entry of each table.
    pub entries: [i16; ENTRIES],
    sees_t_slots: bool,
}

impl Weights {
    /// The tuned weights, which play in Versus and over the bot protocol.
    pub fn versus() -> Weights {
        Weights {
            rewards: Rewards::VERSUS,
            entries: include!("../versus.weights"),
            sees_t_slots: true,
        }
    }

    pub fn new(rewards: Rewards, terms: Terms) -> Weights {
        Weights {
            rewards,
            entries: terms.entries(),
            sees_t_slots: terms.slot_row != 0,
        }
    }

    /// What a stack promises for the future.
    #[inline(always)]
    pub fn value(&self, columns: &Columns, context: StackContext) -> i32 {
        let mut value = 0;
        describe(
            columns,
            context,
            self.sees_t_slots,
            #[inline(always)]
            |entry| value += i32::from(self.entries[entry]),
        );
        value
    }
}
