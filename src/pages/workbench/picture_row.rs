//! A list's row with a small picture of a board, a name and a line under it.

use crate::geometry::Rect;
use crate::ui::canvas::Canvas;
use crate::ui::text::pen;
use crate::ui::theme;
use crate::view::well::{draw_stack, Look, WellGrid};
use engine::rules::board::Board;

pub(super) const ROW_HEIGHT: f32 = 76.0;
const PADDING: f32 = 8.0;
const PICTURE_WIDTH: f32 = 84.0;
const FEWEST_ROWS: usize = 7;
const NAME_SIZE: f32 = 17.0;
const DETAIL_SIZE: f32 = 13.0;
/// A name that would be smaller than this is cut short instead.
const SMALLEST_NAME: f32 = 11.0;

pub(super) fn draw(canvas: &mut Canvas, row: Rect, board: &Board, name: &str, detail: &str) {
    let mut inside = row.inset(PADDING, PADDING);
    let picture = inside.cut_left(PICTURE_WIDTH);
    canvas.rounded(picture, 4.0, theme::WELL);
    let grid = WellGrid::fitted(
        canvas.pixels,
        picture.inset(1.0, 1.0),
        board.height().max(FEWEST_ROWS),
    );
    draw_stack(canvas, grid, board, &|_, y| (y as f32, Look::Locked));

    inside.cut_left(1.5 * PADDING);
    let mut name = name.to_string();
    while canvas.text_width(&name, SMALLEST_NAME) > inside.w && name.pop().is_some() {}
    let mut words = inside.inset(0.0, PADDING);
    let name_line = words.cut_top(0.55 * words.h);
    canvas.text(&name, name_line, pen(NAME_SIZE, theme::BRIGHT));
    canvas.text(detail, words, pen(DETAIL_SIZE, theme::QUIET));
}
