//! What stands beside a well: the hold, the queue and the figures.
//!
//! Lengths in constants are in cells of the well, unless they say otherwise.

use super::colour;
use super::figures::Figure;
use super::layout::FieldLayout;
use super::phase::FieldPhase;
use super::well::{draw_preview, Look};
use crate::geometry::Rect;
use crate::language::Text;
use crate::ui::canvas::Canvas;
use crate::ui::text::{pen, Pen};
use crate::ui::theme::{self, Color};
use engine::colour::piece::ColourPiece;
use engine::game::Game;
use engine::rules::piece::Piece;

const CAPTION_SIZE: f32 = 0.46;
/// The smallest caption size, in points.
const SMALLEST_CAPTION: f32 = 10.0;
const CAPTION_LINE_SPACING: f32 = 1.2;

/// The side of a block in the hold or the queue.
const WIDE_BLOCK: f32 = 0.85;
const NARROW_BLOCK: f32 = 0.6;
/// These two are measured in such blocks.
const SLOT_HEIGHT: f32 = 3.1;
const COLOUR_BLOCK: f32 = 1.8;
const SLOT_MARGIN: f32 = 0.1;
const GAP_ABOVE_BOX: f32 = 0.15;
const GAP_BELOW_BOX: f32 = 0.35;
const BOX_RADIUS: f32 = 0.2;
const BOX_SIDE_PADDING: f32 = 0.12;
const BOX_END_PADDING: f32 = 0.2;

// These three measure the figures beside a wide field.
const MAIN_VALUE_SIZE: f32 = 1.9;
const VALUE_SIZE: f32 = 0.9;
const FIGURE_GAP: f32 = 0.3;
/// The figures start this far down their column, or less if they need the room. That keeps them near the well's top.
const FIGURES_DROP: f32 = 0.6;

// These measure the figures above a narrow field. The shares are of the strip's size, and the rest are in points.
const MAIN_SHARE_OF_TWO: f32 = 0.55;
const SCORE_SHARE_OF_THREE: f32 = 0.46;
const COUNT_SHARE_OF_THREE: f32 = 0.33;
const STRIP_MAIN_SHARE: f32 = 0.6;
const STRIP_VALUE_SHARE: f32 = 0.32;
const STRIP_CAPTION: f32 = 12.0;
const STRIP_GAP: f32 = 12.0;
/// The share of the height under its caption that a stacked figure's value takes.
const STACK_VALUE_SHARE: f32 = 0.8;

const VALUE_LINE_SPACING: f32 = 1.05;

pub(super) fn draw_hold(canvas: &mut Canvas, field: &FieldLayout, game: &Game, phase: FieldPhase) {
    if !game.rules().hold {
        return;
    }
    let slot = draw_box(canvas, field, Text::Hold, field.hold, 1);
    if phase == FieldPhase::Concealed {
        return;
    }
    if let Some(piece) = game.held_piece() {
        let look = if game.can_hold() {
            Look::Active
        } else {
            Look::Grey
        };
        draw_piece(canvas, field, game, piece, slot, look);
    }
}

/// Draws the next queue. Before the game starts, the first piece is shown at its head.
pub(super) fn draw_queue(canvas: &mut Canvas, field: &FieldLayout, game: &Game, phase: FieldPhase) {
    let is_waiting = phase == FieldPhase::BeforeStart;
    if let Some(well) = game.colour_well() {
        let waiting = if is_waiting {
            game.active_colours()
        } else {
            None
        };
        let count = well
            .previews()
            .count()
            .min(canvas.style.previews)
            .min(game.pieces_after_this());
        return draw_colour_queue(
            canvas,
            field,
            waiting.into_iter().chain(well.previews()),
            count,
            phase,
        );
    }
    let waiting = if is_waiting {
        game.active().map(|location| location.piece)
    } else {
        None
    };
    // A puzzle's queue can have fewer pieces than there are previews.
    let count = game.next_pieces().count().min(canvas.style.previews);
    if count == 0 {
        return;
    }
    let slots = draw_box(canvas, field, Text::Next, field.queue, count);
    if phase == FieldPhase::Concealed {
        return;
    }
    let pieces = waiting.into_iter().chain(game.next_pieces());
    for (index, piece) in pieces.take(count).enumerate() {
        let slot = slots.grid_cell(1, count, index);
        draw_piece(canvas, field, game, piece, slot, Look::Active);
    }
}

fn draw_colour_queue(
    canvas: &mut Canvas,
    field: &FieldLayout,
    pieces: impl Iterator<Item = ColourPiece>,
    count: usize,
    phase: FieldPhase,
) {
    if count == 0 {
        return;
    }
    // Colour pieces stand upright, so each takes two slots.
    let slots = draw_box(canvas, field, Text::Next, field.queue, 2 * count);
    if phase == FieldPhase::Concealed {
        return;
    }
    for (index, piece) in pieces.take(count).enumerate() {
        let slot = slots
            .grid_cell(1, count, index)
            .inset(0.0, 2.0 * SLOT_MARGIN * field.cell);
        colour::draw_preview(canvas, piece, slot, COLOUR_BLOCK * block_size(field));
    }
}

/// Draws a caption with a box for this many pieces under it. Returns the inside of the box.
fn draw_box(
    canvas: &mut Canvas,
    field: &FieldLayout,
    title: Text,
    mut area: Rect,
    slots: usize,
) -> Rect {
    let cell = field.cell;
    let mut caption_pen = pen(caption_size(cell), theme::QUIET);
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

/// Draws a piece in a slot, in the orientation in which it will spawn.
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
    draw_preview(canvas, matrix, piece.kind(), area, block_size(field), look);
}

