//! What a list of games shows until it has one.
//!
//! Lengths in constants are in interface units.

use crate::app::language::Text;
use crate::app::ui::button::BUTTON_HEIGHT;
use crate::app::ui::sheet::Sheet;
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::app::view::well::{Look, WellGrid};
use crate::rules::board::Board;
use crate::rules::piece::{Location, Piece};

/// A podium whose top step is free.
const PODIUM: [&str; 3] = ["....GG....", "..GGGG....", "..GGGGGG.."];
const WINNER: Location = Location {
    piece: Piece::O,
    facing: 0,
    x: 4,
    y: 0,
};
const WINNER_ROW: i8 = 4;
const ROWS: usize = 6;

const PICTURE_HEIGHT: f32 = 150.0;
const LOWEST_PICTURE: f32 = 48.0;
const HEADLINE_HEIGHT: f32 = 44.0;
const HEADLINE_SIZE: f32 = 20.0;
/// Kept for the line of advice, and for a button under it.
const ROOM_UNDER: f32 = 50.0 + BUTTON_HEIGHT;
/// Of the spare height, so that it all sits a little above the middle.
const SHARE_ABOVE: f32 = 0.4;

pub(crate) fn draw_empty_list<M: Copy>(sheet: &mut Sheet<M>, headline: Text, advice: &str) {
    let unit = sheet.unit();
    let room = sheet.room_left() - (HEADLINE_HEIGHT + ROOM_UNDER) * unit;
    if room >= LOWEST_PICTURE * unit {
        let height = room.min(PICTURE_HEIGHT * unit);
        let mut area = sheet.space(height + (room - height) * SHARE_ABOVE);
        let grid = WellGrid::fitted(area.cut_bottom(height), ROWS);
        let podium = Board::from_text(&PODIUM).unwrap_or_default();
        let winner = WINNER.moved(0, WINNER_ROW - WINNER.lowest_row());
        let canvas = &mut *sheet.ui.canvas;
        canvas.stack(grid, &podium, &|_, y| (y as f32, Look::Grey));
        canvas.piece(grid, winner, Look::Active);
    }
    let area = sheet.space(HEADLINE_HEIGHT * unit);
    let headline_pen = pen(HEADLINE_SIZE * unit, theme::BRIGHT).centered();
    let headline = sheet.say(headline);
    sheet.ui.canvas.text(headline, area, headline_pen);
    sheet.note(advice, theme::QUIET);
}
