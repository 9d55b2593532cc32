//! Callouts are the words that name what just happened, such as "T-spin double". Rarer events get larger ones.

use super::effects::lights::combo_color;
use super::effects::timing::{alive, ease_out, Timed};
use super::field::FieldView;
use super::layout::FieldLayout;
use super::names;
use crate::geometry::Rect;
use crate::language::Text;
use crate::ui::canvas::Canvas;
use crate::ui::text::pen;
use crate::ui::theme::{self, Color};
use engine::game::chain::Stage;
use engine::game::event::Lock;
use engine::game::ruleset::{Micros, Scoring, MS};
use engine::game::Game;
use engine::rules::scoring::Spin;

const CLEAR_TIME: Micros = 1300 * MS;
const REMARK_TIME: Micros = 2400 * MS;

/// A plain callout's text size is this many cells, but no less than `SMALLEST_SIZE` points.
const SIZE_IN_CELLS: f32 = 0.66;
const SMALLEST_SIZE: f32 = 12.0;
const LINE_SPACING: f32 = 1.12;

// Each callout's size, as a multiple of the plain one.
const DIFFICULT_CLEAR_SCALE: f32 = 1.65;
const PLAIN_CLEAR_SCALE: f32 = 1.15;
const SPIKE_SCALE: f32 = 2.6;
const CHAIN_SCALE: f32 = 1.3;
const BACK_TO_BACK_SCALE: f32 = 0.9;
/// A combo's callout grows by this much at every second clear, up to `LARGEST_COMBO`.
const COMBO_GROWTH: f32 = 0.1;
const LARGEST_COMBO: u32 = 8;

/// A callout shrinks into place for the first share of its life, and fades for the last.
const LANDS_IN: f32 = 0.12;
const FADES_FOR: f32 = 0.22;
/// A callout starts this much larger than its final size.
const POP: f32 = 0.3;
/// With this share of its life left, a callout neither moves nor fades.
const STEADY: f32 = 0.5;
const REMINDER_OPACITY: f32 = 0.6;

/// A callout that is this many times too wide takes two lines. Shrunk to one, it would look like a lesser clear.
const BREAKS_AT: f32 = 1.15;

/// Draws the callouts, most important first, and leaves out those that don't fit. Between clears it shows a reminder
/// that back-to-back is active.
pub(super) fn draw(canvas: &mut Canvas, field: &FieldLayout, view: &FieldView, shows_points: bool) {
    let game = view.game;
    let now = view.now();
    let mut column = CalloutColumn {
        size: (field.cell * SIZE_IN_CELLS).max(SMALLEST_SIZE),
        area: field.callouts,
        life_left: STEADY,
        canvas,
    };
    let has_bonuses = game.rules().scoring == Scoring::Standard;
    let has_own_room = field.callouts.overlap(field.well).is_none();

    if let Some((remark, life_left)) = alive(view.effects.remark.clone(), now, REMARK_TIME) {
        column.life_left = life_left;
        column.add(&remark.text, 1.0, remark.color);
    }

    if let Some((rows, life_left)) = view.effects.spike.on_show(now) {
        column.life_left = life_left;
        column.add_line(&rows.to_string(), column.size * SPIKE_SCALE, theme::WARNING);
        column.add(
            column.canvas.say(Text::Spike),
            BACK_TO_BACK_SCALE,
            theme::WARNING,
        );
    }

    let emptied = view.effects.emptied_at.map(|at| Timed { at, what: () });
    if let Some(((), life_left)) = alive(emptied, now, REMARK_TIME) {
        column.life_left = life_left;
        column.add(column.canvas.say(Text::FreshStart), 1.0, theme::ACCENT);
    }
    if let Some((Stage::LevelCleared, progress)) = game.colour_stage() {
        column.life_left = 1.0 - progress;
        column.add(
            column.canvas.say(Text::Cleared),
            DIFFICULT_CLEAR_SCALE,
            theme::GOLD,
        );
    }

    // A chain's callout lasts through its later clears too.
    let clear = view.effects.clear_or_spin;
    let later_clears = clear.map_or(0, |lock| lock.what.chain.saturating_sub(1));
    let clear_delay = game.rules().clear_delay;
    let lifetime = CLEAR_TIME + clear_delay * Micros::from(later_clears);
    let Some((lock, life_left)) = alive(clear, now, lifetime) else {
        if has_bonuses && has_own_room && game.back_to_back_ready() {
            column.life_left = STEADY;
            column.add_back_to_back(game, theme::GOLD.faded(REMINDER_OPACITY));
        }
        return;
    };
    column.life_left = life_left;
    column.add_clear(&lock);
    if shows_points && lock.points > 0 {
        let points = column.canvas.style.language.number(lock.points);
        column.add(&format!("+{points}"), 1.0, theme::BRIGHT);
    }
    if lock.surge > 0 {
        column.add_surge(lock.surge, CHAIN_SCALE);
    }
    let chain = clears_shown(&lock, now, clear_delay);
    if chain > 1 {
        let text = format!("{} {chain}", column.canvas.say(Text::Chain));
        column.add(&text, CHAIN_SCALE, theme::WARNING);
    } else if lock.clear.combo > 0 && has_bonuses {
        column.add_combo(lock.clear.combo);
    }
    if lock.clear.back_to_back && has_bonuses {
        column.add_back_to_back(game, theme::GOLD);
    }
}

