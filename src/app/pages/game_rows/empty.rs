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

/// Blocks, from the top down.
pub(crate) type EmptyListPicture = [&'static str; 7];

const PICTURE_HEIGHT: f32 = 168.0;
const LOWEST_PICTURE: f32 = 48.0;
const HEADLINE_HEIGHT: f32 = 44.0;
const HEADLINE_SIZE: f32 = 20.0;
/// Kept for the line of advice, and for a button under it.
const ROOM_UNDER: f32 = 50.0 + BUTTON_HEIGHT;
/// Of the spare height, so that it all sits a little above the middle.
const SHARE_ABOVE: f32 = 0.4;

pub(crate) fn draw_empty_list<M: Copy>(
    sheet: &mut Sheet<M>,
    picture: EmptyListPicture,
    headline: Text,
    advice: &str,
) {
    let unit = sheet.unit();
    let room = sheet.room_left() - (HEADLINE_HEIGHT + ROOM_UNDER) * unit;
    if room >= LOWEST_PICTURE * unit {
        let height = room.min(PICTURE_HEIGHT * unit);
        let mut area = sheet.space(height + (room - height) * SHARE_ABOVE);
        let grid = WellGrid::fitted(area.cut_bottom(height), picture.len());
        let blocks = Board::from_text(&picture).unwrap_or_default();
        let canvas = &mut *sheet.ui.canvas;
        canvas.stack(grid, &blocks, &|_, y| (y as f32, Look::Locked));
    }
    let area = sheet.space(HEADLINE_HEIGHT * unit);
    let headline_pen = pen(HEADLINE_SIZE * unit, theme::BRIGHT).centered();
    let headline = sheet.say(headline);
    sheet.ui.canvas.text(headline, area, headline_pen);
    sheet.note(advice, theme::QUIET);
}
