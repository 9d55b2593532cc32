//! The buttons that stay at the foot of a page.

use crate::geometry::Rect;
use crate::language::Text;
use crate::ui::button::{Ui, Weight, BUTTON_HEIGHT};
use crate::ui::menu::{Action, Target};

/// More than `FEW_BUTTONS` buttons take a second row, unless each can be `BUTTON_WIDTH` wide.
const FEW_BUTTONS: usize = 3;
const BUTTON_WIDTH: f32 = 110.0;

/// A place that a thumb may still be tapping as the page appears.
#[derive(Clone, Copy)]
pub(crate) struct BusyThumb {
    pub area: Rect,
    /// Returns whether a button with this label must keep out of `area`.
    pub must_avoid: fn(Text) -> bool,
}

#[derive(Clone, Copy)]
pub(super) struct Footer<'a> {
    /// The first button is the main one, unless it is greyed.
    buttons: &'a [(Text, Option<Action>)],
    area: Rect,
    rows: usize,
    /// Whether each row runs from right to left.
    is_mirrored: bool,
}

pub(super) fn footer_height(buttons: usize, width: f32) -> f32 {
    count_rows(buttons, width) as f32 * BUTTON_HEIGHT
}

fn count_rows(buttons: usize, width: f32) -> usize {
    let width_in_one_row = BUTTON_WIDTH * buttons as f32;
    if buttons == 0 {
        0
    } else if buttons > FEW_BUTTONS && width < width_in_one_row {
        2
    } else {
        1
    }
}

impl<'a> Footer<'a> {
    pub fn at_foot_of(mut column: Rect, buttons: &'a [(Text, Option<Action>)]) -> Self {
        Footer {
            buttons,
            rows: count_rows(buttons.len(), column.w),
            area: column.cut_bottom(footer_height(buttons.len(), column.w)),
            is_mirrored: false,
        }
    }

    /// Moves buttons out of the thumb's way, by mirroring the footer if that is enough and otherwise by raising it.
    pub fn clear_of(self, thumb: BusyThumb) -> Self {
        let mirrored = Footer {
            is_mirrored: true,
            ..self
        };
        let rise = self.rise_to_clear(thumb);
        if rise > 0.0 && mirrored.rise_to_clear(thumb) == 0.0 {
            return mirrored;
        }
        Footer {
            area: self.area.moved(0.0, -rise),
            ..self
        }
    }

    pub fn top(self) -> f32 {
        self.area.y
    }

    pub fn draw(self, ui: &mut Ui) {
        for (index, &(text, action)) in self.buttons.iter().enumerate() {
            let weight = if index == 0 && action.is_some() {
                Weight::Main
            } else {
                Weight::Plain
            };
            let target = Target::new(self.place(index), action);
            ui.button(target, None, ui.canvas.say(text), weight);
        }
    }

    /// How far the footer must rise for all the buttons that must avoid the thumb to be clear of it.
    fn rise_to_clear(self, thumb: BusyThumb) -> f32 {
        let mut rise: f32 = 0.0;
        for (index, &(label, _)) in self.buttons.iter().enumerate() {
            let place = self.place(index);
            if (thumb.must_avoid)(label) && place.overlap(thumb.area).is_some() {
                rise = rise.max(place.bottom() - thumb.area.y);
            }
        }
        rise
    }

    fn place(self, index: usize) -> Rect {
        let columns = self.buttons.len().div_ceil(self.rows);
        let row = index / columns;
        // A last row with fewer buttons has wider ones.
        let in_row = columns.min(self.buttons.len() - row * columns);
        let mut column = index % columns;
        if self.is_mirrored {
            column = in_row - 1 - column;
        }
        let line = self.area.grid_cell(1, self.rows, row);
        line.grid_cell(in_row, 1, column)
    }
}
