//! When an effect began, how much of it is left, and the curves that effects follow.

use engine::game::ruleset::{Micros, SECOND};
use std::f32::consts::TAU;

/// The latest time that something happened, and its details.
#[derive(Clone, Copy)]
pub(crate) struct Timed<T> {
    pub at: Micros,
    pub what: T,
}

/// If an effect has begun and not yet ended, returns its details and the share of its lifetime that is left.
pub(crate) fn alive<T>(
    effect: Option<Timed<T>>,
    now: Micros,
    lifetime: Micros,
) -> Option<(T, f32)> {
    let effect = effect?;
    let age = now.checked_sub(effect.at)?;
    if age >= lifetime {
        return None;
    }
    Some((effect.what, 1.0 - age as f32 / lifetime as f32))
}

/// The latest few effects of a kind that can overlap. A new one replaces the oldest.
#[derive(Clone, Copy)]
pub(super) struct Recent<T, const MOST: usize> {
    slots: [Option<Timed<T>>; MOST],
    next_slot: usize,
}

impl<T: Copy, const MOST: usize> Default for Recent<T, MOST> {
    fn default() -> Self {
        Recent {
            slots: [None; MOST],
            next_slot: 0,
        }
    }
}

impl<T: Copy, const MOST: usize> Recent<T, MOST> {
    pub fn add(&mut self, at: Micros, what: T) {
        self.slots[self.next_slot] = Some(Timed { at, what });
        self.next_slot = (self.next_slot + 1) % MOST;
    }

    pub fn all(&self) -> impl Iterator<Item = Timed<T>> + '_ {
        self.slots.iter().flatten().copied()
    }
}

pub(crate) fn seconds(time: Micros) -> f32 {
    (time as f64 / SECOND as f64) as f32
}

/// An easing curve from 0 to 1 that starts fast and slows down. `progress` is clamped to the same range.
pub(crate) fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}

/// The swing of a damped spring. As `life_left` falls from 1 to 0, it goes out to about 1, back past 0, and settles.
pub(super) fn spring(life_left: f32) -> f32 {
    const SWINGS: f32 = 1.5;
    const FIRST_PEAK: f32 = 0.62;
    ((1.0 - life_left) * SWINGS * TAU).sin() * life_left.powi(3) / FIRST_PEAK
}

/// A number from 0 to 1 that looks random and is always the same for its seed, so particles need no state.
pub(crate) fn scatter(seed: usize) -> f32 {
    let mut bits = (seed as u32).wrapping_add(1).wrapping_mul(0x9e37_79b9);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x85eb_ca6b);
    bits ^= bits >> 13;
    (bits >> 8) as f32 / (1 << 24) as f32
}
