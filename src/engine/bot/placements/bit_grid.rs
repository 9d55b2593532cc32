//! A set of cells in a few words, which can all be moved at once.
//!
//! A grid of ten words has one column in each, and holds the whole well. A packed grid has four words and holds 21
//! rows, with up to three columns in a word:
//!
//! | Word | Bits 0-20 | Bits 21-41 | Bits 42-62 |
//! |---|---|---|---|
//! | 0 | column 0 | column 4 | column 8 |
//! | 1 | column 1 | column 5 | column 9 |
//! | 2 | column 2 | column 6 | |
//! | 3 | column 3 | column 7 | |
//!
//! Neighbouring columns are in different words, so a move takes one shift a word and nothing carries between words.

// SAFETY, for every call into `avx2`: it is made only when `AVX2` is true. Such grids exist only inside `Avx2::run`,
// which proves that the CPU has those instructions.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
use super::avx2;
use super::packing::{PACKED_ROWS, PACKED_WORDS};
use crate::bot::columns::Columns;
use crate::rules::board::{HEIGHT, WIDTH};
use std::ops::{BitAnd, BitOr, Not};

/// `with_shadow` works on this many rows of a packed grid. Moving down by up to 7 rows wraps bits into the rows above
/// these.
const PACKED_SHADOW_ROWS: u32 = PACKED_ROWS - 7;

/// A set of cells. `AVX2` may be true only for a packed grid, and only in code that `Avx2::run` calls.
#[derive(Clone, Copy)]
pub(super) struct BitGrid<const WORDS: usize, const AVX2: bool>(pub [u64; WORDS]);

impl<const WORDS: usize, const AVX2: bool> BitGrid<WORDS, AVX2> {
    pub const EMPTY: Self = BitGrid([0; WORDS]);
    /// Every cell that the grid has.
    pub const FULL: Self = Self::usable_rows(PACKED_ROWS);

    /// The lowest `count` rows.
    pub const fn rows(count: u32) -> Self {
        let column = (1 << count) - 1;
        Self::interleaved(&Columns([column; WIDTH]))
    }

    /// The whole well, or only the lowest `count` rows in a packed grid.
    pub const fn usable_rows(count: u32) -> Self {
        if WORDS == PACKED_WORDS {
            Self::rows(count)
        } else {
            Self::rows(HEIGHT as u32)
        }
    }

    /// The blocks of `columns`, which must not be taller than the grid.
    #[inline(always)]
    pub fn of(columns: &Columns) -> Self {
        #[cfg(target_arch = "x86_64")]
        if AVX2 {
            return BitGrid(unsafe { avx2::of(columns) });
        }
        Self::interleaved(columns)
    }

    #[inline(always)]
    const fn interleaved(columns: &Columns) -> Self {
        let mut words = [0; WORDS];
        let mut x = 0;
        while x < WIDTH {
            let first_bit = x / WORDS * PACKED_ROWS as usize;
            words[x % WORDS] |= columns.0[x] << first_bit;
            x += 1;
        }
        BitGrid(words)
    }

    /// Moves every cell by up to four steps each way. In a packed grid, bits that leave the top or bottom of one column
    /// wrap into another.
    #[inline(always)]
    pub fn moved(self, dx: i8, dy: i8) -> Self {
        #[cfg(target_arch = "x86_64")]
        if AVX2 {
            if dx * dy < 0 {
                // One instruction can't shift some words up and others down.
                let sideways = unsafe { avx2::moved(self.0, dx, 0) };
                return BitGrid(unsafe { avx2::moved(sideways, 0, dy) });
            }
            return BitGrid(unsafe { avx2::moved(self.0, dx, dy) });
        }
        Self::from_words(
            #[inline(always)]
            |word| self.moved_word(word, dx, dy),
        )
    }

