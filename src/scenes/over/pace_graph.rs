//! A game's progress over time, beside that of the best before it.

use super::finished_game::FinishedGame;
use crate::geometry::{rect, Rect};
use crate::language::Text;
use crate::ui::canvas::Canvas;
use crate::ui::charts::draw_curve;
use crate::ui::text::pen;
use crate::ui::{charts, theme};
use engine::replay::playback::Milestone;
use engine::replay::Standing;

const SHADE_BAR_WIDTH: f32 = 2.0;
const SHADE_OPACITY: f32 = 0.3;

/// What the graph's height stands for.
#[derive(Clone, Copy)]
enum Measure {
    Score,
    Lines,
    RowsDug,
}

impl Measure {
    /// A race is measured by its goal.
    fn of(game: &FinishedGame) -> Measure {
        if !game.entry.table.is_timed() {
            Measure::Score
        } else if game.replay.setup.goal.rows_to_dig.is_some() {
            Measure::RowsDug
        } else {
            Measure::Lines
        }
    }

    fn name(self) -> Text {
        match self {
            Measure::Score => Text::ScoreOverTime,
            Measure::Lines => Text::LinesOverTime,
            Measure::RowsDug => Text::DugOverTime,
        }
    }

    fn at(self, milestone: Milestone) -> u64 {
        match self {
            Measure::Score => milestone.score,
            Measure::Lines => milestone.lines.into(),
            Measure::RowsDug => milestone.rows_dug.into(),
        }
    }
}

/// One game's line on the graph, from nothing at the start to its total at the very end.
struct Curve<'a> {
    locks: &'a [Milestone],
    end: Milestone,
}

impl<'a> Curve<'a> {
    fn new(locks: &'a [Milestone], standing: Standing) -> Curve<'a> {
        let last_lock = locks.last().copied().unwrap_or_default();
        let end = Milestone {
            ms: standing.time_ms.max(last_lock.ms),
            score: standing.score,
            ..last_lock
        };
        Curve { locks, end }
    }

    fn point_count(&self) -> usize {
        self.locks.len() + 2
    }

    fn point(&self, index: usize) -> Milestone {
        match index.checked_sub(1) {
            Some(lock) => self.locks.get(lock).copied().unwrap_or(self.end),
            None => Milestone::default(),
        }
    }
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, game: &FinishedGame) {
    let measure = Measure::of(game);
    let ours = Curve::new(&game.pace, game.entry.standing);
    let best = match &game.best_before {
        Some(best) if !game.pace_of_best_before.is_empty() => {
            Some(Curve::new(&game.pace_of_best_before, best.standing))
        }
        _ => None,
    };
    let best_end = best.as_ref().map(|best| best.end).unwrap_or_default();
    let longest_ms = ours.end.ms.max(best_end.ms);
    let highest = measure.at(ours.end).max(measure.at(best_end));

    canvas.rounded(area, 8.0, theme::WELL);
    let mut plot = area.inset(14.0, 8.0);
    let mut legend = plot.cut_top(20.0);
    let time_axis = plot.cut_bottom(16.0);
    let top_line = plot.cut_top(16.0);
    draw_rules(canvas, plot);

    let best_name = if game.is_new_best() {
        Text::OldBest
    } else {
        Text::Best
    };
    let has_two_curves = best.is_some();
    let curves = [
        (best, best_name, theme::GOLD.faded(0.7)),
        (Some(ours), Text::ThisGame, theme::ACCENT),
    ];
    for (curve, name, color) in curves {
        let Some(curve) = curve else {
            continue;
        };
        if has_two_curves {
            let width = canvas.text(canvas.say(name), legend, pen(12.0, color).right());
            legend.cut_right(width + 12.0);
        }
        let point = |index: usize| {
            let milestone = curve.point(index);
            let across = milestone.ms as f32 / longest_ms.max(1) as f32;
            let up = measure.at(milestone) as f32 / highest.max(1) as f32;
            (across, up)
        };
        if name == Text::ThisGame {
            shade_under(canvas, plot, curve.point_count(), &point);
        }
        draw_curve(canvas, plot, curve.point_count(), &point, color);
        let end = charts::place(plot, point(curve.point_count() - 1));
        canvas.dot(end, 4.0, color);
    }

    let language = canvas.style.language;
    let name_pen = pen(13.0, theme::QUIET);
    let scale_pen = pen(11.0, theme::QUIET.faded(0.7));
    canvas.text(canvas.say(measure.name()), legend, name_pen);
    if highest > 0 {
        canvas.text(&language.number(highest), top_line, scale_pen);
    }
    let time_axis = time_axis.moved(0.0, 3.0);
    canvas.text(&language.clock(0, 0), time_axis, scale_pen);
    canvas.text(&language.clock(longest_ms, 0), time_axis, scale_pen.right());
}

/// Shades the area under the curve, using thin vertical bars side by side.
fn shade_under(canvas: &mut Canvas, plot: Rect, count: usize, point: &dyn Fn(usize) -> (f32, f32)) {
    // The width must be at least one pixel, or in a tiny window the loop below would never end.
    let bar_width = canvas.pixels.line(SHADE_BAR_WIDTH);
    let mut left = canvas.pixels.round(plot.x);
    let mut from = charts::place(plot, point(0));
    for index in 1..count {
        let to = charts::place(plot, point(index));
        while left + bar_width <= to.0 {
            let along = (left + bar_width / 2.0 - from.0) / (to.0 - from.0);
            let top = from.1 + (to.1 - from.1) * along.clamp(0.0, 1.0);
            let height = plot.bottom() - top;
            let strength = SHADE_OPACITY * height / plot.h;
            let bar = rect(left, top, bar_width, height);
            canvas.gradient(bar, theme::ACCENT.faded(strength), theme::ACCENT.faded(0.0));
            left += bar_width;
        }
        from = to;
    }
}

/// Draws faint lines across the foot, the middle and the top of the plot.
fn draw_rules(canvas: &mut Canvas, plot: Rect) {
    for share in [0.0, 0.5, 1.0] {
        let rule = plot
            .moved(0.0, plot.h * share)
            .with_height(canvas.hairline());
        canvas.fill(rule, theme::PANEL);
    }
}
