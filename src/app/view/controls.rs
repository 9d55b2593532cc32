//! What lies over the play screen: touch buttons, banners and keys to press.

use super::layout::FieldLayout;
use super::names;
use super::route_film::Cap;
use crate::app::geometry::Rect;
use crate::app::input::bindings::Command;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::text::pen;
use crate::app::ui::theme::{self, Color};
use crate::bot::routes::RouteStep;
use crate::game::button::Button;
use crate::game::ruleset::Ruleset;
use crate::rules::rotation::Rotation;

// Touch buttons, in interface units.
const BUTTON_MARGIN: f32 = 3.0;
const BUTTON_RADIUS: f32 = 12.0;
const BUTTON_ICON_SIZE: f32 = 28.0;
const LABELLED_ICON_SIZE: f32 = 20.0;
const BUTTON_LABEL_SIZE: f32 = 10.0;

// A banner, in cells. Its depth is from the well's top.
const BANNER_DEPTH: f32 = 2.0;
const BANNER_HEIGHT: f32 = 3.0;

const BANNER_PADDING: f32 = 0.4;
const BANNER_TEXT_HEIGHT: f32 = 2.2;
const BANNER_TEXT_SIZE: f32 = 1.7;
const BANNER_DETAIL_SIZE: f32 = 0.75;
const BANNER_OPACITY: f32 = 0.85;
/// In interface units.
const SMALLEST_DETAIL: f32 = 10.0;

// A key cap, in shares of its side.
const CAP_MARGIN: f32 = 0.06;
const CAP_RADIUS: f32 = 0.18;
const CAP_ICON_SIZE: f32 = 0.62;
const DOUBLE_ARROW_OFFSET: f32 = 0.12;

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
        let margin = BUTTON_MARGIN * unit;
        for &(button, area) in buttons {
            if !is_used(button, rules) {
                continue;
            }
            let is_pressed = is_down(button);
            let fill = if is_pressed { theme::FRAME } else { face };
            let ink = if is_pressed {
                theme::WHITE
            } else if button == Button::HardDrop {
                theme::ACCENT
            } else {
                theme::QUIET
            };
            self.rounded(area.inset(margin, margin), BUTTON_RADIUS * unit, fill);
            self.icon(names::icon(button), area, BUTTON_ICON_SIZE * unit, ink);
        }
    }

    /// The same buttons, each with its name under its icon.
    pub fn labelled_touch_buttons(
        &mut self,
        buttons: &[(Button, Rect)],
        rules: &Ruleset,
        is_down: &dyn Fn(Button) -> bool,
        resting_fill: Color,
    ) {
        let unit = self.unit;
        let margin = BUTTON_MARGIN * unit;
        let label_pen = pen(BUTTON_LABEL_SIZE * unit, theme::BRIGHT).centered();
        for &(button, area) in buttons {
            if !is_used(button, rules) {
                continue;
            }
            let face = area.inset(margin, margin);
            let fill = if is_down(button) {
                theme::FRAME
            } else {
                resting_fill
            };
            self.rounded(face, BUTTON_RADIUS * unit, fill);
            let (name, icon) = names::command(Command::Button(button));
            let name = self.say(name);
            let icon_size = LABELLED_ICON_SIZE * unit;
            let label_height = self.paragraph_height(name, face.w, label_pen.size);
            let mut inside = face.centered(face.w, icon_size + label_height);
            self.icon(icon, inside.cut_top(icon_size), icon_size, theme::QUIET);
            self.paragraph(name, inside, label_pen);
        }
    }

    /// A word or two across the well, with a smaller line under it.
    pub fn banner(&mut self, field: &FieldLayout, text: &str, detail: &str, color: Color) {
        let cell = field.cell;
        let detail_size = (BANNER_DETAIL_SIZE * cell).max(SMALLEST_DETAIL * self.unit);
        let detail_width = field.well.w - 2.0 * BANNER_PADDING * cell;
        let height =
            BANNER_HEIGHT * cell + self.paragraph_height(detail, detail_width, detail_size);
        let band = field
            .well
            .moved(0.0, BANNER_DEPTH * cell)
            .with_height(height);
        let backdrop = band.with_width(band.w - 1.0).snapped();
        self.fill(backdrop, theme::WELL.faded(BANNER_OPACITY));

        let mut inside = band.inset(BANNER_PADDING * cell, BANNER_PADDING * cell);
        let text_pen = pen(BANNER_TEXT_SIZE * cell, color).centered();
        let detail_pen = pen(detail_size, theme::BRIGHT).centered();
        self.text(text, inside.cut_top(BANNER_TEXT_HEIGHT * cell), text_pen);
        self.paragraph(detail, inside.with_width(detail_width), detail_pen);
    }

    /// Key caps in the middle of `area`, ending with the hard drop.
    pub fn key_caps(&mut self, area: Rect, keys: &[RouteStep]) {
        let count = (keys.len() + 1) as f32;
        let side = area.h.min(area.w / count).floor();
        let mut caps = area.centered(side * count, side);
        for &key in keys {
            self.route_cap(caps.cut_left(side), Cap::of(key), false);
        }
        self.route_cap(caps.cut_left(side), Cap::HARD_DROP, false);
    }

    /// A held shift has a double arrow.
    pub(super) fn key_cap(&mut self, square: Rect, key: Cap, plate: Color, ink: Color) {
        let side = square.w;
        let cap = square.inset(CAP_MARGIN * side, CAP_MARGIN * side);
        self.rounded(cap, CAP_RADIUS * side, plate);
        let icon = names::icon(key.button);
        let size = CAP_ICON_SIZE * side;
        if key.is_held {
            let offset = DOUBLE_ARROW_OFFSET * side;
            self.icon(icon, cap.moved(-offset, 0.0), size, ink);
            self.icon(icon, cap.moved(offset, 0.0), size, ink);
        } else {
            self.icon(icon, cap, size, ink);
        }
    }
}
