//! Tabs: a column of them at the side of a wide page, or small ones at the foot of a narrow one.

use super::card::draw_backing_card;
use super::rows::{Row, DETAIL_SIZE, ROW_PADDING};
use crate::geometry::Rect;
use crate::ui::button::{Ui, GAP, LABEL_SIZE};
use crate::ui::canvas::Canvas;
use crate::ui::menu::{Action, Tab, TabPlace, Target};
use crate::ui::text::pen;
use crate::ui::theme::{self, Color};

/// The thickness of the stripe that marks the open tab, and its length as a share of the tab's edge.
const MARK_THICKNESS: f32 = 3.0;
const MARK_SHARE: f32 = 0.5;
const ICON_SIZE: f32 = 22.0;
const ICON_SLOT: f32 = 36.0;
const VALUE_SIZE: f32 = 14.0;
/// The most of a tab's width that its value takes.
const VALUE_SHARE: f32 = 0.5;
/// The distance from the middle of a tab up to its label, and down to its detail.
const HALF_LINE: f32 = 10.0;
const FOOT_LABEL_SIZE: f32 = 14.0;
const FOOT_PADDING: f32 = 3.0;
/// The margin outside the side tabs' card, and also the padding inside it.
const SIDE_MARGIN: f32 = 4.0;

impl Ui<'_> {
    /// Draws the card that side tabs lie on, and returns the room for them.
    pub fn side_tab_card(&mut self, area: Rect) -> Rect {
        let card = area.inset(SIDE_MARGIN, SIDE_MARGIN);
        draw_backing_card(self.canvas, card);
        card.inset(SIDE_MARGIN, SIDE_MARGIN)
    }

    pub fn side_tab(&mut self, area: Rect, row: Row, is_open: bool, action: Action) {
        let tab = Tab {
            place: TabPlace::Side,
            is_open,
        };
        let (plate, ink) = self.tab_plate(area, tab, action);
        let icon_color = if is_open { theme::ACCENT } else { ink };
        draw_captioned_icon(self.canvas, plate, row, icon_color, ink);
    }

    /// The text size at which the longest label fits a tab of this width, so that all the tabs can share it.
    pub fn foot_label_size(&self, labels: &[&str], width: f32) -> f32 {
        let ems = labels.iter().map(|label| self.canvas.text_ems(label));
        let longest = ems.fold(0.0, f32::max);
        let room = width - 2.0 * FOOT_PADDING;
        self.canvas
            .pixels
            .floor(room / longest)
            .min(FOOT_LABEL_SIZE)
    }

    pub fn foot_tab(&mut self, area: Rect, label: &str, size: f32, is_open: bool, action: Action) {
        let tab = Tab {
            place: TabPlace::Foot,
            is_open,
        };
        let (plate, ink) = self.tab_plate(area, tab, action);
        self.canvas.text(label, plate, pen(size, ink).centered());
    }

    /// Adds a tab's target and draws its background. Returns the background's area and the colour for its text.
    fn tab_plate(&mut self, area: Rect, tab: Tab, action: Action) -> (Rect, Color) {
        let is_lit = self.menu.add(Target {
            tab: Some(tab),
            is_first: tab.is_open,
            ..Target::new(area, Some(action))
        });
        let margin = GAP / 2.0;
        let plate = match tab.place {
            TabPlace::Side => area.inset(margin, margin),
            TabPlace::Foot => area.inset(0.0, margin),
        };
        if !is_lit && !tab.is_open {
            return (plate, theme::QUIET);
        }
        self.plate(plate, is_lit, false);
        if !is_lit {
            self.mark_open_tab(plate, tab.place);
        }
        (plate, theme::BRIGHT)
    }

    fn mark_open_tab(&mut self, mut plate: Rect, place: TabPlace) {
        let mark = match place {
            TabPlace::Side => plate
                .cut_left(MARK_THICKNESS)
                .centered(MARK_THICKNESS, plate.h * MARK_SHARE),
            TabPlace::Foot => plate
                .cut_bottom(MARK_THICKNESS)
                .centered(plate.w * MARK_SHARE, MARK_THICKNESS),
        };
        self.canvas.rounded(mark, MARK_THICKNESS, theme::ACCENT);
    }
}

/// Draws the row's icon on the left, then its label over its detail, and its value on the right.
pub(crate) fn draw_captioned_icon(
    canvas: &mut Canvas,
    area: Rect,
    row: Row,
    icon_color: Color,
    ink: Color,
) {
    let mut inside = area.inset(ROW_PADDING, 0.0);
    if let Some(icon) = row.icon {
        let slot = inside.cut_left(ICON_SLOT).with_width(ICON_SIZE);
        canvas.icon(icon, slot, ICON_SIZE, icon_color);
    }
    let value_width = inside.w * VALUE_SHARE;
    let value_area = inside
        .moved(inside.w - value_width, 0.0)
        .with_width(value_width);
    let value_pen = pen(VALUE_SIZE, row.value_color).right();
    inside.cut_right(canvas.text(row.value, value_area, value_pen));
    if !row.detail.is_empty() {
        let under = inside.moved(0.0, HALF_LINE);
        let quiet = theme::QUIET.mixed(theme::FRAME, 0.3);
        canvas.text(row.detail, under, pen(DETAIL_SIZE, quiet));
        inside = inside.moved(0.0, -HALF_LINE);
    }
    canvas.text(row.label, inside, pen(LABEL_SIZE, ink));
}
