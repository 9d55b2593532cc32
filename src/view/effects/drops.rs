//! The effects that every piece gets: a streak behind a hard drop, and a glint as it locks.

use super::timing::{alive, Timed};
use crate::ui::canvas::Canvas;
use crate::ui::theme;
use crate::view::well::WellGrid;
use engine::game::event::Lock;
use engine::game::ruleset::{Micros, MS};
use engine::rules::piece::Location;

// These give how long each effect lasts, and its opacity at the start.
const GLINT_TIME: Micros = 130 * MS;
const GLINT_OPACITY: f32 = 0.45;
const TRAIL_TIME: Micros = 150 * MS;
const TRAIL_OPACITY: f32 = 0.35;

#[derive(Clone, Copy)]
struct Trail {
    from: Location,
    rows: u8,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Drops {
    trail: Option<Timed<Trail>>,
    /// The latest piece to lock, unless it cleared rows.
    locked_piece: Option<Timed<Location>>,
}

impl Drops {
    pub(super) fn on_hard_drop(&mut self, at: Micros, from: Location, rows: u8) {
        let what = Trail { from, rows };
        self.trail = Some(Timed { at, what });
    }

    pub(super) fn on_lock(&mut self, lock: &Lock) {
        self.locked_piece = (lock.rows == 0).then_some(Timed {
            at: lock.at,
            what: lock.location,
        });
    }

    pub(super) fn on_garbage(&mut self, rows: u32) {
        if let Some(piece) = &mut self.locked_piece {
            piece.what = piece.what.moved(0, rows as i8);
        }
    }

    /// Draws a streak down each column that the piece passed through.
    pub fn draw_trail(&self, canvas: &mut Canvas, grid: WellGrid, now: Micros) {
        let Some((trail, life_left)) = alive(self.trail, now, TRAIL_TIME) else {
            return;
        };
        let color = canvas.style.palette[trail.from.piece.kind()];
        let foot_color = color.faded(TRAIL_OPACITY * life_left * canvas.style.effects);
        let height = f32::from(trail.rows) * grid.cell;
        for (x, y) in trail.from.cells() {
            let is_covered = trail.from.cells().any(|other| other == (x, y + 1));
            if !is_covered {
                let streak = grid.cell_at(x.into(), y.into()).with_height(height);
                canvas.gradient(streak, color.faded(0.0), foot_color);
            }
        }
    }

    pub fn draw_glint(&self, canvas: &mut Canvas, grid: WellGrid, now: Micros) {
        if let Some((location, life_left)) = alive(self.locked_piece, now, GLINT_TIME) {
            let color = theme::WHITE.faded(GLINT_OPACITY * life_left);
            for (x, y) in location.cells() {
                canvas.fill(grid.cell_at(x.into(), y.into()), color);
            }
        }
    }
}
