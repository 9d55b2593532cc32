//! Draws the touch buttons and the banners that lie over the play screen.

use super::layout::FieldLayout;
use super::names;
use crate::geometry::Rect;
use crate::input::bindings::Command;
use crate::ui::canvas::Canvas;
use crate::ui::text::pen;
use crate::ui::theme::{self, Color};
use engine::game::button::Button;
use engine::game::ruleset::Ruleset;

const BUTTON_MARGIN: f32 = 3.0;
const BUTTON_RADIUS: f32 = 12.0;
const BUTTON_ICON_SIZE: f32 = 28.0;
const LABELLED_ICON_SIZE: f32 = 20.0;
const BUTTON_LABEL_SIZE: f32 = 10.0;

// A banner's measurements are in cells. Its depth is measured from the top of the well.
const BANNER_DEPTH: f32 = 2.0;
const BANNER_HEIGHT: f32 = 3.0;

const BANNER_PADDING: f32 = 0.4;
const BANNER_TEXT_HEIGHT: f32 = 2.2;
const BANNER_TEXT_SIZE: f32 = 1.7;
const BANNER_DETAIL_SIZE: f32 = 0.75;
const BANNER_OPACITY: f32 = 0.85;
/// The smallest size of a banner's second line, in points.
const SMALLEST_DETAIL: f32 = 10.0;

/// The fill of a button on the play screen. It is dark, so that it stands out from the sky of any level.
pub(crate) fn button_fill() -> Color {
    theme::WELL.faded(0.6)
}

/// Whether a button does anything under these rules.
pub(crate) fn is_used(button: Button, rules: &Ruleset) -> bool {
    match button {
        Button::Hold => rules.hold,
        Button::HardDrop => rules.hard_drop,
        Button::HalfTurn => rules.rotation.has_half_turn(),
        _ => true,
    }
}

pub(crate) fn draw_touch_buttons(
    canvas: &mut Canvas,
    buttons: &[(Button, Rect)],
    rules: &Ruleset,
    is_down: &dyn Fn(Button) -> bool,
    resting_fill: Color,
) {
    for &(button, area) in buttons {
        if !is_used(button, rules) {
            continue;
        }
        let is_pressed = is_down(button);
        let fill = if is_pressed {
            theme::FRAME
        } else {
            resting_fill
        };
        let ink = if is_pressed {
            theme::WHITE
        } else if button == Button::HardDrop {
            theme::ACCENT
        } else {
            theme::QUIET
        };
        canvas.rounded(
            area.inset(BUTTON_MARGIN, BUTTON_MARGIN),
            BUTTON_RADIUS,
            fill,
        );
        canvas.icon(names::icon(button), area, BUTTON_ICON_SIZE, ink);
    }
}

/// Draws the touch buttons with each one's name under its icon.
pub(crate) fn draw_labelled_touch_buttons(
    canvas: &mut Canvas,
    buttons: &[(Button, Rect)],
    rules: &Ruleset,
    is_down: &dyn Fn(Button) -> bool,
    resting_fill: Color,
) {
    let label_pen = pen(BUTTON_LABEL_SIZE, theme::BRIGHT).centered();
    for &(button, area) in buttons {
        if !is_used(button, rules) {
            continue;
        }
        let plate = area.inset(BUTTON_MARGIN, BUTTON_MARGIN);
        let fill = if is_down(button) {
            theme::FRAME
        } else {
            resting_fill
        };
        canvas.rounded(plate, BUTTON_RADIUS, fill);
        let (name, icon) = names::command(Command::Button(button));
        let name = canvas.say(name);
        let label_height = canvas.paragraph_height(name, plate.w, label_pen.size);
        let mut inside = plate.centered(plate.w, LABELLED_ICON_SIZE + label_height);
        canvas.icon(
            icon,
            inside.cut_top(LABELLED_ICON_SIZE),
            LABELLED_ICON_SIZE,
            theme::QUIET,
        );
        canvas.paragraph(name, inside, label_pen);
    }
}

/// Draws a word or two across the well, with a smaller line under it.
pub(crate) fn draw_banner(
    canvas: &mut Canvas,
    field: &FieldLayout,
    text: &str,
    detail: &str,
    color: Color,
) {
    let cell = field.cell;
    let detail_size = (BANNER_DETAIL_SIZE * cell).max(SMALLEST_DETAIL);
    let detail_width = field.well.w - 2.0 * BANNER_PADDING * cell;
    let height = BANNER_HEIGHT * cell + canvas.paragraph_height(detail, detail_width, detail_size);
    let band = field
        .well
        .moved(0.0, BANNER_DEPTH * cell)
        .with_height(height);
    let backdrop = band
        .with_width(band.w - canvas.pixels.one())
        .snapped(canvas.pixels);
    canvas.fill(backdrop, theme::WELL.faded(BANNER_OPACITY));

    let mut inside = band.inset(BANNER_PADDING * cell, BANNER_PADDING * cell);
    let text_pen = pen(BANNER_TEXT_SIZE * cell, color).centered();
    let detail_pen = pen(detail_size, theme::BRIGHT).centered();
    canvas.text(text, inside.cut_top(BANNER_TEXT_HEIGHT * cell), text_pen);
    canvas.paragraph(detail, inside.with_width(detail_width), detail_pen);
}
