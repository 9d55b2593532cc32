//! Finds the target that an arrow key moves the focus to.

use crate::geometry::Point;

/// A target must be at least this far in the key's direction to count as lying that way.
const LEAST_DISTANCE: f32 = 4.0;
/// Left and right only reach targets whose centers are within this height of the focused one.
const ROW_TOLERANCE: f32 = 8.0;
/// Sideways distance counts for little, so that up and down never skip a row.
const SIDEWAYS_COST: f32 = 0.05;
/// If two targets' costs are this close, the one that was added first wins.
const TIE: f32 = 0.5;

/// A move of the focus from the center of one target.
pub(super) struct FocusMove {
    pub from: Point,
    /// `across` and `down` give the direction. Each is -1, 0 or 1.
    pub across: f32,
    pub down: f32,
}

impl FocusMove {
    /// Returns the index of the nearest center in the move's direction.
    pub fn nearest_ahead(&self, centers: impl Iterator<Item = (usize, Point)>) -> Option<usize> {
        self.cheapest(centers, |ahead| ahead > LEAST_DISTANCE)
    }

    /// Returns the index of the farthest center in the opposite direction, which is where the focus wraps to.
    pub fn farthest_behind(&self, centers: impl Iterator<Item = (usize, Point)>) -> Option<usize> {
        self.cheapest(centers, |ahead| ahead < -LEAST_DISTANCE)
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
            let is_in_line = self.down != 0.0 || aside < ROW_TOLERANCE;
            let cost = ahead + aside * SIDEWAYS_COST;
            if is_candidate(ahead) && is_in_line && cost < best_cost - TIE {
                best = Some(index);
                best_cost = cost;
            }
        }
        best
    }
}
