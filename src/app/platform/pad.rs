//! Turns one gamepad's buttons, sticks and triggers into presses and releases.

use super::PadButton::{self, *};
use super::RawInput;

const BUTTONS: [PadButton; 14] = [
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

// The gap between the two keeps a trembling thumb from tapping.
const PRESS_AT: f32 = 0.5;
const RELEASE_AT: f32 = 0.35;

#[derive(Clone, Copy, Default)]
pub(super) struct Pad {
    /// A bit for each button.
    held: u16,
    reported: u16,
    stick: Option<PadButton>,
    /// The stick has pressed a direction and not been back to the centre since.
    off_centre: bool,
}

impl Pad {
    /// `value` runs from 0 to 1; only triggers stop in between.
    pub fn set_button(&mut self, button: PadButton, value: f32) {
        let threshold = if self.held & bit(button) == 0 {
            PRESS_AT
        } else {
            RELEASE_AT
        };
        self.held = self.held & !bit(button) | if value >= threshold { bit(button) } else { 0 };
    }

    /// `x` grows to the right and `y` downwards, from -1 to 1. The stick holds one direction at a time.
    pub fn set_stick(&mut self, x: f32, y: f32) {
        // How far the stick leans towards a direction, and how far to the side of it.
        let lean = |direction| match direction {
            Left => (-x, y.abs()),
            Right => (x, y.abs()),
            Down => (y, x.abs()),
            _ => (-y, x.abs()),
        };
        let keeps = |&direction: &PadButton| {
            let (along, aside) = lean(direction);
            along >= RELEASE_AT && along * 1.5 >= aside
        };
        // Up is a hard drop, which can't be taken back: it needs a firm, straight push from the centre.
        let takes = |&direction: &PadButton| match (direction, lean(direction)) {
            (Up, (along, aside)) => !self.off_centre && along >= 0.7 && along >= aside * 2.0,
            (Down, (along, aside)) => along >= PRESS_AT && along > aside,
            (_, (along, aside)) => along >= PRESS_AT && along >= aside,
        };
        self.stick = self
            .stick
            .filter(keeps)
            .or_else(|| [Left, Right, Down, Up].into_iter().find(takes));
        self.off_centre =
            self.stick.is_some() || self.off_centre && x.abs().max(y.abs()) >= RELEASE_AT;
    }

    /// Gives what changed since the last report, releases first.
    pub fn report(&mut self, pad: u8, mut give: impl FnMut(RawInput)) {
        let now = self.held | self.stick.map_or(0, bit);
        for (changed, down) in [(self.reported & !now, false), (now & !self.reported, true)] {
            for button in BUTTONS
                .into_iter()
                .filter(|&button| changed & bit(button) != 0)
            {
                give(RawInput::Pad { pad, button, down });
            }
        }
        self.reported = now;
    }
}

fn bit(button: PadButton) -> u16 {
    1 << button as u16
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

    fn sweep(path: &[(f32, f32)]) -> Vec<(PadButton, bool)> {
        let mut pad = Pad::default();
        let step = |&(x, y): &(f32, f32)| {
            pad.set_stick(x, y);
            edges(&mut pad)
        };
        path.iter().flat_map(step).collect()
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
