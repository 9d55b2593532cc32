//! Keys as square caps and pad buttons as round ones, in lines that wrap.

use crate::context::Context;
use crate::geometry::{rect, Rect};
use crate::input::keys::Key;
use crate::language::Text;
use crate::ui::canvas::Canvas;
use crate::ui::text::pen;
use crate::ui::theme;
use crate::view::names;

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
    name: String,
    /// Its place, measured from the top left corner of the first cap.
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
        let mut caps = Vec::new();
        let mut next = rect(0.0, 0.0, SIDE, SIDE);
        for key in keys {
            let name = name_on_cap(context, key);
            let text_width = canvas.text_width(&name, TEXT_SIZE);
            next.w = match names::arrow(key) {
                Some(_) => SIDE,
                None => SIDE.max(text_width + 2.0 * TEXT_PADDING),
            };
            if next.x > 0.0 && next.right() > line_width {
                next.x = 0.0;
                next.y += SIDE + GAP;
            }
            caps.push(Cap {
                key,
                name,
                place: next,
            });
            next.x = next.right() + GAP;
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

    /// Draws the caps at the left of `area`, centred vertically.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let top = area.y + (area.h - self.height()) / 2.0;
        for cap in &self.0 {
            cap.draw(canvas, cap.place.moved(area.x, top).snapped(canvas.pixels));
        }
    }
}

impl Cap {
    fn draw(&self, canvas: &mut Canvas, mut cap: Rect) {
        if self.key.is_pad() {
            let rim = canvas.hairline();
            canvas.rounded(cap, cap.h, theme::FRAME);
            canvas.rounded(cap.inset(rim, rim), cap.h, theme::WELL);
        } else {
            let top_color = theme::RAISED.mixed(theme::FRAME, KEY_LIGHTNESS);
            canvas.rounded(cap, KEY_RADIUS, theme::WELL);
            cap.cut_bottom(KEY_DEPTH);
            canvas.rounded(cap, KEY_RADIUS, top_color);
        }
        if let Some(arrow) = names::arrow(self.key) {
            canvas.icon(arrow, cap, ARROW_SIZE, theme::BRIGHT);
        } else {
            let name_pen = pen(TEXT_SIZE, theme::BRIGHT).centered();
            canvas.text(&self.name, cap, name_pen);
        }
    }
}

/// A round cap already says that the button is a pad's.
fn name_on_cap(context: &Context, key: Key) -> String {
    let name = context.key_name(key);
    let prefix = context.language().say(Text::PadPrefix);
    name.strip_prefix(prefix).unwrap_or(&name).to_string()
}
