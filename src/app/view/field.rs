//! One player's part of the play screen: well, hold, queue, figures and meters.

use super::clearing;
use super::effects::Effects;
use super::figures::Figure;
use super::well::{Look, WellGrid};
use crate::app::geometry::{rect, Rect};
use crate::app::language::Text;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::app::view::layout::{FieldLayout, HEADROOM};
use crate::game::ruleset::{Micros, MS};
use crate::game::{Game, Outcome};
use crate::rules::board::VISIBLE_ROWS;
use crate::rules::piece::Piece;

/// From this height the frame reddens and a warning sounds.
pub(crate) const DANGER_HEIGHT: usize = 16;
/// A topped-out stack turns grey from the floor up, a row in this time.
const GREYING: Micros = 22 * MS;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Showing {
    All,
    /// Before the start: the first piece waits at the head of the queue.
    Queue,
    /// In a pause: nothing to plan with.
    Nothing,
}

pub(crate) struct FieldView<'a> {
    pub game: &'a Game,
    pub effects: &'a Effects,
    pub figures: &'a [Figure],
    pub showing: Showing,
    /// The time since the game's clock stopped, so that its effects can finish.
    pub overtime: Micros,
}

impl FieldView<'_> {
    pub fn draw(&self, canvas: &mut Canvas, field: &FieldLayout) {
        self.draw_well(
            canvas,
            WellGrid {
                area: field.well,
                cell: field.cell,
            },
        );
        // A small opponent has only its well.
        if field.queue.w > 0.0 {
            self.draw_hold_and_queue(canvas, field);
            self.draw_figures(canvas, field);
            if self.showing == Showing::All {
                self.effects.draw_callouts(
                    canvas,
                    self.game,
                    field,
                    self.game.now() + self.overtime,
                );
            }
        }
    }

    pub fn draw_well(&self, canvas: &mut Canvas, mut grid: WellGrid) {
        let (game, now) = (self.game, self.game.now() + self.overtime);
        if self.showing == Showing::Nothing {
            return canvas.well(grid, theme::FRAME);
        }
        if canvas.style.motion {
            grid.area.y += (self.effects.nudge(now) * canvas.unit.min(grid.cell / 24.0)).round();
        }
        let danger = (game.board().height() + 1).saturating_sub(DANGER_HEIGHT) as f32 / 3.0;
        canvas.well(grid, theme::FRAME.mixed(theme::DANGER, danger.min(1.0)));
        self.draw_meters(canvas, grid);
        canvas.within(grid.area.inset(0.0, -HEADROOM * grid.cell), |canvas| {
            self.draw_stack(canvas, grid, now)
        });
        if let Some(active) = game.active().filter(|_| self.showing == Showing::All) {
            if game.rules().ghost && canvas.style.ghost {
                canvas.piece(grid, game.board().landing(active), Look::Ghost);
            }
            canvas.piece(grid, active, Look::Active);
        }
    }

    fn draw_stack(&self, canvas: &mut Canvas, grid: WellGrid, now: Micros) {
        let (game, rules) = (self.game, self.game.rules());
        if canvas.style.motion {
            self.effects.draw_trail(canvas, grid, now);
        }
        if let Some((lock, ends_at)) = game
            .last_lock()
            .filter(|lock| lock.rows != 0)
            .zip(game.delay_ends_at())
        {
            let progress = (game.now() - lock.at) as f32 / (ends_at - lock.at) as f32;
            return clearing::draw(
                canvas,
                grid,
                game.board_before_clear(),
                lock,
                rules.cascade,
                progress,
            );
        }
        let grey_rows = if game.outcome() == Outcome::ToppedOut {
            (self.overtime / GREYING) as usize
        } else {
            0
        };
        canvas.stack(grid, game.board(), &|_, y| {
            (
                y as f32,
                if y < grey_rows {
                    Look::Grey
                } else {
                    Look::Locked
                },
            )
        });
        self.effects.draw_flashes(
            canvas,
            grid,
            now,
            rules.clear_delay > 0 && game.outcome() == Outcome::Playing,
        );
    }

    /// The lock timer under the well, and pending garbage beside it: gold until it is ready to rise.
    fn draw_meters(&self, canvas: &mut Canvas, WellGrid { area, cell }: WellGrid) {
        if let Some((left, whole)) = self.game.lock_timer() {
            let bar = rect(
                area.x,
                area.bottom() + 0.3 * cell,
                area.w,
                (0.12 * cell).max(1.0),
            );
            canvas.fill(
                bar.centered(bar.w * left as f32 / whole as f32, bar.h)
                    .snapped(),
                theme::QUIET,
            );
        }
        let mut meter = rect(area.x - 0.45 * cell, area.y, (0.27 * cell).max(1.0), area.h);
        for (rows, ready_at) in self.game.pending_attacks().take(VISIBLE_ROWS) {
            let segment = meter
                .cut_bottom((rows as f32 * cell).min(meter.h))
                .inset(0.0, 0.04 * cell);
            canvas.fill(
                segment.snapped(),
                if ready_at <= self.game.now() {
                    theme::DANGER
                } else {
                    theme::GOLD
                },
            );
        }
    }

    fn draw_hold_and_queue(&self, canvas: &mut Canvas, field: &FieldLayout) {
        let (game, cell) = (self.game, field.cell);
        let block = cell * if field.is_wide { 0.85 } else { 0.6 };
        let boxed = |canvas: &mut Canvas, title: Text, mut area: Rect, slots: usize| {
            let caption = pen(caption_size(canvas, cell), theme::QUIET);
            canvas.text(
                canvas.say(title),
                area.cut_top(caption.size * 1.2),
                if field.is_wide {
                    caption
                } else {
                    caption.centered()
                },
            );
            area.cut_top(0.15 * cell);
            area.h = (area.h - 0.35 * cell).min(slots as f32 * 3.1 * block + 0.4 * cell);
            canvas.rounded(area, 0.2 * cell, theme::WELL);
            area.inset(0.12 * cell, 0.2 * cell)
        };
        let show = |canvas: &mut Canvas, piece: Piece, slot: Rect, look| {
            if self.showing != Showing::Nothing {
                canvas.preview(
                    game.rules().rotation.spawn(piece).matrix(),
                    piece.kind(),
                    slot.inset(0.0, 0.1 * cell),
                    block,
                    look,
                );
            }
        };
        if game.rules().hold {
            let slot = boxed(canvas, Text::Hold, field.hold, 1);
            if let Some(piece) = game.held_piece() {
                show(
                    canvas,
                    piece,
                    slot,
                    if game.can_hold() {
                        Look::Active
                    } else {
                        Look::Grey
                    },
                );
            }
        }
        let count = game.rules().previews.min(canvas.style.previews);
        if count > 0 {
            let slots = boxed(canvas, Text::Next, field.queue, count);
            let waiting = game
                .active()
                .filter(|_| self.showing == Showing::Queue)
                .map(|location| location.piece);
            for (index, piece) in waiting
                .into_iter()
                .chain(game.next_pieces())
                .take(count)
                .enumerate()
            {
                show(
                    canvas,
                    piece,
                    slots.grid_cell(1, count, index),
                    Look::Active,
                );
            }
        }
    }

    fn draw_figures(&self, canvas: &mut Canvas, field: &FieldLayout) {
        let (columns, rows) = if field.is_wide { (1, 6) } else { (3, 2) };
        for (index, figure) in self.figures.iter().enumerate() {
            let mut area = field.figures.grid_cell(columns, rows, index);
            let caption = if field.is_wide {
                caption_size(canvas, field.cell)
            } else {
                (area.h * 0.37).min(12.0 * canvas.unit)
            };
            let value = (area.h - caption) * if index == 0 { 0.8 } else { 0.64 };
            area.w -= 0.2 * field.cell;
            area.cut_top(
                (area.h - caption - value).max(0.0) * if field.is_wide { 0.8 } else { 0.2 },
            );
            canvas.text(
                canvas.say(figure.name),
                area.cut_top(caption),
                pen(caption, theme::QUIET),
            );
            let color = if index == 0 {
                theme::WHITE
            } else {
                theme::BRIGHT.mixed(theme::QUIET, 0.3)
            };
            canvas.text(&figure.value, area.cut_top(value * 1.1), pen(value, color));
        }
    }
}

fn caption_size(canvas: &Canvas, cell: f32) -> f32 {
    (cell * 0.46).max(10.0 * canvas.unit).min(cell)
}
