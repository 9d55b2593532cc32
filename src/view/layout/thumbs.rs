//! Where the touch buttons go: a cluster of four under each thumb.

use crate::geometry::Rect;
use crate::ui::metrics::TOUCH_SIZE;
use engine::game::button::Button;

/// The smallest side of a button, including the gap around it.
const SMALLEST_BUTTON: f32 = TOUCH_SIZE + 6.0;

/// A landscape screen leaves this much width for the field, as a share of the screen's height.
const FIELD_WIDTH_SHARE: f32 = 0.96;
const WIDEST_LANDSCAPE_BUTTON: f32 = 92.0;
/// The most of the screen's height that one button takes.
const LANDSCAPE_HEIGHT_SHARE: f32 = 0.22;

const PORTRAIT_HEIGHT_SHARE: f32 = 0.095;
const TALLEST_PORTRAIT_BUTTON: f32 = 84.0;
/// In portrait a cluster takes this share of the width, up to a limit.
const CLUSTER_WIDTH_SHARE: f32 = 0.47;
const WIDEST_CLUSTER: f32 = 220.0;
const BAND_SIDE_MARGIN: f32 = 4.0;
const BAND_END_MARGIN: f32 = 3.0;

/// Takes the buttons' room out of `area`. The first button is in a cluster's upper row.
pub(super) fn cut_touch_buttons(
    area: &mut Rect,
    is_landscape: bool,
    left_handed: bool,
) -> [(Button, Rect); 8] {
    let clusters = if is_landscape {
        cut_side_clusters(area)
    } else {
        cut_bottom_clusters(area)
    };
    buttons_of(clusters, left_handed)
}

/// Lays the two clusters side by side in any area, for an illustration of the buttons.
pub(crate) fn touch_buttons_in(area: Rect, left_handed: bool) -> [(Button, Rect); 8] {
    buttons_of(
        [area.grid_cell(2, 1, 0), area.grid_cell(2, 1, 1)],
        left_handed,
    )
}

fn buttons_of(mut clusters: [Rect; 2], left_handed: bool) -> [(Button, Rect); 8] {
    if left_handed {
        clusters.reverse();
    }
    let [moving, turning] = clusters;
    [
        (Button::Left, moving.grid_cell(2, 2, 0)),
        (Button::Right, moving.grid_cell(2, 2, 1)),
        (Button::HalfTurn, moving.grid_cell(2, 2, 2)),
        (Button::SoftDrop, moving.grid_cell(2, 2, 3)),
        (Button::Ccw, turning.grid_cell(2, 2, 0)),
        (Button::Cw, turning.grid_cell(2, 2, 1)),
        (Button::Hold, turning.grid_cell(2, 2, 2)),
        (Button::HardDrop, turning.grid_cell(2, 2, 3)),
    ]
}

/// Cuts a column off each side of the screen, and puts a cluster at the foot of each.
fn cut_side_clusters(area: &mut Rect) -> [Rect; 2] {
    let spare_width = area.w - area.h * FIELD_WIDTH_SHARE;
    let width = (spare_width / 4.0).clamp(SMALLEST_BUTTON, WIDEST_LANDSCAPE_BUTTON);
    let height = width
        .min(area.h * LANDSCAPE_HEIGHT_SHARE)
        .max(SMALLEST_BUTTON);
    let left = area.cut_left(2.0 * width).cut_bottom(2.0 * height);
    let right = area.cut_right(2.0 * width).cut_bottom(2.0 * height);
    [left, right]
}

/// Cuts a band off the foot of the screen, and puts a cluster at each end.
fn cut_bottom_clusters(area: &mut Rect) -> [Rect; 2] {
    let wanted_height = area.h * PORTRAIT_HEIGHT_SHARE;
    let height = wanted_height.clamp(SMALLEST_BUTTON, TALLEST_PORTRAIT_BUTTON);
    let mut band = area
        .cut_bottom(2.0 * height + 2.0 * BAND_END_MARGIN)
        .inset(BAND_SIDE_MARGIN, BAND_END_MARGIN);
    let width = (band.w * CLUSTER_WIDTH_SHARE).min(WIDEST_CLUSTER);
    [band.cut_left(width), band.cut_right(width)]
}
