//! The top of the results: how the game ended, its main result, and how that compares with the records.

use super::comparison::Comparison;
use super::finished_game::FinishedGame;
use crate::geometry::Rect;
use crate::language::{Language, Text};
use crate::ui::canvas::Canvas;
use crate::ui::text::pen;
use crate::ui::theme::{self, Color};
use crate::view::figures;
use engine::game::Outcome;

/// The height with every line at its usual size. In a larger or smaller area, all the lines scale.
pub(super) const HEIGHT: f32 = 140.0;
const VERDICT_HEIGHT: f32 = 28.0;
const HEADLINE_HEIGHT: f32 = 64.0;
const LEAD_HEIGHT: f32 = 26.0;
const DETAIL_HEIGHT: f32 = 22.0;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, game: &FinishedGame) {
    let language = canvas.style.language;
    let scale = area.h / HEIGHT;
    let comparison = Comparison::of(game, language);
    let mut height = VERDICT_HEIGHT + HEADLINE_HEIGHT;
    if !comparison.lead.is_empty() {
        height += LEAD_HEIGHT;
    }
    if !comparison.detail.is_empty() {
        height += DETAIL_HEIGHT;
    }
    let mut lines = area.centered(area.w, height * scale);
    let is_celebrated = game.deserves_celebration();
    let color = if is_celebrated {
        theme::GOLD
    } else {
        theme::WHITE
    };

    if is_celebrated {
        canvas.glow(area, theme::GOLD.faded(0.16));
    }
    let verdict = game.verdict(language);
    let (value, unit_name) = headline(game, language);
    let small_pen = pen(20.0 * scale, theme::QUIET).centered();
    if game.has_two_wells() {
        // Who won matters more than by how many rounds.
        let verdict_pen = pen(42.0 * scale, color).centered();
        canvas.text(
            &verdict,
            lines.cut_top(HEADLINE_HEIGHT * scale),
            verdict_pen,
        );
        let rounds = lines
            .cut_top(VERDICT_HEIGHT * scale)
            .moved(0.0, -6.0 * scale);
        canvas.text(&value, rounds, pen(26.0 * scale, theme::BRIGHT).centered());
    } else {
        canvas.text(&verdict, lines.cut_top(VERDICT_HEIGHT * scale), small_pen);
        let line = lines.cut_top(HEADLINE_HEIGHT * scale);
        draw_headline(canvas, line, &value, unit_name, color);
    }
    if !comparison.lead.is_empty() {
        let lead_pen = pen(19.0 * scale, color).centered();
        canvas.text(
            &comparison.lead,
            lines.cut_top(LEAD_HEIGHT * scale),
            lead_pen,
        );
    }
    let detail_pen = pen(15.0 * scale, theme::QUIET).centered();
    canvas.text(&comparison.detail, lines, detail_pen);
}

/// Returns the figure that the game is judged by, and its unit. An unfinished race shows how far it got.
fn headline(game: &FinishedGame, language: Language) -> (String, Option<Text>) {
    let well = game.match_state.game();
    let is_race = game.entry.table.is_race();
    if is_race && game.entry.standing.outcome != Outcome::Finished {
        if let Some(rows) = well.goal().rows_to_dig {
            return (
                format!("{} / {rows}", well.rows_dug()),
                Some(Text::UnitRows),
            );
        }
        if let Some(lines) = well.goal().lines {
            return (format!("{} / {lines}", well.lines()), Some(Text::UnitLines));
        }
    }
    let unit_name = (!game.entry.table.is_timed()).then_some(Text::UnitPoints);
    (figures::headline(&game.entry, language), unit_name)
}

/// Draws the value large, with its unit small on the same baseline.
fn draw_headline(
    canvas: &mut Canvas,
    area: Rect,
    value: &str,
    unit_name: Option<Text>,
    color: Color,
) {
    let unit_name = unit_name.map_or("", |name| canvas.say(name));
    let unit_size = area.h * 0.28;
    let gap = if unit_name.is_empty() {
        0.0
    } else {
        unit_size / 2.0
    };
    let unit_width = canvas.text_width(unit_name, unit_size) + gap;
    let size_that_fits = (area.w - unit_width) / canvas.text_ems(value);
    let size = canvas.pixels.floor((area.h * 0.92).min(size_that_fits));
    let value_width = canvas.text_width(value, size);

    let mut line = area.centered(value_width + unit_width, area.h);
    canvas.text(value, line.cut_left(value_width), pen(size, color));
    // Text is centred on its capitals, which are about 0.7 of its size.
    let down_to_baseline = (size - unit_size) * 0.35;
    let unit_pen = pen(unit_size, theme::QUIET).right();
    canvas.text(unit_name, line.moved(0.0, down_to_baseline), unit_pen);
}