    /// One word of the grid after a move.
    #[inline(always)]
    fn moved_word(&self, word: usize, dx: i8, dy: i8) -> u64 {
        // The bits come from the word `dx` to the left, wrapping around. Adding `WORDS` keeps the index from going
        // negative.
        let source = (word + WORDS).wrapping_sub(dx as usize);
        let bits = self.0[source % WORDS];

        // A column that moves past the last word continues in the first word, one 21-bit slot higher. The change of
        // slot is -1, 0 or 1.
        let places_up = 1 - (source / WORDS) as i32;
        if WORDS != PACKED_WORDS && places_up != 0 {
            return 0;
        }
        let shift = i32::from(dy) + places_up * PACKED_ROWS as i32;
        if shift >= 0 {
            bits << shift
        } else {
            bits >> -shift
        }
    }

    /// Adds every cell that is below a cell of the grid. In a packed grid, the cells must lie in the lowest 14 rows.
    #[inline(always)]
    pub fn with_shadow(self) -> Self {
        let not_wrapped = const { Self::usable_rows(PACKED_SHADOW_ROWS) };
        // Each step copies the shadow so far, so it grows to 2, 4, 8 and then 15 rows.
        let mut shadow = self.with_copy_below(1);
        shadow = shadow.with_copy_below(2);
        shadow = shadow.with_copy_below(4) & not_wrapped;
        shadow = shadow.with_copy_below(7) & not_wrapped;
        if WORDS != PACKED_WORDS {
            shadow = shadow.with_copy_below(14);
            shadow = shadow.with_copy_below(14);
        }
        shadow
    }

    #[inline(always)]
    fn with_copy_below(self, rows: i8) -> Self {
        self | self.moved(0, -rows)
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        #[cfg(target_arch = "x86_64")]
        if AVX2 {
            return unsafe { avx2::is_empty(self.0) };
        }
        if WORDS == PACKED_WORDS {
            // This isn't a loop because the web build, which is optimised for size, doesn't unroll loops.
            return (self.0[0] | self.0[1] | self.0[2] | self.0[3]) == 0;
        }
        let mut any = 0;
        for word in &self.0 {
            any |= word;
        }
        any == 0
    }

    /// The number of cells.
    #[inline(always)]
    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    fn from_words(word: impl Fn(usize) -> u64) -> Self {
        if WORDS != PACKED_WORDS {
            return BitGrid(std::array::from_fn(word));
        }
        // This isn't a loop because the web build, which is optimised for size, doesn't unroll loops.
        let mut words = [0; WORDS];
        words[0] = word(0);
        words[1] = word(1);
        words[2] = word(2);
        words[3] = word(3);
        BitGrid(words)
    }
}

/// The column and row that one bit stands for, in a grid of `words` words.
#[inline(always)]
pub(super) fn cell_of_bit(words: usize, word: usize, bit: u32) -> (u8, u8) {
    let place = if words == PACKED_WORDS {
        bit / PACKED_ROWS
    } else {
        0
    };
    let x = word as u8 + place as u8 * PACKED_WORDS as u8;
    let y = bit - place * PACKED_ROWS;
    (x, y as u8)
}

impl<const WORDS: usize, const AVX2: bool> BitAnd for BitGrid<WORDS, AVX2> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        #[cfg(target_arch = "x86_64")]
        if AVX2 {
            return BitGrid(unsafe { avx2::and(self.0, other.0) });
        }
        Self::from_words(
            #[inline(always)]
            |word| self.0[word] & other.0[word],
        )
    }
}

impl<const WORDS: usize, const AVX2: bool> BitOr for BitGrid<WORDS, AVX2> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        #[cfg(target_arch = "x86_64")]
        if AVX2 {
            return BitGrid(unsafe { avx2::or(self.0, other.0) });
        }
        Self::from_words(
            #[inline(always)]
            |word| self.0[word] | other.0[word],
        )
    }
}

impl<const WORDS: usize, const AVX2: bool> Not for BitGrid<WORDS, AVX2> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        #[cfg(target_arch = "x86_64")]
        if AVX2 {
            return BitGrid(unsafe { avx2::not(self.0) });
        }
        Self::from_words(
            #[inline(always)]
            |word| !self.0[word],
        )
    }
}
