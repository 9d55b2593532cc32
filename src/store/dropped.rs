//! Works out what a dropped or picked file holds.

use super::export_reader::{is_export, names_a_mode};
use crate::platform::starts_like_export;
use engine::formats::json::{self, Json};
use engine::formats::link;
use engine::formats::replay_file::{self, ParsedReplay, ReplayFileError};

pub(crate) enum DroppedFile {
    /// An export of saved data, which `Import::read` can read.
    Export,
    Replay(Box<ParsedReplay>),
    /// Some other program's JSON.
    Foreign,
    /// Neither JSON nor a link. It may be a fumen.
    Other,
}

impl DroppedFile {
    /// Classifies a file. One that looks like a replay but isn't valid gives the error that says what is wrong with it.
    pub fn read(text: &str) -> Result<DroppedFile, ReplayFileError> {
        if starts_like_export(text) {
            return Ok(DroppedFile::Export);
        }
        if link::is_link(text) {
            let parsed = replay_file::from_text(text)?;
            return Ok(DroppedFile::Replay(Box::new(parsed)));
        }
        if !json::starts_with_a_key(text) {
            return Ok(DroppedFile::Other);
        }
        let file = json::parse(text)?;
        if is_export(file) {
            return Ok(DroppedFile::Export);
        }
        if !looks_like_replay(file) {
            return Ok(DroppedFile::Foreign);
        }
        // The size limit is checked only now, because an export may be larger than a replay may.
        replay_file::check_size(text.as_bytes())?;
        let parsed = replay_file::from_json(file)?;
        Ok(DroppedFile::Replay(Box::new(parsed)))
    }
}

fn looks_like_replay(file: Json) -> bool {
    let has = |key| file.member(key).is_some();
    // Our own settings file has a `mode` too, and must not be taken for a replay.
    let is_settings = has("keys") && has("volume");
    let has_moves = has("inputs") && (has("mode") || has("seed") || has("end_ms"));
    has_moves || (names_a_mode(file) && !is_settings)
}
