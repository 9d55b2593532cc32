//! Where a mode's cards go: two abreast on a wide page, and in one column on a narrow one.
//!
//! Lengths in constants are in interface units.

use super::chart::{self, Chart};
use super::report::Report;
use super::{advice, Message};
use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::language::Text;
use crate::app::pages::game_rows::{draw_empty_list, EmptyListPicture};
use crate::app::ui::button::{Ui, Weight, BUTTON_HEIGHT};
use crate::app::ui::menu::Target;
use crate::app::ui::sheet::Sheet;
use crate::game::mode_columns::Aim;

const TWO_COLUMNS_FROM: f32 = 600.0;
const GAP: f32 = 6.0;
const PADDING_ACROSS: f32 = 14.0;
const PADDING_DOWN: f32 = 10.0;
const PLAY_BUTTON_WIDTH: f32 = 240.0;

/// A chart that climbs.
#[rustfmt::skip]
const RISING_BARS: EmptyListPicture = [
    "........I.",
    "........I.",
    "......G.I.",
    "....G.G.I.",
    "....G.G.G.",
    "..G.G.G.G.",
    "G.G.G.G.G.",
];

pub(super) fn draw(
    sheet: &mut Sheet<Message>,
    context: &Context,
    report: &Report,
    is_grading: bool,
) {
    let unit = sheet.unit();
    let mode = report.mode;
    let has_review = Aim::of(mode, &mode.row().rules).is_ok();
    let columns = if sheet.width() >= TWO_COLUMNS_FROM * unit {
        2
    } else {
        1
    };

    let count = usize::from(report.marks.is_some()) + usize::from(has_review);
    let mut cards = lay_out(sheet, count, columns.min(count), advice::HEIGHT * unit).into_iter();
    if let Some(marks) = &report.marks {
        let inside = stop(&mut sheet.ui, cards.next().unwrap_or_default());
        advice::draw_medals(sheet.ui.canvas, inside, marks, report.best);
    }
    if let Some(card) = cards.next() {
        sheet.ui.face(card, false, false);
        let inside = card.inset(PADDING_ACROSS * unit, PADDING_DOWN * unit);
        advice::draw_habit(&mut sheet.ui, inside, report.habits);
    }

    let rows = (report.trends.len() / columns) as f32;
    let height_that_fills = (sheet.room_left() - (rows - 1.0) * GAP * unit) / rows;
    let height = height_that_fills.floor().max(chart::LEAST_HEIGHT * unit);
    let cards = lay_out(sheet, report.trends.len(), columns, height);
    for (card, (metric, trend)) in cards.into_iter().zip(&report.trends) {
        let chart = Chart {
            report,
            metric: *metric,
            trend: trend.as_ref(),
            is_grading,
        };
        let inside = stop(&mut sheet.ui, card);
        chart.draw(context, sheet.ui.canvas, inside);
    }
}

/// For a mode with no game yet. Its medals already say what to aim for.
pub(super) fn draw_invitation(sheet: &mut Sheet<Message>, context: &Context, report: &Report) {
    let unit = sheet.unit();
    if let Some(marks) = &report.marks {
        let card = sheet.space(advice::HEIGHT * unit);
        sheet.ui.face(card, false, false);
        let inside = card.inset(PADDING_ACROSS * unit, PADDING_DOWN * unit);
        advice::draw_medals(sheet.ui.canvas, inside, marks, report.best);
    }
    let about = sheet.say(Text::AboutProgress);
    draw_empty_list(sheet, RISING_BARS, Text::NoProgress, about);
    let line = sheet.space(BUTTON_HEIGHT * unit);
    let area = line.centered(line.w.min(PLAY_BUTTON_WIDTH * unit), line.h);
    let target = Target {
        scrolls: true,
        ..Target::new(area, Some(Message::Play))
    };
    let name = sheet.say(Text::mode_name(report.mode));
    let words = context.language().fill(Text::PlayThisMode, &[&name]);
    sheet.ui.button(target, None, &words, Weight::Main);
}

/// Takes room for `count` cards, which must fill whole rows.
fn lay_out(sheet: &mut Sheet<Message>, count: usize, columns: usize, height: f32) -> Vec<Rect> {
    let margin = GAP / 2.0 * sheet.unit();
    let mut cards = Vec::new();
    while cards.len() < count {
        let row = sheet.space(height).inset(-margin, 0.0);
        for index in 0..columns {
            cards.push(row.grid_cell(columns, 1, index).inset(margin, 0.0));
        }
    }
    cards
}

/// A card that keys and pads stop on, so that they can scroll to it. Returns its inside.
fn stop(ui: &mut Ui<Message>, card: Rect) -> Rect {
    let unit = ui.canvas.unit;
    let is_lit = ui.menu.add(Target {
        scrolls: true,
        ..Target::new(card, None)
    });
    ui.face(card, is_lit, false);
    card.inset(PADDING_ACROSS * unit, PADDING_DOWN * unit)
}
