//! The controller of a well whose presses come from a replay.

use crate::game::button::Input;
use crate::game::controller::Controller;
use crate::game::versus::Match;

/// Gives one well's recorded presses and releases.
pub(crate) struct RecordedPlayer<'a> {
    player: u8,
    /// The inputs that are still to come, the other well's among them.
    inputs: &'a [Input],
}

impl<'a> RecordedPlayer<'a> {
    pub fn new(player: u8, inputs: &'a [Input]) -> RecordedPlayer<'a> {
        RecordedPlayer { player, inputs }
    }
}

impl Controller for RecordedPlayer<'_> {
    fn next_input(&mut self, _match_state: &Match, until_ms: u32) -> Option<Input> {
        while let Some((&input, later)) = self.inputs.split_first() {
            if input.ms > until_ms {
                break;
            }
            self.inputs = later;
            if input.player == self.player {
                return Some(input);
            }
        }
        None
    }
}
