//! Draws the keys of a route as a row of key caps.

use super::names;
use crate::geometry::Rect;
use crate::ui::canvas::Canvas;
use crate::ui::theme;
use engine::bot::routes::RouteStep;
use engine::game::button::Button;

// These are shares of a key cap's side.
const CAP_MARGIN: f32 = 0.06;
const CAP_RADIUS: f32 = 0.18;
const CAP_ICON_SIZE: f32 = 0.62;
const DOUBLE_ARROW_OFFSET: f32 = 0.12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Cap {
    pub button: Button,
    /// Whether it is a shift that is held until the piece stops. Its cap has a double arrow.
    pub is_held: bool,
}

impl Cap {
    pub const HARD_DROP: Cap = Cap::tap(Button::HardDrop);

    pub(super) const fn tap(button: Button) -> Cap {
        Cap {
            button,
            is_held: false,
        }
    }

    pub fn of(key: RouteStep) -> Cap {
        Cap {
            button: key.button(),
            is_held: matches!(key, RouteStep::FarLeft | RouteStep::FarRight),
        }
    }
}

/// Draws these keys and then a hard drop, in the middle of `area`.
pub(crate) fn draw_key_caps(canvas: &mut Canvas, area: Rect, keys: &[RouteStep]) {
    let caps = keys.iter().map(|&key| Cap::of(key)).chain([Cap::HARD_DROP]);
    draw_cap_row(canvas, area, caps, None);
}

pub(super) fn draw_cap_row(
    canvas: &mut Canvas,
    area: Rect,
    caps: impl Iterator<Item = Cap> + Clone,
    lit_cap: Option<usize>,
) {
    let count = caps.clone().count() as f32;
    let side = canvas.pixels.floor(area.h.min(area.w / count));
    let mut row = area.centered(side * count, side);
    for (index, cap) in caps.enumerate() {
        draw_key_cap(canvas, row.cut_left(side), cap, lit_cap == Some(index));
    }
}

pub(crate) fn draw_key_cap(canvas: &mut Canvas, square: Rect, cap: Cap, is_lit: bool) {
    let (fill, ink) = if is_lit {
        (theme::ACCENT, theme::WELL)
    } else {
        (theme::RAISED, theme::BRIGHT)
    };
    let side = square.w;
    let area = square.inset(CAP_MARGIN * side, CAP_MARGIN * side);
    canvas.rounded(area, CAP_RADIUS * side, fill);

    let icon = names::icon(cap.button);
    let size = CAP_ICON_SIZE * side;
    if cap.is_held {
        let offset = DOUBLE_ARROW_OFFSET * side;
        canvas.icon(icon, area.moved(-offset, 0.0), size, ink);
        canvas.icon(icon, area.moved(offset, 0.0), size, ink);
    } else {
        canvas.icon(icon, area, size, ink);
    }
}
