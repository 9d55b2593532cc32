//! The lessons, which are data in `assets/lessons.json`. Their words are in the language files, by id.

use super::demonstration::Shifting;
use super::problem::{puzzle_setup, read_move, Problem};
use crate::colour::grid::Grid;
use crate::colour::notation::read_queue;
use crate::colour::piece::ColourPiece;
use crate::colour::well::ColourStart;
use crate::formats::json;
use crate::formats::task::SavedTask;
use crate::game::mode::Mode;
use crate::game::setup::{ScriptedGarbage, Setup};
use serde::Deserialize;
use std::sync::LazyLock;

const LESSONS_FILE: &str = include_str!("../../assets/lessons.json");

pub(crate) static LESSONS: LazyLock<Vec<Lesson>> =
    LazyLock::new(|| read(LESSONS_FILE).expect("the built-in lessons are valid"));

pub(crate) struct Lesson {
    pub id: String,

    pub guided: Problem,
    /// For the try without guides.
    pub alone: Problem,
    /// With `Finesse`, an extra press fails a try.
    pub shifting: Shifting,
}

#[derive(Deserialize)]
struct LessonsFile {
    lessons: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    id: String,

    board: Vec<String>,
    queue: String,
    goal: Option<SavedTask>,
    /// A colour lesson has a mode and the links of a chain in place of a goal.
    mode: Option<String>,
    chain: Option<u32>,
    solution: Vec<String>,
    /// The most that may be played.
    pieces: Option<u32>,
    /// The rows on their way.
    garbage: Option<u32>,
    #[serde(default)]
    finesse: bool,
    /// Other lessons are mirrored for the second try, so that it takes more than repeating the keys.
    #[serde(default)]
    repeats: bool,
}

fn read(text: &str) -> Option<Vec<Lesson>> {
    let (file, _) = json::read::<LessonsFile>(json::parse(text).ok()?).ok()?;
    file.lessons.into_iter().map(Entry::lesson).collect()
}

/// The lessons of the standard game, which come first and are taken in order.
pub(crate) fn course() -> &'static [Lesson] {
    &LESSONS[..LESSONS.partition_point(|lesson| lesson.colour_mode().is_none())]
}

/// The place of the lesson that teaches a colour mode's rules.
pub(crate) fn about(mode: Mode) -> Option<usize> {
    let set = mode.row().rules.colour?;
    LESSONS
        .iter()
        .position(|lesson| lesson.guided.setup.ruleset().colour == Some(set))
}

impl Lesson {
    pub fn colour_mode(&self) -> Option<Mode> {
        Some(self.guided.setup.mode).filter(|mode| mode.is_colour())
    }
}

impl Entry {
    fn standard_problem(&self) -> Option<Problem> {
        let mut setup = puzzle_setup(&self.board, &self.queue, "")?;
        setup.goal.task = Some(self.goal?.task());
        setup.piece_limit = self.pieces;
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

    /// Each move is a facing and a column, as in `1 0`.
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
