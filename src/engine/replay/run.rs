//! A solo game reduced to its placements and their times, which is enough to race against.

use super::playback::Cursor;
use super::result::rows_dug_in;
use super::{RaceResult, Replay, Standing};
use crate::formats::challenge::ChallengeLink;
use crate::game::event::{ColourEvent, Event};
use crate::game::in_play::InPlay;
use crate::game::mode::Mode;
use crate::game::mode_columns::Ranking;
use crate::game::placement::LockChoice;
use crate::game::ruleset::MS;
use crate::game::setup::Setup;
use crate::game::{Game, Outcome};
use crate::rules::scoring::Spin;
use std::cmp::Ordering;

/// The most pieces in a challenge. Opening a link takes a search for each piece, and it must feel instant.
pub const MOST_PIECES: usize = 5000;
/// This is far more than a drop through the whole well scores.
const MOST_DROP_POINTS_PER_PIECE: u64 = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub setup: Setup,
    pub name: String,
    /// Whether this is one of the player's own games.
    pub is_own: bool,
    pub result: Standing,
    /// The garbage rows cleared, or `None` if the goal isn't to dig.
    pub(super) rows_dug: Option<u32>,
    /// If this run is a reply to a challenge, the result of that challenge.
    pub answers: Option<RaceResult>,
    /// Each placement, with its time in milliseconds rounded down.
    pub(super) placements: Vec<(u32, LockChoice)>,
    /// The total points for soft and hard drops, which can't be worked out from the placements.
    pub(super) drop_points: u64,
}

/// Why a challenge is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImpossibleRun {
    #[error("its mode can't be raced")]
    WrongMode,
    #[error("it has more than the limit of {MOST_PIECES} pieces")]
    TooLong,
    /// The piece with this number, counted from 1, has an impossible placement.
    #[error("piece {0} can't be placed as it says")]
    WrongPiece(usize),
    #[error("its moves don't lead to its result")]
    WrongResult,
}

impl Run {
    pub fn of(replay: &Replay) -> Run {
        let mut placements = Vec::new();
        let mut holds = false;
        let mut cursor = Cursor::new(replay);
        cursor.advance_to(replay, replay.end_ms, &mut |_, _, event| {
            holds |= event == Event::Held;
            let (at, piece, spin) = match event {
                Event::Locked(lock) => (lock.at, InPlay::Standard(lock.location), lock.clear.spin),
                Event::Colour(ColourEvent::Locked { at, piece }) => {
                    (at, InPlay::Colour(piece), Spin::None)
                }
                _ => return,
            };
            placements.push(((at / MS) as u32, LockChoice { holds, piece, spin }));
            holds = false;
        });
        let result = Standing::of(&cursor.into_match());

        let mut game = Game::by_placements(&replay.setup);
        for &(ms, placement) in &placements {
            game.advance_to_lock(ms);
            game.place(placement, 0);
        }
        game.advance_to_lock(result.time_ms);
        let drop_points = result.score.saturating_sub(game.score());
        Run {
            setup: replay.setup.clone(),
            name: String::new(),
            is_own: true,
            result,
            rows_dug: rows_dug_in(&game),
            answers: None,
            placements,
            drop_points,
        }
    }

    pub fn to_link(&self) -> Result<ChallengeLink, ImpossibleRun> {
        check_size_and_mode(&self.setup, self.placements.len())?;
        let mut game = Game::by_placements(&self.setup);
        let mut choices = Vec::new();
        for (index, &(ms, placement)) in self.placements.iter().enumerate() {
            game.advance_to_lock(ms);
            let choice = game
                .placements()
                .iter()
                .position(|&possible| possible == placement);
            choices.push((
                ms,
                choice.ok_or(ImpossibleRun::WrongPiece(index + 1))? as u32,
            ));
            game.place(placement, 0);
        }
        Ok(ChallengeLink {
            setup: self.setup.clone(),
            name: self.name.clone(),
            result: self.result,
            answers: self.answers,
            choices,
        })
    }

