//! Drags, taps and flicks become ordinary button presses.

use super::signal::Pointer;
use crate::geometry::Point;
use crate::platform::PointerPhase;
use engine::game::button::Button;

/// A flick covers `FLICK_CELLS` downwards within `FLICK_MS`. A shorter distance is enough as the finger lifts.
const FLICK_MS: f64 = 70.0;
const FLICK_CELLS: f32 = 2.2;
const LIFTING_FLICK_CELLS: f32 = 1.4;
/// A finger that is already dragging the piece down has to speed up clearly to flick it.
const FLICK_FROM_DRAG_CELLS: f32 = 3.4;
const SOFT_DROP_CELLS: f32 = 1.2;
const SWIPE_UP_CELLS: f32 = 1.8;
/// A finger that stays within this many cells, for no longer than this, is a tap.
const TAP_CELLS: f32 = 0.5;
const TAP_MS: f64 = 400.0;
/// How many of a finger's latest heights are kept, to measure a flick by.
const TRAIL_LENGTH: usize = 24;

/// A callback that is given a button and whether it goes down.
pub(crate) type OnButton<'a> = &'a mut dyn FnMut(Button, bool);

#[derive(Clone, Copy, Debug)]
pub(crate) struct GestureTuning {
    /// The side of a well's cell, which gesture distances are measured in.
    pub cell: f32,
    /// The side of the cell that flicks are measured in.
    pub flick_cell: f32,
    /// How far a finger travels to shift the piece by one column.
    pub shift: f32,
    /// Taps to the right of this x position rotate clockwise.
    pub middle: f32,
    pub swipe_up: Option<Button>,
    pub has_hard_drop: bool,
}

#[derive(Default)]
pub(crate) struct Gestures {
    fingers: Vec<Finger>,
}

impl Gestures {
    pub fn is_soft_dropping(&self) -> bool {
        self.fingers.iter().any(|finger| finger.is_soft_dropping)
    }

    /// Makes every finger that is down do nothing more. Call it at each lock, so that no touch affects the next piece.
    pub fn end_all(&mut self, on_button: OnButton) {
        for mut finger in self.fingers.drain(..) {
            finger.set_soft_drop(false, on_button);
        }
    }

    pub fn touch(&mut self, ms: f64, pointer: Pointer, tuning: GestureTuning, on_button: OnButton) {
        if let Some(index) = self
            .fingers
            .iter()
            .position(|finger| finger.id == pointer.id)
        {
            let finger = &mut self.fingers[index];
            if matches!(pointer.phase, PointerPhase::Move | PointerPhase::Up) {
                finger.follow(ms, pointer, tuning, on_button);
            }
            if finger.is_finished || pointer.phase != PointerPhase::Move {
                finger.set_soft_drop(false, on_button);
                self.fingers.swap_remove(index);
            }
        }
        if pointer.phase == PointerPhase::Down {
            self.fingers.push(Finger::new(ms, pointer));
        }
    }
}

fn tap(button: Button, on_button: OnButton) {
    on_button(button, true);
    on_button(button, false);
}

#[derive(Clone, Copy)]
struct TrailPoint {
    ms: f64,
    y: f32,
}

struct Finger {
    id: u64,
    began_ms: f64,
    began_at: Point,
    at: Point,
    /// The finger's latest heights, newest first.
    trail: [TrailPoint; TRAIL_LENGTH],
    /// The sideways travel that has not yet caused a shift.
    sideways: f32,
    /// The downward travel since the last shift. Upward travel is negative.
    downwards: f32,
    could_be_tap: bool,
    is_soft_dropping: bool,
    /// When the finger's current soft drop began.
    drag_began_ms: f64,
    /// Whether the finger has flicked or swiped up, after which it does nothing more.
    is_finished: bool,
}

impl Finger {
    fn new(ms: f64, pointer: Pointer) -> Finger {
        let (_, y) = pointer.at;
        Finger {
            id: pointer.id,
            began_ms: ms,
            began_at: pointer.at,
            at: pointer.at,
            trail: [TrailPoint { ms, y }; TRAIL_LENGTH],
            sideways: 0.0,
            downwards: 0.0,
            could_be_tap: true,
            is_soft_dropping: false,
            drag_began_ms: ms,
            is_finished: false,
        }
    }

