//! Short-lived feedback. It runs on the game's clock, so it stops in a pause and keeps pace with a replay.

use super::clearing::flash_rows;
use super::names;
use super::well::WellGrid;
use crate::app::geometry::Rect;
use crate::app::language::{label, Label, Text};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::text::pen;
use crate::app::ui::theme::{self, Color};
use crate::app::view::layout::FieldLayout;
use crate::game::event::{Event, Lock};
use crate::game::ruleset::{Micros, Scoring, MS};
use crate::game::Game;
use crate::rules::piece::Location;
use crate::rules::scoring::Spin;

const LOCK_FLASH_MS: u64 = 120;
const TRAIL_MS: u64 = 110;
const CLEAR_FLASH_MS: u64 = 200;
const CALLOUT_MS: u64 = 900;
const REMARK_MS: u64 = 2200;

#[derive(Clone, Copy, Default)]
pub(crate) struct Effects {
    hard_drop: Option<(Micros, (Location, u8))>,
    lock: Option<(Micros, Location)>,
    /// The latest lock that cleared or spun.
    feat: Option<(Micros, Lock)>,
    level_up: Option<(Micros, u32)>,
    remark: Option<(Micros, (Label, Color))>,
}

/// An effect that is under `ms` old, with the share of its life that is left.
fn alive<T>(effect: Option<(Micros, T)>, now: Micros, ms: u64) -> Option<(T, f32)> {
    let (since, effect) = effect?;
    now.checked_sub(since)
        .filter(|&age| age < ms * MS)
        .map(|age| (effect, 1.0 - age as f32 / (ms * MS) as f32))
}

impl Effects {
    pub fn on_event(&mut self, game: &Game, event: Event) {
        match event {
            Event::Appeared if game.pieces() == 0 => *self = Effects::default(),
            Event::HardDropped { from, rows } => self.hard_drop = Some((game.now(), (from, rows))),
            Event::Locked(lock) => {
                self.lock = (lock.rows == 0).then_some((lock.at, lock.location));
                if lock.rows != 0 || lock.clear.spin != Spin::None {
                    self.feat = Some((lock.at, lock));
                }
            }
            Event::GarbageRose { rows } => {
                self.lock = self
                    .lock
                    .map(|(at, location)| (at, location.moved(0, rows as i8)))
            }
            Event::LevelUp(level) => self.level_up = Some((game.now(), level)),
            _ => {}
        }
    }

    /// Adds a line to the callouts, such as the gap to a best time.
    pub fn remark(&mut self, now: Micros, text: Label, color: Color) {
        self.remark = Some((now, (text, color)));
    }

    /// How far a hard drop has pushed the well down, in interface units.
    pub(super) fn nudge(&self, now: Micros) -> f32 {
        alive(self.hard_drop, now, TRAIL_MS).map_or(0.0, |(_, left)| 3.0 * left)
    }

    pub(super) fn draw_trail(&self, canvas: &mut Canvas, grid: WellGrid, now: Micros) {
        let Some(((from, rows), left)) = alive(self.hard_drop, now, TRAIL_MS) else {
            return;
        };
        let color = canvas.style.palette[from.piece.kind()];
        for (x, y) in from
            .cells()
            .filter(|&(x, y)| from.cells().all(|other| other != (x, y + 1)))
        {
            let column = Rect {
                h: f32::from(rows) * grid.cell,
                ..grid.cell_at(x.into(), y.into())
            };
            canvas.gradient(column, color.faded(0.0), color.faded(0.35 * left));
        }
    }

    /// For when the true board is showing.
    pub(super) fn draw_flashes(
        &self,
        canvas: &mut Canvas,
        grid: WellGrid,
        now: Micros,
        has_clear_delay: bool,
    ) {
        if let Some((location, left)) = alive(self.lock, now, LOCK_FLASH_MS) {
            for (x, y) in location.cells() {
                canvas.fill(
                    grid.cell_at(x.into(), y.into()),
                    theme::WHITE.faded(0.5 * left),
                );
            }
        }
        if let Some((lock, left)) =
            alive(self.feat, now, CLEAR_FLASH_MS).filter(|_| !has_clear_delay)
        {
            flash_rows(canvas, grid, lock.rows, 0.6 * left * left);
        }
    }

