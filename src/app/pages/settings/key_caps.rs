//! Keys as square caps and pad buttons as round ones, in lines that wrap.
//!
//! Lengths in constants are in interface units.

use crate::app::context::Context;
use crate::app::geometry::{rect, Rect};
use crate::app::input::keys::Key;
use crate::app::language::{Label, Text};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::app::view::names;

const SIDE: f32 = 26.0;
const GAP: f32 = 5.0;
const TEXT_SIZE: f32 = 13.0;
const TEXT_PADDING: f32 = 8.0;
const ARROW_SIZE: f32 = 15.0;
const KEY_RADIUS: f32 = 5.0;
/// The dark edge under a key's top.
const KEY_DEPTH: f32 = 2.0;
/// How much of the frame's colour is in a key's top.
const KEY_LIGHTNESS: f32 = 0.45;

struct Cap {
    key: Key,
    name: Label,
    /// From the top left of all the caps.
    place: Rect,
}

pub(super) struct KeyCaps(Vec<Cap>);

impl KeyCaps {
    pub fn new(
        context: &Context,
        canvas: &Canvas,
        keys: impl Iterator<Item = Key>,
        line_width: f32,
    ) -> KeyCaps {
        let unit = canvas.unit;
        let side = SIDE * unit;
        let mut caps = Vec::new();
        let mut next = rect(0.0, 0.0, side, side);
        for key in keys {
            let name = name_on_cap(context, key);
            let text_width = canvas.text_width(&name, TEXT_SIZE * unit);
            next.w = match names::arrow(key) {
                Some(_) => side,
                None => side.max(text_width + 2.0 * TEXT_PADDING * unit),
            };
            if next.x > 0.0 && next.right() > line_width {
                next.x = 0.0;
                next.y += side + GAP * unit;
            }
            caps.push(Cap {
                key,
                name,
                place: next,
            });
            next.x = next.right() + GAP * unit;
        }
        KeyCaps(caps)
    }

    pub fn width(&self) -> f32 {
        let rights = self.0.iter().map(|cap| cap.place.right());
        rights.fold(0.0, f32::max)
    }

    pub fn height(&self) -> f32 {
        self.0.last().map_or(0.0, |cap| cap.place.bottom())
    }

    /// From the left of `area`, in the middle of its height.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let top = area.y + (area.h - self.height()) / 2.0;
        for cap in &self.0 {
            cap.draw(canvas, cap.place.moved(area.x, top).snapped());
        }
    }
}

impl Cap {
    fn draw(&self, canvas: &mut Canvas, mut face: Rect) {
        let unit = canvas.unit;
        if self.key.is_pad() {
            let rim = canvas.hairline();
            canvas.rounded(face, face.h, theme::FRAME);
            canvas.rounded(face.inset(rim, rim), face.h, theme::WELL);
        } else {
            let top_color = theme::RAISED.mixed(theme::FRAME, KEY_LIGHTNESS);
            canvas.rounded(face, KEY_RADIUS * unit, theme::WELL);
            face.cut_bottom(KEY_DEPTH * unit);
            canvas.rounded(face, KEY_RADIUS * unit, top_color);
        }
        if let Some(arrow) = names::arrow(self.key) {
            canvas.icon(arrow, face, ARROW_SIZE * unit, theme::BRIGHT);
        } else {
            let name_pen = pen(TEXT_SIZE * unit, theme::BRIGHT).centered();
            canvas.text(&self.name, face, name_pen);
        }
    }
}

/// A round cap already says that the button is a pad's.
fn name_on_cap(context: &Context, key: Key) -> Label {
    let name = context.key_name(key);
    let prefix = context.language().say(Text::PadPrefix);
    Label::of(&name.strip_prefix(prefix).unwrap_or(&name))
}
