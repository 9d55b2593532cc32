//! The player's own blunders, kept as puzzles that come back until they have been solved twice.

use super::problem::{puzzle_setup, read_move, write_move, Problem};
use crate::bot::shape::Placement;
use crate::formats::json::by_name;
use crate::game::mode::Mode;
use crate::game::mode_columns::Aim;
use crate::review::reason::Reason;
use crate::review::verdict::Grade;
use crate::review::{Moment, Review};
use serde::{Deserialize, Serialize};

const MOMENTS_LOOKED_AT: usize = 5;
const MOST_A_GAME: usize = 3;
const SOLVES_NEEDED: u32 = 2;
const HOUR: u64 = 3600;
/// The wait after the first try, the second, and so on. Each falls short of whole days, so that tomorrow means any
/// time tomorrow.
const WAITS: [u64; 4] = [16 * HOUR, 64 * HOUR, 160 * HOUR, 328 * HOUR];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Mistake {
    /// The game's, which says what a good move aims for.
    #[serde(with = "by_name")]
    pub mode: Mode,
    #[serde(default)]
    pub tries: u32,
    #[serde(default)]
    pub solves: u32,
    /// In seconds since 1970.
    #[serde(default)]
    pub last_tried: u64,
    board: Vec<String>,
    queue: String,
    hold: String,
    played: String,
    better: String,
}

impl Mistake {
    /// The clear-cut ones among a finished review's turning points.
    pub fn all_in(review: &Review) -> Vec<Mistake> {
        // A puzzle has the standard rotation, and doesn't know which rows are to be dug.
        if matches!(review.aim(), Aim::Quads | Aim::Dig) {
            return Vec::new();
        }
        let moments = review.key_moments(MOMENTS_LOOKED_AT).into_iter();
        moments
            .filter_map(|index| review.moment(index))
            .filter(is_clear_cut)
            .filter_map(|moment| Mistake::of(&moment, review.mode()))
            .take(MOST_A_GAME)
            .collect()
    }

    fn of(moment: &Moment, mode: Mode) -> Option<Mistake> {
        let [played, better] = [&moment.player_step, moment.better_line.first()?]
            .map(|step| write_move(Placement::at(step.location, step.clear.spin)));
        let queue = std::iter::once(&moment.current).chain(&moment.previews);
        Some(Mistake {
            mode,
            tries: 0,
            solves: 0,
            last_tried: 0,
            board: moment.board.to_text(),
            queue: queue.map(|piece| piece.letter()).collect(),
            hold: moment.hold.iter().map(|piece| piece.letter()).collect(),
            played,
            better,
        })
    }

    /// `None` once it is learnt, and if its saved text is damaged.
    pub fn problem(&self) -> Option<Problem> {
        let mut setup = puzzle_setup(&self.board, &self.queue, &self.hold)?;
        setup.piece_limit = Some(1);
        let better = read_move(&self.better)?;
        let is_playable =
            setup.start.board.fits(better.location()) && !setup.start.queue.is_empty();
        is_playable.then(|| Problem {
            colour_solution: Vec::new(),
            setup,
            solution: vec![better],
        })
    }

    pub fn was_played(&self, placement: Placement) -> bool {
        read_move(&self.played) == Some(placement)
    }

    pub fn is_learnt(&self) -> bool {
        self.solves >= SOLVES_NEEDED
    }

    /// A try that lies far in the future was made under a wrong clock, and holds nothing back.
    pub fn is_due(&self, now: u64) -> bool {
        let wait = match self.tries.checked_sub(1) {
            Some(earlier_tries) => WAITS[(earlier_tries as usize).min(WAITS.len() - 1)],
            None => 0,
        };
        !self.is_learnt() && now.abs_diff(self.last_tried) >= wait
    }

    /// Only a try that was due counts, so that playing it again at once is free practice.
    pub fn note_try(&mut self, solved: bool, now: u64) {
        if !self.is_due(now) {
            return;
        }
        self.tries = self.tries.saturating_add(1);
        self.solves += u32::from(solved);
        self.last_tried = now;
        if self.is_learnt() {
            // Only the mark stays, so that another review of its game doesn't bring it back.
            self.board.clear();
            self.queue.clear();
        }
    }
}

/// Any player would agree on these without a search, and garbage plays no part in them.
fn is_clear_cut(moment: &Moment) -> bool {
    let is_plain = matches!(
        moment.verdict.reason,
        Some(
            Reason::CoversHole
                | Reason::BlocksWell
                | Reason::MissesQuad
                | Reason::MissesTSpin(_)
                | Reason::MissesPerfectClear
        )
    );
    is_plain && moment.verdict.grade >= Grade::Mistake && moment.pending_rows == 0
}
