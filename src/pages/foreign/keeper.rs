//! Adds the player's own rounds to My games, one in each frame, and says how that went.

use super::followed_match::FollowedMatch;
use crate::context::Context;
use crate::language::Text;
use crate::ui::sheet::Sheet;
use crate::ui::theme;
use engine::replay::Replay;

#[derive(Default)]
pub(super) struct Keeper {
    waiting: Vec<Replay>,
    done: usize,
    /// How many of the done rounds My games didn't have.
    added: usize,
}

impl Keeper {
    pub fn keep(&mut self, followed: &FollowedMatch, side: usize) {
        self.waiting.extend(followed.replays_of(side).cloned());
    }

    /// Keeps the match's rounds if it is known which of its players is ours.
    pub fn keep_if_recognised(&mut self, context: &Context, followed: &FollowedMatch) {
        if let Some(side) = followed.recognised_side(&context.store) {
            self.keep(followed, side);
        }
    }

    pub fn is_busy(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn advance(&mut self, context: &mut Context) {
        let Some(replay) = self.waiting.pop() else {
            return;
        };
        self.added += usize::from(context.store.add_imported_game(&replay));
        self.done += 1;
        context.needs_another_frame = true;
        if !self.is_busy() {
            context.offer_room_if_full();
        }
    }

    pub fn draw_status(&self, sheet: &mut Sheet) {
        let language = sheet.ui.canvas.style.language;
        let total = self.done + self.waiting.len();
        if self.is_busy() {
            let words = language.fill(Text::GamesDone, &[&self.done, &total]);
            sheet.note(&words, theme::QUIET);
        } else if self.added > 0 {
            let words = language.fill(Text::AddedToMyGames, &[&self.added]);
            sheet.note(&words, theme::GOOD);
        } else {
            sheet.note(sheet.say(Text::AlreadyInMyGames), theme::QUIET);
        }
    }
}
