//! Finished games: the top ten of each table, and the recent ones that still have a replay.

pub(crate) use super::entry::{Entry, RecordTable};
use crate::game::setup::Setup;

pub(crate) const TOP: usize = 10;

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Records(Vec<Entry>);

impl Records {
    pub(super) fn new(entries: Vec<Entry>) -> Records {
        Records(entries)
    }

    /// Oldest first.
    pub fn entries(&self) -> &[Entry] {
        &self.0
    }

    pub(super) fn entries_mut(&mut self) -> &mut [Entry] {
        &mut self.0
    }

    /// The indexes of a table's top ten, best first. Of two equal games the older ranks higher.
    fn ranking(&self, table: RecordTable) -> Vec<usize> {
        let entries = self.entries();
        let mut top: Vec<usize> = Vec::with_capacity(TOP + 1);
        for (index, entry) in entries.iter().enumerate() {
            if entry.table != table || entry.merit().is_none() {
                continue;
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
        ranking.into_iter().map(|index| (index, &self.0[index]))
    }

    pub fn best(&self, table: RecordTable) -> Option<&Entry> {
        self.top(table).next().map(|(_, entry)| entry)
    }

    /// Each entry's place in its table, from 0, if it is in the top ten.
    pub fn ranks(&self) -> Vec<Option<usize>> {
        let mut ranks = vec![None; self.0.len()];
        let mut ranked_tables = Vec::new();
        for entry in &self.0 {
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

    pub fn find(&self, game: &Entry) -> Option<&Entry> {
        self.0.iter().find(|entry| entry.is_same_game(game))
    }

    pub(super) fn find_mut(&mut self, game: &Entry) -> Option<&mut Entry> {
        self.0.iter_mut().find(|entry| entry.is_same_game(game))
    }

    pub(super) fn has_replay_of(&self, game: &Entry) -> bool {
        self.find(game).is_some_and(|known| known.replay.is_some())
    }

    /// Whether a game of this mode and seed has been played to its end.
    pub(super) fn has_result_of(&self, setup: &Setup) -> bool {
        let mut entries = self.entries().iter();
        entries.any(|entry| entry.table.mode == setup.mode && entry.seed == setup.seed)
    }

    /// Adds a game by its date, or completes what is known of it.
    pub(super) fn merge(&mut self, entry: Entry) {
        if let Some(known) = self.find_mut(&entry) {
            known.kept |= entry.kept;
            known.assisted &= entry.assisted;
            if known.replay.is_none() {
                known.replay = entry.replay;
            }
        } else {
            let index = self.0.partition_point(|other| other.date <= entry.date);
            self.0.insert(index, entry);
        }
    }

    pub(super) fn remove_by_replay(&mut self, file_name: &str) -> Option<Entry> {
        let has_that_replay = |entry: &Entry| entry.replay.as_deref() == Some(file_name);
        let index = self.0.iter().position(has_that_replay)?;
        Some(self.0.remove(index))
    }

    /// Drops the games that neither rank nor have a replay.
    pub(super) fn tidy(&mut self) {
        let ranks = self.ranks();
        let entries = std::mem::take(&mut self.0);
        for (entry, rank) in entries.into_iter().zip(ranks) {
            if rank.is_some() || entry.replay.is_some() {
                self.0.push(entry);
            }
        }
    }
}
