//! A picture of a game's well with nothing moving in it, whether it is a standard well or a colour one.

use super::colour::draw_still_colours;
use super::well::{draw_stack, draw_well, Look, WellGrid};
use crate::geometry::Rect;
use crate::ui::canvas::Canvas;
use crate::ui::theme;
use engine::game::Game;

/// Draws the well as large as fits in `area`. A standard well shows this many rows.
pub(crate) fn draw_still_well(canvas: &mut Canvas, area: Rect, rows: usize, game: &Game) {
    let grid = match game.rules().colour {
        Some(set) => WellGrid::centered_in(
            canvas.pixels,
            area,
            set.width as f32,
            set.rows as f32,
            f32::INFINITY,
        ),
        None => WellGrid::fitted(canvas.pixels, area, rows),
    };
    draw_well(canvas, grid, theme::FRAME);
    canvas.within(grid.area, |canvas| match game.colour_well() {
        Some(well) => draw_still_colours(canvas, grid, well.grid()),
        None => draw_stack(canvas, grid, game.board(), &|_, y| (y as f32, Look::Locked)),
    });
}
