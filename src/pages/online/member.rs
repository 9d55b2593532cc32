//! What the host can do about one member of the room: set a handicap, or remove them.

use crate::context::Context;
use crate::language::Text;
use crate::navigation::{Offer, Page, Step};
use crate::pages::widgets::{begin_card, next, previous};
use crate::ui::button::{Ui, Weight};
use crate::ui::sheet::{row, Row};
use crate::ui::theme;
use crate::view::names;
use engine::room::{self, Member, Player, HANDICAPS};

const WIDTH: f32 = 460.0;

pub(crate) struct MemberPage {
    pub player: Player,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    /// An index into `HANDICAPS`.
    Handicap(usize),
    Remove,
    Back,
}

impl MemberPage {
    /// It is `None` once the member has gone, or the player no longer hosts.
    fn member<'a>(&self, context: &'a Context) -> Option<&'a Member> {
        let client = &context.room.as_ref()?.client;
        client
            .room()
            .member(self.player)
            .filter(|member| member.is_present && client.is_host())
    }
}

impl Page for MemberPage {
    type Message = Message;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        let Some(session) = &mut context.room else {
            return Step::Pop;
        };
        match message {
            Message::Handicap(index) => {
                session
                    .client
                    .say(room::Message::Handicap(self.player, HANDICAPS[index]));
                Step::Stay
            }
            Message::Remove => {
                session.client.say(room::Message::Remove(self.player));
                Step::Pop
            }
            Message::Back => Step::Pop,
        }
    }

    fn advance(&mut self, context: &mut Context) -> Step {
        match self.member(context) {
            Some(_) => Step::Stay,
            None => Step::Pop,
        }
    }

    fn draw(&self, context: &Context, ui: Ui, offer: Offer<Message>) -> Text {
        let mut sheet = begin_card(context, ui, Text::Player, WIDTH);
        if let Some(member) = self.member(context) {
            sheet.note(
                &names::in_room(member.player, &member.profile, context.language()),
                theme::ACCENT,
            );
            let handicap_row = Row {
                detail: sheet.say(Text::AboutHandicap),
                value: &format!("{}%", member.handicap),
                ..row(sheet.say(Text::Handicap))
            };
            let index = HANDICAPS.partition_point(|&percent| percent < member.handicap);
            let [less, more] =
                [previous, next].map(|step| offer(Message::Handicap(step(index, HANDICAPS.len()))));
            sheet.stepper(handicap_row, [less, more, more], None);
            let me = context
                .room
                .as_ref()
                .and_then(|session| session.client.me());
            if me != Some(member) {
                sheet.button(Text::RemoveFromRoom, offer(Message::Remove), Weight::Danger);
            }
        }
        sheet.end();
        Text::Player
    }
}
