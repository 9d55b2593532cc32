//! The game's name, built of blocks.

use crate::app::geometry::{rect, Rect};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::theme::{self, Color};

pub(super) const COLUMNS: f32 = 20.0;
pub(super) const ROWS: f32 = 11.0;

/// `#` is a block of the upper word, `=` one of the lower, and `o` one of the piece that falls into the last letter.
#[rustfmt::skip]
const LETTERING: [&str; ROWS as usize] = [
    "### ### ### ### #  #",
    "#    #  # # #   # # ",
    "###  #  ### #   ##  ",
    "  #  #  # # #   # # ",
    "###  #  # # ### #  #",
    "                    ",
    "=   = ==== =    = oo",
    "=   = =    =    = oo",
    "= = = ===  =    =   ",
    "= = = =    =    =   ",
    "===== ==== ==== ====",
];

const HALO: Color = Color([100, 120, 255, 44]);

// Shares of a block's side.
const BEVEL: f32 = 0.14;
const DEPTH: f32 = 0.3;

/// As large as fits in the middle of `area`.
pub(super) fn draw(canvas: &mut Canvas, area: Rect) {
    let cell = (area.w / COLUMNS).min(area.h / ROWS).floor().max(1.0);
    let whole = area.centered(COLUMNS * cell, ROWS * cell).snapped();
    let halo = whole.inset(-0.45 * whole.w, -0.6 * whole.h);
    canvas.glow(halo, HALO);
    // Each row is drawn over the underside of the row above.
    for (y, row) in LETTERING.iter().enumerate() {
        for (x, mark) in row.chars().enumerate() {
            let color = match mark {
                '#' => theme::BRIGHT.mixed(theme::QUIET, 0.14 * y as f32),
                '=' => theme::ACCENT.mixed(theme::VIOLET, x as f32 / COLUMNS),
                'o' => theme::GOLD,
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
        .with_height((cell.h * DEPTH).round());
    canvas.fill(underside, color.mixed(theme::WELL, 0.68));

    let bevel = (cell.w * BEVEL).round().max(1.0);
    let mut face = cell;
    canvas.fill(
        face.cut_bottom((bevel / 2.0).ceil()),
        color.mixed(theme::WELL, 0.3),
    );
    canvas.fill(
        face.cut_right((bevel / 2.0).ceil()),
        color.mixed(theme::WELL, 0.3),
    );
    canvas.fill(face.cut_top(bevel), color.mixed(theme::WHITE, 0.45));
    canvas.gradient(face, color, color.mixed(theme::WELL, 0.1));
}
