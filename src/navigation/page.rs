//! The trait that every page and scene implements.

use super::layer::{Answer, Pastes, Step};
use crate::context::Context;
use crate::input::Signal;
use crate::language::Text;
use crate::notices::NoticePlace;
use crate::pages::foreign::ReadingPage;
use crate::ui::button::Ui;
use crate::ui::menu::{Action, Menu};

/// Turns one of a page's messages into the action that a button or a row carries.
pub(crate) type Offer<'a, Message> = &'a dyn Fn(Message) -> Action;

/// One screen, with its own state and its own messages. Most pages need only `draw` and `update`.
///
/// `draw` offers a message on each thing that can be chosen. Keys, pads, the mouse and touch all choose among those,
/// and the chosen one comes to `update`. Only the top page is called.
pub(crate) trait Page: 'static {
    type Message: Copy;

    /// What Escape, a pad's B and a phone's Back mean here.
    const BACK: Self::Message;

    /// A temporary page closes as soon as anything opens over it.
    const IS_TEMPORARY: bool = false;

    /// Draws the page, and returns its name for screen readers.
    fn draw(&self, context: &Context, ui: Ui, offer: Offer<Self::Message>) -> Text;

    fn update(&mut self, context: &mut Context, message: Self::Message) -> Step;

    /// Called when a page that this one opened has closed with an answer.
    fn answered(&mut self, _context: &mut Context, answer: Answer) -> Step {
        unexpected(answer)
    }

    /// Sees each key and touch before the page's menu does. Override it to handle input that a menu can't.
    fn read(
        &mut self,
        _context: &mut Context,
        _signal: &Signal,
        _menu: &Menu,
    ) -> Reading<Self::Message> {
        Reading::ForMenu
    }

    /// Runs the page's timers up to the frame's time.
    fn advance(&mut self, _context: &mut Context) -> Step {
        Step::Stay
    }

    /// Called when the window loses focus or is closing, or when something is pasted or dropped on it.
    fn interrupt(&mut self, _context: &mut Context, _at_ms: f64) -> Step {
        Step::Stay
    }

    /// Called just before another page or scene opens over this one.
    fn cover(&mut self, _context: &mut Context) {}

    fn pastes(&self) -> Pastes {
        Pastes::Opened
    }

    /// Only the page that reads other stackers' files overrides this, so that more files can join it.
    fn as_reading_page(&mut self) -> Option<&mut ReadingPage> {
        None
    }

    /// Where a notice hides nothing that the player needs.
    fn notice_place(&self, context: &Context) -> NoticePlace {
        NoticePlace::over_title(context.screen, context.back_key())
    }

    /// Whether holding the message's key or arrow sends it again.
    fn repeats(_message: Self::Message) -> bool {
        false
    }
}

/// Handles an answer to a question that the page never asks. A debug build panics, and a release build carries on.
pub(crate) fn unexpected(answer: Answer) -> Step {
    debug_assert!(false, "no question has the answer {answer:?}");
    Step::Stay
}

/// What a page made of a key or a touch.
pub(crate) enum Reading<Message> {
    Used,
    Means(Message),
    ForMenu,
}
