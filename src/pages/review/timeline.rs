//! A round over time, in a lane for each well: its height, the garbage on its way, and what it sent and cancelled.

use crate::geometry::{rect, Rect};
use crate::language::Text;
use crate::ui::canvas::Canvas;
use crate::ui::sheet::draw_backing_card;
use crate::ui::text::pen;
use crate::ui::theme::{self, Color};
use engine::review::round_log::LoggedRound;
use engine::review::timeline::WellTimeline;
use engine::rules::board::VISIBLE_ROWS;

/// A lower card has no legend, names or times.
const ROOMY_HEIGHT: f32 = 150.0;
const LINE_HEIGHT: f32 = 16.0;
const SMALL_SIZE: f32 = 10.0;
/// A lane shows this many rows, which leaves some above the ceiling.
const LANE_ROWS: f32 = 24.0;
const SLICE_WIDTH: f32 = 2.0;
const ATTACK_WIDTH: f32 = 3.0;
const SPIKE_BADGE: (f32, f32) = (20.0, 13.0);
const HEIGHT_COLOR: Color = theme::FRAME;
const INCOMING_COLOR: Color = theme::DANGER;
const SENT_COLOR: Color = theme::ACCENT;
const CANCELLED_COLOR: Color = theme::GOOD;

pub(super) struct Timeline {
    card: Rect,
    /// Where the lanes run, from the round's start to its end.
    pub plot: Rect,
}

/// What the page knows of a round, besides its log.
pub(super) struct Marks {
    pub names: Vec<String>,
    /// Both times are since the round began.
    pub shown_ms: u32,
    pub turning_point_ms: Option<u32>,
}

impl Timeline {
    pub fn new(card: Rect) -> Timeline {
        let mut plot = card.inset(10.0, 5.0);
        if card.h >= ROOMY_HEIGHT {
            plot = plot.inset(0.0, LINE_HEIGHT);
        }
        Timeline { card, plot }
    }

    pub fn draw(&self, canvas: &mut Canvas, round: &LoggedRound, marks: &Marks, is_focused: bool) {
        if is_focused {
            canvas.rounded(self.card.inset(-2.0, -2.0), 14.0, theme::ACCENT);
        }
        draw_backing_card(canvas, self.card);
        let is_roomy = self.card.h >= ROOMY_HEIGHT;
        for (player, well) in round.wells.iter().enumerate() {
            let mut area = self
                .plot
                .grid_cell(1, round.wells.len(), player)
                .inset(0.0, 2.0);
            if is_roomy {
                let name_pen = pen(11.0, theme::BRIGHT);
                canvas.name(&marks.names[player], area.cut_top(LINE_HEIGHT), name_pen);
            }
            let length_ms = round.length_ms.max(1);
            Lane { area, length_ms }.draw(canvas, well);
        }

        let whole = Lane {
            area: self.plot,
            length_ms: round.length_ms.max(1),
        };
        if let Some(ms) = marks.turning_point_ms {
            whole.draw_mark(canvas, ms, theme::GOLD);
        }
        if Some(marks.shown_ms) != marks.turning_point_ms {
            whole.draw_mark(canvas, marks.shown_ms, theme::WHITE);
        }
        if is_roomy {
            let line = self.plot.with_height(LINE_HEIGHT);
            draw_legend(canvas, line.moved(0.0, -LINE_HEIGHT));
            let foot = line.moved(0.0, self.plot.h + 2.0);
            let language = canvas.style.language;
            let small = pen(SMALL_SIZE, theme::QUIET);
            canvas.text(&language.clock(0, 0), foot, small);
            canvas.text(&language.clock(round.length_ms, 0), foot, small.right());
        }
    }
}

fn draw_legend(canvas: &mut Canvas, line: Rect) {
    let entries = [
        (Text::LegendHeight, HEIGHT_COLOR),
        (Text::LegendIncoming, INCOMING_COLOR),
        (Text::LegendSent, SENT_COLOR),
        (Text::Cancelled, CANCELLED_COLOR),
    ];
    for (place, (name, color)) in entries.into_iter().enumerate() {
        let mut cell = line.grid_cell(entries.len(), 1, place);
        canvas.dot(cell.cut_left(8.0).center(), 3.5, color);
        canvas.text(
            canvas.say(name),
            cell.inset(3.0, 0.0),
            pen(SMALL_SIZE, theme::QUIET),
        );
    }
}

