//! Drags, taps and flicks become ordinary button presses.

use super::Pointer;
use crate::app::platform::PointerPhase;
use crate::game::button::Button;

/// A flick covers this many cells downwards within this time. Less will do as the finger lifts.
const FLICK_MS: f64 = 70.0;
const FLICK_CELLS: f32 = 2.2;
const LIFTING_FLICK_CELLS: f32 = 1.4;
const SOFT_DROP_CELLS: f32 = 1.2;
const SWIPE_UP_CELLS: f32 = 1.8;
/// A finger that stays within this many cells, for no longer than this, is a tap.
const TAP_CELLS: f32 = 0.5;
const TAP_MS: f64 = 400.0;
const TRAIL: usize = 24;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Tuning {
    /// The pixels of a cell of the well, which all distances go by.
    pub cell: f32,
    /// The pixels that a finger travels for one shift.
    pub shift: f32,
    /// Taps to the right of this turn clockwise.
    pub middle: f32,
    pub swipe_up: Option<Button>,
    pub has_hard_drop: bool,
}

struct Finger {
    id: u64,
    began: (f64, (f32, f32)),
    at: (f32, f32),
    /// The latest times and heights, newest first.
    trail: [(f64, f32); TRAIL],
    /// Travel not yet spent on a shift, and travel down (or up) since the last one.
    sideways: f32,
    downwards: f32,
    could_be_tap: bool,
    soft_dropping: bool,
}

pub(crate) struct Gestures {
    fingers: Vec<Finger>,
}

pub(crate) type Press<'a> = &'a mut dyn FnMut(Button, bool);

fn tap(button: Button, press: Press) {
    press(button, true);
    press(button, false);
}

impl Gestures {
    pub fn new() -> Gestures {
        Gestures {
            fingers: Vec::with_capacity(10),
        }
    }

    pub fn is_soft_dropping(&self) -> bool {
        self.fingers.iter().any(|finger| finger.soft_dropping)
    }

    /// Ends every touch's effect. Called at each lock, so that no touch spills over to the next piece.
    pub fn spend_all(&mut self, press: Press) {
        self.fingers
            .drain(..)
            .for_each(|mut finger| finger.soft_drop(false, press));
    }

    pub fn touch(
        &mut self,
        ms: f64,
        Pointer { id, phase, at }: Pointer,
        tuning: Tuning,
        press: Press,
    ) {
        if let Some(index) = self.fingers.iter().position(|finger| finger.id == id) {
            let finger = &mut self.fingers[index];
            let is_spent = matches!(phase, PointerPhase::Move | PointerPhase::Up)
                && finger.follow(ms, at, phase, tuning, press);
            if is_spent || phase != PointerPhase::Move {
                self.fingers.swap_remove(index).soft_drop(false, press);
            }
        }
        if phase == PointerPhase::Down {
            let (began, trail) = ((ms, at), [(ms, at.1); TRAIL]);
            let (sideways, downwards) = (0.0, 0.0);
            self.fingers.push(Finger {
                id,
                began,
                at,
                trail,
                sideways,
                downwards,
                could_be_tap: true,
                soft_dropping: false,
            });
        }
    }
}

impl Finger {
    /// Returns whether the touch has done all it may.
    fn follow(
        &mut self,
        ms: f64,
        at: (f32, f32),
        phase: PointerPhase,
        tuning: Tuning,
        press: Press,
    ) -> bool {
        let (dx, dy) = (at.0 - self.at.0, at.1 - self.at.1);
        self.at = at;
        self.trail.rotate_right(1);
        self.trail[0] = (ms, at.1);
        let (began_ms, began_at) = self.began;
        self.could_be_tap &=
            (at.0 - began_at.0).abs().max((at.1 - began_at.1).abs()) < TAP_CELLS * tuning.cell;

        // A thumb moves in arcs. Each step counts along one axis only, so a drop never drifts into the next column.
        let recent_drop = (at.1 - self.height_at(ms - FLICK_MS)) / tuning.cell;
        if dx.abs() > dy.abs() {
            self.sideways += dx;
        } else {
            self.downwards += dy;
        }
        let needed = if phase == PointerPhase::Up {
            LIFTING_FLICK_CELLS
        } else {
            FLICK_CELLS
        };
        if tuning.has_hard_drop
            && recent_drop >= needed
            && self.downwards >= needed * tuning.cell / 2.0
        {
            self.soft_drop(false, press);
            tap(Button::HardDrop, press);
            return true;
        }

        while self.sideways.abs() >= tuning.shift {
            self.soft_drop(false, press);
            tap(
                if self.sideways > 0.0 {
                    Button::Right
                } else {
                    Button::Left
                },
                press,
            );
            self.sideways -= tuning.shift.copysign(self.sideways);
            (self.downwards, self.could_be_tap) = (0.0, false);
        }
        let soft_drop_travel = SOFT_DROP_CELLS * tuning.cell;
        if self.downwards >= soft_drop_travel {
            self.soft_drop(true, press);
            self.downwards = self.downwards.min(2.0 * soft_drop_travel);
        } else if self.soft_dropping {
            self.soft_drop(false, press);
        } else if self.downwards <= -SWIPE_UP_CELLS * tuning.cell {
            tuning
                .swipe_up
                .into_iter()
                .for_each(|button| tap(button, press));
            return true;
        }
        if phase == PointerPhase::Up && self.could_be_tap && ms - began_ms <= TAP_MS {
            tap(
                if at.0 >= tuning.middle {
                    Button::Cw
                } else {
                    Button::Ccw
                },
                press,
            );
        }
        false
    }

    /// Between samples the finger is taken to move evenly, so that a late event can't make a slow drag look fast.
    fn height_at(&self, ms: f64) -> f32 {
        self.trail
            .windows(2)
            .find(|pair| pair[1].0 <= ms)
            .map_or(self.trail[TRAIL - 1].1, |pair| {
                let ((later_ms, later), (earlier_ms, earlier)) = (pair[0], pair[1]);
                earlier + (later - earlier) * ((ms - earlier_ms) / (later_ms - earlier_ms)) as f32
            })
    }

    fn soft_drop(&mut self, down: bool, press: Press) {
        if std::mem::replace(&mut self.soft_dropping, down) != down {
            press(Button::SoftDrop, down);
        }
    }
}
