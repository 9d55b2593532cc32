//! AVX2 versions of the operations on a packed `BitGrid`. A packed grid fits one register exactly, but the compiler
//! doesn't discover that by itself.
//!
//! These functions are `#[inline]`, and not `#[inline(always)]` like the rest of the flood fill. The compiler then
//! simplifies each one before copying it hundreds of times, which gives code that is as fast and builds far sooner.

#![allow(unsafe_code)]

use super::packing::{PACKED_ROWS, PACKED_WORDS};
use crate::bot::columns::Columns;
use std::arch::x86_64::*;

const COLUMN_BITS: i32 = PACKED_ROWS as i32;

/// The same 256 bits, as a grid's words or as a register. Any bit pattern is valid as either.
///
/// `transmute_copy` would do the same, but its pointer checks make a debug build of the flood fill many times larger.
#[repr(C)]
union Bits<const WORDS: usize> {
    words: [u64; WORDS],
    register: __m256i,
}

#[inline]
#[target_feature(enable = "avx2")]
fn to_register<const WORDS: usize>(words: [u64; WORDS]) -> __m256i {
    assert!(WORDS == PACKED_WORDS);
    // SAFETY: with this many words, both fields have the same size.
    unsafe { Bits { words }.register }
}

#[inline]
#[target_feature(enable = "avx2")]
fn from_register<const WORDS: usize>(register: __m256i) -> [u64; WORDS] {
    assert!(WORDS == PACKED_WORDS);
    // SAFETY: with this many words, both fields have the same size.
    unsafe { Bits { register }.words }
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn of<const WORDS: usize>(columns: &Columns) -> [u64; WORDS] {
    let [a, b, c, d, e, f, g, h, i, j] = columns.0;
    let low = to_register([a, b, c, d]);
    let middle = _mm256_slli_epi64::<COLUMN_BITS>(to_register([e, f, g, h]));
    let high = _mm256_slli_epi64::<{ 2 * COLUMN_BITS }>(to_register([i, j, 0, 0]));
    from_register(_mm256_or_si256(_mm256_or_si256(low, middle), high))
}

/// Does what `BitGrid::moved_word` does, to all four words at once. `dx` and `dy` must not have opposite signs.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn moved<const WORDS: usize>(grid: [u64; WORDS], dx: i8, dy: i8) -> [u64; WORDS] {
    let dx = i32::from(dx);
    let shift = |word: i32| {
        let places_down = (word - dx) >> 2;
        i64::from(i32::from(dy) - places_down * COLUMN_BITS).abs()
    };
    // Rotate the four words by `dx`. The instruction works on 32-bit halves, so the indices are doubled.
    let halves = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    let sources = _mm256_sub_epi32(halves, _mm256_set1_epi32(2 * dx));
    let words = _mm256_permutevar8x32_epi32(to_register(grid), sources);

    let shifts = _mm256_setr_epi64x(shift(0), shift(1), shift(2), shift(3));
    if dx >= 0 && dy >= 0 {
        from_register(_mm256_sllv_epi64(words, shifts))
    } else {
        from_register(_mm256_srlv_epi64(words, shifts))
    }
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn is_empty<const WORDS: usize>(grid: [u64; WORDS]) -> bool {
    _mm256_testz_si256(to_register(grid), to_register(grid)) != 0
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn and<const WORDS: usize>(a: [u64; WORDS], b: [u64; WORDS]) -> [u64; WORDS] {
    from_register(_mm256_and_si256(to_register(a), to_register(b)))
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn or<const WORDS: usize>(a: [u64; WORDS], b: [u64; WORDS]) -> [u64; WORDS] {
    from_register(_mm256_or_si256(to_register(a), to_register(b)))
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn not<const WORDS: usize>(grid: [u64; WORDS]) -> [u64; WORDS] {
    from_register(_mm256_xor_si256(to_register(grid), _mm256_set1_epi64x(-1)))
}
