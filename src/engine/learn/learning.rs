//! The player's progress through lessons, puzzles and mistakes, and the choice of what to try next.

use super::daily::LocalTime;
use super::lessons::Lesson;
use super::mistakes::Mistake;
use super::puzzles::{Puzzle, Theme};
use super::rating::{rating, FirstTry, Rating};
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

/// The most unlearnt mistakes to keep. More would be a chore, and the player would never get to the newest.
const MOST_OPEN_MISTAKES: usize = 30;
/// A puzzle of the same theme as the last is chosen as if its rating were this much further off.
const SAME_THEME_DISTANCE: u32 = 40;

/// This is saved among the ids of the lessons that are done.
const BASICS_SKIPPED: &str = "basics-skipped";

/// The player's progress. Everything is stored by id, so that a later release can add or reorder lessons and puzzles.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Learning {
    /// The ids of the lessons that are done.
    pub lessons: BTreeSet<String>,
    pub first_tries: BTreeMap<String, FirstTry>,
    /// The puzzles that were solved at any try.
    pub solved: BTreeSet<String>,
    pub mistakes: BTreeMap<String, Mistake>,
}

impl Learning {
    pub fn has_done(&self, lesson: &Lesson) -> bool {
        self.lessons.contains(&lesson.id)
    }

    pub fn next_lesson(&self, course: &[Lesson]) -> Option<usize> {
        let skips_basics = self.lessons.contains(BASICS_SKIPPED);
        let is_due =
            |lesson: &Lesson| !self.has_done(lesson) && (lesson.is_advanced || !skips_basics);
        course.iter().position(is_due)
    }

    /// Stops offering the basic lessons as the next. They can still be opened, and aren't marked as done.
    pub fn skip_basics(&mut self) {
        self.lessons.insert(BASICS_SKIPPED.to_string());
    }

    pub fn rating(&self) -> Rating {
        rating(self.first_tries.values().copied().collect())
    }

    pub fn has_tried(&self, puzzle: &Puzzle) -> bool {
        self.first_tries.contains_key(&puzzle.id)
    }

    pub fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(&puzzle.id)
    }

    /// Call this at the first drop of a try. Returns whether it is the first try at this puzzle. A first try counts as
    /// a miss until `finish_first_try` records its result.
    pub fn begin_try(&mut self, puzzle: &Puzzle) -> bool {
        if self.has_tried(puzzle) {
            return false;
        }
        let first_try = FirstTry {
            order: self.first_tries.len() as u32,
            is_unfinished: true,
            solved: false,
            rating: puzzle.rating,
        };
        self.first_tries.insert(puzzle.id.clone(), first_try);
        true
    }

    /// Records the result of a first try. Call it only if `begin_try` returned true.
    pub fn finish_first_try(&mut self, puzzle: &Puzzle, solved: bool) {
        let first_try = self.first_tries.get_mut(&puzzle.id);
        if let Some(first_try) = first_try.filter(|first_try| first_try.is_unfinished) {
            first_try.is_unfinished = false;
            first_try.solved = solved;
        }
    }

    /// Notes the result of any try.
    pub fn note_puzzle(&mut self, puzzle: &Puzzle, solved: bool) {
        if self.begin_try(puzzle) {
            self.finish_first_try(puzzle, solved);
        }
        if solved {
            self.solved.insert(puzzle.id.clone());
        }
    }

    /// Picks the puzzle nearest to the player's rating. It prefers puzzles never tried, then those never solved, and
    /// never picks `last`.
    pub fn next_puzzle(
        &self,
        puzzles: &[Puzzle],
        theme: Option<Theme>,
        last: Option<usize>,
    ) -> usize {
        let rating = self.rating().value;
        let last_theme = last.map(|index| puzzles[index].theme);
        let place_in_line = |&index: &usize| {
            let puzzle = &puzzles[index];
            let mut distance = puzzle.rating.abs_diff(rating);
            if Some(puzzle.theme) == last_theme {
                distance += SAME_THEME_DISTANCE;
            }
            if self.has_solved(puzzle) {
                // Once all are solved they come round in order.
                distance = ((index + puzzles.len() - last.unwrap_or(0)) % puzzles.len()) as u32;
            }
            (self.has_solved(puzzle), self.has_tried(puzzle), distance)
        };
        let is_wanted = |&index: &usize| {
            let puzzle = &puzzles[index];
            let is_of_theme = theme.is_none_or(|theme| puzzle.theme == theme);
            is_of_theme && !puzzle.is_retired && Some(index) != last
        };
        (0..puzzles.len())
            .filter(is_wanted)
            .min_by_key(place_in_line)
            .unwrap_or(0)
    }

    /// The mistakes that aren't learnt yet, with their ids.
    pub fn open_mistakes(&self) -> impl Iterator<Item = (&String, &Mistake)> {
        let mistakes = self.mistakes.iter();
        mistakes.filter(|(_, mistake)| !mistake.is_learnt() && mistake.problem().is_some())
    }

    pub fn due_mistakes(&self, now: LocalTime) -> impl Iterator<Item = (&String, &Mistake)> {
        self.open_mistakes()
            .filter(move |(_, mistake)| mistake.is_due(now))
    }

    /// Adds a mistake, unless it is already known or the list is full. Returns whether it was added.
    pub fn add_mistake(&mut self, mistake: &Mistake) -> bool {
        let Some(id) = mistake.problem().map(|problem| problem.id()) else {
            return false;
        };
        if self.mistakes.contains_key(&id) || self.open_mistakes().count() >= MOST_OPEN_MISTAKES {
            return false;
        }
        self.mistakes.insert(id, mistake.clone());
        true
    }
}
