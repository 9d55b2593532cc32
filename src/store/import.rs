//! Previews an export and then imports it. Both run in slices, since there may be thousands of replays.
//!
//! An import brings whatever the file has and this store lacks, even what was deleted here. It removes nothing.

use super::entry::Entry;
use super::error::StoreError;
use super::export::GAMES_A_SLICE;
use super::export_reader::{self, read_replay, ExportContents, ExportedGame};
use super::games::exchange_id;
use super::imported_settings::lay_over;
use super::item::{Item, ItemId};
use super::{Slice, Store, Unfinished};
use crate::settings::{Options, Settings};
use engine::formats::json::Losses;
use engine::replay::Replay;

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct ImportPreview {
    /// Finished games that we lack, or whose replay we lack.
    pub new_games: usize,
    pub new_unfinished: usize,
    pub new_setups: usize,
    pub new_presets: usize,
    /// Whether the file has lessons, puzzles, figures, days or marks that we lack.
    pub adds_progress: bool,
    pub changes_handling: bool,
    pub changes_keys: bool,
    pub changes_other_settings: bool,
    /// The file's player name, if it isn't ours.
    pub new_name: Option<String>,
}

impl ImportPreview {
    pub fn adds_anything(&self) -> bool {
        let new_things = self.new_games + self.new_unfinished + self.new_setups + self.new_presets;
        new_things > 0 || self.adds_progress
    }

