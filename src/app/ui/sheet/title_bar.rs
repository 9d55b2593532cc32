//! A page's margins, its title, and the way back, which is always in the top left corner.
//!
//! Lengths in constants are in interface units.

use crate::app::geometry::Rect;
use crate::app::ui::button::{Ui, Weight};
use crate::app::ui::icons::Icon;
use crate::app::ui::menu::Target;
use crate::app::ui::metrics::TOUCH_SIZE;
use crate::app::ui::text::pen;
use crate::app::ui::theme;

/// On a screen lower than this, the margins and the title bar are smaller.
const CRAMPED_HEIGHT: f32 = 500.0;
/// Each is the margins of two opposite sides together.
pub(super) const SIDE_MARGINS: f32 = 14.0;
const END_MARGINS: f32 = 20.0;
const CRAMPED_END_MARGINS: f32 = 4.0;

pub(super) const TITLE_BAR_HEIGHT: f32 = 56.0;
const TITLE_SIZE: f32 = 24.0;
/// The width of the back button when it names its key.
const LABELLED_BACK_WIDTH: f32 = 74.0;

fn is_cramped(area: Rect, unit: f32) -> bool {
    area.h < CRAMPED_HEIGHT * unit
}

pub(super) fn inside_margins(area: Rect, unit: f32) -> Rect {
    let end_margins = if is_cramped(area, unit) {
        CRAMPED_END_MARGINS
    } else {
        END_MARGINS
    };
    area.inset(SIDE_MARGINS / 2.0 * unit, end_margins / 2.0 * unit)
}

pub(super) fn bar_height(area: Rect, unit: f32) -> f32 {
    if is_cramped(area, unit) {
        TOUCH_SIZE * unit
    } else {
        TITLE_BAR_HEIGHT * unit
    }
}

/// What is left under `Ui::title_bar`, no wider than `greatest_width` interface units.
pub(crate) fn page_body(area: Rect, unit: f32, greatest_width: f32) -> Rect {
    let mut body = inside_margins(area, unit);
    body.cut_top(bar_height(area, unit));
    body.centered(body.w.min(greatest_width * unit), body.h)
}

pub(crate) fn back_button_area(area: Rect, unit: f32, key_name: &str) -> Rect {
    let width = if key_name.is_empty() {
        TOUCH_SIZE * unit
    } else {
        LABELLED_BACK_WIDTH * unit
    };
    inside_margins(area, unit)
        .with_height(bar_height(area, unit))
        .with_width(width)
        .centered(width, TOUCH_SIZE * unit)
}

impl<Message: Copy> Ui<'_, Message> {
    /// Along the top of `area`. `back` is the way back, and the key or pad button that takes it.
    pub fn title_bar(&mut self, area: Rect, title: &str, back: (Message, &str)) {
        let unit = self.canvas.unit;
        let bar = inside_margins(area, unit).with_height(bar_height(area, unit));
        self.title_in(area, bar, title, back);
    }

    /// The title goes in `bar`, wherever that is, and the way back in the corner of `area`.
    pub(super) fn title_in(
        &mut self,
        area: Rect,
        mut bar: Rect,
        title: &str,
        back: (Message, &str),
    ) {
        let back_area = self.back_button(area, back);
        let title_pen = pen(TITLE_SIZE * self.canvas.unit, theme::BRIGHT).centered();
        if let Some(shared) = back_area.overlap(bar) {
            bar.cut_left(shared.w);
            // As much comes off the right, so that the title is centred on the page if it has the room.
            let spare = (bar.w - self.canvas.text_width(title, title_pen.size)).max(0.0);
            bar.cut_right(shared.w.min(spare));
        }
        self.canvas.text(title, bar, title_pen);
    }

    /// Returns where it is.
    pub fn back_button(&mut self, area: Rect, (back, key_name): (Message, &str)) -> Rect {
        let place = back_button_area(area, self.canvas.unit, key_name);
        let target = Target::for_pointer(place, back);
        self.button(target, Some(Icon::Left), key_name, Weight::Bare);
        place
    }
}
