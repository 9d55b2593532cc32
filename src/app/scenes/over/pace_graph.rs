//! A game's progress over time, beside that of the best before it.

use super::finished_game::FinishedGame;
use crate::app::geometry::Rect;
use crate::app::language::Text;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::replay::playback::Milestone;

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
        if !game.entry.table.is_race() {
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

pub(super) fn draw(canvas: &mut Canvas, area: Rect, game: &FinishedGame) {
    let unit = canvas.unit;
    let measure = Measure::of(game);
    let our_end = game.pace.last().copied().unwrap_or_default();
    let best_end = game.pace_of_best_before.last().copied().unwrap_or_default();
    let longest_ms = our_end.ms.max(best_end.ms);
    let highest = measure.at(our_end).max(measure.at(best_end));

    canvas.rounded(area, 8.0 * unit, theme::WELL);
    let mut plot = area.inset(12.0 * unit, 8.0 * unit);
    let mut legend = plot.cut_top(18.0 * unit);
    let time_axis = plot.cut_bottom(12.0 * unit);
    let curves = [
        (
            &game.pace_of_best_before,
            Text::Best,
            theme::GOLD.faded(0.7),
        ),
        (&game.pace, Text::ThisGame, theme::ACCENT),
    ];
    for (pace, name, color) in curves {
        if pace.is_empty() {
            continue;
        }
        let name_width = canvas.text(canvas.say(name), legend, pen(12.0 * unit, color).right());
        legend.cut_right(name_width + 12.0 * unit);
        // The curve starts from nothing, before the first lock.
        let point = |locks: usize| {
            let milestone = if locks == 0 {
                Milestone::default()
            } else {
                pace[locks - 1]
            };
            let across = milestone.ms as f32 / longest_ms.max(1) as f32;
            let up = measure.at(milestone) as f32 / highest.max(1) as f32;
            (across, up)
        };
        canvas.curve(plot.inset(0.0, 3.0 * unit), pace.len() + 1, &point, color);
    }

    let language = canvas.style.language;
    let scale_pen = pen(11.0 * unit, theme::QUIET.faded(0.7));
    canvas.text(
        canvas.say(measure.name()),
        legend,
        pen(12.0 * unit, theme::QUIET),
    );
    canvas.text(
        &language.number(highest),
        plot.cut_top(14.0 * unit),
        scale_pen,
    );
    canvas.text(&language.clock(longest_ms, 0), time_axis, scale_pen.right());
}
