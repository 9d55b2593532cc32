//! Line graphs and progress bars.

use super::canvas::Canvas;
use super::theme::{self, Color};
use crate::geometry::{Point, Rect};

/// A curve has at most this many segments, so that a ten-hour game draws as fast as a short one.
const MOST_POINTS: usize = 120;
const CURVE_WIDTH: f32 = 2.0;
const BAR_HEIGHT: f32 = 6.0;

/// `point` gives each of `count` points as shares of the plot's width and height, from the lower left.
pub(crate) fn draw_curve(
    canvas: &mut Canvas,
    plot: Rect,
    count: usize,
    point: &dyn Fn(usize) -> (f32, f32),
    color: Color,
) {
    let steps = count.saturating_sub(1).min(MOST_POINTS);
    let place_of_step = |step: usize| place(plot, point(step * (count - 1) / steps));
    for step in 0..steps {
        let from = place_of_step(step);
        let to = place_of_step(step + 1);
        canvas.line(from, to, CURVE_WIDTH, color);
    }
}

/// Draws a thin bar across the middle of `area`, filled up to `share`.
pub(crate) fn draw_progress_bar(canvas: &mut Canvas, area: Rect, share: f32, color: Color) {
    let bar = area.centered(area.w, BAR_HEIGHT);
    let done = bar.with_width(bar.w * share.clamp(0.0, 1.0));
    canvas.rounded(bar, bar.h, theme::RAISED);
    canvas.rounded(done, bar.h, color);
}

/// Converts a point to screen coordinates. It is given as shares of the plot's size, from the lower left.
pub(crate) fn place(plot: Rect, (across, up): (f32, f32)) -> Point {
    let x = plot.x + plot.w * across.clamp(0.0, 1.0);
    let y = plot.bottom() - plot.h * up.clamp(0.0, 1.0);
    (x, y)
}
