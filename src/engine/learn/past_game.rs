//! The permanent summary of a finished game, which is saved as one line of text.

use super::findings::Findings;
use crate::game::mode::Mode;
use crate::game::versus::Match;
use crate::replay::Replay;
use crate::review::habits::HabitCosts;
use crate::review::race::TimeLost;
use crate::review::{finesse, Review};
use std::fmt::{self, Display};

/// The end of the year 9999.
pub const LAST_DATE: u64 = 253_402_300_799;
const UNKNOWN: &str = "-";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PastGame {
    pub mode: Mode,
    /// When the game was played, in seconds since 1970.
    pub date: u64,
    pub time_ms: u32,
    /// What the mode ranks by: a score, a time in milliseconds or the level of the bot beaten.
    /// `None` for a race or a match that was lost.
    pub result: Option<u64>,
    pub figures: Figures,
}

/// The date, the mode, the time and the result.
pub type PastGameKey = (u64, usize, u32, Option<u64>);

/// The figures that are worked out for a game in stages after it ends. Of two copies, the one that compares greater is
/// the more complete.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Figures {
    pub findings: Option<Findings>,
    pub grades: Option<Grades>,
    /// Whether the replay has been played through to count its pieces and finesse faults.
    pub is_measured: bool,
    /// This is `None` until the game is measured, and if its finesse isn't judged.
    pub finesse_faults: Option<u32>,
    /// The number of pieces, or 0 if it isn't known.
    pub pieces: u32,
    /// The rows of attack, which are counted only in Versus.
    pub attack: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grades {
    pub accuracy: u32,
    pub habits: HabitCosts,
}

impl Figures {
    pub fn measured(ending: &Match, finesse_faults: Option<u32>) -> Figures {
        let totals = ending.totals(0);
        Figures {
            findings: None,
            grades: None,
            is_measured: true,
            finesse_faults,
            pieces: totals.pieces,
            attack: (ending.setup().mode == Mode::Versus).then_some(totals.attack),
        }
    }

    pub fn of(replay: &Replay) -> Figures {
        Figures::measured(&replay.play(), finesse::faults(replay))
    }

    /// Adds the grades from a review, which must be finished.
    pub fn graded_by(self, review: &Review) -> Figures {
        let grades = Grades {
            accuracy: review.accuracy(),
            habits: review.habit_costs(),
        };
        Figures {
            findings: Findings::of(review),
            grades: Some(grades),
            ..self
        }
    }
}

impl PastGame {
    /// A key that identifies the game, and sorts games by date.
    pub fn key(&self) -> PastGameKey {
        (self.date, self.mode as usize, self.time_ms, self.result)
    }

    /// The time lost, if the game is a race that was finished and has been reviewed.
    pub fn time_lost(&self) -> Option<TimeLost> {
        match (self.result, self.figures.findings) {
            (Some(_), Some(Findings::Race(lost))) => Some(lost),
            _ => None,
        }
    }

    /// Merges in another copy of the same game.
    pub fn merge(&mut self, other: &PastGame) {
        self.figures = self.figures.max(other.figures);
    }

    /// Reads `MODE DATE TIME RESULT PIECES [FAULTS [ACCURACY [HABITS] [FINDINGS]]] [attack=N]`, as `Display` writes it.
    pub fn from_line(line: &str) -> Option<PastGame> {
        let (line, attack) = match line.split_once(" attack=") {
            Some((before, rows)) => (before, Some(rows.parse().ok()?)),
            None => (line, None),
        };
        let mut words = line.split_ascii_whitespace();
        let mut game = PastGame {
            mode: Mode::from_id(words.next()?)?,
            date: words
                .next()?
                .parse()
                .ok()
                .filter(|&date| date <= LAST_DATE)?,
            time_ms: words.next()?.parse().ok()?,
            result: match words.next()? {
                UNKNOWN => None,
                result => Some(result.parse().ok()?),
            },
            figures: Figures::default(),
        };
        let figures = &mut game.figures;
        figures.attack = attack;
        figures.pieces = words.next()?.parse().ok()?;
        if let Some(faults) = words.next() {
            figures.is_measured = true;
            if faults != UNKNOWN {
                figures.finesse_faults = Some(faults.parse().ok()?);
            }
        }
        if let Some(accuracy) = words.next() {
            let mut habits = HabitCosts::default();
            for word in words {
                match word.split_once('=') {
                    Some((name, values)) => {
                        figures.findings = Some(Findings::from_text(name, values)?)
                    }
                    None => habits = HabitCosts::from_text(word)?,
                }
            }
            figures.grades = Some(Grades {
                accuracy: accuracy.parse().ok().filter(|&percent| percent <= 100)?,
                habits,
            });
        }
        Some(game)
    }
}

impl Display for PastGame {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {} {}", self.mode.id(), self.date, self.time_ms)?;
        write_if_known(out, self.result)?;
        write!(out, " {}", self.figures.pieces)?;
        if self.figures.is_measured {
            write_if_known(out, self.figures.finesse_faults.map(u64::from))?;
        }
        if let Some(grades) = self.figures.grades {
            write!(out, " {}", grades.accuracy)?;
            if grades.habits != HabitCosts::default() {
                write!(out, " {}", grades.habits)?;
            }
            if let Some(findings) = self.figures.findings {
                write!(out, " {findings}")?;
            }
        }
        if let Some(rows) = self.figures.attack {
            write!(out, " attack={rows}")?;
        }
        Ok(())
    }
}

fn write_if_known(out: &mut fmt::Formatter, number: Option<u64>) -> fmt::Result {
    match number {
        Some(number) => write!(out, " {number}"),
        None => write!(out, " {UNKNOWN}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One game, as more and more is known of it.
    const STAGES: [&str; 4] = [
        "sprint 1790000000 71432 71432 102",
        "sprint 1790000000 71432 71432 102 14",
        "sprint 1790000000 71432 71432 102 14 87 S4Z2w1",
        "sprint 1790000000 71432 71432 102 14 85 S4Z2 lost=900,4100,1300,0",
    ];

    #[test]
    fn a_line_comes_back_as_it_was_written() {
        for line in STAGES.into_iter().chain([
            "versus 5 9000 - 30 - 100",
            "versus 5 9000 - 30 4 attack=12",
            "versus 5 9000 - 30 - 70 causes=1,0,0,0,2",
        ]) {
            assert_eq!(PastGame::from_line(line).unwrap().to_string(), line);
        }
        for wrong in ["", "sprint 1 2 3", "chess 1 2 3 4", "dig 1 2 3 4 5 101"] {
            assert_eq!(PastGame::from_line(wrong), None, "{wrong}");
        }
    }

    #[test]
    fn the_copy_that_knows_more_wins_in_either_order() {
        let stages = STAGES.map(|line| PastGame::from_line(line).unwrap());
        for one in 0..stages.len() {
            for other in 0..stages.len() {
                let mut merged = stages[one];
                merged.merge(&stages[other]);
                assert_eq!(merged, stages[one.max(other)]);
            }
        }
    }
}
