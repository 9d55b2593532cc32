//! What an exercise is about: which problem it sets, what a result changes, and what comes next.

use crate::content::{course, LESSONS, PUZZLES};
use crate::context::Context;
use engine::game::mode::Mode;
use engine::learn::daily::Day;
use engine::learn::demonstration::Shifting;
use engine::learn::lessons::Lesson;
use engine::learn::mistakes::Mistake;
use engine::learn::problem::Problem;
use engine::learn::rush::{Rush, RUSH_ID};
use engine::learn::Exercise;

#[derive(Clone)]
pub(in crate::scenes::live::training) enum Subject {
    Lesson {
        index: usize,
        is_guided: bool,
    },
    Puzzle {
        index: usize,
        keeps_to_theme: bool,
        /// The day on which it was opened. A daily puzzle counts for that day even if it is solved after midnight.
        opened_on: Day,
        /// Whether this try was saved as the puzzle's first, rated one. Only that try may record the rated result.
        is_first_try: bool,
    },
    Rush(Rush),
    Mistake {
        id: String,
        mistake: Mistake,
        problem: Box<Problem>,
    },
}

impl Subject {
    pub fn of(context: &Context, exercise: Exercise) -> Subject {
        let learning = context.store.learning();
        let puzzle_from = |opened_on, index, keeps_to_theme| Subject::Puzzle {
            index,
            keeps_to_theme,
            opened_on,
            is_first_try: false,
        };
        let puzzle = |index, keeps_to_theme| puzzle_from(context.today(), index, keeps_to_theme);
        let rated = || puzzle(learning.next_puzzle(&PUZZLES, None, None), false);
        match exercise {
            Exercise::Lesson(index) => Subject::Lesson {
                index,
                is_guided: true,
            },
            Exercise::LessonAlone(index) => Subject::Lesson {
                index,
                is_guided: false,
            },
            Exercise::Puzzle(index) => puzzle(index, false),
            Exercise::PuzzleOfTheme(index) => puzzle(index, true),
            Exercise::PuzzleAgain {
                index,
                keeps_to_theme,
                opened_on,
            } => puzzle_from(opened_on, index, keeps_to_theme),
            Exercise::Rated => rated(),
            Exercise::Rush(rush) => Subject::Rush(*rush),
            Exercise::Theme(theme) => {
                puzzle(learning.next_puzzle(&PUZZLES, Some(theme), None), true)
            }
            Exercise::Mistake(id, mistake) => Subject::mistake(&id, &mistake).unwrap_or_else(rated),
            Exercise::OwnMistakes => {
                let longest_waiting = learning
                    .open_mistakes()
                    .min_by_key(|(_, mistake)| mistake.last_tried);
                let due = learning.due_mistakes(context.local_time()).next();
                due.or(longest_waiting)
                    .and_then(|(id, mistake)| Subject::mistake(id, mistake))
                    .unwrap_or_else(rated)
            }
        }
    }

    fn mistake(id: &str, mistake: &Mistake) -> Option<Subject> {
        Some(Subject::Mistake {
            id: id.to_string(),
            problem: Box::new(mistake.problem()?),
            mistake: mistake.clone(),
        })
    }

    pub fn problem(&self) -> &Problem {
        match self {
            Subject::Lesson {
                index,
                is_guided: true,
            } => &LESSONS[*index].guided,
            Subject::Lesson { index, .. } => &LESSONS[*index].alone,
            Subject::Puzzle { index, .. } => PUZZLES[*index].problem(),
            Subject::Rush(rush) => PUZZLES[rush.puzzle()].problem(),
            Subject::Mistake { problem, .. } => problem,
        }
    }

