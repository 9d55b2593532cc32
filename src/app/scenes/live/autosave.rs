//! Keeping the game in progress, for Continue.

use crate::app::context::Context;
use crate::app::language::Text;
use crate::replay::Replay;

const SAVE_EVERY_MS: f64 = 3000.0;

pub(super) struct Autosave {
    /// A side trip must not take the place of the game that Continue offers.
    is_side_trip: bool,
    saved_at_ms: f64,
}

impl Autosave {
    pub fn new(context: &Context, is_side_trip: bool) -> Autosave {
        Autosave {
            is_side_trip,
            saved_at_ms: context.now_ms,
        }
    }

    /// Saves every few seconds, so that a killed game loses little.
    pub fn advance(&mut self, context: &mut Context, game: &Replay) {
        if self.is_worth_saving(game) && context.now_ms - self.saved_at_ms >= SAVE_EVERY_MS {
            context.store.save_unfinished(game);
            self.saved_at_ms = context.now_ms;
        }
    }

    /// Saves at once, and has the title offer the game.
    pub fn shelve(&self, context: &mut Context, game: &Replay) {
        if self.is_worth_saving(game) {
            context.store.shelve(game);
        }
    }

    /// The player has chosen Save and leave, and is told each time that it fails.
    pub fn leave(&self, context: &mut Context, game: &Replay) {
        if !self.is_worth_saving(game) {
            return;
        }
        if let Err(cause) = context.store.shelve_now(game) {
            context.report(Text::GameNotSaved, &cause);
        }
    }

    fn is_worth_saving(&self, game: &Replay) -> bool {
        let has_begun = game.end_ms > 0;
        has_begun && !self.is_side_trip
    }
}
