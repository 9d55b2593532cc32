//! The bot as the controller of one well in a match.

use super::pairs::PairsBot;
use super::pilot::Pilot;
use crate::game::button::Input;
use crate::game::controller::Controller;
use crate::game::setup::Setup;
use crate::game::versus::Match;

/// The nodes to search in each call of `think`. It is small so that thinking can stop close to a frame's deadline.
const NODES_PER_SLICE: u32 = 500;

/// Creates the right bot for the setup's kind of well.
pub fn bot_for(setup: &Setup, level: u8, player: u8) -> Box<dyn Controller> {
    match setup.ruleset().colour {
        Some(_) => Box::new(PairsBot::new(level, player)),
        None => {
            let mut bot = Bot::new(level, player);
            bot.pilot.set_speed(setup.bot_speed());
            Box::new(bot)
        }
    }
}

pub struct Bot {
    pilot: Pilot,
    player: u8,
    nodes_per_slice: u32,
}

impl Bot {
    pub fn new(level: u8, player: u8) -> Bot {
        Bot {
            pilot: Pilot::new(level),
            player,
            nodes_per_slice: NODES_PER_SLICE,
        }
    }

    /// Sets how much each call of `think` searches, for games on a node budget.
    #[cfg(feature = "dev")]
    pub fn with_nodes_per_slice(mut self, nodes: u32) -> Bot {
        self.nodes_per_slice = nodes;
        self
    }

    /// Releases a button that is still down after a round has ended. Otherwise the match would count it as held in the
    /// next round, and ignore the next press of it.
    fn release_held_button(&self, match_state: &Match) -> Option<Input> {
        if match_state.end_ms().is_some() {
            return None;
        }
        let button = match_state.held(self.player.into()).buttons().next()?;
        Some(Input {
            ms: match_state.now_ms(),
            player: self.player,
            button,
            pressed: false,
        })
    }
}

impl Controller for Bot {
    fn next_input(&mut self, match_state: &Match, until_ms: u32) -> Option<Input> {
        if match_state.round_ended_ms().is_some() {
            return self.release_held_button(match_state);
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
        self.pilot.think(game, self.nodes_per_slice)
    }
}
