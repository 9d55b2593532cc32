//! The way into a room: opening one, or joining one by its code or its link.

mod bots;
mod member;
mod profile;

pub(crate) use bots::BotsPage;
pub(crate) use member::MemberPage;
pub(crate) use profile::{ask_for_name, draw_profile_rows, open_handling, save_name};

use super::name::NamePage;
use super::widgets::{begin_card, link};
use crate::context::{Context, Request};
use crate::language::Text;
use crate::navigation::{unexpected, Answer, GameSource, Offer, Page, Step};
use crate::ui::button::{Ui, Weight};
use crate::ui::icons::Icon;
use crate::ui::sheet::{row, Row, Sheet};
use crate::ui::theme;
use engine::room::{RelayAddress, RoomCode, RoomLink};

const WIDTH: f32 = 460.0;

#[derive(Default)]
pub(crate) struct OnlinePage {
    /// The room that a link has led to. Nothing is contacted until the player has seen its relay and chosen to join.
    invitation: Option<(RelayAddress, RoomCode)>,
    /// What the page over this one is asking for.
    asked: Option<Message>,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Enter,
    TypeCode,
    PasteLink,
    Rename,
    Handling,
    ChooseRelay,
    Back,
}

impl OnlinePage {
    pub fn open_link(context: &mut Context, link: RoomLink) -> Step {
        let relay = link.relay.or_else(|| context.usual_relay());
        match (relay, link.code) {
            (_, None) => context.report(Text::CannotOpen, &Text::RoomLinkIsCut),
            (None, _) => return Step::push(OnlinePage::default()),
            (Some(relay), Some(code)) => {
                return Step::push(OnlinePage {
                    invitation: Some((relay, code)),
                    asked: None,
                })
            }
        }
        Step::Stay
    }

    fn enter(&self, context: &mut Context, code: Option<RoomCode>) -> Step {
        let relay = match &self.invitation {
            Some((relay, _)) => Some(relay.clone()),
            None => context.usual_relay(),
        };
        let Some(relay) = relay else {
            return Step::Stay;
        };
        // A friend's relay is better than none for the player's own rooms.
        if context.usual_relay().is_none() {
            set_relay(context, &relay.to_string());
        }
        context.enter_room(relay, code);
        Step::side_trip(GameSource::Room)
    }

    fn draw_invitation(
        sheet: &mut Sheet,
        context: &Context,
        (relay, code): &(RelayAddress, RoomCode),
        offer: Offer<Message>,
    ) {
        let language = context.language();
        if !context.can_reach(relay) {
            let link = RoomLink::write(relay, relay, code);
            return sheet.note(
                &language.fill(Text::RoomIsElsewhere, &[&link]),
                theme::BRIGHT,
            );
        }
        sheet.note(
            &language.fill(Text::InvitedToRoom, &[code, &relay.host()]),
            theme::BRIGHT,
        );
        sheet.button(Text::JoinRoom, offer(Message::Enter), Weight::Main);
        draw_profile_rows(
            sheet,
            context,
            offer(Message::Rename),
            offer(Message::Handling),
        );
    }

    fn draw_choices(sheet: &mut Sheet, context: &Context, offer: Offer<Message>) {
        let relay = context.usual_relay();
        sheet.note(sheet.say(Text::AboutOnline), theme::BRIGHT);
        if relay.is_some() {
            sheet.button(Text::OpenRoom, offer(Message::Enter), Weight::Main);
            link(sheet, Text::EnterCode, None, offer(Message::TypeCode));
        } else {
            sheet.note(sheet.say(Text::HowToRunRelay), theme::QUIET);
        }
        link(sheet, Text::PasteLink, None, offer(Message::PasteLink));
        draw_profile_rows(
            sheet,
            context,
            offer(Message::Rename),
            offer(Message::Handling),
        );
        // A page can reach no relay but its own.
        let can_choose = context.system.page_url.is_none();
        let relay_row = Row {
            value: relay.as_ref().map_or("", RelayAddress::host),
            icon: can_choose.then_some(Icon::Right),
            ..row(sheet.say(Text::Relay))
        };
        sheet.link(
            relay_row,
            can_choose.then(|| offer(Message::ChooseRelay)),
            None,
        );
    }
}

fn set_relay(context: &mut Context, typed: &str) {
    let address = RelayAddress::read(typed).map(|relay| relay.to_string());
    let address = address.unwrap_or_default();
    let store = &mut context.store;
    store.change_settings(&mut |settings| settings.sharing.relay_address.clone_from(&address));
}

impl Page for OnlinePage {
    type Message = Message;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        self.asked = Some(message);
        match message {
            Message::Enter => {
                let code = self.invitation.as_ref().map(|(_, code)| code.clone());
                self.enter(context, code)
            }
            Message::TypeCode => Step::push(NamePage::for_room_code()),
            Message::PasteLink => {
                context.request(Request::Paste);
                Step::Stay
            }
            Message::Rename => ask_for_name(context),
            Message::Handling => open_handling(context),
            Message::ChooseRelay => {
                let present = context.store.settings().sharing.relay_address.clone();
                Step::push(NamePage::for_relay(present))
            }
            Message::Back => Step::Pop,
        }
    }

    fn answered(&mut self, context: &mut Context, answer: Answer) -> Step {
        match (self.asked, answer) {
            (Some(Message::TypeCode), Answer::Name(code)) => {
                return self.enter(context, RoomCode::read(&code))
            }
            (Some(Message::ChooseRelay), Answer::Name(address)) => set_relay(context, &address),
            (_, Answer::Name(name)) => save_name(context, &name),
            (_, other) => return unexpected(other),
        }
        Step::Stay
    }

    fn draw(&self, context: &Context, ui: Ui, offer: Offer<Message>) -> Text {
        let title = match self.invitation {
            Some(_) => Text::Invitation,
            None => Text::Online,
        };
        let mut sheet = begin_card(context, ui, title, WIDTH);
        match &self.invitation {
            Some(invitation) => OnlinePage::draw_invitation(&mut sheet, context, invitation, offer),
            None => OnlinePage::draw_choices(&mut sheet, context, offer),
        }
        sheet.end();
        title
    }
}
