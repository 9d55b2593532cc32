//! Shows who plays each well in Versus: a name for a person, and for a bot a face whose mood follows the game.

use super::effects::timing::alive;
use super::effects::Effects;
use super::layout::Layout;
use super::rivals::{Mood, Rival};
use super::{names, tension};
use crate::geometry::Rect;
use crate::ui::canvas::Canvas;
use crate::ui::text::pen;
use crate::ui::theme;
use engine::game::ruleset::{Micros, SECOND};
use engine::game::setup::Setup;
use engine::game::versus::Match;

/// A bot smiles this long after it attacks.
const PLEASED_TIME: Micros = SECOND;

const SMALLEST_TEXT: f32 = 10.0;
const LARGEST_NAME: f32 = 22.0;
/// A card that is at least this tall also shows the bot's speed.
const HEIGHT_FOR_SPEED: f32 = 110.0;
/// The share of a card's height that its name takes.
const NAME_SHARE: f32 = 0.2;
/// On a phone the card can touch the screen's edge.
const NAME_MARGIN: f32 = 3.0;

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
                setup.bot_speed(),
                mood,
            );
        }
        None if setup.script.is_some() => draw_imported_names(canvas, layout, setup),
        None => {
            for (player, field) in layout.fields.iter().enumerate() {
                let name = names::player(setup, player, canvas.style.language);
                let mut column = field.queue;
                let size = (0.8 * field.cell).max(SMALLEST_TEXT);
                let line = column.cut_bottom(1.4 * field.cell);
                canvas.text(&name, line, pen(size, theme::QUIET).centered());
            }
        }
    }
}

/// Each name stands under its player's queue. Beside a small well, both share the card that a bot's face would have.
fn draw_imported_names(canvas: &mut Canvas, layout: &Layout, setup: &Setup) {
    let language = canvas.style.language;
    let [own_name, their_name] = [0, 1].map(|player| names::player(setup, player, language));
    let mut card = layout.rival_card;
    let own_field = &layout.fields[0];
    let size = (0.8 * own_field.cell).clamp(SMALLEST_TEXT, LARGEST_NAME);
    let height = 1.4 * size;
    let name_pen = pen(size, theme::BRIGHT).centered();
    if layout.has_small_opponent {
        let lines = card.centered(card.w - 2.0 * NAME_MARGIN, card.h.min(2.0 * height));
        canvas.name(&own_name, lines.grid_cell(1, 2, 0), name_pen);
        let their_pen = pen(size, theme::QUIET).centered();
        canvas.name(&their_name, lines.grid_cell(1, 2, 1), their_pen);
    } else {
        let mut own_queue = own_field.queue;
        canvas.name(&own_name, own_queue.cut_bottom(height), name_pen);
        canvas.name(&their_name, card.cut_bottom(height), name_pen);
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

fn draw_rival(canvas: &mut Canvas, mut card: Rect, rival: &Rival, percent: u32, mood: Mood) {
    if card.h == 0.0 {
        return;
    }
    let name_size = (NAME_SHARE * card.h).clamp(SMALLEST_TEXT, LARGEST_NAME);
    if card.h >= HEIGHT_FOR_SPEED {
        let speed = rival.stated_speed(percent, canvas.style.language);
        let speed_pen = pen(12.0, theme::QUIET).centered();
        let height = canvas.paragraph_height(&speed, card.w, speed_pen.size);
        canvas.paragraph(&speed, card.cut_bottom(height), speed_pen);
    }
    let name_pen = pen(name_size, theme::BRIGHT).centered();
    canvas.text(rival.name, card.cut_bottom(1.4 * name_size), name_pen);
    rival.draw_face(canvas, card, mood);
}
