//! The body of the results page: the headline, the figures and the graph.

use super::finished_game::FinishedGame;
use super::pace_graph;
use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::language::{label, Label, Language, Text};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::sheet::Sheet;
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::app::view::figures::{self, count, figure, Figure};
use crate::app::view::names;
use crate::app::view::well::Look;
use crate::game::mode_columns::Ranking;
use crate::game::Game;
use crate::rules::piece::{Piece, TETROMINOES};

/// The one that is pictured for all eighteen.
const SAMPLE_PENTOMINO: u8 = 7;

pub(super) fn title(finished: &FinishedGame, language: Language) -> Label {
    let mode = language.say(Text::mode_name(finished.entry.table.mode));
    label!("{mode} · {}", language.say(finished.verdict()))
}

pub(super) fn draw<M: Copy>(sheet: &mut Sheet<M>, context: &Context, finished: &FinishedGame) {
    let unit = sheet.unit();
    let language = context.language();
    let is_short_screen = context.area().h < 620.0 * unit;
    let top = sheet.space(if is_short_screen { 70.0 } else { 104.0 } * unit);
    draw_headline(sheet.ui.canvas, top, finished);

    if finished.has_two_wells() {
        for player in 0..2 {
            sheet.section(&names::player(
                finished.match_state.setup(),
                player,
                language,
            ));
            draw_figures(sheet, &match_figures(finished, player, language));
        }
        return;
    }
    let game = finished.match_state.game();
    draw_figures(sheet, &main_figures(finished, language));
    draw_figures(sheet, &clear_counts(game));
    let area = sheet.space(52.0 * unit);
    draw_piece_counts(sheet.ui.canvas, area, game);
    if finished.pace.len() > 1 {
        let area = sheet.space(sheet.room_left().max(90.0 * unit));
        pace_graph::draw(sheet.ui.canvas, area, finished);
    }
}

fn draw_headline(canvas: &mut Canvas, mut area: Rect, finished: &FinishedGame) {
    let language = canvas.style.language;
    let is_best = finished.is_new_best();
    let color = if is_best { theme::GOLD } else { theme::WHITE };
    let large = pen(area.h * 0.56, color).centered();
    canvas.text(
        &headline(finished, language),
        area.cut_top(area.h * 0.62),
        large,
    );

    let color = if is_best { theme::GOLD } else { theme::QUIET };
    let small = pen(17.0 * canvas.unit, color).centered();
    canvas.text(
        &comparison(finished, language),
        area.cut_top(24.0 * canvas.unit),
        small,
    );
}

fn headline(finished: &FinishedGame, language: Language) -> Label {
    let game = finished.match_state.game();
    match game.goal().rows_to_dig {
        Some(rows) if game.rows_dug() < rows => {
            label!("{}: {} / {rows}", language.say(Text::Dug), game.rows_dug())
        }
        _ => figures::headline(&finished.entry, language),
    }
}

/// How the game stands against the player's records.
fn comparison(finished: &FinishedGame, language: Language) -> String {
    let best = figures::best(finished.best_before.as_ref(), language);
    let had_best = finished.best_before.is_some();
    let has_records = finished.entry.table.mode.row().ranking != Ranking::Unranked;
    match finished.rank {
        Some(0) if had_best => language.fill(Text::NewBestBefore, &[&best]),
        Some(0) => language.say(Text::NewBest).into(),
        Some(rank) => language.fill(Text::RankAndBest, &[&(rank + 1), &best]),
        None if finished.entry.assisted && has_records => language.say(Text::SetsNoRecord).into(),
        None if had_best => format!("{}  {best}", language.say(Text::Best)),
        None => String::new(),
    }
}

