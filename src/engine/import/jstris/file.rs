//! The JSON of a replay, and the game of ours that its settings stand for.

use super::dice;
use crate::game::handling::Handling;
use crate::game::mode::Mode;
use crate::game::rule_book::RuleBook;
use crate::game::setup::Setup;
use crate::import::error::ImportError;
use crate::rules::board::HEIGHT;
use serde::Deserialize;

const VERSION: f64 = 3.3;
/// `Settings::mode` is a mode's number times this, plus a number for its length.
const MODE_FACTOR: u32 = 65_536;
/// The start of the year 2100, in seconds since 1970.
const LATEST_DATE: u64 = 4_102_444_800;

#[derive(Deserialize)]
pub(super) struct File {
    #[serde(rename = "c")]
    pub settings: Settings,
    /// The actions, in base64. The oldest versions keep them under another key.
    #[serde(rename = "d", default)]
    pub actions: String,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Settings {
    #[serde(rename = "v")]
    version: f64,
    #[serde(rename = "m")]
    mode: u32,
    #[serde(rename = "r")]
    ruleset: u32,
    #[serde(rename = "bbs")]
    piece_set: u32,
    #[serde(rename = "rnd")]
    randomizer: u32,
    pub seed: String,
    /// In milliseconds since 1970.
    game_start: u64,
    game_end: u64,
    das: f64,
    arr: f64,
    soft_drop_id: u32,
}

#[derive(Clone, Copy)]
pub(super) struct SoftDrop {
    pub rows_in_a_fall: usize,
    /// Our nearest `Handling::soft_drop_factor`.
    factor: u32,
}

impl Settings {
    /// Refuses by name whatever can't be followed.
    pub fn setup(&self) -> Result<Setup, ImportError> {
        if self.version < VERSION {
            return Err(ImportError::OldVersion);
        }
        if self.version > VERSION {
            return Err(ImportError::NewerVersion);
        }
        let (mode, length) = self.mode_and_length()?;
        self.check_pieces()?;
        let mut setup = Setup {
            rule_book: RuleBook::Jstris,
            handling: self.nearest_handling()?,
            ..Setup::new(mode, dice::own_seed(&self.seed))
        };
        if let Some(length) = length {
            setup.set_length(length);
        }
        Ok(setup)
    }

    fn mode_and_length(&self) -> Result<(Mode, Option<u32>), ImportError> {
        let other = |name: &str| Err(ImportError::OtherMode(name.into()));
        match (self.mode / MODE_FACTOR, self.mode % MODE_FACTOR) {
            // A Sprint usually leaves out its mode's number.
            (0 | 1, 1) => Ok((Mode::Sprint, Some(40))),
            (0 | 1, 2) => Ok((Mode::Sprint, Some(20))),
            (0 | 1, 3) => Ok((Mode::Sprint, Some(100))),
            (0 | 1, 4) => Ok((Mode::Sprint, Some(1000))),
            (3, 1) => Ok((Mode::Dig, Some(10))),
            (3, 2) => Ok((Mode::Dig, Some(18))),
            (3, 3) => Ok((Mode::Dig, Some(100))),
            (5, _) => Ok((Mode::Ultra, None)),
            (2, _) => other("Free play"),
            (3, 100) => other("Infinite cheese"),
            (4, _) => other("Survival"),
            (6, _) => other("Map"),
            (7, _) => other("20TSD"),
            (8, _) => other("PC Mode"),
            (9, _) => other("Usermode"),
            (100, _) => other("Live"),
            _ => other(&format!("mode {}", self.mode)),
        }
    }

    fn check_pieces(&self) -> Result<(), ImportError> {
        match self.ruleset {
            0 if self.piece_set != 0 => Err(ImportError::OtherOption("bbs")),
            0 if self.randomizer != 0 => Err(ImportError::OtherOption("rnd")),
            0 => Ok(()),
            1 => Err(ImportError::OtherMode("Big mode".into())),
            2 => Err(ImportError::OtherMode("Pentomino".into())),
            3 => Err(ImportError::OtherMode("MPH".into())),
            _ => Err(ImportError::OtherOption("r")),
        }
    }

    pub fn soft_drop(&self) -> Result<SoftDrop, ImportError> {
        let (rows_in_a_fall, factor) = match self.soft_drop_id {
            0 => (1, 20),
            1 => (1, 60),
            2 => (2, 100),
            3 => (3, 100),
            4 => (HEIGHT, 0),
            _ => return Err(ImportError::OtherOption("softDropId")),
        };
        Ok(SoftDrop {
            rows_in_a_fall,
            factor,
        })
    }

    /// Only finesse and the replay's details read it, since the script moves the pieces.
    fn nearest_handling(&self) -> Result<Handling, ImportError> {
        Ok(Handling {
            das_ms: (self.das as u32).min(*Handling::DAS_MS_RANGE.end()),
            arr_ms: (self.arr as u32).min(*Handling::ARR_MS_RANGE.end()),
            dcd_ms: 0,
            soft_drop_factor: self.soft_drop()?.factor,
            drop_guard_ms: 0,
        })
    }

    pub fn length_ms(&self) -> u64 {
        self.game_end.saturating_sub(self.game_start)
    }

    /// In seconds since 1970.
    pub fn date(&self) -> Option<u64> {
        Some(self.game_start / 1000).filter(|date| (1..LATEST_DATE).contains(date))
    }
}
