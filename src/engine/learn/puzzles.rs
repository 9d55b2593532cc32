//! The puzzles, which are replays in `assets/puzzles.jsonl`.

use super::daily::Day;
use super::problem::{id_of, placements_in, Problem};
use super::tidiness::is_tidy;
use crate::formats::replay_file;
use crate::game::setup::Start;
use serde::Deserialize;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

/// The file begins with the puzzles of the first collection. They keep their places, because past days refer to them.
pub const FIRST_COLLECTION: usize = 311;
/// 31 December 2026, the last day whose puzzle is from the first collection.
const LAST_DAY_OF_FIRST_COLLECTION: u32 = 20_818;
/// Everyone gets the same daily puzzle, so it is of middling difficulty.
const DAILY_RATINGS: RangeInclusive<u32> = 700..=1500;

pub struct Puzzle {
    pub id: String,
    pub theme: Theme,
    /// The puzzle's difficulty on the Elo scale, estimated from the search that proved it.
    pub rating: u32,
    /// A retired puzzle has a stack that no person would build. Only a past day can ask for it.
    pub is_retired: bool,
    line: String,
    /// Finding the solution means playing the replay, which takes too long to do for every puzzle at the start.
    problem: OnceLock<Problem>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Quad,
    SpinDouble,
    SpinTriple,
    PerfectClear,
    Combo,
    Dig,
    Send,
    Cancel,
    Survive,
    Donation,
    OtherSpin,
}

#[derive(Deserialize)]
struct Heading<'a> {
    theme: &'a str,
    rating: u32,
    #[serde(borrow)]
    start: StartText<'a>,
}

#[derive(Deserialize)]
struct StartText<'a> {
    board: Vec<&'a str>,
    queue: &'a str,
    #[serde(default)]
    hold: &'a str,
}

/// Reads the text of `assets/puzzles.jsonl`.
pub fn read(text: &str) -> Option<Vec<Puzzle>> {
    text.lines().map(Puzzle::read).collect()
}

/// The index of a day's puzzle.
pub fn of_day(day: Day, puzzles: &[Puzzle]) -> usize {
    if day.number() <= LAST_DAY_OF_FIRST_COLLECTION {
        return day.puzzle(FIRST_COLLECTION);
    }
    let suitable: Vec<usize> = (FIRST_COLLECTION..puzzles.len())
        .filter(|&index| DAILY_RATINGS.contains(&puzzles[index].rating))
        .collect();
    suitable[day.puzzle(suitable.len())]
}

impl Theme {
    pub const ALL: [Theme; 11] = [
        Theme::Quad,
        Theme::SpinDouble,
        Theme::SpinTriple,
        Theme::PerfectClear,
        Theme::Combo,
        Theme::Dig,
        Theme::Send,
        Theme::Cancel,
        Theme::Survive,
        Theme::Donation,
        Theme::OtherSpin,
    ];

    pub fn id(self) -> &'static str {
        match self {
            Theme::Quad => "quad",
            Theme::SpinDouble => "t_spin_double",
            Theme::SpinTriple => "t_spin_triple",
            Theme::PerfectClear => "perfect_clear",
            Theme::Combo => "combo",
            Theme::Dig => "dig",
            Theme::Send => "send",
            Theme::Cancel => "cancel",
            Theme::Survive => "survive",
            Theme::Donation => "donation",
            Theme::OtherSpin => "other_spin",
        }
    }
}

impl Puzzle {
    fn read(line: &str) -> Option<Puzzle> {
        let heading: Heading = serde_json::from_str(line).ok()?;
        let StartText { board, queue, hold } = heading.start;
        let start = Start::from_text(&board, queue, hold).ok()?;
        Some(Puzzle {
            id: id_of(&start),
            theme: Theme::ALL
                .into_iter()
                .find(|theme| theme.id() == heading.theme)?,
            rating: heading.rating,
            is_retired: !is_tidy(&start.board),
            line: line.to_string(),
            problem: OnceLock::new(),
        })
    }

    pub fn problem(&self) -> &Problem {
        self.problem.get_or_init(|| {
            let parsed = replay_file::from_text(&self.line).expect("every puzzle is a replay");
            let solution = placements_in(&parsed.replay);
            Problem::new(parsed.replay.setup, solution)
        })
    }
}
