//! What to practise for each weakness.

use crate::content::{has_puzzles, LESSONS};
use crate::navigation::{DrillKind, GameSource};
use engine::learn::learning::Learning;
use engine::learn::puzzles::Theme;
use engine::learn::weakness::Weakness;
use engine::learn::Exercise;
use engine::review::difference::Skill;
use engine::review::habits::Habit;
use engine::review::race::Delay;
use engine::review::story::Cause;

pub(crate) fn drill_for(weakness: Weakness, learning: &Learning) -> GameSource {
    let for_habit = |habit| drill_for_habit(habit, learning);
    match weakness {
        Weakness::Habit { habit, .. } => for_habit(habit),
        Weakness::Delay { delay, .. } => match delay {
            Delay::Start | Delay::Hesitation => lesson("next"),
            Delay::ExtraPresses => drill_for_skill(Skill::Speed),
            Delay::Holes => for_habit(Habit::CoversHoles),
        },
        Weakness::Cause { cause, .. } => match cause {
            Cause::Misdrop => for_habit(Habit::CoversHoles),
            Cause::Greed => puzzles(Theme::Survive),
            Cause::Stacking => for_habit(Habit::StacksHigh),
            Cause::MissedCancel => for_habit(Habit::MissesCancels),
            Cause::Outpaced => drill_for_skill(Skill::Speed),
        },
    }
}

pub(crate) fn drill_for_skill(skill: Skill) -> GameSource {
    match skill {
        Skill::Speed => GameSource::Drill(DrillKind::Finesse),
        Skill::Efficiency => puzzles(Theme::Send),
        Skill::Digging => puzzles(Theme::Dig),
    }
}

/// The player's own mistakes come first, for the habits that leave some.
fn drill_for_habit(habit: Habit, learning: &Learning) -> GameSource {
    let has_mistakes = learning.open_mistakes().next().is_some();
    match habit {
        Habit::CoversHoles | Habit::BlocksWell if has_mistakes => {
            GameSource::Exercise(Exercise::OwnMistakes)
        }
        Habit::CoversHoles | Habit::StacksRough => lesson("flat"),
        Habit::BlocksWell | Habit::MissesQuads => puzzles(Theme::Quad),
        Habit::BuriesHoles | Habit::StacksHigh => puzzles(Theme::Dig),
        Habit::MissesSpins => puzzles(Theme::SpinDouble),
        Habit::MissesPerfectClears => puzzles(Theme::PerfectClear),
        Habit::MissesCancels => puzzles(Theme::Cancel),
    }
}

fn lesson(id: &str) -> GameSource {
    let index = LESSONS.iter().position(|lesson| lesson.id == id);
    GameSource::Exercise(index.map_or(Exercise::Rated, Exercise::Lesson))
}

/// On the web the puzzles may not have arrived yet, and their theme's lesson stands in.
fn puzzles(theme: Theme) -> GameSource {
    if !has_puzzles() {
        let (_, lesson_id) = super::train::name_and_lesson(theme);
        return lesson(lesson_id);
    }
    GameSource::Exercise(Exercise::Theme(theme))
}
