//! The kinds of exercise that a player can ask for.

use super::daily::Day;
use super::mistakes::Mistake;
use super::puzzles::Theme;
use super::rush::Rush;

/// An exercise to open. Lessons and puzzles are identified by their index in the app's lists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Exercise {
    /// A lesson's guided try.
    Lesson(usize),
    LessonAlone(usize),
    Puzzle(usize),
    /// Like `Puzzle`, but the next puzzle will have the same theme.
    PuzzleOfTheme(usize),
    /// Another try at the puzzle on screen, which may belong to a day that has since ended.
    PuzzleAgain {
        index: usize,
        keeps_to_theme: bool,
        opened_on: Day,
    },
    /// Whichever puzzle suits the player's rating.
    Rated,
    Theme(Theme),
    /// The present puzzle of a run of Rush.
    Rush(Box<Rush>),
    /// One of the player's mistakes, with its id. It holds a copy because the saved mistake loses its board once it is
    /// learnt.
    Mistake(String, Box<Mistake>),
    /// A mistake that is due, or else one that will be due later. If there are none, a rated puzzle.
    OwnMistakes,
}
