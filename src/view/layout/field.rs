//! Where one well and its hold, queue, figures and callouts go.
//!
//! Lengths in constants are in cells of the well, unless they say otherwise.

use crate::geometry::{rect, Pixels, Rect};
use crate::ui::metrics::TOUCH_SIZE;
use engine::rules::board::{VISIBLE_ROWS, WIDTH};

/// The rows shown above the well, where pieces appear.
pub(crate) const HEADROOM: f32 = 2.0;
const WELL_WIDTH: f32 = WIDTH as f32;
const WELL_HEIGHT: f32 = VISIBLE_ROWS as f32;
/// The room under the well for the lock timer.
const FOOTROOM: f32 = 0.9;
const FIELD_HEIGHT: f32 = HEADROOM + WELL_HEIGHT + FOOTROOM;
/// How far below the well's top the callouts start when they lie over it.
const CALLOUT_DEPTH: f32 = 1.5;
/// Callouts over the well are only this tall, so that they end above the level-up announcement.
const OVERLAID_CALLOUTS_HEIGHT: f32 = 4.2;
const MOST_FIGURES: usize = 5;
pub(super) const FIGURES_ON_A_PHONE: usize = 3;

const WIDE_FIELD: f32 = 22.0;
const WIDE_COLUMN: f32 = 4.9;
/// The gap between the well and each column.
const WIDE_GAP: f32 = 0.8;
/// The distance from the left column's left edge to the well, which is the column plus its gap.
const WIDE_COLUMN_OFFSET: f32 = 5.7;
const WIDE_HOLD_HEIGHT: f32 = 4.2;
const WIDE_CALLOUTS_HEIGHT: f32 = 5.4;
/// Cells smaller than this many points mean a phone's screen, where the left column has no room for callouts.
const SMALL_CELL: f32 = 18.0;

const NARROW_FIELD: f32 = 14.0;
/// The margin left of the well, for the garbage meter.
const NARROW_MARGIN: f32 = 0.55;
const NARROW_GAP: f32 = 0.35;
const NARROW_COLUMN: f32 = 2.85;
const NARROW_HOLD_HEIGHT: f32 = 3.2;
const NARROW_CALLOUTS_GAP: f32 = 0.6;
const NARROW_CALLOUTS_HEIGHT: f32 = 3.5;
/// Pieces seldom reach the second row of headroom, so this much of it may lie under the figures.
const SHARED_HEADROOM: f32 = 0.6;

// These measure the strip of figures above a narrow field. They are in points.
const SHORT_SCREEN: f32 = 520.0;
const LOWEST_STRIP_ON_SHORT_SCREEN: f32 = 60.0;
const LOWEST_STRIP: f32 = 74.0;
const TALLEST_STRIP: f32 = 96.0;
const STRIP_LEFT_MARGIN: f32 = 12.0;
const STRIP_TOP_MARGIN: f32 = 5.0;

/// The height of a field that is only a well.
pub(super) const BARE_FIELD_HEIGHT: f32 = WELL_HEIGHT + HEADROOM;
/// The width of such a field, with half a cell at each side for the frame and the garbage meter.
pub(super) const BARE_FIELD_WIDTH: f32 = WELL_WIDTH + 1.0;

/// One well and what surrounds it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct FieldLayout {
    /// The side of a cell, which is a whole number of pixels.
    pub cell: f32,
    pub well: Rect,
    pub hold: Rect,
    pub queue: Rect,
    pub figures: Rect,
    pub most_figures: usize,
    /// Whether the figures stand in a column beside the well instead of a strip above it.
    pub is_wide: bool,
    /// Whether the figures above a narrow field are stacked, to leave part of their strip to the list of controls.
    pub has_stacked_figures: bool,
    pub callouts: Rect,
}

