//! The pause menu. It hides the well.

use super::{begin, panels};
use crate::app::input::bindings::{Command, KeySet};
use crate::app::input::KeyStroke;
use crate::app::language::Text;
use crate::app::platform::KeyCode;
use crate::app::scenes::action::Action;
use crate::app::scenes::context::Context;
use crate::app::scenes::{Reading, Ui};
use crate::app::ui::sheet::Weight;

pub(in crate::app::scenes) struct Pause {
    pub is_practice: bool,
    pub has_pieces: bool,
    pub is_visit: bool,
    /// After a pause that the player didn't ask for, their keys are still meant for the game.
    pub deaf_until_ms: f64,
    pub has_asked: bool,
}

impl Pause {
    pub(super) fn read(&self, context: &Context, stroke: KeyStroke, at_ms: f64) -> Reading {
        let command = context
            .store
            .settings()
            .bindings
            .find(KeySet::Solo, stroke.source.key)
            .map(|bound| bound.command);
        if at_ms < self.deaf_until_ms {
            Reading::Used
        } else if stroke.presses(KeyCode::Back) {
            // A phone's Back pauses, then goes back to the title, and from there leaves.
            Reading::Means(Action::Leave)
        } else if stroke.down && command == Some(Command::Pause) && stroke.nav().is_none() {
            Reading::Means(Action::Back)
        } else {
            Reading::Ignored
        }
    }

    /// Restart has to be chosen twice. Returns whether this was the first time.
    pub(super) fn asks_first(&mut self) -> bool {
        !std::mem::replace(&mut self.has_asked, true)
    }

    pub(super) fn draw(&self, context: &Context, ui: Ui) -> Text {
        let buttons = [
            (true, Text::Resume, Action::Back),
            (
                true,
                if self.has_asked {
                    Text::ReallyRestart
                } else {
                    Text::Restart
                },
                Action::Restart,
            ),
            (self.is_practice, Text::PasteFumen, Action::Paste),
            (self.is_practice, Text::CopyFumen, Action::CopyFumen),
            (
                self.is_practice && self.has_pieces,
                Text::EndGame,
                Action::Finish,
            ),
            (
                context.touch_scheme().is_some(),
                Text::TouchControls,
                Action::OpenPanel(&panels::TOUCH),
            ),
            (true, Text::Settings, Action::OpenSettings),
            (
                true,
                if self.is_visit {
                    Text::Leave
                } else {
                    Text::SaveAndLeave
                },
                Action::Leave,
            ),
        ];
        let mut sheet = begin(context, ui, Text::Paused, (340.0, None), &[]);
        for (_, text, action) in buttons.into_iter().filter(|&(is_shown, ..)| is_shown) {
            sheet.button(
                text,
                action,
                if text == Text::Resume {
                    Weight::Main
                } else {
                    Weight::Plain
                },
            );
        }
        sheet.end();
        Text::Paused
    }
}
