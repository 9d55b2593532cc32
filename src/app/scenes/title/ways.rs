//! The title's ways into a game. The first is the main one, and one press takes it.
//!
//! Lengths in constants are in interface units.

use super::Message;
use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::language::{label, Label, Text};
use crate::app::pages::game_rows::table_name;
use crate::app::pages::modes::{best_words, pictures};
use crate::app::store::records::RecordTable;
use crate::app::ui::button::Ui;
use crate::app::ui::icons::Icon;
use crate::app::ui::menu::Target;
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::game::mode::Mode;

const MAIN_HEIGHT: f32 = 84.0;
const OTHER_HEIGHT: f32 = 62.0;
const MAIN_SIZE: f32 = 28.0;
const OTHER_SIZE: f32 = 18.0;
/// Around each, as around a button.
const MARGIN: f32 = 3.0;
const PADDING: f32 = 8.0;

pub(super) struct WayIn {
    verb: Text,
    detail: Label,
    /// What is pictured.
    mode: Mode,
    bot_level: Option<u32>,
    message: Message,
}

pub(super) fn ways_in(context: &Context) -> Vec<WayIn> {
    let language = context.language();
    let mut ways = Vec::new();
    if let Some(game) = context.store.unfinished() {
        let name = table_name(RecordTable::of(&game.setup), language);
        ways.push(WayIn {
            verb: Text::Continue,
            detail: label!("{name} · {}", language.clock(game.end_ms, 0)),
            mode: game.setup.mode,
            bot_level: pictures::bot_in(&game.setup),
            message: Message::Continue,
        });
    }
    let mode = context.options().mode;
    let name = table_name(context.record_table(mode), language);
    ways.push(WayIn {
        verb: if ways.is_empty() {
            Text::Play
        } else {
            Text::NewGame
        },
        detail: match best_words(context, mode) {
            Some(best) => label!("{name} · {best}"),
            None => name,
        },
        mode,
        bot_level: pictures::chosen_bot(mode, context.options()),
        message: Message::Play,
    });
    ways
}

pub(super) fn height(count: usize) -> f32 {
    MAIN_HEIGHT + (count - 1) as f32 * OTHER_HEIGHT
}

/// Takes their room from the top of `column`.
pub(super) fn draw(ui: &mut Ui<Message>, column: &mut Rect, ways: &[WayIn]) {
    for (index, way) in ways.iter().enumerate() {
        let is_main = index == 0;
        let height = if is_main { MAIN_HEIGHT } else { OTHER_HEIGHT };
        draw_way(ui, column.cut_top(height * ui.canvas.unit), way, is_main);
    }
}

fn draw_way(ui: &mut Ui<Message>, area: Rect, way: &WayIn, is_main: bool) {
    let unit = ui.canvas.unit;
    let is_lit = ui.menu.add(Target {
        is_first: is_main,
        ..Target::new(area, Some(way.message))
    });
    let face = area.inset(MARGIN * unit, MARGIN * unit);
    // Filled with the accent, it would look focused beside the thing that is.
    let is_filled = is_main && (is_lit || !ui.menu.shows_focus());
    ui.face(face, is_lit, is_filled);
    let size = if is_main { MAIN_SIZE } else { OTHER_SIZE };
    let (ink, detail_ink) = if is_filled {
        (theme::WELL, theme::WELL)
    } else if is_main {
        (theme::ACCENT, theme::QUIET)
    } else {
        (theme::BRIGHT, theme::QUIET)
    };

    let canvas = &mut *ui.canvas;
    let mut inside = face.inset(PADDING * unit, PADDING * unit);
    pictures::draw(canvas, inside.cut_left(inside.h), way.mode, way.bot_level);
    inside.cut_left(1.5 * PADDING * unit);
    let icon = inside.cut_right(34.0 * unit);
    canvas.icon(Icon::Play, icon, size * unit, ink);
    let verb = inside.cut_top(inside.h * 0.6);
    canvas.text(canvas.say(way.verb), verb, pen(size * unit, ink));
    canvas.text(&way.detail, inside, pen(14.0 * unit, detail_ink));
}
