//! The backing of a question, a preview or anything else that belongs together.

use crate::app::geometry::Rect;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::theme;

/// In interface units.
const RADIUS: f32 = 12.0;
/// How much of the well's dark is in a card, which sets it off from the rows and buttons on it.
const DARKENING: f32 = 0.4;

impl Canvas {
    pub fn backing_card(&mut self, area: Rect) {
        let area = area.snapped();
        let radius = RADIUS * self.unit;
        let edge = self.hairline();
        let fill = theme::BACKGROUND.mixed(theme::WELL, DARKENING);
        self.rounded(area, radius, theme::PANEL.mixed(theme::RAISED, 0.5));
        self.rounded(area.inset(edge, edge), radius - edge, fill);
    }
}
