//! The whole game in figures: its accuracy, and how many moves got each grade.
//!
//! Lengths in constants are in interface units.

use super::browser::ReviewBrowser;
use crate::app::geometry::Rect;
use crate::app::language::{label, Text};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::app::view::names;
use crate::review::verdict::Grade;

const GRADES: [Grade; 5] = [
    Grade::Best,
    Grade::Good,
    Grade::Inaccuracy,
    Grade::Mistake,
    Grade::Blunder,
];
/// A narrower card has only the accuracy, over a bar of the grades.
const WIDTH_FOR_COUNTS: f32 = 240.0;
const PADDING: f32 = 8.0;
const BAR_HEIGHT: f32 = 4.0;
const LINE_HEIGHT: f32 = 15.0;

pub(super) fn draw(canvas: &mut Canvas, card: Rect, browser: &ReviewBrowser) {
    let unit = canvas.unit;
    canvas.backing_card(card);
    let mut area = card.inset(PADDING * unit, PADDING * unit);
    if card.w >= WIDTH_FOR_COUNTS * unit {
        draw_counts(
            canvas,
            area.cut_right(0.46 * area.w).inset(4.0 * unit, 0.0),
            browser,
        );
        let aim = canvas.say(names::aim(browser.review.aim()));
        let line = area.cut_bottom(LINE_HEIGHT * unit);
        canvas.text(aim, line, pen(11.0 * unit, theme::QUIET).centered());
    } else {
        draw_grade_bar(canvas, area.cut_bottom(BAR_HEIGHT * unit), browser);
        area.cut_bottom(2.0 * unit);
    }
    let caption = area.cut_bottom(LINE_HEIGHT * unit);
    canvas.text(
        canvas.say(Text::Accuracy),
        caption,
        pen(12.0 * unit, theme::BRIGHT).centered(),
    );
    let accuracy = label!("{}%", browser.review.accuracy());
    canvas.text(&accuracy, area, pen(area.h * 0.85, theme::WHITE).centered());
}

fn draw_counts(canvas: &mut Canvas, list: Rect, browser: &ReviewBrowser) {
    let unit = canvas.unit;
    for (index, grade) in GRADES.into_iter().enumerate() {
        let (name, color) = names::grade(grade);
        let count = label!("{}", browser.grade_counts[index]);
        let mut row = list.grid_cell(1, GRADES.len(), index);
        let size = (row.h * 0.8).min(14.0 * unit);
        canvas.dot(row.cut_left(14.0 * unit).center(), 4.0 * unit, color);
        canvas.text(
            &count,
            row.cut_right(36.0 * unit),
            pen(size, theme::BRIGHT).right(),
        );
        canvas.text(
            canvas.say(name),
            row.inset(2.0 * unit, 0.0),
            pen(size, theme::QUIET),
        );
    }
}

fn draw_grade_bar(canvas: &mut Canvas, mut bar: Rect, browser: &ReviewBrowser) {
    let moves: u32 = browser.grade_counts.iter().sum();
    let width_a_move = bar.w / moves.max(1) as f32;
    for (grade, count) in GRADES.into_iter().zip(browser.grade_counts) {
        let (_, color) = names::grade(grade);
        canvas.fill(bar.cut_left(count as f32 * width_a_move).snapped(), color);
    }
}
