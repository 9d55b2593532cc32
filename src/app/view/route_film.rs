//! A route as an animation: where its piece is at each moment, and which of its keys is lit.

use super::well::{Look, WellGrid};
use crate::app::geometry::Rect;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::theme::{self, Color};
use crate::bot::routes::RouteStep;
use crate::game::button::Button;
use crate::review::route::Route;
use crate::rules::piece::Location;

/// The share of a beat in which the piece travels. It rests for the remainder, to be seen.
const TRAVEL_SHARE: f32 = 0.6;

/// One key cap of a route.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Cap {
    pub button: Button,
    /// A shift that is held until the piece stops.
    pub is_held: bool,
}

impl Cap {
    pub const HARD_DROP: Cap = Cap::tap(Button::HardDrop);

    const fn tap(button: Button) -> Cap {
        Cap {
            button,
            is_held: false,
        }
    }

    pub fn of(key: RouteStep) -> Cap {
        Cap {
            button: key.button(),
            is_held: matches!(key, RouteStep::FarLeft | RouteStep::FarRight),
        }
    }
}

/// Any hold, the route's keys, and the drop.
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

/// The piece appears in one beat, takes one for each key and one to drop, and lies locked for one.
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
    /// A place among the route's `caps`.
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

    /// The piece, and the grid moved to where that is drawn. It keeps under row `ceiling`.
    fn placed(self, grid: WellGrid, ceiling: i8) -> (WellGrid, Location) {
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
        let across = (f32::from(from.x - to.x) * way_left).round();
        let down = f32::from(to.y - from.y) * way_left;
        let area = grid.area.moved(across, down);
        (WellGrid { area, ..grid }, to)
    }

    /// A board that is cut off at row `ceiling` shows a higher piece at its top.
    pub fn draw_piece(self, canvas: &mut Canvas, grid: WellGrid, ceiling: i8) {
        let (grid, location) = self.placed(grid, ceiling);
        canvas.piece(grid, location, Look::Active);
    }

    /// As a see-through shape, which can't be taken for the player's own piece.
    pub fn draw_shadow(self, canvas: &mut Canvas, grid: WellGrid, color: Color) {
        let (grid, location) = self.placed(grid, i8::MAX);
        canvas.piece_shadow(grid, location, color);
    }
}

impl Canvas {
    pub fn piece_shadow(&mut self, grid: WellGrid, location: Location, color: Color) {
        for (x, y) in location.cells() {
            self.fill(grid.cell_at(x.into(), y.into()), color.faded(0.22));
        }
        self.piece_outline(grid, location, color.faded(0.6));
    }

    /// A route's key caps in the middle of `area`.
    pub fn route_caps(&mut self, area: Rect, route: &Route, lit_cap: Option<usize>) {
        let count = caps(route).count() as f32;
        let side = area.h.min(area.w / count).floor();
        let mut row = area.centered(side * count, side);
        for (index, cap) in caps(route).enumerate() {
            self.route_cap(row.cut_left(side), cap, lit_cap == Some(index));
        }
    }

    pub fn route_cap(&mut self, square: Rect, cap: Cap, is_lit: bool) {
        if is_lit {
            self.key_cap(square, cap, theme::ACCENT, theme::WELL);
        } else {
            self.key_cap(square, cap, theme::RAISED, theme::BRIGHT);
        }
    }
}
