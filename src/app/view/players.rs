//! Who plays each well in Versus: a name for a person, and for a bot a face that follows its fortunes.

use super::effects::timing::alive;
use super::effects::Effects;
use super::layout::Layout;
use super::rivals::{Mood, Rival};
use super::{names, tension};
use crate::app::geometry::Rect;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::game::ruleset::{Micros, SECOND};
use crate::game::versus::Match;

/// A bot smiles this long after it attacks.
const PLEASED_TIME: Micros = SECOND;

// In interface units.
const SMALLEST_TEXT: f32 = 10.0;
const LARGEST_NAME: f32 = 22.0;
/// A card has room for the bot's speed from this height.
const HEIGHT_FOR_SPEED: f32 = 110.0;
/// The share of a card's height that its name takes.
const NAME_SHARE: f32 = 0.2;

pub(super) fn draw(
    canvas: &mut Canvas,
    layout: &Layout,
    match_state: &Match,
    second_effects: &Effects,
) {
    let setup = match_state.setup();
    match setup.opponent.and_then(|opponent| opponent.bot_level) {
        Some(level) => {
            let mood = bot_mood(match_state, second_effects);
            draw_rival(
                canvas,
                layout.rival_card,
                Rival::at_level(level.into()),
                mood,
            );
        }
        None => {
            for (player, field) in layout.fields.iter().enumerate() {
                let name = names::player(setup, player, canvas.style.language);
                let mut column = field.queue;
                let size = (0.8 * field.cell).max(SMALLEST_TEXT * canvas.unit);
                let line = column.cut_bottom(1.4 * field.cell);
                canvas.text(&name, line, pen(size, theme::QUIET).centered());
            }
        }
    }
}

fn bot_mood(match_state: &Match, effects: &Effects) -> Mood {
    let game = &match_state.games()[1];
    let latest_clear = alive(effects.clear_or_spin, game.now(), PLEASED_TIME);
    match match_state.round_winner() {
        Some(0) => Mood::Beaten,
        Some(_) => Mood::Pleased,
        None if tension::danger(game) > 0.0 => Mood::Worried,
        None if latest_clear.is_some_and(|(lock, _)| lock.sent > 0) => Mood::Pleased,
        None => Mood::Calm,
    }
}

fn draw_rival(canvas: &mut Canvas, mut card: Rect, rival: &Rival, mood: Mood) {
    if card.h == 0.0 {
        return;
    }
    let unit = canvas.unit;
    let name_size = (NAME_SHARE * card.h).clamp(SMALLEST_TEXT * unit, LARGEST_NAME * unit);
    if card.h >= HEIGHT_FOR_SPEED * unit {
        let speed = rival.stated_speed(canvas.style.language);
        let speed_pen = pen(12.0 * unit, theme::QUIET).centered();
        let height = canvas.paragraph_height(&speed, card.w, speed_pen.size);
        canvas.paragraph(&speed, card.cut_bottom(height), speed_pen);
    }
    let name_pen = pen(name_size, theme::BRIGHT).centered();
    canvas.text(rival.name, card.cut_bottom(1.4 * name_size), name_pen);
    rival.draw_face(canvas, card, mood);
}
