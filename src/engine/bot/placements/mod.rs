//! The placement generator. It picks the fastest flood fill that suits the stack, and reads placements out of it.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod bit_grid;
mod flood;
mod kick_table;
mod packing;
mod unroll;

pub use flood::Fall;

use super::columns::{has_bit, Columns};
use super::cpu::Avx2;
use super::move_rules::{plays_half_turns, Spawn};
use super::shape::{PieceShape, Placement, SPAWN_Y};
use crate::rules::board::WIDTH;
use crate::rules::piece::Piece;
use crate::rules::rotation::Rotation;
use crate::rules::scoring::Spin;
use bit_grid::{cell_of_bit, BitGrid};
use flood::{Flood, FloodRules, PACKED_POSITION_ROWS};
use kick_table::KickTable;
use packing::PACKED_WORDS;
use unroll::unroll_if;

/// The tallest stack that uses a packed grid. Up to this height, no kick near the top of the grid can end under a roof.
const PACKED_STACK: u32 = PACKED_POSITION_ROWS - 3;
/// Up to this height, a new piece can take any rotation and column before it meets the stack.
const LOW_STACK: u32 = SPAWN_Y as u32 - 3;

/// Storage for one grid of each rotation, large enough for either size of grid.
type WordsByRotation = [[u64; WIDTH]; 4];

/// Finds every distinct set of cells where a piece can lock. It is scratch space: keep one and reuse it.
#[derive(Clone)]
pub struct Generator {
    avx2: Option<Avx2>,
    /// The rotation system's turns, or `None` for Standard's quarter turns, which are built in.
    kicks: Option<Box<KickTable>>,
    spins_every_piece: bool,
    pub(super) spawn: Spawn,
    /// Where the piece can rest.
    resting: WordsByRotation,
    /// Where the piece can spin.
    spun: WordsByRotation,
    /// Where that spin is a full T-spin and not a mini.
    fully_spun: WordsByRotation,
    /// How many words of each grid above are in use.
    words: usize,
}

impl Default for Generator {
    fn default() -> Generator {
        Generator::new(Avx2::detect())
    }
}

impl Generator {
    /// Creates a generator for Standard. It finds the same placements in the same order with and without `avx2`.
    pub(in crate::bot) fn new(avx2: Option<Avx2>) -> Generator {
        Generator {
            avx2,
            kicks: None,
            spins_every_piece: false,
            spawn: Spawn::default(),
            resting: WordsByRotation::default(),
            spun: WordsByRotation::default(),
            fully_spun: WordsByRotation::default(),
            words: 0,
        }
    }

    /// Changes the rotation system, which must be a variant of SRS.
    pub fn set_rotation(&mut self, rotation: Rotation) {
        self.spins_every_piece = rotation.spins.counts_every_piece();
        if !plays_half_turns(rotation) {
            self.kicks = None;
        } else if self.kicks.as_ref().map(|table| table.rotation) != Some(rotation) {
            self.kicks = Some(Box::new(KickTable::of(rotation)));
        }
    }

    /// Counts the placements of `piece` for perft, which is always under Standard.
    #[inline(always)]
    pub(super) fn count(&mut self, columns: &Columns, piece: Piece) -> u32 {
        self.find_under_standard(columns, piece, Fall::Gentle)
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
        if self.kicks.is_none() {
            self.find_under_standard(columns, piece, fall);
        } else if columns.is_taller_than(PACKED_STACK) {
            self.find_for_any_piece::<WIDTH>(columns, piece, fall);
        } else {
            self.find_for_any_piece::<PACKED_WORDS>(columns, piece, fall);
        }
        let can_spin = matches!(piece, Piece::T) || self.spins_every_piece;
        // The calls to `min` never change a value. They let the compiler drop its bounds checks.
        for rotation in 0..PieceShape::of(piece).distinct_rotations.min(4) {
            for word in 0..self.words.min(WIDTH) {
                let mut unvisited = self.resting[rotation][word];
                while unvisited != 0 {
                    let bit = unvisited.trailing_zeros();
                    // Clears the lowest bit that is set.
                    unvisited &= unvisited - 1;
                    let (x, y) = cell_of_bit(self.words, word, bit);
                    let spin = if can_spin {
                        self.spin_at(rotation, word, bit as usize)
                    } else {
                        Spin::None
                    };
                    visit(Placement {
                        piece,
                        rotation: rotation as u8,
                        x,
                        y,
                        spin,
                    });
                }
            }
        }
    }

