//! The frames, rows and measures that most pages are made of.

use crate::context::Context;
use crate::geometry::Rect;
use crate::language::Text;
use crate::ui::button::{Ui, Weight};
use crate::ui::charts::draw_progress_bar;
use crate::ui::icons::Icon;
use crate::ui::menu::{Action, Target};
use crate::ui::sheet::{page_body, row, Answers, Row, Segment, Sheet, SheetFrame};
use crate::ui::{metrics, theme};

/// A page's greatest width and height. With no height it is as tall as its rows.
pub(crate) type PageSize = (f32, Option<f32>);

/// The size of a page with one column of rows.
pub(crate) const COLUMN: PageSize = (560.0, Some(900.0));

/// The greatest width of a page that has panes side by side.
pub(crate) const WIDE_PAGE: f32 = 1160.0;
pub(crate) const PANE_GAP: f32 = 8.0;
/// Cards in a row are as far apart as a sheet's rows are.
pub(super) const CARD_GAP: f32 = 6.0;
const LEAST_WIDE_SCREEN: f32 = 820.0;
const QUESTION_WIDTH: f32 = 420.0;

/// Starts a page with a title bar, its way back, and any buttons that stay at its foot.
pub(crate) fn begin<'a>(
    context: &Context,
    ui: Ui<'a>,
    title: Text,
    size: PageSize,
    footer: &[(Text, Option<Action>)],
) -> Sheet<'a> {
    let frame = SheetFrame {
        title: context.language().say(title),
        back_key: context.back_key(),
        size,
        footer,
    };
    Sheet::begin(ui, context.area(), frame)
}

/// Starts a short page on a card of its own.
pub(crate) fn begin_card<'a>(context: &Context, ui: Ui<'a>, title: Text, width: f32) -> Sheet<'a> {
    Sheet::on_card(ui, context.area(), card_frame(context, title, width))
}

/// Starts a question whose second answer loses something for good. That answer is never under the player's finger.
pub(crate) fn begin_question<'a>(
    context: &Context,
    ui: Ui<'a>,
    title: Text,
    answers: Answers,
) -> Sheet<'a> {
    let frame = card_frame(context, title, QUESTION_WIDTH);
    let tap = context.stray_presses.opening_place();
    Sheet::question(ui, context.area(), frame, answers, tap)
}

fn card_frame(context: &Context, title: Text, width: f32) -> SheetFrame<'static> {
    SheetFrame {
        title: context.language().say(title),
        back_key: context.back_key(),
        size: (width, None),
        footer: &[],
    }
}

/// The title and the way back, for a page that lays out its own `body`.
pub(crate) fn title_bar(context: &Context, ui: &mut Ui, title: Text) {
    let title = context.language().say(title);
    ui.title_bar(context.area(), title, context.back_key());
}

/// The room under the title bar, no wider than `greatest_width`.
pub(crate) fn body(context: &Context, greatest_width: f32) -> Rect {
    page_body(context.area(), greatest_width)
}

/// Whether the screen has room for panes side by side.
pub(crate) fn is_wide(context: &Context) -> bool {
    context.area().w >= LEAST_WIDE_SCREEN
}

/// A bar for an export or an import, with how many games are done and how many there are.
pub(crate) fn draw_progress(sheet: &mut Sheet, context: &Context, (done, total): (usize, usize)) {
    const BAR_HEIGHT: f32 = 6.0;
    const ROOM_AROUND_BAR: f32 = 8.0;

    let language = context.language();
    let [shown_done, shown_total] = [done, total].map(|count| language.number(count as u64));
    let words = language.fill(Text::GamesDone, &[&shown_done, &shown_total]);
    sheet.note(&words, theme::BRIGHT);
    let area = sheet.space(BAR_HEIGHT + 2.0 * ROOM_AROUND_BAR);
    let share = done as f32 / total.max(1) as f32;
    let canvas = &mut *sheet.ui.canvas;
    draw_progress_bar(
        canvas,
        area.inset(ROOM_AROUND_BAR, ROOM_AROUND_BAR),
        share,
        theme::ACCENT,
    );
}

/// A row that leads somewhere else.
pub(crate) fn link(sheet: &mut Sheet, label: Text, detail: Option<Text>, message: Action) {
    let row = Row {
        detail: detail.map_or("", |detail| sheet.say(detail)),
        icon: Some(Icon::Right),
        ..row(sheet.say(label))
    };
    sheet.link(row, Some(message), None);
}

/// A row that offers one of several choices: side by side if they fit, or else between two arrows.
pub(crate) fn choice_row(
    sheet: &mut Sheet,
    row: Row,
    names: &[String],
    chosen: usize,
    choose: &dyn Fn(usize) -> Action,
) {
    let mut segments = Vec::new();
    for (index, name) in names.iter().enumerate() {
        segments.push(Segment {
            name,
            is_chosen: index == chosen,
            action: choose(index),
        });
    }
    let before = choose(previous(chosen, names.len()));
    let after = choose(next(chosen, names.len()));
    let row = Row {
        value: &names[chosen],
        ..row
    };
    sheet.segments(row, &segments, [before, after, after], None);
}

/// Takes room for `count` cards in rows of `columns`, and returns where each one goes.
pub(super) fn card_grid(sheet: &mut Sheet, count: usize, columns: usize, height: f32) -> Vec<Rect> {
    let margin = CARD_GAP / 2.0;
    let mut cards = Vec::new();
    while cards.len() < count {
        let row = sheet.space(height).inset(-margin, 0.0);
        for index in 0..columns.min(count - cards.len()) {
            cards.push(row.grid_cell(columns, 1, index).inset(margin, 0.0));
        }
    }
    cards
}

/// A row that can be chosen, with a button at its right that deletes it. Returns the room for its contents.
pub(crate) fn deletable_row(
    sheet: &mut Sheet,
    height: f32,
    choose: Action,
    delete: Action,
) -> Rect {
    // The icon fills only the middle of its square.
    const CROSS_SIZE: f32 = 34.0;
    let mut row = sheet.space(height);
    let cross = row.cut_right(metrics::TOUCH_SIZE + 3.0).moved(3.0, 0.0);
    let is_lit = sheet.ui.menu.add(Target {
        scrolls: true,
        reset: Some(delete),
        ..Target::new(row, Some(choose))
    });
    sheet.ui.plate(row, is_lit, false);
    let button = Target {
        scrolls: true,
        ..Target::new(cross.inset(0.0, -3.0), Some(delete))
    };
    sheet.ui.button(button, None, "", Weight::Danger);
    sheet
        .ui
        .canvas
        .icon(Icon::Cross, cross, CROSS_SIZE, theme::DANGER);
    row
}

/// The index before this one. The last comes before the first.
pub(crate) fn previous(place: usize, length: usize) -> usize {
    (place + length - 1) % length
}

/// The index after this one. The first comes after the last.
pub(crate) fn next(place: usize, length: usize) -> usize {
    (place + 1) % length
}
