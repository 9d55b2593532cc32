//! The player's own worst moves, kept as puzzles that come back until they have been solved twice.

use super::daily::LocalTime;
use super::demonstration::{demonstration, Pace, Shifting};
use super::problem::{puzzle_setup, read_move, write_move, Problem};
use crate::bot::shape::Placement;
use crate::formats::json::by_name;
use crate::game::mode::Mode;
use crate::game::mode_columns::Aim;
use crate::game::rule_book::RuleBook;
use crate::review::reason::Reason;
use crate::review::verdict::Grade;
use crate::review::{Moment, Review};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

const MOST_PER_GAME: usize = 3;
/// Over a taller stack the new piece is hard to make out, and the game was usually lost before this move.
const TALLEST_STACK: usize = 17;
const SOLVES_NEEDED: u32 = 2;
/// The days to wait after the first try, the second, and so on, by the player's calendar.
const WAITS: [u32; 4] = [1, 3, 7, 14];
/// Travelling west can put the local date back by up to this many days.
const MOST_DAYS_BACK: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// The mode of the original game, which decides what counts as a good move.
    #[serde(with = "by_name")]
    pub mode: Mode,
    #[serde(default)]
    pub tries: u32,
    #[serde(default)]
    pub solves: u32,
    /// The time of the latest try, in seconds since 1970.
    #[serde(default)]
    pub last_tried: u64,
    /// The local day of the latest try. Older files have only `last_tried`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last_day: Option<u32>,
    /// Whether the original game had League's kicks and spins.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    league: bool,
    board: Vec<String>,
    queue: String,
    hold: String,
    played: String,
    better: String,
}

impl Mistake {
    /// The worst moves of a finished review that make fair puzzles, each with its grade. Blunders come first.
    pub fn worst_in(review: &Review) -> Vec<(Grade, Mistake)> {
        // These modes make no fair puzzles, because a puzzle uses standard rotation and doesn't know which rows are
        // garbage to dig.
        if matches!(review.aim(), Aim::Quads | Aim::Dig) {
            return Vec::new();
        }
        moves_from_worst(review)
            .into_iter()
            .filter_map(|index| review.moment(index))
            .filter(is_clear_cut)
            .filter(|moment| moment.board.height() <= TALLEST_STACK)
            .filter_map(|moment| Some((moment.verdict.grade, Mistake::of(&moment, review)?)))
            .filter(|(_, mistake)| mistake.can_be_shown())
            .take(MOST_PER_GAME)
            .collect()
    }

    fn of(moment: &Moment, review: &Review) -> Option<Mistake> {
        let [played, better] = [&moment.player_step, moment.better_line.first()?]
            .map(|step| write_move(Placement::at(step.location, step.clear.spin)));
        let queue = std::iter::once(&moment.current).chain(&moment.previews);
        Some(Mistake {
            mode: review.mode(),
            league: review.setup().rule_book.nearest_offered() == RuleBook::League,
            tries: 0,
            solves: 0,
            last_tried: 0,
            last_day: None,
            board: moment.board.to_text(),
            queue: queue.map(|piece| piece.letter()).collect(),
            hold: moment.hold.iter().map(|piece| piece.letter()).collect(),
            played,
            better,
        })
    }

    /// The mistake as a puzzle. Returns `None` once it is learnt, or if its saved text is damaged.
    pub fn problem(&self) -> Option<Problem> {
        let mut setup = puzzle_setup(&self.board, &self.queue, &self.hold)?;
        setup.piece_limit = Some(1);
        if self.league {
            setup.rule_book = RuleBook::League;
        }
        let better = read_move(&self.better)?;
        let is_playable =
            setup.start.board.fits(better.location()) && !setup.start.queue.is_empty();
        is_playable.then(|| Problem {
            colour_solution: Vec::new(),
            setup,
            solution: vec![better],
        })
    }

    /// Whether its better move can be played on every device, which rules out one that needs a half turn.
    fn can_be_shown(&self) -> bool {
        let pace = Pace {
            tap_ms: 50,
            rest_ms: 100,
        };
        self.problem()
            .is_some_and(|problem| demonstration(&problem, Shifting::Taps, pace).is_some())
    }

    pub fn was_played(&self, placement: Placement) -> bool {
        read_move(&self.played) == Some(placement)
    }

    pub fn is_learnt(&self) -> bool {
        self.solves >= SOLVES_NEEDED
    }

    pub fn is_due(&self, now: LocalTime) -> bool {
        if self.is_learnt() {
            return false;
        }
        let Some(earlier_tries) = self.tries.checked_sub(1) else {
            return true;
        };
        let wait = WAITS[(earlier_tries as usize).min(WAITS.len() - 1)];
        let last_try = LocalTime {
            date: self.last_tried,
            ..now
        };
        let last_day = self.last_day.unwrap_or(last_try.day().number());
        let today = now.day().number();
        // A try dated far in the future was made with a wrong clock, so it doesn't delay the next one.
        today.saturating_sub(last_day) >= wait || last_day > today + MOST_DAYS_BACK
    }

    /// Merges in another copy of the same mistake.
    pub fn merge(&mut self, other: &Mistake) {
        if self.merge_rank() < other.merge_rank() {
            self.clone_from(other);
        }
    }

    /// A merge keeps the copy with the greater rank. Every field is part of the rank, so the order of merging never
    /// matters.
    fn merge_rank(&self) -> impl Ord + '_ {
        let history = (self.solves, self.tries, self.last_tried, self.last_day);
        let position = (&self.board, &self.queue, &self.hold);
        let origin = (self.mode.id(), self.league, &self.played, &self.better);
        (history, position, origin)
    }

    /// Records a try, but only if the mistake was due. Playing it again sooner is free practice.
    pub fn note_try(&mut self, solved: bool, now: LocalTime) {
        if !self.is_due(now) {
            return;
        }
        self.tries = self.tries.saturating_add(1);
        self.solves += u32::from(solved);
        self.last_tried = now.date;
        self.last_day = Some(now.day().number());
        if self.is_learnt() {
            // Drop the position but keep the entry, so that reviewing the same game again doesn't bring the mistake
            // back.
            self.board.clear();
            self.queue.clear();
        }
    }
}

/// The indices of the mistakes and blunders, worst first. Within a grade, key moments come first, because the other
/// faults repeat one of those or were made when the game was already lost.
fn moves_from_worst(review: &Review) -> Vec<usize> {
    let move_count = review.moves().len();
    let turning_points = review.key_moments(move_count, None);
    let verdict_of = |index| review.move_at(index).verdict;
    let mut faults: Vec<usize> = (0..move_count)
        .filter(|&index| verdict_of(index).grade >= Grade::Mistake)
        .collect();
    faults.sort_by_key(|&index| {
        let verdict = verdict_of(index);
        let is_turning_point = turning_points.binary_search(&index).is_ok();
        Reverse((verdict.grade, is_turning_point, verdict.loss))
    });
    faults
}

/// Whether any player would agree that this move was wrong without needing a search, and no garbage was pending.
fn is_clear_cut(moment: &Moment) -> bool {
    let has_plain_reason = matches!(
        moment.verdict.reason,
        Some(
            Reason::CoversHole
                | Reason::BlocksWell
                | Reason::MissesQuad
                | Reason::MissesTSpin(_)
                | Reason::MissesPerfectClear
        )
    );
    let is_blunder = moment.verdict.grade == Grade::Blunder;
    (is_blunder || has_plain_reason) && moment.pending_rows == 0
}
