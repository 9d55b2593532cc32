//! The finished games in order of date, with the top ten of each table.

pub(crate) use super::entry::{Entry, RecordTable};
use engine::game::custom::CustomRules;
use engine::game::mode::Mode;
use engine::game::mode_columns::Choice;
use engine::game::setup::Setup;
use engine::learn::medals::better_of;

pub(crate) const TOP: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Records {
    /// The games, sorted by their ids.
    games: Vec<Entry>,
    /// Each table that has a record, with the indexes of its top ten, best first.
    rankings: Vec<(RecordTable, Vec<usize>)>,
}

impl Records {
    /// The games must be in the order of their ids.
    pub(super) fn new(mut games: Vec<Entry>) -> Records {
        share_custom_rules(&mut games);
        let mut rankings: Vec<(RecordTable, Vec<usize>)> = Vec::new();
        for (index, entry) in games.iter().enumerate() {
            if entry.merit().is_none() {
                continue;
            }
            match rankings.iter_mut().find(|(table, _)| *table == entry.table) {
                Some((_, top)) => rank(&games, index, top),
                None => rankings.push((entry.table, vec![index])),
            }
        }
        Records { games, rankings }
    }

    /// All the games, oldest first.
    pub fn entries(&self) -> &[Entry] {
        &self.games
    }

    /// A table's top ten, best first, each with its index in `entries`.
    pub fn top(&self, table: RecordTable) -> impl Iterator<Item = (usize, &Entry)> {
        let ranking = self.rankings.iter().find(|(ranked, _)| *ranked == table);
        let indexes = ranking.map_or(&[][..], |(_, top)| top);
        indexes.iter().map(|&index| (index, &self.games[index]))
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

    /// A game's place in its table, from 0, if it is in the top ten.
    pub fn rank_of(&self, game: &Entry) -> Option<usize> {
        let mut top = self.top(game.table);
        top.position(|(_, ranked)| ranked.is_same_game(game))
    }

    pub fn find(&self, game: &Entry) -> Option<&Entry> {
        let index = self.games.binary_search_by_key(&game.id(), Entry::id);
        index.ok().map(|index| &self.games[index])
    }

    /// The games of this mode and seed, the player's own and their friends'.
    pub fn games_dealt_as<'a>(&'a self, setup: &'a Setup) -> impl Iterator<Item = &'a Entry> {
        let games = self.games.iter();
        games.filter(|entry| entry.seed == setup.seed && entry.table.mode == setup.mode)
    }

    /// Whether a game of this mode and seed has been played to its end.
    pub fn has_result_of(&self, setup: &Setup) -> bool {
        self.games_dealt_as(setup).next().is_some()
    }

    /// The replays to delete when room is needed: the older half of those neither marked to keep nor in a top ten.
    pub fn old_replays(&self) -> Vec<&Entry> {
        let mut ordinary = Vec::new();
        for entry in &self.games {
            if entry.replay.is_some() && !entry.kept && self.rank_of(entry).is_none() {
                ordinary.push(entry);
            }
        }
        ordinary.truncate(ordinary.len() / 2);
        ordinary
    }
}

/// Gives a game its place in a top ten. Of two equal games, the one that was ranked first stays higher.
fn rank(games: &[Entry], index: usize, top: &mut Vec<usize>) {
    let entry = &games[index];
    let is_as_good = |&other: &usize| games[other].merit() >= entry.merit();
    if top.len() == TOP && is_as_good(&top[TOP - 1]) {
        return;
    }
    // Two windows or devices can each finish the same saved game, and only its better ending is ranked. A seed of 0
    // means that the record has lost its seed.
    let is_twin = |&other: &usize| entry.seed != 0 && games[other].seed == entry.seed;
    if let Some(twin_rank) = top.iter().position(is_twin) {
        if is_as_good(&top[twin_rank]) {
            return;
        }
        top.remove(twin_rank);
    }
    let place = top.partition_point(is_as_good);
    top.insert(place, index);
    top.truncate(TOP);
}

/// Fills in Custom's rules from another game with the same checksum. The first release saved only the checksum.
fn share_custom_rules(games: &mut [Entry]) {
    for index in 0..games.len() {
        let table = games[index].table;
        if games[index].rules.is_some() || !table.mode.offers(Choice::Rules) {
            continue;
        }
        let mut same_rules = games.iter().filter(|other| other.table.has_rules_of(table));
        games[index].rules = match table.variant {
            0 => Some(CustomRules::DEFAULT),
            _ => same_rules.find_map(|other| other.rules),
        };
    }
}
