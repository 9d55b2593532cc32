//! The card with the pieces in sight, the player's placement, and the better line with its keys.

use super::exhibit::{Exhibit, Subject};
use super::picture::{Crop, RING_COLOR};
use super::wording;
use crate::context::Context;
use crate::geometry::Rect;
use crate::language::Text;
use crate::ui::canvas::Canvas;
use crate::ui::sheet::draw_backing_card;
use crate::ui::text::pen;
use crate::ui::theme::{self, Color};
use crate::view::key_caps::draw_key_cap;
use crate::view::names;
use crate::view::route_film::{caps, draw_route_caps, RouteFrame};
use crate::view::well::{draw_preview, Look};
use engine::game::versus::Match;
use engine::review::route::Route;
use engine::review::Moment;
use engine::rules::piece::Piece;

const PADDING: f32 = 4.0;
const QUEUE_HEIGHT: f32 = 24.0;
const WIDEST_QUEUE: f32 = 340.0;
const CAPTION_HEIGHT: f32 = 20.0;
const KEYS_HEIGHT: f32 = 28.0;
const TEXT_SIZE: f32 = 13.0;
const LEGEND_ROW_HEIGHT: f32 = 32.0;
const LEAST_QUESTION_WIDTH: f32 = 130.0;
/// On a card at least this wide and high, everything is `LARGE_ZOOM` times as large.
const LARGE_CARD: (f32, f32) = (560.0, 380.0);
const LARGE_ZOOM: f32 = 1.4;

/// The parts of one half of the card.
#[derive(Clone, Copy)]
struct Side {
    caption: Rect,
    board: Rect,
    foot: Rect,
    /// A large card draws everything this many times larger.
    zoom: f32,
}

impl Side {
    fn new(mut area: Rect, zoom: f32) -> Side {
        let caption = area.cut_top(CAPTION_HEIGHT * zoom);
        let foot = area.cut_bottom(KEYS_HEIGHT * zoom);
        Side {
            caption,
            board: area.inset(PADDING * zoom, 2.0 * zoom),
            foot,
            zoom,
        }
    }

    fn draw_caption(self, canvas: &mut Canvas, title: &str, after_hold: bool, color: Color) {
        let language = canvas.style.language;
        let mut text = title.to_string();
        if after_hold {
            text = language.fill(Text::AfterHold, &[&text]);
        }
        canvas.text(
            &text,
            self.caption,
            pen(TEXT_SIZE * self.zoom, color).centered(),
        );
    }
}

pub(super) fn draw(canvas: &mut Canvas, context: &Context, card: Rect, exhibit: &Exhibit) {
    let is_large = card.w >= LARGE_CARD.0 && card.h >= LARGE_CARD.1;
    let zoom = if is_large { LARGE_ZOOM } else { 1.0 };
    draw_backing_card(canvas, card);
    let mut area = card.inset(PADDING * zoom, PADDING * zoom);
    draw_pieces_in_sight(
        canvas,
        area.cut_top(QUEUE_HEIGHT * zoom),
        &exhibit.moment,
        zoom,
    );

    let [left, right] = [0, 1].map(|column| Side::new(area.grid_cell(2, 1, column), zoom));
    let crop = Crop::of(exhibit, left.board, canvas.pixels);
    let playing = exhibit.playing(context);
    match (exhibit.subject, exhibit.routes.first()) {
        (Subject::Finesse(_), Some(route)) => {
            let lit_cap = playing.and_then(|(_, frame)| frame.lit_cap);
            draw_named_keys(canvas, area.grid_cell(2, 1, 0), route, lit_cap, zoom);
        }
        _ => draw_players_side(canvas, left, crop, exhibit),
    }
    if exhibit.subject == Subject::Puzzle {
        draw_question(canvas, right, crop, &exhibit.moment);
    } else {
        draw_better_side(canvas, right, crop, exhibit, playing);
    }
}

/// Draws every well of a match as it stands, each under its player's name.
pub(super) fn draw_wells(canvas: &mut Canvas, card: Rect, match_state: &Match) {
    draw_backing_card(canvas, card);
    let games = match_state.games();
    let area = card.inset(PADDING, PADDING);
    let tallest = games
        .iter()
        .map(|game| game.board().height())
        .max()
        .unwrap_or(0);
    for (player, game) in games.iter().enumerate() {
        let mut side = area.grid_cell(games.len(), 1, player).inset(PADDING, 0.0);
        let name = names::player(match_state.setup(), player, canvas.style.language);
        let ink = if player == 0 {
            theme::ACCENT
        } else {
            theme::BRIGHT
        };
        canvas.name(
            &name,
            side.cut_top(CAPTION_HEIGHT),
            pen(TEXT_SIZE, ink).centered(),
        );
        side.cut_bottom(PADDING);
        Crop::whole(tallest, side, canvas.pixels).draw_game(canvas, side, game);
    }
}

