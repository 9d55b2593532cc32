//! Turns one gamepad's buttons, sticks and triggers into presses and releases.

use super::PadButton::{self, *};
use super::RawInput;

const ALL_BUTTONS: [PadButton; 14] = [
    Up,
    Down,
    Left,
    Right,
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
];

// How far a stick or trigger must travel. The gap between the two keeps a trembling thumb from tapping.
const PRESS_AT: f32 = 0.5;
const RELEASE_AT: f32 = 0.35;

// Up is a hard drop, which can't be taken back. It needs a firm push, this many times further up than sideways.
const PRESS_UP_AT: f32 = 0.7;
const UP_STRAIGHTNESS: f32 = 2.0;

/// A direction stays held until the stick is this many times further to its side than along it.
const MOST_SIDEWAYS_DRIFT: f32 = 1.5;

#[derive(Clone, Copy, Default)]
struct PadButtonSet {
    bits: u16,
}

impl PadButtonSet {
    fn contains(self, button: PadButton) -> bool {
        self.bits & Self::bit(button) != 0
    }

    fn insert(&mut self, button: PadButton) {
        self.bits |= Self::bit(button);
    }

    fn remove(&mut self, button: PadButton) {
        self.bits &= !Self::bit(button);
    }

    fn bit(button: PadButton) -> u16 {
        1 << button as u16
    }
}

/// The stick's position, measured against one of the four directions.
struct StickLean {
    along: f32,
    /// The distance to either side, which is never negative.
    sideways: f32,
}

impl StickLean {
    fn towards(direction: PadButton, x: f32, y: f32) -> Self {
        let along = match direction {
            Left => -x,
            Right => x,
            Down => y,
            _ => -y,
        };
        let sideways = match direction {
            Left | Right => y.abs(),
            _ => x.abs(),
        };
        Self { along, sideways }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Pad {
    /// The buttons that are held, not counting the stick's direction.
    held: PadButtonSet,
    /// What was down at the last report.
    reported: PadButtonSet,
    stick_direction: Option<PadButton>,
    /// The stick has pressed a direction and not been back to the centre since.
    off_centre: bool,
}

impl Pad {
    /// `value` runs from 0 to 1; only triggers stop in between.
    pub fn set_button(&mut self, button: PadButton, value: f32) {
        let threshold = if self.held.contains(button) {
            RELEASE_AT
        } else {
            PRESS_AT
        };
        if value >= threshold {
            self.held.insert(button);
        } else {
            self.held.remove(button);
        }
    }

    /// `x` grows to the right and `y` downwards, from -1 to 1. The stick holds one direction at a time.
    pub fn set_stick(&mut self, x: f32, y: f32) {
        if !self.stick_keeps_direction(x, y) {
            self.stick_direction = [Left, Right, Down, Up]
                .into_iter()
                .find(|&direction| self.stick_presses(direction, x, y));
        }
        if self.stick_direction.is_some() {
            self.off_centre = true;
        } else if x.abs() < RELEASE_AT && y.abs() < RELEASE_AT {
            self.off_centre = false;
        }
    }

    fn stick_keeps_direction(&self, x: f32, y: f32) -> bool {
        let Some(direction) = self.stick_direction else {
            return false;
        };
        let lean = StickLean::towards(direction, x, y);
        lean.along >= RELEASE_AT && lean.along * MOST_SIDEWAYS_DRIFT >= lean.sideways
    }

    fn stick_presses(&self, direction: PadButton, x: f32, y: f32) -> bool {
        let lean = StickLean::towards(direction, x, y);
        match direction {
            Up => {
                let is_straight = lean.along >= lean.sideways * UP_STRAIGHTNESS;
                !self.off_centre && lean.along >= PRESS_UP_AT && is_straight
            }
            // An exact diagonal goes to left or right.
            Down => lean.along >= PRESS_AT && lean.along > lean.sideways,
            _ => lean.along >= PRESS_AT && lean.along >= lean.sideways,
        }
    }

    /// Sends what changed since the last report, releases first. `pad` is this pad's number.
    pub fn report(&mut self, pad: u8, mut send: impl FnMut(RawInput)) {
        let mut now = self.held;
        if let Some(direction) = self.stick_direction {
            now.insert(direction);
        }
        for button in ALL_BUTTONS {
            if self.reported.contains(button) && !now.contains(button) {
                send(RawInput::Pad {
                    pad,
                    button,
                    down: false,
                });
            }
        }
        for button in ALL_BUTTONS {
            if now.contains(button) && !self.reported.contains(button) {
                send(RawInput::Pad {
                    pad,
                    button,
                    down: true,
                });
            }
        }
        self.reported = now;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edges(pad: &mut Pad) -> Vec<(PadButton, bool)> {
        let mut edges = Vec::new();
        pad.report(0, |raw| match raw {
            RawInput::Pad { button, down, .. } => edges.push((button, down)),
            other => panic!("unexpected {other:?}"),
        });
        edges
    }

    /// The presses and releases from moving the stick through these positions.
    fn sweep(path: &[(f32, f32)]) -> Vec<(PadButton, bool)> {
        let mut pad = Pad::default();
        let mut all_edges = Vec::new();
        for &(x, y) in path {
            pad.set_stick(x, y);
            all_edges.extend(edges(&mut pad));
        }
        all_edges
    }

    #[test]
    fn drift_inside_the_dead_zone_presses_nothing() {
        assert_eq!(sweep(&[(0.3, -0.3), (-0.45, 0.1), (0.0, 0.45)]), []);
    }

    #[test]
    fn trembling_at_the_threshold_is_one_press() {
        let path = [
            (0.52, 0.0),
            (0.48, 0.0),
            (0.53, 0.0),
            (0.4, 0.0),
            (0.1, 0.0),
        ];
        assert_eq!(sweep(&path), [(Right, true), (Right, false)]);
    }

    #[test]
    fn a_sloppy_left_is_never_up() {
        assert!(!sweep(&[(-0.4, -0.5), (-0.6, -0.78)]).contains(&(Up, true)));
        let rolled = [
            (-1.0, 0.0),
            (-0.7, -0.7),
            (-0.3, -0.95),
            (0.0, -1.0),
            (0.0, -1.0),
            (0.0, 0.0),
        ];
        assert_eq!(sweep(&rolled), [(Left, true), (Left, false)]);
    }

    #[test]
    fn a_straight_push_is_up() {
        assert_eq!(
            sweep(&[(-1.0, 0.0), (0.0, 0.0), (0.1, -0.9)]),
            [(Left, true), (Left, false), (Up, true)]
        );
    }

    #[test]
    fn a_direction_held_twice_is_released_by_the_last() {
        let mut pad = Pad::default();
        pad.set_button(Left, 1.0);
        pad.set_stick(-1.0, 0.0);
        assert_eq!(edges(&mut pad), [(Left, true)]);
        pad.set_button(Left, 0.0);
        assert_eq!(edges(&mut pad), []);
        pad.set_stick(0.0, 0.0);
        assert_eq!(edges(&mut pad), [(Left, false)]);
    }
}
