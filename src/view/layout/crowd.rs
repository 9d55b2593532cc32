//! Where the wells of a room's other players go, when there are several.

use super::field::{largest_cell, FieldLayout, BARE_FIELD_HEIGHT, BARE_FIELD_WIDTH};
use crate::geometry::{Pixels, Rect};

/// The line under each well for its player's name, in points.
pub(in crate::view) const CROWD_NAME_HEIGHT: f32 = 16.0;
/// The crowd's share of a wide screen's width, and of an upright screen's height.
const SHARE_OF_WIDTH: f32 = 0.42;
const SHARE_OF_HEIGHT: f32 = 0.17;
const MARGIN: f32 = 4.0;

/// Cuts the crowd's area off the right of a wide screen, or off the top of an upright one.
pub(super) fn cut_area(free: &mut Rect, is_landscape: bool, corner_button: Rect) -> Rect {
    let mut area = if is_landscape {
        free.cut_right(free.w * SHARE_OF_WIDTH)
    } else {
        free.cut_top(free.h * SHARE_OF_HEIGHT)
    };
    area.cut_right((area.right() - corner_button.x).max(0.0));
    area.inset(MARGIN, MARGIN)
}

/// Lays out `count` wells in the grid that gives them the largest cells.
pub(in crate::view) fn crowd_places(area: Rect, count: usize, pixels: Pixels) -> Vec<FieldLayout> {
    let cell_with = |columns: usize| {
        let mut place = area.grid_cell(columns, count.div_ceil(columns), 0);
        place.cut_bottom(CROWD_NAME_HEIGHT);
        largest_cell(pixels, place, BARE_FIELD_WIDTH, BARE_FIELD_HEIGHT)
    };
    let columns = (1..=count)
        .rev()
        .max_by(|&a, &b| cell_with(a).total_cmp(&cell_with(b)))
        .unwrap_or(1);
    let cell = cell_with(columns);
    let rows = count.div_ceil(columns);
    let height = BARE_FIELD_HEIGHT * cell + CROWD_NAME_HEIGHT;
    let places = (0..count).map(|index| {
        let place = area.grid_cell(columns, rows, index);
        FieldLayout::bare(place.centered(place.w, height), cell, pixels)
    });
    places.collect()
}
