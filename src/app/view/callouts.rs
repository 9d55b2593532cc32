//! The words that name what just happened, larger when it is rarer.

use super::effects::{alive, Effects};
use super::layout::FieldLayout;
use super::names;
use crate::app::geometry::Rect;
use crate::app::language::{label, Text};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::text::pen;
use crate::app::ui::theme::{self, Color};
use crate::game::event::Lock;
use crate::game::ruleset::{Micros, Scoring, MS};
use crate::game::Game;
use crate::rules::scoring::{Clear, Spin};

const CLEAR_TIME: Micros = 900 * MS;
const LEVEL_TIME: Micros = 1800 * MS;
const REMARK_TIME: Micros = 2200 * MS;

/// The size of a plain callout: in cells, and at least in interface units.
const SIZE_IN_CELLS: f32 = 0.68;
const SMALLEST_SIZE: f32 = 11.0;
const LINE_SPACING: f32 = 1.1;

// Each callout's size, as a multiple of the plain one.
const PERFECT_CLEAR_SCALE: f32 = 1.6;
const DIFFICULT_CLEAR_SCALE: f32 = 1.5;
const CHAIN_SCALE: f32 = 1.3;
const NEWS_SCALE: f32 = 1.1;
const BACK_TO_BACK_SCALE: f32 = 0.9;
const REMINDER_SCALE: f32 = 0.75;
/// A combo grows by this at every second clear, up to a count.
const COMBO_GROWTH: f32 = 0.1;
const LARGEST_COMBO: u32 = 8;

/// A callout rises into place until this share of its life is left, and fades in the last part.
const RISES_UNTIL: f32 = 0.85;
const FADES_FROM: f32 = 0.25;
/// In text sizes for a whole life.
const RISE_SPEED: f32 = 2.5;
/// A share of life at which a callout neither rises nor fades.
const STEADY: f32 = 0.5;
const REMINDER_OPACITY: f32 = 0.55;

/// A text that is this many times too wide takes two lines, since one would be smaller than a lesser clear's.
const BREAKS_AT: f32 = 1.25;

/// Between clears it shows that back-to-back still holds.
pub(super) fn draw(
    canvas: &mut Canvas,
    field: &FieldLayout,
    game: &Game,
    effects: &Effects,
    now: Micros,
) {
    let language = canvas.style.language;
    let mut column = CalloutColumn {
        size: (field.cell * SIZE_IN_CELLS).max(SMALLEST_SIZE * canvas.unit),
        area: field.callouts,
        canvas,
    };
    let clear_delay = game.rules().clear_delay;
    let has_bonuses = game.rules().scoring == Scoring::Standard;
    let has_own_room = field.callouts.overlap(field.well).is_none();

    // A chain's callout lasts through its later clears too.
    let later_clears = match effects.clear_or_spin {
        Some(lock) => lock.what.chain.saturating_sub(1),
        None => 0,
    };
    let lifetime = CLEAR_TIME + clear_delay * Micros::from(later_clears);
    if let Some((lock, life_left)) = alive(effects.clear_or_spin, now, lifetime) {
        column.add_clear(lock.clear, life_left);
        if lock.clear.back_to_back && has_bonuses {
            let text = language.say(Text::BackToBack);
            column.add(text, BACK_TO_BACK_SCALE, theme::GOLD, life_left);
        }
        let chain = clears_shown(&lock, now, clear_delay);
        if chain > 1 {
            let text = label!("{} {chain}", language.say(Text::Chain));
            column.add(&text, CHAIN_SCALE, theme::WARNING, life_left);
        } else if lock.clear.combo > 0 && has_bonuses {
            column.add_combo(lock.clear.combo, life_left);
        }
    } else if has_bonuses && has_own_room && game.back_to_back_ready() {
        let text = language.say(Text::BackToBack);
        let color = theme::GOLD.faded(REMINDER_OPACITY);
        column.add(text, REMINDER_SCALE, color, STEADY);
    }

    if let Some((level, life_left)) = alive(effects.level_up, now, LEVEL_TIME) {
        let text = label!("{} {level}", language.say(Text::Level));
        column.add(&text, NEWS_SCALE, theme::BRIGHT, life_left);
    }
    if let Some((remark, life_left)) = alive(effects.remark, now, REMARK_TIME) {
        column.add(&remark.text, NEWS_SCALE, remark.color, life_left);
    }
}

/// A chain is counted as its clears are shown, one in each delay.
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
    /// What is still free.
    area: Rect,
    /// Of a plain callout, in pixels.
    size: f32,
}

impl CalloutColumn<'_> {
    fn add_clear(&mut self, clear: Clear, life_left: f32) {
        if clear.perfect {
            let text = self.canvas.say(Text::PerfectClear);
            self.add(text, PERFECT_CLEAR_SCALE, theme::GOLD, life_left);
        } else if let Some(name) = names::clear(clear) {
            let scale = if clear.is_difficult() {
                DIFFICULT_CLEAR_SCALE
            } else {
                1.0
            };
            let color = match (clear.spin, clear.lines) {
                (Spin::None, 0..4) => theme::BRIGHT,
                (Spin::None, _) => theme::ACCENT,
                _ => theme::VIOLET,
            };
            self.add(self.canvas.say(name), scale, color, life_left);
        }
    }

    fn add_combo(&mut self, combo: u32, life_left: f32) {
        let growth_steps = combo.min(LARGEST_COMBO) / 2;
        let scale = 1.0 + COMBO_GROWTH * growth_steps as f32;
        let text = label!("{} {combo}", self.canvas.say(Text::Combo));
        self.add(&text, scale, theme::GOOD, life_left);
    }

    fn add(&mut self, text: &str, scale: f32, color: Color, life_left: f32) {
        let size = self.size * scale;
        let is_too_wide = self.canvas.text_width(text, size) > self.area.w * BREAKS_AT;
        match text.rsplit_once(' ') {
            Some((first, second)) if is_too_wide => {
                self.add_line(first, size, color, life_left);
                self.add_line(second, size, color, life_left);
            }
            _ => self.add_line(text, size, color, life_left),
        }
    }

    fn add_line(&mut self, text: &str, size: f32, color: Color, life_left: f32) {
        let mut row = self.area.cut_top(size * LINE_SPACING);
        if self.canvas.style.motion {
            row.y += (life_left - RISES_UNTIL).max(0.0) * RISE_SPEED * self.size;
        }
        let color = color.faded(life_left / FADES_FROM);
        self.canvas.text(text, row, pen(size, color).centered());
    }
}
