//! The placement generator. It picks the fastest flood fill that suits the stack, and reads placements out of it.

use super::columns::Columns;
use super::flood::{up_to_four, Flood, PACKED_POSITIONS};
use super::grid::{Grid, PACKED, PACKED_ROWS};
use super::shape::{Placement, Shape, SPAWN_Y};
use crate::rules::board::WIDTH;
use crate::rules::piece::Piece;
use crate::rules::scoring::Spin;

/// Up to this height, no kick near the top of a packed grid could end under a roof.
const PACKED_STACK: u32 = PACKED_POSITIONS - 3;
/// Up to this height, a new piece can take any rotation and column before it meets the stack.
const LOW_STACK: u32 = SPAWN_Y as u32 - 3;

/// How pieces fall between presses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fall {
    /// Slowly enough to be steered in the air.
    Gentle,
    /// All the way after every shift and turn.
    Instant,
}

/// Finds every distinct set of cells where a piece can lock. It is scratch space: keep one and reuse it.
#[derive(Clone, Default)]
pub(crate) struct Generator {
    /// Grids by rotation: where the piece can rest, where a T can spin, and where that spin is full.
    resting: [[u64; WIDTH]; 4],
    spun: [[u64; WIDTH]; 4],
    fully_spun: [[u64; WIDTH]; 4],
    /// How many words those grids have.
    words: usize,
}

impl Generator {
    /// Counts the placements of `piece`.
    #[inline]
    pub(crate) fn count(&mut self, columns: &Columns, piece: Piece) -> u32 {
        self.find(columns, piece, Fall::Gentle)
    }

    /// Visits each placement once, with the best spin that it can be given.
    #[inline(always)]
    pub(crate) fn each(
        &mut self,
        columns: &Columns,
        piece: Piece,
        fall: Fall,
        mut visit: impl FnMut(Placement),
    ) {
        self.find(columns, piece, fall);
        let can_spin = u64::from(piece == Piece::T);
        for rotation in 0..Shape::of(piece).distinct.min(4) {
            for word in 0..self.words.min(WIDTH) {
                let mut resting = self.resting[rotation][word];
                while resting != 0 {
                    let bit = resting.trailing_zeros();
                    resting &= resting - 1;
                    let column = if self.words == PACKED {
                        bit / PACKED_ROWS
                    } else {
                        0
                    };
                    let (x, y) = (
                        word as u8 + column as u8 * PACKED as u8,
                        (bit - column * PACKED_ROWS) as u8,
                    );
                    let spin = match (
                        self.spun[rotation][word] >> bit & can_spin,
                        self.fully_spun[rotation][word] >> bit & 1,
                    ) {
                        (0, _) => Spin::None,
                        (_, 0) => Spin::Mini,
                        _ => Spin::Full,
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
    fn find(&mut self, columns: &Columns, piece: Piece, fall: Fall) -> u32 {
        let is_packed = columns.used_rows() >> PACKED_STACK == 0;
        match piece.kind() {
            _ if !is_packed => self.find_any::<WIDTH>(columns, piece, fall),
            // A copy of the fill for each piece makes every shift a constant. The web build would rather be small.
            _ if fall == Fall::Instant || cfg!(target_arch = "wasm32") => {
                self.find_any::<PACKED>(columns, piece, fall)
            }
            0 => self.find_packed::<0>(columns),
            1 => self.find_packed::<1>(columns),
            2 => self.find_packed::<2>(columns),
            3 => self.find_packed::<3>(columns),
            4 => self.find_packed::<4>(columns),
            5 => self.find_packed::<5>(columns),
            _ => self.find_packed::<6>(columns),
        }
    }

    #[inline(never)]
    fn find_packed<const KIND: usize>(&mut self, columns: &Columns) -> u32 {
        self.fill::<PACKED, true>(
            columns,
            const { &Shape::of_kind(KIND) },
            Fall::Gentle,
            false,
        )
    }

    #[inline(never)]
    fn find_any<const WORDS: usize>(&mut self, columns: &Columns, piece: Piece, fall: Fall) -> u32 {
        self.fill::<WORDS, false>(
            columns,
            Shape::of(piece),
            fall,
            columns.used_rows() >> LOW_STACK != 0,
        )
    }

    /// Returns the number of placements.
    #[inline(always)]
    fn fill<const WORDS: usize, const FIXED: bool>(
        &mut self,
        columns: &Columns,
        shape: &Shape,
        fall: Fall,
        is_high: bool,
    ) -> u32 {
        let blocks = Grid::<WORDS>::of(columns);
        let flood = Flood::<WORDS, FIXED>::over(blocks, shape, fall, is_high);
        self.words = WORDS;
        let mut count = 0;
        up_to_four::<FIXED>(
            shape.distinct,
            #[inline(always)]
            |rotation| {
                let resting = flood.resting(rotation);
                self.resting[rotation][..WORDS].copy_from_slice(&resting.0);
                count += resting.0.iter().map(|word| word.count_ones()).sum::<u32>();
            },
        );
        if shape.spins {
            self.find_spins(&flood, blocks);
        }
        count
    }

    #[inline(always)]
    fn find_spins<const WORDS: usize, const FIXED: bool>(
        &mut self,
        flood: &Flood<WORDS, FIXED>,
        blocks: Grid<WORDS>,
    ) {
        // Whether each corner around a centre is empty, clockwise from the top left.
        let empty = Grid::WELL & !blocks;
        let below = empty.moved(0, 1) & Grid::WELL & !const { Grid::rows(1) };
        let [a, b, c, d] = [
            empty.moved(1, -1),
            empty.moved(-1, -1),
            below.moved(-1, 0),
            below.moved(1, 0),
        ];
        let cornered = !(a & b | c & d | (a | b) & (c | d));
        let fronts = [a | b, b | c, c | d, d | a];
        up_to_four::<FIXED>(
            4,
            #[inline(always)]
            |rotation| {
                // The centre is one step in from the corner, except along the T's flat side.
                let (dx, dy) = (-i8::from(rotation != 1), -i8::from(rotation != 0));
                let mut spun = cornered.moved(dx, dy) & flood.resting(rotation);
                if !spun.is_empty() {
                    let (turned, by_fifth_kick) = flood.turned_into(rotation);
                    spun = spun & turned;
                    let full = by_fifth_kick | !fronts[rotation].moved(dx, dy);
                    self.fully_spun[rotation][..WORDS].copy_from_slice(&full.0);
                }
                self.spun[rotation][..WORDS].copy_from_slice(&spun.0);
            },
        );
    }
}
