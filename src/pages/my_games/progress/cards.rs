//! Where the cards go: two to a row on a wide page, and in one column on a narrow one.

use super::advice;
use super::chart::{self, Chart};
use super::report::Report;
use crate::context::Context;
use crate::geometry::Rect;
use crate::navigation::Offer;
use crate::pages::my_games::message::Message;
use crate::pages::widgets::{card_grid, CARD_GAP};
use crate::ui::button::Ui;
use crate::ui::menu::Target;
use crate::ui::sheet::Sheet;
use engine::game::mode_columns::Aim;

const TWO_COLUMNS_FROM: f32 = 600.0;
const PADDING_ACROSS: f32 = 14.0;
const PADDING_DOWN: f32 = 10.0;

/// Draws the medals if the mode has any, and the habit if the mode has a review.
pub(super) fn draw_advice(sheet: &mut Sheet, report: &Report, offer: Offer<Message>) {
    let has_review = Aim::of(report.mode, &report.mode.row().rules).is_ok();
    let count = usize::from(report.marks.is_some()) + usize::from(has_review);
    let columns = columns(sheet).min(count);
    let mut cards = card_grid(sheet, count, columns, advice::HEIGHT).into_iter();
    if let Some(marks) = &report.marks {
        let inside = draw_focusable_card(&mut sheet.ui, cards.next().unwrap_or_default());
        advice::draw_medals(sheet.ui.canvas, inside, marks, report.best);
    }
    if let Some(card) = cards.next() {
        sheet.ui.plate(card, false, false);
        let inside = card.inset(PADDING_ACROSS, PADDING_DOWN);
        advice::draw_habit(&mut sheet.ui, inside, report, offer);
    }
}

pub(super) fn draw_charts(sheet: &mut Sheet, context: &Context, report: &Report, is_grading: bool) {
    let columns = columns(sheet);
    let rows = (report.trends.len() / columns) as f32;
    let height_that_fills = (sheet.room_left() - (rows - 1.0) * CARD_GAP) / rows;
    let height = height_that_fills.max(chart::LEAST_HEIGHT);
    let cards = card_grid(sheet, report.trends.len(), columns, height);
    for (card, (metric, trend)) in cards.into_iter().zip(&report.trends) {
        let chart = Chart {
            report,
            metric: *metric,
            trend: trend.as_ref(),
            is_grading,
        };
        let inside = draw_focusable_card(&mut sheet.ui, card);
        chart.draw(context, sheet.ui.canvas, inside);
    }
}

fn columns(sheet: &Sheet) -> usize {
    if sheet.width() >= TWO_COLUMNS_FROM {
        2
    } else {
        1
    }
}

/// The card does nothing, but takes the focus so that keys and pads can scroll to it. Returns its inside.
fn draw_focusable_card(ui: &mut Ui, card: Rect) -> Rect {
    let is_lit = ui.menu.add(Target {
        scrolls: true,
        ..Target::new(card, None)
    });
    ui.plate(card, is_lit, false);
    card.inset(PADDING_ACROSS, PADDING_DOWN)
}
