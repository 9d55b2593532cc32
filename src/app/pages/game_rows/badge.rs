//! The small picture at the start of a saved game's row.

use crate::app::geometry::Rect;
use crate::app::language::label;
use crate::app::store::records::Entry;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::text::pen;
use crate::app::ui::theme::{self, Color};
use crate::app::view::rivals::{Mood, Rival};
use crate::app::view::well::Look;
use crate::rules::piece::TETROMINOES;

const SILVER: Color = Color([196, 202, 224, 255]);
const BRONZE: Color = Color([214, 146, 92, 255]);
const MEDALS: [Color; 3] = [theme::GOLD, SILVER, BRONZE];

/// Shares of the badge's side.
const MEDAL_RADIUS: f32 = 0.44;
const NUMBER_SIZE: f32 = 0.5;
const EMBLEM_CELL: f32 = 0.3;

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

/// The bot's face, or else a piece that is always the same for the mode.
pub(super) fn draw_emblem(canvas: &mut Canvas, area: Rect, entry: &Entry) {
    if let Some(level) = entry.bot_level {
        return Rival::at_level(level).draw_face(canvas, area, Mood::Calm);
    }
    let mode = entry.table.mode as usize;
    let piece = TETROMINOES[mode % TETROMINOES.len()];
    let facing = (mode / TETROMINOES.len()) as u8;
    let cell = EMBLEM_CELL * area.w;
    canvas.preview(piece.matrix(facing), piece.kind(), area, cell, Look::Active);
}
