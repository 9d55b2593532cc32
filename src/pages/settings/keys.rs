//! The page that changes the keys of one of two players. The solo keys are a section of the settings.

use super::key_change::KeyChange;
use super::{key_table, setting};
use crate::context::Context;
use crate::input::bindings::KeySet;
use crate::language::Text;
use crate::navigation::{Offer, Page, Step};
use crate::pages::widgets::{begin, COLUMN};
use crate::ui::button::Ui;

pub(crate) struct KeysPage {
    pub key_set: KeySet,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Change(KeyChange),
    Back,
}

impl Page for KeysPage {
    type Message = Message;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        match message {
            Message::Change(change) => change.apply(context, self.key_set),
            Message::Back => Step::Pop,
        }
    }

    fn draw(&self, context: &Context, ui: Ui, offer: Offer<Message>) -> Text {
        let title = match self.key_set {
            KeySet::Solo => Text::Keys,
            KeySet::Left => Text::LeftPlayerKeys,
            KeySet::Right => Text::RightPlayerKeys,
        };
        let mut sheet = begin(context, ui, title, COLUMN, &[]);
        key_table::draw(&mut sheet, context, self.key_set, &|change| {
            offer(Message::Change(change))
        });
        setting::draw_reset_hint(&mut sheet, context);
        sheet.end();
        title
    }
}
