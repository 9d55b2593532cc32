//! An echo that crosses from side to side, and is duller each time.

use crate::{Bus, Frame, BLOCK_FRAMES, NOT_QUITE_ZERO, SAMPLE_RATE};

const LONGEST_FRAMES: usize = SAMPLE_RATE as usize;
const FEEDBACK: f32 = 0.5;
/// A one-pole low-pass at about 3 kHz.
const DULLING: f32 = 0.33;

pub struct Echo {
    line: Vec<Frame>,
    position: usize,
    dulled: f32,
}

impl Default for Echo {
    fn default() -> Echo {
        let mut echo = Echo {
            line: Vec::with_capacity(LONGEST_FRAMES),
            position: 0,
            dulled: 0.0,
        };
        echo.restart(0.0);
        echo
    }
}

impl Echo {
    /// Forgets what it has heard, and takes a new delay of a second at most.
    pub fn restart(&mut self, seconds: f32) {
        let frames = (seconds * SAMPLE_RATE as f32) as usize;
        self.line.clear();
        self.line.resize(frames.clamp(1, LONGEST_FRAMES), [0.0; 2]);
        self.position = 0;
        self.dulled = 0.0;
    }

    pub fn apply(&mut self, bus: &mut Bus) {
        for index in 0..BLOCK_FRAMES {
            let [left, right] = self.line[self.position];
            bus.left[index] += left;
            bus.right[index] += right;
            let input = bus.echo[index] + right * FEEDBACK + NOT_QUITE_ZERO;
            self.dulled += (input - self.dulled) * DULLING;
            self.line[self.position] = [self.dulled, left * FEEDBACK.sqrt()];
            self.position += 1;
            if self.position == self.line.len() {
                self.position = 0;
            }
        }
    }
}
