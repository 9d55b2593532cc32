//! The scrolling part of each section of the settings.

use super::panel::Message;
use super::section::Section;
use super::{key_table, setting};
use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::input::bindings::KeySet;
use crate::app::input::InputDevice;
use crate::app::language::{Language, Text};
use crate::app::pages::widgets::link;
use crate::app::settings::TouchScheme;
use crate::app::ui::button::Weight;
use crate::app::ui::icons::Icon;
use crate::app::ui::menu::Target;
use crate::app::ui::sheet::{row, Row, Sheet};
use crate::app::ui::theme;

// A link to a section, in interface units.
const LINK_HEIGHT: f32 = 56.0;
const LINK_ARROW_SLOT: f32 = 42.0;
const LINK_ARROW_SIZE: f32 = 16.0;

pub(super) fn draw(sheet: &mut Sheet<Message>, context: &Context, section: Section) {
    match section {
        Section::General => draw_general(sheet, context),
        Section::Handling => draw_handling(sheet, context),
        Section::Keys => key_table::draw(sheet, context, KeySet::Solo, Message::ChangeKeys),
        Section::Touch => {
            draw_settings(sheet, context, section);
            sheet.button(Text::ResetAll, Message::ResetAll, Weight::Plain);
            sheet.footnote(sheet.say(match context.options().touch_scheme {
                TouchScheme::Gestures => Text::AboutGestures,
                TouchScheme::Buttons => Text::AboutButtons,
            }));
        }
        Section::Display => {
            draw_settings(sheet, context, section);
            sheet.button(Text::ResetAll, Message::ResetAll, Weight::Plain);
        }
    }
    setting::draw_reset_hint(sheet, context);
}

/// What a narrow screen has in place of tabs.
pub(super) fn draw_links(sheet: &mut Sheet<Message>, context: &Context) {
    let unit = sheet.unit();
    for section in Section::ALL {
        if section == Section::General {
            continue;
        }
        let target = Target::new(Rect::default(), Some(Message::Open(section)));
        let mut area = sheet.plate(LINK_HEIGHT * unit, target);
        let arrow = area.cut_right(LINK_ARROW_SLOT * unit);
        let row = section.row(context.language());
        let canvas = &mut *sheet.ui.canvas;
        canvas.icon(Icon::Right, arrow, LINK_ARROW_SIZE * unit, theme::QUIET);
        canvas.captioned_icon(area, row, theme::ACCENT, theme::BRIGHT);
    }
}

fn draw_settings(sheet: &mut Sheet<Message>, context: &Context, section: Section) {
    let settings = section.settings();
    setting::draw_all(sheet, context.options(), settings, Message::Adjust);
}

fn draw_general(sheet: &mut Sheet<Message>, context: &Context) {
    sheet.section(sheet.say(Text::SoundAndLanguage));
    draw_settings(sheet, context, Section::General);
    if context.language() != Language::ENGLISH {
        sheet.footnote(sheet.say(Text::ModelTranslated));
    }
    sheet.section(sheet.say(Text::YourData));
    link(
        sheet,
        Text::ExportData,
        Some(Text::AboutExport),
        Message::Export,
    );
    link(
        sheet,
        Text::ImportData,
        Some(Text::AboutImport),
        Message::Import,
    );
    // The web version knows its own.
    if context.system.page_url.is_none() {
        link(
            sheet,
            Text::SiteAddress,
            Some(Text::AboutSiteAddress),
            Message::SetAddress,
        );
    }
    sheet.footnote(sheet.say(Text::Credits));
}

fn draw_handling(sheet: &mut Sheet<Message>, context: &Context) {
    draw_settings(sheet, context, Section::Handling);
    sheet.button(Text::ResetAll, Message::ResetAll, Weight::Plain);
    // This comes last, so that no button moves under the touch that hides it.
    let invitation = match context.devices.last_used {
        InputDevice::Keyboard | InputDevice::Mouse => Some(Text::TryWithKeys),
        InputDevice::Pad => Some(Text::TryWithPad),
        InputDevice::Touch => None,
    };
    if let Some(invitation) = invitation {
        let row = Row {
            icon: Some(Icon::Play),
            ..row(sheet.say(invitation))
        };
        sheet.link(row, Some(Message::TryWithKeys), None);
    }
    sheet.footnote(sheet.say(Text::FromNextGame));
}
