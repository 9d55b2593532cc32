//! A flood fill that moves every position of a rotation at once.
//!
//! A cell of a grid stands for the piece with the corner of its cells there. Over a low stack, every position open to
//! the sky is reachable, so the fill has only tucks and spins to find, and mostly has nothing to do.
//!
//! All of it is inlined, so that a known shape folds into constants, except on the web, where size matters more.

use super::columns::Columns;
use super::grid::{Grid, PACKED, PACKED_ROWS};
use super::placements::Fall;
use super::shape::{Shape, SPAWN_Y};
use crate::rules::board::HEIGHT;

/// A packed grid keeps its top four rows free of positions, so that no kick wraps from one column into another.
pub(super) const PACKED_POSITIONS: u32 = PACKED_ROWS - 4;

/// The positions of one piece, by rotation. `FIXED` says that its shape is known when compiling.
pub(super) struct Flood<'a, const WORDS: usize, const FIXED: bool> {
    shape: &'a Shape,
    fall: Fall,
    free: [Grid<WORDS>; 4],
    reached: [Grid<WORDS>; 4],
}

impl<'a, const WORDS: usize, const FIXED: bool> Flood<'a, WORDS, FIXED> {
    /// Finds every place to rest. Unless the stack `is_high`, all that is open to the sky is taken to be in reach.
    #[inline(always)]
    pub fn over(blocks: Grid<WORDS>, shape: &'a Shape, fall: Fall, is_high: bool) -> Self {
        let mut flood = Flood {
            shape,
            fall,
            free: fitting::<WORDS, FIXED>(shape, blocks),
            reached: [Grid::EMPTY; 4],
        };
        let from_the_sky = !is_high && fall == Fall::Gentle;
        if from_the_sky {
            flood.reached = fitting::<WORDS, FIXED>(shape, blocks.with_shadow());
        } else {
            flood.appear();
        }
        flood.spread(from_the_sky);
        flood
    }

    #[inline(always)]
    fn appear(&mut self) {
        // A packed stack is so low that the piece may as well start at the top of the grid.
        let y = if WORDS == PACKED {
            PACKED_POSITIONS as usize - 1
        } else {
            SPAWN_Y
        };
        let mut spawn = Columns::default();
        spawn.0[usize::from(self.shape.spawn_x)] = 1 << y;
        let spawn = Grid::of(&spawn) & self.free[0];
        let dropped = spawn.moved(0, -1) & self.free[0];
        self.arrive(0, if dropped.is_empty() { spawn } else { dropped });
    }

    /// Slides and turns, one after the other, for as long as there is something to find.
    #[inline(always)]
    fn spread(&mut self, twins_are_equal: bool) {
        if twins_are_equal {
            self.slide(self.shape.distinct);
            if self.shape.distinct == 2 {
                (self.reached[2], self.reached[3]) = (self.reached[0], self.reached[1]);
            }
        } else {
            self.slide(1);
        }
        while self.shape.distinct > 1 && !self.is_complete() {
            let mut found = Grid::EMPTY;
            up_to_four::<FIXED>(
                4,
                #[inline(always)]
                |rotation| found = found | self.arrive(rotation, self.turned_into(rotation).0),
            );
            if found.is_empty() || self.is_complete() {
                return;
            }
            self.slide(4);
        }
    }