    /// Names what just happened, larger when rarer. Between times it shows that back-to-back still holds.
    pub(super) fn draw_callouts(
        &self,
        canvas: &mut Canvas,
        game: &Game,
        field: &FieldLayout,
        now: Micros,
    ) {
        let (mut area, size) = (field.callouts, (field.cell * 0.68).max(11.0 * canvas.unit));
        let has_own_room = area.overlap(field.well).is_none();
        let language = canvas.style.language;
        let mut line = |text: &str, scale: f32, color: Color, left: f32| {
            let rise = if canvas.style.motion {
                (left - 0.85).max(0.0) * 2.5 * size
            } else {
                0.0
            };
            // Two lines, where one would have to be smaller than a lesser clear's.
            let is_wide = canvas.text_width(text, size * scale) > area.w * 1.25;
            let (first, second) = text
                .rsplit_once(' ')
                .filter(|_| is_wide)
                .unwrap_or((text, ""));
            for part in [first, second].into_iter().filter(|part| !part.is_empty()) {
                let row = area.cut_top(size * scale * 1.1).moved(0.0, rise);
                canvas.text(
                    part,
                    row,
                    pen(size * scale, color.faded(left * 4.0)).centered(),
                );
            }
        };
        let (delay, has_bonuses) = (
            game.rules().clear_delay,
            game.rules().scoring == Scoring::Standard,
        );
        let chain_ms = self.feat.map_or(0, |(_, lock)| {
            delay / MS * u64::from(lock.chain.saturating_sub(1))
        });
        if let Some((
            Lock {
                at, clear, chain, ..
            },
            left,
        )) = alive(self.feat, now, CALLOUT_MS + chain_ms)
        {
            // A chain is counted as its clears are shown.
            let chain = (now - at)
                .checked_div(delay)
                .map_or(chain, |shown| chain.min(shown as u32 + 1));
            let color = match (clear.spin, clear.lines) {
                (Spin::None, 0..4) => theme::BRIGHT,
                (Spin::None, _) => theme::ACCENT,
                _ => theme::VIOLET,
            };
            if clear.perfect {
                line(language.say(Text::PerfectClear), 1.6, theme::GOLD, left);
            } else if let Some(name) = names::clear(clear) {
                line(
                    language.say(name),
                    if clear.is_difficult() { 1.5 } else { 1.0 },
                    color,
                    left,
                );
            }
            if clear.back_to_back && has_bonuses {
                line(language.say(Text::BackToBack), 0.9, theme::GOLD, left);
            }
            if chain > 1 {
                line(
                    &label!("{} {chain}", language.say(Text::Chain)),
                    1.3,
                    theme::WARNING,
                    left,
                );
            } else if clear.combo > 0 && has_bonuses {
                let scale = 1.0 + 0.1 * (clear.combo.min(8) / 2) as f32;
                line(
                    &label!("{} {}", language.say(Text::Combo), clear.combo),
                    scale,
                    theme::GOOD,
                    left,
                );
            }
        } else if has_bonuses && has_own_room && game.back_to_back_ready() {
            line(
                language.say(Text::BackToBack),
                0.75,
                theme::GOLD.faded(0.55),
                0.5,
            );
        }
        if let Some((level, left)) = alive(self.level_up, now, 2 * CALLOUT_MS) {
            line(
                &label!("{} {level}", language.say(Text::Level)),
                1.1,
                theme::BRIGHT,
                left,
            );
        }
        if let Some(((text, color), left)) = alive(self.remark, now, REMARK_MS) {
            line(&text, 1.1, color, left);
        }
    }
}
