//! A hint's way in: a shadow of the piece takes the route, and its keys light up.

use super::coach::Way;
use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::theme;
use crate::app::view::layout::FieldLayout;
use crate::app::view::route_film::{beats, RouteFrame};
use crate::app::view::well::WellGrid;

const BEAT_MS: f64 = 320.0;
/// After this many showings the picture stands still, so that it doesn't nag.
const SHOWINGS: f32 = 3.0;
/// In cells: from the top of the well to the keys, which lie under the coach's line, and their height.
const KEYS_TOP: f32 = 4.2;
const KEYS_HEIGHT: f32 = 1.3;

/// It must come before the falling piece and its ghost, so as not to hide them.
pub(super) fn draw(canvas: &mut Canvas, context: &Context, field: &FieldLayout, way: &Way) {
    let route = &way.route;
    let grid = WellGrid::of(field);
    let time = ((context.now_ms - way.since_ms) / BEAT_MS) as f32;
    let is_playing = context.allows_motion() && time < SHOWINGS * beats(route);
    let mut lit_cap = None;
    if is_playing {
        let frame = RouteFrame::at(route, time % beats(route));
        frame.draw_shadow(canvas, grid, theme::GOLD);
        lit_cap = frame.lit_cap;
    } else if let Some(way_in) = route.way_in() {
        canvas.piece_shadow(grid, way_in, theme::GOLD);
    }
    let keys = Rect {
        y: field.well.y + KEYS_TOP * field.cell,
        h: KEYS_HEIGHT * field.cell,
        ..field.well
    };
    canvas.route_caps(keys, route, lit_cap);
}
