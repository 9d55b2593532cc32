//! A bot that plays on a node budget, to compare sets of weights without the noise of a clock.

use super::turn_based::TurnBasedWell;
use super::weights_file::WeightsFile;
use crate::bot::search::{Limits, Search};
use crate::rules::attack::Volley;

const LIMITS: Limits = Limits {
    width: 4096,
    depth: 6,
    guesses: 3,
};

/// A search with a set of weights and a budget for each move.
pub struct Contender {
    search: Search,
    nodes: u32,
}

impl Contender {
    /// Creates a bot that searches `nodes` for each move.
    pub fn new(weights: WeightsFile, nodes: u32) -> Contender {
        Contender {
            search: Search::new(weights.0, LIMITS),
            nodes,
        }
    }

    /// Makes one move. Returns the attacks sent, or `None` if it tops out.
    pub fn play(&mut self, well: &mut TurnBasedWell) -> Option<Volley> {
        self.search.start(well.position(), None);
        self.search.think(self.nodes);
        let placement = self.search.best_line()?.placements[0];
        let outcome = well.play(placement);
        if outcome.topped_out {
            return None;
        }
        Some(outcome.sent)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::weights::Weights;
    use crate::game::rule_book::RuleBook;

    #[test]
    fn the_shipped_weights_attack_well_on_a_small_budget() {
        let mut contender = Contender::new(WeightsFile(Weights::versus()), 4_000);
        let mut well = TurnBasedWell::new(7, RuleBook::Standard);
        for _ in 0..300 {
            assert!(contender.play(&mut well).is_some());
        }
        assert!(well.attack > 200, "{}", well.attack);
    }
}