/// Draws the figures. The first is the most important, so it is larger and has its own colour.
pub(crate) fn draw_figures(
    canvas: &mut Canvas,
    field: &FieldLayout,
    figures: &[Figure],
    main_color: Color,
) {
    let Some((main, others)) = figures.split_first() else {
        return;
    };
    if field.is_wide {
        draw_figure_column(canvas, field, (main, main_color), others);
    } else if field.has_stacked_figures {
        draw_figure_stack(canvas, field.figures, (main, main_color), others);
    } else {
        draw_figure_strip(canvas, field.figures, (main, main_color), others);
    }
}

fn draw_figure_column(
    canvas: &mut Canvas,
    field: &FieldLayout,
    (main, main_color): (&Figure, Color),
    others: &[Figure],
) {
    let cell = field.cell;
    let caption_size = caption_size(cell);
    let main_pen = pen(MAIN_VALUE_SIZE * cell, main_color);
    let value_pen = pen((VALUE_SIZE * cell).max(caption_size), value_color());
    let height = |value_pen: Pen| figure_height(caption_size, value_pen) + FIGURE_GAP * cell;

    let mut column = field.figures;
    let spare = column.h - height(main_pen) - others.len() as f32 * height(value_pen);
    column.cut_top(spare.min(FIGURES_DROP * cell));
    draw_figure(
        canvas,
        main,
        column.cut_top(height(main_pen)),
        caption_size,
        main_pen,
    );
    for figure in others {
        draw_figure(
            canvas,
            figure,
            column.cut_top(height(value_pen)),
            caption_size,
            value_pen,
        );
    }
}

/// Draws the figures side by side, with their captions on one line.
fn draw_figure_strip(
    canvas: &mut Canvas,
    mut strip: Rect,
    (main, main_color): (&Figure, Color),
    others: &[Figure],
) {
    let main_pen = pen(STRIP_MAIN_SHARE * strip.h, main_color);
    let value_pen = pen(STRIP_VALUE_SHARE * strip.h, value_color());
    strip.cut_top(((strip.h - figure_height(STRIP_CAPTION, main_pen)) / 2.0).max(0.0));

    let main_share = match others.len() {
        0 | 1 => MAIN_SHARE_OF_TWO,
        _ if main.name == Text::Score => SCORE_SHARE_OF_THREE,
        _ => COUNT_SHARE_OF_THREE,
    };
    draw_figure(
        canvas,
        main,
        strip.cut_left(main_share * strip.w),
        STRIP_CAPTION,
        main_pen,
    );
    for (index, figure) in others.iter().enumerate() {
        let mut area = strip.grid_cell(others.len(), 1, index);
        area.cut_left(STRIP_GAP);
        draw_figure(canvas, figure, area, STRIP_CAPTION, value_pen);
    }
}

/// Draws the figures small and stacked, in the part of the strip that the list of controls leaves.
fn draw_figure_stack(
    canvas: &mut Canvas,
    area: Rect,
    (main, main_color): (&Figure, Color),
    others: &[Figure],
) {
    let row = |index| area.grid_cell(1, 1 + others.len(), index);
    let value_height = row(0).h - SMALLEST_CAPTION * CAPTION_LINE_SPACING;
    let size = (STACK_VALUE_SHARE * value_height).max(SMALLEST_CAPTION);
    draw_figure(
        canvas,
        main,
        row(0),
        SMALLEST_CAPTION,
        pen(size, main_color),
    );
    let value_pen = pen(size, value_color());
    for (index, figure) in others.iter().enumerate() {
        draw_figure(canvas, figure, row(1 + index), SMALLEST_CAPTION, value_pen);
    }
}

fn figure_height(caption_size: f32, value_pen: Pen) -> f32 {
    caption_size * CAPTION_LINE_SPACING + value_pen.size * VALUE_LINE_SPACING
}

fn value_color() -> Color {
    theme::BRIGHT.mixed(theme::QUIET, 0.2)
}

fn draw_figure(
    canvas: &mut Canvas,
    figure: &Figure,
    mut area: Rect,
    caption_size: f32,
    mut value_pen: Pen,
) {
    let caption_area = area.cut_top(caption_size * CAPTION_LINE_SPACING);
    canvas.text(
        canvas.say(figure.name),
        caption_area,
        pen(caption_size, theme::QUIET),
    );
    // Every digit is measured as a 0, so that a running clock doesn't change size as its digits change.
    let mut ems = 0.0;
    for letter in figure.value.chars() {
        let widest = if letter.is_ascii_digit() { '0' } else { letter };
        ems += canvas.text_ems(&widest.to_string());
    }
    value_pen.size = value_pen.size.min(canvas.pixels.floor(area.w / ems));
    canvas.text(
        &figure.value,
        area.cut_top(value_pen.size * VALUE_LINE_SPACING),
        value_pen,
    );
}

fn block_size(field: &FieldLayout) -> f32 {
    if field.is_wide {
        field.cell * WIDE_BLOCK
    } else {
        field.cell * NARROW_BLOCK
    }
}

fn caption_size(cell: f32) -> f32 {
    (cell * CAPTION_SIZE).max(SMALLEST_CAPTION).min(cell)
}
