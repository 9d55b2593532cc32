//! The lessons, puzzles and medals in `assets`.

use crate::asset::{asset, Asset, LoadError};
use engine::game::mode::Mode;
use engine::learn::lessons::{self, Lesson};
use engine::learn::medals::Marks;
use engine::learn::puzzles::{self, Puzzle};
use std::sync::{LazyLock, OnceLock};

pub(crate) static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    lessons::read(include_str!("../assets/lessons.json")).expect("the built-in lessons are valid")
});

/// The web build downloads the puzzles after it has started. Check [`has_puzzles`] before using them, unless a
/// puzzle is already open.
pub(crate) static PUZZLES: LazyLock<&[Puzzle]> =
    LazyLock::new(|| load_puzzles().expect("the puzzles have been loaded"));

pub(crate) fn has_puzzles() -> bool {
    load_puzzles().is_ok()
}

fn load_puzzles() -> Result<&'static [Puzzle], LoadError> {
    const FILE: Asset = asset!("", "puzzles.jsonl");
    static LOADED: OnceLock<Vec<Puzzle>> = OnceLock::new();
    if let Some(puzzles) = LOADED.get() {
        return Ok(puzzles);
    }
    let bytes = FILE.load()?;
    let text = str::from_utf8(&bytes).map_err(LoadError::damaged)?;
    let puzzles =
        puzzles::read(text).ok_or_else(|| LoadError::damaged("a line is not a puzzle"))?;
    Ok(LOADED.get_or_init(|| puzzles))
}

/// The lessons about the standard game, which come first in `LESSONS` and are taken in order.
pub(crate) fn course() -> &'static [Lesson] {
    &LESSONS[..LESSONS.partition_point(|lesson| lesson.colour_mode().is_none())]
}

/// The index in `LESSONS` of the lesson that teaches a colour mode's rules.
pub(crate) fn lesson_about(mode: Mode) -> Option<usize> {
    let set = mode.row().rules.colour?;
    let mut lessons = LESSONS.iter();
    lessons.position(|lesson| lesson.guided.setup.ruleset().colour == Some(set))
}

/// The results that earn each medal. Returns `None` for a mode with no medals.
pub(crate) fn medal_marks(mode: Mode) -> Option<Marks> {
    Marks::read(include_str!("../assets/medals.json"), mode)
}
