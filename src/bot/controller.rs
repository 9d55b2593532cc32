//! The bot as the controller of one well in a match.

use super::Pilot;
use crate::game::button::Input;
use crate::game::controller::Controller;
use crate::game::versus::Match;

/// Small enough that a frame's thinking can stop close to its deadline.
const NODES_PER_SLICE: u32 = 500;

pub(crate) struct Bot {
    pilot: Pilot,
    player: u8,
}

impl Bot {
    pub fn new(level: u8, player: u8) -> Bot {
        Bot {
            pilot: Pilot::new(level),
            player,
        }
    }
}

impl Controller for Bot {
    fn next_input(&mut self, match_state: &Match, until_ms: u32) -> Option<Input> {
        if match_state.round_ended_ms().is_some() {
            return None;
        }
        // The pilot goes by its well's clock, which starts again each round.
        let round_started_ms = match_state.round_started_ms();
        let until_ms = until_ms.checked_sub(round_started_ms)?;
        let game = &match_state.games()[usize::from(self.player)];
        let (ms, button, pressed) = self.pilot.next_input(game, until_ms)?;
        Some(Input {
            ms: round_started_ms + ms,
            player: self.player,
            button,
            pressed,
        })
    }

    fn think(&mut self, match_state: &Match) -> bool {
        let game = &match_state.games()[usize::from(self.player)];
        self.pilot.think(game, NODES_PER_SLICE)
    }
}
