//! Finished games: the top ten of each table, and the recent ones that still have a replay.

pub(crate) use super::entry::{Entry, RecordTable};
use crate::game::custom::CustomRules;
use crate::game::mode::Mode;
use crate::game::mode_columns::Choice;
use crate::game::setup::Setup;
use crate::learn::medals::better_of;
use std::collections::BTreeSet;

pub(crate) const TOP: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Records {
    games: Vec<Entry>,
    /// The unfinished games that have been exported from here or imported, as `MODE-SEED`. One of them that is no
    /// longer here was finished or given up, and no import brings it back.
    pub(super) exchanged: BTreeSet<String>,
}

fn exchange_id(setup: &Setup) -> String {
    format!("{}-{}", setup.mode.id(), setup.seed)
}

impl Records {
    pub(super) fn new(games: Vec<Entry>) -> Records {
        Records {
            games,
            exchanged: BTreeSet::new(),
        }
    }

    /// Oldest first. Games that were played here are in the order of play, whatever their dates.
    pub fn entries(&self) -> &[Entry] {
        &self.games
    }

    pub(super) fn entries_mut(&mut self) -> &mut [Entry] {
        &mut self.games
    }

    /// The indexes of a table's top ten, best first. Of two equal games the older ranks higher.
    fn ranking(&self, table: RecordTable) -> Vec<usize> {
        let entries = self.entries();
        let mut top: Vec<usize> = Vec::with_capacity(TOP + 1);
        for (index, entry) in entries.iter().enumerate() {
            if entry.table != table || entry.merit().is_none() {
                continue;
            }
            // Two windows or two devices can each finish one saved game. Only its better ending ranks.
            // A record that has lost its seed has 0.
            let is_twin = |&other: &usize| entry.seed != 0 && entries[other].seed == entry.seed;
            if let Some(twin_rank) = top.iter().position(is_twin) {
                if entries[top[twin_rank]].merit() >= entry.merit() {
                    continue;
                }
                top.remove(twin_rank);
            }
            let rank = top.partition_point(|&other| entries[other].merit() >= entry.merit());
            top.insert(rank, index);
            top.truncate(TOP);
        }
        top
    }

    /// A table's top ten, best first, each with its index in `entries`.
    pub fn top(&self, table: RecordTable) -> impl Iterator<Item = (usize, &Entry)> {
        let ranking = self.ranking(table);
        ranking.into_iter().map(|index| (index, &self.games[index]))
    }

    pub fn best(&self, table: RecordTable) -> Option<&Entry> {
        self.top(table).next().map(|(_, entry)| entry)
    }

    /// The best `Entry::result` in any of a mode's tables.
    pub fn best_result(&self, mode: Mode) -> Option<u64> {
        let mut best = None;
        for entry in &self.games {
            if entry.table.mode == mode && !entry.assisted {
                best = better_of(mode, best, entry.result());
            }
        }
        best
    }

    /// Each entry's place in its table, from 0, if it is in the top ten.
    pub fn ranks(&self) -> Vec<Option<usize>> {
        let mut ranks = vec![None; self.games.len()];
        let mut ranked_tables = Vec::new();
        for entry in &self.games {
            if ranked_tables.contains(&entry.table) {
                continue;
            }
            ranked_tables.push(entry.table);
            for (rank, index) in self.ranking(entry.table).into_iter().enumerate() {
                ranks[index] = Some(rank);
            }
        }
        ranks
    }

    /// A game's place in its table, from 0, if it is in the top ten.
    pub fn rank_of(&self, game: &Entry) -> Option<usize> {
        let mut top = self.top(game.table);
        top.position(|(_, ranked)| ranked.is_same_game(game))
    }

    pub fn find(&self, game: &Entry) -> Option<&Entry> {
        self.games.iter().find(|entry| entry.is_same_game(game))
    }

    pub(super) fn find_mut(&mut self, game: &Entry) -> Option<&mut Entry> {
        self.games.iter_mut().find(|entry| entry.is_same_game(game))
    }

    pub(super) fn has_replay_of(&self, game: &Entry) -> bool {
        self.find(game).is_some_and(|known| known.replay.is_some())
    }

    /// Whether a game of this mode and seed has been played to its end.
    pub fn has_result_of(&self, setup: &Setup) -> bool {
        let mut entries = self.entries().iter();
        entries.any(|entry| entry.table.mode == setup.mode && entry.seed == setup.seed)
    }

    pub(super) fn was_exchanged(&self, setup: &Setup) -> bool {
        self.exchanged.contains(&exchange_id(setup))
    }

    pub(super) fn note_exchanged(&mut self, setup: &Setup) {
        self.exchanged.insert(exchange_id(setup));
    }

    /// Adds a game as the newest, unless it is known.
    pub(super) fn append(&mut self, entry: Entry) {
        if self.find(&entry).is_none() {
            self.games.push(entry);
        }
    }

    /// Adds a game by its date, or completes what is known of it.
    pub(super) fn merge(&mut self, entry: Entry) {
        let Some(known) = self.find_mut(&entry) else {
            let last_older = self
                .games
                .iter()
                .rposition(|other| other.date <= entry.date);
            let index = last_older.map_or(0, |older| older + 1);
            self.games.insert(index, entry);
            return;
        };
        known.kept |= entry.kept;
        known.assisted &= entry.assisted;
        known.from_friend &= entry.from_friend;
        if known.replay.is_none() && entry.replay.is_some() {
            known.replay = entry.replay;
            // These may have been unknown. If the entry lacks them too, they are read from the replay.
            known.table = entry.table;
            known.rules = entry.rules;
        }
    }

    pub(super) fn remove(&mut self, game: &Entry) {
        self.games.retain(|entry| !entry.is_same_game(game));
    }

    /// Makes the changes that led from `before` to `after`, and leaves alone what another window has done since.
    /// `is_file` says whether a replay is still there.
    pub(super) fn redo_changes(
        &mut self,
        before: &Records,
        after: &Records,
        is_file: impl Fn(&str) -> bool,
    ) {
        for entry in before.entries() {
            if after.find(entry).is_none() {
                self.remove(entry);
            }
        }
        for entry in after.entries() {
            let earlier = before.find(entry);
            let was_removed = entry.replay.as_deref().is_some_and(|name| !is_file(name));
            if earlier == Some(entry) || was_removed {
                continue;
            }
            if let Some(known) = self.find_mut(entry) {
                known.clone_from(entry);
            } else if earlier.is_none() {
                self.games.push(entry.clone());
            }
        }
        self.exchanged.extend(after.exchanged.iter().cloned());
    }

    /// Gives a record that lacks Custom's rules those of another with the same checksum.
    pub(super) fn share_custom_rules(&mut self) {
        for index in 0..self.games.len() {
            let entry = &self.games[index];
            if entry.table.mode.offers(Choice::Rules) && entry.rules.is_none() {
                self.games[index].rules = self.custom_rules_of(entry.table);
            }
        }
    }

    fn custom_rules_of(&self, table: RecordTable) -> Option<CustomRules> {
        if table.variant == 0 {
            return Some(CustomRules::DEFAULT);
        }
        let mut same_rules = self
            .games
            .iter()
            .filter(|entry| entry.table.has_rules_of(table));
        same_rules.find_map(|entry| entry.rules)
    }

    /// Drops the games that neither rank nor have a replay.
    pub(super) fn tidy(&mut self) {
        let ranks = self.ranks();
        let entries = std::mem::take(&mut self.games);
        for (entry, rank) in entries.into_iter().zip(ranks) {
            if rank.is_some() || entry.replay.is_some() {
                self.games.push(entry);
            }
        }
    }
}
