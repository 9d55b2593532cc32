//! The card with the pieces in sight, the player's placement, and the better line with its keys.
//!
//! Lengths in constants are in interface units.

use super::exhibit::{Exhibit, Subject};
use super::picture::{Crop, RING_COLOR};
use super::wording;
use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::language::{label, Text};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::text::pen;
use crate::app::ui::theme::{self, Color};
use crate::app::view::route_film::{caps, RouteFrame};
use crate::app::view::well::Look;
use crate::review::route::Route;
use crate::review::Moment;
use crate::rules::board::WIDTH;
use crate::rules::piece::Piece;

const PADDING: f32 = 4.0;
const QUEUE_HEIGHT: f32 = 24.0;
const WIDEST_QUEUE: f32 = 340.0;
const CAPTION_HEIGHT: f32 = 20.0;
const KEYS_HEIGHT: f32 = 28.0;
const TEXT_SIZE: f32 = 13.0;
const LEGEND_ROW_HEIGHT: f32 = 32.0;
const LEAST_QUESTION_WIDTH: f32 = 130.0;
const GARBAGE_BAR_WIDTH: f32 = 3.0;
/// A card at least this wide and high has all of those larger.
const LARGE_CARD: (f32, f32) = (560.0, 380.0);
const LARGE_ZOOM: f32 = 1.4;

/// The parts of one half of the card.
#[derive(Clone, Copy)]
struct Side {
    caption: Rect,
    board: Rect,
    foot: Rect,
    /// The pixels in an interface unit, with the card's zoom.
    unit: f32,
}

impl Side {
    fn new(mut area: Rect, unit: f32) -> Side {
        let caption = area.cut_top(CAPTION_HEIGHT * unit);
        let foot = area.cut_bottom(KEYS_HEIGHT * unit);
        Side {
            caption,
            board: area.inset(PADDING * unit, 2.0 * unit),
            foot,
            unit,
        }
    }

    fn draw_caption(self, canvas: &mut Canvas, title: Text, after_hold: bool, color: Color) {
        let language = canvas.style.language;
        let mut text = label!("{}", language.say(title));
        if after_hold {
            text = language.fill_label(Text::AfterHold, &[&text]);
        }
        canvas.text(
            &text,
            self.caption,
            pen(TEXT_SIZE * self.unit, color).centered(),
        );
    }
}

pub(super) fn draw(canvas: &mut Canvas, context: &Context, card: Rect, exhibit: &Exhibit) {
    let is_large = card.w >= LARGE_CARD.0 * canvas.unit && card.h >= LARGE_CARD.1 * canvas.unit;
    let unit = canvas.unit * if is_large { LARGE_ZOOM } else { 1.0 };
    canvas.backing_card(card);
    let mut area = card.inset(PADDING * unit, PADDING * unit);
    draw_pieces_in_sight(
        canvas,
        area.cut_top(QUEUE_HEIGHT * unit),
        &exhibit.moment,
        unit,
    );

    let [left, right] = [0, 1].map(|column| Side::new(area.grid_cell(2, 1, column), unit));
    let crop = Crop::of(exhibit, left.board, canvas.unit);
    let playing = exhibit.playing(context);
    match (exhibit.subject, exhibit.routes.first()) {
        (Subject::Finesse(_), Some(route)) => {
            let lit_cap = playing.and_then(|(_, frame)| frame.lit_cap);
            draw_named_keys(canvas, area.grid_cell(2, 1, 0), route, lit_cap, unit);
        }
        _ => draw_players_side(canvas, left, crop, exhibit),
    }
    if exhibit.subject == Subject::Puzzle {
        draw_question(canvas, right, crop, &exhibit.moment);
    } else {
        draw_better_side(canvas, right, crop, exhibit, playing);
    }
}

/// The hold, the falling piece and the previews.
fn draw_pieces_in_sight(canvas: &mut Canvas, area: Rect, moment: &Moment, unit: f32) {
    let mut row = area.centered(area.w.min(WIDEST_QUEUE * unit), area.h);
    let slot_width = row.w / 10.0;
    let small = pen(11.0 * unit, theme::QUIET);
    let draw_title = |canvas: &mut Canvas, area: Rect, title: Text| {
        canvas.text(
            canvas.say(title),
            area.inset(2.0 * unit, 0.0),
            small.right(),
        );
    };
    let draw_piece = |canvas: &mut Canvas, slot: Rect, piece: Piece| {
        canvas.preview(
            piece.matrix(0),
            piece.kind(),
            slot,
            slot_width / 4.6,
            Look::Active,
        );
    };

    draw_title(canvas, row.cut_left(1.55 * slot_width), Text::Hold);
    let hold_slot = row.cut_left(slot_width);
    if let Some(piece) = moment.hold {
        draw_piece(canvas, hold_slot, piece);
    } else {
        canvas.text("-", hold_slot, small.centered());
    }
    draw_title(canvas, row.cut_left(1.45 * slot_width), Text::Queue);
    draw_piece(canvas, row.cut_left(slot_width), moment.current);
    for &piece in &moment.previews {
        draw_piece(canvas, row.cut_left(slot_width), piece);
    }
}

