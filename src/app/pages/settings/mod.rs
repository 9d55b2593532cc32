//! The settings page, which leads to the others in this folder.

mod controls;
mod handling;
mod key_capture;
mod keys;
mod panel;
pub(super) mod rows;
pub(super) mod setting;
pub(super) mod start_level;
mod test_well;

pub(super) use controls::Direction;
pub(super) use keys::KeysPage;
pub(super) use panel::PanelPage;

use super::widgets::{begin, link, COLUMN};
use crate::app::context::{Context, Request};
use crate::app::input::bindings::KeySet;
use crate::app::language::Text;
use crate::app::navigation::{NoAnswer, Page, Step};
use crate::app::ui::button::Ui;
use crate::app::ui::theme;
use handling::HandlingPage;
use setting::Adjustment;

pub(crate) struct SettingsPage;

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Handling,
    Keys,
    Touch,
    Display,
    Adjust(Adjustment),
    Export,
    Import,
    Back,
}

impl Page for SettingsPage {
    type Message = Message;
    type Answer = NoAnswer;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step<Self> {
        match message {
            Message::Handling => return Step::push(HandlingPage::new(context)),
            Message::Keys => {
                return Step::push(KeysPage {
                    key_set: KeySet::Solo,
                })
            }
            Message::Touch => return Step::push(PanelPage::touch()),
            Message::Display => return Step::push(PanelPage::display()),
            Message::Adjust(adjustment) => adjustment.apply(context),
            Message::Export => {
                let name = "stackwell-data.json".to_string();
                let text = context.store.export();
                context.request(Request::Export { name, text });
            }
            Message::Import => context.request(Request::PickFile),
            Message::Back => return Step::Pop,
        }
        Step::Stay
    }

    fn repeats(message: Message) -> bool {
        matches!(message, Message::Adjust(adjustment) if adjustment.repeats())
    }

    fn draw(&self, context: &Context, ui: Ui<Message>) -> Text {
        let mut sheet = begin::<Self>(context, ui, Text::Settings, COLUMN, &[]);
        link(
            &mut sheet,
            Text::Handling,
            Some(Text::AboutHandling),
            Message::Handling,
        );
        link(&mut sheet, Text::Keys, None, Message::Keys);
        link(&mut sheet, Text::Touch, None, Message::Touch);
        link(&mut sheet, Text::Display, None, Message::Display);
        setting::draw_all(
            &mut sheet,
            context.options(),
            rows::GENERAL,
            Message::Adjust,
        );
        sheet.section(sheet.say(Text::YourData));
        link(
            &mut sheet,
            Text::ExportData,
            Some(Text::AboutExport),
            Message::Export,
        );
        link(
            &mut sheet,
            Text::ImportData,
            Some(Text::AboutImport),
            Message::Import,
        );
        setting::draw_reset_hint(&mut sheet, context);
        sheet.note(
            sheet.say(Text::Credits),
            theme::FRAME.mixed(theme::QUIET, 0.5),
        );
        sheet.end();
        Text::Settings
    }
}
