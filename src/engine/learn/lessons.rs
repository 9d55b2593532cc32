//! The lessons, which are defined in `assets/lessons.json`. Their text is in the language files, under each lesson's
//! id.

use super::demonstration::Shifting;
use super::problem::{puzzle_setup, read_move, Problem};
use crate::colour::grid::Grid;
use crate::colour::notation::read_queue;
use crate::colour::piece::ColourPiece;
use crate::colour::well::ColourStart;
use crate::formats::json::{self, by_name};
use crate::formats::task::SavedTask;
use crate::game::mode::Mode;
use crate::game::rule_book::RuleBook;
use crate::game::setup::{ScriptedGarbage, Setup};
use serde::Deserialize;

pub struct Lesson {
    pub id: String,
    /// Whether it is past the basics, which an experienced player can skip.
    pub is_advanced: bool,
    pub guided: Problem,
    /// The problem for the second try, which has no guides.
    pub alone: Problem,
    /// How the solution shifts pieces. With `Finesse`, an extra press fails the try.
    pub shifting: Shifting,
}

#[derive(Deserialize)]
struct LessonsFile {
    lessons: Vec<SavedLesson>,
}

#[derive(Deserialize)]
struct SavedLesson {
    id: String,
    #[serde(default)]
    advanced: bool,
    #[serde(default, with = "by_name")]
    rules: RuleBook,
    /// How many clears in a row have kept back-to-back before the lesson starts.
    #[serde(default)]
    streak: u32,
    board: Vec<String>,
    queue: String,
    goal: Option<SavedTask>,
    /// A colour lesson has `mode` and `chain` instead of `goal`.
    mode: Option<String>,
    chain: Option<u32>,
    solution: Vec<String>,
    /// The most pieces that may be played.
    pieces: Option<u32>,
    /// The rows of garbage that are pending at the start.
    garbage: Option<u32>,
    #[serde(default)]
    finesse: bool,
    /// Whether the second try repeats the first exactly. Otherwise it is mirrored, so that repeating the same keys
    /// isn't enough.
    #[serde(default)]
    repeats: bool,
}

/// Reads the text of `assets/lessons.json`.
pub fn read(text: &str) -> Option<Vec<Lesson>> {
    let (file, _) = json::read::<LessonsFile>(json::parse(text).ok()?).ok()?;
    file.lessons.into_iter().map(SavedLesson::lesson).collect()
}

impl Lesson {
    pub fn colour_mode(&self) -> Option<Mode> {
        Some(self.guided.setup.mode).filter(|mode| mode.is_colour())
    }
}

impl SavedLesson {
    fn standard_problem(&self) -> Option<Problem> {
        let mut setup = puzzle_setup(&self.board, &self.queue, "")?;
        setup.goal.task = Some(self.goal?.task());
        setup.piece_limit = self.pieces;
        setup.rule_book = self.rules;
        setup.carried.difficult_streak = self.streak;
        if let Some(rows) = self.garbage {
            setup.garbage.push(ScriptedGarbage {
                ms: 0,
                rows,
                hole: None,
            });
        }
        let solution = self.solution.iter().map(|text| read_move(text));
        Some(Problem::new(setup, solution.collect::<Option<_>>()?))
    }

    /// Builds a colour lesson's problem. Each move of its solution is a facing and a column, as in `1 0`.
    fn colour_problem(&self, mode: Mode) -> Option<Problem> {
        let set = mode.row().rules.colour?;
        let start = ColourStart {
            grid: Grid::from_text(set, &self.board).ok()?,
            queue: read_queue(set, &self.queue).ok()?,
        };
        let mut colour_solution = Vec::new();
        for (text, colours) in self
            .solution
            .iter()
            .zip(start.queue.chunks(set.blocks_a_piece()))
        {
            let (facing, column) = text.split_once(' ')?;
            let mut piece = ColourPiece::entering(set, colours.iter().copied());
            piece.facing = facing.parse().ok()?;
            piece.x = column.parse().ok()?;
            colour_solution.push(piece);
        }
        let mut setup = Setup::new(mode, 0);
        setup.colour_start = Some(Box::new(start));
        setup.goal.chain = Some(self.chain?);
        setup.piece_limit = Some(colour_solution.len() as u32);
        Some(Problem {
            setup,
            solution: Vec::new(),
            colour_solution,
        })
    }

    fn lesson(self) -> Option<Lesson> {
        let guided = match &self.mode {
            Some(id) => self.colour_problem(Mode::from_id(id)?)?,
            None => self.standard_problem()?,
        };
        Some(Lesson {
            id: self.id,
            is_advanced: self.advanced,
            alone: if self.repeats {
                guided.clone()
            } else {
                guided.mirrored()
            },
            guided,
            shifting: if self.finesse {
                Shifting::Finesse
            } else {
                Shifting::Taps
            },
        })
    }
}
