//! How large the interface is on a screen of any size.

use crate::app::geometry::{rect, Rect};
use crate::app::platform::Screen;

/// The smallest thing a thumb can hit, in interface units.
pub(crate) const TOUCH_SIZE: f32 = 48.0;

/// The screen without notches and system bars.
pub(crate) fn safe_area(screen: Screen) -> Rect {
    let [left, top, right, bottom] = screen.insets;
    rect(
        left,
        top,
        (screen.width - left - right).max(1.0),
        (screen.height - top - bottom).max(1.0),
    )
}

/// The pixels in one interface unit: a logical pixel, grown on large screens and shrunk on tiny ones.
pub(crate) fn unit(screen: Screen) -> f32 {
    let (w, h) = (screen.width / screen.scale, screen.height / screen.scale);
    screen.scale
        * (w / 520.0)
            .min(h / 720.0)
            .max(1.0)
            .min(w.min(h).max(40.0) / 320.0)
}
