//! A small hall: eight delay lines that feed each other.

use crate::{Block, Bus, BLOCK_FRAMES, NOT_QUITE_ZERO, SAMPLE_RATE};

/// The lengths are in frames. They are primes, so that their echoes don't coincide.
const LINE_LENGTHS: [usize; 8] = [1171, 1439, 1733, 2069, 2393, 2741, 3163, 3571];
const DIFFUSER_LENGTHS: [usize; 3] = [149, 383, 587];
const DIFFUSION: f32 = 0.62;
/// The time that the tail takes to fall by 60 dB.
const TAIL_SECONDS: f32 = 1.7;
/// A one-pole low-pass at about 6 kHz, as air and walls take the highs first.
const DULLING: f32 = 0.55;
/// A one-pole high-pass at about 200 Hz, which keeps the bass dry and clear.
const THINNING: f32 = 0.026;
const OUTPUT_GAIN: f32 = 0.3;

/// A delay line. It is at least one block long, so a whole block can be read before the next is written.
struct Delay {
    samples: Vec<f32>,
    position: usize,
}

impl Delay {
    fn new(frames: usize) -> Delay {
        Delay {
            samples: vec![0.0; frames],
            position: 0,
        }
    }

    fn frames_before_wrap(&self) -> usize {
        (self.samples.len() - self.position).min(BLOCK_FRAMES)
    }

    fn read(&self) -> Block {
        let mut block = [0.0; BLOCK_FRAMES];
        let (first, rest) = block.split_at_mut(self.frames_before_wrap());
        first.copy_from_slice(&self.samples[self.position..][..first.len()]);
        rest.copy_from_slice(&self.samples[..rest.len()]);
        block
    }

    fn write(&mut self, block: &Block) {
        let (first, rest) = block.split_at(self.frames_before_wrap());
        self.samples[self.position..][..first.len()].copy_from_slice(first);
        self.samples[..rest.len()].copy_from_slice(rest);
        self.position = (self.position + BLOCK_FRAMES) % self.samples.len();
    }
}

struct Line {
    delay: Delay,
    feedback: f32,
    dulled: f32,
}

impl Line {
    fn new(frames: usize) -> Line {
        let share_of_tail = frames as f32 / SAMPLE_RATE as f32 / TAIL_SECONDS;
        Line {
            delay: Delay::new(frames),
            feedback: (0.001_f32.ln() * share_of_tail).exp(),
            dulled: 0.0,
        }
    }
}

pub struct Reverb {
    lows: f32,
    diffusers: [Delay; 3],
    lines: [Line; 8],
}

impl Default for Reverb {
    fn default() -> Reverb {
        Reverb {
            lows: 0.0,
            diffusers: DIFFUSER_LENGTHS.map(Delay::new),
            lines: LINE_LENGTHS.map(Line::new),
        }
    }
}

impl Reverb {
    pub fn apply(&mut self, bus: &mut Bus) {
        let input = self.diffuse(bus.reverb);
        let mut returns = self.lines.each_ref().map(|line| line.delay.read());
        for pair in returns.chunks_exact(2) {
            add(&mut bus.left, &pair[0], OUTPUT_GAIN);
            add(&mut bus.right, &pair[1], OUTPUT_GAIN);
        }

        // Taking twice the mean from each line mixes them all and loses no energy.
        let mut shared = input;
        for block in &returns {
            add(&mut shared, block, -2.0 / LINE_LENGTHS.len() as f32);
        }
        for (line, block) in self.lines.iter_mut().zip(&mut returns) {
            add(block, &shared, 1.0);
            for sample in block.iter_mut() {
                line.dulled += (*sample + NOT_QUITE_ZERO - line.dulled) * DULLING;
                *sample = line.dulled * line.feedback;
            }
            line.delay.write(block);
        }
    }

    /// All-pass filters smear each attack, so that the tail doesn't flutter.
    fn diffuse(&mut self, mut block: Block) -> Block {
        for sample in &mut block {
            self.lows += (*sample + NOT_QUITE_ZERO - self.lows) * THINNING;
            *sample -= self.lows;
        }
        for diffuser in &mut self.diffusers {
            let mut output = diffuser.read();
            add(&mut block, &output, DIFFUSION);
            diffuser.write(&block);
            add(&mut output, &block, -DIFFUSION);
            block = output;
        }
        block
    }
}

fn add(sum: &mut Block, block: &Block, gain: f32) {
    for index in 0..BLOCK_FRAMES {
        sum[index] += block[index] * gain;
    }
}
