//! Least squares for the weight table, by Adam.
//!
//! An entry's weight is its starting value, a correction of its own, and corrections shared along each axis of its
//! table. A shared one applies from some coordinate upwards, so a rare entry follows the trend of the common ones.

use crate::bot::tables::{ENTRIES, LAYOUT};

/// An entry's own correction is shrunk as if this many examples had said that it is zero.
const SHRINKAGE: f32 = 60.0;
/// How much the common error of siblings counts beside their differences. The search only ever compares siblings,
/// and most of their common error is the luck of the queue.
const LEVEL_SHARE: f32 = 0.15;

/// Stacks that differ by one move, each with its table entries and the value that a search found for it.
pub(super) struct Siblings(pub Vec<(Vec<u16>, f32)>);

#[derive(Clone, Copy, Default)]
struct Correction {
    value: f32,
    slope: f32,
    mean_slope: f32,
    mean_square: f32,
}

pub(super) struct Fit {
    start: Vec<f32>,
    pub weights: Vec<f32>,
    /// Each entry's own, then the shared ones.
    corrections: Vec<Correction>,
    corrections_of: Vec<Vec<usize>>,
    /// What every value has in common, which the table need not hold.
    level: f32,
}

impl Fit {
    pub fn new(start: &[i16; ENTRIES]) -> Fit {
        let (mut corrections_of, mut count) = (Vec::new(), ENTRIES);
        for (_, sizes) in LAYOUT {
            for mut index in 0..sizes.iter().product() {
                let (mut own, mut first) = (vec![corrections_of.len()], count);
                for size in sizes.iter().rev() {
                    own.extend(first..first + index % size);
                    (index, first) = (index / size, first + size);
                }
                corrections_of.push(own);
            }
            count += sizes.iter().sum::<usize>();
        }
        let start = start.map(f32::from).to_vec();
        let corrections = vec![
            Correction {
                mean_square: 1e6,
                ..Correction::default()
            };
            count
        ];
        Fit {
            weights: start.clone(),
            start,
            corrections,
            corrections_of,
            level: 0.0,
        }
    }

    /// Each sibling's error less their mean error, and that mean.
    pub fn errors(&self, siblings: &Siblings) -> (Vec<f32>, f32) {
        let value = |entries: &[u16]| {
            entries
                .iter()
                .map(|&entry| self.weights[usize::from(entry)])
                .sum::<f32>()
        };
        let errors: Vec<_> = siblings
            .0
            .iter()
            .map(|(entries, found)| found - self.level - value(entries))
            .collect();
        let mean = errors.iter().sum::<f32>() / errors.len() as f32;
        (errors.into_iter().map(|error| error - mean).collect(), mean)
    }

    /// One step on `batch`, which is drawn from `population` examples.
    pub fn step(&mut self, batch: &[&Siblings], population: usize, rate: f32) {
        let mut slopes = vec![0.0; ENTRIES];
        for siblings in batch {
            let (errors, mean) = self.errors(siblings);
            self.level += mean / 512.0;
            for ((entries, _), error) in siblings.0.iter().zip(errors) {
                entries
                    .iter()
                    .for_each(|&entry| slopes[usize::from(entry)] += error + LEVEL_SHARE * mean);
            }
        }
        let shrinkage = SHRINKAGE * batch.len() as f32 / population as f32;
        for (corrections, slope) in self.corrections_of.iter().zip(slopes) {
            corrections
                .iter()
                .for_each(|&index| self.corrections[index].slope += slope);
        }
        for correction in &mut self.corrections {
            let slope = std::mem::take(&mut correction.slope) - shrinkage * correction.value;
            correction.mean_slope += (slope - correction.mean_slope) * 0.1;
            correction.mean_square += (slope * slope - correction.mean_square) * 0.005;
            correction.value +=
                rate * correction.mean_slope / (correction.mean_square.sqrt() + 30.0);
        }
        for ((weight, start), corrections) in self
            .weights
            .iter_mut()
            .zip(&self.start)
            .zip(&self.corrections_of)
        {
            *weight = start
                + corrections
                    .iter()
                    .map(|&index| self.corrections[index].value)
                    .sum::<f32>();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_learns_the_difference_between_siblings() {
        let (mut fit, siblings) = (
            Fit::new(&[0; ENTRIES]),
            Siblings(vec![(vec![10], 540.0), (vec![11], 500.0)]),
        );
        (0..300).for_each(|_| fit.step(&[&siblings; 32], 1_000_000, 1.0));
        assert!(
            (fit.weights[10] - fit.weights[11] - 40.0).abs() < 2.0,
            "{:?}",
            &fit.weights[10..12]
        );
    }
}
