//! Where things go on a screen of any size, in physical pixels.

use crate::app::geometry::{rect, Rect};
use crate::app::platform::Screen;
use crate::app::ui::metrics::{safe_area, unit, TOUCH_SIZE};
use crate::game::button::Button;
use crate::rules::board::{VISIBLE_ROWS, WIDTH};

/// The rows shown above the well, where pieces appear.
pub(crate) const HEADROOM: f32 = 2.0;
const WELL_WIDTH: f32 = WIDTH as f32;
const WELL_HEIGHT: f32 = VISIBLE_ROWS as f32;
/// A field's size in cells, with the lock bar under the well.
const FIELD_HEIGHT: f32 = HEADROOM + WELL_HEIGHT + 0.9;
const WIDE_FIELD: f32 = 22.0;
const NARROW_FIELD: f32 = 14.0;

/// What must fit on the play screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct LayoutNeeds {
    pub wells: usize,
    /// A second person needs a whole field, whatever the screen's shape.
    pub equal_wells: bool,
    pub touch_buttons: bool,
    pub left_handed: bool,
    /// Practice's undo, redo and hint.
    pub tools: bool,
    /// The viewer's scrub bar and buttons.
    pub transport: bool,
}

/// One well and what surrounds it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct FieldLayout {
    /// A whole number of pixels.
    pub cell: f32,
    pub well: Rect,
    pub hold: Rect,
    pub queue: Rect,
    pub figures: Rect,
    /// The figures stand in one column beside the well, not in rows above it.
    pub is_wide: bool,
    pub callouts: Rect,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Layout {
    pub fields: [FieldLayout; 2],
    /// The second field is only a small well.
    pub has_small_opponent: bool,
    pub corner_button: Rect,
    pub touch_buttons: Option<[(Button, Rect); 8]>,
    pub tools: [Rect; 3],
    pub transport: Rect,
}

impl Layout {
    pub fn new(screen: Screen, needs: LayoutNeeds) -> Layout {
        let (unit, mut area) = (unit(screen), safe_area(screen));
        let thumb = TOUCH_SIZE * unit;
        let is_landscape = area.w > area.h * 1.15;
        let mut layout = Layout {
            corner_button: rect(area.right() - thumb, area.y, thumb, thumb),
            ..Layout::default()
        };
        if needs.transport {
            layout.transport = area.cut_bottom(104.0 * unit);
        }
        if needs.touch_buttons {
            layout.touch_buttons = Some(touch_buttons(
                &mut area,
                unit,
                is_landscape,
                needs.left_handed,
            ));
        } else if is_landscape {
            area = area.inset(thumb, 0.0);
        }
        if needs.tools && !is_landscape {
            let row = area.cut_bottom(thumb);
            layout.tools = [0, 1, 2].map(|index| {
                row.centered(row.w.min(420.0 * unit), row.h)
                    .grid_cell(3, 1, index)
            });
        }

        let single = if is_landscape {
            wide_field(area, unit)
        } else {
            narrow_field(area, unit)
        };
        // The gap keeps one player's queue apart from the other's hold.
        let gap = area.w / 32.0;
        let half = |index: usize| {
            rect(
                area.x + index as f32 * (area.w + gap) / 2.0,
                area.y,
                (area.w - gap) / 2.0,
                area.h,
            )
        };
        let halves = [0, 1].map(|index| wide_field(half(index), unit));
        // In landscape there is room right of the queue, between the corner button and any touch buttons.
        let lowest = layout
            .touch_buttons
            .map_or(area.bottom(), |buttons| buttons[0].1.y);
        let (right, top) = (
            layout.corner_button.right(),
            single.well.y.max(area.y + thumb),
        );
        let left = (single.queue.right() + 0.4 * single.cell).min(right - thumb);
        let mut side = rect(left, top, (right - left).min(220.0 * unit), lowest - top);
        layout.fields[0] = single;
        if needs.wells == 2
            && is_landscape
            && (needs.equal_wells || halves[0].cell >= single.cell * 0.7)
        {
            layout.fields = halves;
        } else if needs.equal_wells {
            area.cut_top(thumb);
            layout.fields = [0, 1].map(|index| wide_field(area.grid_cell(1, 2, index), unit));
        } else if needs.wells == 2 {
            layout.has_small_opponent = true;
            let (rows, least) = (
                WELL_HEIGHT + HEADROOM,
                (single.cell * 0.28).floor().max(1.0),
            );
            side = rect(
                side.x,
                area.y,
                (side.w - thumb).max(0.0),
                lowest - area.y - 4.0 * unit,
            );
            let cell = if is_landscape {
                (side.w / (WELL_WIDTH + 1.0))
                    .min(side.h / rows)
                    .floor()
                    .max(least)
            } else {
                least
            };
            let corner = if cell > least {
                side
            } else {
                layout.fields[0].queue.cut_bottom(cell * rows)
            };
            let well = rect(
                corner.center().0 - cell * 5.0,
                corner.y + cell * HEADROOM,
                cell * WELL_WIDTH,
                cell * WELL_HEIGHT,
            );
            layout.fields[1] = FieldLayout {
                cell,
                well: well.snapped(),
                ..FieldLayout::default()
            };
        }

        if needs.tools && is_landscape {
            let column = side.cut_top(side.h.min(3.0 * thumb));
            layout.tools = [0, 1, 2].map(|index| column.grid_cell(1, 3, index));
        }
        layout
    }
}

