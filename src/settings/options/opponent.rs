//! Who a match is against, and how long it is. Versus and Pairs duel each have their own choices.

use super::Options;
use engine::game::handling::Handling;
use engine::game::mode::Mode;
use engine::game::setup::Opponent;

impl Options {
    /// Whether the opponent is a second person, and not a bot.
    pub fn has_two_players(&self, mode: Mode) -> bool {
        match self.pairs_two_players {
            Some(two_players) if mode.is_colour() => two_players,
            _ => self.versus_two_players,
        }
    }

    pub fn set_two_players(&mut self, mode: Mode, two_players: bool) {
        *self.two_players_mut(mode) = two_players;
    }

    pub fn two_players_mut(&mut self, mode: Mode) -> &mut bool {
        match &mut self.pairs_two_players {
            Some(two_players) if mode.is_colour() => two_players,
            _ => &mut self.versus_two_players,
        }
    }

    /// The rounds that win a match.
    fn first_to_in(&self, mode: Mode) -> u32 {
        match self.pairs_first_to {
            Some(first_to) if mode.is_colour() => first_to,
            _ => self.first_to,
        }
    }

    pub fn first_to_mut(&mut self, mode: Mode) -> &mut u32 {
        match &mut self.pairs_first_to {
            Some(first_to) if mode.is_colour() => first_to,
            _ => &mut self.first_to,
        }
    }

    pub fn bot_level_in(&self, mode: Mode) -> u32 {
        if mode.is_colour() {
            self.pairs_bot_level
        } else {
            self.bot_level
        }
    }

    pub fn bot_speed_in(&self, mode: Mode) -> u32 {
        if mode.is_colour() {
            Opponent::USUAL_SPEED
        } else {
            self.bot_speed
        }
    }

    pub fn set_bot_level(&mut self, mode: Mode, level: u32) {
        if mode.is_colour() {
            self.pairs_bot_level = level;
        } else {
            self.bot_level = level;
        }
    }

    /// Copies Versus's choices to Pairs duel if it has none. Older files used one set of choices for both modes.
    pub(super) fn give_pairs_its_own_opponent(&mut self) {
        self.pairs_two_players
            .get_or_insert(self.versus_two_players);
        self.pairs_first_to.get_or_insert(self.first_to);
    }

    pub(super) fn opponent(&self, mode: Mode, bot_handling: Handling) -> Opponent {
        let first_to = self.first_to_in(mode);
        if self.has_two_players(mode) {
            Opponent {
                bot_level: None,
                bot_speed: Opponent::USUAL_SPEED,
                handling: self.handling,
                first_to,
            }
        } else {
            Opponent {
                bot_level: Some(self.bot_level_in(mode) as u8),
                bot_speed: self.bot_speed_in(mode),
                handling: bot_handling,
                first_to,
            }
        }
    }
}
