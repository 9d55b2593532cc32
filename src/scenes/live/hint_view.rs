//! Shows how to reach a hinted placement: a shadow of the piece follows the route while its keys light up.

use super::game::LiveGame;
use crate::context::Context;
use crate::geometry::Rect;
use crate::ui::canvas::Canvas;
use crate::ui::theme;
use crate::view::layout::FieldLayout;
use crate::view::route_film::{beats, draw_piece_shadow, draw_route_caps, RouteFrame};
use crate::view::well::{draw_piece_outline, WellGrid};

const BEAT_MS: f64 = 320.0;
/// After this many showings the picture stands still, so that it doesn't nag.
const SHOWINGS: f32 = 3.0;
/// The keys' distance from the top of the well, which puts them under the coach's line, and their height, in cells.
const KEYS_TOP: f32 = 4.2;
const KEYS_HEIGHT: f32 = 1.3;

/// Call this before the falling piece and its ghost are drawn, so that it doesn't hide them.
pub(super) fn draw_route(
    canvas: &mut Canvas,
    context: &Context,
    field: &FieldLayout,
    live: &LiveGame,
) {
    let Some(hint_route) = live
        .kind
        .coach()
        .and_then(|coach| coach.hint_route.as_ref())
    else {
        return;
    };
    let route = &hint_route.route;
    let grid = WellGrid::of(field);
    let time = ((context.now_ms - hint_route.since_ms) / BEAT_MS) as f32;
    let is_playing = context.allows_motion() && time < SHOWINGS * beats(route);
    let mut lit_cap = None;
    if is_playing {
        let frame = RouteFrame::at(route, time % beats(route));
        frame.draw_shadow(canvas, grid, theme::GOLD);
        lit_cap = frame.lit_cap;
    } else if let Some(way_in) = route.way_in() {
        draw_piece_shadow(canvas, grid, way_in, theme::GOLD);
    }
    let keys = Rect {
        y: field.well.y + KEYS_TOP * field.cell,
        h: KEYS_HEIGHT * field.cell,
        ..field.well
    };
    draw_route_caps(canvas, keys, route, lit_cap);
}

/// Call this last. The outline may lie on the ghost, but it covers only the ghost's edge.
pub(super) fn draw_outline(canvas: &mut Canvas, field: &FieldLayout, live: &LiveGame) {
    if let Some(step) = live.kind.coach().and_then(|coach| coach.advice) {
        draw_piece_outline(canvas, WellGrid::of(field), step.location, theme::GOLD);
    }
}
