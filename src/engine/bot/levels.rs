//! The bot's eight levels. Weaker levels are slower and search less, but never move at random.

use super::search::Limits;
use super::weights::{Rewards, Terms, Weights};
use crate::rules::attack::AttackRules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum PlayStyle {
    /// Waits so long for a big clear that it builds itself into trouble.
    Greedy,
    /// Clears lines when the stack gets high, but still buries its holes.
    Careful,
    /// Plays with the tuned weights, and uses hold and T-spins.
    Skilled,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct BotLevel {
    /// The time from a piece's spawn to the first press.
    pub think_ms: u32,
    /// The least that `think_ms` shrinks to under fast gravity. The time between presses can shrink to a third of this.
    pub rushed_ms: u32,
    /// The time from one press to the next.
    pub step_ms: u32,
    /// The most nodes to search for one piece.
    pub nodes: u32,
    style: PlayStyle,
    /// These three fields are the search's `Limits`.
    width: usize,
    depth: usize,
    guesses: usize,
}

const LEVELS: [BotLevel; 8] = [
    BotLevel {
        think_ms: 1450,
        rushed_ms: 1450,
        step_ms: 350,
        nodes: 100,
        style: PlayStyle::Greedy,
        width: 1,
        depth: 1,
        guesses: 0,
    },
    BotLevel {
        think_ms: 900,
        rushed_ms: 900,
        step_ms: 220,
        nodes: 100,
        style: PlayStyle::Careful,
        width: 1,
        depth: 1,
        guesses: 0,
    },
    BotLevel {
        think_ms: 850,
        rushed_ms: 700,
        step_ms: 200,
        nodes: 400,
        style: PlayStyle::Skilled,
        width: 2,
        depth: 3,
        guesses: 0,
    },
    BotLevel {
        think_ms: 620,
        rushed_ms: 500,
        step_ms: 145,
        nodes: 600,
        style: PlayStyle::Skilled,
        width: 4,
        depth: 3,
        guesses: 0,
    },
    BotLevel {
        think_ms: 460,
        rushed_ms: 400,
        step_ms: 100,
        nodes: 1_500,
        style: PlayStyle::Skilled,
        width: 12,
        depth: 3,
        guesses: 0,
    },
    BotLevel {
        think_ms: 350,
        rushed_ms: 300,
        step_ms: 80,
        nodes: 2_500,
        style: PlayStyle::Skilled,
        width: 16,
        depth: 4,
        guesses: 0,
    },
    BotLevel {
        think_ms: 260,
        rushed_ms: 260,
        step_ms: 50,
        nodes: 8_000,
        style: PlayStyle::Skilled,
        width: 48,
        depth: 5,
        guesses: 0,
    },
    BotLevel {
        think_ms: 170,
        rushed_ms: 170,
        step_ms: 24,
        nodes: 100_000,
        style: PlayStyle::Skilled,
        width: 1024,
        depth: 6,
        guesses: 3,
    },
];

const GREEDY_TERMS: Terms = Terms {
    holed_column: -150,
    cover: 0,
    bump: -8,
    pit: 0,
    height: -3,
    danger: 0,
    well_row: 50,
    ..Terms::TIDY
};
const GREEDY_REWARDS: Rewards = Rewards {
    plain_clear: [0, -150, -75, 0, 0],
    ..Rewards::VERSUS
};

const CAREFUL_TERMS: Terms = Terms {
    holed_row: -60,
    holed_column: -120,
    cover: 0,
    pit: 0,
    height: 0,
    well_row: 40,
    ..Terms::TIDY
};
const CAREFUL_REWARDS: Rewards = Rewards {
    plain_clear: [0, -100, -50, 0, 0],
    ..Rewards::VERSUS
};

impl BotLevel {
    /// The level with this number, which is clamped to 1-8.
    pub fn numbered(number: u8) -> BotLevel {
        LEVELS[usize::from(number).clamp(1, LEVELS.len()) - 1]
    }

    /// The same level at another pace, in percent of its own.
    pub fn at_speed(self, percent: u32) -> BotLevel {
        BotLevel {
            think_ms: self.think_ms * 100 / percent,
            rushed_ms: self.rushed_ms * 100 / percent,
            step_ms: self.step_ms * 100 / percent,
            ..self
        }
    }

    pub fn uses_hold(self) -> bool {
        self.style == PlayStyle::Skilled
    }

    pub fn weights(self, attack_rules: AttackRules) -> Weights {
        match self.style {
            PlayStyle::Greedy => Weights::new(GREEDY_REWARDS, GREEDY_TERMS),
            PlayStyle::Careful => Weights::new(CAREFUL_REWARDS, CAREFUL_TERMS),
            PlayStyle::Skilled => Weights::versus_under(attack_rules),
        }
    }

    pub fn limits(self) -> Limits {
        Limits {
            width: self.width,
            depth: self.depth,
            guesses: self.guesses,
        }
    }
}