fn main_figures(finished: &FinishedGame, language: Language) -> [Figure; 6] {
    let game = finished.match_state.game();
    let stats = game.stats();
    let score_or_lines = if finished.entry.table.is_race() {
        figure(Text::Score, language.number(game.score()))
    } else {
        count(Text::Lines, game.lines())
    };
    let faults_or_level = match finished.finesse_faults {
        Some(faults) => count(Text::FinesseFaults, faults),
        None => count(Text::Level, game.level()),
    };
    let keys_per_piece = language.ratio(stats.presses.into(), stats.pieces.into(), 2);
    [
        figure(Text::Time, language.clock(game.time_ms(), 2)),
        score_or_lines,
        figures::pieces_a_second(stats.pieces, game.time_ms(), language),
        figure(Text::KeysAPiece, keys_per_piece),
        count(Text::BestCombo, stats.best_combo),
        faults_or_level,
    ]
}

fn clear_counts(game: &Game) -> [Figure; 6] {
    let stats = game.stats();
    let [singles, doubles, triples, quads, quints] = stats.plain_clears;
    let rarest = if game.rules().pentominoes {
        count(Text::Quints, quints)
    } else if game.rules().cascade {
        count(Text::BestChain, stats.best_chain)
    } else {
        count(Text::PerfectClears, stats.perfect_clears)
    };
    [
        count(Text::Singles, singles),
        count(Text::Doubles, doubles),
        count(Text::Triples, triples),
        count(Text::Quads, quads),
        count(Text::Spins, stats.spin_clears),
        rarest,
    ]
}

fn match_figures(finished: &FinishedGame, player: usize, language: Language) -> [Figure; 6] {
    let totals = finished.match_state.totals(player);
    let faults_or_time = match finished.finesse_faults {
        Some(faults) if player == 0 => count(Text::FinesseFaults, faults),
        // Only the first player's keys are judged.
        Some(_) => figure(Text::FinesseFaults, label!("-")),
        None => figure(Text::Time, language.clock(totals.time_ms, 0)),
    };
    let attack_per_piece = language.ratio(totals.attack.into(), totals.pieces.into(), 2);
    [
        figures::attack_a_minute(totals.attack, totals.time_ms, language),
        figure(Text::AttackAPiece, attack_per_piece),
        figures::pieces_a_second(totals.pieces, totals.time_ms, language),
        count(Text::Attack, totals.attack),
        count(Text::Pieces, totals.pieces),
        faults_or_time,
    ]
}

/// On a panel, in one row or two.
fn draw_figures<M: Copy>(sheet: &mut Sheet<M>, figures: &[Figure; 6]) {
    let unit = sheet.unit();
    let rows = if sheet.width() < 520.0 * unit { 2 } else { 1 };
    let area = sheet.space((rows as f32 * 44.0 + 12.0) * unit);
    let canvas = &mut *sheet.ui.canvas;
    canvas.rounded(area, 8.0 * unit, theme::PANEL);
    let grid = area.inset(2.0 * unit, 6.0 * unit);
    for (index, figure) in figures.iter().enumerate() {
        let mut cell = grid
            .grid_cell(figures.len() / rows, rows, index)
            .inset(3.0 * unit, unit);
        let color = if &*figure.value == "0" {
            theme::QUIET
        } else {
            theme::BRIGHT
        };
        canvas.text(
            &figure.value,
            cell.cut_top(25.0 * unit),
            pen(20.0 * unit, color).centered(),
        );
        canvas.text(
            canvas.say(figure.name),
            cell,
            pen(12.0 * unit, theme::QUIET).centered(),
        );
    }
}

fn draw_piece_counts(canvas: &mut Canvas, area: Rect, game: &Game) {
    let unit = canvas.unit;
    let mut pieces = TETROMINOES.to_vec();
    if game.rules().pentominoes {
        pieces.push(Piece::pentomino(SAMPLE_PENTOMINO));
    }
    canvas.rounded(area, 8.0 * unit, theme::PANEL);
    let row = area.inset(4.0 * unit, 4.0 * unit);
    for piece in &pieces {
        let kind = piece.kind();
        let mut cell = row.grid_cell(pieces.len(), 1, kind);
        canvas.preview(
            piece.matrix(0),
            kind,
            cell.cut_top(24.0 * unit),
            8.0 * unit,
            Look::Active,
        );
        let locks = label!("{}", game.stats().by_piece[kind]);
        canvas.text(&locks, cell, pen(15.0 * unit, theme::BRIGHT).centered());
    }
}
