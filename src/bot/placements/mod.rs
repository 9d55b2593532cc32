//! The placement generator. It picks the fastest flood fill that suits the stack, and reads placements out of it.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod bit_grid;
mod flood;
mod unroll;

pub(crate) use flood::Fall;

use super::columns::{has_bit, Columns};
use super::cpu::Avx2;
use super::shape::{PieceShape, Placement, SPAWN_Y};
use crate::rules::board::WIDTH;
use crate::rules::piece::Piece;
use crate::rules::scoring::Spin;
use bit_grid::{cell_of_bit, BitGrid, PACKED_WORDS};
use flood::{Flood, PACKED_POSITION_ROWS};
use unroll::unroll_if;

/// Up to this height, no kick near the top of a packed grid could end under a roof.
const PACKED_STACK: u32 = PACKED_POSITION_ROWS - 3;
/// Up to this height, a new piece can take any rotation and column before it meets the stack.
const LOW_STACK: u32 = SPAWN_Y as u32 - 3;

/// The words of one grid for each rotation, with room for the widest kind of grid.
type WordsByRotation = [[u64; WIDTH]; 4];

/// Finds every distinct set of cells where a piece can lock. It is scratch space: keep one and reuse it.
#[derive(Clone)]
pub(crate) struct Generator {
    avx2: Option<Avx2>,
    /// Where the piece can rest.
    resting: WordsByRotation,
    /// Where a T can spin.
    spun: WordsByRotation,
    /// Where such a spin would be a full one.
    fully_spun: WordsByRotation,
    /// How many words those grids have.
    words: usize,
}

impl Default for Generator {
    fn default() -> Generator {
        Generator::new(Avx2::detect())
    }
}

impl Generator {
    /// The placements and their order are the same with and without `avx2`.
    pub(in crate::bot) fn new(avx2: Option<Avx2>) -> Generator {
        Generator {
            avx2,
            resting: WordsByRotation::default(),
            spun: WordsByRotation::default(),
            fully_spun: WordsByRotation::default(),
            words: 0,
        }
    }

    /// Counts the placements of `piece`.
    #[inline(always)]
    pub fn count(&mut self, columns: &Columns, piece: Piece) -> u32 {
        self.find(columns, piece, Fall::Gentle)
    }

    /// Visits each placement once, with the best spin that it can be given.
    #[inline(always)]
    pub fn for_each_placement(
        &mut self,
        columns: &Columns,
        piece: Piece,
        fall: Fall,
        mut visit: impl FnMut(Placement),
    ) {
        self.find(columns, piece, fall);
        // Each `min` only spares a bounds check.
        for rotation in 0..PieceShape::of(piece).distinct_rotations.min(4) {
            for word in 0..self.words.min(WIDTH) {
                let mut unvisited = self.resting[rotation][word];
                while unvisited != 0 {
                    let bit = unvisited.trailing_zeros();
                    // Clears the lowest bit that is set.
                    unvisited &= unvisited - 1;
                    let (x, y) = cell_of_bit(self.words, word, bit);
                    visit(Placement {
                        piece,
                        rotation: rotation as u8,
                        x,
                        y,
                        spin: self.spin_at(piece, rotation, word, bit as usize),
                    });
                }
            }
        }
    }

    #[inline(always)]
    fn spin_at(&self, piece: Piece, rotation: usize, word: usize, bit: usize) -> Spin {
        if !matches!(piece, Piece::T) || !has_bit(self.spun[rotation][word], bit) {
            Spin::None
        } else if has_bit(self.fully_spun[rotation][word], bit) {
            Spin::Full
        } else {
            Spin::Mini
        }
    }

    /// Fills the grids for `piece`, and returns the number of placements.
    #[inline(always)]
    fn find(&mut self, columns: &Columns, piece: Piece, fall: Fall) -> u32 {
        if columns.is_taller_than(PACKED_STACK) {
            return self.find_for_any_piece::<WIDTH>(columns, piece, fall);
        }
        // A copy of the fill for each piece makes every shift a constant.
        if fall == Fall::Instant {
            return self.find_for_any_piece::<PACKED_WORDS>(columns, piece, fall);
        }
        match piece.kind() {
            0 => self.find_for_kind::<0>(columns),
            1 => self.find_for_kind::<1>(columns),
            2 => self.find_for_kind::<2>(columns),
            3 => self.find_for_kind::<3>(columns),
            4 => self.find_for_kind::<4>(columns),
            5 => self.find_for_kind::<5>(columns),
            _ => self.find_for_kind::<6>(columns),
        }
    }