/// Hold and figures on the left, the queue on the right.
fn wide_field(area: Rect, unit: f32) -> FieldLayout {
    let cell = (area.w / WIDE_FIELD)
        .min(area.h / FIELD_HEIGHT)
        .floor()
        .max(1.0);
    let whole = area.centered(WIDE_FIELD * cell, FIELD_HEIGHT * cell);
    let well = rect(
        (whole.x + 6.0 * cell).round(),
        (whole.y + HEADROOM * cell).round(),
        WELL_WIDTH * cell,
        WELL_HEIGHT * cell,
    );
    let mut left = rect(well.x - 5.7 * cell, well.y, 4.9 * cell, well.h);
    let hold = left.cut_top(4.2 * cell);
    // With small cells the figures need the whole column, and the callouts lie over the well.
    let callouts = if cell < 18.0 * unit {
        Rect {
            y: well.y + 2.0 * cell,
            ..well
        }
    } else {
        left.cut_top(4.4 * cell)
    };
    let queue = rect(well.right() + 0.8 * cell, well.y, 4.9 * cell, well.h);
    FieldLayout {
        cell,
        well,
        hold,
        queue,
        figures: left,
        is_wide: true,
        callouts,
    }
}

/// Figures on top and one narrow column, with the well high so that thumbs stay off it.
fn narrow_field(mut area: Rect, unit: f32) -> FieldLayout {
    let spare = area.h - area.w / NARROW_FIELD * FIELD_HEIGHT;
    let mut strip = area.cut_top((spare * 0.5).clamp(
        if area.h < 520.0 * unit { 60.0 } else { 74.0 } * unit,
        96.0 * unit,
    ));
    strip.cut_right(TOUCH_SIZE * unit);
    // Pieces seldom reach the second row of headroom, so a short screen lets it lie under the figures.
    let cell = (area.w / NARROW_FIELD)
        .min(area.h / (FIELD_HEIGHT - 0.6))
        .floor()
        .max(1.0);
    let headroom = (area.h - (FIELD_HEIGHT - HEADROOM) * cell).min(HEADROOM * cell);
    let left = area.center().0 - (NARROW_FIELD / 2.0 - 0.55) * cell;
    let well = rect(
        left.round(),
        (area.y + headroom).round(),
        WELL_WIDTH * cell,
        WELL_HEIGHT * cell,
    );
    let mut queue = rect(well.right() + 0.35 * cell, well.y, 2.85 * cell, well.h);
    let hold = queue.cut_top(3.2 * cell);
    let below = rect(well.x, well.bottom() + 0.8 * cell, well.w, 3.0 * cell);
    let callouts = if below.bottom() <= area.bottom() {
        below
    } else {
        Rect {
            y: well.y + 2.0 * cell,
            ..below
        }
    };
    let figures = rect(
        strip.x + 12.0 * unit,
        strip.y + 5.0 * unit,
        strip.w - 12.0 * unit,
        strip.h - 5.0 * unit,
    );
    FieldLayout {
        cell,
        well,
        hold,
        queue,
        figures,
        is_wide: false,
        callouts,
    }
}

