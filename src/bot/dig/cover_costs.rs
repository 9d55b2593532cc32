//! A rough cost for lying over the garbage's next holes, which helps the search choose what is worth valuing.

use super::garbage::Garbage;
use crate::bot::position::Stack;
use crate::bot::shape::Placement;
use crate::rules::board::WIDTH;

/// For each row that a piece adds to those that must clear to open a hole, by the hole's depth.
const NEW_ROW: [i32; 3] = [-40, -25, -15];

/// What is worked out once for all placements on one stack.
pub(crate) struct CoverCosts {
    /// The cost of a new row, for each column.
    new_row: [i32; WIDTH],
    /// For each column, the height up to which rows must clear anyway, for its hole or an earlier one.
    doomed_height: [usize; WIDTH],
}

impl CoverCosts {
    pub fn of(stack: &Stack) -> CoverCosts {
        let mut costs = CoverCosts {
            new_row: [0; WIDTH],
            doomed_height: [0; WIDTH],
        };
        let mut height = usize::from(stack.to_dig);
        for (&x, cost) in Garbage::of(stack).next_holes().iter().zip(NEW_ROW) {
            height = height.max(stack.columns.height(x));
            if costs.new_row[x] == 0 {
                costs.new_row[x] = cost;
                costs.doomed_height[x] = height;
            }
        }
        costs
    }

    pub fn for_placement(&self, placement: Placement) -> i32 {
        let footprint = placement.footprint();
        let mut cost = 0;
        for &(dx, dy) in &footprint.cells {
            let x = usize::from(placement.x + dx);
            let is_new_row = usize::from(placement.y + dy) >= self.doomed_height[x];
            cost += i32::from(is_new_row) * self.new_row[x];
        }
        cost
    }
}
