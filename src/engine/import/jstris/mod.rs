//! Jstris's replays, at version 3.3. A replay is JSON, usually packed as lz-string, and holds one game.

mod actions;
mod check;
mod dice;
mod file;
mod keys;
mod lz_string;
mod well;

use super::error::ImportError;
use super::recorder::Recorder;
use super::{FollowedGame, ForeignFile, ForeignGame};
use crate::formats::text::{is_unprintable, shortened};
use crate::game::mode::Mode;
use crate::game::script::Site;
use crate::game::setup::Setup;
use crate::rules::piece::TETROMINOES;
use actions::{Action, TimedAction};
use base64::prelude::{Engine, BASE64_STANDARD};
use file::File;
use well::Well;

/// What `{"c":` packs to.
const PACKED_START: &str = "N4IgxiBc";
/// This is room for nearly 400,000 actions. A race of 100 lines has a few thousand.
const MOST_JSON_LETTERS: usize = 1 << 20;
/// The queue is this many bags longer than the pieces that were placed.
const SPARE_BAGS: usize = 4;

/// The game, as the file has it.
pub(super) struct Record {
    setup: Setup,
    seed: String,
    rows_in_a_soft_fall: usize,
    actions: Vec<TimedAction>,
}

pub(super) fn is_their_file(text: &str) -> bool {
    let text = unquoted(text);
    let Some(members) = text.strip_prefix('{') else {
        return text.starts_with(PACKED_START);
    };
    let starts_with_key = |key| members.trim_start().starts_with(key);
    (starts_with_key("\"c\"") || starts_with_key("\"d\"")) && members.contains("\"gameStart\"")
}

fn unquoted(text: &str) -> &str {
    text.trim_matches(|letter: char| {
        letter.is_whitespace() || is_unprintable(letter) || "\"'`“”‘’".contains(letter)
    })
}

pub(super) fn read(text: &str) -> Result<ForeignFile, ImportError> {
    let text = unquoted(text);
    let File { settings, actions } = if text.starts_with(PACKED_START) {
        parse(&lz_string::unpack(text, MOST_JSON_LETTERS)?)?
    } else {
        parse(text)?
    };
    let setup = settings.setup()?;
    let bytes = BASE64_STANDARD
        .decode(actions)
        .map_err(|_| damaged("its actions are not base64"))?;
    let record = Record {
        setup,
        seed: settings.seed.clone(),
        rows_in_a_soft_fall: settings.soft_drop()?.rows_in_a_fall,
        actions: actions::read(&bytes)?,
    };
    check::length(&record, settings.length_ms())?;
    Ok(ForeignFile {
        site: Site::Jstris,
        date: settings.date(),
        rounds: vec![vec![ForeignGame::Jstris(record.into())]],
    })
}

fn parse(json: &str) -> Result<File, ImportError> {
    if json.len() > MOST_JSON_LETTERS {
        return Err(too_much_text());
    }
    serde_json::from_str(json).map_err(|error| {
        if error.is_eof() {
            ImportError::CutShort
        } else {
            damaged(&shortened(&error.to_string()))
        }
    })
}

fn damaged(cause: &str) -> ImportError {
    ImportError::Damaged(cause.into())
}

fn too_much_text() -> ImportError {
    damaged("it holds far more than any game")
}

impl Record {
    pub fn follow(&self) -> FollowedGame {
        let bags = self.drops().count() / TETROMINOES.len() + SPARE_BAGS;
        let queue = dice::deal(&self.seed, bags, self.setup.mode == Mode::Sprint);
        let mut recorder = Recorder::new(Site::Jstris, self.setup.clone(), queue);
        let impossible_action = Well::play(&mut recorder, &self.actions, self.rows_in_a_soft_fall);
        if let Some(limit_ms) = self.time_limit_ms() {
            recorder.now_ms = limit_ms;
        }
        let error = check::against_file(&recorder.game, self, impossible_action).err();
        // The file doesn't name its player.
        recorder.finish("", error.is_none(), error)
    }

    fn drops(&self) -> impl DoubleEndedIterator<Item = &TimedAction> {
        let actions = self.actions.iter();
        actions.filter(|action| action.what == Action::HardDrop)
    }

    fn time_limit_ms(&self) -> Option<u32> {
        self.setup.goal.seconds.map(|seconds| seconds * 1000)
    }
}

#[cfg(test)]
mod tests;
