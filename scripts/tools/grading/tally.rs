//! The grades of several games, which make one row of the results.

use engine::dev::synthetic::{self, Grade, SyntheticError};
use stackwell::Replay;

const GRADES: [(Grade, &str); 5] = [
    (Grade::Best, "best"),
    (Grade::Good, "good"),
    (Grade::Inaccuracy, "inaccuracy"),
    (Grade::Mistake, "mistake"),
    (Grade::Blunder, "blunder"),
];

#[derive(Default)]
pub struct GradeTally {
    /// One grade for each move that is counted.
    grades: Vec<Grade>,
    /// One accuracy for each game.
    accuracies: Vec<u32>,
}

impl GradeTally {
    pub fn add_game(&mut self, replay: &Replay) -> Result<(), SyntheticError> {
        self.add_moves(replay, |_| true)
    }

    /// Reviews a whole game, but counts the grades only of the moves whose index passes `is_counted`.
    pub fn add_moves(
        &mut self,
        replay: &Replay,
        is_counted: impl Fn(usize) -> bool,
    ) -> Result<(), SyntheticError> {
        let game = synthetic::grade_game(replay, u32::MAX, &mut || {})?;
        self.accuracies.push(game.accuracy);
        for (index, &grade) in game.grades.iter().enumerate() {
            if is_counted(index) {
                self.grades.push(grade);
            }
        }
        Ok(())
    }

    /// The share of the moves that got one of the `wanted` grades.
    pub fn percent(&self, wanted: &[Grade]) -> f64 {
        let matching = self.grades.iter().filter(|grade| wanted.contains(grade));
        100.0 * matching.count() as f64 / self.grades.len() as f64
    }

    pub fn mean_accuracy(&self) -> f64 {
        let sum: u32 = self.accuracies.iter().sum();
        f64::from(sum) / self.accuracies.len() as f64
    }

    pub fn least_accuracy(&self) -> u32 {
        self.accuracies.iter().copied().min().unwrap_or(0)
    }

    pub fn print(&self, title: &str) {
        let games = self.accuracies.len();
        let mean = self.mean_accuracy();
        let least = self.least_accuracy();
        let moves = self.grades.len();
        print!("{title:<26} {games} games, accuracy {mean:.1} (least {least}); {moves} moves:");
        for (grade, name) in GRADES {
            print!(" {name} {:.1}%", self.percent(&[grade]));
        }
        println!();
    }
}
