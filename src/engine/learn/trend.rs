//! The data for a chart of one measure, such as speed, over a mode's past games.

use super::daily::SECONDS_A_DAY;
use super::past_game::PastGame;
use crate::game::mode_columns::Ranking;
use crate::review::race::Delay;

const SECONDS_A_WEEK: u64 = 7 * SECONDS_A_DAY;
const LATEST_GAMES: usize = 50;
/// In a chart of the latest games, the line is a running mean over this many games.
const GAMES_PER_MEAN: usize = 5;
const MOST_DOTS: usize = 120;
/// With fewer games, a change would be mostly luck.
const GAMES_FOR_CHANGE: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metric {
    Result,
    /// Pieces per second.
    Speed,
    /// Extra presses per piece.
    Finesse,
    Accuracy,
    /// The seconds of a race that went to this.
    Lost(Delay),
}

impl Metric {
    fn value(self, game: &PastGame) -> Option<f64> {
        let figures = game.figures;
        let pieces = (figures.pieces > 0).then_some(f64::from(figures.pieces));
        match self {
            Metric::Result => Some(game.result? as f64),
            Metric::Speed if game.time_ms == 0 => None,
            Metric::Speed => Some(pieces? * 1000.0 / f64::from(game.time_ms)),
            Metric::Finesse => Some(f64::from(figures.finesse_faults?) / pieces?),
            Metric::Accuracy => Some(figures.grades?.accuracy.into()),
            Metric::Lost(delay) => Some(f64::from(game.time_lost()?.to(delay)) / 1000.0),
        }
    }

