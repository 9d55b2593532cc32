//! What an exercise says: its heading, its sentence, its goal and its result.

use super::judge::Ruling;
use super::subject::Subject;
use super::ExerciseScene;
use crate::content::{course, LESSONS, PUZZLES};
use crate::context::Context;
use crate::language::{Language, Text};
use crate::pages::learn::lesson_title;
use engine::game::task::{Task, TaskKind};
use engine::game::Game;
use engine::learn::demonstration::Shifting;

pub(super) fn heading(subject: &Subject, language: Language) -> String {
    match subject {
        Subject::Lesson { index, .. } => lesson_title(*index, language),
        Subject::Puzzle { index, .. } => {
            language.fill(Text::PuzzleRated, &[&PUZZLES[*index].rating])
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
        Subject::Puzzle { .. } => {
            let pieces = subject.problem().solution.len();
            language.fill(Text::WithThesePieces, &[&goal(game, language), &pieces])
        }
        Subject::Mistake { .. } => language.say(Text::FindSoundMove).to_string(),
    }
}

/// The text inside the well. Puzzles show their goal beside the well instead, because it could hide a tall stack.
pub(super) fn in_well(scene: &ExerciseScene, language: Language) -> Option<String> {
    if scene.is_demonstrating() {
        let text = if scene.ended_at_ms.is_some() {
            Text::YourTurn
        } else {
            Text::WatchThis
        };
        return Some(language.say(text).to_string());
    }
    let goal = goal(scene.game.game(), language);
    Some(match scene.subject.lesson()?.shifting {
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
    };
    let words = language.fill(text, &[&count]);
    match game.task_count() {
        done if done > 0 && count > 1 => format!("{words} ({}/{count})", done.min(count)),
        _ => words,
    }
}

/// The line under a result.
pub(super) fn detail(scene: &ExerciseScene, context: &Context, ruling: Ruling) -> String {
    let language = context.language();
    let learning = context.store.learning();
    let rating = learning.rating();
    let change = i64::from(rating) - i64::from(scene.rating_before);
    let text = match (&scene.subject, ruling) {
        (Subject::Puzzle { .. }, _) if change != 0 => {
            return language.fill(Text::RatingMoved, &[&rating, &format!("{change:+}")]);
        }
        (_, Ruling::Missed(reason)) => reason,
        (
            Subject::Lesson {
                is_guided: true, ..
            },
            _,
        ) => Text::NowAlone,
        (Subject::Lesson { .. }, _) => {
            if let Some(mode) = scene.subject.colour_mode() {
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
        Subject::Mistake { .. } => subject.next(context).map(|_| Text::NextPuzzle),
    }
}
