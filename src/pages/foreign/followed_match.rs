//! A file from another stacker, with the rounds that have been played through so far.

use crate::language::Language;
use crate::store::records::Entry;
use crate::store::Store;
use crate::view::{figures, names};
use engine::game::script::Site;
use engine::game::versus::Totals;
use engine::import::{ForeignFile, GameError, Round};
use engine::replay::Replay;
use engine::review::difference::Difference;

/// A player's side is their place in `names`. It stays the same in every round, whatever order the file has.
pub(super) struct FollowedMatch {
    pub site: Site,
    pub date: Option<u64>,
    /// One name for a solo game, and two for a duel. A name may be empty.
    pub names: Vec<String>,
    pub rounds: Vec<FollowedRound>,
}

pub(super) struct FollowedRound {
    /// The side that won. A refused round has one too, since the file names it.
    pub winner: Option<usize>,
    pub sides: Result<Vec<RoundSide>, GameError>,
}

/// One player's part in a round.
pub(super) struct RoundSide {
    /// The round with this player in the first well.
    pub replay: Replay,
    pub totals: Totals,
}

impl FollowedMatch {
    pub fn with_no_rounds(file: &ForeignFile) -> FollowedMatch {
        FollowedMatch {
            site: file.site,
            date: file.date,
            names: Vec::new(),
            rounds: Vec::new(),
        }
    }

    pub fn add(&mut self, mut round: Round) {
        if self.rounds.is_empty() {
            self.names = round.games.iter().map(|game| game.name.clone()).collect();
        } else if round.games[0].name != self.names[0] {
            round.games.reverse();
        }
        // A file has one date. A second more for each round lists the rounds in the order of play.
        round.date = round.date.map(|date| date + self.rounds.len() as u64);
        let side_of = |side: usize| {
            let game = &round.games[side];
            Ok(RoundSide {
                replay: round.replay(side)?,
                totals: Totals::of_round(&game.ending, game.has_won),
            })
        };
        self.rounds.push(FollowedRound {
            winner: round.games.iter().position(|game| game.has_won),
            sides: (0..round.games.len()).map(side_of).collect(),
        });
    }

    pub fn is_duel(&self) -> bool {
        self.names.len() == 2
    }

    /// A solo game that names no player goes by its site.
    pub fn shown_name(&self, side: usize, language: Language) -> String {
        if !self.is_duel() && self.names[side].is_empty() {
            return self.site.name().to_string();
        }
        names::given_or_numbered(&self.names[side], side, language)
    }

    /// The rounds won by each side, as in "3 - 1", or the time or score of a solo game.
    pub fn result(&self, language: Language) -> String {
        if self.is_duel() {
            return format!("{} - {}", self.wins(0), self.wins(1));
        }
        let Some(game) = self.replays_of(0).next() else {
            return String::new();
        };
        let entry = game.result.map(|standing| Entry::new(game, standing));
        entry.map_or(String::new(), |entry| figures::headline(&entry, language))
    }

    pub fn has_won(&self, side: usize) -> bool {
        self.is_duel() && self.wins(side) > self.wins(1 - side)
    }

    fn wins(&self, side: usize) -> usize {
        let rounds = self.rounds.iter();
        rounds.filter(|round| round.winner == Some(side)).count()
    }

    /// What decided a duel, going by the rounds that can be shown.
    pub fn difference(&self) -> Option<Difference> {
        let mut totals = [Totals::default(); 2];
        for round in &self.rounds {
            if let Ok([first, second]) = round.sides.as_deref() {
                totals[0].add(first.totals);
                totals[1].add(second.totals);
            }
        }
        Difference::between(totals)
    }

    pub fn refused_rounds(&self) -> usize {
        let rounds = self.rounds.iter();
        rounds.filter(|round| round.sides.is_err()).count()
    }

    /// Each round that can be shown, with this side in the first well.
    pub fn replays_of(&self, side: usize) -> impl Iterator<Item = &Replay> {
        let rounds = self.rounds.iter();
        let shown = rounds.filter_map(|round| round.sides.as_ref().ok());
        shown.map(move |sides| &sides[side].replay)
    }

    pub fn side_named(&self, name: &str) -> Option<usize> {
        let mut names = self.names.iter();
        names.position(|known| known.eq_ignore_ascii_case(name))
    }

    /// The side whose rounds are in My games.
    pub fn own_side(&self, store: &Store) -> Option<usize> {
        let is_own = |&side: &usize| self.replays_of(side).any(|game| store.is_own_game(game));
        (0..self.names.len()).find(is_own)
    }

    /// The side that must be the player's, because they have chosen its name before and not the other's.
    pub fn recognised_side(&self, store: &Store) -> Option<usize> {
        let is_known = |&side: &usize| store.is_own_name(self.site, &self.names[side]);
        let known: Vec<usize> = (0..self.names.len()).filter(is_known).collect();
        match known[..] {
            [side] => self.own_side(store).or(Some(side)),
            _ => self.own_side(store),
        }
    }
}
