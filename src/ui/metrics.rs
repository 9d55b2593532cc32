//! How large the interface is on a screen of any size.

use crate::geometry::{rect, Pixels, Rect};
use crate::platform::Screen;

/// The smallest size that a thumb can hit.
pub(crate) const TOUCH_SIZE: f32 = 48.0;

/// The interface grows on a screen that is both wider and taller than this, in logical pixels.
const GROWS_ABOVE_WIDTH: f32 = 520.0;
const GROWS_ABOVE_HEIGHT: f32 = 720.0;
/// The interface shrinks while the screen's shorter side is between these two lengths, in logical pixels.
const SHRINKS_BELOW: f32 = 320.0;
const STOPS_SHRINKING_AT: f32 = 40.0;

pub(crate) fn whole_screen(screen: Screen) -> Rect {
    let pixel = pixels(screen).one();
    rect(0.0, 0.0, screen.width * pixel, screen.height * pixel)
}

/// The part of the screen that is clear of notches and system bars.
pub(crate) fn safe_area(screen: Screen) -> Rect {
    let pixel = pixels(screen).one();
    let [left, top, right, bottom] = screen.insets;
    let width = (screen.width - left - right).max(1.0);
    let height = (screen.height - top - bottom).max(1.0);
    rect(left * pixel, top * pixel, width * pixel, height * pixel)
}

/// A point is one of the system's logical pixels, grown on large screens and shrunk on tiny ones.
pub(crate) fn pixels(screen: Screen) -> Pixels {
    let width = screen.width / screen.scale;
    let height = screen.height / screen.scale;
    let growth = (width / GROWS_ABOVE_WIDTH).min(height / GROWS_ABOVE_HEIGHT);
    let shorter_side = width.min(height).max(STOPS_SHRINKING_AT);
    let most_that_fits = shorter_side / SHRINKS_BELOW;
    Pixels {
        per_point: screen.scale * growth.max(1.0).min(most_that_fits),
    }
}
