//! Learn and Today, the two other ways in.
//!
//! Lengths in constants are in interface units.

use super::Message;
use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::language::{Label, Text};
use crate::app::pages::modes::pictures::{self, Picture};
use crate::app::ui::button::Ui;
use crate::app::ui::menu::Target;
use crate::app::ui::text::pen;
use crate::app::ui::theme::{self, Color};
use crate::app::view::medals;

/// Side by side.
pub(super) const HEIGHT: f32 = 64.0;
/// Around each, as around a button.
const MARGIN: f32 = 3.0;
const PADDING: f32 = 7.0;
/// A narrower tile has only its words.
const WIDTH_FOR_PICTURE: f32 = 170.0;

/// A T over its slot.
#[rustfmt::skip]
const LEARN: Picture = [
    ".......",
    "..TTT..",
    "...T...",
    ".......",
    "GGG....",
    "GGtttGG",
    "GGGtGGG",
];

/// A sunrise.
#[rustfmt::skip]
const TODAY: Picture = [
    "...L...",
    ".L...L.",
    "...O...",
    "L.OOO.L",
    "..OOO..",
    "JJJJJJJ",
    "..JJJ..",
];

struct Tile {
    name: Text,
    detail: Label,
    detail_ink: Color,
    picture: Picture,
    message: Message,
}

/// Side by side, or one over the other in an area with the height for that.
pub(super) fn draw(context: &Context, ui: &mut Ui<Message>, area: Rect) {
    let columns = if area.h > 1.5 * HEIGHT * ui.canvas.unit {
        1
    } else {
        2
    };
    for (index, tile) in [learn(context), today(context)].iter().enumerate() {
        draw_tile(ui, area.grid_cell(columns, 2 / columns, index), tile);
    }
}

fn learn(context: &Context) -> Tile {
    let store = &context.store;
    let has_played = store
        .records()
        .entries()
        .iter()
        .any(|game| !game.from_friend);
    let (detail, detail_ink) = if has_played || !store.learning().lessons.is_empty() {
        (Text::TitleLearn, theme::QUIET)
    } else {
        (Text::TitleNewcomer, theme::GOLD)
    };
    Tile {
        name: Text::Learn,
        detail: context.language().fill_label(detail, &[]),
        detail_ink,
        picture: LEARN,
        message: Message::Learn,
    }
}

/// It is lit once the day is done, and never asks for anything.
fn today(context: &Context) -> Tile {
    let language = context.language();
    let is_done = context.log_of(context.today()).is_done();
    Tile {
        name: Text::Today,
        detail: match context.streak().current {
            0 => language.fill_label(Text::TitleToday, &[]),
            days => medals::streak(days, language),
        },
        detail_ink: if is_done { theme::GOLD } else { theme::QUIET },
        picture: TODAY,
        message: Message::Today,
    }
}

fn draw_tile(ui: &mut Ui<Message>, area: Rect, tile: &Tile) {
    let unit = ui.canvas.unit;
    let is_lit = ui.menu.add(Target::new(area, Some(tile.message)));
    let face = area.inset(MARGIN * unit, MARGIN * unit);
    ui.face(face, is_lit, false);

    let canvas = &mut *ui.canvas;
    let mut inside = face.inset(PADDING * unit, PADDING * unit);
    let mut name_pen = pen(19.0 * unit, theme::BRIGHT);
    let mut detail_pen = pen(13.0 * unit, tile.detail_ink);
    if area.w >= WIDTH_FOR_PICTURE * unit {
        pictures::draw_tile(canvas, inside.cut_left(inside.h), tile.picture);
        inside.cut_left(1.3 * PADDING * unit);
    } else {
        name_pen = name_pen.centered();
        detail_pen = detail_pen.centered();
    }
    let name = inside.cut_top(inside.h * 0.6);
    canvas.text(canvas.say(tile.name), name, name_pen);
    canvas.text(&tile.detail, inside, detail_pen);
}