#[derive(Clone, Copy)]
struct Lane {
    area: Rect,
    length_ms: u32,
}

impl Lane {
    fn x_at(self, ms: u32) -> f32 {
        self.area.x + self.area.w * (ms as f32 / self.length_ms as f32).min(1.0)
    }

    /// Draws one upright bar of two parts, the first at the bottom.
    fn draw_bar(self, canvas: &mut Canvas, x: f32, width: f32, parts: [(u8, Color); 2]) {
        let mut bar = rect(x, self.area.y, width, self.area.h);
        for (rows, color) in parts {
            let height = (f32::from(rows) / LANE_ROWS * self.area.h).min(bar.h);
            if height > 0.0 {
                canvas.fill(bar.cut_bottom(height), color);
            }
        }
    }

    fn draw(self, canvas: &mut Canvas, well: &WellTimeline) {
        let area = self.area;
        canvas.fill(area, theme::WELL);
        let slice_width = canvas.pixels.line(SLICE_WIDTH);
        let slices = (area.w / slice_width) as u64;
        let mut unseen = &well.samples[..];
        let mut attacks = Vec::new();
        for slice in 0..slices {
            let x = canvas.pixels.round(area.x) + slice as f32 * slice_width;
            let end_ms = (u64::from(self.length_ms) * (slice + 1) / slices) as u32;
            let (within, later) =
                unseen.split_at(unseen.partition_point(|sample| sample.ms <= end_ms));
            unseen = later;
            // A slice shows its worst moment, so that garbage which came and rose within it isn't missed.
            let worst = within.iter().max_by_key(|sample| {
                (sample.height.saturating_add(sample.pending), sample.pending)
            });
            let shown = worst.copied().unwrap_or_else(|| well.at(end_ms));
            self.draw_bar(
                canvas,
                x,
                slice_width,
                [
                    (shown.height, HEIGHT_COLOR.faded(0.6)),
                    (shown.pending, INCOMING_COLOR),
                ],
            );
            let largest = within
                .iter()
                .max_by_key(|sample| sample.sent.saturating_add(sample.cancelled));
            attacks.extend(largest.map(|sample| (x, *sample)));
        }
        for (x, sample) in attacks {
            let parts = [
                (sample.cancelled, CANCELLED_COLOR),
                (sample.sent, SENT_COLOR),
            ];
            self.draw_bar(canvas, x, canvas.pixels.line(ATTACK_WIDTH), parts);
        }
        let ceiling_y = area.bottom() - area.h * VISIBLE_ROWS as f32 / LANE_ROWS;
        canvas.fill(
            rect(area.x, ceiling_y, area.w, canvas.hairline()),
            theme::DANGER.faded(0.5),
        );
        self.draw_spikes(canvas, well);
    }

    /// Draws a badge with each spike's rows. One that would cover the badge before it is left out.
    fn draw_spikes(self, canvas: &mut Canvas, well: &WellTimeline) {
        let (width, height) = SPIKE_BADGE;
        let mut free_from = self.area.x;
        for spike in &well.spikes {
            let x = (self.x_at(spike.ms) - width / 2.0)
                .min(self.area.right() - width)
                .max(self.area.x);
            if x >= free_from {
                let badge = rect(x, self.area.y, width, height);
                canvas.rounded(badge, 4.0, theme::WARNING);
                canvas.text(
                    &spike.rows.to_string(),
                    badge,
                    pen(SMALL_SIZE, theme::WELL).centered(),
                );
                free_from = badge.right() + 1.0;
            }
        }
    }

    fn draw_mark(self, canvas: &mut Canvas, ms: u32, color: Color) {
        let x = self.x_at(ms);
        canvas.line((x, self.area.y + 2.0), (x, self.area.bottom()), 1.5, color);
        canvas.dot((x, self.area.bottom()), 3.0, color);
    }
}
