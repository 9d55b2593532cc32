//! The text of `versus.weights` and `league.weights`. Each is a Rust array, so that the build can include it as it is.

use crate::bot::tables::{ENTRIES, LAYOUT};
use crate::bot::weights::{Rewards, Terms, Weights};
use std::fmt;
use std::str::FromStr;

const HEADING: &str = "// Written by the `tune` example. tables.rs says what each table means.";
/// A line holds whole rows of a table, within both of these limits.
const MOST_WEIGHTS_PER_LINE: usize = 28;
const MOST_ROWS_PER_LINE: usize = 3;

/// A set of weights for Versus. `parse` reads the text of its file, and `to_string` writes it.
#[derive(Debug, PartialEq, Eq)]
pub struct WeightsFile(pub(super) Weights);

/// Why a text is not a weights file.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsFileError {
    /// A word that is not a 16-bit integer.
    #[error("'{0}' is not a weight")]
    NotAWeight(String),
    /// The file has this many weights, which isn't the number that the tables need.
    #[error("there are {0} weights, and must be {ENTRIES}")]
    WrongCount(usize),
}

impl WeightsFile {
    /// The simple weights that tuning starts from.
    pub fn untuned() -> WeightsFile {
        WeightsFile(Weights::new(Rewards::VERSUS, Terms::ATTACKING))
    }

    /// The weights that lie halfway between these and `other`.
    pub fn mean_with(mut self, other: &WeightsFile) -> WeightsFile {
        for (weight, &others) in self.0.entries.iter_mut().zip(&other.0.entries) {
            *weight = weight.midpoint(others);
        }
        self
    }
}

impl FromStr for WeightsFile {
    type Err = WeightsFileError;

    fn from_str(text: &str) -> Result<WeightsFile, WeightsFileError> {
        let mut entries = Vec::new();
        for line in text.lines() {
            if line.trim_start().starts_with("//") {
                continue;
            }
            let words = line.split(['[', ']', ',', ' ']);
            for word in words.filter(|word| !word.is_empty()) {
                let Ok(weight) = word.parse() else {
                    return Err(WeightsFileError::NotAWeight(word.to_owned()));
                };
                entries.push(weight);
            }
        }
        if entries.len() != ENTRIES {
            return Err(WeightsFileError::WrongCount(entries.len()));
        }
        let mut file = WeightsFile::untuned();
        file.0.entries.copy_from_slice(&entries);
        Ok(file)
    }
}

impl fmt::Display for WeightsFile {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{HEADING}")?;
        writeln!(out, "[")?;
        let mut unwritten = &self.0.entries[..];
        for (name, sizes) in LAYOUT {
            let (table, rest) = unwritten.split_at(sizes.iter().product());
            unwritten = rest;
            writeln!(out, "// {name} {sizes:?}")?;
            let row_length = sizes[sizes.len() - 1];
            let rows_per_line = (MOST_WEIGHTS_PER_LINE / row_length).clamp(1, MOST_ROWS_PER_LINE);
            for line in table.chunks(row_length * rows_per_line) {
                let words: Vec<String> = line.iter().map(i16::to_string).collect();
                writeln!(out, "{},", words.join(", "))?;
            }
        }
        writeln!(out, "]")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reading_and_writing_the_shipped_file_gives_it_back() {
        // A checkout on Windows may have changed the line ends.
        let shipped = include_str!("../../bot/versus.weights").replace("\r\n", "\n");
        let file: WeightsFile = shipped.parse().unwrap();
        assert_eq!(file.0, Weights::versus());
        assert_eq!(file.to_string(), shipped);
    }

    #[test]
    fn the_mean_of_two_files_lies_halfway() {
        let filled = |weight| {
            let mut file = WeightsFile::untuned();
            file.0.entries.fill(weight);
            file
        };
        assert_eq!(filled(-10).mean_with(&filled(30)), filled(10));
    }

    #[test]
    fn a_bad_file_is_refused_with_its_cause() {
        let cause = |text: &str| text.parse::<WeightsFile>().unwrap_err().to_string();
        assert!(cause("[1, 2]").contains("there are 2 weights"));
        assert!(cause("[1, x]").contains("'x'"));
    }
}
