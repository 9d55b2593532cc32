//! The eight levels. A weak one is slow and short-sighted, and never random.

use super::search::{Limits, Search};
use super::weights::{Rewards, Terms, Weights};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Style {
    /// Waits so long for a big clear that it builds itself into trouble.
    Greedy,
    /// Comes down when the stack is high, but still buries its holes.
    Careful,
    /// The tuned weights, with hold and T-spins.
    Skilled,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Level {
    /// From a piece's appearing to the first press.
    pub think_ms: u32,
    /// The least that gravity can cut that to. A press then takes a third of it.
    pub rushed_ms: u32,
    /// From one press to the next.
    pub step_ms: u32,
    /// The most nodes for one piece.
    pub nodes: u32,
    style: Style,
    limits: Limits,
}

const fn level(
    [think_ms, rushed_ms, step_ms]: [u32; 3],
    style: Style,
    depth: usize,
    width: usize,
    nodes: u32,
) -> Level {
    let guesses = if depth >= 6 { 3 } else { 0 };
    Level {
        think_ms,
        rushed_ms,
        step_ms,
        nodes,
        style,
        limits: Limits {
            width,
            depth,
            guesses,
        },
    }
}

const LEVELS: [Level; 8] = [
    level([1450, 1450, 350], Style::Greedy, 1, 1, 100),
    level([900, 900, 220], Style::Careful, 1, 1, 100),
    level([850, 700, 200], Style::Skilled, 3, 2, 400),
    level([620, 500, 145], Style::Skilled, 3, 4, 600),
    level([460, 400, 100], Style::Skilled, 3, 12, 1_500),
    level([350, 300, 80], Style::Skilled, 4, 16, 2_500),
    level([260, 260, 50], Style::Skilled, 5, 48, 8_000),
    level([170, 170, 24], Style::Skilled, 6, 1024, 100_000),
];

impl Level {
    /// A number outside 1-8 counts as the nearest level.
    pub fn numbered(number: u8) -> Level {
        LEVELS[usize::from(number).clamp(1, LEVELS.len()) - 1]
    }

    pub fn uses_hold(self) -> bool {
        self.style == Style::Skilled
    }

    pub fn search(self) -> Search {
        let unskilled = |single: i32, terms| {
            Weights::new(
                Rewards {
                    plain_clear: [0, single, single / 2, 0, 0],
                    ..Rewards::VERSUS
                },
                terms,
            )
        };
        let careless = Terms {
            cover: 0,
            pit: 0,
            danger: 0,
            ..Terms::TIDY
        };
        let weights = match self.style {
            Style::Greedy => unskilled(
                -150,
                Terms {
                    holed_column: -150,
                    bump: -8,
                    height: -3,
                    well_row: 50,
                    ..careless
                },
            ),
            Style::Careful => {
                let wary = Terms {
                    danger: Terms::TIDY.danger,
                    ..careless
                };
                unskilled(
                    -100,
                    Terms {
                        holed_row: -60,
                        holed_column: -120,
                        height: 0,
                        well_row: 40,
                        ..wary
                    },
                )
            }
            Style::Skilled => Weights::versus(),
        };
        Search::new(weights, self.limits)
    }
}
