//! A flood fill that finds every position a piece can reach, moving all the positions of one rotation at once.
//!
//! Each bit of a grid is one position of the piece: the lower left corner of the box around its cells. Over a low
//! stack, every position with no block above it is reachable. The fill then has only tucks and spins to find, and
//! usually there are none.

use super::bit_grid::BitGrid;
use super::kick_table::{PieceKicks, TurnKicks};
use super::packing::{PACKED_ROWS, PACKED_WORDS};
use super::unroll::unroll_if;
use crate::bot::columns::Columns;
use crate::bot::move_rules::Spawn;
use crate::bot::shape::{rotation_before, PieceShape, SPAWN_Y};
use crate::rules::board::HEIGHT;

/// A packed grid keeps its top four rows free of positions, so that no kick wraps from one column into another.
pub(super) const PACKED_POSITION_ROWS: u32 = PACKED_ROWS - 4;

/// How pieces fall between presses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fall {
    /// Slowly enough to be steered in the air.
    Gentle,
    /// All the way after every shift and turn.
    Instant,
}

/// The conditions that a piece moves under.
#[derive(Clone, Copy)]
pub(super) struct FloodRules<'a> {
    pub fall: Fall,
    /// Whether the stack is high enough to be in a new piece's way. If not, every position with no block above it is
    /// taken to be reachable.
    pub is_high: bool,
    pub spawn: Spawn,
    /// The piece's turns, or `None` for Standard's quarter turns.
    pub kicks: Option<&'a PieceKicks>,
}

impl FloodRules<'_> {
    /// Standard's rules over a low stack, under normal gravity.
    pub const USUAL: FloodRules<'static> = FloodRules {
        fall: Fall::Gentle,
        is_high: false,
        spawn: Spawn {
            lift: 0,
            may_rise: false,
        },
        kicks: None,
    };
}

/// The positions of one piece, by rotation. `FIXED` is true if the piece's shape is a compile-time constant.
pub(super) struct Flood<'a, const WORDS: usize, const AVX2: bool, const FIXED: bool> {
    shape: &'a PieceShape,
    fall: Fall,
    kicks: Option<&'a PieceKicks>,
    /// The positions where the piece overlaps no block.
    free: [BitGrid<WORDS, AVX2>; 4],
    reached: [BitGrid<WORDS, AVX2>; 4],
}

/// The positions that a turn ends on.
pub(super) struct TurnEnds<const WORDS: usize, const AVX2: bool> {
    pub by_any_kick: BitGrid<WORDS, AVX2>,
    /// The ends of the kicks that make any T-spin a full one.
    pub by_full_spin_kick: BitGrid<WORDS, AVX2>,
}

impl<'a, const WORDS: usize, const AVX2: bool, const FIXED: bool> Flood<'a, WORDS, AVX2, FIXED> {
    /// Finds every place where the piece can rest.
    #[inline(always)]
    pub fn over(
        blocks: BitGrid<WORDS, AVX2>,
        shape: &'a PieceShape,
        rules: FloodRules<'a>,
    ) -> Self {
        let mut flood = Flood {
            shape,
            fall: rules.fall,
            kicks: rules.kicks,
            free: Self::positions_clear_of(blocks, shape),
            reached: [BitGrid::EMPTY; 4],
        };
        if !FIXED && (rules.is_high || rules.fall == Fall::Instant) {
            flood.start_at_the_spawn(rules.spawn);
        } else {
            flood.start_from_the_sky(blocks);
        }
        flood.turn_and_slide();
        flood
    }

    /// For each rotation, the positions where the piece overlaps none of `blocks`.
    #[inline(always)]
    fn positions_clear_of(
        blocks: BitGrid<WORDS, AVX2>,
        shape: &PieceShape,
    ) -> [BitGrid<WORDS, AVX2>; 4] {
        let empty = BitGrid::FULL & !blocks;
        let mut fits = [const { BitGrid::usable_rows(PACKED_POSITION_ROWS) }; 4];
        unroll_if!(
            FIXED,
            for rotation in 0..4 {
                if rotation >= shape.distinct_rotations {
                    fits[rotation] = fits[rotation - shape.distinct_rotations];
                } else {
                    unroll_if!(
                        FIXED,
                        for cell in 0..4 {
                            let (dx, dy) = shape.footprints[rotation].cells[cell];
                            let cell_is_empty = empty.moved(-(dx as i8), -(dy as i8));
                            fits[rotation] = fits[rotation] & cell_is_empty;
                        }
                    );
                }
            }
        );
        fits
    }