fn draw_players_side(canvas: &mut Canvas, side: Side, crop: Crop, exhibit: &Exhibit) {
    let moment = &exhibit.moment;
    let title = if exhibit.is_try() {
        Text::YourNewTry
    } else {
        Text::YourMove
    };
    side.draw_caption(canvas, title, moment.player_step.holds, theme::BRIGHT);
    crop.draw_placement(canvas, side.board, exhibit);
    draw_pending_garbage(canvas, crop.frame_in(side.board), moment.pending_rows);

    let Some(spot) = &exhibit.spot else { return };
    let name = canvas.say(wording::spot(spot.kind));
    let name_pen = pen(12.0 * side.unit, theme::QUIET);
    let swatch_side = (11.0 * side.unit).round();
    let swatch_slot = 1.6 * swatch_side;
    let width = canvas.text_width(name, name_pen.size) + swatch_slot;
    let mut legend = side.foot.centered(width, side.foot.h);
    let slot = legend.cut_left(swatch_slot).with_width(swatch_side);
    let swatch = slot.centered(swatch_side, swatch_side).snapped();
    canvas.outline(swatch, (1.5 * side.unit).round(), RING_COLOR);
    canvas.text(name, legend, name_pen);
}

/// A bar beside the well, as in the game.
fn draw_pending_garbage(canvas: &mut Canvas, mut well: Rect, rows: u8) {
    let cell = well.w / WIDTH as f32;
    let width = (GARBAGE_BAR_WIDTH * canvas.unit).round();
    let beside = well.cut_bottom((f32::from(rows) * cell).min(well.h));
    canvas.fill(beside.moved(-width, 0.0).with_width(width), theme::DANGER);
}

fn draw_question(canvas: &mut Canvas, side: Side, crop: Crop, moment: &Moment) {
    side.draw_caption(canvas, Text::Better, false, theme::ACCENT);
    crop.draw_veiled(canvas, side.board, &moment.board);
    let frame = crop.frame_in(side.board);
    // A tall stack makes a narrow frame, so the words may be wider than it.
    let width = frame
        .w
        .max(LEAST_QUESTION_WIDTH * side.unit)
        .min(side.board.w);
    let inside = frame
        .centered(width, frame.h)
        .inset(PADDING * side.unit, 0.0);
    let words = canvas.say(Text::FindItFirst);
    let words_pen = pen(TEXT_SIZE * side.unit, theme::BRIGHT).centered();
    let words_height = canvas.paragraph_height(words, inside.w, words_pen.size);
    // In a low frame the mark gives way to the words.
    let mark_size = (36.0 * side.unit).min(inside.h - words_height).max(0.0);
    let mut block = inside.centered(inside.w, mark_size + words_height);
    let mark = block.cut_top(mark_size);
    if mark_size >= words_pen.size {
        canvas.text("?", mark, pen(mark_size, theme::ACCENT).centered());
    }
    canvas.paragraph(words, block, words_pen);
}

fn draw_better_side(
    canvas: &mut Canvas,
    side: Side,
    crop: Crop,
    exhibit: &Exhibit,
    playing: Option<(&Route, RouteFrame)>,
) {
    let first = exhibit.routes.first();
    let after_hold = first.is_some_and(|route| route.step.holds);
    side.draw_caption(
        canvas,
        wording::line_title(exhibit),
        after_hold,
        theme::ACCENT,
    );
    if let Some((route, frame)) = playing {
        crop.draw_playing(canvas, side.board, route, frame);
        canvas.route_caps(side.foot, route, frame.lit_cap);
        return;
    }
    crop.draw_line(canvas, side.board, &exhibit.moment.board, &exhibit.routes);
    if let Some(route) = first {
        canvas.route_caps(side.foot, route, None);
    }
}

/// Each key of a route in turn, with what its icon means.
fn draw_named_keys(
    canvas: &mut Canvas,
    area: Rect,
    route: &Route,
    lit_cap: Option<usize>,
    unit: f32,
) {
    let count = caps(route).count() as f32;
    let height = (LEGEND_ROW_HEIGHT * unit).min(area.h / count).floor();
    let width = (area.w - 2.0 * PADDING * unit).min(150.0 * unit);
    let mut list = area.centered(width, height * count);
    for (index, cap) in caps(route).enumerate() {
        let is_lit = lit_cap == Some(index);
        let mut row = list.cut_top(height);
        canvas.route_cap(row.cut_left(height), cap, is_lit);
        row.cut_left(PADDING * unit);
        let ink = if is_lit { theme::ACCENT } else { theme::BRIGHT };
        canvas.text(
            canvas.say(wording::key(cap)),
            row,
            pen(TEXT_SIZE * unit, ink),
        );
    }
}
