//! A set of cells in a few words, which can all be moved at once.
//!
//! Word `k` holds columns `k`, `k + WORDS` and so on. A move then takes one shift a word, and nothing carries from
//! one word to the next. Four words hold 21 rows, and ten words hold the whole well.

use super::columns::Columns;
use crate::rules::board::{HEIGHT, WIDTH};
use std::ops::{BitAnd, BitOr, Not};

pub(super) const PACKED: usize = 4;
pub(super) const PACKED_ROWS: u32 = 21;

#[derive(Clone, Copy)]
pub(super) struct Grid<const WORDS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize> Grid<WORDS> {
    pub const EMPTY: Self = Grid([0; WORDS]);
    /// Every cell that the grid has.
    pub const WELL: Self = Self::rows(if WORDS == PACKED {
        PACKED_ROWS
    } else {
        HEIGHT as u32
    });

    /// The lowest `count` rows.
    pub const fn rows(count: u32) -> Self {
        Self::interleaved(&Columns([(1 << count) - 1; WIDTH]))
    }

    /// The columns must fit.
    #[inline(always)]
    pub fn of(columns: &Columns) -> Self {
        #[cfg(target_feature = "avx2")]
        if WORDS == PACKED {
            return avx2::of(columns);
        }
        Self::interleaved(columns)
    }

    #[inline(always)]
    const fn interleaved(columns: &Columns) -> Self {
        let (mut words, mut x) = ([0; WORDS], 0);
        while x < WIDTH {
            words[x % WORDS] |= columns.0[x] << (x / WORDS * PACKED_ROWS as usize);
            x += 1;
        }
        Grid(words)
    }

    /// Moves up to four cells each way. What leaves a packed column at one end enters another's top or bottom rows.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn moved(self, dx: i8, dy: i8) -> Self {
        #[cfg(target_feature = "avx2")]
        if WORDS == PACKED {
            return avx2::moved(self, dx, dy);
        }
        Self::by_words(
            #[inline(always)]
            |word| {
                let source = (word + WORDS).wrapping_sub(dx as usize);
                let columns_on = 1 - (source / WORDS) as i32;
                let (bits, left) = (
                    self.0[source % WORDS],
                    i32::from(dy) + columns_on * PACKED_ROWS as i32,
                );
                let moved = if left >= 0 {
                    bits << left
                } else {
                    bits >> -left
                };
                if WORDS == PACKED || columns_on == 0 {
                    moved
                } else {
                    0
                }
            },
        )
    }

    /// Adds every cell below one of these. They must lie in the lowest 14 rows of a packed grid.
    #[inline(always)]
    pub fn with_shadow(self) -> Self {
        let mask = const { Self::rows(if WORDS == PACKED { 14 } else { HEIGHT as u32 }) };
        let lower = |cells: Self, rows: i8| cells | cells.moved(0, -rows) & mask;
        let shadow = lower(lower(lower(lower(self, 1), 2), 4), 7);
        if WORDS == PACKED {
            shadow
        } else {
            lower(lower(shadow, 14), 14)
        }
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        #[cfg(target_feature = "avx2")]
        if WORDS == PACKED {
            return avx2::is_empty(self);
        }
        let mut any = 0;
        Self::by_words(
            #[inline(always)]
            |word| {
                any |= self.0[word];
                0
            },
        );
        any == 0
    }

    #[inline(always)]
    fn by_words(mut word: impl FnMut(usize) -> u64) -> Self {
        let mut words = [0; WORDS];
        if WORDS == PACKED {
            // Written out, since the build for the web doesn't unroll loops.
            (words[0], words[1], words[2], words[3]) = (word(0), word(1), word(2), word(3));
            return Grid(words);
        }
        Grid(std::array::from_fn(word))
    }
}

impl<const WORDS: usize> BitAnd for Grid<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        #[cfg(target_feature = "avx2")]
        if WORDS == PACKED {
            return avx2::and(self, other);
        }
        Self::by_words(
            #[inline(always)]
            |word| self.0[word] & other.0[word],
        )
    }
}

impl<const WORDS: usize> BitOr for Grid<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        #[cfg(target_feature = "avx2")]
        if WORDS == PACKED {
            return avx2::or(self, other);
        }
        Self::by_words(
            #[inline(always)]
            |word| self.0[word] | other.0[word],
        )
    }
}

impl<const WORDS: usize> Not for Grid<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        #[cfg(target_feature = "avx2")]
        if WORDS == PACKED {
            return avx2::not(self);
        }
        Self::by_words(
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
    use super::{Columns, Grid, PACKED_ROWS};
    use std::arch::x86_64::*;
    use std::mem::transmute_copy as cast;

    #[inline(always)]
    pub fn of<const WORDS: usize>(columns: &Columns) -> Grid<WORDS> {
        const LANE: i32 = PACKED_ROWS as i32;
        let [a, b, c, d, e, f, g, h, i, j] = columns.0;
        unsafe {
            let middle = _mm256_slli_epi64::<LANE>(cast(&[e, f, g, h]));
            let last = _mm256_slli_epi64::<{ 2 * LANE }>(cast(&[i, j, 0, 0]));
            cast(&_mm256_or_si256(
                _mm256_or_si256(cast(&[a, b, c, d]), middle),
                last,
            ))
        }
    }

    #[inline(always)]
    pub fn moved<const WORDS: usize>(grid: Grid<WORDS>, dx: i8, dy: i8) -> Grid<WORDS> {
        let dx = i32::from(dx);
        unsafe {
            let sources = _mm256_sub_epi32(
                _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7),
                _mm256_set1_epi32(2 * dx),
            );
            let words = _mm256_permutevar8x32_epi32(cast(&grid), sources);
            let left =
                |word: i32| i64::from(i32::from(dy) - ((word - dx) >> 2) * PACKED_ROWS as i32);
            let left = _mm256_setr_epi64x(left(0), left(1), left(2), left(3));
            if dx >= 0 && dy >= 0 {
                return cast(&_mm256_sllv_epi64(words, left));
            }
            // A shift by a negative count gives zero.
            let right = _mm256_sub_epi64(_mm256_setzero_si256(), left);
            if dx <= 0 && dy <= 0 {
                return cast(&_mm256_srlv_epi64(words, right));
            }
            cast(&_mm256_or_si256(
                _mm256_sllv_epi64(words, left),
                _mm256_srlv_epi64(words, right),
            ))
        }
    }

    #[inline(always)]
    pub fn is_empty<const WORDS: usize>(grid: Grid<WORDS>) -> bool {
        unsafe { _mm256_testz_si256(cast(&grid), cast(&grid)) != 0 }
    }

    #[inline(always)]
    pub fn and<const WORDS: usize>(a: Grid<WORDS>, b: Grid<WORDS>) -> Grid<WORDS> {
        unsafe { cast(&_mm256_and_si256(cast(&a), cast(&b))) }
    }

    #[inline(always)]
    pub fn or<const WORDS: usize>(a: Grid<WORDS>, b: Grid<WORDS>) -> Grid<WORDS> {
        unsafe { cast(&_mm256_or_si256(cast(&a), cast(&b))) }
    }

    #[inline(always)]
    pub fn not<const WORDS: usize>(grid: Grid<WORDS>) -> Grid<WORDS> {
        unsafe { cast(&_mm256_xor_si256(cast(&grid), _mm256_set1_epi64x(-1))) }
    }
}
