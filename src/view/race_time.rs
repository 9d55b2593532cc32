//! Where a race's time went, and its splits against the best game's.

use super::coach_words::{self, seconds};
use crate::geometry::Rect;
use crate::language::{Language, Text};
use crate::ui::canvas::Canvas;
use crate::ui::text::pen;
use crate::ui::theme::{self, Color};
use engine::game::goal::Goal;
use engine::replay::playback::Milestone;
use engine::review::race::{Delay, RaceTime, TimeLost, LINES_PER_SPLIT};

pub(crate) const TIME_LOST_HEIGHT: f32 = 78.0;
pub(crate) const SPLITS_HEIGHT: f32 = 60.0;
/// A long race shows only this many of its splits, evenly spaced.
const MOST_SPLITS: usize = 5;
const MS_A_TENTH: u32 = 100;

pub(crate) fn delay_color(delay: Delay) -> Color {
    match delay {
        Delay::Start => theme::ACCENT,
        Delay::Hesitation => theme::GOLD,
        Delay::ExtraPresses => theme::VIOLET,
        Delay::Holes => theme::WARNING,
    }
}

/// Draws the total, a bar of its parts, and each part's seconds. The largest comes first.
pub(crate) fn draw_time_lost(canvas: &mut Canvas, card: Rect, time: &RaceTime) {
    let language = canvas.style.language;
    // Round the parts first, so that the figures on screen add up.
    let lost = TimeLost(
        time.lost
            .0
            .map(|ms| (ms + MS_A_TENTH / 2) / MS_A_TENTH * MS_A_TENTH),
    );
    let parts = lost.largest_first();
    canvas.rounded(card, 8.0, theme::PANEL);
    let mut inside = card.centered(card.w - 24.0, card.h.min(TIME_LOST_HEIGHT) - 10.0);

    let mut top = inside.cut_top(0.38 * inside.h);
    let total = language.fill(Text::TimeLost, &[&seconds(lost.total(), language)]);
    let total_width = canvas.text(&total, top.with_width(0.6 * top.w), pen(18.0, theme::WHITE));
    top.cut_left(total_width + 12.0);
    let mut bar = top.centered(top.w, 8.0).snapped(canvas.pixels);
    canvas.fill(bar, theme::WELL);
    let width_a_ms = bar.w / lost.total().max(1) as f32;
    for delay in parts {
        canvas.fill(
            bar.cut_left(lost.to(delay) as f32 * width_a_ms),
            delay_color(delay),
        );
    }

    for (place, delay) in parts.into_iter().enumerate() {
        let mut cell = inside.grid_cell(2, 2, place);
        if place % 2 == 0 {
            cell.cut_right(0.1 * cell.w);
        }
        let ink = if lost.to(delay) > 0 {
            theme::BRIGHT
        } else {
            theme::QUIET
        };
        canvas.dot(cell.cut_left(8.0).center(), 4.0, delay_color(delay));
        cell.cut_left(5.0);
        let value_width = canvas.text(
            &seconds(lost.to(delay), language),
            cell,
            pen(13.0, ink).right(),
        );
        cell.cut_right(value_width + 4.0);
        canvas.text(canvas.say(coach_words::delay(delay)), cell, pen(13.0, ink));
    }
}

/// `best` has a milestone for each lock of the game to compare with, and is empty if there is none.
pub(crate) fn draw_splits(
    canvas: &mut Canvas,
    card: Rect,
    splits_ms: &[u32],
    goal: Goal,
    best: &[Milestone],
) {
    let language = canvas.style.language;
    canvas.rounded(card, 8.0, theme::PANEL);
    let columns = splits_ms.len().min(MOST_SPLITS);
    let inside = card.centered(card.w - 8.0, SPLITS_HEIGHT - 10.0);
    for column in 0..columns {
        let split = (column + 1) * splits_ms.len() / columns;
        let own_ms = splits_ms[split - 1];
        let mark = (split as u32 * LINES_PER_SPLIT).min(goal.length().unwrap_or(u32::MAX));
        let has_reached = |milestone: &&Milestone| match goal.rows_to_dig {
            Some(_) => milestone.rows_dug >= mark,
            None => milestone.lines >= mark,
        };
        let mut cell = inside.grid_cell(columns, 1, column).inset(2.0, 0.0);
        if best.is_empty() {
            cell.cut_top(7.0);
        }
        let unit = match goal.rows_to_dig {
            Some(_) => Text::SomeRows,
            None => Text::SomeLines,
        };
        let mark_pen = pen(11.0, theme::QUIET).centered();
        canvas.text(&language.fill(unit, &[&mark]), cell.cut_top(14.0), mark_pen);
        let time_pen = pen(17.0, theme::BRIGHT).centered();
        canvas.text(&language.clock(own_ms, 1), cell.cut_top(21.0), time_pen);
        if let Some(milestone) = best.iter().find(has_reached) {
            let (words, color) = gap(own_ms, milestone.ms, language);
            canvas.text(&words, cell, pen(12.0, color).centered());
        }
    }
}

fn gap(own_ms: u32, best_ms: u32, language: Language) -> (String, Color) {
    let gap = seconds(own_ms.abs_diff(best_ms), language);
    if own_ms <= best_ms {
        (language.fill(Text::AheadOfBest, &[&gap]), theme::GOOD)
    } else {
        (language.fill(Text::BehindBest, &[&gap]), theme::DANGER)
    }
}
