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

use crate::bot::columns::Columns;
use crate::rules::board::{HEIGHT, WIDTH};
use std::ops::{BitAnd, BitOr, Not};

/// The number of words in a packed grid.
pub(super) const PACKED_WORDS: usize = 4;
pub(super) const PACKED_ROWS: u32 = 21;
/// The rows of a packed grid that can cast a shadow. The longest step down is 7, and wraps into the rows above these.
const PACKED_SHADOW_ROWS: u32 = PACKED_ROWS - 7;

#[derive(Clone, Copy)]
pub(super) struct BitGrid<const WORDS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize> BitGrid<WORDS> {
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

    /// The columns must fit.
    #[inline(always)]
    pub fn of(columns: &Columns) -> Self {
        #[cfg(target_feature = "avx2")]
        if WORDS == PACKED_WORDS {
            return avx2::of(columns);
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

    /// Moves up to four cells each way. What leaves a packed column at one end enters another's top or bottom rows.
    #[inline(always)]
    pub fn moved(self, dx: i8, dy: i8) -> Self {
        #[cfg(target_feature = "avx2")]
        if WORDS == PACKED_WORDS {
            return avx2::moved(self, dx, dy);
        }
        Self::from_words(
            #[inline(always)]
            |word| self.moved_word(word, dx, dy),
        )
    }

    /// One word of the grid after a move.
    #[inline(always)]
    fn moved_word(&self, word: usize, dx: i8, dy: i8) -> u64 {
        // The word `dx` to the left, counted round. Adding `WORDS` keeps it from going negative.
        let source = (word + WORDS).wrapping_sub(dx as usize);
        let bits = self.0[source % WORDS];

        // A column that passes the last word goes on in the first, one place up. This is -1, 0 or 1.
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

    /// Adds every cell below one of these. They must lie in the lowest 14 rows of a packed grid.
    #[inline(always)]
    pub fn with_shadow(self) -> Self {
        // Each step copies the shadow so far, so it grows to 2, 4, 8 and then 15 rows.
        let mut shadow = self.with_copy_below(1);
        shadow = shadow.with_copy_below(2);
        shadow = shadow.with_copy_below(4);
        shadow = shadow.with_copy_below(7);
        if WORDS != PACKED_WORDS {
            shadow = shadow.with_copy_below(14);
            shadow = shadow.with_copy_below(14);
        }
        shadow
    }

    #[inline(always)]
    fn with_copy_below(self, rows: i8) -> Self {
        let not_wrapped = const { Self::usable_rows(PACKED_SHADOW_ROWS) };
        self | (self.moved(0, -rows) & not_wrapped)
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        #[cfg(target_feature = "avx2")]
        if WORDS == PACKED_WORDS {
            return avx2::is_empty(self);
        }
        if WORDS == PACKED_WORDS {
            // Written out, since the build for the web doesn't unroll loops.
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
        // Written out, since the build for the web doesn't unroll loops.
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

impl<const WORDS: usize> BitAnd for BitGrid<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        #[cfg(target_feature = "avx2")]
        if WORDS == PACKED_WORDS {
            return avx2::and(self, other);
        }
        Self::from_words(
            #[inline(always)]
            |word| self.0[word] & other.0[word],
        )
    }
}

impl<const WORDS: usize> BitOr for BitGrid<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        #[cfg(target_feature = "avx2")]
        if WORDS == PACKED_WORDS {
            return avx2::or(self, other);
        }
        Self::from_words(
            #[inline(always)]
            |word| self.0[word] | other.0[word],
        )
    }
}

impl<const WORDS: usize> Not for BitGrid<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        #[cfg(target_feature = "avx2")]
        if WORDS == PACKED_WORDS {
            return avx2::not(self);
        }
        Self::from_words(
            #[inline(always)]
            |word| !self.0[word],
        )
    }
}

/// A packed grid is exactly one AVX2 register, but compilers don't find that by themselves.
#[cfg(target_feature = "avx2")]
#[allow(unsafe_code)]
mod avx2 {
    // SAFETY, throughout: the whole build is for a CPU with AVX2, any bits are a valid grid or register, and
    // `transmute_copy` checks that it doesn't read past its source.
    use super::{BitGrid, Columns, PACKED_ROWS};
    use std::arch::x86_64::*;
    use std::mem::transmute_copy as cast;

    const COLUMN_BITS: i32 = PACKED_ROWS as i32;

    #[inline(always)]
    pub fn of<const WORDS: usize>(columns: &Columns) -> BitGrid<WORDS> {
        let [a, b, c, d, e, f, g, h, i, j] = columns.0;
        unsafe {
            let low = cast(&[a, b, c, d]);
            let middle = _mm256_slli_epi64::<COLUMN_BITS>(cast(&[e, f, g, h]));
            let high = _mm256_slli_epi64::<{ 2 * COLUMN_BITS }>(cast(&[i, j, 0, 0]));
            cast(&_mm256_or_si256(_mm256_or_si256(low, middle), high))
        }
    }

    /// What `BitGrid::moved_word` does, to all four words at once.
    #[inline(always)]
    pub fn moved<const WORDS: usize>(grid: BitGrid<WORDS>, dx: i8, dy: i8) -> BitGrid<WORDS> {
        let dx = i32::from(dx);
        let shift = |word: i32| {
            let places_down = (word - dx) >> 2;
            i64::from(i32::from(dy) - places_down * COLUMN_BITS)
        };
        unsafe {
            // Rotates the words by `dx`. The instruction counts in halves of a word.
            let halves = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
            let sources = _mm256_sub_epi32(halves, _mm256_set1_epi32(2 * dx));
            let words = _mm256_permutevar8x32_epi32(cast(&grid), sources);

            let up = _mm256_setr_epi64x(shift(0), shift(1), shift(2), shift(3));
            if dx >= 0 && dy >= 0 {
                return cast(&_mm256_sllv_epi64(words, up));
            }
            let down = _mm256_sub_epi64(_mm256_setzero_si256(), up);
            if dx <= 0 && dy <= 0 {
                return cast(&_mm256_srlv_epi64(words, down));
            }
            // A shift by a negative count gives zero, so each word keeps the one of these that suits it.
            let shifted_up = _mm256_sllv_epi64(words, up);
            let shifted_down = _mm256_srlv_epi64(words, down);
            cast(&_mm256_or_si256(shifted_up, shifted_down))
        }
    }

    #[inline(always)]
    pub fn is_empty<const WORDS: usize>(grid: BitGrid<WORDS>) -> bool {
        unsafe { _mm256_testz_si256(cast(&grid), cast(&grid)) != 0 }
    }

    #[inline(always)]
    pub fn and<const WORDS: usize>(a: BitGrid<WORDS>, b: BitGrid<WORDS>) -> BitGrid<WORDS> {
        unsafe { cast(&_mm256_and_si256(cast(&a), cast(&b))) }
    }

    #[inline(always)]
    pub fn or<const WORDS: usize>(a: BitGrid<WORDS>, b: BitGrid<WORDS>) -> BitGrid<WORDS> {
        unsafe { cast(&_mm256_or_si256(cast(&a), cast(&b))) }
    }

    #[inline(always)]
    pub fn not<const WORDS: usize>(grid: BitGrid<WORDS>) -> BitGrid<WORDS> {
        unsafe { cast(&_mm256_xor_si256(cast(&grid), _mm256_set1_epi64x(-1))) }
    }
}
