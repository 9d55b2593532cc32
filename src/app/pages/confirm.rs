//! A question before something is lost for good.

use super::widgets::begin_card;
use crate::app::context::Context;
use crate::app::language::Text;
use crate::app::navigation::{Page, Step};
use crate::app::ui::button::{Ui, Weight};
use crate::app::ui::theme;

/// In interface units.
const WIDTH: f32 = 420.0;
const GAP_OVER_BUTTONS: f32 = 4.0;

pub(crate) struct ConfirmPage {
    pub title: Text,
    /// What would be lost.
    pub warning: String,
    /// The focus starts here, so that one press too many loses nothing.
    pub keep: Text,
    pub go_ahead: Text,
}

/// With no answer, the player has thought better of it.
#[derive(Clone, Copy)]
pub(crate) struct Confirmed;

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Keep,
    GoAhead,
}

impl Page for ConfirmPage {
    type Message = Message;
    type Answer = Confirmed;
    const BACK: Message = Message::Keep;

    fn update(&mut self, _context: &mut Context, message: Message) -> Step<Self> {
        match message {
            Message::Keep => Step::Pop,
            Message::GoAhead => Step::PopWith(Confirmed),
        }
    }

    fn draw(&self, context: &Context, ui: Ui<Message>) -> Text {
        let mut sheet = begin_card::<Self>(context, ui, self.title, WIDTH);
        sheet.note(&self.warning, theme::BRIGHT);
        sheet.space(GAP_OVER_BUTTONS * sheet.unit());
        sheet.button(self.keep, Message::Keep, Weight::Main);
        sheet.button(self.go_ahead, Message::GoAhead, Weight::Danger);
        sheet.end();
        self.title
    }
}