/// A cluster of four for each thumb. Takes their room out of `area`.
fn touch_buttons(
    area: &mut Rect,
    unit: f32,
    is_landscape: bool,
    left_handed: bool,
) -> [(Button, Rect); 8] {
    use Button::*;
    let smallest = (TOUCH_SIZE + 6.0) * unit;
    let mut clusters = if is_landscape {
        let size = ((area.w - area.h * 0.96) / 4.0).clamp(smallest, 92.0 * unit);
        let height = size.min(area.h * 0.22).max(smallest);
        [
            area.cut_left(2.0 * size).cut_bottom(2.0 * height),
            area.cut_right(2.0 * size).cut_bottom(2.0 * height),
        ]
    } else {
        let height = (area.h * 0.095).clamp(smallest, 84.0 * unit);
        let mut band = area
            .cut_bottom(2.0 * height + 6.0 * unit)
            .inset(4.0 * unit, 3.0 * unit);
        let width = (band.w * 0.47).min(220.0 * unit);
        [band.cut_left(width), band.cut_right(width)]
    };
    if left_handed {
        clusters.reverse();
    }
    let buttons = [Left, Right, HalfTurn, SoftDrop, Ccw, Cw, Hold, HardDrop];
    std::array::from_fn(|index| {
        (
            buttons[index],
            clusters[index / 4].grid_cell(2, 2, index % 4),
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn buttons_are_thumb_sized_and_never_over_the_well() {
        let sizes = [
            (320, 480, 1.0),
            (390, 844, 3.0),
            (360, 640, 2.0),
            (768, 1024, 2.0),
            (500, 500, 1.0),
            (720, 1280, 1.5),
        ];
        for (w, h, scale) in sizes
            .into_iter()
            .flat_map(|(w, h, scale)| [(w, h, scale), (h, w, scale)])
        {
            let screen = Screen {
                width: w as f32 * scale,
                height: h as f32 * scale,
                scale,
                insets: [0.0; 4],
            };
            for (wells, left_handed) in [(1, false), (2, true)] {
                let needs = LayoutNeeds {
                    wells,
                    touch_buttons: true,
                    left_handed,
                    tools: wells == 1,
                    ..LayoutNeeds::default()
                };
                let layout = Layout::new(screen, needs);
                let buttons = layout.touch_buttons.unwrap().map(|(_, area)| area);
                for button in buttons.into_iter().chain([layout.corner_button]) {
                    assert!(
                        button.w.min(button.h) >= 48.0 * scale,
                        "{w}x{h}: {button:?}"
                    );
                    assert!(
                        layout
                            .fields
                            .iter()
                            .all(|field| field.well.overlap(button).is_none()),
                        "{w}x{h}"
                    );
                    assert!(
                        layout
                            .tools
                            .iter()
                            .all(|tool| tool.inset(1.0, 1.0).overlap(button).is_none()),
                        "{w}x{h}"
                    );
                }
                assert_eq!(layout.fields[0].well, layout.fields[0].well.snapped());
                assert_eq!(buttons[0].x > buttons[4].x, left_handed);
            }
        }
    }
}
