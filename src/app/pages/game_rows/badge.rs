//! The small picture at the start of a saved game's row.

use crate::app::geometry::Rect;
use crate::app::language::label;
use crate::app::pages::modes::pictures;
use crate::app::store::records::Entry;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::text::pen;
use crate::app::ui::theme::{self, Color};

const SILVER: Color = Color([196, 202, 224, 255]);
const BRONZE: Color = Color([214, 146, 92, 255]);
const MEDALS: [Color; 3] = [theme::GOLD, SILVER, BRONZE];

/// Shares of the badge's side.
const MEDAL_RADIUS: f32 = 0.36;
const NUMBER_SIZE: f32 = 0.42;

/// `rank` counts from 0.
pub(super) fn draw_rank(canvas: &mut Canvas, area: Rect, rank: usize) {
    let mut ink = theme::QUIET;
    if let Some(&medal) = MEDALS.get(rank) {
        canvas.dot(area.center(), MEDAL_RADIUS * area.w, medal);
        ink = theme::WELL;
    }
    let number_pen = pen(NUMBER_SIZE * area.w, ink).centered();
    canvas.text(&label!("{}", rank + 1), area, number_pen);
}

/// The bot's face, or else the mode's picture.
pub(super) fn draw_emblem(canvas: &mut Canvas, area: Rect, entry: &Entry) {
    pictures::draw(canvas, area, entry.table.mode, entry.bot_level);
}
