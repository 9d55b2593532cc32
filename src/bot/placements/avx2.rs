//! A packed grid's operations in AVX2. It is exactly one register, but compilers don't find that by themselves.

// SAFETY, throughout: only a `BitGrid` marked `AVX2` calls these, and those exist only inside `Avx2::run`. Any bits
// are a valid grid or register, and `transmute_copy` checks that it doesn't read past its source.
#![allow(unsafe_code)]

use super::bit_grid::PACKED_ROWS;
use crate::bot::columns::Columns;
use std::arch::x86_64::*;
use std::mem::transmute_copy as cast;

const COLUMN_BITS: i32 = PACKED_ROWS as i32;

#[inline(always)]
pub(super) fn of<const WORDS: usize>(columns: &Columns) -> [u64; WORDS] {
    let [a, b, c, d, e, f, g, h, i, j] = columns.0;
    unsafe {
        let low = cast(&[a, b, c, d]);
        let middle = _mm256_slli_epi64::<COLUMN_BITS>(cast(&[e, f, g, h]));
        let high = _mm256_slli_epi64::<{ 2 * COLUMN_BITS }>(cast(&[i, j, 0, 0]));
        cast(&_mm256_or_si256(_mm256_or_si256(low, middle), high))
    }
}

/// What `BitGrid::moved_word` does, to all four words at once. `dx` and `dy` must not have opposite signs.
#[inline(always)]
pub(super) fn moved<const WORDS: usize>(grid: [u64; WORDS], dx: i8, dy: i8) -> [u64; WORDS] {
    let dx = i32::from(dx);
    let shift = |word: i32| {
        let places_down = (word - dx) >> 2;
        i64::from(i32::from(dy) - places_down * COLUMN_BITS).abs()
    };
    unsafe {
        // Rotates the words by `dx`. The instruction counts in halves of a word.
        let halves = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
        let sources = _mm256_sub_epi32(halves, _mm256_set1_epi32(2 * dx));
        let words = _mm256_permutevar8x32_epi32(cast(&grid), sources);

        let shifts = _mm256_setr_epi64x(shift(0), shift(1), shift(2), shift(3));
        if dx >= 0 && dy >= 0 {
            cast(&_mm256_sllv_epi64(words, shifts))
        } else {
            cast(&_mm256_srlv_epi64(words, shifts))
        }
    }
}

#[inline(always)]
pub(super) fn is_empty<const WORDS: usize>(grid: [u64; WORDS]) -> bool {
    unsafe { _mm256_testz_si256(cast(&grid), cast(&grid)) != 0 }
}

#[inline(always)]
pub(super) fn and<const WORDS: usize>(a: [u64; WORDS], b: [u64; WORDS]) -> [u64; WORDS] {
    unsafe { cast(&_mm256_and_si256(cast(&a), cast(&b))) }
}

#[inline(always)]
pub(super) fn or<const WORDS: usize>(a: [u64; WORDS], b: [u64; WORDS]) -> [u64; WORDS] {
    unsafe { cast(&_mm256_or_si256(cast(&a), cast(&b))) }
}

#[inline(always)]
pub(super) fn not<const WORDS: usize>(grid: [u64; WORDS]) -> [u64; WORDS] {
    unsafe { cast(&_mm256_xor_si256(cast(&grid), _mm256_set1_epi64x(-1))) }
}
