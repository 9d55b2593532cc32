//! Telling what a dropped or picked file holds.

use super::export::ExportedData;
use crate::formats::replay_file::{self, ParsedReplay, ReplayFileError};
use crate::formats::{json, link};

pub(crate) enum DroppedFile<'a> {
    /// For `Store::import_data`.
    Export(ExportedData<'a>),
    Replay(Box<ParsedReplay>),
    /// Neither JSON nor a link. It may be a fumen.
    Other,
}

impl DroppedFile<'_> {
    /// Parses the text once. JSON that is not an export is taken for a replay, and refused as one.
    pub fn read(text: &str) -> Result<DroppedFile<'_>, ReplayFileError> {
        if link::is_link(text) {
            let parsed = replay_file::from_bytes(text.as_bytes())?;
            return Ok(DroppedFile::Replay(Box::new(parsed)));
        }
        if !text.trim_start().starts_with('{') {
            return Ok(DroppedFile::Other);
        }
        let file = json::parse(text)?;
        if let Some(data) = ExportedData::recognise(file) {
            return Ok(DroppedFile::Export(data));
        }
        // An export may be larger than a replay may.
        replay_file::check_size(text.as_bytes())?;
        let parsed = replay_file::from_json(file)?;
        Ok(DroppedFile::Replay(Box::new(parsed)))
    }
}
