//! A rough cost for covering the next holes in the garbage. The search uses it to choose which placements to evaluate
//! in full.

use super::garbage::Garbage;
use crate::bot::position::Stack;
use crate::bot::shape::Placement;
use crate::rules::board::WIDTH;

/// The cost of adding one more row that must clear to open a hole, indexed by the hole's depth.
const NEW_ROW: [i32; 3] = [-40, -25, -15];

/// The costs for one stack, computed once and used for all of its placements.
pub struct CoverCosts {
    /// The cost of a new row, for each column.
    new_row: [i32; WIDTH],
    /// For each column, the height up to which rows must already clear, to open its hole or an earlier one.
    must_clear_height: [usize; WIDTH],
}

impl CoverCosts {
    pub fn of(stack: &Stack) -> CoverCosts {
        let mut costs = CoverCosts {
            new_row: [0; WIDTH],
            must_clear_height: [0; WIDTH],
        };
        let mut height = usize::from(stack.to_dig);
        for (&x, cost) in Garbage::of(stack).next_holes().iter().zip(NEW_ROW) {
            height = height.max(stack.columns.height(x));
            if costs.new_row[x] == 0 {
                costs.new_row[x] = cost;
                costs.must_clear_height[x] = height;
            }
        }
        costs
    }

    pub fn for_placement(&self, placement: Placement) -> i32 {
        let footprint = placement.footprint();
        let mut cost = 0;
        for &(dx, dy) in &footprint.cells {
            let x = usize::from(placement.x + dx);
            let is_new_row = usize::from(placement.y + dy) >= self.must_clear_height[x];
            cost += i32::from(is_new_row) * self.new_row[x];
        }
        cost
    }
}
