//! The puzzles, which are replays in `assets/puzzles.jsonl`.

use super::problem::{placements_in, Problem};
use crate::formats::{json, replay_file};

/// Reads the text of `assets/puzzles.jsonl`.
pub fn read(text: &str) -> Option<Vec<Puzzle>> {
    text.lines().map(Puzzle::read).collect()
}

pub struct Puzzle {
    pub id: String,
    pub theme: Theme,
    /// The puzzle's difficulty on the Elo scale, estimated from the search that proved it.
    pub rating: u32,
    pub problem: Problem,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Quad,
    SpinDouble,
    SpinTriple,
    PerfectClear,
    Combo,
    Dig,
}

impl Theme {
    pub const ALL: [Theme; 6] = [
        Theme::Quad,
        Theme::SpinDouble,
        Theme::SpinTriple,
        Theme::PerfectClear,
        Theme::Combo,
        Theme::Dig,
    ];

    pub fn id(self) -> &'static str {
        match self {
            Theme::Quad => "quad",
            Theme::SpinDouble => "t_spin_double",
            Theme::SpinTriple => "t_spin_triple",
            Theme::PerfectClear => "perfect_clear",
            Theme::Combo => "combo",
            Theme::Dig => "dig",
        }
    }
}

impl Puzzle {
    fn read(line: &str) -> Option<Puzzle> {
        let object = json::parse(line).ok()?;
        let theme_id = object.member("theme")?.text().ok()?;
        let replay = replay_file::from_json(object).ok()?.replay;
        let problem = Problem {
            colour_solution: Vec::new(),
            solution: placements_in(&replay),
            setup: replay.setup,
        };
        Some(Puzzle {
            id: problem.id(),
            theme: Theme::ALL
                .into_iter()
                .find(|theme| theme.id() == theme_id)?,
            rating: object.member("rating")?.whole_in(0..=u32::MAX).ok()?,
            problem,
        })
    }
}
