//! One figure over time: its average, how it has changed, a dot for each game and a line through the means.

use super::report::Report;
use crate::context::Context;
use crate::geometry::{rect, Rect};
use crate::language::{Language, Text};
use crate::ui::canvas::Canvas;
use crate::ui::charts::{draw_curve, place};
use crate::ui::text::pen;
use crate::ui::theme::{self, Color};
use crate::view::{coach_words, race_time};
use engine::game::mode_columns::Ranking;
use engine::learn::trend::{Metric, Sample, Trend};

pub(super) const LEAST_HEIGHT: f32 = 176.0;
const HEADING_HEIGHT: f32 = 42.0;
const AVERAGE_WIDTH: f32 = 84.0;
const AXIS_SIZE: f32 = 11.0;
const AXIS_HEIGHT: f32 = 20.0;
const GAP: f32 = 8.0;
const GAME_RADIUS: f32 = 2.0;
const MEAN_RADIUS: f32 = 4.0;
/// A smaller change, in percent, counts as none.
const LEAST_CHANGE: i32 = 2;

pub(super) struct Chart<'a> {
    pub report: &'a Report,
    pub metric: Metric,
    pub trend: Option<&'a Trend>,
    /// Games are still being graded, so an empty chart may yet fill.
    pub is_grading: bool,
}

impl Chart<'_> {
    pub fn draw(&self, context: &Context, canvas: &mut Canvas, mut area: Rect) {
        let language = context.language();
        let (name, color) = self.name_and_color();
        let mut heading = area.cut_top(HEADING_HEIGHT);
        let mut average = heading.cut_right(AVERAGE_WIDTH);
        let name_pen = pen(16.0, theme::BRIGHT);
        let mut name = language.say(name).to_string();
        if let Metric::Lost(_) = self.metric {
            name = language.fill(Text::SecondsARace, &[&name]);
        }
        canvas.text(&name, heading.cut_top(24.0), name_pen);
        let Some(trend) = self.trend else {
            let reason_pen = pen(14.0, theme::QUIET).centered();
            canvas.rounded(area, GAP, theme::BACKGROUND);
            canvas.text(canvas.say(self.why_empty()), area, reason_pen);
            return;
        };
        let value = self.format_value(trend.average, 1, language);
        let value_pen = pen(22.0, color).right();
        canvas.text(&value, average.cut_top(24.0), value_pen);
        let quiet = pen(12.0, theme::QUIET).right();
        canvas.text(canvas.say(Text::ChartAverage), average, quiet);
        // Until every game is graded, a change could be one between the few that are.
        if let (Some(percent), false) = (trend.improvement, self.is_grading) {
            let (words, ink) = change(percent, language);
            canvas.text(&words, heading, pen(13.0, ink));
        }

        area.cut_top(1.5 * GAP);
        let mut dates = area.cut_bottom(AXIS_HEIGHT);
        dates.cut_top(GAP);
        dates.cut_left(self.draw_scale(canvas, &mut area, trend));
        self.draw_dates(context, canvas, dates);
        draw_games(canvas, area.inset(GAP, 0.0), trend, color);
    }

    fn name_and_color(&self) -> (Text, Color) {
        match (self.metric, self.report.mode.row().ranking) {
            (Metric::Result, Ranking::Time | Ranking::Endurance) => (Text::Time, theme::GOLD),
            (Metric::Result, Ranking::BotBeaten) => (Text::ChartRival, theme::GOLD),
            (Metric::Result, Ranking::Score | Ranking::Unranked) => (Text::Score, theme::GOLD),
            (Metric::Speed, _) => (Text::ChartSpeed, theme::ACCENT),
            (Metric::Finesse, _) => (Text::ChartFinesse, theme::VIOLET),
            (Metric::Accuracy, _) => (Text::Accuracy, theme::GOOD),
            (Metric::Lost(delay), _) => (coach_words::delay(delay), race_time::delay_color(delay)),
        }
    }

    fn why_empty(&self) -> Text {
        match (self.metric, self.report.mode.row().ranking) {
            (Metric::Result, Ranking::BotBeaten) => Text::ChartNoWin,
            (Metric::Result, _) => Text::ChartNoTime,
            _ if self.is_grading => Text::Reviewing,
            _ => Text::ChartNotJudged,
        }
    }

    fn format_value(&self, value: f64, time_decimals: u32, language: Language) -> String {
        let hundredths = u64::from((100.0 * value).round() as u32);
        match (self.metric, self.report.mode.row().ranking) {
            (Metric::Result, Ranking::Time | Ranking::Endurance) => {
                language.clock(value as u32, time_decimals)
            }
            (Metric::Result, Ranking::BotBeaten) => language.ratio(hundredths, 100, 1),
            (Metric::Result, _) => language.number(value.round() as u64),
            (Metric::Speed | Metric::Finesse, _) => language.ratio(hundredths, 100, 2),
            (Metric::Lost(_), _) => language.ratio(hundredths, 100, 1),
            (Metric::Accuracy, _) => format!("{}%", value.round() as u32),
        }
    }

    /// Draws a labelled line at the highest value and at the lowest. Cuts the labels' width from `plot`, and returns it.
    fn draw_scale(&self, canvas: &mut Canvas, plot: &mut Rect, trend: &Trend) -> f32 {
        let language = canvas.style.language;
        let axis_pen = pen(AXIS_SIZE, theme::QUIET).right();
        let [top, bottom] =
            [trend.highest, trend.lowest].map(|value| self.format_value(value, 0, language));
        let top_width = canvas.text_width(&top, axis_pen.size);
        let width = top_width.max(canvas.text_width(&bottom, axis_pen.size));
        let scale = plot.cut_left(width + GAP);
        for value in [trend.highest, trend.lowest] {
            let (_, y) = place(*plot, (0.0, height_of(value, trend)));
            let line = rect(plot.x, y, plot.w, canvas.hairline());
            canvas.fill(line, theme::FRAME.faded(0.45));
            let words = self.format_value(value, 0, language);
            canvas.text(&words, rect(scale.x, y, width, 0.0), axis_pen);
            if trend.highest == trend.lowest {
                break;
            }
        }
        scale.w
    }

    fn draw_dates(&self, context: &Context, canvas: &mut Canvas, area: Rect) {
        let axis_pen = pen(AXIS_SIZE, theme::QUIET);
        let [first, last] = self.report.dates.map(|date| context.local_date(date));
        if *first == *last {
            canvas.text(&first, area, axis_pen.centered());
        } else {
            canvas.text(&first, area, axis_pen);
            canvas.text(&last, area, axis_pen.right());
        }
    }
}

