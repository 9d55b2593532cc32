//! Telling a desktop or Android game where its web version is, so that it can make whole links.

use super::widgets::begin_card;
use crate::app::context::{Context, Request};
use crate::app::input::{Signal, SignalKind};
use crate::app::language::Text;
use crate::app::navigation::{NoAnswer, Page, Reading, Step};
use crate::app::settings::site_address_in;
use crate::app::ui::button::{Ui, Weight};
use crate::app::ui::menu::Menu;
use crate::app::ui::theme;

/// In interface units.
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
    type Answer = NoAnswer;
    const BACK: Message = Message::Back;
    const READS_PASTES: bool = true;

    fn update(&mut self, context: &mut Context, message: Message) -> Step<Self> {
        match message {
            Message::Paste => context.request(Request::Paste),
            Message::Forget => set_address(context, ""),
            Message::Back => return Step::Pop,
        }
        Step::Stay
    }

    fn read(
        &mut self,
        context: &mut Context,
        signal: &Signal,
        _menu: &Menu<Message>,
    ) -> Reading<Message> {
        let SignalKind::Text(text) = &signal.kind else {
            return Reading::ForMenu;
        };
        match site_address_in(text) {
            Some(address) => set_address(context, address),
            None => context.notify(Text::NotAnAddress, &[]),
        }
        Reading::Used
    }

    fn draw(&self, context: &Context, ui: Ui<Message>) -> Text {
        let mut sheet = begin_card::<Self>(context, ui, Text::SiteAddress, WIDTH);
        sheet.note(sheet.say(Text::HowToSetAddress), theme::BRIGHT);
        if let Some(address) = context.site_address() {
            sheet.note(address, theme::ACCENT);
        }
        sheet.button(Text::PasteAddress, Message::Paste, Weight::Main);
        if !context.store.settings().sharing.site_address.is_empty() {
            sheet.button(Text::ForgetAddress, Message::Forget, Weight::Plain);
        }
        sheet.end();
        Text::SiteAddress
    }
}
