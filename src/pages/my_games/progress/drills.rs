//! What to practise for each habit.

use crate::content::LESSONS;
use engine::learn::learning::Learning;
use engine::learn::puzzles::Theme;
use engine::learn::Exercise;
use engine::review::habits::Habit;

const LESSON_ON_FLAT_STACKS: &str = "flat";

/// The player's own mistakes come first, for the habits that leave some.
pub(crate) fn drill_for(habit: Habit, learning: &Learning) -> Exercise {
    let has_mistakes = learning.open_mistakes().next().is_some();
    match habit {
        Habit::CoversHoles | Habit::BlocksWell if has_mistakes => Exercise::OwnMistakes,
        Habit::CoversHoles | Habit::StacksRough => {
            let mut lessons = LESSONS.iter();
            let flat = lessons.position(|lesson| lesson.id == LESSON_ON_FLAT_STACKS);
            flat.map_or(Exercise::Rated, Exercise::Lesson)
        }
        Habit::BlocksWell | Habit::MissesQuads => Exercise::Theme(Theme::Quad),
        Habit::BuriesHoles | Habit::StacksHigh => Exercise::Theme(Theme::Dig),
        Habit::MissesSpins => Exercise::Theme(Theme::SpinDouble),
        Habit::MissesPerfectClears => Exercise::Theme(Theme::PerfectClear),
    }
}
