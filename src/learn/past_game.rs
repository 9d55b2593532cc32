//! What is remembered of a finished game for good, and the one line of text that it is saved as.

use crate::game::mode::Mode;
use crate::replay::Replay;
use crate::review::habits::HabitCosts;
use crate::review::{finesse, Review};
use std::fmt::{self, Display};

/// The end of the year 9999.
const LAST_DATE: u64 = 253_402_300_799;
const UNKNOWN: &str = "-";
const DELETED: &str = "deleted";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PastGame {
    pub mode: Mode,
    /// Seconds since 1970.
    pub date: u64,
    pub time_ms: u32,
    /// What the mode ranks by: a score, a time in milliseconds or the level of the bot beaten.
    /// `None` for a race or a match that was lost.
    pub result: Option<u64>,
    pub figures: Figures,
    /// It stays listed, or another window's copy would bring it back.
    pub is_deleted: bool,
}

/// What is learnt of a game step by step. Of two copies, the greater knows more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Figures {
    pub grades: Option<Grades>,
    /// Its replay has been played through.
    pub is_measured: bool,
    /// `None` until it is measured, and where finesse isn't judged.
    pub finesse_faults: Option<u32>,
    /// 0 if that isn't known.
    pub pieces: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Grades {
    pub accuracy: u32,
    pub habits: HabitCosts,
}

impl Figures {
    pub fn measured(pieces: u32, finesse_faults: Option<u32>) -> Figures {
        Figures {
            grades: None,
            is_measured: true,
            finesse_faults,
            pieces,
        }
    }

    pub fn of(replay: &Replay) -> Figures {
        Figures::measured(replay.play().totals(0).pieces, finesse::faults(replay))
    }

    /// The review must be finished.
    pub fn graded_by(self, review: &Review) -> Figures {
        let grades = Grades {
            accuracy: review.accuracy(),
            habits: review.habit_costs(),
        };
        Figures {
            grades: Some(grades),
            ..self
        }
    }
}

impl PastGame {
    /// It tells games apart, and sorts them by date.
    pub fn key(&self) -> (u64, usize, u32, Option<u64>) {
        (self.date, self.mode as usize, self.time_ms, self.result)
    }

    /// Takes in another copy of the same game.
    pub fn merge(&mut self, other: &PastGame) {
        self.is_deleted |= other.is_deleted;
        self.figures = if self.is_deleted {
            Figures::default()
        } else {
            self.figures.max(other.figures)
        };
    }

    /// Reads `MODE DATE TIME RESULT PIECES [FAULTS [ACCURACY [HABITS]]]`, as `Display` writes it.
    pub fn from_line(line: &str) -> Option<PastGame> {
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
            is_deleted: false,
        };
        let figures = &mut game.figures;
        match words.next()? {
            DELETED => game.is_deleted = true,
            pieces => figures.pieces = pieces.parse().ok()?,
        }
        if let Some(faults) = words.next() {
            figures.is_measured = true;
            if faults != UNKNOWN {
                figures.finesse_faults = Some(faults.parse().ok()?);
            }
        }
        if let Some(accuracy) = words.next() {
            figures.grades = Some(Grades {
                accuracy: accuracy.parse().ok().filter(|&percent| percent <= 100)?,
                habits: HabitCosts::from_text(words.next().unwrap_or_default())?,
            });
        }
        Some(game)
    }
}

impl Display for PastGame {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {} {}", self.mode.id(), self.date, self.time_ms)?;
        write_if_known(out, self.result)?;
        if self.is_deleted {
            return write!(out, " {DELETED}");
        }
        write!(out, " {}", self.figures.pieces)?;
        if self.figures.is_measured {
            write_if_known(out, self.figures.finesse_faults.map(u64::from))?;
        }
        if let Some(grades) = self.figures.grades {
            write!(out, " {}", grades.accuracy)?;
            if grades.habits != HabitCosts::default() {
                write!(out, " {}", grades.habits)?;
            }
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
        "sprint 1790000000 71432 71432 deleted",
    ];

    #[test]
    fn a_line_comes_back_as_it_was_written() {
        for line in STAGES.into_iter().chain(["versus 5 9000 - 30 - 100"]) {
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