/// The hold, the falling piece and the previews.
fn draw_pieces_in_sight(canvas: &mut Canvas, area: Rect, moment: &Moment, zoom: f32) {
    let mut row = area.centered(area.w.min(WIDEST_QUEUE * zoom), area.h);
    let slot_width = row.w / 10.0;
    let small = pen(11.0 * zoom, theme::QUIET);
    let draw_title = |canvas: &mut Canvas, area: Rect, title: Text| {
        canvas.text(
            canvas.say(title),
            area.inset(2.0 * zoom, 0.0),
            small.right(),
        );
    };
    let draw_piece = |canvas: &mut Canvas, slot: Rect, piece: Piece| {
        draw_preview(
            canvas,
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
    side.draw_caption(
        canvas,
        canvas.say(title),
        moment.player_step.holds,
        theme::BRIGHT,
    );
    crop.draw_placement(canvas, side.board, exhibit);
    crop.draw_meter(canvas, side.board, moment.pending_rows.into());

    let Some(spot) = &exhibit.spot else { return };
    let name = canvas.say(wording::spot(spot.kind));
    let name_pen = pen(12.0 * side.zoom, theme::QUIET);
    let swatch_side = canvas.pixels.round(11.0 * side.zoom);
    let swatch_slot = 1.6 * swatch_side;
    let width = canvas.text_width(name, name_pen.size) + swatch_slot;
    let mut legend = side.foot.centered(width, side.foot.h);
    let slot = legend.cut_left(swatch_slot).with_width(swatch_side);
    let swatch = slot
        .centered(swatch_side, swatch_side)
        .snapped(canvas.pixels);
    canvas.outline(swatch, canvas.pixels.round(1.5 * side.zoom), RING_COLOR);
    canvas.text(name, legend, name_pen);
}

fn draw_question(canvas: &mut Canvas, side: Side, crop: Crop, moment: &Moment) {
    side.draw_caption(canvas, canvas.say(Text::Better), false, theme::ACCENT);
    crop.draw_dimmed(canvas, side.board, &moment.board);
    let frame = crop.frame_in(side.board);
    // A tall stack makes a narrow frame, so the words may be wider than it.
    let width = frame
        .w
        .max(LEAST_QUESTION_WIDTH * side.zoom)
        .min(side.board.w);
    let inside = frame
        .centered(width, frame.h)
        .inset(PADDING * side.zoom, 0.0);
    let words = canvas.say(Text::FindItFirst);
    let words_pen = pen(TEXT_SIZE * side.zoom, theme::BRIGHT).centered();
    let words_height = canvas.paragraph_height(words, inside.w, words_pen.size);
    // In a low frame the question mark shrinks, so that the words still fit.
    let mark_size = (36.0 * side.zoom).min(inside.h - words_height).max(0.0);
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
    let shown = playing.map(|(route, _)| route).or(first);
    let after_hold = shown.is_some_and(|route| route.step.holds);
    let language = canvas.style.language;
    let title = &match exhibit.step {
        Some(step) if exhibit.routes.len() > 1 => {
            language.fill(Text::PieceOf, &[&(step + 1), &exhibit.routes.len()])
        }
        _ => language.say(wording::line_title(exhibit)).to_string(),
    };
    side.draw_caption(canvas, title, after_hold, theme::ACCENT);
    if let Some((route, frame)) = playing {
        crop.draw_playing(canvas, side.board, route, frame);
        draw_route_caps(canvas, side.foot, route, frame.lit_cap);
        return;
    }
    crop.draw_line(canvas, side.board, &exhibit.moment.board, &exhibit.routes);
    crop.draw_meter(canvas, side.board, exhibit.moment.pending_rows.into());
    if let Some(route) = first {
        draw_route_caps(canvas, side.foot, route, None);
    }
}

/// Lists the keys of a route in order, each with its icon and its name.
fn draw_named_keys(
    canvas: &mut Canvas,
    area: Rect,
    route: &Route,
    lit_cap: Option<usize>,
    zoom: f32,
) {
    let count = caps(route).count() as f32;
    let height = (LEGEND_ROW_HEIGHT * zoom).min(area.h / count);
    let width = (area.w - 2.0 * PADDING * zoom).min(150.0 * zoom);
    let mut list = area.centered(width, height * count);
    for (index, cap) in caps(route).enumerate() {
        let is_lit = lit_cap == Some(index);
        let mut row = list.cut_top(height);
        draw_key_cap(canvas, row.cut_left(height), cap, is_lit);
        row.cut_left(PADDING * zoom);
        let ink = if is_lit { theme::ACCENT } else { theme::BRIGHT };
        canvas.text(
            canvas.say(wording::key(cap)),
            row,
            pen(TEXT_SIZE * zoom, ink),
        );
    }
}
