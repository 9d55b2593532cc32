//! All of a player's data in one file.

use super::files::{is_newer, VERSION};
use super::records::Records;
use super::Store;
use crate::app::settings::Settings;
use crate::formats::json::{self, member, object, Fields, Findings};
use crate::formats::read;
use serde_json::Value;

pub(crate) fn is_bundle(file: &Value) -> bool {
    member(file, "records").is_some() && member(file, "mode").is_none()
}

impl Store {
    pub fn export(&self) -> String {
        let replays = self.records.0.iter().filter_map(|entry| {
            Some((
                entry.replay.as_deref()?,
                self.load_replay(entry).ok()?.to_packed(),
            ))
        });
        let file = object(vec![
            ("version", VERSION.into()),
            ("settings", object(self.settings.members())),
            ("records", object(self.records.members())),
            ("replays", object(replays.collect())),
            (
                "unfinished",
                self.unfinished.as_ref().map(|game| game.to_packed()).into(),
            ),
        ]);
        file.to_string()
    }

    /// Adds the file's games to ours and takes its settings. Returns the number of games and what was wrong in it.
    pub fn import(&mut self, file: &Value) -> Result<(usize, Vec<String>), String> {
        if is_newer(file) {
            return Err("its version is newer than this Stackwell reads; please update".into());
        }
        let mut findings = Findings::default();
        let mut fields = Fields::new(file, &mut findings);
        let (mut settings, mut records) = (None, Records::default());
        fields.within("settings", &mut |fields| {
            settings = Some(Settings::read(fields))
        });
        fields.within("records", &mut |fields| records = Records::read(fields));
        let unfinished = fields.get("unfinished", read::from_value);

        let count = records.0.len();
        self.change_records(&mut |store| {
            for mut entry in records.0.drain(..) {
                let packed = entry
                    .replay
                    .take()
                    .and_then(|name| member(member(file, "replays")?, &name));
                let is_needed = store
                    .records
                    .find_mut(&entry)
                    .is_none_or(|known| known.replay.is_none());
                match packed.filter(|_| is_needed).map(read::from_value) {
                    Some(Ok((replay, _))) => entry.replay = store.write_replay(&entry, &replay),
                    Some(Err(cause)) => findings
                        .errors
                        .push(format!("{}: {cause}", json::quoted(&entry.file_name()))),
                    None => {}
                }
                store.records.merge(entry);
            }
        });
        if let Some(imported) = settings {
            self.change_settings(&mut |settings| settings.clone_from(&imported));
        }
        if let Some((game, _)) = unfinished.filter(|_| self.unfinished.is_none()) {
            self.shelve(&game);
        }
        Ok((count, findings.errors))
    }
}
