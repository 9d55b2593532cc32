//! The interface for whatever presses a well's buttons: a person, a bot or a recording.

use super::button::Input;
use super::versus::Match;

/// A source of timed button presses for one well. The match treats all controllers alike.
pub trait Controller {
    /// The next press or release that is due by `until_ms` on the match clock.
    /// Apply it to the match before asking again.
    fn next_input(&mut self, match_state: &Match, until_ms: u32) -> Option<Input>;

    /// Does a small amount of work towards the next press. Returns whether there is more to do.
    fn think(&mut self, _match_state: &Match) -> bool {
        false
    }
}
