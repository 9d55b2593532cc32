// SHIM: callers should use `DroppedFile`, `Store::import_data` and `Store::replay_of`.

use super::export::ExportedData;
use super::records::Entry;
use super::{Store, StoreError};
use crate::formats::json::Json;
use crate::replay::Replay;

pub(crate) fn is_bundle(file: &Json) -> bool {
    ExportedData::recognise(*file).is_some()
}

impl Store {
    pub fn import(&mut self, file: &Json) -> Result<(usize, Vec<StoreError>), String> {
        let data = ExportedData::recognise(*file).unwrap_or_default();
        let imported = self.import_data(&data).map_err(|error| error.to_string())?;
        Ok((imported.games, imported.left_out))
    }

    pub fn load_replay(&self, entry: &Entry) -> Result<Replay, String> {
        self.replay_of(entry).map_err(|error| error.to_string())
    }
}
