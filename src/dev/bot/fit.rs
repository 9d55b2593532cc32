//! Least squares for the weights, by the Adam optimiser.
//!
//! An entry's weight is its starting value, a correction of its own, and corrections shared along each axis of its
//! table. A shared one applies from some coordinate upwards, so a rare entry follows the trend of the common ones.

use crate::bot::tables::{ENTRIES, LAYOUT};

/// An entry's own correction is shrunk as if this many examples had said that it is zero.
const SHRINKAGE: f32 = 60.0;
/// How much the common error of siblings counts beside their differences. The search only ever compares siblings,
/// and most of their common error is the luck of the queue.
const COMMON_ERROR_SHARE: f32 = 0.15;
/// The baseline is a running mean over about this many sets of siblings.
const BASELINE_SPAN: f32 = 512.0;

/// How fast Adam's running means follow the slope and its square.
const SLOPE_RATE: f32 = 0.1;
const SQUARE_RATE: f32 = 0.005;
/// The mean square starts high, which keeps the first steps short.
const FIRST_MEAN_SQUARE: f32 = 1e6;
/// Keeps the steps short where slopes are tiny.
const EPSILON: f32 = 30.0;

/// A stack's table entries, and the value that a search found for it.
pub(super) struct ValuedStack {
    pub entries: Vec<u16>,
    pub value: f32,
}

/// Stacks that differ by one move.
pub(super) type Siblings = Vec<ValuedStack>;

/// How far the weights are from the values of some siblings.
pub(super) struct Residuals {
    /// Each sibling's error, less the mean.
    pub each: Vec<f32>,
    mean: f32,
}

#[derive(Clone, Copy)]
struct Correction {
    value: f32,
    mean_slope: f32,
    mean_square: f32,
}

impl Correction {
    const ZERO: Correction = Correction {
        value: 0.0,
        mean_slope: 0.0,
        mean_square: FIRST_MEAN_SQUARE,
    };

    fn step(&mut self, slope: f32, rate: f32) {
        self.mean_slope += (slope - self.mean_slope) * SLOPE_RATE;
        self.mean_square += (slope * slope - self.mean_square) * SQUARE_RATE;
        self.value += rate * self.mean_slope / (self.mean_square.sqrt() + EPSILON);
    }
}

pub(super) struct WeightFit {
    start: Vec<f32>,
    pub weights: Vec<f32>,
    /// Each entry's own, then the shared ones.
    corrections: Vec<Correction>,
    /// For each entry, the indices of the corrections that apply to it.
    corrections_of: Vec<Vec<usize>>,
    /// What every value has in common, which the weights need not hold.
    baseline: f32,
}

impl WeightFit {
    pub fn new(start: &[i16; ENTRIES]) -> WeightFit {
        let mut corrections_of = Vec::new();
        let mut correction_count = ENTRIES;
        for (_, sizes) in LAYOUT {
            for offset in 0..sizes.iter().product() {
                let own = corrections_of.len();
                let mut corrections = vec![own];
                corrections.extend(shared_corrections(sizes, offset, correction_count));
                corrections_of.push(corrections);
            }
            correction_count += sizes.iter().sum::<usize>();
        }
        let start = start.map(f32::from).to_vec();
        WeightFit {
            weights: start.clone(),
            start,
            corrections: vec![Correction::ZERO; correction_count],
            corrections_of,
            baseline: 0.0,
        }
    }

    pub fn residuals(&self, siblings: &Siblings) -> Residuals {
        let mut each = Vec::new();
        for stack in siblings {
            each.push(stack.value - self.baseline - self.value_of(&stack.entries));
        }
        let mean = each.iter().sum::<f32>() / each.len() as f32;
        for error in &mut each {
            *error -= mean;
        }
        Residuals { each, mean }
    }

    fn value_of(&self, entries: &[u16]) -> f32 {
        let weight = |&entry: &u16| self.weights[usize::from(entry)];
        entries.iter().map(weight).sum()
    }

    /// One step on `batch`, which is drawn from `population` examples.
    pub fn step(&mut self, batch: &[&Siblings], population: usize, rate: f32) {
        let mut entry_slopes = vec![0.0; ENTRIES];
        for siblings in batch {
            let residuals = self.residuals(siblings);
            self.baseline += residuals.mean / BASELINE_SPAN;
            for (stack, error) in siblings.iter().zip(residuals.each) {
                for &entry in &stack.entries {
                    entry_slopes[usize::from(entry)] += error + COMMON_ERROR_SHARE * residuals.mean;
                }
            }
        }

        let mut correction_slopes = vec![0.0; self.corrections.len()];
        for (corrections, slope) in self.corrections_of.iter().zip(entry_slopes) {
            for &index in corrections {
                correction_slopes[index] += slope;
            }
        }
        let shrinkage = SHRINKAGE * batch.len() as f32 / population as f32;
        for (correction, slope) in self.corrections.iter_mut().zip(correction_slopes) {
            correction.step(slope - shrinkage * correction.value, rate);
        }

        for (entry, corrections) in self.corrections_of.iter().enumerate() {
            let values = corrections
                .iter()
                .map(|&index| self.corrections[index].value);
            self.weights[entry] = self.start[entry] + values.sum::<f32>();
        }
    }
}

/// The shared corrections of the entry at `offset` in a table: along each axis, one for each lower coordinate.
/// The table's shared corrections begin at the index `first`, with those of its last axis.
fn shared_corrections(sizes: &[usize], mut offset: usize, mut first: usize) -> Vec<usize> {
    let mut indices = Vec::new();
    for size in sizes.iter().rev() {
        let coordinate = offset % size;
        indices.extend(first..first + coordinate);
        offset /= size;
        first += size;
    }
    indices
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_learns_the_difference_between_siblings() {
        let stack = |entry, value| ValuedStack {
            entries: vec![entry],
            value,
        };
        let siblings = vec![stack(10, 540.0), stack(11, 500.0)];
        let mut fit = WeightFit::new(&[0; ENTRIES]);
        for _ in 0..300 {
            fit.step(&[&siblings; 32], 1_000_000, 1.0);
        }
        let difference = fit.weights[10] - fit.weights[11];
        assert!((difference - 40.0).abs() < 2.0, "{difference}");
    }
}
