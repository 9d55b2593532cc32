//! When a live game is saved, and as what.

use crate::autosave::WorkKind;
use crate::context::Context;
use crate::language::Text;
use crate::store::Unfinished;
use engine::replay::Replay;

const SAVE_EVERY_MS: f64 = 3000.0;

pub(super) enum SavedAs {
    /// The save is kept when the player leaves, and the title offers to continue it.
    Game,
    /// The save survives a reload, but is deleted when the player leaves the game.
    SideTrip,
    /// A side trip against this challenge link.
    Race(String),
    /// A retry is over in moments, so it isn't saved.
    Nothing,
}

pub(super) struct Saving {
    saved_as: SavedAs,
    saved_at_ms: f64,
}

impl Saving {
    pub fn new(context: &Context, saved_as: SavedAs) -> Saving {
        Saving {
            saved_as,
            saved_at_ms: context.now_ms,
        }
    }

    pub fn kind(&self) -> Option<WorkKind> {
        match self.saved_as {
            SavedAs::Game => Some(WorkKind::Game),
            SavedAs::SideTrip | SavedAs::Race(_) => Some(WorkKind::SideTrip),
            SavedAs::Nothing => None,
        }
    }

    /// Saves every few seconds, so that a killed game loses little.
    pub fn advance(&mut self, context: &mut Context, game: &Replay) {
        if context.now_ms - self.saved_at_ms < SAVE_EVERY_MS {
            return;
        }
        if let Some(work) = self.work(game) {
            context.autosave.save_soon(&mut context.store, work);
            self.saved_at_ms = context.now_ms;
        }
    }

    pub fn save_now(&self, context: &mut Context, game: &Replay) {
        if let Some(work) = self.work(game) {
            context.autosave.save_now(&mut context.store, work);
        }
    }

    /// A player who has chosen Save and leave is told each time that it fails.
    pub fn leave(&self, context: &mut Context, game: &Replay) {
        let SavedAs::Game = self.saved_as else {
            return self.give_up(context);
        };
        self.save_now(context, game);
        if let Err(cause) = context.store.confirm_shelved() {
            context.report(Text::GameNotSaved, &cause);
        }
    }

    pub fn give_up(&self, context: &mut Context) {
        if let Some(kind) = self.kind() {
            context.autosave.give_up(&mut context.store, kind);
        }
    }

    /// What to save, or `None` while there is nothing to lose. A race is saved from the start, to keep its challenge.
    fn work(&self, game: &Replay) -> Option<Unfinished> {
        let side_trip = |challenge| Unfinished::SideTrip {
            game: game.clone(),
            challenge,
        };
        match &self.saved_as {
            SavedAs::Game if game.end_ms > 0 => Some(Unfinished::Game(game.clone())),
            SavedAs::SideTrip if !game.inputs.is_empty() => Some(side_trip(None)),
            SavedAs::Race(link) => Some(side_trip(Some(link.clone()))),
            _ => None,
        }
    }
}