    /// Shifts and drops the first few rotations as far as they go.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn slide(&mut self, rotations: usize) {
        loop {
            let mut found = Grid::EMPTY;
            up_to_four::<FIXED>(
                rotations,
                #[inline(always)]
                |rotation| {
                    // Most slides are over after one step, and a step costs less than a mispredicted branch.
                    self.step(rotation);
                    found = found | self.step(rotation);
                },
            );
            if found.is_empty() {
                return;
            }
        }
    }

    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn step(&mut self, rotation: usize) -> Grid<WORDS> {
        let from = self.reached[rotation];
        self.arrive(
            rotation,
            from.moved(-1, 0) | from.moved(1, 0) | from.moved(0, -1),
        )
    }

    /// Whether no place to rest is left to find. For a T, any position could still lead to a spin.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn is_complete(&self) -> bool {
        let mut missing = Grid::EMPTY;
        up_to_four::<FIXED>(
            4,
            #[inline(always)]
            |rotation| {
                if self.shape.spins {
                    missing = missing | self.free[rotation] & !self.reached[rotation];
                } else if rotation < self.shape.distinct {
                    missing = missing | self.ground(rotation) & !self.resting(rotation);
                }
            },
        );
        missing.is_empty()
    }

    /// Adds the free ones of `positions`, and returns those that are new.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn arrive(&mut self, rotation: usize, positions: Grid<WORDS>) -> Grid<WORDS> {
        let free = self.free[rotation];
        let mut arrived = positions & free;
        if self.fall == Fall::Instant || WORDS != PACKED {
            let mut falling = arrived & !self.reached[rotation];
            while !falling.is_empty() {
                falling = falling.moved(0, -1) & free & !arrived;
                arrived = arrived | falling;
            }
        }
        if self.fall == Fall::Instant {
            arrived = arrived & self.ground(rotation);
        }
        let new = arrived & !self.reached[rotation];
        self.reached[rotation] = self.reached[rotation] | new;
        new
    }

    #[inline(always)]
    fn ground(&self, rotation: usize) -> Grid<WORDS> {
        self.free[rotation] & !self.free[rotation].moved(0, 1)
    }

    /// The places to rest that have been reached, in this rotation or another with the same cells.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn resting(&self, rotation: usize) -> Grid<WORDS> {
        let twin = if self.shape.distinct == 2 {
            rotation ^ 2
        } else {
            rotation
        };
        (self.reached[rotation] | self.reached[twin]) & self.ground(rotation)
    }

    /// The positions that a quarter turn ends on, and those that it ends on by the fifth kick.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn turned_into(&self, rotation: usize) -> (Grid<WORDS>, Grid<WORDS>) {
        let (free, mut any, mut fifth) = (self.free[rotation], Grid::EMPTY, Grid::EMPTY);
        up_to_four::<FIXED>(
            2,
            #[inline(always)]
            |direction| {
                let kicks = &self.shape.forms[rotation].arrivals[direction];
                let mut unturned = self.reached[(rotation + 3 + 2 * direction) % 4];
                up_to_four::<FIXED>(
                    4,
                    #[inline(always)]
                    |kick| {
                        let (dx, dy) = kicks[kick];
                        any = any | unturned.moved(dx, dy);
                        unturned = unturned & !free.moved(-dx, -dy);
                    },
                );
                fifth = fifth | unturned.moved(kicks[4].0, kicks[4].1);
            },
        );
        ((any | fifth) & free, fifth & free)
    }
}

/// Where each rotation covers none of `blocks`.
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
fn fitting<const WORDS: usize, const FIXED: bool>(
    shape: &Shape,
    blocks: Grid<WORDS>,
) -> [Grid<WORDS>; 4] {
    let empty = Grid::WELL & !blocks;
    let mut fits = [const {
        Grid::rows(if WORDS == PACKED {
            PACKED_POSITIONS
        } else {
            HEIGHT as u32
        })
    }; 4];
    up_to_four::<FIXED>(
        4,
        #[inline(always)]
        |rotation| {
            if rotation >= shape.distinct {
                fits[rotation] = fits[rotation - shape.distinct];
                return;
            }
            up_to_four::<FIXED>(
                4,
                #[inline(always)]
                |cell| {
                    let (dx, dy) = shape.forms[rotation].cells[cell];
                    fits[rotation] = fits[rotation] & empty.moved(-(dx as i8), -(dy as i8));
                },
            );
        },
    );
    fits
}

/// A loop of 1, 2 or 4 turns. With `FIXED` it is written out, so that the index is a constant in each copy of `body`.
#[inline(always)]
pub(super) fn up_to_four<const FIXED: bool>(count: usize, mut body: impl FnMut(usize)) {
    if !FIXED {
        for index in 0..count {
            body(index);
        }
        return;
    }
    body(0);
    if count > 1 {
        body(1);
    }
    if count > 2 {
        body(2);
        body(3);
    }
}
