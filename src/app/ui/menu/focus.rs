//! Which target an arrow key leads to.

use crate::app::geometry::Point;

/// In interface units: a target must be this far along the direction to count as lying that way.
const LEAST_DISTANCE: f32 = 4.0;
/// In interface units: left and right reach only targets that are this near to level.
const ROW_TOLERANCE: f32 = 8.0;
/// Distance to the side counts for little, so that up and down never skip a row.
const SIDEWAYS_COST: f32 = 0.05;
/// In pixels: of two targets whose costs are this close, the earlier wins.
const TIE: f32 = 0.5;

/// A move of the focus from the center of one target.
pub(super) struct FocusMove {
    pub from: Point,
    /// Each is -1, 0 or 1.
    pub across: f32,
    pub down: f32,
    pub unit: f32,
}

impl FocusMove {
    /// Of centers with their indexes, the index of the nearest in the move's direction.
    pub fn nearest_ahead(&self, centers: impl Iterator<Item = (usize, Point)>) -> Option<usize> {
        self.cheapest(centers, |ahead| ahead > LEAST_DISTANCE * self.unit)
    }

    /// The index of the farthest center the other way, which is where the focus wraps to.
    pub fn farthest_behind(&self, centers: impl Iterator<Item = (usize, Point)>) -> Option<usize> {
        self.cheapest(centers, |ahead| ahead < -LEAST_DISTANCE * self.unit)
    }

    /// `is_candidate` is given each center's distance along the direction, which is negative behind.
    fn cheapest(
        &self,
        centers: impl Iterator<Item = (usize, Point)>,
        is_candidate: impl Fn(f32) -> bool,
    ) -> Option<usize> {
        let mut best = None;
        let mut best_cost = f32::INFINITY;
        for (index, (x, y)) in centers {
            let dx = x - self.from.0;
            let dy = y - self.from.1;
            let ahead = dx * self.across + dy * self.down;
            let aside = (dx * self.down + dy * self.across).abs();
            let is_in_line = self.down != 0.0 || aside < ROW_TOLERANCE * self.unit;
            let cost = ahead + aside * SIDEWAYS_COST;
            if is_candidate(ahead) && is_in_line && cost < best_cost - TIE {
                best = Some(index);
                best_cost = cost;
            }
        }
        best
    }
}