    #[inline(always)]
    fn find_for_kind<const KIND: usize>(&mut self, columns: &Columns) -> u32 {
        // The `cfg!` keeps the second copy of each fill out of other CPUs' builds.
        match self.avx2 {
            Some(avx2) if cfg!(target_arch = "x86_64") => avx2.run(
                #[inline(always)]
                || self.fill_for_kind::<KIND, true>(columns),
            ),
            _ => self.find_for_kind_on_any_cpu::<KIND>(columns),
        }
    }

    #[inline(never)]
    fn find_for_kind_on_any_cpu<const KIND: usize>(&mut self, columns: &Columns) -> u32 {
        self.fill_for_kind::<KIND, false>(columns)
    }

    #[inline(always)]
    fn fill_for_kind<const KIND: usize, const AVX2: bool>(&mut self, columns: &Columns) -> u32 {
        let shape = const { &PieceShape::of_kind(KIND) };
        self.fill::<PACKED_WORDS, AVX2, true>(columns, shape, Fall::Gentle, false)
    }

    #[inline(never)]
    fn find_for_any_piece<const WORDS: usize>(
        &mut self,
        columns: &Columns,
        piece: Piece,
        fall: Fall,
    ) -> u32 {
        let is_high = columns.is_taller_than(LOW_STACK);
        self.fill::<WORDS, false, false>(columns, PieceShape::of(piece), fall, is_high)
    }

    #[inline(always)]
    fn fill<const WORDS: usize, const AVX2: bool, const FIXED: bool>(
        &mut self,
        columns: &Columns,
        shape: &PieceShape,
        fall: Fall,
        is_high: bool,
    ) -> u32 {
        let blocks = BitGrid::<WORDS, AVX2>::of(columns);
        let flood = Flood::<WORDS, AVX2, FIXED>::over(blocks, shape, fall, is_high);
        self.words = WORDS;
        let rotations = shape.distinct_rotations;
        let mut count = 0;
        unroll_if!(
            FIXED,
            for rotation in 0..rotations {
                let resting = flood.resting(rotation);
                self.resting[rotation][..WORDS].copy_from_slice(&resting.0);
                count += resting.count();
            }
        );
        if shape.can_spin {
            self.find_spins(&flood, blocks);
        }
        count
    }

    /// A T spins where it turns into place with three corners around its centre blocked.
    #[inline(always)]
    fn find_spins<const WORDS: usize, const AVX2: bool, const FIXED: bool>(
        &mut self,
        flood: &Flood<WORDS, AVX2, FIXED>,
        blocks: BitGrid<WORDS, AVX2>,
    ) {
        // Each of these four holds the centres that have an empty cell in that corner.
        let empty = BitGrid::FULL & !blocks;
        let empty_below = empty.moved(0, 1) & BitGrid::FULL & !const { BitGrid::rows(1) };
        let top_left = empty.moved(1, -1);
        let top_right = empty.moved(-1, -1);
        let bottom_right = empty_below.moved(-1, 0);
        let bottom_left = empty_below.moved(1, 0);

        let top = top_left | top_right;
        let right = top_right | bottom_right;
        let bottom = bottom_right | bottom_left;
        let left = bottom_left | top_left;
        let two_empty = (top_left & top_right) | (bottom_right & bottom_left) | (top & bottom);
        let three_blocked = !two_empty;
        // By rotation: an empty corner on the side that the T points to, which makes the spin a mini.
        let open_front = [top, right, bottom, left];

        unroll_if!(
            FIXED,
            for rotation in 0..4 {
                // The centre is one step in from the corner of the T's cells, except along its flat side.
                let dx = if rotation == 1 { 0 } else { -1 };
                let dy = if rotation == 0 { 0 } else { -1 };
                let mut spun = three_blocked.moved(dx, dy) & flood.resting(rotation);
                if !spun.is_empty() {
                    let turns = flood.turns_into(rotation);
                    spun = spun & turns.by_any_kick;
                    let full = turns.by_fifth_kick | !open_front[rotation].moved(dx, dy);
                    self.fully_spun[rotation][..WORDS].copy_from_slice(&full.0);
                }
                self.spun[rotation][..WORDS].copy_from_slice(&spun.0);
            }
        );
    }
}
