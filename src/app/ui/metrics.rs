//! How large the interface is on a screen of any size.

use crate::app::geometry::{rect, Rect};
use crate::app::platform::Screen;

/// The smallest thing a thumb can hit, in interface units.
pub(crate) const TOUCH_SIZE: f32 = 48.0;

/// On a screen both wider and taller than this, in logical pixels, the interface grows.
const GROWS_ABOVE_WIDTH: f32 = 520.0;
const GROWS_ABOVE_HEIGHT: f32 = 720.0;
/// It shrinks with the screen's shorter side between these two lengths.
const SHRINKS_BELOW: f32 = 320.0;
const STOPS_SHRINKING_AT: f32 = 40.0;

/// The screen without notches and system bars.
pub(crate) fn safe_area(screen: Screen) -> Rect {
    let [left, top, right, bottom] = screen.insets;
    let width = (screen.width - left - right).max(1.0);
    let height = (screen.height - top - bottom).max(1.0);
    rect(left, top, width, height)
}

/// The pixels in one interface unit: a logical pixel, grown on large screens and shrunk on tiny ones.
pub(crate) fn unit(screen: Screen) -> f32 {
    let width = screen.width / screen.scale;
    let height = screen.height / screen.scale;
    let growth = (width / GROWS_ABOVE_WIDTH).min(height / GROWS_ABOVE_HEIGHT);
    let shorter_side = width.min(height).max(STOPS_SHRINKING_AT);
    let most_that_fits = shorter_side / SHRINKS_BELOW;
    screen.scale * growth.max(1.0).min(most_that_fits)
}