fn change(percent: i32, language: Language) -> (String, Color) {
    let (text, ink) = if percent >= LEAST_CHANGE {
        (Text::ChartBetter, theme::GOOD)
    } else if percent <= -LEAST_CHANGE {
        (Text::ChartWorse, theme::QUIET)
    } else {
        (Text::ChartSteady, theme::QUIET)
    };
    (language.fill(text, &[&percent.unsigned_abs()]), ink)
}

/// From 0 for the lowest value to 1 for the highest.
fn height_of(value: f64, trend: &Trend) -> f32 {
    if trend.highest == trend.lowest {
        return 0.5;
    }
    ((value - trend.lowest) / (trend.highest - trend.lowest)) as f32
}

fn draw_games(canvas: &mut Canvas, plot: Rect, trend: &Trend, color: Color) {
    let shares = |(across, value): Sample| (across as f32, height_of(value, trend));
    for &game in &trend.dots {
        let at = place(plot, shares(game));
        canvas.dot(at, GAME_RADIUS, color.faded(0.4));
    }
    let means = &trend.means;
    draw_curve(
        canvas,
        plot,
        means.len(),
        &|index| shares(means[index]),
        color,
    );
    if let Some(&latest) = means.last() {
        canvas.dot(place(plot, shares(latest)), MEAN_RADIUS, color);
    }
}
