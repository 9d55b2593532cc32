//! What an exercise says: its heading, its sentence, its goal and its result.

use super::subject::Subject;
use super::Problems;
use crate::content::{course, LESSONS, PUZZLES};
use crate::context::Context;
use crate::language::{Language, Text};
use crate::pages::train::lesson_title;
use crate::scenes::live::training::verdict::Verdict;
use crate::scenes::live::training::Training;
use engine::game::task::{Task, TaskKind};
use engine::game::Game;
use engine::learn::demonstration::Shifting;
use engine::learn::rush::RUSH_ID;
use std::fmt::Display;

pub(super) fn heading(subject: &Subject, language: Language) -> String {
    match subject {
        Subject::Lesson { index, .. } => lesson_title(*index, language),
        Subject::Puzzle { index, .. } => {
            language.fill(Text::PuzzleRated, &[&PUZZLES[*index].rating])
        }
        Subject::Rush(rush) => {
            let clock = language.clock(rush.left_ms.next_multiple_of(1000), 0);
            language.fill(Text::RushStanding, &[&clock, &rush.solved, &rush.misses])
        }
        Subject::Mistake { mistake, .. } => language.fill(
            Text::FromYourGame,
            &[&language.say(Text::mode_name(mistake.mode))],
        ),
    }
}

pub(super) fn sentence(subject: &Subject, game: &Game, language: Language) -> String {
    match subject {
        Subject::Lesson { index, .. } => language
            .say(Text::lesson_sentence(&LESSONS[*index].id))
            .to_string(),
        Subject::Puzzle { .. } | Subject::Rush(_) => {
            let pieces = subject.problem().solution.len();
            language.fill(Text::WithThesePieces, &[&goal(game, language), &pieces])
        }
        Subject::Mistake { .. } => language.say(Text::FindSoundMove).to_string(),
    }
}

/// The text inside the well. Puzzles show their goal beside the well instead, because it could hide a tall stack.
pub(super) fn in_well(scene: &Training, subject: &Subject, language: Language) -> Option<String> {
    if scene.is_demonstrating() {
        let text = if scene.stopped_at_ms.is_some() {
            Text::YourTurn
        } else {
            Text::WatchThis
        };
        return Some(language.say(text).to_string());
    }
    let goal = goal(scene.game.game(), language);
    Some(match subject.lesson()?.shifting {
        Shifting::Taps => goal,
        Shifting::Finesse => language.fill(Text::WithOnePress, &[&goal]),
    })
}

/// Words the goal, with the progress towards it once there is any.
fn goal(game: &Game, language: Language) -> String {
    if let Some(links) = game.goal().chain {
        return language.fill(Text::GoalChain, &[&links]);
    }
    let Some(Task { kind, count }) = game.goal().task else {
        return String::new();
    };
    let text = match kind {
        TaskKind::Lines if count == 1 => Text::GoalOneRow,
        TaskKind::Lines => Text::GoalRows,
        TaskKind::Quads => Text::GoalQuad,
        TaskKind::SpinMinis => Text::GoalSpinMini,
        TaskKind::SpinDoubles => Text::GoalSpinDouble,
        TaskKind::SpinTriples => Text::GoalSpinTriple,
        TaskKind::BackToBacks => Text::GoalBackToBack,
        TaskKind::PerfectClears => Text::GoalPerfectClear,
        TaskKind::ClearsInARow => Text::GoalCombo,
        TaskKind::GarbageRows => Text::GoalDig,
        TaskKind::CancelledRows => Text::GoalCancel,
        TaskKind::CleanPieces => Text::GoalClean,
        TaskKind::SentRows => Text::GoalSend,
        TaskKind::SafeLocks => Text::GoalSurvive,
        TaskKind::CleanSpinDoubles => Text::GoalDonation,
        TaskKind::OtherSpins => Text::GoalOtherSpin,
    };
    let words = language.fill(text, &[&count]);
    match game.task_count() {
        done if done > 0 && count > 1 => format!("{words} ({}/{count})", done.min(count)),
        _ => words,
    }
}

/// The new rating and how far this try has moved it, if it has.
pub(super) fn rating_change(problems: &Problems, context: &Context) -> Option<String> {
    let rating = context.store.learning().rating();
    let change = i64::from(rating.value) - i64::from(problems.rating_before.value);
    let has_moved = matches!(problems.subject, Subject::Puzzle { .. }) && change != 0;
    let values: [&dyn Display; 2] = [&rating, &format!("{change:+}")];
    has_moved.then(|| context.language().fill(Text::RatingMoved, &values))
}

/// The line under a result.
pub(super) fn detail(problems: &Problems, context: &Context, verdict: Verdict) -> String {
    let language = context.language();
    let learning = context.store.learning();
    if let Some(change) = rating_change(problems, context) {
        let why = if verdict.is_right {
            Text::SolvedFirstTry
        } else {
            Text::MissedFirstTry
        };
        return language.fill(why, &[&change]);
    }
    let text = match (&problems.subject, verdict.is_right) {
        (Subject::Rush(rush), _) => {
            let best = context.store.best_streak(RUSH_ID);
            return language.fill(Text::RushResult, &[&rush.solved, &best]);
        }
        (_, false) => verdict.words,
        (
            Subject::Lesson {
                is_guided: true, ..
            },
            _,
        ) => Text::NowAlone,
        (Subject::Lesson { .. }, _) => {
            if let Some(mode) = problems.subject.colour_mode() {
                return language.say(Text::about_mode(mode)).to_string();
            }
            let done = course()
                .iter()
                .filter(|lesson| learning.has_done(lesson))
                .count();
            return language.fill(Text::LessonsDone, &[&done, &course().len()]);
        }
        (Subject::Puzzle { .. }, _) => Text::OnlyFirstTryRates,
        (Subject::Mistake { id, .. }, _) => match learning.mistakes.get(id) {
            Some(mistake) if mistake.is_learnt() => Text::MistakeLearnt,
            _ => Text::ComesBackLater,
        },
    };
    language.say(text).to_string()
}

/// The label of the button that leads to the next exercise, or `None` if there is no next one.
pub(super) fn next(subject: &Subject, context: &Context) -> Option<Text> {
    match subject {
        Subject::Lesson {
            is_guided: true, ..
        } => Some(Text::Continue),
        Subject::Lesson { index, .. } if index + 1 < course().len() => Some(Text::NextLesson),
        Subject::Lesson { .. } => Some(Text::Puzzles),
        Subject::Puzzle { .. } => Some(Text::NextPuzzle),
        Subject::Rush(_) => None,
        Subject::Mistake { .. } => subject.next(context).map(|_| Text::NextPuzzle),
    }
}
