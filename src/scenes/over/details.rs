//! Every figure of a finished game, for the player who wants them.

use super::figure_panel;
use super::finished_game::FinishedGame;
use crate::context::Context;
use crate::geometry::Rect;
use crate::language::{Language, Text};
use crate::navigation::{Offer, Page, Step};
use crate::pages::widgets::{begin, PageSize};
use crate::ui::button::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::sheet::Sheet;
use crate::ui::text::pen;
use crate::ui::theme;
use crate::view::figures::{self, count, figure, Figure};
use crate::view::well::{draw_preview, Look};
use engine::game::Game;
use engine::rules::piece::{Piece, TETROMINOES};

const SIZE: PageSize = (760.0, None);
/// A page narrower than this has its figures in two rows.
const ONE_ROW_FROM: f32 = 600.0;
/// This pentomino's picture stands for all eighteen.
const SAMPLE_PENTOMINO: u8 = 7;

pub(super) struct DetailsPage {
    game: Game,
    play_figures: [Figure; 6],
}

#[derive(Clone, Copy)]
pub(super) enum Message {
    Back,
}

impl DetailsPage {
    pub fn new(finished: &FinishedGame, language: Language) -> DetailsPage {
        DetailsPage {
            game: finished.match_state.game().clone(),
            play_figures: play_figures(finished, language),
        }
    }
}

impl Page for DetailsPage {
    type Message = Message;
    const BACK: Message = Message::Back;

    fn update(&mut self, _context: &mut Context, message: Message) -> Step {
        match message {
            Message::Back => Step::Pop,
        }
    }

    fn draw(&self, context: &Context, ui: Ui, _offer: Offer<Message>) -> Text {
        let mut sheet = begin(context, ui, Text::GameDetails, SIZE, &[]);
        draw_figures(&mut sheet, Text::DetailsOfPlay, &self.play_figures);
        draw_figures(&mut sheet, Text::DetailsOfClears, &clear_counts(&self.game));
        sheet.section(sheet.say(Text::DetailsOfPieces));
        let area = sheet.space(56.0);
        draw_piece_counts(sheet.ui.canvas, area, &self.game);
        sheet.end();
        Text::GameDetails
    }
}

fn draw_figures(sheet: &mut Sheet, heading: Text, figures: &[Figure]) {
    let rows = if sheet.width() < ONE_ROW_FROM { 2 } else { 1 };
    sheet.section(sheet.say(heading));
    let area = sheet.space(figure_panel::height(rows));
    figure_panel::draw(sheet.ui.canvas, area, figures, rows);
}

fn play_figures(finished: &FinishedGame, language: Language) -> [Figure; 6] {
    let game = finished.match_state.game();
    let stats = game.stats();
    let faults_or_level = match finished.finesse_faults {
        Some(faults) => count(Text::FinesseFaults, faults),
        None => count(Text::Level, game.level()),
    };
    [
        figure(Text::Score, language.number(game.score())),
        count(Text::Pieces, stats.pieces),
        figures::pieces_a_second(stats.pieces, game.time_ms(), language),
        count(Text::BestCombo, stats.best_combo),
        figures::keys_a_piece(game, language),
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

fn draw_piece_counts(canvas: &mut Canvas, area: Rect, game: &Game) {
    let mut pieces = TETROMINOES.to_vec();
    if game.rules().pentominoes {
        pieces.push(Piece::pentomino(SAMPLE_PENTOMINO));
    }
    canvas.rounded(area, 8.0, theme::PANEL);
    let row = area.inset(4.0, 4.0);
    for piece in &pieces {
        let kind = piece.kind();
        let mut cell = row.grid_cell(pieces.len(), 1, kind);
        draw_preview(
            canvas,
            piece.matrix(0),
            kind,
            cell.cut_top(24.0),
            8.0,
            Look::Active,
        );
        let locks = game.stats().by_piece[kind].to_string();
        canvas.text(&locks, cell, pen(15.0, theme::BRIGHT).centered());
    }
}