    #[inline(always)]
    fn start_at_the_spawn(&mut self, rules: Spawn) {
        // A stack that fits a packed grid is so low that starting at the top of the grid is the same as starting at the
        // spawn position.
        let y = if WORDS == PACKED_WORDS {
            PACKED_POSITION_ROWS as usize - 1
        } else {
            SPAWN_Y + usize::from(rules.lift)
        };
        let highest_y = if rules.may_rise { HEIGHT - 1 } else { y };
        let mut spawn = BitGrid::EMPTY;
        for y in y..=highest_y {
            let mut position = Columns::default();
            position.0[usize::from(self.shape.spawn_x)] = 1 << y;
            spawn = BitGrid::of(&position) & self.free[0];
            if !spawn.is_empty() {
                break;
            }
        }

        // A new piece drops one row at once if it can.
        let dropped = spawn.moved(0, -1) & self.free[0];
        let start = if dropped.is_empty() { spawn } else { dropped };
        self.reach(0, start);
        self.slide(1);
    }

    #[inline(always)]
    fn start_from_the_sky(&mut self, blocks: BitGrid<WORDS, AVX2>) {
        self.reached = Self::positions_clear_of(blocks.with_shadow(), self.shape);

        // Until something turns, rotations with the same cells reach the same positions.
        self.slide(self.shape.distinct_rotations);
        if self.shape.distinct_rotations == 2 {
            self.reached[2] = self.reached[0];
            self.reached[3] = self.reached[1];
        }
    }

    /// Alternates turning and sliding until nothing new is found.
    #[inline(always)]
    fn turn_and_slide(&mut self) {
        if self.shape.distinct_rotations == 1 || self.is_complete() {
            return;
        }
        let mut found = self.turn();
        while !found.is_empty() && !self.is_complete() {
            self.slide(4);
            if self.is_complete() {
                return;
            }
            found = self.turn();
        }
    }

    /// Tries each turn once. Returns the positions that are new.
    #[inline(always)]
    fn turn(&mut self) -> BitGrid<WORDS, AVX2> {
        // No rotation waits for another's result, so the CPU works on all four at once.
        let mut turned = [BitGrid::EMPTY; 4];
        unroll_if!(
            FIXED,
            for rotation in 0..4 {
                turned[rotation] = self.turns_into(rotation).by_any_kick;
            }
        );
        let mut found = BitGrid::EMPTY;
        unroll_if!(
            FIXED,
            for rotation in 0..4 {
                found = found | self.reach(rotation, turned[rotation]);
            }
        );
        found
    }

    /// Shifts and drops the first `rotations` rotations until they reach nothing new.
    #[inline(always)]
    fn slide(&mut self, rotations: usize) {
        loop {
            let mut found = BitGrid::EMPTY;
            unroll_if!(
                FIXED,
                for rotation in 0..rotations {
                    // Step twice on purpose. The first step usually finds everything, and a second one to confirm it is
                    // cheaper than a mispredicted branch.
                    self.step(rotation);
                    found = found | self.step(rotation);
                }
            );
            if found.is_empty() {
                return;
            }
        }
    }

    /// Moves one cell left, right and down. Returns the positions that are new.
    #[inline(always)]
    fn step(&mut self, rotation: usize) -> BitGrid<WORDS, AVX2> {
        let from = self.reached[rotation];
        let neighbours = from.moved(-1, 0) | from.moved(1, 0) | from.moved(0, -1);
        self.reach(rotation, neighbours)
    }

    /// Whether every resting place has been reached. A T must reach every free position, because any of them could lead
    /// to a spin.
    #[inline(always)]
    fn is_complete(&self) -> bool {
        let mut missing = BitGrid::EMPTY;
        unroll_if!(
            FIXED,
            for rotation in 0..4 {
                if self.shape.can_spin {
                    missing = missing | (self.free[rotation] & !self.reached[rotation]);
                } else if rotation < self.shape.distinct_rotations {
                    missing = missing | (self.grounded(rotation) & !self.resting(rotation));
                }
            }
        );
        missing.is_empty()
    }

