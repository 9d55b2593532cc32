//! The trait that every page and scene implements.

use super::layer::{Change, Layer};
use super::transition::Transition;
use crate::app::context::Context;
use crate::app::input::Signal;
use crate::app::language::Text;
use crate::app::notices::NoticePlace;
use crate::app::ui::button::Ui;
use crate::app::ui::menu::Menu;
use std::any::Any;

/// One screen, with its own state and its own messages.
///
/// `draw` leaves a message on each thing that can be chosen. Keys, pads, the mouse and touch all
/// choose among those, and the chosen one comes to `update`. Only the top page is called.
pub(crate) trait Page: Sized + 'static {
    type Message: Copy;

    /// What the page can tell the one that opened it, as it closes.
    type Answer;

    /// What Escape, a pad's B and a phone's Back mean here.
    const BACK: Self::Message;

    /// A temporary page closes as soon as anything opens over it.
    const IS_TEMPORARY: bool = false;
    /// Pasted text goes to `read`, and is not opened as a replay or a fumen.
    const READS_PASTES: bool = false;

    /// Returns the screen's name, for screen readers.
    fn draw(&self, context: &Context, ui: Ui<Self::Message>) -> Text;

    fn update(&mut self, context: &mut Context, message: Self::Message) -> Step<Self>;

    /// A first look at each key and touch, for a page that wants more than its menu gives.
    fn read(
        &mut self,
        _context: &mut Context,
        _signal: &Signal,
        _menu: &Menu<Self::Message>,
    ) -> Reading<Self::Message> {
        Reading::ForMenu
    }

    /// Runs the page's timers up to the frame's time.
    fn advance(&mut self, _context: &mut Context) -> Step<Self> {
        Step::Stay
    }

    /// The window lost the focus or is closing, or something was pasted or dropped on it.
    fn interrupt(&mut self, _context: &mut Context, _at_ms: f64) -> Step<Self> {
        Step::Stay
    }

    /// Another page or scene is about to lie over this one.
    fn cover(&mut self, _context: &mut Context) {}

    fn accepts_paste(&self, _context: &Context) -> bool {
        true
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

/// The `Answer` of a page that only closes.
pub(crate) enum NoAnswer {}

/// What a page made of a key or a touch.
pub(crate) enum Reading<Message> {
    Used,
    Means(Message),
    ForMenu,
}

/// Where a page leads.
pub(crate) enum Step<P: Page> {
    Stay,
    /// Made by `Step::push`.
    Push(Box<dyn Layer>),
    /// Made by `Step::ask` or `Step::retry`.
    Ask(Change, OnAnswer<P::Message>),
    /// A scene that pops goes back to the scene under it, or else to the title.
    Pop,
    PopWith(P::Answer),
    Go(Transition),
}

/// Turns an answer into a message of the page that asked for it.
pub(crate) type OnAnswer<Message> = Box<dyn FnOnce(Box<dyn Any>) -> Option<Message>>;
