//! Keeps a painting that the player hasn't saved, so that it opens again after a reload.

use crate::autosave::WorkKind;
use crate::context::Context;
use crate::store::{SavedSetup, Unfinished};
use engine::game::setup::Start;

/// Saves are spaced out, because a stroke changes a cell in nearly every frame.
const SAVE_EVERY_MS: f64 = 1000.0;

#[derive(Default)]
pub(super) struct PaintingSaver {
    /// The position as it was last autosaved.
    saved: Option<Start>,
    next_save_ms: f64,
}

impl PaintingSaver {
    pub fn resumed(position: Start) -> PaintingSaver {
        PaintingSaver {
            saved: Some(position),
            next_save_ms: 0.0,
        }
    }

    /// Saves the position if it has changed, and the last save was a while ago.
    pub fn advance(&mut self, context: &mut Context, name: &str, position: &Start) {
        if self.saved.as_ref() == Some(position) {
            return;
        }
        if context.now_ms < self.next_save_ms {
            context.needs_another_frame = true;
            return;
        }
        let painting = self.begin_save(context, name, position);
        context.autosave.save_soon(&mut context.store, painting);
    }

    pub fn save_now(&mut self, context: &mut Context, name: &str, position: &Start) {
        let painting = self.begin_save(context, name, position);
        context.autosave.save_now(&mut context.store, painting);
    }

    /// Removes the autosave, once nothing is unsaved or the player has chosen to lose it.
    pub fn give_up(&mut self, context: &mut Context) {
        if self.saved.take().is_some() {
            context
                .autosave
                .give_up(&mut context.store, WorkKind::Painting);
        }
    }

    fn begin_save(&mut self, context: &Context, name: &str, position: &Start) -> Unfinished {
        self.saved = Some(position.clone());
        self.next_save_ms = context.now_ms + SAVE_EVERY_MS;
        Unfinished::Painting(SavedSetup::new(name, position, context.date))
    }
}
