//! Tabs: a column of them at the side of a wide page, or small ones at the foot of a narrow one.
//!
//! Lengths in constants are in interface units.

use super::rows::{Row, DETAIL_SIZE, ROW_PADDING};
use crate::app::geometry::Rect;
use crate::app::ui::button::{Ui, GAP, LABEL_SIZE};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::menu::{Tab, TabPlace, Target};
use crate::app::ui::text::pen;
use crate::app::ui::theme::{self, Color};

/// The stripe that marks the open tab, and its share of the tab's side.
const MARK_THICKNESS: f32 = 3.0;
const MARK_SHARE: f32 = 0.5;
const ICON_SIZE: f32 = 22.0;
const ICON_SLOT: f32 = 36.0;
const VALUE_SIZE: f32 = 14.0;
/// The most of a tab's width that its value takes.
const VALUE_SHARE: f32 = 0.5;
/// From the middle of a tab to its label and to its detail.
const HALF_LINE: f32 = 10.0;
const FOOT_LABEL_SIZE: f32 = 14.0;
const FOOT_PADDING: f32 = 3.0;
/// Between the side tabs' card and the edge of their pane, and again between the card and the tabs.
const SIDE_MARGIN: f32 = 4.0;

impl<Message: Copy> Ui<'_, Message> {
    /// Draws the card that side tabs lie on, and returns the room for them.
    pub fn side_tab_card(&mut self, area: Rect) -> Rect {
        let margin = SIDE_MARGIN * self.canvas.unit;
        let card = area.inset(margin, margin);
        self.canvas.backing_card(card);
        card.inset(margin, margin)
    }

    pub fn side_tab(&mut self, area: Rect, row: Row, is_open: bool, action: Message) {
        let tab = Tab {
            place: TabPlace::Side,
            is_open,
        };
        let (face, ink) = self.tab_face(area, tab, action);
        let icon_color = if is_open { theme::ACCENT } else { ink };
        self.canvas.captioned_icon(face, row, icon_color, ink);
    }

    /// The size at which the longest label fits a tab of this width, so that all can have the same.
    pub fn foot_label_size(&self, labels: &[&str], width: f32) -> f32 {
        let unit = self.canvas.unit;
        let ems = labels
            .iter()
            .map(|label| self.canvas.text_width(label, 1.0));
        let longest = ems.fold(0.0, f32::max);
        let room = width - 2.0 * FOOT_PADDING * unit;
        (room / longest).floor().min(FOOT_LABEL_SIZE * unit)
    }

    pub fn foot_tab(&mut self, area: Rect, label: &str, size: f32, is_open: bool, action: Message) {
        let tab = Tab {
            place: TabPlace::Foot,
            is_open,
        };
        let (face, ink) = self.tab_face(area, tab, action);
        self.canvas.text(label, face, pen(size, ink).centered());
    }

    /// Returns the face's area, and the colour for its words.
    fn tab_face(&mut self, area: Rect, tab: Tab, action: Message) -> (Rect, Color) {
        let unit = self.canvas.unit;
        let is_lit = self.menu.add(Target {
            tab: Some(tab),
            is_first: tab.is_open,
            ..Target::new(area, Some(action))
        });
        let margin = GAP / 2.0 * unit;
        let face = match tab.place {
            TabPlace::Side => area.inset(margin, margin),
            TabPlace::Foot => area.inset(0.0, margin),
        };
        if !is_lit && !tab.is_open {
            return (face, theme::QUIET);
        }
        self.face(face, is_lit, false);
        if !is_lit {
            self.mark_open_tab(face, tab.place);
        }
        (face, theme::BRIGHT)
    }

    fn mark_open_tab(&mut self, mut face: Rect, place: TabPlace) {
        let thickness = MARK_THICKNESS * self.canvas.unit;
        let mark = match place {
            TabPlace::Side => face
                .cut_left(thickness)
                .centered(thickness, face.h * MARK_SHARE),
            TabPlace::Foot => face
                .cut_bottom(thickness)
                .centered(face.w * MARK_SHARE, thickness),
        };
        self.canvas.rounded(mark, thickness, theme::ACCENT);
    }
}

impl Canvas {
    /// The row's icon on the left, then its label over its detail, and its value on the right.
    pub fn captioned_icon(&mut self, area: Rect, row: Row, icon_color: Color, ink: Color) {
        let unit = self.unit;
        let mut inside = area.inset(ROW_PADDING * unit, 0.0);
        if let Some(icon) = row.icon {
            let size = ICON_SIZE * unit;
            let slot = inside.cut_left(ICON_SLOT * unit).with_width(size);
            self.icon(icon, slot, size, icon_color);
        }
        let value_width = inside.w * VALUE_SHARE;
        let value_area = inside
            .moved(inside.w - value_width, 0.0)
            .with_width(value_width);
        let value_pen = pen(VALUE_SIZE * unit, row.value_color).right();
        inside.cut_right(self.text(row.value, value_area, value_pen));
        if !row.detail.is_empty() {
            let under = inside.moved(0.0, HALF_LINE * unit);
            let quiet = theme::QUIET.mixed(theme::FRAME, 0.3);
            self.text(row.detail, under, pen(DETAIL_SIZE * unit, quiet));
            inside = inside.moved(0.0, -HALF_LINE * unit);
        }
        self.text(row.label, inside, pen(LABEL_SIZE * unit, ink));
    }
}
