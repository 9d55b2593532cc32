//! The sentence that names a player's costliest habit.

use super::coach_words;
use crate::language::{Language, Text};
use engine::learn::weakness::Weakness;
use engine::review::habits::{Habit, HabitCosts};

pub(crate) fn sentence(weakness: Weakness, language: Language) -> String {
    match weakness {
        Weakness::Habit { habit, costs } => sentence_on_habit(habit, costs, language),
        Weakness::Delay { delay, ms } => {
            let part = language.say(coach_words::delay(delay));
            language.fill(
                Text::HabitDelay,
                &[&part, &coach_words::seconds(ms, language)],
            )
        }
        Weakness::Cause {
            cause,
            rounds,
            total,
        } => {
            let cause = language.say(coach_words::cause(cause));
            language.fill(Text::HabitCause, &[&cause, &rounds, &total])
        }
    }
}

fn sentence_on_habit(habit: Habit, costs: HabitCosts, language: Language) -> String {
    let text = match habit {
        Habit::CoversHoles => return sentence_on_holes(costs, language),
        Habit::BlocksWell => Text::HabitWell,
        Habit::BuriesHoles => Text::HabitBuries,
        Habit::StacksHigh => Text::HabitHigh,
        Habit::StacksRough => Text::HabitRough,
        Habit::MissesQuads => Text::HabitQuads,
        Habit::MissesSpins => Text::HabitSpins,
        Habit::MissesPerfectClears => Text::HabitPerfectClears,
        Habit::MissesCancels => Text::HabitCancels,
    };
    language.say(text).into()
}

fn sentence_on_holes(costs: HabitCosts, language: Language) -> String {
    match costs.pieces_behind_holes()[..] {
        [piece] => language.fill(Text::HabitHolesWithOne, &[&piece.letter()]),
        [one, other] => language.fill(Text::HabitHolesWithTwo, &[&one.letter(), &other.letter()]),
        _ => language.say(Text::HabitHoles).into(),
    }
}
