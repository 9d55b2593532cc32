//! What stands beside a well: the hold, the queue and the figures.
//!
//! Lengths in constants are in cells of the well, unless they say otherwise.

use super::figures::Figure;
use super::layout::FieldLayout;
use super::well::Look;
use crate::app::geometry::Rect;
use crate::app::language::Text;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::game::Game;
use crate::rules::piece::Piece;

const CAPTION_SIZE: f32 = 0.46;
/// In interface units.
const SMALLEST_CAPTION: f32 = 10.0;
const CAPTION_LINE_SPACING: f32 = 1.2;

/// The side of a block in the hold or the queue.
const WIDE_BLOCK: f32 = 0.85;
const NARROW_BLOCK: f32 = 0.6;
/// In such blocks.
const SLOT_HEIGHT: f32 = 3.1;
const SLOT_MARGIN: f32 = 0.1;
const GAP_ABOVE_BOX: f32 = 0.15;
const GAP_BELOW_BOX: f32 = 0.35;
const BOX_RADIUS: f32 = 0.2;
const BOX_SIDE_PADDING: f32 = 0.12;
const BOX_END_PADDING: f32 = 0.2;

const FIGURE_GAP: f32 = 0.2;
/// Above a narrow field, a caption takes this share of its figure's height, up to a size in interface units.
const STRIP_CAPTION_SHARE: f32 = 0.37;
const LARGEST_STRIP_CAPTION: f32 = 12.0;
/// A value's size, as a share of the height under its caption.
const MAIN_VALUE_SHARE: f32 = 0.8;
const VALUE_SHARE: f32 = 0.64;
const VALUE_LINE_SPACING: f32 = 1.1;
/// The share of a figure's spare height that goes above it.
const WIDE_SPARE_ABOVE: f32 = 0.8;
const NARROW_SPARE_ABOVE: f32 = 0.2;

pub(super) fn draw_hold(canvas: &mut Canvas, field: &FieldLayout, game: &Game) {
    if !game.rules().hold {
        return;
    }
    let slot = draw_box(canvas, field, Text::Hold, field.hold, 1);
    if let Some(piece) = game.held_piece() {
        let look = if game.can_hold() {
            Look::Active
        } else {
            Look::Grey
        };
        draw_piece(canvas, field, game, piece, slot, look);
    }
}

/// A `waiting` piece is shown ahead of the game's next ones.
pub(super) fn draw_queue(
    canvas: &mut Canvas,
    field: &FieldLayout,
    game: &Game,
    waiting: Option<Piece>,
) {
    let count = game.rules().previews.min(canvas.style.previews);
    if count == 0 {
        return;
    }
    let slots = draw_box(canvas, field, Text::Next, field.queue, count);
    let pieces = waiting.into_iter().chain(game.next_pieces());
    for (index, piece) in pieces.take(count).enumerate() {
        let slot = slots.grid_cell(1, count, index);
        draw_piece(canvas, field, game, piece, slot, Look::Active);
    }
}

/// A caption, and under it a box for this many pieces. Returns the inside of the box.
fn draw_box(
    canvas: &mut Canvas,
    field: &FieldLayout,
    title: Text,
    mut area: Rect,
    slots: usize,
) -> Rect {
    let cell = field.cell;
    let mut caption_pen = pen(caption_size(canvas, cell), theme::QUIET);
    if !field.is_wide {
        caption_pen = caption_pen.centered();
    }
    let caption_area = area.cut_top(caption_pen.size * CAPTION_LINE_SPACING);
    canvas.text(canvas.say(title), caption_area, caption_pen);

    area.cut_top(GAP_ABOVE_BOX * cell);
    let end_padding = BOX_END_PADDING * cell;
    let wanted_height = slots as f32 * SLOT_HEIGHT * block_size(field) + 2.0 * end_padding;
    area.h = (area.h - GAP_BELOW_BOX * cell).min(wanted_height);
    canvas.rounded(area, BOX_RADIUS * cell, theme::WELL);
    area.inset(BOX_SIDE_PADDING * cell, end_padding)
}

/// The piece is shown as it will appear in the well.
fn draw_piece(
    canvas: &mut Canvas,
    field: &FieldLayout,
    game: &Game,
    piece: Piece,
    slot: Rect,
    look: Look,
) {
    let matrix = game.rules().rotation.spawn(piece).matrix();
    let area = slot.inset(0.0, SLOT_MARGIN * field.cell);
    canvas.preview(matrix, piece.kind(), area, block_size(field), look);
}

/// The first figure is the one that counts, and is larger and brighter.
pub(super) fn draw_figures(canvas: &mut Canvas, field: &FieldLayout, figures: &[Figure]) {
    for (index, figure) in figures.iter().enumerate() {
        let area = if field.is_wide {
            field.figures.grid_cell(1, 6, index)
        } else {
            field.figures.grid_cell(3, 2, index)
        };
        draw_figure(canvas, field, figure, area, index == 0);
    }
}

fn draw_figure(
    canvas: &mut Canvas,
    field: &FieldLayout,
    figure: &Figure,
    mut area: Rect,
    is_main: bool,
) {
    let caption_size = if field.is_wide {
        caption_size(canvas, field.cell)
    } else {
        (area.h * STRIP_CAPTION_SHARE).min(LARGEST_STRIP_CAPTION * canvas.unit)
    };
    let value_room = area.h - caption_size;
    let value_pen = if is_main {
        pen(value_room * MAIN_VALUE_SHARE, theme::WHITE)
    } else {
        let color = theme::BRIGHT.mixed(theme::QUIET, 0.3);
        pen(value_room * VALUE_SHARE, color)
    };
    let spare_height = (value_room - value_pen.size).max(0.0);
    let share_above = if field.is_wide {
        WIDE_SPARE_ABOVE
    } else {
        NARROW_SPARE_ABOVE
    };

    area.w -= FIGURE_GAP * field.cell;
    area.cut_top(spare_height * share_above);
    let caption_area = area.cut_top(caption_size);
    let value_area = area.cut_top(value_pen.size * VALUE_LINE_SPACING);
    let caption_pen = pen(caption_size, theme::QUIET);
    canvas.text(canvas.say(figure.name), caption_area, caption_pen);
    canvas.text(&figure.value, value_area, value_pen);
}

fn block_size(field: &FieldLayout) -> f32 {
    if field.is_wide {
        field.cell * WIDE_BLOCK
    } else {
        field.cell * NARROW_BLOCK
    }
}

fn caption_size(canvas: &Canvas, cell: f32) -> f32 {
    (cell * CAPTION_SIZE)
        .max(SMALLEST_CAPTION * canvas.unit)
        .min(cell)
}