    pub fn lesson(&self) -> Option<&'static Lesson> {
        match self {
            Subject::Lesson { index, .. } => Some(&LESSONS[*index]),
            _ => None,
        }
    }

    /// Whether it is the last try of the basic lessons, or of the advanced ones.
    pub fn ends_a_course(&self) -> bool {
        let Subject::Lesson {
            index,
            is_guided: false,
        } = *self
        else {
            return false;
        };
        let next = course().get(index + 1);
        next.is_none_or(|next| next.is_advanced != LESSONS[index].is_advanced)
    }

    pub fn rush(&self) -> Option<&Rush> {
        match self {
            Subject::Rush(rush) => Some(rush),
            _ => None,
        }
    }

    pub fn colour_mode(&self) -> Option<Mode> {
        self.lesson()?.colour_mode()
    }

    pub fn is_guided(&self) -> bool {
        matches!(
            self,
            Subject::Lesson {
                is_guided: true,
                ..
            }
        )
    }

    pub fn shifting(&self) -> Shifting {
        self.lesson()
            .map_or(Shifting::Taps, |lesson| lesson.shifting)
    }

    /// Saves a puzzle's try as begun, so that closing the game can't take a wrong drop back.
    pub fn note_first_drop(&mut self, context: &mut Context) {
        if let Subject::Puzzle {
            index,
            is_first_try,
            ..
        } = self
        {
            let puzzle = &PUZZLES[*index];
            if !context.store.learning().has_tried(puzzle) {
                let store = &mut context.store;
                store.change_learning(&mut |learning| *is_first_try |= learning.begin_try(puzzle));
            }
        }
    }

    /// Saves the result of a try.
    pub fn note_try(&mut self, context: &mut Context, solved: bool) {
        if let Subject::Rush(rush) = self {
            rush.note_try(solved);
            return context.store.note_streak(RUSH_ID, rush.solved);
        }
        let now = context.local_time();
        context.store.change_learning(&mut |learning| match &*self {
            Subject::Rush(_) => {}
            Subject::Lesson { index, is_guided } => {
                if solved && !is_guided {
                    learning.lessons.insert(LESSONS[*index].id.clone());
                }
            }
            Subject::Puzzle {
                index,
                is_first_try,
                ..
            } => {
                if *is_first_try {
                    learning.finish_first_try(&PUZZLES[*index], solved);
                }
                learning.note_puzzle(&PUZZLES[*index], solved);
            }
            Subject::Mistake { id, .. } => {
                if let Some(mistake) = learning.mistakes.get_mut(id) {
                    mistake.note_try(solved, now);
                }
            }
        });
        if !solved {
            return;
        }
        if let Subject::Puzzle {
            index, opened_on, ..
        } = *self
        {
            context.note_puzzle_solved(index, opened_on);
        }
    }

    /// Another try. In Rush that is the next puzzle, or a new run once this one is over.
    pub fn again(&self, context: &mut Context) -> Exercise {
        match self {
            Subject::Rush(rush) if rush.is_over() => {
                Exercise::Rush(Box::new(Rush::new(&PUZZLES, context.fresh_seed())))
            }
            Subject::Rush(rush) => {
                let mut rush = rush.clone();
                rush.deal(&PUZZLES);
                Exercise::Rush(Box::new(rush))
            }
            Subject::Lesson {
                index,
                is_guided: true,
            } => Exercise::Lesson(*index),
            Subject::Lesson { index, .. } => Exercise::LessonAlone(*index),
            Subject::Puzzle {
                index,
                keeps_to_theme,
                opened_on,
                ..
            } => Exercise::PuzzleAgain {
                index: *index,
                keeps_to_theme: *keeps_to_theme,
                opened_on: *opened_on,
            },
            Subject::Mistake { id, mistake, .. } => {
                Exercise::Mistake(id.clone(), Box::new(mistake.clone()))
            }
        }
    }

    /// The exercise that follows this one, or `None` when no more mistakes are due.
    pub fn next(&self, context: &Context) -> Option<Exercise> {
        let learning = context.store.learning();
        Some(match *self {
            Subject::Lesson {
                index,
                is_guided: true,
            } => Exercise::LessonAlone(index),
            Subject::Lesson { index, .. } if index + 1 < course().len() => {
                Exercise::Lesson(index + 1)
            }
            Subject::Lesson { .. } => Exercise::Rated,
            Subject::Puzzle {
                index,
                keeps_to_theme: true,
                ..
            } => {
                let theme = Some(PUZZLES[index].theme);
                Exercise::PuzzleOfTheme(learning.next_puzzle(&PUZZLES, theme, Some(index)))
            }
            Subject::Puzzle { index, .. } => {
                Exercise::Puzzle(learning.next_puzzle(&PUZZLES, None, Some(index)))
            }
            Subject::Rush(_) => return None,
            Subject::Mistake { .. } => {
                let (id, mistake) = learning.due_mistakes(context.local_time()).next()?;
                Exercise::Mistake(id.clone(), Box::new(mistake.clone()))
            }
        })
    }
}
