//! The host's choice of a bot to add to the room.

use crate::context::Context;
use crate::language::Text;
use crate::navigation::{Offer, Page, Step};
use crate::pages::widgets::begin_card;
use crate::ui::button::Ui;
use crate::ui::sheet::{row, Row};
use crate::view::rivals::Rival;
use engine::game::mode::Mode;
use engine::game::setup::Opponent;
use engine::room;

const WIDTH: f32 = 460.0;

pub(crate) struct BotsPage;

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Add(u32),
    Back,
}

impl Page for BotsPage {
    type Message = Message;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        if let (Message::Add(level), Some(session)) = (message, &mut context.room) {
            let name = Rival::at_level(level).name.to_string();
            session.client.say(room::Message::AddBot(level as u8, name));
        }
        Step::Pop
    }

    fn draw(&self, context: &Context, ui: Ui, offer: Offer<Message>) -> Text {
        let mut sheet = begin_card(context, ui, Text::AddBot, WIDTH);
        for level in Mode::Versus.bot_levels() {
            let rival = Rival::at_level(level);
            let attack = rival.attack_a_minute(Opponent::USUAL_SPEED);
            let rival_row = Row {
                value: &context.language().fill(Text::AttackInShort, &[&attack]),
                ..row(rival.name)
            };
            sheet.link(rival_row, Some(offer(Message::Add(level))), None);
        }
        sheet.end();
        Text::AddBot
    }
}
