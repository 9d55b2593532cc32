//! What can be wrong with the words of a command line.

use crate::launch::{quote, LaunchError};
use clap::error::{ContextKind, ErrorKind};
use std::ops::RangeInclusive;

#[derive(Debug, thiserror::Error)]
pub(super) enum UsageError {
    #[error("unknown command {}; see --help", quote(.0))]
    UnknownCommand(String),
    #[error("unexpected flag {}; see --help", quote(.0))]
    UnexpectedFlag(String),
    #[error("unexpected argument {}; see --help", quote(.0))]
    UnexpectedArgument(String),
    #[error("{command} needs a {operand}")]
    MissingOperand { command: String, operand: String },
    #[error("{flag} needs a value")]
    MissingValue { flag: String },
    #[error("--aim must be one of attack, dig, not {}", quote(.0))]
    UnknownAim(String),
    #[error("{flag} must be a whole number from {} to {}, not {}", range.start(), range.end(), quote(.value))]
    OutOfRange {
        flag: &'static str,
        value: String,
        range: RangeInclusive<u32>,
    },
    #[error("LINK must be a room's whole link or a relay's address, not {}", quote(.0))]
    NotALink(String),
    #[error(transparent)]
    WrongValue(#[from] LaunchError),
    #[error("{flag}: {kind}; see --help")]
    Other { flag: String, kind: ErrorKind },
}

impl UsageError {
    /// clap's own messages take several lines, and scripts are promised one.
    pub fn from_clap(error: &clap::Error, command: &str) -> UsageError {
        let detail = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
        let argument = detail(ContextKind::InvalidArg);
        match error.kind() {
            ErrorKind::InvalidSubcommand => {
                UsageError::UnknownCommand(detail(ContextKind::InvalidSubcommand))
            }
            ErrorKind::UnknownArgument if argument.starts_with('-') => {
                UsageError::UnexpectedFlag(argument)
            }
            ErrorKind::UnknownArgument => UsageError::UnexpectedArgument(argument),
            ErrorKind::MissingRequiredArgument => UsageError::MissingOperand {
                command: command.into(),
                operand: bare_name(&argument),
            },
            // `Launch` checks the values, so the only ones that clap refuses are missing or empty.
            ErrorKind::InvalidValue => UsageError::MissingValue {
                flag: bare_name(&argument),
            },
            kind => UsageError::Other {
                flag: bare_name(&argument),
                kind,
            },
        }
    }
}

/// clap writes a flag as `--mode <ID>`, and an operand as `<FILE>`.
fn bare_name(argument: &str) -> String {
    let first_word = argument.split(' ').next().unwrap_or_default();
    first_word.trim_matches(['<', '>']).into()
}
