//! One line of advice inside the well.

use crate::geometry::Rect;
use crate::ui::canvas::Canvas;
use crate::ui::text::pen;
use crate::ui::theme::{self, Color};

/// Draws the text in `line`, which is one cell high. It gets a dark backing, because the stack may reach it.
pub(super) fn draw_advice_line(canvas: &mut Canvas, line: Rect, text: &str, color: Color) {
    let cell = line.h;
    let size = (0.62 * cell).max(10.0);
    let width = (canvas.text_width(text, size) + 0.6 * cell).min(line.w);
    canvas.rounded(
        line.centered(width, cell),
        0.2 * cell,
        theme::WELL.faded(0.85),
    );
    canvas.text(text, line, pen(size, color).centered());
}
