//! The title's large buttons: Play, or else Continue and New game. The first has the focus.

use super::message::Message;
use crate::context::Context;
use crate::geometry::Rect;
use crate::language::Text;
use crate::navigation::Offer;
use crate::pages::game_words::{best_words, table_name};
use crate::pages::mode_pictures;
use crate::store::records::RecordTable;
use crate::ui::button::Ui;
use crate::ui::icons::Icon;
use crate::ui::menu::Target;
use crate::ui::text::pen;
use crate::ui::theme;
use engine::game::mode::Mode;

const MAIN_HEIGHT: f32 = 84.0;
const OTHER_HEIGHT: f32 = 62.0;
const MAIN_SIZE: f32 = 28.0;
const OTHER_SIZE: f32 = 18.0;
/// The same margin as an ordinary button has, so that their edges line up.
const MARGIN: f32 = 3.0;
const PADDING: f32 = 8.0;

pub(super) struct PlayButton {
    verb: Text,
    detail: String,
    /// The mode and the bot choose the button's picture.
    mode: Mode,
    bot_level: Option<u32>,
    message: Message,
}

pub(super) fn all(context: &Context) -> Vec<PlayButton> {
    let language = context.language();
    let mut buttons = Vec::new();
    if let Some(game) = context.store.unfinished() {
        let name = table_name(RecordTable::of(&game.setup), language);
        buttons.push(PlayButton {
            verb: Text::Continue,
            detail: format!("{name} · {}", language.clock(game.end_ms, 0)),
            mode: game.setup.mode,
            bot_level: mode_pictures::bot_in(&game.setup),
            message: Message::Continue,
        });
    }
    let mode = context.options().mode;
    let name = table_name(context.record_table(mode), language);
    buttons.push(PlayButton {
        verb: if buttons.is_empty() {
            Text::Play
        } else {
            Text::NewGame
        },
        detail: match best_words(context, mode) {
            Some(best) => format!("{name} · {best}"),
            None => name,
        },
        mode,
        bot_level: mode_pictures::chosen_bot(mode, context.options()),
        message: Message::Play,
    });
    buttons
}

pub(super) fn height(count: usize) -> f32 {
    MAIN_HEIGHT + (count - 1) as f32 * OTHER_HEIGHT
}

/// Draws the buttons, and cuts their room off the top of `column`.
pub(super) fn draw(ui: &mut Ui, column: &mut Rect, buttons: &[PlayButton], offer: Offer<Message>) {
    for (index, button) in buttons.iter().enumerate() {
        let is_main = index == 0;
        let height = if is_main { MAIN_HEIGHT } else { OTHER_HEIGHT };
        draw_button(ui, column.cut_top(height), button, is_main, offer);
    }
}

fn draw_button(ui: &mut Ui, area: Rect, button: &PlayButton, is_main: bool, offer: Offer<Message>) {
    let is_lit = ui.menu.add(Target {
        is_first: is_main,
        ..Target::new(area, Some(offer(button.message)))
    });
    let plate = area.inset(MARGIN, MARGIN);
    // The main button loses its bright fill while something else has the focus, so that only one thing looks focused.
    let is_filled = is_main && (is_lit || !ui.menu.shows_focus());
    ui.plate(plate, is_lit, is_filled);
    let size = if is_main { MAIN_SIZE } else { OTHER_SIZE };
    let (ink, detail_ink) = if is_filled {
        (theme::WELL, theme::WELL)
    } else if is_main {
        (theme::ACCENT, theme::QUIET)
    } else {
        (theme::BRIGHT, theme::QUIET)
    };

    let canvas = &mut *ui.canvas;
    let mut inside = plate.inset(PADDING, PADDING);
    mode_pictures::draw(
        canvas,
        inside.cut_left(inside.h),
        button.mode,
        button.bot_level,
    );
    inside.cut_left(1.5 * PADDING);
    let icon = inside.cut_right(34.0);
    canvas.icon(Icon::Play, icon, size, ink);
    let verb = inside.cut_top(inside.h * 0.6);
    canvas.text(canvas.say(button.verb), verb, pen(size, ink));
    canvas.text(&button.detail, inside, pen(14.0, detail_ink));
}
