//! TETR.IO's auto-shift. Its times are in frames.

use super::file::Handling;
use crate::game::script::Move;
use crate::rules::board::WIDTH;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Side {
    #[default]
    Left,
    Right,
}

impl Side {
    pub fn as_move(self) -> Move {
        match self {
            Side::Left => Move::Left,
            Side::Right => Move::Right,
        }
    }

    fn other(self) -> Side {
        match self {
            Side::Left => Side::Right,
            Side::Right => Side::Left,
        }
    }
}

#[derive(Clone, Copy, Default)]
struct DirectionKey {
    is_down: bool,
    /// It repeats once this has reached the handling's `das`.
    charge: f64,
    since_repeat: f64,
}

#[derive(Default)]
pub(super) struct AutoShift {
    keys: [DirectionKey; 2],
    /// Only this side charges and repeats.
    pub side: Side,
}

impl AutoShift {
    pub fn press(&mut self, side: Side, is_charged: bool, handling: &Handling) {
        self.side = side;
        self.keys[side as usize] = DirectionKey {
            is_down: true,
            charge: if is_charged {
                handling.das - handling.dcd
            } else {
                0.0
            },
            since_repeat: handling.arr,
        };
    }

    pub fn release(&mut self, side: Side, handling: &Handling) {
        self.keys[side as usize] = DirectionKey::default();
        let other_key = &mut self.keys[side.other() as usize];
        if other_key.is_down {
            self.side = side.other();
        }
        if handling.cancel {
            other_key.charge = 0.0;
            other_key.since_repeat = handling.arr;
        }
    }

    /// Lets time pass, and returns how many repeats fall in it.
    pub fn repeats_in(&mut self, frames: f64, handling: &Handling) -> usize {
        let key = &mut self.keys[self.side as usize];
        if !key.is_down {
            return 0;
        }
        let still_to_charge = (handling.das - key.charge).max(0.0);
        key.charge = (key.charge + frames).min(handling.das);
        if key.charge < handling.das {
            return 0;
        }
        key.since_repeat += (frames - still_to_charge).max(0.0);
        if handling.arr <= 0.0 {
            return WIDTH;
        }
        let repeats = (key.since_repeat / handling.arr).floor();
        key.since_repeat -= handling.arr * repeats;
        (repeats as usize).min(WIDTH)
    }

    /// Holds back the repeats for the handling's `dcd`.
    pub fn delay(&mut self, handling: &Handling) {
        if handling.dcd <= 0.0 {
            return;
        }
        for key in &mut self.keys {
            key.charge = key.charge.min(handling.das - handling.dcd);
            key.since_repeat = handling.arr;
        }
    }
}
