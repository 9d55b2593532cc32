//! Why a replay file or link is refused.

use super::limits::{MAX_BYTES, VERSION};
use super::readers::WrongTime;
use crate::formats::json::{JsonError, KeyError, Mismatch};
use crate::formats::link_text::LinkError;
use crate::formats::text::quoted;
use crate::game::button::Button;
use crate::game::mode::Mode;
use crate::game::mode_columns::Choice;
use crate::rules::notation::NotationError;
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayFileError {
    #[error("the file is larger than the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error(transparent)]
    NotJson(#[from] JsonError),
    #[error("the link is damaged or cut short")]
    DamagedLink,
    #[error("imported: the game's moves are damaged; import its original file again")]
    DamagedScript,
    #[error("the text holds more than one replay link; give only one")]
    SeveralLinks,
    #[error("this is a challenge, which has no presses to play; paste it into the game")]
    IsAChallenge,
    #[error("version {version} is newer than this Stackwell reads ({VERSION}); please update")]
    NewerVersion { version: u32 },
    #[error(transparent)]
    WrongValue(#[from] KeyError),
    /// A number is outside a range that depends on other values in the file.
    #[error("{key}: must be a whole number from {} to {}, not {value}", range.start(), range.end())]
    OutOfRange {
        key: String,
        value: u32,
        range: RangeInclusive<u32>,
    },
    #[error("{key}: needs the mode {}", modes_that_offer(*choice))]
    NeedsAnotherMode { key: &'static str, choice: Choice },
    #[error("{key}: {cause}")]
    WrongNotation {
        key: &'static str,
        cause: NotationError,
    },
    #[error("{key}: has more than the limit of {limit} pieces")]
    TooManyPieces { key: &'static str, limit: usize },
    #[error("start.hold: must be one piece, not the text {}", quoted(letters))]
    SeveralHeld { letters: String },
    #[error("start.hold: this mode has no hold")]
    NoHold,
    #[error("garbage: has more than the limit of {limit} entries")]
    TooMuchGarbage { limit: usize },
    #[error("garbage: has more than the limit of {limit} entries for two wells")]
    TooMuchMatchGarbage { limit: usize },
    #[error("inputs: has more than the limit of {limit} entries")]
    TooManyInputs { limit: usize },
    /// One entry of `inputs` is wrong. Entries are numbered from 1.
    #[error("inputs: entry {entry}: {cause}")]
    WrongInput {
        entry: usize,
        cause: ListedInputError,
    },
    #[error("inputs: the packed inputs are damaged or cut short")]
    DamagedPackedInputs,
    #[error("inputs: the packed inputs pass the limit of 24 hours")]
    PackedInputsTooLong,
}

impl From<LinkError> for ReplayFileError {
    fn from(error: LinkError) -> ReplayFileError {
        match error {
            LinkError::Damaged => ReplayFileError::DamagedLink,
            LinkError::Several => ReplayFileError::SeveralLinks,
        }
    }
}

/// What is wrong with one entry of `inputs`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ListedInputError {
    #[error("must be a time and a button, as in [50, \"+left\"]")]
    WrongShape,
    #[error(transparent)]
    WrongTime(#[from] WrongTime),
    #[error("the button {0}")]
    ButtonIsNotText(Mismatch),
    #[error("{} must start with + for a press or - for a release", quoted(text))]
    NoSign { text: String },
    #[error("unknown button {}; use one of {}", quoted(name), Button::ALL.map(Button::id).join(", "))]
    UnknownButton { name: String },
    #[error("the player {0}")]
    WrongPlayer(Mismatch),
    #[error("time goes back from {from_ms} to {to_ms}")]
    TimeGoesBack { from_ms: u32, to_ms: u32 },
    #[error("a second player needs an \"opponent\"")]
    NoOpponent,
}

fn modes_that_offer(choice: Choice) -> String {
    // The key `finish_lines` serves both `Choice::Finish` and `Choice::Length`.
    let offers = |mode: &Mode| {
        mode.offers(choice) || (choice == Choice::Finish && mode.offers(Choice::Length))
    };
    let modes = Mode::all_in_files().filter(offers);
    let ids: Vec<String> = modes.map(|mode| quoted(mode.id())).collect();
    ids.join(" or ")
}
