//! Animates a route, which is the keys that take a piece to its place: where the piece is, and which key is lit.

use super::key_caps::{draw_cap_row, Cap};
use super::well::{draw_piece, draw_piece_outline, Look, WellGrid};
use crate::geometry::{Pixels, Rect};
use crate::ui::canvas::Canvas;
use crate::ui::theme::Color;
use engine::game::button::Button;
use engine::review::route::Route;
use engine::rules::piece::Location;

/// The piece moves for this share of each beat, and then rests so that it can be seen.
const TRAVEL_SHARE: f32 = 0.6;

/// The key caps of a route: a hold if it has one, then its keys, then the drop.
pub(crate) fn caps(route: &Route) -> impl Iterator<Item = Cap> + Clone + '_ {
    let hold = route.step.holds.then_some(Cap::tap(Button::Hold));
    let keys = route.keys.iter().map(|&key| Cap::of(key));
    let drop = if route.has_hard_drop {
        Cap::HARD_DROP
    } else {
        Cap::tap(Button::SoftDrop)
    };
    hold.into_iter().chain(keys).chain([drop])
}

/// The length of the animation in beats: one for the piece to appear, one for each key, one to drop, and one locked.
pub(crate) fn beats(route: &Route) -> f32 {
    (route.keys.len() + 3) as f32
}

/// A route at one moment.
#[derive(Clone, Copy)]
pub(crate) struct RouteFrame {
    from: Location,
    to: Location,
    /// How far the piece is on its way between the two, from 0 to 1.
    travelled: f32,
    /// The index of the lit key among the route's `caps`.
    pub lit_cap: Option<usize>,
    pub is_locked: bool,
}

impl RouteFrame {
    /// `time` is in beats.
    pub fn at(route: &Route, time: f32) -> RouteFrame {
        let beat = time as usize;
        let place = |index: usize| *route.places.get(index).unwrap_or(&route.step.location);
        let is_locked = beat > route.places.len();
        // A hold is pressed in the beat in which its piece appears.
        let pressed_caps = beat + usize::from(route.step.holds);
        RouteFrame {
            from: place(beat.saturating_sub(1)),
            to: place(beat),
            travelled: (time.fract() / TRAVEL_SHARE).min(1.0),
            lit_cap: if is_locked {
                None
            } else {
                pressed_caps.checked_sub(1)
            },
            is_locked,
        }
    }

    /// Returns the grid, shifted by the piece's movement so far, and the piece, kept under row `ceiling`.
    fn placed(self, pixels: Pixels, grid: WellGrid, ceiling: i8) -> (WellGrid, Location) {
        let lowered = |location: Location| {
            let top = location.cells().map(|(_, y)| y + 1).max().unwrap_or(0);
            location.moved(0, (ceiling - top).min(0))
        };
        let from = lowered(self.from);
        let to = lowered(self.to);
        // A rotation is instant, as in the game.
        if from.facing != to.facing {
            return (grid, to);
        }
        let way_left = (1.0 - self.travelled).powi(2) * grid.cell;
        let across = pixels.round(f32::from(from.x - to.x) * way_left);
        let down = f32::from(to.y - from.y) * way_left;
        let area = grid.area.moved(across, down);
        (WellGrid { area, ..grid }, to)
    }

    /// Draws the piece. On a board that is cut off at row `ceiling`, a higher piece is shown at the top.
    pub fn draw_piece(self, canvas: &mut Canvas, grid: WellGrid, ceiling: i8) {
        let (grid, location) = self.placed(canvas.pixels, grid, ceiling);
        draw_piece(canvas, grid, location, Look::Active);
    }

    /// Draws the piece as a translucent shape, which can't be mistaken for the player's own piece.
    pub fn draw_shadow(self, canvas: &mut Canvas, grid: WellGrid, color: Color) {
        let (grid, location) = self.placed(canvas.pixels, grid, i8::MAX);
        draw_piece_shadow(canvas, grid, location, color);
    }
}

pub(crate) fn draw_piece_shadow(
    canvas: &mut Canvas,
    grid: WellGrid,
    location: Location,
    color: Color,
) {
    for (x, y) in location.cells() {
        canvas.fill(grid.cell_at(x.into(), y.into()), color.faded(0.22));
    }
    draw_piece_outline(canvas, grid, location, color.faded(0.6));
}

/// Draws a route's key caps in the middle of `area`.
pub(crate) fn draw_route_caps(
    canvas: &mut Canvas,
    area: Rect,
    route: &Route,
    lit_cap: Option<usize>,
) {
    draw_cap_row(canvas, area, caps(route), lit_cap);
}
