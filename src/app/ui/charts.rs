//! Line graphs and progress bars.

use super::canvas::Canvas;
use super::theme::{self, Color};
use crate::app::geometry::Rect;

/// Enough for any screen, and few enough that a ten-hour game draws as fast as a short one.
const MOST_POINTS: usize = 120;

impl Canvas {
    /// `point` gives each of `count` points as shares of the plot's width and height, from the lower left.
    pub fn curve(
        &mut self,
        plot: Rect,
        count: usize,
        point: &dyn Fn(usize) -> (f32, f32),
        color: Color,
    ) {
        let steps = count.saturating_sub(1).min(MOST_POINTS);
        for step in 0..steps {
            let [from, to] =
                [step, step + 1].map(|step| place(plot, point(step * (count - 1) / steps)));
            self.line(from, to, 2.0 * self.unit, color);
        }
    }

    /// A thin bar across the middle of `area`.
    pub fn progress_bar(&mut self, area: Rect, share: f32, color: Color) {
        let bar = area.centered(area.w, 6.0 * self.unit);
        self.rounded(bar, bar.h, theme::RAISED);
        self.rounded(
            Rect {
                w: bar.w * share.clamp(0.0, 1.0),
                ..bar
            },
            bar.h,
            color,
        );
    }
}

pub(crate) fn place(plot: Rect, (across, up): (f32, f32)) -> (f32, f32) {
    (
        plot.x + plot.w * across.clamp(0.0, 1.0),
        plot.bottom() - plot.h * up.clamp(0.0, 1.0),
    )
}
