//! What a player can ask to work on.

use super::puzzles::Theme;

/// Lessons and puzzles go by their place in `LESSONS` and `PUZZLES`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Exercise {
    /// Its guided try.
    Lesson(usize),
    LessonAlone(usize),
    Puzzle(usize),
    /// The same, but the next puzzle keeps to its theme.
    PuzzleOfTheme(usize),
    /// Whichever puzzle suits the player's rating.
    Rated,
    Theme(Theme),
    /// By its id.
    Mistake(String),
    /// One that is due, or else one that will be. With none at all, a rated puzzle.
    OwnMistakes,
}
