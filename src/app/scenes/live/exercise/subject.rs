//! What an exercise is about: which problem it sets, what a result changes, and what comes next.

use crate::app::context::Context;
use crate::game::mode::Mode;
use crate::learn::demonstration::Shifting;
use crate::learn::lessons::{course, Lesson, LESSONS};
use crate::learn::mistakes::Mistake;
use crate::learn::problem::Problem;
use crate::learn::puzzles::PUZZLES;
use crate::learn::Exercise;

#[derive(Clone)]
pub(super) enum Subject {
    Lesson {
        index: usize,
        is_guided: bool,
    },
    Puzzle {
        index: usize,
        keeps_to_theme: bool,
    },
    Mistake {
        id: String,
        mistake: Mistake,
        problem: Box<Problem>,
    },
}

impl Subject {
    pub fn of(context: &Context, exercise: Exercise) -> Subject {
        let learning = context.store.learning();
        let puzzle = |index, keeps_to_theme| Subject::Puzzle {
            index,
            keeps_to_theme,
        };
        let rated = || puzzle(learning.next_puzzle(None, None), false);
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
            Exercise::Rated => rated(),
            Exercise::Theme(theme) => puzzle(learning.next_puzzle(Some(theme), None), true),
            Exercise::Mistake(id) => Subject::mistake(context, &id).unwrap_or_else(rated),
            Exercise::OwnMistakes => {
                let longest_waiting = learning
                    .open_mistakes()
                    .min_by_key(|(_, mistake)| mistake.last_tried);
                let id = learning
                    .due_mistakes(context.date)
                    .next()
                    .or(longest_waiting.map(|(id, _)| id));
                id.and_then(|id| Subject::mistake(context, id))
                    .unwrap_or_else(rated)
            }
        }
    }

    fn mistake(context: &Context, id: &str) -> Option<Subject> {
        let mistake = context.store.learning().mistakes.get(id)?.clone();
        Some(Subject::Mistake {
            id: id.to_string(),
            problem: Box::new(mistake.problem()?),
            mistake,
        })
    }

    pub fn problem(&self) -> &Problem {
        match self {
            Subject::Lesson {
                index,
                is_guided: true,
            } => &LESSONS[*index].guided,
            Subject::Lesson { index, .. } => &LESSONS[*index].alone,
            Subject::Puzzle { index, .. } => &PUZZLES[*index].problem,
            Subject::Mistake { problem, .. } => problem,
        }
    }

    pub fn lesson(&self) -> Option<&'static Lesson> {
        match self {
            Subject::Lesson { index, .. } => Some(&LESSONS[*index]),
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

    /// Saves the result of a try.
    pub fn note_try(&self, context: &mut Context, solved: bool) {
        let now = context.date;
        context.store.change_learning(&mut |learning| match self {
            Subject::Lesson { index, is_guided } => {
                if solved && !is_guided {
                    learning.lessons.insert(LESSONS[*index].id.clone());
                }
            }
            Subject::Puzzle { index, .. } => learning.note_puzzle(&PUZZLES[*index], solved),
            Subject::Mistake { id, .. } => {
                if let Some(mistake) = learning.mistakes.get_mut(id) {
                    mistake.note_try(solved, now);
                }
            }
        });
        if !solved {
            return;
        }
        if let Subject::Puzzle { index, .. } = self {
            context.note_puzzle_solved(*index);
        }
    }

    pub fn again(&self) -> Exercise {
        match self {
            Subject::Lesson {
                index,
                is_guided: true,
            } => Exercise::Lesson(*index),
            Subject::Lesson { index, .. } => Exercise::LessonAlone(*index),
            Subject::Puzzle {
                index,
                keeps_to_theme: true,
            } => Exercise::PuzzleOfTheme(*index),
            Subject::Puzzle { index, .. } => Exercise::Puzzle(*index),
            Subject::Mistake { id, .. } => Exercise::Mistake(id.clone()),
        }
    }

    /// `None` when no more mistakes are due.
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
            } => {
                let theme = Some(PUZZLES[index].theme);
                Exercise::PuzzleOfTheme(learning.next_puzzle(theme, Some(index)))
            }
            Subject::Puzzle { index, .. } => {
                Exercise::Puzzle(learning.next_puzzle(None, Some(index)))
            }
            Subject::Mistake { .. } => {
                Exercise::Mistake(learning.due_mistakes(context.date).next()?.clone())
            }
        })
    }
}
