//! What can be wrong in a piece's file.

use thiserror::Error;

#[derive(Debug, Error, PartialEq, Eq)]
#[error("line {line}: {fault}")]
pub struct ScoreError {
    pub(crate) line: usize,
    pub(crate) fault: Fault,
}

#[derive(Debug, Error, PartialEq, Eq)]
pub(crate) enum Fault {
    #[error("expected {0}")]
    Missing(&'static str),
    #[error("\"{word}\" is not {expected}")]
    Unknown {
        word: String,
        expected: &'static str,
    },
    #[error("\"{word}\" is not a whole number from {lowest} to {highest}")]
    BadNumber {
        word: String,
        lowest: i32,
        highest: i32,
    },
    #[error("\"{0}\" is defined twice")]
    Twice(String),
    #[error("a bar can't be split into {0} equal steps")]
    UnevenBar(usize),
    #[error("{bars} bars don't repeat evenly in a section of {section_bars}")]
    UnevenLine { bars: usize, section_bars: usize },
    #[error("the chord has no note {0}")]
    NoSuchChordNote(usize),
    #[error("the piece is longer than {0} bars")]
    TooLong(usize),
}

impl Fault {
    pub(super) fn unknown(word: &str, expected: &'static str) -> Fault {
        Fault::Unknown {
            word: word.into(),
            expected,
        }
    }

    pub(super) fn on_line(self, line: usize) -> ScoreError {
        ScoreError { line, fault: self }
    }
}