    #[inline(always)]
    fn spin_at(&self, rotation: usize, word: usize, bit: usize) -> Spin {
        if !has_bit(self.spun[rotation][word], bit) {
            Spin::None
        } else if has_bit(self.fully_spun[rotation][word], bit) {
            Spin::Full
        } else {
            Spin::Mini
        }
    }

    /// Fills the grids for `piece`, and returns the number of placements.
    #[inline(always)]
    fn find_under_standard(&mut self, columns: &Columns, piece: Piece, fall: Fall) -> u32 {
        if columns.is_taller_than(PACKED_STACK) {
            return self.find_for_any_piece::<WIDTH>(columns, piece, fall);
        }
        // Normal gravity gets a separate copy of the fill for each piece, so that every shift is by a constant. Instant
        // gravity is rare, and shares one copy.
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
        // The `cfg!` keeps the AVX2 copy of each fill out of builds for other CPUs.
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
        self.fill::<PACKED_WORDS, AVX2, true>(columns, shape, FloodRules::USUAL)
    }

    #[inline(never)]
    fn find_for_any_piece<const WORDS: usize>(
        &mut self,
        columns: &Columns,
        piece: Piece,
        fall: Fall,
    ) -> u32 {
        let table = self.kicks.take();
        let rules = FloodRules {
            fall,
            is_high: columns.is_taller_than(LOW_STACK),
            spawn: self.spawn,
            kicks: table.as_ref().map(|table| &table.pieces[piece.kind()]),
        };
        let count = self.fill::<WORDS, false, false>(columns, PieceShape::of(piece), rules);
        self.kicks = table;
        count
    }

    #[inline(always)]
    fn fill<const WORDS: usize, const AVX2: bool, const FIXED: bool>(
        &mut self,
        columns: &Columns,
        shape: &PieceShape,
        rules: FloodRules,
    ) -> u32 {
        let blocks = BitGrid::<WORDS, AVX2>::of(columns);
        let flood = Flood::<WORDS, AVX2, FIXED>::over(blocks, shape, rules);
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
        if !FIXED && self.spins_every_piece {
            self.find_immobile_spins(&flood, shape);
        }
        count
    }

    /// Adds the minis, which are where a piece turns into a place that it can't move out of.
    fn find_immobile_spins<const WORDS: usize, const AVX2: bool, const FIXED: bool>(
        &mut self,
        flood: &Flood<WORDS, AVX2, FIXED>,
        shape: &PieceShape,
    ) {
        let rotations = shape.distinct_rotations;
        for rotation in 0..rotations {
            let mut minis = flood.immobile(rotation);
            // An O can always turn where it is.
            if !minis.is_empty() && rotations > 1 {
                let mut turned = BitGrid::EMPTY;
                for same_cells in (rotation..4).step_by(rotations) {
                    turned = turned | flood.turns_into(same_cells).by_any_kick;
                }
                minis = minis & turned;
            }
            for (word, minis) in minis.0.into_iter().enumerate() {
                let t_spins = if shape.can_spin {
                    self.spun[rotation][word]
                } else {
                    0
                };
                self.fully_spun[rotation][word] &= t_spins;
                self.spun[rotation][word] = t_spins | minis;
            }
        }
    }

    /// Finds the T-spins, which are where a T turns into place with three of the corners around its centre blocked.
    #[inline(always)]
    fn find_spins<const WORDS: usize, const AVX2: bool, const FIXED: bool>(
        &mut self,
        flood: &Flood<WORDS, AVX2, FIXED>,
        blocks: BitGrid<WORDS, AVX2>,
    ) {
        // Each of the four corner grids below holds the centres for which that corner is empty.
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
        // For each rotation, the centres with an empty corner on the side that the T points to. That makes the spin a
        // mini.
        let open_front = [top, right, bottom, left];

        unroll_if!(
            FIXED,
            for rotation in 0..4 {
                // Convert centres to positions. The centre is one cell in from the lower left corner of the T's box,
                // except along its flat side.
                let dx = if rotation == 1 { 0 } else { -1 };
                let dy = if rotation == 0 { 0 } else { -1 };
                let mut spun = three_blocked.moved(dx, dy) & flood.resting(rotation);
                if !spun.is_empty() {
                    let turns = flood.turns_into(rotation);
                    spun = spun & turns.by_any_kick;
                    let full = turns.by_full_spin_kick | !open_front[rotation].moved(dx, dy);
                    self.fully_spun[rotation][..WORDS].copy_from_slice(&full.0);
                }
                self.spun[rotation][..WORDS].copy_from_slice(&spun.0);
            }
        );
    }
}
