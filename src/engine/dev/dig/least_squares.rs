//! A linear fit that takes its samples one at a time, and can let the older ones fade.

/// Ridge regularisation, which pulls each weight towards zero as this many samples would. It settles the weights that
/// the samples leave undetermined.
const RIDGE: f64 = 8.0;
const SWEEPS: usize = 500;

/// The normal equations.
pub(super) struct LeastSquares {
    /// For each pair of inputs, the sum of their products.
    products: Vec<Vec<f64>>,
    /// For each input, the sum of its products with the target.
    with_target: Vec<f64>,
}

impl LeastSquares {
    pub fn new(inputs: usize) -> LeastSquares {
        LeastSquares {
            products: vec![vec![0.0; inputs]; inputs],
            with_target: vec![0.0; inputs],
        }
    }

    pub fn add(&mut self, inputs: &[f64], target: f64) {
        for (index, &input) in inputs.iter().enumerate() {
            if input == 0.0 {
                continue;
            }
            self.with_target[index] += input * target;
            for (product, &other) in self.products[index].iter_mut().zip(inputs) {
                *product += input * other;
            }
        }
    }

    /// Multiplies the weight of all the samples so far by `share`.
    pub fn fade(&mut self, share: f64) {
        for sum in self.products.iter_mut().flatten() {
            *sum *= share;
        }
        for sum in &mut self.with_target {
            *sum *= share;
        }
    }

    /// Improves `weights` one at a time, over and over (Gauss-Seidel).
    pub fn solve(&self, weights: &mut [f64]) {
        for _ in 0..SWEEPS {
            for (index, products) in self.products.iter().enumerate() {
                let mut unexplained = self.with_target[index] - RIDGE * weights[index];
                for (product, weight) in products.iter().zip(&*weights) {
                    unexplained -= product * weight;
                }
                weights[index] += unexplained / (products[index] + RIDGE);
            }
        }
    }
}