    /// Plays the link's placements under the rules, and fails if they are impossible or don't lead to its result.
    pub fn from_link(link: ChallengeLink) -> Result<Run, ImpossibleRun> {
        check_size_and_mode(&link.setup, link.choices.len())?;
        let mut game = Game::by_placements(&link.setup);
        let mut placements = Vec::new();
        for (index, &(ms, choice)) in link.choices.iter().enumerate() {
            game.advance_to_lock(ms);
            let possible = game.placements().get(choice as usize).copied();
            let placement = possible.ok_or(ImpossibleRun::WrongPiece(index + 1))?;
            game.place(placement, 0);
            placements.push((ms, placement));
        }
        game.advance_to_lock(link.result.time_ms);
        let drop_points = drop_points_for(link.result, &game).ok_or(ImpossibleRun::WrongResult)?;
        Ok(Run {
            setup: link.setup,
            name: link.name,
            is_own: false,
            result: link.result,
            rows_dug: rows_dug_in(&game),
            answers: link.answers,
            placements,
            drop_points,
        })
    }

    pub fn race_result(&self) -> RaceResult {
        RaceResult {
            standing: self.result,
            rows_dug: self.rows_dug,
        }
    }

    /// This run's result and `other`, made comparable: the rows dug are kept only if both results have them.
    pub fn beside(&self, other: RaceResult) -> [RaceResult; 2] {
        let mut both = [self.race_result(), other];
        if both.iter().any(|result| result.rows_dug.is_none()) {
            for result in &mut both {
                result.rows_dug = None;
            }
        }
        both
    }

    /// Compares `other` with this run's result. Returns `Greater` if `other` is better.
    pub fn compare(&self, other: RaceResult) -> Ordering {
        let merit = |RaceResult { standing, rows_dug }| {
            let has_finished = standing.outcome == Outcome::Finished;
            match self.setup.mode.row().ranking {
                Ranking::Time if has_finished => (true, u64::from(u32::MAX - standing.time_ms)),
                Ranking::Time => (false, rows_dug.unwrap_or(standing.lines).into()),
                Ranking::Endurance => (false, standing.time_ms.into()),
                // As in the records, reaching a goal in lines beats any score.
                _ => (
                    has_finished && self.setup.goal.lines.is_some(),
                    standing.score,
                ),
            }
        };
        let [own, other] = self.beside(other);
        merit(other).cmp(&merit(own))
    }
}

pub fn can_be_raced(mode: Mode) -> bool {
    let ranking = mode.row().ranking;
    matches!(ranking, Ranking::Score | Ranking::Time | Ranking::Endurance)
}

fn check_size_and_mode(setup: &Setup, pieces: usize) -> Result<(), ImpossibleRun> {
    if !can_be_raced(setup.mode) {
        return Err(ImpossibleRun::WrongMode);
    }
    if pieces > MOST_PIECES {
        return Err(ImpossibleRun::TooLong);
    }
    Ok(())
}

/// The drop points that would explain the claimed score. Returns `None` if `game` can't have ended with the claimed
/// result.
fn drop_points_for(claimed: Standing, game: &Game) -> Option<u64> {
    // A hold can top out without leaving a placement, so a link's game may still be running when its result says that
    // it topped out.
    let is_unseen_top_out =
        claimed.outcome == Outcome::ToppedOut && game.outcome() == Outcome::Playing;
    let has_outcome = claimed.outcome == game.outcome() || is_unseen_top_out;
    // Allow a millisecond of difference, because each lock's time was rounded down.
    let has_time = claimed.time_ms.abs_diff(game.time_ms()) <= 1;
    let has_counts = claimed.lines == game.lines() && claimed.pieces == game.pieces();
    let drop_points = claimed.score.checked_sub(game.score())?;
    let has_score = drop_points <= MOST_DROP_POINTS_PER_PIECE * (u64::from(game.pieces()) + 1);
    (has_outcome && has_time && has_counts && has_score && claimed.wins.is_none())
        .then_some(drop_points)
}
