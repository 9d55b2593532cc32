//! A page as the stack sees it, whatever its messages are.

use super::transition::Transition;
use crate::app::context::Context;
use crate::app::input::Signal;
use crate::app::language::Text;
use crate::app::notices::NoticePlace;
use crate::app::ui::canvas::Canvas;
use std::any::Any;

/// What the stack is to do after a call to its top layer.
pub(crate) enum Change {
    Nothing,
    /// The page stays, but what can be chosen on it may have moved.
    Updated,
    Push(Box<dyn Layer>),
    /// With an answer for the layer underneath, if there is one.
    Pop(Option<Box<dyn Any>>),
    Go(Transition),
}

impl Change {
    pub fn is_new_screen(&self) -> bool {
        !matches!(self, Change::Nothing | Change::Updated)
    }
}

/// `PageWithMenu` is the one implementation. `Page` says what each call is for.
pub(crate) trait Layer {
    fn read(&mut self, context: &mut Context, signal: &Signal) -> Change;

    fn advance(&mut self, context: &mut Context) -> Change;

    fn draw(&mut self, context: &Context, canvas: &mut Canvas) -> Text;

    fn interrupt(&mut self, context: &mut Context, at_ms: f64) -> Change;

    fn accepts_paste(&self, context: &Context) -> bool;

    fn notice_place(&self, context: &Context) -> NoticePlace;

    fn reads_pastes(&self) -> bool;

    fn is_temporary(&self) -> bool;

    fn cover(&mut self, context: &mut Context);

    /// The layer above has closed.
    fn uncover(&mut self, context: &mut Context, answer: Option<Box<dyn Any>>) -> Change;
}
