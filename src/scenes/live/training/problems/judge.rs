//! Whether a try is over, and how it went.

use super::subject::Subject;
use crate::context::{Context, Work};
use crate::language::Text;
use crate::view::names;
use engine::bot::shape::Placement;
use engine::game::task::TaskKind;
use engine::game::{Game, Outcome};
use engine::learn::demonstration::{next_press, Shifting};
use engine::learn::mistakes::Mistake;
use engine::learn::problem::Problem;
use engine::replay::recording::Recording;
use engine::review::advice::Attempt;
use engine::review::finesse;
use engine::review::verdict::Grade;

const NODES_PER_SLICE: u32 = 1000;
/// Nothing else is going on while a move is graded, so grading can take most of the frame.
const SHARE_OF_THINKING: f64 = 5.0;

/// A solved problem, or the reason why the try failed.
pub(super) type Ruling = Result<(), Text>;

#[derive(Default)]
pub(super) struct Judge {
    /// The grading of a new move for one of the player's own mistakes.
    attempt: Option<Attempt>,
}

impl Judge {
    /// Judges the try. Returns `None` while it is still going on or being graded.
    pub fn rule(
        &mut self,
        context: &Context,
        subject: &Subject,
        recording: &Recording,
    ) -> Option<Ruling> {
        let game = recording.match_state().game();
        let problem = subject.problem();
        if let Subject::Mistake { mistake, .. } = subject {
            return self.rule_on_move(context, mistake, problem, game);
        }
        let slip = match game.outcome() {
            Outcome::Finished if has_extra_presses(subject, recording) => Text::TooManyPresses,
            Outcome::Finished => return Some(Ok(())),
            _ if has_left_a_hole(game) => Text::LeftAHole,
            Outcome::Playing if subject.is_guided() => slip_from_guide(problem, game)?,
            Outcome::Playing => return None,
            _ => why_failed(subject, game),
        };
        Some(Err(slip))
    }

    fn rule_on_move(
        &mut self,
        context: &Context,
        mistake: &Mistake,
        problem: &Problem,
        game: &Game,
    ) -> Option<Ruling> {
        let Some(lock) = game.last_lock() else {
            // A hold can top out without any piece locking.
            return (game.outcome() != Outcome::Playing).then_some(Err(Text::TopsOut));
        };
        let placement = Placement::at(lock.location, lock.clear.spin);
        if problem.solution == [placement] {
            return Some(Ok(()));
        }
        if mistake.was_played(placement) {
            return Some(Err(Text::SameAsInGame));
        }
        if self.attempt.is_none() {
            let at_start = Game::from_setup(&problem.setup);
            self.attempt = Attempt::in_game(&at_start, mistake.mode.row().aim, placement);
        }
        let Some(attempt) = &mut self.attempt else {
            return Some(Err(Text::BetterExists));
        };
        if context.work(SHARE_OF_THINKING, || attempt.work(NODES_PER_SLICE)) == Work::Unfinished {
            return None;
        }
        Some(match attempt.moment().map(|moment| moment.verdict) {
            Some(verdict) if verdict.grade <= Grade::Good => Ok(()),
            verdict => {
                let reason = verdict.and_then(|verdict| verdict.reason);
                Err(reason.map_or(Text::BetterExists, names::reason))
            }
        })
    }
}

/// Returns how the player has left the guide's solution, if they have. A guided try ends at the first such mistake,
/// because the guide knows only one solution.
fn slip_from_guide(problem: &Problem, game: &Game) -> Option<Text> {
    let played = game.pieces() as usize;
    if let (Some(expected), Some(well)) = (problem.grid_after(played), game.colour_well()) {
        let has_settled = game.in_play().is_some();
        return (has_settled && expected != *well.grid()).then_some(Text::OffTheOutline);
    }
    let target = *problem.solution.get(played)?;
    if problem.board_after(played).rows() != game.board().rows() {
        Some(Text::OffTheOutline)
    } else if next_press(game, target, Shifting::Taps).is_none() {
        Some(Text::CannotGetThere)
    } else {
        None
    }
}

/// Whether a piece has left a hole in an exercise where every piece must be placed cleanly.
fn has_left_a_hole(game: &Game) -> bool {
    let task = game.goal().task;
    task.is_some_and(|task| task.kind == TaskKind::CleanPieces) && game.task_count() < game.pieces()
}

fn why_failed(subject: &Subject, game: &Game) -> Text {
    let problem = subject.problem();
    let (Some(lock), Some(&last_move)) = (game.last_lock(), problem.solution.last()) else {
        return Text::GoalMissed;
    };
    let is_unspun = lock.clear.spin != last_move.spin
        && Placement::at(lock.location, last_move.spin) == last_move;
    if is_unspun {
        Text::RotateLast
    } else if problem.setup.piece_limit == Some(1) && lock.location.piece != last_move.piece {
        Text::HoldItFirst
    } else if subject.is_guided() {
        Text::OffTheOutline
    } else {
        Text::GoalMissed
    }
}

fn has_extra_presses(subject: &Subject, recording: &Recording) -> bool {
    subject.shifting() == Shifting::Finesse
        && finesse::faults(recording.replay()).is_some_and(|faults| faults > 0)
}
