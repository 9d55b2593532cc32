//! All that the page says of one mode. It is worked out when something changes, and not in each frame.

use crate::content::medal_marks;
use crate::context::Context;
use engine::game::mode::Mode;
use engine::learn::medals::Marks;
use engine::learn::past_game::PastGame;
use engine::learn::trend::{Metric, Span, Trend};
use engine::review::habits::HabitCosts;

const METRICS: [Metric; 4] = [
    Metric::Result,
    Metric::Speed,
    Metric::Finesse,
    Metric::Accuracy,
];
/// Only the latest games count, so that a habit leaves the page soon after the player has lost it.
const GAMES_FOR_HABITS: usize = 20;

pub(super) struct Report {
    pub mode: Mode,
    pub games: usize,
    pub marks: Option<Marks>,
    pub best: Option<u64>,
    /// `None` until a game is graded.
    pub habits: Option<HabitCosts>,
    pub trends: [(Metric, Option<Trend>); METRICS.len()],
    /// The dates of the first and the last game in the charts.
    pub dates: [u64; 2],
}

impl Report {
    pub fn new(context: &Context, mode: Mode, span: Span) -> Report {
        let games: Vec<PastGame> = context.store.history().games_in(mode).copied().collect();
        let shown = span.cut(&games, context.date);
        let graded = games.iter().rev().filter_map(|game| game.figures.grades);
        let mut habits: Option<HabitCosts> = None;
        for grades in graded.take(GAMES_FOR_HABITS) {
            habits.get_or_insert_default().add(grades.habits);
        }
        Report {
            mode,
            games: games.len(),
            marks: medal_marks(mode),
            best: context.store.records().best_result(mode),
            habits,
            trends: METRICS.map(|metric| (metric, Trend::of(shown, metric, span))),
            dates: [shown.first(), shown.last()].map(|game| game.map_or(0, |game| game.date)),
        }
    }
}
