//! The lessons, which are data in `assets/lessons.json`.

use super::demonstration::Shifting;
use super::problem::{puzzle_setup, read_move, Problem};
use crate::formats::json;
use crate::formats::task::SavedTask;
use crate::game::setup::ScriptedGarbage;
use serde::Deserialize;
use std::sync::LazyLock;

const LESSONS_FILE: &str = include_str!("../../assets/lessons.json");

pub(crate) static LESSONS: LazyLock<Vec<Lesson>> =
    LazyLock::new(|| read(LESSONS_FILE).expect("the built-in lessons are valid"));

/// In English and in Spanish.
pub(crate) type Words = [String; 2];

pub(crate) struct Lesson {
    pub id: String,
    pub title: Words,
    pub sentence: Words,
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
    title: Vec<String>,
    sentence: Vec<String>,
    board: Vec<String>,
    queue: String,
    goal: SavedTask,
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

impl Entry {
    fn lesson(self) -> Option<Lesson> {
        let mut setup = puzzle_setup(&self.board, &self.queue, "")?;
        setup.goal.task = Some(self.goal.task());
        setup.piece_limit = self.pieces;
        if let Some(rows) = self.garbage {
            setup.garbage.push(ScriptedGarbage {
                ms: 0,
                rows,
                hole: None,
            });
        }
        let solution = self.solution.iter().map(|text| read_move(text));
        let guided = Problem {
            setup,
            solution: solution.collect::<Option<_>>()?,
        };
        Some(Lesson {
            id: self.id,
            title: self.title.try_into().ok()?,
            sentence: self.sentence.try_into().ok()?,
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
