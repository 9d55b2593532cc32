//! The streak, over a block for each of the last seven days.

use crate::context::Context;
use crate::geometry::Rect;
use crate::language::Text;
use crate::ui::canvas::Canvas;
use crate::ui::sheet::draw_backing_card;
use crate::ui::text::pen;
use crate::ui::theme;
use crate::view::blocks::draw_block;
use crate::view::medals;
use crate::view::well::Look;
use engine::learn::daily::Day;
use engine::rules::piece::Piece;

pub(super) const HEIGHT: f32 = 118.0;
const DAYS: u32 = 7;
const BLOCK_SIDE: f32 = 28.0;
const WIDEST_DAY: f32 = 64.0;

pub(super) fn draw(context: &Context, canvas: &mut Canvas, card: Rect) {
    let language = context.language();
    let streak = context.streak();
    draw_backing_card(canvas, card);
    let mut area = card.inset(12.0, 10.0);
    area = area.centered(area.w.min(DAYS as f32 * WIDEST_DAY), area.h);

    let mut heading = area.cut_top(34.0).inset(4.0, 0.0);
    let ink = if streak.current > 0 {
        theme::GOLD
    } else {
        theme::BRIGHT
    };
    let mut streak_pen = pen(22.0, ink).centered();
    if streak.longest > streak.current {
        let longest = language.fill(Text::StreakLongest, &[&streak.longest]);
        let width = canvas.text(&longest, heading, pen(13.0, theme::QUIET).right());
        heading.cut_right(width + 8.0);
        streak_pen = pen(streak_pen.size, ink);
    }
    canvas.text(
        &medals::streak(streak.current, language),
        heading,
        streak_pen,
    );

    area.cut_top(8.0);
    for index in 0..DAYS {
        if let Some(day) = context.today().before(DAYS - 1 - index) {
            let cell = area.grid_cell(DAYS as usize, 1, index as usize);
            draw_day(context, canvas, cell, day);
        }
    }
}

/// Gold for both the game and the puzzle, and cyan for one of them.
fn draw_day(context: &Context, canvas: &mut Canvas, mut cell: Rect, day: Day) {
    let is_today = day == context.today();
    let ink = if is_today { theme::WHITE } else { theme::QUIET };
    let letter = canvas.say(Text::Weekdays).split(' ').nth(day.weekday());
    let letter_pen = pen(13.0, ink).centered();
    let under = cell.cut_bottom(20.0);
    canvas.text(letter.unwrap_or_default(), under, letter_pen);

    let side = canvas.pixels.round(BLOCK_SIDE);
    let block = cell.centered(side, side).snapped(canvas.pixels);
    let log = context.log_of(day);
    if log.has_played && log.has_solved {
        draw_block(canvas, block, Piece::O.kind(), Look::Active);
    } else if log.is_done() {
        draw_block(canvas, block, Piece::I.kind(), Look::Active);
    } else {
        let rim = if is_today {
            theme::QUIET
        } else {
            theme::RAISED
        };
        let edge = canvas.hairline();
        canvas.rounded(block, 4.0, rim);
        canvas.rounded(block.inset(edge, edge), 4.0 - edge, theme::WELL);
    }
}
