//! The whole game at a glance: its accuracy, its grades, and the position move by move.

use super::browser::{MoveList, ReviewBrowser};
use crate::app::geometry::Rect;
use crate::app::language::{label, Text};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::text::pen;
use crate::app::ui::{charts, theme};
use crate::app::view::names;
use crate::review::verdict::Grade;

const GRADES: [Grade; 5] = [
    Grade::Best,
    Grade::Good,
    Grade::Inaccuracy,
    Grade::Mistake,
    Grade::Blunder,
];
/// More dots than this would hide the curve. A game ten times as long marks only its key moments.
const MOST_DOTS: usize = 150;

pub(super) fn draw_summary(canvas: &mut Canvas, mut area: Rect, browser: &ReviewBrowser) {
    let unit = canvas.unit;
    let mut figure = area.cut_left(area.w * 0.52);
    let mut caption = figure.cut_bottom(30.0 * unit);
    let accuracy = label!("{}%", browser.review.accuracy());
    let aim = canvas.say(names::aim(browser.review.aim()));
    canvas.text(
        &accuracy,
        figure,
        pen(figure.h * 0.85, theme::WHITE).centered(),
    );
    canvas.text(
        canvas.say(Text::Accuracy),
        caption.cut_top(15.0 * unit),
        pen(13.0 * unit, theme::BRIGHT).centered(),
    );
    canvas.text(
        aim,
        caption.inset(4.0 * unit, 0.0),
        pen(11.0 * unit, theme::QUIET).centered(),
    );

    let list = area.inset(8.0 * unit, 0.0);
    for (index, grade) in GRADES.into_iter().enumerate() {
        let (name, color) = names::grade(grade);
        let count = label!("{}", browser.grade_counts[index]);
        let mut row = list.grid_cell(1, GRADES.len(), index);
        let size = (row.h * 0.82).min(15.0 * unit);
        canvas.dot(row.cut_left(14.0 * unit).center(), 4.0 * unit, color);
        canvas.text(
            &count,
            row.cut_right(28.0 * unit),
            pen(size, theme::BRIGHT).right(),
        );
        canvas.text(
            canvas.say(name),
            row.inset(2.0 * unit, 0.0),
            pen(size, theme::QUIET),
        );
    }
}

/// How good the position was after each move, with a dot for each mistake.
pub(super) fn draw_graph(canvas: &mut Canvas, area: Rect, browser: &ReviewBrowser, current: usize) {
    let unit = canvas.unit;
    canvas.rounded(area, 8.0 * unit, theme::WELL);
    let mut plot = area.inset(10.0 * unit, 7.0 * unit);
    if area.h > 80.0 * unit {
        let title = canvas.say(Text::PositionOverGame);
        canvas.text(
            title,
            plot.cut_top(18.0 * unit),
            pen(12.0 * unit, theme::QUIET),
        );
    }

    let move_count = browser.moves(MoveList::AllMoves).len();
    let verdict = |index: usize| browser.review.move_at(index).verdict;
    let point = |index: usize| {
        let across = index as f32 / (move_count - 1).max(1) as f32;
        let up = f32::from(verdict(index).health) / 100.0;
        (across, up)
    };
    let draw_dot = |canvas: &mut Canvas, index: usize, radius: f32| {
        let (_name, color) = names::grade(verdict(index).grade);
        canvas.dot(charts::place(plot, point(index)), radius * unit, color);
    };

    let current_place = charts::place(plot, point(current));
    let marker = Rect {
        x: current_place.0,
        w: canvas.hairline(),
        ..plot
    };
    canvas.fill(marker.snapped(), theme::FRAME);
    canvas.curve(plot, move_count, &point, theme::QUIET);
    if move_count <= 10 * MOST_DOTS {
        let mistakes = (0..move_count).filter(|&index| verdict(index).grade >= Grade::Mistake);
        for index in mistakes.take(MOST_DOTS) {
            draw_dot(canvas, index, 3.0);
        }
    }
    for &index in browser.moves(MoveList::KeyMoments) {
        draw_dot(canvas, index, 3.0);
    }
    canvas.dot(current_place, 6.0 * unit, theme::WHITE);
    draw_dot(canvas, current, 4.0);
}
