//! A solo game as its placements and their times, which is enough to race against.

use super::playback::Cursor;
use super::{Replay, Standing};
use crate::formats::challenge::ChallengeLink;
use crate::game::event::{ColourEvent, Event};
use crate::game::in_play::InPlay;
use crate::game::mode::Mode;
use crate::game::mode_columns::Ranking;
use crate::game::placement::Placement;
use crate::game::ruleset::MS;
use crate::game::setup::Setup;
use crate::game::{Game, Outcome};
use crate::rules::scoring::Spin;
use std::cmp::Ordering;

/// Each piece is searched for, and a link must open at once.
pub(crate) const MOST_PIECES: usize = 5000;
/// Far more than dropping a piece through the whole well scores.
const MOST_DROP_POINTS_A_PIECE: u64 = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub setup: Setup,
    pub name: String,
    /// It is one of the player's own games.
    pub is_own: bool,
    pub result: Standing,
    /// The result that it was a race against.
    pub answers: Option<Standing>,
    /// With each one's time, rounded down.
    pub(super) placements: Vec<(u32, Placement)>,
    /// The part of the score that placements don't tell.
    pub(super) drop_points: u64,
}

/// Why a challenge is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ImpossibleRun {
    #[error("its mode can't be raced")]
    WrongMode,
    #[error("it has more than the limit of {MOST_PIECES} pieces")]
    TooLong,
    /// Pieces are numbered from 1.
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
            placements.push(((at / MS) as u32, Placement { holds, piece, spin }));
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

    /// Plays the link through the rules.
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
            answers: link.answers,
            placements,
            drop_points,
        })
    }

    /// `Greater` if the other result beats this run's.
    pub fn compare(&self, other: Standing) -> Ordering {
        let merit = |standing: Standing| {
            let has_finished = standing.outcome == Outcome::Finished;
            match self.setup.mode.row().ranking {
                Ranking::Time if has_finished => (true, u64::from(u32::MAX - standing.time_ms)),
                Ranking::Time => (false, standing.lines.into()),
                Ranking::Endurance => (false, standing.time_ms.into()),
                // As in the records, reaching a goal in lines beats any score.
                _ => (
                    has_finished && self.setup.goal.lines.is_some(),
                    standing.score,
                ),
            }
        };
        merit(other).cmp(&merit(self.result))
    }
}

pub(crate) fn can_be_raced(mode: Mode) -> bool {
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

/// What the claimed score has beyond the game's. `None` if the game can't have come to that result.
fn drop_points_for(claimed: Standing, game: &Game) -> Option<u64> {
    // A hold can top out, and leaves no placement.
    let is_unseen_top_out =
        claimed.outcome == Outcome::ToppedOut && game.outcome() == Outcome::Playing;
    let has_outcome = claimed.outcome == game.outcome() || is_unseen_top_out;
    // Each lock's time was rounded down.
    let has_time = claimed.time_ms.abs_diff(game.time_ms()) <= 1;
    let has_counts = claimed.lines == game.lines() && claimed.pieces == game.pieces();
    let drop_points = claimed.score.checked_sub(game.score())?;
    let has_score = drop_points <= MOST_DROP_POINTS_A_PIECE * (u64::from(game.pieces()) + 1);
    (has_outcome && has_time && has_counts && has_score && claimed.wins.is_none())
        .then_some(drop_points)
}