    fn is_better_low(self, game: &PastGame) -> bool {
        match self {
            Metric::Result => game.mode.row().ranking == Ranking::Time,
            Metric::Finesse | Metric::Lost(_) => true,
            Metric::Speed | Metric::Accuracy => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    /// The latest games, evenly spaced whatever their dates.
    LatestGames,
    Weeks(u64),
}

impl Span {
    /// The part of `games` that this span covers. They must be sorted by date. Weeks count back from the last game
    /// before `now`, so that neither a break from playing nor a wrong clock empties the chart.
    pub fn cut(self, games: &[PastGame], now: u64) -> &[PastGame] {
        let Span::Weeks(weeks) = self else {
            return &games[games.len().saturating_sub(LATEST_GAMES)..];
        };
        let games = match games.partition_point(|game| game.date <= now + SECONDS_A_WEEK) {
            0 => games,
            count => &games[..count],
        };
        let end = games.last().map_or(0, |game| game.date);
        &games[games.partition_point(|game| (end - game.date) / SECONDS_A_WEEK >= weeks)..]
    }
}

/// A point on the chart: its horizontal position from 0 to 1, and its value.
pub type Sample = (f64, f64);

pub struct Trend {
    /// One point for each game, or for an even sample of them if there are many.
    pub dots: Vec<Sample>,
    /// Each week's mean, or the running mean of the latest games.
    pub means: Vec<Sample>,
    pub lowest: f64,
    pub highest: f64,
    pub average: f64,
    /// By how many percent the later half of the games is better than the earlier.
    pub improvement: Option<i32>,
}

impl Trend {
    /// Builds the chart from the games that `Span::cut` returned. Returns `None` if none of them has a value for
    /// `metric`.
    pub fn of(games: &[PastGame], metric: Metric, span: Span) -> Option<Trend> {
        let first = games.first()?;
        let last = games.last()?;
        let mut samples = Vec::new();
        let mut weeks_ago = Vec::new();
        for (index, game) in games.iter().enumerate() {
            let across = match span {
                Span::LatestGames => share(index as u64, games.len() as u64 - 1),
                Span::Weeks(_) => share(game.date - first.date, last.date - first.date),
            };
            if let Some(value) = metric.value(game) {
                samples.push((across, value));
                weeks_ago.push((last.date - game.date) / SECONDS_A_WEEK);
            }
        }
        if samples.is_empty() {
            return None;
        }

        let means = match span {
            Span::LatestGames => running_means(&samples),
            Span::Weeks(_) => weekly_means(&samples, &weeks_ago),
        };
        let stride = samples.len().div_ceil(MOST_DOTS);
        let values = samples.iter().map(|&(_, value)| value);
        Some(Trend {
            dots: samples.iter().copied().step_by(stride).collect(),
            means,
            lowest: values.clone().fold(f64::INFINITY, f64::min),
            highest: values.fold(0.0, f64::max),
            average: mean(&samples).1,
            improvement: improvement(&samples, metric.is_better_low(first)),
        })
    }
}

/// `part` as a fraction of `whole`, or one half if `whole` is 0.
fn share(part: u64, whole: u64) -> f64 {
    if whole == 0 {
        0.5
    } else {
        part as f64 / whole as f64
    }
}

fn mean(samples: &[Sample]) -> Sample {
    let count = samples.len() as f64;
    let across: f64 = samples.iter().map(|&(across, _)| across).sum();
    let value: f64 = samples.iter().map(|&(_, value)| value).sum();
    (across / count, value / count)
}

fn running_means(samples: &[Sample]) -> Vec<Sample> {
    let mut means = Vec::new();
    for (index, &(across, _)) in samples.iter().enumerate() {
        let first = (index + 1).saturating_sub(GAMES_PER_MEAN);
        means.push((across, mean(&samples[first..=index]).1));
    }
    means
}

fn weekly_means(mut samples: &[Sample], weeks_ago: &[u64]) -> Vec<Sample> {
    let mut means = Vec::new();
    for week in weeks_ago.chunk_by(|one, next| one == next) {
        let (of_week, rest) = samples.split_at(week.len());
        means.push(mean(of_week));
        samples = rest;
    }
    means
}

fn improvement(samples: &[Sample], is_better_low: bool) -> Option<i32> {
    if samples.len() < GAMES_FOR_CHANGE {
        return None;
    }
    let (earlier, later) = samples.split_at(samples.len() / 2);
    let before = mean(earlier).1;
    if before == 0.0 {
        return None;
    }
    let rise = (100.0 * (mean(later).1 - before) / before).round() as i32;
    Some(if is_better_low { -rise } else { rise })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Builds Sprint games from pairs of a day and a time in seconds.
    fn sprints(games: &[(u64, u64)]) -> Vec<PastGame> {
        let game = |&(day, seconds): &(u64, u64)| {
            let ms = seconds * 1000;
            let line = format!("sprint {} {ms} {ms} 100", day * SECONDS_A_DAY);
            PastGame::from_line(&line).unwrap()
        };
        games.iter().map(game).collect()
    }

    #[test]
    fn each_week_has_its_mean_and_a_shorter_time_is_better() {
        let games = sprints(&[(0, 110), (1, 90), (2, 100), (18, 80), (19, 70), (20, 90)]);
        let trend = Trend::of(&games, Metric::Result, Span::Weeks(12)).unwrap();
        let means: Vec<f64> = trend.means.iter().map(|&(_, value)| value).collect();
        assert_eq!(means, [100_000.0, 80_000.0]);
        assert_eq!((trend.lowest, trend.highest), (70_000.0, 110_000.0));
        assert_eq!((trend.average, trend.improvement), (90_000.0, Some(20)));
        let speed = Trend::of(&games, Metric::Speed, Span::LatestGames).unwrap();
        assert_eq!(speed.improvement, Some(25));
        assert!(Trend::of(&games, Metric::Accuracy, Span::LatestGames).is_none());
    }

    #[test]
    fn neither_a_long_break_nor_a_wrong_clock_empties_the_weeks() {
        let games = sprints(&[(10, 99), (200, 90), (210, 80), (9000, 70)]);
        let cut = |today: u64| Span::Weeks(12).cut(&games, today * SECONDS_A_DAY);
        assert_eq!(cut(210), &games[1..3]);
        assert_eq!(cut(800), &games[1..3]);
        assert_eq!(cut(0), &games[3..]);
        assert_eq!(Span::LatestGames.cut(&games, 0), games);
    }
}
