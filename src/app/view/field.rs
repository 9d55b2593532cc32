//! One player's part of the play screen: the well and its meters, with panels and callouts around it.

use super::effects::Effects;
use super::figures::Figure;
use super::layout::{FieldLayout, HEADROOM};
use super::well::{Look, WellGrid};
use super::{callouts, clearing, panels};
use crate::app::geometry::rect;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::theme::{self, Color};
use crate::game::ruleset::{Micros, MS};
use crate::game::{Game, Outcome};
use crate::rules::board::VISIBLE_ROWS;

/// From this height the frame reddens and a warning sounds.
pub(crate) const DANGER_HEIGHT: usize = 16;
/// The frame takes this many rows to turn fully red.
const REDDENING_ROWS: f32 = 3.0;
/// A topped-out stack turns grey from the floor up, a row in this time.
const GREYING_TIME: Micros = 22 * MS;
/// In interface units: a well with smaller cells than this is nudged less by a hard drop.
const FULL_NUDGE_CELL: f32 = 24.0;

// In cells. An offset is from the well's edge.
const LOCK_BAR_OFFSET: f32 = 0.3;
const LOCK_BAR_HEIGHT: f32 = 0.12;
const GARBAGE_METER_OFFSET: f32 = 0.45;
const GARBAGE_METER_WIDTH: f32 = 0.27;
const GARBAGE_SEGMENT_MARGIN: f32 = 0.04;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum FieldPhase {
    /// The first piece waits at the head of the queue.
    BeforeStart,
    Started,
}

pub(crate) struct FieldView<'a> {
    pub game: &'a Game,
    pub effects: &'a Effects,
    pub figures: &'a [Figure],
    pub phase: FieldPhase,
    /// The time since the game's clock stopped, so that its effects can finish.
    pub overtime: Micros,
}

impl FieldView<'_> {
    pub fn draw(&self, canvas: &mut Canvas, field: &FieldLayout) {
        let grid = WellGrid {
            area: field.well,
            cell: field.cell,
        };
        self.draw_well(canvas, grid);
        // A small opponent has only its well.
        if field.queue.w <= 0.0 {
            return;
        }
        let waiting_piece = match self.phase {
            FieldPhase::BeforeStart => self.game.active().map(|location| location.piece),
            FieldPhase::Started => None,
        };
        panels::draw_hold(canvas, field, self.game);
        panels::draw_queue(canvas, field, self.game, waiting_piece);
        panels::draw_figures(canvas, field, self.figures);
        if self.phase == FieldPhase::Started {
            callouts::draw(canvas, field, self.game, self.effects, self.effects_time());
        }
    }

    pub fn draw_well(&self, canvas: &mut Canvas, mut grid: WellGrid) {
        if canvas.style.motion {
            let unit = canvas.unit.min(grid.cell / FULL_NUDGE_CELL);
            grid.area.y += (self.effects.nudge(self.effects_time()) * unit).round();
        }
        canvas.well(grid, self.frame_color());
        self.draw_lock_timer(canvas, grid);
        self.draw_garbage_meter(canvas, grid);
        let with_headroom = grid.area.inset(0.0, -HEADROOM * grid.cell);
        canvas.within(with_headroom, |canvas| self.draw_stack(canvas, grid));
        if self.phase == FieldPhase::Started {
            self.draw_active_piece(canvas, grid);
        }
    }

    fn effects_time(&self) -> Micros {
        self.game.now() + self.overtime
    }

    fn frame_color(&self) -> Color {
        let rows_in_danger = (self.game.board().height() + 1).saturating_sub(DANGER_HEIGHT);
        let redness = (rows_in_danger as f32 / REDDENING_ROWS).min(1.0);
        theme::FRAME.mixed(theme::DANGER, redness)
    }

    fn draw_active_piece(&self, canvas: &mut Canvas, grid: WellGrid) {
        let Some(active) = self.game.active() else {
            return;
        };
        if self.game.rules().ghost && canvas.style.ghost {
            canvas.piece(grid, self.game.board().landing(active), Look::Ghost);
        }
        canvas.piece(grid, active, Look::Active);
    }

    fn draw_stack(&self, canvas: &mut Canvas, grid: WellGrid) {
        let game = self.game;
        if canvas.style.motion {
            self.effects.draw_trail(canvas, grid, self.effects_time());
        }
        match (game.last_lock(), game.delay_ends_at()) {
            (Some(lock), Some(ends_at)) if lock.rows != 0 => {
                let progress = (game.now() - lock.at) as f32 / (ends_at - lock.at) as f32;
                let before = game.board_before_clear();
                clearing::draw(canvas, grid, before, lock, game.rules().cascade, progress);
            }
            _ => self.draw_settled_stack(canvas, grid),
        }
    }

    fn draw_settled_stack(&self, canvas: &mut Canvas, grid: WellGrid) {
        let game = self.game;
        let grey_rows = match game.outcome() {
            Outcome::ToppedOut => (self.overtime / GREYING_TIME) as usize,
            _ => 0,
        };
        canvas.stack(grid, game.board(), &|_, y| {
            let look = if y < grey_rows {
                Look::Grey
            } else {
                Look::Locked
            };
            (y as f32, look)
        });

        let now = self.effects_time();
        self.effects.draw_lock_flash(canvas, grid, now);
        let clears_are_animated =
            game.rules().clear_delay > 0 && game.outcome() == Outcome::Playing;
        if !clears_are_animated {
            self.effects.draw_clear_flash(canvas, grid, now);
        }
    }

    /// A bar under the well that shrinks towards its middle.
    fn draw_lock_timer(&self, canvas: &mut Canvas, grid: WellGrid) {
        let Some((time_left, whole_time)) = self.game.lock_timer() else {
            return;
        };
        let well = grid.area;
        let top = well.bottom() + LOCK_BAR_OFFSET * grid.cell;
        let height = (LOCK_BAR_HEIGHT * grid.cell).max(1.0);
        let width = well.w * time_left as f32 / whole_time as f32;
        let bar = rect(well.x, top, well.w, height).centered(width, height);
        canvas.fill(bar.snapped(), theme::QUIET);
    }

    /// A segment beside the well for each pending attack: gold until it is ready to rise.
    fn draw_garbage_meter(&self, canvas: &mut Canvas, grid: WellGrid) {
        let cell = grid.cell;
        let mut meter = grid
            .area
            .moved(-GARBAGE_METER_OFFSET * cell, 0.0)
            .with_width((GARBAGE_METER_WIDTH * cell).max(1.0));
        for (rows, ready_at) in self.game.pending_attacks().take(VISIBLE_ROWS) {
            let height = (rows as f32 * cell).min(meter.h);
            let segment = meter
                .cut_bottom(height)
                .inset(0.0, GARBAGE_SEGMENT_MARGIN * cell);
            let is_ready = ready_at <= self.game.now();
            let color = if is_ready { theme::DANGER } else { theme::GOLD };
            canvas.fill(segment.snapped(), color);
        }
    }
}
