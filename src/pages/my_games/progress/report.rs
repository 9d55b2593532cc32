//! All that the page says of one mode. It is worked out when something changes, and not in each frame.

use crate::content::medal_marks;
use crate::context::Context;
use engine::game::mode::Mode;
use engine::learn::medals::Marks;
use engine::learn::past_game::PastGame;
use engine::learn::trend::{Metric, Span, Trend};
use engine::learn::weakness::Weakness;
use engine::review::race::Delay;

const USUAL_METRICS: &[Metric] = &[
    Metric::Result,
    Metric::Speed,
    Metric::Finesse,
    Metric::Accuracy,
];
/// A race is about time.
const RACE_METRICS: &[Metric] = &[
    Metric::Result,
    Metric::Speed,
    Metric::Lost(Delay::Hesitation),
    Metric::Lost(Delay::ExtraPresses),
    Metric::Lost(Delay::Holes),
    Metric::Lost(Delay::Start),
    Metric::Finesse,
    Metric::Accuracy,
];

pub(super) struct Report {
    pub mode: Mode,
    pub games: usize,
    pub marks: Option<Marks>,
    pub best: Option<u64>,
    pub has_graded_game: bool,
    pub weakness: Option<Weakness>,
    pub trends: Vec<(Metric, Option<Trend>)>,
    /// The dates of the first and the last game in the charts.
    pub dates: [u64; 2],
}

impl Report {
    pub fn new(context: &Context, mode: Mode, span: Span) -> Report {
        let games: Vec<PastGame> = context.store.history().games_in(mode).copied().collect();
        let shown = span.cut(&games, context.date);
        let has_time_lost = shown.iter().any(|game| game.time_lost().is_some());
        let metrics = if has_time_lost {
            RACE_METRICS
        } else {
            USUAL_METRICS
        };
        let trend_of = |&metric: &Metric| (metric, Trend::of(shown, metric, span));
        Report {
            mode,
            games: games.len(),
            marks: medal_marks(mode),
            best: context.store.records().best_result(mode),
            has_graded_game: games.iter().any(|game| game.figures.grades.is_some()),
            weakness: Weakness::in_games(&games),
            trends: metrics.iter().map(trend_of).collect(),
            dates: [shown.first(), shown.last()].map(|game| game.map_or(0, |game| game.date)),
        }
    }
}
