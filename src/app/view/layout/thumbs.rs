//! Where the touch buttons go: a cluster of four under each thumb.
//!
//! Lengths in constants are in interface units.

use crate::app::geometry::Rect;
use crate::app::ui::metrics::TOUCH_SIZE;
use crate::game::button::Button;

/// With the gap around it.
const SMALLEST_BUTTON: f32 = TOUCH_SIZE + 6.0;

/// In landscape, the width that is left for the field, as a share of the screen's height.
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
    unit: f32,
    is_landscape: bool,
    left_handed: bool,
) -> [(Button, Rect); 8] {
    let clusters = if is_landscape {
        cut_side_clusters(area, unit)
    } else {
        cut_bottom_clusters(area, unit)
    };
    buttons_of(clusters, left_handed)
}

/// The buttons side by side in any area, as a picture of them.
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

/// Each cluster is at the foot of a column that it keeps to itself.
fn cut_side_clusters(area: &mut Rect, unit: f32) -> [Rect; 2] {
    let smallest = SMALLEST_BUTTON * unit;
    let spare_width = area.w - area.h * FIELD_WIDTH_SHARE;
    let width = (spare_width / 4.0).clamp(smallest, WIDEST_LANDSCAPE_BUTTON * unit);
    let height = width.min(area.h * LANDSCAPE_HEIGHT_SHARE).max(smallest);
    let left = area.cut_left(2.0 * width).cut_bottom(2.0 * height);
    let right = area.cut_right(2.0 * width).cut_bottom(2.0 * height);
    [left, right]
}

/// The clusters are at the two ends of a band across the foot of the screen.
fn cut_bottom_clusters(area: &mut Rect, unit: f32) -> [Rect; 2] {
    let wanted_height = area.h * PORTRAIT_HEIGHT_SHARE;
    let height = wanted_height.clamp(SMALLEST_BUTTON * unit, TALLEST_PORTRAIT_BUTTON * unit);
    let end_margin = BAND_END_MARGIN * unit;
    let mut band = area
        .cut_bottom(2.0 * height + 2.0 * end_margin)
        .inset(BAND_SIDE_MARGIN * unit, end_margin);
    let width = (band.w * CLUSTER_WIDTH_SHARE).min(WIDEST_CLUSTER * unit);
    [band.cut_left(width), band.cut_right(width)]
}
