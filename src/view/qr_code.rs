//! Draws a QR code, dark on white as cameras expect it.

use crate::geometry::{rect, Rect};
use crate::ui::canvas::Canvas;
use crate::ui::theme;
use qrcodegen::QrCode;

/// The white border, in the code's own squares.
const QUIET_ZONE: i32 = 3;

/// Draws it as large as fits in `area`, with each square a whole number of pixels.
pub(crate) fn draw(canvas: &mut Canvas, area: Rect, code: &QrCode) {
    let squares = (code.size() + 2 * QUIET_ZONE) as f32;
    let side = canvas.pixels.cell(area.w.min(area.h) / squares);
    let paper = area
        .centered(squares * side, squares * side)
        .snapped(canvas.pixels);
    canvas.rounded(paper, side, theme::WHITE);
    let offset = |index: i32| (index + QUIET_ZONE) as f32 * side;
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            canvas.fill(
                rect(paper.x + offset(x), paper.y + offset(y), side, side),
                theme::WELL,
            );
        }
    }
}
