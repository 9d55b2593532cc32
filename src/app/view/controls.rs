//! What lies over the play screen: touch buttons, banners, keys to press, and the first game's list of controls.

use super::names;
use crate::app::geometry::Rect;
use crate::app::language::{Label, Text};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::icons::Icon;
use crate::app::ui::text::pen;
use crate::app::ui::theme::{self, Color};
use crate::app::view::layout::FieldLayout;
use crate::bot::routes::RouteStep;
use crate::game::button::Button;
use crate::game::ruleset::Ruleset;
use crate::rules::rotation::Rotation;

/// Whether a button does anything under these rules.
pub(crate) fn is_used(button: Button, rules: &Ruleset) -> bool {
    match button {
        Button::Hold => rules.hold,
        Button::HardDrop => rules.hard_drop,
        Button::HalfTurn => rules.rotation != Rotation::Classic,
        _ => true,
    }
}

impl Canvas {
    pub fn touch_buttons(
        &mut self,
        buttons: &[(Button, Rect)],
        rules: &Ruleset,
        is_down: &dyn Fn(Button) -> bool,
        face: Color,
    ) {
        let unit = self.unit;
        for &(button, area) in buttons
            .iter()
            .filter(|&&(button, _)| is_used(button, rules))
        {
            let ink = if button == Button::HardDrop {
                theme::ACCENT
            } else {
                theme::QUIET
            };
            let (face, ink) = if is_down(button) {
                (theme::FRAME, theme::WHITE)
            } else {
                (face, ink)
            };
            self.rounded(area.inset(3.0 * unit, 3.0 * unit), 12.0 * unit, face);
            self.icon(names::icon(button), area, 28.0 * unit, ink);
        }
    }

    /// A word or two across the well, with a smaller line under it.
    pub fn banner(&mut self, field: &FieldLayout, text: &str, detail: &str, color: Color) {
        let cell = field.cell;
        let mut band = Rect {
            y: field.well.y + 2.0 * cell,
            h: if detail.is_empty() { 3.0 } else { 4.0 } * cell,
            ..field.well
        };
        self.fill(
            Rect {
                w: band.w - 1.0,
                ..band
            }
            .snapped(),
            theme::WELL.faded(0.85),
        );
        band = band.inset(0.4 * cell, 0.4 * cell);
        self.text(
            text,
            band.cut_top(2.2 * cell),
            pen(1.7 * cell, color).centered(),
        );
        self.text(detail, band, pen(0.75 * cell, theme::QUIET).centered());
    }

    /// Each action on the left of the well and how it is done on the right, or under it if the two don't fit.
    pub fn controls_card(
        &mut self,
        field: &FieldLayout,
        rows: &mut dyn Iterator<Item = (Text, Label, Option<Icon>)>,
    ) {
        let (cell, size) = (field.cell, (0.52 * field.cell).max(10.0 * self.unit));
        let mut area = field.well.inset(0.4 * cell, 0.0).moved(0.0, 5.6 * cell);
        for (action, how, icon) in rows {
            let mut row = area.cut_top(1.1 * cell);
            let used = self.text(self.say(action), row, pen(size, theme::QUIET));
            if used + self.text_width(&how, size) + 0.7 * cell > row.w {
                row = area.cut_top(1.1 * cell);
            }
            let width = (self.text_width(&how, size) + 0.5 * cell).clamp(row.h, row.w.max(row.h));
            let cap = row.cut_right(width).inset(0.0, 0.08 * cell);
            self.rounded(cap, 0.16 * cell, theme::PANEL);
            self.text(&how, cap, pen(size, theme::BRIGHT).centered());
            icon.into_iter()
                .for_each(|icon| self.icon(icon, cap, 0.65 * cell, theme::BRIGHT));
        }
    }

    /// Key caps in the middle of `area`, ending with the hard drop. A held shift has a double arrow.
    pub fn key_caps(&mut self, area: Rect, keys: &[RouteStep]) {
        let side = area.h.min(area.w / (keys.len() + 1) as f32).floor();
        let mut caps = area.centered(side * (keys.len() + 1) as f32, side);
        let presses = keys.iter().map(|&key| {
            (
                key.button(),
                matches!(key, RouteStep::FarLeft | RouteStep::FarRight),
            )
        });
        for (button, is_held) in presses.chain([(Button::HardDrop, false)]) {
            let cap = caps.cut_left(side).inset(side * 0.06, side * 0.06);
            self.rounded(cap, side * 0.18, theme::RAISED);
            for offset in if is_held { &[-0.12, 0.12][..] } else { &[0.0] } {
                self.icon(
                    names::icon(button),
                    cap.moved(offset * side, 0.0),
                    side * 0.62,
                    theme::BRIGHT,
                );
            }
        }
    }
}
