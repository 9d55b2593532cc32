//! A match's figures, with the two players' side by side.

use super::finished_game::FinishedGame;
use crate::geometry::Rect;
use crate::language::{Language, Text};
use crate::ui::canvas::Canvas;
use crate::ui::text::pen;
use crate::ui::theme;
use crate::view::figures::{self, count, figure, Figure};
use crate::view::names;

const LEAST_ROW_HEIGHT: f32 = 19.0;
const PADDING: f32 = 6.0;

pub(super) fn least_height(game: &FinishedGame) -> f32 {
    row_count(game) as f32 * LEAST_ROW_HEIGHT + 2.0 * PADDING
}

/// One row has the names.
fn row_count(game: &FinishedGame) -> usize {
    1 + figures_of(game, 0, Language::ENGLISH).len()
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, game: &FinishedGame) {
    let language = canvas.style.language;
    canvas.rounded(area, 8.0, theme::PANEL);
    let table = area.inset(14.0, PADDING);
    let rows = row_count(game);
    let size = (table.h / rows as f32 * 0.7).min(20.0);
    for player in 0..2 {
        // The names of the figures stand between the two players' columns.
        let cell = |row: usize| table.grid_cell(3, rows, 3 * row + 2 * player);
        let name = names::player(game.match_state.setup(), player, language);
        canvas.name(&name, cell(0), pen(size, theme::ACCENT).centered());
        let figures = figures_of(game, player, language);
        for (index, figure) in figures.iter().enumerate() {
            let row = index + 1;
            canvas.text(
                &figure.value,
                cell(row),
                pen(size, theme::BRIGHT).centered(),
            );
            if player == 0 {
                let rule = table.grid_cell(1, rows, row).with_height(canvas.hairline());
                canvas.fill(rule, theme::RAISED);
                let middle = table.grid_cell(3, rows, 3 * row + 1);
                let name_pen = pen(13.0, theme::QUIET).centered();
                canvas.text(canvas.say(figure.name), middle, name_pen);
            }
        }
    }
}

fn figures_of(game: &FinishedGame, player: usize, language: Language) -> Vec<Figure> {
    let totals = game.match_state.totals(player);
    let attack_per_piece = language.ratio(totals.attack.into(), totals.pieces.into(), 2);
    let mut figures = vec![
        figures::attack_a_minute(totals.attack, totals.time_ms, language),
        figure(Text::AttackAPiece, attack_per_piece),
        figures::pieces_a_second(totals.pieces, totals.time_ms, language),
    ];
    // A colour well counts its garbage in blocks, and has none to dig.
    if game.replay.setup.mode.is_colour() {
        figures.extend([
            count(Text::Attack, totals.attack),
            count(Text::Pieces, totals.pieces),
        ]);
    } else {
        figures.extend([
            figure(
                Text::VsScore,
                language.ratio(totals.vs_score_in_tenths(), 10, 1),
            ),
            count(Text::GarbageReceived, totals.received),
            count(Text::Cancelled, totals.cancelled),
            count(Text::GarbageDug, totals.dug),
            count(Text::BiggestSpike, totals.biggest_spike),
        ]);
    }
    figures
}