    pub fn changes_settings(&self) -> bool {
        self.changes_handling
            || self.changes_keys
            || self.changes_other_settings
            || self.new_name.is_some()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ImportScope {
    Games,
    GamesAndSettings,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Imported {
    /// The number of games that were added, both finished and unfinished.
    pub new_games: usize,
    pub left_out: Vec<StoreError>,
    /// The error from storage, if some of the import could not be saved and is only in memory.
    pub refusal: Option<StoreError>,
}

pub(crate) struct Import {
    contents: ExportContents,
    /// The indexes of the file's games that have something to add.
    useful_games: Vec<usize>,
    /// How many of the file's games `check` has compared with ours.
    checked: usize,
    /// How many of the useful games `take` has added.
    taken: usize,
    /// What the import would add. It is complete once `check` is done.
    pub preview: ImportPreview,
}

impl Import {
    pub fn read(text: &str) -> Result<Import, StoreError> {
        Ok(Import {
            contents: export_reader::read(text)?,
            useful_games: Vec::new(),
            checked: 0,
            taken: 0,
            preview: ImportPreview::default(),
        })
    }

    /// How many games the present step has done, and how many it has.
    pub fn progress(&self) -> (usize, usize) {
        if self.checked < self.contents.games.len() {
            (self.checked, self.contents.games.len())
        } else {
            (self.taken, self.useful_games.len())
        }
    }

    /// The first step, which fills in the preview and changes nothing. Each of our replays is read, because one that
    /// is listed may still be damaged.
    pub fn check(&mut self, store: &Store) -> Slice {
        for _ in 0..GAMES_A_SLICE {
            let Some(game) = self.contents.games.get(self.checked) else {
                return self.check_the_rest(store);
            };
            let needed_replay = match needed_replay(store, game) {
                Ok(replay) => replay,
                Err(StoreError::UnderWay) => return Slice::Waiting,
                Err(cause) => {
                    self.contents.left_out.push(cause);
                    None
                }
            };
            let is_new = needed_replay.is_some() || store.listed_game(&game.entry).is_none();
            let record = Item::Game(Entry {
                replay: None,
                ..game.entry.clone()
            });
            if is_new || store.ledger.would_gain(&record) {
                self.useful_games.push(self.checked);
                self.preview.new_games += usize::from(is_new);
                self.preview.adds_progress |= !is_new;
            }
            self.checked += 1;
        }
        Slice::MoreToDo
    }

    fn check_the_rest(&mut self, store: &Store) -> Slice {
        let preview = &mut self.preview;
        preview.new_unfinished = 0;
        for game in &self.contents.unfinished {
            match is_new_unfinished(store, game) {
                Ok(is_new) => preview.new_unfinished += usize::from(is_new),
                Err(_under_way) => return Slice::Waiting,
            }
        }
        self.contents.other_items.retain(|item| is_new(store, item));
        for item in &self.contents.other_items {
            match item {
                Item::Setup(..) => preview.new_setups += 1,
                Item::Preset(_) => preview.new_presets += 1,
                _ => preview.adds_progress = true,
            }
        }
        if let Some(file) = &self.contents.settings {
            let after = lay_over(store.settings(), file, &mut Losses::default());
            compare_settings(store.settings(), &after, preview);
        }
        Slice::Done
    }

    /// The second step, which adds the finished games.
    pub fn take(&mut self, store: &mut Store) -> Slice {
        // Waiting for storage keeps a large import from piling up in memory. After a refusal, it has to pile up.
        if store.refusal.is_none() && store.replays.has_unsaved() {
            return Slice::Waiting;
        }
        let mut slice = Slice::MoreToDo;
        for _ in 0..GAMES_A_SLICE {
            let Some(&index) = self.useful_games.get(self.taken) else {
                slice = Slice::Done;
                break;
            };
            let game = &self.contents.games[index];
            let replay = match needed_replay(store, game) {
                Err(StoreError::UnderWay) => {
                    slice = Slice::Waiting;
                    break;
                }
                replay => replay.unwrap_or_default(),
            };
            let mut entry = game.entry.clone();
            if let Some(replay) = &replay {
                entry.learn_rules(&replay.setup);
            }
            store.list_game(entry, replay.as_ref());
            self.taken += 1;
        }
        if store.refusal.is_none() {
            // A failure is reported later, by `finish`.
            let _ = store.save_or_fail();
        }
        slice
    }

    /// The last step, once `take` is done. It adds all but the finished games.
    pub fn finish(&mut self, store: &mut Store, scope: ImportScope) -> Imported {
        let mut imported = Imported {
            new_games: self.preview.new_games,
            ..Imported::default()
        };
        if let (Some(file), ImportScope::GamesAndSettings) = (&self.contents.settings, scope) {
            let mut losses = Losses::default();
            store.settings.reload(&mut store.files);
            store.settings.current = lay_over(store.settings(), file, &mut losses);
            let wrong_values = losses.errors.into_iter().map(StoreError::WrongValue);
            imported.left_out.extend(wrong_values);
        }
        imported.left_out.append(&mut self.contents.left_out);

        let ledger = store.change_ledger();
        for item in self.contents.other_items.drain(..) {
            ledger.add(item);
        }
        let mut new_unfinished = Vec::new();
        for game in self.contents.unfinished.drain(..) {
            store.ledger.add(Item::Exchanged(exchange_id(&game), None));
            if is_new_unfinished(store, &game).unwrap_or(true) {
                new_unfinished.push(Unfinished::Game(game));
            }
        }
        imported.new_games += new_unfinished.len();
        store.unfinished.adopt(new_unfinished);
        // A game that is unfinished here may have been finished there.
        store.drop_unfinished_that_ended();
        imported.refusal = store.save_or_fail().err();
        store.tidy();
        imported
    }
}

/// The file's replay of a game, if ours is missing, damaged or only in memory, or is wrongly listed as a friend's.
fn needed_replay(store: &Store, game: &ExportedGame) -> Result<Option<Replay>, StoreError> {
    let Some(text) = &game.replay else {
        return Ok(None);
    };
    let is_unsaved = |name| store.replays.is_waiting(name);
    let listed = store.listed_game(&game.entry);
    if let Some(ours) = listed.filter(|ours| !ours.from_friend || game.entry.from_friend) {
        match store.replay_of(ours) {
            Ok(_) if !ours.replay.as_deref().is_some_and(is_unsaved) => return Ok(None),
            Err(StoreError::UnderWay) => return Err(StoreError::UnderWay),
            _ => {}
        }
    }
    read_replay(&game.entry.file_name(), text).map(Some)
}

/// Whether an unfinished game is worth importing. It isn't if it was played as far here, finished or given up.
fn is_new_unfinished(store: &Store, game: &Replay) -> Result<bool, StoreError> {
    let theirs = Unfinished::Game(game.clone());
    if store.all_unfinished().any(|ours| ours.covers(&theirs)) {
        return Ok(false);
    }
    let exchanged = store.ledger.get(&ItemId::Exchanged(exchange_id(game)));
    if matches!(exchanged, Some(Item::Exchanged(_, Some(ended_ms))) if *ended_ms >= game.end_ms) {
        return Ok(false);
    }
    Ok(store.finished_form_of(game)?.is_none())
}

fn is_new(store: &Store, item: &Item) -> bool {
    match item {
        // The history also has the games whose figures were never noted, and so have no item.
        Item::Figures(theirs) => {
            let ours = store.history().find_by_key(theirs.key());
            ours.is_none_or(|ours| ours.figures < theirs.figures)
        }
        // A preset that differs only in its date isn't new.
        Item::Preset(_) => store.ledger.get(&item.id()).is_none(),
        _ => store.ledger.would_gain(item),
    }
}

fn compare_settings(before: &Settings, after: &Settings, preview: &mut ImportPreview) {
    let but_for_handling = Options {
        handling: before.options.handling,
        ..after.options
    };
    preview.changes_handling = after.options.handling != before.options.handling;
    preview.changes_keys = after.bindings != before.bindings;
    preview.changes_other_settings = but_for_handling != before.options
        || after.sharing.site_address != before.sharing.site_address
        || after.sharing.relay_address != before.sharing.relay_address;
    if after.sharing.player_name != before.sharing.player_name {
        preview.new_name = Some(after.sharing.player_name.clone());
    }
}