impl FieldLayout {
    /// Lays out a wide field, with the hold and the figures on the left and the queue on the right.
    pub(super) fn wide(area: Rect, pixels: Pixels) -> FieldLayout {
        let cell = largest_cell(pixels, area, WIDE_FIELD, FIELD_HEIGHT);
        let whole = area.centered(WIDE_FIELD * cell, FIELD_HEIGHT * cell);
        let well_left = whole.x + (WIDE_FIELD - WELL_WIDTH) / 2.0 * cell;
        let well = well_at(pixels, well_left, whole.y + HEADROOM * cell, cell);

        let column_at = |x| rect(x, well.y, WIDE_COLUMN * cell, well.h);
        let mut left_column = column_at(well.x - WIDE_COLUMN_OFFSET * cell);
        let hold = left_column.cut_top(WIDE_HOLD_HEIGHT * cell);
        let is_small = cell < SMALL_CELL;
        let callouts = if is_small {
            callouts_over(well, cell)
        } else {
            left_column.cut_top(WIDE_CALLOUTS_HEIGHT * cell)
        };
        FieldLayout {
            cell,
            well,
            hold,
            queue: column_at(well.right() + WIDE_GAP * cell),
            figures: left_column,
            most_figures: if is_small {
                FIGURES_ON_A_PHONE
            } else {
                MOST_FIGURES
            },
            is_wide: true,
            has_stacked_figures: false,
            callouts,
        }
    }

    /// Lays out a narrow field, with the figures on top and one column on the right. The well sits high, so that thumbs
    /// stay off it.
    pub(super) fn narrow(mut area: Rect, pixels: Pixels) -> FieldLayout {
        let figures = cut_figure_strip(&mut area);
        let cell = largest_cell(pixels, area, NARROW_FIELD, FIELD_HEIGHT - SHARED_HEADROOM);
        let spare_height = area.h - (FIELD_HEIGHT - HEADROOM) * cell;
        let headroom = spare_height.min(HEADROOM * cell);
        let well_left = area.center().0 - (NARROW_FIELD / 2.0 - NARROW_MARGIN) * cell;
        let well = well_at(pixels, well_left, area.y + headroom, cell);

        let column_left = well.right() + NARROW_GAP * cell;
        let mut column = rect(column_left, well.y, NARROW_COLUMN * cell, well.h);
        let hold = column.cut_top(NARROW_HOLD_HEIGHT * cell);

        // The callouts go under the well, or over it if there is no room there.
        let mut callouts = well.with_height(NARROW_CALLOUTS_HEIGHT * cell);
        callouts.y = well.bottom() + NARROW_CALLOUTS_GAP * cell;
        if callouts.bottom() > area.bottom() {
            callouts = callouts_over(well, cell);
        }
        FieldLayout {
            cell,
            well,
            hold,
            queue: column,
            figures,
            most_figures: FIGURES_ON_A_PHONE,
            is_wide: false,
            has_stacked_figures: false,
            callouts,
        }
    }

    /// Lays out only a well, at the top of `area`.
    pub(super) fn bare(area: Rect, cell: f32, pixels: Pixels) -> FieldLayout {
        let width = WELL_WIDTH * cell;
        let left = area.center().0 - width / 2.0;
        let well = rect(left, area.y + HEADROOM * cell, width, WELL_HEIGHT * cell);
        FieldLayout {
            cell,
            well: well.snapped(pixels),
            ..FieldLayout::default()
        }
    }
}

/// The largest cell side at which this many columns and rows fit in `area`. It is whole pixels, and at least one.
pub(in crate::view) fn largest_cell(pixels: Pixels, area: Rect, columns: f32, rows: f32) -> f32 {
    pixels.cell((area.w / columns).min(area.h / rows))
}

fn callouts_over(well: Rect, cell: f32) -> Rect {
    let below_top = well.moved(0.0, CALLOUT_DEPTH * cell);
    below_top.with_height(OVERLAID_CALLOUTS_HEIGHT * cell)
}

fn well_at(pixels: Pixels, left: f32, top: f32, cell: f32) -> Rect {
    rect(
        pixels.round(left),
        pixels.round(top),
        WELL_WIDTH * cell,
        WELL_HEIGHT * cell,
    )
}

/// Cuts the strip for the figures off the top. It takes half of the height that the well can't use, within limits.
fn cut_figure_strip(area: &mut Rect) -> Rect {
    let spare_height = area.h - area.w / NARROW_FIELD * FIELD_HEIGHT;
    let lowest = if area.h < SHORT_SCREEN {
        LOWEST_STRIP_ON_SHORT_SCREEN
    } else {
        LOWEST_STRIP
    };
    let height = (spare_height / 2.0).clamp(lowest, TALLEST_STRIP);
    let mut strip = area.cut_top(height);
    // The corner button is at the strip's right end.
    strip.cut_right(TOUCH_SIZE);
    rect(
        strip.x + STRIP_LEFT_MARGIN,
        strip.y + STRIP_TOP_MARGIN,
        strip.w - STRIP_LEFT_MARGIN,
        strip.h - STRIP_TOP_MARGIN,
    )
}
