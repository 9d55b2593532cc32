//! A question before something is lost for good.

use super::widgets::begin_question;
use crate::context::Context;
use crate::language::Text;
use crate::navigation::{Answer, Offer, Page, Step};
use crate::ui::button::Ui;
use crate::ui::sheet::Answers;
use crate::ui::theme;

const GAP_OVER_BUTTONS: f32 = 4.0;

pub(crate) struct ConfirmPage {
    pub title: Text,
    /// A sentence that says what would be lost.
    pub warning: String,
    /// The label of the safe answer. The focus starts there, so that one press too many loses nothing.
    pub keep: Text,
    pub go_ahead: Text,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Keep,
    GoAhead,
}

impl Page for ConfirmPage {
    type Message = Message;
    const BACK: Message = Message::Keep;

    fn update(&mut self, _context: &mut Context, message: Message) -> Step {
        match message {
            Message::Keep => Step::Pop,
            Message::GoAhead => Step::PopWith(Answer::Confirmed),
        }
    }

    fn draw(&self, context: &Context, ui: Ui, offer: Offer<Message>) -> Text {
        let answers = Answers {
            safe: (self.keep, offer(Message::Keep)),
            dangerous: (self.go_ahead, offer(Message::GoAhead)),
        };
        let mut sheet = begin_question(context, ui, self.title, answers);
        sheet.note(&self.warning, theme::BRIGHT);
        sheet.space(GAP_OVER_BUTTONS);
        sheet.end();
        self.title
    }
}
