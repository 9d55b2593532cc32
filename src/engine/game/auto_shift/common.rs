//! What the two kinds of auto-shift have in common.

use crate::game::ruleset::Micros;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) enum ShiftDirection {
    Left,
    Right,
}

impl ShiftDirection {
    pub fn dx(self) -> i8 {
        match self {
            ShiftDirection::Left => -1,
            ShiftDirection::Right => 1,
        }
    }

    pub(super) fn opposite(self) -> ShiftDirection {
        match self {
            ShiftDirection::Left => ShiftDirection::Right,
            ShiftDirection::Right => ShiftDirection::Left,
        }
    }
}

/// The time of the first repeat at or after `earliest`, given that repeats start at `due` and come every `step`.
pub(super) fn first_repeat_from(due: Micros, step: Micros, earliest: Micros) -> Micros {
    let skipped_repeats = earliest.saturating_sub(due).div_ceil(step);
    due + skipped_repeats * step
}
