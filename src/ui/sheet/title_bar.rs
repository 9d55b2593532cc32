//! A page's margins, its title, and its back button, which is always in the top left corner.

use crate::geometry::Rect;
use crate::ui::button::{Ui, Weight};
use crate::ui::icons::Icon;
use crate::ui::menu::{Action, Target};
use crate::ui::metrics::TOUCH_SIZE;
use crate::ui::text::pen;
use crate::ui::theme;

/// On a screen shorter than this, the margins and the title bar are smaller.
const CRAMPED_HEIGHT: f32 = 500.0;
/// Each of these three is the sum of the margins on two opposite sides.
pub(super) const SIDE_MARGINS: f32 = 14.0;
const END_MARGINS: f32 = 20.0;
const CRAMPED_END_MARGINS: f32 = 4.0;

pub(super) const TITLE_BAR_HEIGHT: f32 = 56.0;
const TITLE_SIZE: f32 = 24.0;
/// The width of the back button when it names its key.
const LABELLED_BACK_WIDTH: f32 = 74.0;

fn is_cramped(area: Rect) -> bool {
    area.h < CRAMPED_HEIGHT
}

pub(super) fn inside_margins(area: Rect) -> Rect {
    let end_margins = if is_cramped(area) {
        CRAMPED_END_MARGINS
    } else {
        END_MARGINS
    };
    area.inset(SIDE_MARGINS / 2.0, end_margins / 2.0)
}

pub(super) fn bar_height(area: Rect) -> f32 {
    if is_cramped(area) {
        TOUCH_SIZE
    } else {
        TITLE_BAR_HEIGHT
    }
}

/// The area under `Ui::title_bar`, at most `greatest_width` wide.
pub(crate) fn page_body(area: Rect, greatest_width: f32) -> Rect {
    let mut body = inside_margins(area);
    body.cut_top(bar_height(area));
    body.centered(body.w.min(greatest_width), body.h)
}

pub(crate) fn back_button_area(area: Rect, key_name: &str) -> Rect {
    let width = if key_name.is_empty() {
        TOUCH_SIZE
    } else {
        LABELLED_BACK_WIDTH
    };
    inside_margins(area)
        .with_height(bar_height(area))
        .with_width(width)
        .centered(width, TOUCH_SIZE)
}

impl Ui<'_> {
    /// Draws a title bar along the top of `area`. `key_name` names the key or pad button that goes back.
    pub fn title_bar(&mut self, area: Rect, title: &str, key_name: &str) {
        let bar = inside_margins(area).with_height(bar_height(area));
        self.title_in(area, bar, title, key_name);
    }

    /// Draws the title in `bar` and the back button in the corner of `area`.
    pub(super) fn title_in(&mut self, area: Rect, mut bar: Rect, title: &str, key_name: &str) {
        let back_area = self.back_button(area, key_name);
        let title_pen = pen(TITLE_SIZE, theme::BRIGHT).centered();
        if let Some(shared) = back_area.overlap(bar) {
            bar.cut_left(shared.w);
            // If there is room, the same width is cut from the right, so that the title stays centred on the page.
            let spare = (bar.w - self.canvas.text_width(title, title_pen.size)).max(0.0);
            bar.cut_right(shared.w.min(spare));
        }
        self.canvas.text(title, bar, title_pen);
    }

    /// Draws the back button and returns its area.
    pub fn back_button(&mut self, area: Rect, key_name: &str) -> Rect {
        let place = back_button_area(area, key_name);
        let target = Target::for_pointer(place, Action::BACK);
        self.button(target, Some(Icon::Left), key_name, Weight::Bare);
        place
    }
}
