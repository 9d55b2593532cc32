//! Fits the weights by least squares, using the Adam optimiser.
//!
//! An entry's weight is its starting value plus some corrections, most of which it shares with other entries.
//!
//! Three tables describe the stack's outline, and there are many equally good ways to split the value between them. But
//! the search reads only the `STEP` table when it chooses which placements to evaluate. So the steps are fitted as if
//! the other two tables weren't there, and those two are fitted to whatever error is left.

use super::sharing::Sharing;
use crate::bot::tables::{ENTRIES, LAYOUT};

/// A correction is shrunk as if this many examples had said that it is zero.
const SHRINKAGE: f32 = 60.0;
/// The weight of the error that siblings share, relative to the differences between them. It is low because the search
/// only ever compares siblings, and most of their shared error is the luck of the queue.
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
    /// Each sibling's error minus the mean error.
    pub each: Vec<f32>,
    mean: f32,
}

/// What an entry describes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    HeightStep,
    /// A part of the outline other than the steps, which the search's estimate doesn't read.
    Detail,
    Other,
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
    roles: Vec<Role>,
    corrections: Vec<Correction>,
    /// For each entry, the indices of the corrections that apply to it.
    corrections_of: Vec<Vec<usize>>,
    /// A constant that is part of every value, so that the weights don't have to represent it.
    baseline: f32,
}

impl WeightFit {
    pub fn new(start: &[i16; ENTRIES]) -> WeightFit {
        let sharing = Sharing::of_the_tables();
        let start = start.map(f32::from).to_vec();
        WeightFit {
            weights: start.clone(),
            start,
            roles: roles(),
            corrections: vec![Correction::ZERO; sharing.correction_count],
            corrections_of: sharing.corrections_of,
            baseline: 0.0,
        }
    }

    pub fn residuals(&self, siblings: &Siblings) -> Residuals {
        let mut each = Vec::new();
        for stack in siblings {
            each.push(stack.value - self.baseline - self.value_of(&stack.entries));
        }
        let mean = subtract_mean(&mut each);
        Residuals { each, mean }
    }

    fn value_of(&self, entries: &[u16]) -> f32 {
        let weight = |&entry: &u16| self.weights[usize::from(entry)];
        entries.iter().map(weight).sum()
    }

    /// The value of each sibling's `Role::Detail` entries, minus the mean over the siblings.
    fn details(&self, siblings: &Siblings) -> Vec<f32> {
        let mut each = Vec::new();
        for stack in siblings {
            let mut value = 0.0;
            for &entry in &stack.entries {
                if self.roles[usize::from(entry)] == Role::Detail {
                    value += self.weights[usize::from(entry)];
                }
            }
            each.push(value);
        }
        subtract_mean(&mut each);
        each
    }

    /// Takes one optimiser step on `batch`, which was sampled from `population` examples.
    pub fn step(&mut self, batch: &[&Siblings], population: usize, rate: f32) {
        let mut entry_slopes = vec![0.0; ENTRIES];
        for siblings in batch {
            let residuals = self.residuals(siblings);
            self.baseline += residuals.mean / BASELINE_SPAN;
            let details = self.details(siblings);
            for (sibling, stack) in siblings.iter().enumerate() {
                let error = residuals.each[sibling] + COMMON_ERROR_SHARE * residuals.mean;
                for &entry in &stack.entries {
                    let entry = usize::from(entry);
                    entry_slopes[entry] += match self.roles[entry] {
                        Role::HeightStep => error + details[sibling],
                        Role::Detail | Role::Other => error,
                    };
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

/// The role of each entry.
fn roles() -> Vec<Role> {
    let mut roles = Vec::new();
    for (table, sizes) in LAYOUT {
        let role = match table {
            "step" => Role::HeightStep,
            "contour" | "column" => Role::Detail,
            _ => Role::Other,
        };
        roles.extend(vec![role; sizes.iter().product()]);
    }
    roles
}

/// Subtracts the mean from each value, and returns that mean.
fn subtract_mean(values: &mut [f32]) -> f32 {
    let mean = values.iter().sum::<f32>() / values.len() as f32;
    for value in values {
        *value -= mean;
    }
    mean
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The weights after learning that the entries `better` are worth 40 more than the entries `worse`.
    fn fitted(better: &[usize], worse: &[usize]) -> Vec<f32> {
        let stack = |entries: &[usize], value| ValuedStack {
            entries: entries.iter().map(|&entry| entry as u16).collect(),
            value,
        };
        let siblings = vec![stack(better, 20.0), stack(worse, -20.0)];
        let mut fit = WeightFit::new(&[0; ENTRIES]);
        for _ in 0..600 {
            fit.step(&[&siblings; 32], 1_000_000, 1.0);
        }
        fit.weights
    }

    fn first_entry(role: Role) -> usize {
        roles().iter().position(|&other| other == role).unwrap()
    }

    #[test]
    fn it_learns_the_difference_between_siblings() {
        let weights = fitted(&[10], &[11]);
        let difference = weights[10] - weights[11];
        assert!((difference - 40.0).abs() < 2.0, "{difference}");
    }

    #[test]
    fn the_steps_take_all_that_they_can_explain() {
        let step = first_entry(Role::HeightStep);
        let detail = first_entry(Role::Detail);
        let weights = fitted(&[step, detail], &[step + 1, detail + 1]);
        let by_steps = weights[step] - weights[step + 1];
        let by_details = weights[detail] - weights[detail + 1];
        assert!((by_steps - 40.0).abs() < 2.0, "{by_steps}");
        assert!(by_details.abs() < 2.0, "{by_details}");
    }
}
