//! Telling a desktop or Android game where its web version is, so that it can make whole links.

use super::widgets::begin_card;
use crate::context::{Context, Request};
use crate::input::{Signal, SignalKind};
use crate::language::Text;
use crate::navigation::{Offer, Page, Pastes, Reading, Step};
use crate::settings::site_address_in;
use crate::ui::button::{Ui, Weight};
use crate::ui::menu::Menu;
use crate::ui::theme;

const WIDTH: f32 = 460.0;

pub(crate) struct SiteAddressPage;

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Paste,
    Forget,
    Back,
}

fn set_address(context: &mut Context, address: &str) {
    context
        .store
        .change_settings(&mut |settings| settings.sharing.site_address = address.to_string());
}

impl Page for SiteAddressPage {
    type Message = Message;
    const BACK: Message = Message::Back;

    fn pastes(&self) -> Pastes {
        Pastes::Read
    }

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        match message {
            Message::Paste => context.request(Request::Paste),
            Message::Forget => set_address(context, ""),
            Message::Back => return Step::Pop,
        }
        Step::Stay
    }

    fn read(&mut self, context: &mut Context, signal: &Signal, _menu: &Menu) -> Reading<Message> {
        let SignalKind::Text(text) = &signal.kind else {
            return Reading::ForMenu;
        };
        match site_address_in(text) {
            Some(address) => set_address(context, address),
            None => context.notify(Text::NotAnAddress, &[]),
        }
        Reading::Used
    }

    fn draw(&self, context: &Context, ui: Ui, offer: Offer<Message>) -> Text {
        let mut sheet = begin_card(context, ui, Text::SiteAddress, WIDTH);
        sheet.note(sheet.say(Text::HowToSetAddress), theme::BRIGHT);
        if let Some(address) = context.site_address() {
            sheet.note(address, theme::ACCENT);
        }
        sheet.button(Text::PasteAddress, offer(Message::Paste), Weight::Main);
        if !context.store.settings().sharing.site_address.is_empty() {
            sheet.button(Text::ForgetAddress, offer(Message::Forget), Weight::Plain);
        }
        sheet.end();
        Text::SiteAddress
    }
}