/// How many of a chain's clears have been shown so far. Each one takes one clear delay.
fn clears_shown(lock: &Lock, now: Micros, clear_delay: Micros) -> u32 {
    if clear_delay == 0 {
        return lock.chain;
    }
    let finished = (now - lock.at) / clear_delay;
    lock.chain.min(finished as u32 + 1)
}

/// Writes callouts one under another.
struct CalloutColumn<'a> {
    canvas: &'a mut Canvas,
    /// The room that is still free.
    area: Rect,
    /// The text size of a plain callout.
    size: f32,
    /// The share of life that is left to the callouts now being added.
    life_left: f32,
}

impl CalloutColumn<'_> {
    fn add_clear(&mut self, lock: &Lock) {
        let clear = lock.clear;
        let Some(name) = names::clear(clear, lock.location.piece, self.canvas.style.language)
        else {
            return;
        };
        let scale = if clear.is_difficult() {
            DIFFICULT_CLEAR_SCALE
        } else {
            PLAIN_CLEAR_SCALE
        };
        let color = match (clear.spin, clear.lines) {
            (Spin::None, 0..4) => theme::BRIGHT,
            (Spin::None, _) => theme::ACCENT,
            _ => theme::VIOLET,
        };
        self.add(&name, scale, color);
    }

    fn add_combo(&mut self, combo: u32) {
        let growth_steps = combo.min(LARGEST_COMBO) / 2;
        let scale = 1.0 + COMBO_GROWTH * growth_steps as f32;
        let text = format!("{} {combo}", self.canvas.say(Text::Combo));
        self.add(&text, scale, combo_color(combo));
    }

    fn add_back_to_back(&mut self, game: &Game, color: Color) {
        let name = self.canvas.say(Text::BackToBack);
        let text = match game.back_to_back_count() {
            0 => name.to_string(),
            count => format!("{name} ×{count}"),
        };
        self.add(&text, BACK_TO_BACK_SCALE, color);
        if game.charged_surge() > 0 {
            self.add_surge(game.charged_surge(), BACK_TO_BACK_SCALE);
        }
    }

    fn add_surge(&mut self, rows: u32, scale: f32) {
        let text = self.canvas.style.language.fill(Text::Surge, &[&rows]);
        self.add(&text, scale, theme::ACCENT);
    }

    fn add(&mut self, text: &str, scale: f32, color: Color) {
        let size = self.size * scale;
        let is_too_wide = self.canvas.text_width(text, size) > self.area.w * BREAKS_AT;
        match text.rsplit_once(' ') {
            Some((first, second)) if is_too_wide => {
                self.add_line(first, size, color);
                self.add_line(second, size, color);
            }
            _ => self.add_line(text, size, color),
        }
    }

    fn add_line(&mut self, text: &str, size: f32, color: Color) {
        if self.area.h < size {
            return;
        }
        let row = self.area.cut_top(size * LINE_SPACING);
        let still_to_land = 1.0 - ease_out((1.0 - self.life_left) / LANDS_IN);
        let scale = 1.0 + POP * still_to_land * self.canvas.style.effects;
        let color = color.faded(self.life_left / FADES_FOR);
        self.canvas.turned(row.center(), 0.0, scale, |canvas| {
            canvas.text(text, row, pen(size, color).centered());
        });
    }
}
