//! What a list shows while it is empty: a picture, a headline and a line of advice.

use crate::language::Text;
use crate::ui::button::BUTTON_HEIGHT;
use crate::ui::sheet::Sheet;
use crate::ui::text::pen;
use crate::ui::theme;
use crate::view::well::{draw_stack, Look, WellGrid};
use engine::rules::board::Board;

/// Rows of blocks from the top down, as `Board::from_text` reads them.
pub(crate) type EmptyListPicture = [&'static str; 7];

const PICTURE_HEIGHT: f32 = 168.0;
const LOWEST_PICTURE: f32 = 48.0;
const HEADLINE_HEIGHT: f32 = 44.0;
const HEADLINE_SIZE: f32 = 20.0;
/// The picture leaves room for the advice, and for two rows of buttons under it.
const ROOM_UNDER: f32 = 84.0 + 2.0 * BUTTON_HEIGHT;
/// The share of the spare height that goes above the picture, which puts it a little above the middle.
const SHARE_ABOVE: f32 = 0.4;

pub(crate) fn draw_empty_list(
    sheet: &mut Sheet,
    picture: EmptyListPicture,
    headline: Text,
    advice: Text,
) {
    let room = sheet.room_left() - (HEADLINE_HEIGHT + ROOM_UNDER);
    if room >= LOWEST_PICTURE {
        let height = room.min(PICTURE_HEIGHT);
        let mut area = sheet.space(height + (room - height) * SHARE_ABOVE);
        let grid = WellGrid::fitted(
            sheet.ui.canvas.pixels,
            area.cut_bottom(height),
            picture.len(),
        );
        let blocks = Board::from_text(&picture).unwrap_or_default();
        let canvas = &mut *sheet.ui.canvas;
        draw_stack(canvas, grid, &blocks, &|_, y| (y as f32, Look::Locked));
    }
    let area = sheet.space(HEADLINE_HEIGHT);
    let headline_pen = pen(HEADLINE_SIZE, theme::BRIGHT).centered();
    let headline = sheet.say(headline);
    sheet.ui.canvas.text(headline, area, headline_pen);
    sheet.note(sheet.say(advice), theme::QUIET);
}
