//! The game's name, built of blocks.

use crate::geometry::{rect, Rect};
use crate::ui::canvas::Canvas;
use crate::ui::theme::{self, Color};

pub(super) const COLUMNS: f32 = 20.0;
pub(super) const ROWS: f32 = 11.0;

/// `#` is a block of the upper word, and `=` one of the lower.
#[rustfmt::skip]
const LETTERING: [&str; ROWS as usize] = [
    "### ### ### ### #  #",
    "#    #  # # #   # # ",
    "###  #  ### #   ##  ",
    "  #  #  # # #   # # ",
    "###  #  # # ### #  #",
    "                    ",
    "=   = ==== =    =   ",
    "=   = =    =    =   ",
    "= = = ===  =    =   ",
    "= = = =    =    =   ",
    "===== ==== ==== ====",
];

const HALO: Color = Color([100, 120, 255, 44]);

// Shares of a block's side.
const BEVEL: f32 = 0.14;
const DEPTH: f32 = 0.3;

/// Draws the logo as large as fits, in the middle of `area`.
pub(super) fn draw(canvas: &mut Canvas, area: Rect) {
    let cell = canvas.pixels.cell((area.w / COLUMNS).min(area.h / ROWS));
    let whole = area
        .centered(COLUMNS * cell, ROWS * cell)
        .snapped(canvas.pixels);
    let halo = whole.inset(-0.45 * whole.w, -0.6 * whole.h);
    canvas.glow(halo, HALO);
    // Each row is drawn over the underside of the row above.
    for (y, row) in LETTERING.iter().enumerate() {
        for (x, mark) in row.chars().enumerate() {
            let color = match mark {
                '#' => theme::BRIGHT.mixed(theme::QUIET, 0.14 * y as f32),
                '=' => theme::ACCENT.mixed(theme::VIOLET, x as f32 / COLUMNS),
                _ => continue,
            };
            let left = whole.x + x as f32 * cell;
            let top = whole.y + y as f32 * cell;
            draw_block(canvas, rect(left, top, cell, cell), color);
        }
    }
}

/// The logo has blocks of its own, so that it looks the same in every skin and palette.
fn draw_block(canvas: &mut Canvas, cell: Rect, color: Color) {
    let underside = cell
        .moved(0.0, cell.h)
        .with_height(canvas.pixels.round(cell.h * DEPTH));
    canvas.fill(underside, color.mixed(theme::WELL, 0.68));

    let bevel = canvas.pixels.line(cell.w * BEVEL);
    let mut front = cell;
    canvas.fill(
        front.cut_bottom(canvas.pixels.line(bevel / 2.0)),
        color.mixed(theme::WELL, 0.3),
    );
    canvas.fill(
        front.cut_right(canvas.pixels.line(bevel / 2.0)),
        color.mixed(theme::WELL, 0.3),
    );
    canvas.fill(front.cut_top(bevel), color.mixed(theme::WHITE, 0.45));
    canvas.gradient(front, color, color.mixed(theme::WELL, 0.1));
}
