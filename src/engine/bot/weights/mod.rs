//! The weights that tell the search what to aim for. One row of attack is worth 100, and so is one piece saved when
//! digging.

mod rewards;
mod terms;

pub use rewards::Rewards;
pub use terms::Terms;

use super::columns::Columns;
use super::dig::DigWeights;
use super::evaluation::{describe, StackContext};
use super::tables::ENTRIES;
use crate::rules::attack::AttackRules;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    pub rewards: Rewards,
    /// The weight of each entry of each table.
    pub entries: [i16; ENTRIES],
    sees_t_slots: bool,
    /// If these are set, the search evaluates stacks for digging, and uses `entries` only for its rough estimates.
    pub(super) dig: Option<DigWeights>,
}

impl Weights {
    /// The tuned weights, which the bot uses in Versus and over the bot protocol.
    pub fn versus() -> Weights {
        Weights {
            rewards: Rewards::VERSUS,
            entries: include!("../versus.weights"),
            sees_t_slots: true,
            dig: None,
        }
    }

    /// Like `versus`, but learnt under League if the rules have its surge.
    pub fn versus_under(attack_rules: AttackRules) -> Weights {
        let mut weights = Weights::versus();
        if attack_rules == AttackRules::Surge {
            weights.entries = include!("../league.weights");
        }
        weights
    }

    /// Weights for clearing garbage with the fewest pieces.
    pub fn digging(weights: DigWeights) -> Weights {
        Weights {
            rewards: Rewards::DIG,
            entries: Terms::TIDY.entries(),
            sees_t_slots: false,
            dig: Some(weights),
        }
    }

    pub fn new(rewards: Rewards, terms: Terms) -> Weights {
        Weights {
            rewards,
            entries: terms.entries(),
            sees_t_slots: terms.slot_row != 0,
            dig: None,
        }
    }

    /// Evaluates a stack. A higher value means better prospects.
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
