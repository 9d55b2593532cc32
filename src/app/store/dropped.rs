//! Telling what a dropped or picked file holds.

use super::export::{names_a_mode, ExportedData};
use crate::formats::json::{self, Json};
use crate::formats::link;
use crate::formats::replay_file::{self, ParsedReplay, ReplayFileError};

pub(crate) enum DroppedFile {
    /// For `Store::preview_import`.
    Export,
    Replay(Box<ParsedReplay>),
    /// Some other program's JSON.
    Foreign,
    /// Neither JSON nor a link. It may be a fumen.
    Other,
}

impl DroppedFile {
    /// A file that looks meant for a replay is refused as one, by what is wrong in it.
    pub fn read(text: &str) -> Result<DroppedFile, ReplayFileError> {
        if link::is_link(text) {
            let parsed = replay_file::from_text(text)?;
            return Ok(DroppedFile::Replay(Box::new(parsed)));
        }
        if !json::starts_with_a_key(text) {
            return Ok(DroppedFile::Other);
        }
        let file = json::parse(text)?;
        if ExportedData::recognise(file).is_some() {
            return Ok(DroppedFile::Export);
        }
        if !looks_like_replay(file) {
            return Ok(DroppedFile::Foreign);
        }
        // An export may be larger than a replay may.
        replay_file::check_size(text.as_bytes())?;
        let parsed = replay_file::from_json(file)?;
        Ok(DroppedFile::Replay(Box::new(parsed)))
    }
}

fn looks_like_replay(file: Json) -> bool {
    let has = |key| file.member(key).is_some();
    // Our own settings name a mode too.
    let is_settings = has("keys") && has("volume");
    let has_moves = has("inputs") && (has("mode") || has("seed") || has("end_ms"));
    has_moves || (names_a_mode(file) && !is_settings)
}
