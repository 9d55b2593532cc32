//! Short-lived feedback. It runs on the game's clock, so it stops in a pause and keeps pace with a replay.

use super::clearing::flash_rows;
use super::well::WellGrid;
use crate::app::language::Label;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::theme::{self, Color};
use crate::game::event::{Event, Lock};
use crate::game::ruleset::{Micros, MS};
use crate::game::Game;
use crate::rules::piece::Location;
use crate::rules::scoring::Spin;

// How long each effect lasts, and its opacity at the start.
const LOCK_FLASH_TIME: Micros = 120 * MS;
const LOCK_FLASH_OPACITY: f32 = 0.5;
const TRAIL_TIME: Micros = 110 * MS;
const TRAIL_OPACITY: f32 = 0.35;
const CLEAR_FLASH_TIME: Micros = 200 * MS;
const CLEAR_FLASH_OPACITY: f32 = 0.6;

/// How far a hard drop pushes the well down, in interface units.
const NUDGE_DEPTH: f32 = 3.0;

/// The latest time that something happened, and its details.
#[derive(Clone, Copy)]
pub(super) struct Timed<T> {
    pub at: Micros,
    pub what: T,
}

/// An effect that is younger than its lifetime, with the share of that time which is left.
pub(super) fn alive<T>(
    effect: Option<Timed<T>>,
    now: Micros,
    lifetime: Micros,
) -> Option<(T, f32)> {
    let effect = effect?;
    let age = now.checked_sub(effect.at)?;
    if age >= lifetime {
        return None;
    }
    Some((effect.what, 1.0 - age as f32 / lifetime as f32))
}

#[derive(Clone, Copy)]
struct DropTrail {
    from: Location,
    rows: u8,
}

#[derive(Clone, Copy)]
pub(super) struct Remark {
    pub text: Label,
    pub color: Color,
}

/// What has lately happened in one well.
#[derive(Clone, Copy, Default)]
pub(crate) struct Effects {
    hard_drop: Option<Timed<DropTrail>>,
    /// The latest piece to lock, unless it cleared rows.
    locked_piece: Option<Timed<Location>>,
    pub(super) clear_or_spin: Option<Timed<Lock>>,
    pub(super) level_up: Option<Timed<u32>>,
    pub(super) remark: Option<Timed<Remark>>,
}

impl Effects {
    pub fn on_event(&mut self, game: &Game, event: Event) {
        let at = game.now();
        match event {
            // A new round has begun.
            Event::Appeared if game.pieces() == 0 => *self = Effects::default(),
            Event::HardDropped { from, rows } => {
                let what = DropTrail { from, rows };
                self.hard_drop = Some(Timed { at, what });
            }
            Event::Locked(lock) => self.on_lock(lock),
            Event::GarbageRose { rows } => {
                if let Some(piece) = &mut self.locked_piece {
                    piece.what = piece.what.moved(0, rows as i8);
                }
            }
            Event::LevelUp(level) => self.level_up = Some(Timed { at, what: level }),
            _ => {}
        }
    }

    fn on_lock(&mut self, lock: Lock) {
        let at = lock.at;
        let has_cleared = lock.rows != 0;
        if has_cleared {
            self.locked_piece = None;
        } else {
            let what = lock.location;
            self.locked_piece = Some(Timed { at, what });
        }
        if has_cleared || lock.clear.spin != Spin::None {
            self.clear_or_spin = Some(Timed { at, what: lock });
        }
    }

    /// Adds a line to the callouts, such as the gap to a best time.
    pub fn remark(&mut self, now: Micros, text: Label, color: Color) {
        let what = Remark { text, color };
        self.remark = Some(Timed { at: now, what });
    }

    /// How far a hard drop has pushed the well down, in interface units.
    pub(super) fn nudge(&self, now: Micros) -> f32 {
        match alive(self.hard_drop, now, TRAIL_TIME) {
            Some((_, life_left)) => NUDGE_DEPTH * life_left,
            None => 0.0,
        }
    }

    /// A streak down each column that a hard drop passed through.
    pub(super) fn draw_trail(&self, canvas: &mut Canvas, grid: WellGrid, now: Micros) {
        let Some((trail, life_left)) = alive(self.hard_drop, now, TRAIL_TIME) else {
            return;
        };
        let color = canvas.style.palette[trail.from.piece.kind()];
        let foot_color = color.faded(TRAIL_OPACITY * life_left);
        let height = f32::from(trail.rows) * grid.cell;
        for (x, y) in trail.from.cells() {
            let is_covered = trail.from.cells().any(|other| other == (x, y + 1));
            if !is_covered {
                let streak = grid.cell_at(x.into(), y.into()).with_height(height);
                canvas.gradient(streak, color.faded(0.0), foot_color);
            }
        }
    }

    pub(super) fn draw_lock_flash(&self, canvas: &mut Canvas, grid: WellGrid, now: Micros) {
        if let Some((location, life_left)) = alive(self.locked_piece, now, LOCK_FLASH_TIME) {
            let color = theme::WHITE.faded(LOCK_FLASH_OPACITY * life_left);
            for (x, y) in location.cells() {
                canvas.fill(grid.cell_at(x.into(), y.into()), color);
            }
        }
    }

    /// Marks where rows were, for a clear that had no delay to be shown in.
    pub(super) fn draw_clear_flash(&self, canvas: &mut Canvas, grid: WellGrid, now: Micros) {
        if let Some((lock, life_left)) = alive(self.clear_or_spin, now, CLEAR_FLASH_TIME) {
            let opacity = CLEAR_FLASH_OPACITY * life_left * life_left;
            flash_rows(canvas, grid, lock.rows, opacity);
        }
    }
}
