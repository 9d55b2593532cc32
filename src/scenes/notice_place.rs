//! Where a notice goes on a screen with wells, so that it hides no well and no button.

use crate::geometry::{rect, Rect};
use crate::notices::NoticePlace;
use crate::view::layout::{Layout, HEADROOM};

/// The garbage meter and the frame reach this many cells left of the well.
const WELL_MARGIN: f32 = 0.5;

/// Places a notice over the figures: above the well on an upright screen, and to its left on a wide one.
pub(super) fn beside_wells(layout: &Layout, area: Rect) -> NoticePlace {
    let field = &layout.fields[0];
    let spawn_top = field.well.y - HEADROOM * field.cell;
    // On a short screen the figures reach a little into the rows where pieces appear.
    let band_bottom = if field.is_wide {
        spawn_top
    } else {
        spawn_top.max(field.figures.bottom())
    };
    let band = rect(
        area.x,
        area.y,
        layout.corner_button.x - area.x,
        band_bottom - area.y,
    );

    let mut column_bottom = field.well.bottom();
    if let Some([(_, upper_button), ..]) = layout.touch_buttons {
        column_bottom = column_bottom.min(upper_button.y);
    }
    let column_width = field.well.x - WELL_MARGIN * field.cell - area.x;
    let column = rect(area.x, area.y, column_width, column_bottom - area.y);

    if !field.is_wide || band.w * band.h > column.w * column.h {
        NoticePlace::TopOf(band)
    } else {
        NoticePlace::FootOf(column)
    }
}
