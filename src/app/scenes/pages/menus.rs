//! The pages that are only lists of choices.

use super::knobs::{self, Panel};
use super::{begin, panels, COLUMN};
use crate::app::input::bindings::KeySet;
use crate::app::input::InputDevice;
use crate::app::language::Text;
use crate::app::platform;
use crate::app::scenes::action::Action;
use crate::app::scenes::context::Context;
use crate::app::scenes::{Sheet, Ui};
use crate::app::ui::icons::Icon;
use crate::app::ui::sheet::{row, Row, Weight};
use crate::app::ui::theme;
use crate::app::view::well::Look;
use crate::app::view::{figures, names};
use crate::game::mode::Mode;
use crate::review::aim::Aim;
use crate::rules::piece::TETROMINOES;

pub(super) fn link(sheet: &mut Sheet, label: Text, detail: Option<Text>, action: Action) {
    let detail = detail.map_or("", |detail| sheet.say(detail));
    sheet.link(
        Row {
            detail,
            icon: Some(Icon::Right),
            ..row(sheet.say(label))
        },
        Some(action),
        None,
    );
}

pub(super) fn touch_offer(context: &Context, ui: Ui) -> Text {
    let mut sheet = begin(context, ui, Text::TouchControls, (440.0, Some(340.0)), &[]);
    link(
        &mut sheet,
        Text::Gestures,
        Some(Text::AboutGestures),
        Action::ChooseButtons(false),
    );
    link(
        &mut sheet,
        Text::Buttons,
        Some(Text::AboutButtons),
        Action::ChooseButtons(true),
    );
    sheet.note(sheet.say(Text::ChangeInPause), theme::QUIET);
    sheet.end();
    Text::TouchControls
}

pub(super) fn modes(context: &Context, ui: Ui) -> Text {
    let mut sheet = begin(context, ui, Text::Modes, COLUMN, &[]);
    if context.store.unfinished().is_some() {
        sheet.note(sheet.say(Text::ReplacesSaved), theme::GOLD);
    }
    for mode in Mode::all() {
        let (name, about) = names::mode(mode);
        let best = context.store.records().best(context.table(mode));
        let best = best.map(|best| figures::best(Some(best), context.language()));
        let (detail, value) = (sheet.say(about), best.as_deref().unwrap_or(""));
        let icon = Some(if panels::for_mode(mode).is_some() {
            Icon::Right
        } else {
            Icon::Play
        });
        let row = Row {
            detail,
            value,
            value_color: theme::GOLD,
            icon,
            ..row(sheet.say(name))
        };
        sheet.link(row, Some(Action::ChooseMode(mode)), None);
    }
    sheet.end();
    Text::Modes
}

pub(super) fn setup(context: &Context, ui: Ui, mode: Mode) -> Text {
    let ((name, about), knobs) = (
        names::mode(mode),
        panels::for_mode(mode).unwrap_or_default(),
    );

    let mut sheet = begin(
        context,
        ui,
        name,
        (COLUMN.0, None),
        &[(Text::Play, Some(Action::Play(mode)))],
    );
    sheet.note(sheet.say(about), theme::QUIET);
    knobs::draw(&mut sheet, context.options(), knobs);
    match mode {
        Mode::Custom => {
            if let Err(why_not) = Aim::of(mode, &context.options().custom.ruleset()) {
                sheet.note(sheet.say(names::why_no_review(why_not)), theme::QUIET);
            }
            sheet.button(Text::ResetAll, Action::ResetPanel, Weight::Plain);
        }
        Mode::Practice => link(
            &mut sheet,
            Text::PasteFumen,
            Some(Text::AboutFumen),
            Action::Paste,
        ),
        Mode::Versus if context.options().two_players => {
            if context.touch_scheme().is_some() {
                sheet.note(sheet.say(Text::SecondPersonNeeds), theme::GOLD);
            }
            link(
                &mut sheet,
                Text::LeftPlayerKeys,
                None,
                Action::OpenKeys(KeySet::Left),
            );
            link(
                &mut sheet,
                Text::RightPlayerKeys,
                None,
                Action::OpenKeys(KeySet::Right),
            );
        }
        _ => {}
    }
    sheet.end();
    name
}

pub(super) fn settings(context: &Context, ui: Ui) -> Text {
    let mut sheet = begin(context, ui, Text::Settings, COLUMN, &[]);
    link(
        &mut sheet,
        Text::Handling,
        Some(Text::AboutHandling),
        Action::OpenHandling,
    );
    link(&mut sheet, Text::Keys, None, Action::OpenKeys(KeySet::Solo));
    link(
        &mut sheet,
        Text::Touch,
        None,
        Action::OpenPanel(&panels::TOUCH),
    );
    link(
        &mut sheet,
        Text::Display,
        None,
        Action::OpenPanel(&panels::DISPLAY),
    );
    knobs::draw(&mut sheet, context.options(), panels::GENERAL);
    if platform::HAS_FILES {
        sheet.section(sheet.say(Text::YourData));
        link(
            &mut sheet,
            Text::ExportData,
            Some(Text::AboutExport),
            Action::ExportData,
        );
        link(
            &mut sheet,
            Text::ImportData,
            Some(Text::AboutImport),
            Action::ImportFile,
        );
    }
    reset_hint(&mut sheet, context);
    sheet.note(
        sheet.say(Text::Credits),
        theme::FRAME.mixed(theme::QUIET, 0.5),
    );
    sheet.end();
    Text::Settings
}

pub(super) fn panel(context: &Context, ui: Ui, panel: &'static Panel) -> Text {
    let mut sheet = begin(context, ui, panel.title, COLUMN, &[]);
    if panel.title == Text::Display {
        let (area, unit) = (sheet.space(52.0 * sheet.unit()), sheet.unit());
        sheet.ui.canvas.rounded(area, 8.0 * unit, theme::WELL);
        for (kind, piece) in TETROMINOES.into_iter().enumerate() {
            let slot = area.inset(6.0 * unit, 4.0 * unit).grid_cell(7, 1, kind);
            sheet
                .ui
                .canvas
                .preview(piece.matrix(0), kind, slot, slot.w / 4.2, Look::Active);
        }
    }
    knobs::draw_with_reset(&mut sheet, context.options(), panel.knobs);
    reset_hint(&mut sheet, context);
    sheet.end();
    panel.title
}

/// A pointer has an icon on each changed row. Keys and pads need telling.
pub(super) fn reset_hint(sheet: &mut Sheet, context: &Context) {
    match context.devices.last_used {
        InputDevice::Keyboard => sheet.note(sheet.say(Text::DeleteResets), theme::QUIET),
        InputDevice::Pad => sheet.note(sheet.say(Text::PadResets), theme::QUIET),
        InputDevice::Mouse | InputDevice::Touch => {}
    }
}
