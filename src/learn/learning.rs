//! What the player has learnt, and what they should try next.

use super::lessons::{course, Lesson};
use super::mistakes::Mistake;
use super::puzzles::{Puzzle, Theme, PUZZLES};
use super::rating::{rating, FirstTry};
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

/// More would be a chore, and would push the newest out of reach.
const MOST_OPEN_MISTAKES: usize = 30;
/// A puzzle of the same theme as the last is chosen as if its rating were this much further off.
const SAME_THEME_DISTANCE: u32 = 40;

/// Everything goes by id, so a later release can add lessons and puzzles or reorder them.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Learning {
    /// Those that are done.
    pub lessons: BTreeSet<String>,
    pub first_tries: BTreeMap<String, FirstTry>,
    /// The puzzles that were solved at any try.
    pub solved: BTreeSet<String>,
    pub mistakes: BTreeMap<String, Mistake>,
}

impl Learning {
    pub fn take_in(&mut self, other: Learning) {
        self.lessons.extend(other.lessons);
        self.solved.extend(other.solved);
        for (id, theirs) in other.first_tries {
            let ours = self.first_tries.entry(id).or_insert(theirs);
            *ours = theirs.min(*ours);
        }
        let history = |mistake: &Mistake| (mistake.solves, mistake.tries, mistake.last_tried);
        for (id, theirs) in other.mistakes {
            let ours = self.mistakes.get(&id);
            if ours.is_none_or(|ours| history(ours) < history(&theirs)) {
                self.mistakes.insert(id, theirs);
            }
        }
    }

    pub fn has_done(&self, lesson: &Lesson) -> bool {
        self.lessons.contains(&lesson.id)
    }

    pub fn next_lesson(&self) -> Option<usize> {
        course().iter().position(|lesson| !self.has_done(lesson))
    }

    pub fn rating(&self) -> u32 {
        rating(self.first_tries.values().copied().collect())
    }

    pub fn has_tried(&self, puzzle: &Puzzle) -> bool {
        self.first_tries.contains_key(&puzzle.id)
    }

    pub fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(&puzzle.id)
    }

    pub fn note_puzzle(&mut self, puzzle: &Puzzle, solved: bool) {
        let first_try = FirstTry {
            order: self.first_tries.len() as u32,
            solved,
            rating: puzzle.rating,
        };
        self.first_tries
            .entry(puzzle.id.clone())
            .or_insert(first_try);
        if solved {
            self.solved.insert(puzzle.id.clone());
        }
    }

    /// The nearest to the player's rating: of those never tried, or else of those never solved. It is never `last`.
    pub fn next_puzzle(&self, theme: Option<Theme>, last: Option<usize>) -> usize {
        let rating = self.rating();
        let last_theme = last.map(|index| PUZZLES[index].theme);
        let place_in_line = |&index: &usize| {
            let puzzle = &PUZZLES[index];
            let mut distance = puzzle.rating.abs_diff(rating);
            if Some(puzzle.theme) == last_theme {
                distance += SAME_THEME_DISTANCE;
            }
            if self.has_solved(puzzle) {
                // Once all are solved they come round in order.
                distance = ((index + PUZZLES.len() - last.unwrap_or(0)) % PUZZLES.len()) as u32;
            }
            (self.has_solved(puzzle), self.has_tried(puzzle), distance)
        };
        let is_wanted = |&index: &usize| {
            Some(index) != last && theme.is_none_or(|theme| PUZZLES[index].theme == theme)
        };
        (0..PUZZLES.len())
            .filter(is_wanted)
            .min_by_key(place_in_line)
            .unwrap_or(0)
    }

    /// Those that are not yet learnt, with their ids.
    pub fn open_mistakes(&self) -> impl Iterator<Item = (&String, &Mistake)> {
        let mistakes = self.mistakes.iter();
        mistakes.filter(|(_, mistake)| !mistake.is_learnt() && mistake.problem().is_some())
    }

    pub fn due_mistakes(&self, now: u64) -> impl Iterator<Item = &String> {
        let due = self
            .open_mistakes()
            .filter(move |(_, mistake)| mistake.is_due(now));
        due.map(|(id, _)| id)
    }

    /// Returns how many were new, and had room.
    pub fn add_mistakes(&mut self, mistakes: &[Mistake]) -> usize {
        let mut added = 0;
        for mistake in mistakes {
            let Some(problem) = mistake.problem() else {
                continue;
            };
            let id = problem.id();
            if !self.mistakes.contains_key(&id) && self.open_mistakes().count() < MOST_OPEN_MISTAKES
            {
                self.mistakes.insert(id, mistake.clone());
                added += 1;
            }
        }
        added
    }
}