    fn follow(&mut self, ms: f64, pointer: Pointer, tuning: GestureTuning, on_button: OnButton) {
        let is_lifting = pointer.phase == PointerPhase::Up;
        self.move_to(ms, pointer.at, tuning.cell);
        if tuning.has_hard_drop && self.has_flicked(ms, is_lifting, tuning.flick_cell) {
            self.set_soft_drop(false, on_button);
            tap(Button::HardDrop, on_button);
            self.is_finished = true;
            return;
        }
        self.shift(tuning.shift, on_button);
        if !self.is_soft_dropping {
            self.drag_began_ms = ms;
        }
        self.soft_drop_or_swipe_up(tuning, on_button);

        let is_tap = is_lifting && self.could_be_tap && ms - self.began_ms <= TAP_MS;
        if is_tap && !self.is_finished {
            let (x, _) = self.at;
            let turn = if x >= tuning.middle {
                Button::Cw
            } else {
                Button::Ccw
            };
            tap(turn, on_button);
        }
    }

    fn move_to(&mut self, ms: f64, (x, y): Point, cell: f32) {
        // A thumb moves in arcs. Each step counts along one axis only, so a drop never drifts into the next column.
        let dx = x - self.at.0;
        let dy = y - self.at.1;
        if dx.abs() > dy.abs() {
            self.sideways += dx;
        } else {
            self.downwards += dy;
        }
        self.at = (x, y);
        self.trail.rotate_right(1);
        self.trail[0] = TrailPoint { ms, y };

        let strayed_x = (x - self.began_at.0).abs();
        let strayed_y = (y - self.began_at.1).abs();
        if strayed_x.max(strayed_y) >= TAP_CELLS * cell {
            self.could_be_tap = false;
        }
    }

    /// At least half of a flick must be straight down, so that a quick slanting drag isn't one.
    fn has_flicked(&self, ms: f64, is_lifting: bool, cell: f32) -> bool {
        let is_dragging = self.is_soft_dropping && ms - self.drag_began_ms > FLICK_MS;
        let needed_cells = if is_dragging {
            FLICK_FROM_DRAG_CELLS
        } else if is_lifting {
            LIFTING_FLICK_CELLS
        } else {
            FLICK_CELLS
        };
        let recent_cells = (self.at.1 - self.y_at(ms - FLICK_MS)) / cell;
        recent_cells >= needed_cells && self.downwards >= needed_cells * cell / 2.0
    }

    /// Shifts the piece once for each `step` of sideways travel.
    fn shift(&mut self, step: f32, on_button: OnButton) {
        while self.sideways.abs() >= step {
            self.set_soft_drop(false, on_button);
            if self.sideways > 0.0 {
                tap(Button::Right, on_button);
                self.sideways -= step;
            } else {
                tap(Button::Left, on_button);
                self.sideways += step;
            }
            self.downwards = 0.0;
            self.could_be_tap = false;
        }
    }

    fn soft_drop_or_swipe_up(&mut self, tuning: GestureTuning, on_button: OnButton) {
        let soft_drop_travel = SOFT_DROP_CELLS * tuning.cell;
        if self.downwards >= soft_drop_travel {
            self.set_soft_drop(true, on_button);
            // However far the finger has gone, a short way back ends the drop.
            self.downwards = self.downwards.min(2.0 * soft_drop_travel);
        } else if self.is_soft_dropping {
            self.set_soft_drop(false, on_button);
        } else if self.downwards <= -SWIPE_UP_CELLS * tuning.cell {
            if let Some(button) = tuning.swipe_up {
                tap(button, on_button);
            }
            self.is_finished = true;
        }
    }

    /// The finger's height at a past time. It is interpolated, so that a late event can't make a slow drag look fast.
    fn y_at(&self, ms: f64) -> f32 {
        for pair in self.trail.windows(2) {
            let later = pair[0];
            let earlier = pair[1];
            if earlier.ms <= ms {
                let share = (ms - earlier.ms) / (later.ms - earlier.ms);
                return earlier.y + (later.y - earlier.y) * share as f32;
            }
        }
        self.trail[TRAIL_LENGTH - 1].y
    }

    fn set_soft_drop(&mut self, down: bool, on_button: OnButton) {
        if self.is_soft_dropping != down {
            self.is_soft_dropping = down;
            on_button(Button::SoftDrop, down);
        }
    }
}
