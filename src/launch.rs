//! What the game is asked to open on, by the command line or by the page's address.

use crate::language::Language;
use engine::game::mode::Mode;
use engine::game::rule_book::RuleBook;
use engine::replay::Replay;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

/// A wrong value is quoted up to this many characters, so that its message fits on a line.
const LONGEST_QUOTE: usize = 40;

/// The choices that the game starts with. The default opens the title screen.
#[derive(Default)]
pub struct Launch {
    pub(crate) mode: Option<Mode>,
    pub(crate) seed: Option<u64>,
    pub(crate) level: Option<u32>,
    pub(crate) rule_book: Option<RuleBook>,
    pub(crate) language: Option<Language>,
    pub(crate) data_dir: Option<PathBuf>,
    pub(crate) replay: Option<Replay>,
    /// The contents of files to open as if they were dropped on the window.
    pub(crate) files: Vec<Vec<u8>>,
    /// What was wrong with the flags, where there is no terminal to say so.
    pub(crate) trouble: Option<LaunchError>,
}

/// The play flags as they were typed. The command line and the page's query both have them.
#[derive(Default)]
pub(crate) struct PlayFlags {
    pub mode: Option<String>,
    pub seed: Option<String>,
    pub level: Option<String>,
    pub rules: Option<String>,
    pub language: Option<String>,
}

/// A play flag with a wrong value.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum LaunchError {
    #[error("--mode must be one of {}, not {}", mode_ids(), quote(.value))]
    Mode { value: String },
    #[error("--seed must be a whole number from 0 to {}, not {}", u64::MAX, quote(.value))]
    Seed { value: String },
    #[error(
        "--level must be a whole number from {} to {}, not {}",
        .levels.start(), .levels.end(), quote(.value)
    )]
    Level {
        value: String,
        levels: RangeInclusive<u32>,
    },
    #[error("--rules must be standard or league, not {}", quote(.value))]
    Rules { value: String },
    #[error("--lang must be one of {}, not {}", language_codes(), quote(.value))]
    Language { value: String },
}

impl Launch {
    pub(crate) fn from_flags(flags: PlayFlags) -> Result<Launch, LaunchError> {
        let mut launch = Launch::default();
        if let Some(value) = flags.mode {
            launch.mode = Some(read_mode(value)?);
        }
        if let Some(value) = flags.seed {
            launch.seed = Some(read_seed(value)?);
        }
        if let Some(value) = flags.level {
            let mode = launch.mode.unwrap_or(Mode::Marathon);
            launch.level = Some(read_level(value, mode.start_levels())?);
        }
        if let Some(value) = flags.rules {
            launch.rule_book = Some(read_rules(value)?);
        }
        if let Some(value) = flags.language {
            launch.language = Some(read_language(value)?);
        }
        Ok(launch)
    }

    pub fn data_dir(&self) -> Option<&Path> {
        self.data_dir.as_deref()
    }
}

fn read_mode(value: String) -> Result<Mode, LaunchError> {
    Mode::from_id(&value).ok_or(LaunchError::Mode { value })
}

fn read_seed(value: String) -> Result<u64, LaunchError> {
    value.parse().map_err(|_| LaunchError::Seed { value })
}

fn read_level(value: String, levels: RangeInclusive<u32>) -> Result<u32, LaunchError> {
    match value.parse() {
        Ok(level) if levels.contains(&level) => Ok(level),
        _ => Err(LaunchError::Level { value, levels }),
    }
}

pub(crate) fn read_rules(value: String) -> Result<RuleBook, LaunchError> {
    let mut offered = RuleBook::OFFERED.into_iter();
    let chosen = offered.find(|book| book.id().eq_ignore_ascii_case(&value));
    chosen.ok_or(LaunchError::Rules { value })
}

fn read_language(value: String) -> Result<Language, LaunchError> {
    Language::from_tag(&value).ok_or(LaunchError::Language { value })
}

pub(crate) fn language_codes() -> String {
    let codes: Vec<&str> = Language::all().map(Language::code).collect();
    codes.join(", ")
}

/// Every value that `--mode` takes, as a list for people to read.
pub(crate) fn mode_ids() -> String {
    let ids: Vec<&str> = Mode::all().map(Mode::id).collect();
    ids.join(", ")
}

/// Quotes what was typed, shortened and without control characters, for a one-line message.
pub(crate) fn quote(typed: &str) -> String {
    let mut shown: String = typed.chars().take(LONGEST_QUOTE).collect();
    if shown.len() < typed.len() {
        shown.push_str("...");
    }
    format!("\"{}\"", shown.replace(char::is_control, " "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn modes_and_languages_are_read_in_either_letter_case() {
        let launch = Launch::from_flags(PlayFlags {
            mode: Some("Classic".into()),
            seed: Some(u64::MAX.to_string()),
            level: Some("0".into()),
            rules: Some("League".into()),
            language: Some("ES".into()),
        })
        .unwrap();
        assert_eq!(launch.mode, Some(Mode::Classic));
        assert_eq!(launch.seed, Some(u64::MAX));
        assert_eq!(launch.rule_book, Some(RuleBook::League));
        assert_eq!(launch.level, Some(0));
        assert_eq!(launch.language, Language::from_tag("es"));
    }

    #[test]
    fn a_level_with_no_mode_must_be_one_of_marathons() {
        let launch = Launch::from_flags(PlayFlags {
            level: Some("0".into()),
            ..PlayFlags::default()
        });
        let expected = LaunchError::Level {
            value: "0".into(),
            levels: 1..=15,
        };
        assert_eq!(launch.err(), Some(expected));
    }

    #[test]
    fn a_long_value_is_quoted_in_part_and_on_one_line() {
        let typed = format!("a\n{}", "ñ".repeat(100));
        assert_eq!(quote(&typed), format!("\"a {}...\"", "ñ".repeat(38)));
    }
}