    /// Marks those of `positions` that are free as reached, and returns the ones that are new.
    #[inline(always)]
    fn reach(&mut self, rotation: usize, positions: BitGrid<WORDS, AVX2>) -> BitGrid<WORDS, AVX2> {
        let free = self.free[rotation];
        let mut arrived = positions & free;

        // Instant gravity takes a piece all the way down. In a tall grid, doing the same saves many steps.
        if self.fall == Fall::Instant || WORDS != PACKED_WORDS {
            let mut falling = arrived & !self.reached[rotation];
            while !falling.is_empty() {
                falling = falling.moved(0, -1) & free & !arrived;
                arrived = arrived | falling;
            }
        }
        if self.fall == Fall::Instant {
            arrived = arrived & self.grounded(rotation);
        }
        let new = arrived & !self.reached[rotation];
        self.reached[rotation] = self.reached[rotation] | new;
        new
    }

    /// The free positions from which the piece can't fall, whether in reach or not.
    #[inline(always)]
    fn grounded(&self, rotation: usize) -> BitGrid<WORDS, AVX2> {
        let can_fall = self.free[rotation].moved(0, 1);
        self.free[rotation] & !can_fall
    }

    /// The places to rest that have been reached, in this rotation or another with the same cells.
    #[inline(always)]
    pub fn resting(&self, rotation: usize) -> BitGrid<WORDS, AVX2> {
        let twin = if self.shape.distinct_rotations == 2 {
            (rotation + 2) % 4
        } else {
            rotation
        };
        (self.reached[rotation] | self.reached[twin]) & self.grounded(rotation)
    }

    /// The places to rest that have been reached, and from which the piece can't move in any direction.
    #[inline(always)]
    pub fn immobile(&self, rotation: usize) -> BitGrid<WORDS, AVX2> {
        let free = self.free[rotation];
        let can_move = free.moved(1, 0) | free.moved(-1, 0) | free.moved(0, -1);
        self.resting(rotation) & !can_move
    }

    /// Turns every position that has been reached, by each kind of turn, into `rotation`.
    #[inline(always)]
    pub fn turns_into(&self, rotation: usize) -> TurnEnds<WORDS, AVX2> {
        match self.kicks {
            Some(kicks) if !FIXED => self.listed_turns_into(rotation, &kicks[rotation]),
            _ => self.standard_turns_into(rotation),
        }
    }

    fn listed_turns_into(&self, rotation: usize, turns: &[TurnKicks]) -> TurnEnds<WORDS, AVX2> {
        let free = self.free[rotation];
        let mut ends = TurnEnds {
            by_any_kick: BitGrid::EMPTY,
            by_full_spin_kick: BitGrid::EMPTY,
        };
        for turn in turns {
            let mut unturned = self.reached[turn.from];
            for kick in &turn.kicks {
                let kicked = unturned.moved(kick.dx, kick.dy) & free;
                ends.by_any_kick = ends.by_any_kick | kicked;
                if kick.makes_spin_full {
                    ends.by_full_spin_kick = ends.by_full_spin_kick | kicked;
                }
                unturned = unturned & !free.moved(-kick.dx, -kick.dy);
            }
        }
        ends
    }

    #[inline(always)]
    fn standard_turns_into(&self, rotation: usize) -> TurnEnds<WORDS, AVX2> {
        let free = self.free[rotation];
        let mut by_early_kick = BitGrid::EMPTY;
        let mut by_fifth_kick = BitGrid::EMPTY;
        unroll_if!(
            FIXED,
            for direction in 0..2 {
                let kicks = &self.shape.footprints[rotation].kicks_into[direction];
                let mut unturned = self.reached[rotation_before(rotation, direction)];
                unroll_if!(
                    FIXED,
                    for kick in 0..4 {
                        let (dx, dy) = kicks[kick];
                        by_early_kick = by_early_kick | unturned.moved(dx, dy);
                        // Only the positions for which this kick is blocked try the next.
                        unturned = unturned & !free.moved(-dx, -dy);
                    }
                );
                let (dx, dy) = kicks[4];
                by_fifth_kick = by_fifth_kick | unturned.moved(dx, dy);
            }
        );
        TurnEnds {
            by_any_kick: (by_early_kick | by_fifth_kick) & free,
            by_full_spin_kick: by_fifth_kick & free,
        }
    }
}
