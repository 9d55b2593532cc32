//! The whole game in figures: its accuracy, and how many moves got each grade.

use super::browser::ReviewBrowser;
use crate::geometry::Rect;
use crate::language::Text;
use crate::ui::canvas::Canvas;
use crate::ui::sheet::draw_backing_card;
use crate::ui::text::pen;
use crate::ui::theme;
use crate::view::names;
use engine::review::verdict::Grade;

/// A narrower card has only the accuracy, over a bar of the grades.
const WIDTH_FOR_COUNTS: f32 = 240.0;
const PADDING: f32 = 8.0;
const BAR_HEIGHT: f32 = 4.0;
const LINE_HEIGHT: f32 = 15.0;

pub(super) fn draw(canvas: &mut Canvas, card: Rect, browser: &ReviewBrowser) {
    draw_backing_card(canvas, card);
    let mut area = card.inset(PADDING, PADDING);
    if card.w >= WIDTH_FOR_COUNTS {
        draw_counts(
            canvas,
            area.cut_right(0.46 * area.w).inset(4.0, 0.0),
            browser,
        );
        let aim = canvas.say(names::aim(browser.review.aim()));
        let line = area.cut_bottom(LINE_HEIGHT);
        canvas.text(aim, line, pen(11.0, theme::QUIET).centered());
    } else {
        draw_grade_bar(canvas, area.cut_bottom(BAR_HEIGHT), browser);
        area.cut_bottom(2.0);
    }
    let caption = area.cut_bottom(LINE_HEIGHT);
    canvas.text(
        canvas.say(Text::Accuracy),
        caption,
        pen(12.0, theme::BRIGHT).centered(),
    );
    let accuracy = format!("{}%", browser.review.accuracy());
    canvas.text(&accuracy, area, pen(area.h * 0.85, theme::WHITE).centered());
}

fn draw_counts(canvas: &mut Canvas, list: Rect, browser: &ReviewBrowser) {
    for (index, grade) in Grade::ALL.into_iter().enumerate() {
        let (name, color) = names::grade(grade);
        let count = browser.grade_counts[index].to_string();
        let mut row = list.grid_cell(1, Grade::ALL.len(), index);
        let size = (row.h * 0.8).min(14.0);
        canvas.dot(row.cut_left(14.0).center(), 4.0, color);
        canvas.text(
            &count,
            row.cut_right(36.0),
            pen(size, theme::BRIGHT).right(),
        );
        canvas.text(
            canvas.say(name),
            row.inset(2.0, 0.0),
            pen(size, theme::QUIET),
        );
    }
}

fn draw_grade_bar(canvas: &mut Canvas, mut bar: Rect, browser: &ReviewBrowser) {
    let moves: u32 = browser.grade_counts.iter().sum();
    let width_a_move = bar.w / moves.max(1) as f32;
    for (grade, count) in Grade::ALL.into_iter().zip(browser.grade_counts) {
        let (_, color) = names::grade(grade);
        canvas.fill(bar.cut_left(count as f32 * width_a_move), color);
    }
}
