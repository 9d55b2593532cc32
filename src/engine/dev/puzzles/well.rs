//! A puzzle's well, in a form that is quick to copy and to play on.

use crate::bot::columns::bit_length;
use crate::bot::position::Stack;
use crate::bot::shape::Placement;
use crate::game::setup::Setup;
use crate::game::task::{LockFacts, Task, TaskKind};
use crate::learn::tidiness::covered_cells;
use crate::rules::garbage::MOST_ROWS_PER_LOCK;
use crate::rules::piece::Piece;

#[derive(Clone, Copy)]
pub(super) struct Well {
    /// The stack knows nothing of the pending garbage, because it would guess at the hole.
    pub stack: Stack,
    pub pending_rows: u32,
    hole: u8,
    /// The progress towards the task.
    pub count: u32,
}

impl Well {
    /// The garbage on the setup's board must all be at the bottom, and at most one attack may be pending.
    pub fn of(setup: &Setup) -> Well {
        let mut stack = Stack::default();
        stack.set_board(&setup.start.board);
        stack.attack_rules = setup.ruleset().attack;
        let attack = setup.garbage.first();
        Well {
            stack,
            pending_rows: attack.map_or(0, |attack| attack.rows),
            hole: attack.and_then(|attack| attack.hole).unwrap_or(0),
            count: 0,
        }
    }

    pub fn height(&self) -> usize {
        bit_length(self.stack.columns.used_rows())
    }

    pub fn has_done(&self, task: Task) -> bool {
        self.count >= task.count
    }

    pub fn after(&self, placement: Placement, kind: TaskKind) -> Well {
        let mut after = *self;
        let clear = after.stack.play(placement);
        if clear.lines == 0 {
            after.count = kind.counted(self.count, after.facts_without_a_clear());
            after.raise_garbage();
            return after;
        }
        let attack = self.stack.attack_on_the_way_to(&after.stack, clear);
        let cancelled_rows = attack.min(self.pending_rows);
        after.pending_rows -= cancelled_rows;
        let facts = LockFacts {
            clear,
            garbage_rows: u32::from(self.stack.garbage_rows - after.stack.garbage_rows),
            cancelled_rows,
            sent_rows: attack - cancelled_rows,
            is_clean: covered_cells(&after.stack.columns, 0) == 0,
            is_by_t: placement.piece == Piece::T,
            ..after.facts_without_a_clear()
        };
        after.count = kind.counted(self.count, facts);
        after
    }

    fn facts_without_a_clear(&self) -> LockFacts {
        LockFacts {
            threatened_height: self.height() + self.pending_rows as usize,
            ..LockFacts::default()
        }
    }

    fn raise_garbage(&mut self) {
        let rows = self.pending_rows.min(MOST_ROWS_PER_LOCK);
        if rows > 0 {
            self.stack.raise(rows as u8, self.hole.into());
            self.pending_rows -= rows;
        }
    }
}
