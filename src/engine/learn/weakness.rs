//! The habit that costs a player most in one mode, in that mode's own terms.

use super::findings::Findings;
use super::past_game::PastGame;
use crate::review::habits::{Habit, HabitCosts};
use crate::review::race::{Delay, TimeLost};
use crate::review::story::Cause;

/// Only the latest games count, so that a habit is forgotten soon after the player has lost it.
const GAMES_FOR_HABITS: usize = 20;
/// Less than this is a slip, and no habit.
const LEAST_MS_LOST: u32 = 500;
const LEAST_ROUNDS_LOST: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weakness {
    /// It costs this long in an average race.
    Delay {
        delay: Delay,
        ms: u32,
    },
    /// It lost this many of `total` lost rounds.
    Cause {
        cause: Cause,
        rounds: u32,
        total: u32,
    },
    Habit {
        habit: Habit,
        costs: HabitCosts,
    },
}

impl Weakness {
    /// `games` are of one mode, oldest first.
    pub fn in_games(games: &[PastGame]) -> Option<Weakness> {
        let graded = games
            .iter()
            .rev()
            .filter(|game| game.figures.grades.is_some());
        let mut races = Vec::new();
        let mut rounds_lost = [0u32; Cause::ALL.len()];
        let mut costs = HabitCosts::default();
        for game in graded.take(GAMES_FOR_HABITS) {
            costs.add(game.figures.grades?.habits);
            races.extend(game.time_lost());
            if let Some(Findings::Rounds(rounds)) = game.figures.findings {
                for (sum, more) in rounds_lost.iter_mut().zip(rounds) {
                    *sum = sum.saturating_add(more);
                }
            }
        }
        if !races.is_empty() {
            return costliest_delay(&races);
        }
        let habit = costs
            .costliest()
            .map(|habit| Weakness::Habit { habit, costs });
        commonest_cause(rounds_lost).or(habit)
    }
}

fn costliest_delay(races: &[TimeLost]) -> Option<Weakness> {
    let mean_ms = |delay: Delay| {
        let sum: u64 = races.iter().map(|lost| u64::from(lost.to(delay))).sum();
        (sum / races.len() as u64) as u32
    };
    let delay = Delay::ALL.into_iter().max_by_key(|&delay| mean_ms(delay))?;
    let ms = mean_ms(delay);
    (ms >= LEAST_MS_LOST).then_some(Weakness::Delay { delay, ms })
}

fn commonest_cause(rounds_lost: [u32; Cause::ALL.len()]) -> Option<Weakness> {
    let cause = Cause::ALL
        .into_iter()
        .max_by_key(|&cause| rounds_lost[cause as usize])?;
    let rounds = rounds_lost[cause as usize];
    let total = rounds_lost.into_iter().fold(0, u32::saturating_add);
    (rounds >= LEAST_ROUNDS_LOST).then_some(Weakness::Cause {
        cause,
        rounds,
        total,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn weakness(lines: &[&str]) -> Option<Weakness> {
        let games: Vec<PastGame> = lines
            .iter()
            .map(|line| PastGame::from_line(line).unwrap())
            .collect();
        Weakness::in_games(&games)
    }

    #[test]
    fn a_race_is_about_seconds_even_if_it_has_holes_and_an_unfinished_one_does_not_count() {
        let found = weakness(&[
            "sprint 1 60000 60000 100 0 80 S40 lost=0,3000,2000,0",
            "sprint 2 60000 60000 100 0 80 S40 lost=0,5000,2000,0",
            "sprint 3 60000 - 10 0 80 S40 lost=50000,0,0,0",
        ]);
        assert_eq!(
            found,
            Some(Weakness::Delay {
                delay: Delay::Hesitation,
                ms: 4000
            })
        );
    }

    #[test]
    fn versus_is_about_lost_rounds_once_there_are_enough() {
        let one_match = "versus 1 60000 - 100 0 80 w9 causes=0,2,0,1,0";
        assert!(matches!(
            weakness(&[one_match]),
            Some(Weakness::Habit {
                habit: Habit::BlocksWell,
                ..
            })
        ));
        let expected = Weakness::Cause {
            cause: Cause::Greed,
            rounds: 4,
            total: 6,
        };
        assert_eq!(weakness(&[one_match, one_match]), Some(expected));
    }
}
