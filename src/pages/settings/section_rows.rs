//! The scrolling part of each section of the settings.

use super::message::Message;
use super::section::Section;
use super::{key_table, setting};
use crate::context::Context;
use crate::geometry::Rect;
use crate::input::bindings::KeySet;
use crate::input::InputDevice;
use crate::language::{Language, Text};
use crate::navigation::Offer;
use crate::pages::widgets::link;
use crate::settings::TouchScheme;
use crate::ui::button::Weight;
use crate::ui::icons::Icon;
use crate::ui::menu::Target;
use crate::ui::sheet::{draw_captioned_icon, row, Row, Sheet};
use crate::ui::theme;

const LINK_HEIGHT: f32 = 56.0;
const LINK_ARROW_SLOT: f32 = 42.0;
const LINK_ARROW_SIZE: f32 = 16.0;

pub(super) fn draw(sheet: &mut Sheet, context: &Context, section: Section, offer: Offer<Message>) {
    match section {
        Section::General => draw_general(sheet, context, offer),
        Section::Handling => draw_handling(sheet, context, offer),
        Section::Keys => key_table::draw(sheet, context, KeySet::Solo, &|change| {
            offer(Message::ChangeKeys(change))
        }),
        Section::Touch => {
            draw_settings(sheet, context, section, offer);
            sheet.button(Text::ResetAll, offer(Message::ResetAll), Weight::Plain);
            sheet.footnote(sheet.say(match context.options().touch_scheme {
                TouchScheme::Gestures => Text::AboutGestures,
                TouchScheme::Buttons => Text::AboutButtons,
            }));
        }
        Section::Display => {
            draw_settings(sheet, context, section, offer);
            sheet.button(Text::ResetAll, offer(Message::ResetAll), Weight::Plain);
        }
    }
    setting::draw_reset_hint(sheet, context);
}

/// Draws a link to each section, which a narrow screen has in place of tabs.
pub(super) fn draw_links(sheet: &mut Sheet, context: &Context, offer: Offer<Message>) {
    for section in Section::ALL {
        if section == Section::General {
            continue;
        }
        let target = Target::new(Rect::default(), Some(offer(Message::Open(section))));
        let mut area = sheet.plate(LINK_HEIGHT, target);
        let arrow = area.cut_right(LINK_ARROW_SLOT);
        let row = section.row(context.language());
        let canvas = &mut *sheet.ui.canvas;
        canvas.icon(Icon::Right, arrow, LINK_ARROW_SIZE, theme::QUIET);
        draw_captioned_icon(canvas, area, row, theme::ACCENT, theme::BRIGHT);
    }
}

fn draw_settings(sheet: &mut Sheet, context: &Context, section: Section, offer: Offer<Message>) {
    let settings = section.settings();
    setting::draw_all(sheet, context.options(), settings, &|change| {
        offer(Message::Adjust(change))
    });
}

fn draw_general(sheet: &mut Sheet, context: &Context, offer: Offer<Message>) {
    sheet.section(sheet.say(Text::SoundAndLanguage));
    draw_settings(sheet, context, Section::General, offer);
    if context.language() != Language::ENGLISH {
        sheet.footnote(sheet.say(Text::ModelTranslated));
    }
    sheet.section(sheet.say(Text::YourData));
    link(
        sheet,
        Text::ExportData,
        Some(Text::AboutExport),
        offer(Message::Export),
    );
    link(
        sheet,
        Text::ImportData,
        Some(Text::AboutImport),
        offer(Message::Import),
    );
    // The web version already knows its address.
    if context.system.page_url.is_none() {
        link(
            sheet,
            Text::SiteAddress,
            Some(Text::AboutSiteAddress),
            offer(Message::SetAddress),
        );
    }
    sheet.footnote(sheet.say(Text::Credits));
}

fn draw_handling(sheet: &mut Sheet, context: &Context, offer: Offer<Message>) {
    draw_settings(sheet, context, Section::Handling, offer);
    sheet.button(Text::ResetAll, offer(Message::ResetAll), Weight::Plain);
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
        sheet.link(row, Some(offer(Message::TryWithKeys)), None);
    }
    sheet.footnote(sheet.say(Text::WhenHandlingApplies));
}
