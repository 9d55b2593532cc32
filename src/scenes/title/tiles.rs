//! The title's tiles for Train and Today.

use super::message::Message;
use crate::context::Context;
use crate::geometry::Rect;
use crate::language::Text;
use crate::navigation::Offer;
use crate::pages::mode_pictures::{self, Picture};
use crate::ui::button::Ui;
use crate::ui::menu::Target;
use crate::ui::text::pen;
use crate::ui::theme::{self, Color};
use crate::view::medals;

/// The height of the two tiles when they are side by side.
pub(super) const HEIGHT: f32 = 64.0;
/// The same margin as a button has, so that their edges line up.
const MARGIN: f32 = 3.0;
const PADDING: f32 = 7.0;
/// A narrower tile has only its words.
const WIDTH_FOR_PICTURE: f32 = 170.0;

/// A T over its slot.
#[rustfmt::skip]
const TRAIN: Picture = [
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
    detail: String,
    detail_ink: Color,
    picture: Picture,
    message: Message,
}

/// Draws the tiles side by side, or one over the other if `area` is tall enough.
pub(super) fn draw(context: &Context, ui: &mut Ui, area: Rect, offer: Offer<Message>) {
    let columns = if area.h > 1.5 * HEIGHT { 1 } else { 2 };
    for (index, tile) in [train(context), today(context)].iter().enumerate() {
        draw_tile(ui, area.grid_cell(columns, 2 / columns, index), tile, offer);
    }
}

fn train(context: &Context) -> Tile {
    let store = &context.store;
    let has_cleared_a_row = store
        .records()
        .entries()
        .iter()
        .any(|game| !game.from_friend && game.standing.lines > 0);
    let (detail, detail_ink) = if has_cleared_a_row || !store.learning().lessons.is_empty() {
        (Text::TitleTrain, theme::QUIET)
    } else {
        (Text::TitleNewcomer, theme::GOLD)
    };
    Tile {
        name: Text::Train,
        detail: context.language().say(detail).to_string(),
        detail_ink,
        picture: TRAIN,
        message: Message::Train,
    }
}

/// The tile turns gold once the day's game or puzzle is done. It never nags about the streak.
fn today(context: &Context) -> Tile {
    let language = context.language();
    let is_done = context.log_of(context.today()).is_done();
    Tile {
        name: Text::Today,
        detail: match context.streak().current {
            0 => language.say(Text::TitleToday).to_string(),
            days => medals::streak(days, language),
        },
        detail_ink: if is_done { theme::GOLD } else { theme::QUIET },
        picture: TODAY,
        message: Message::Today,
    }
}

fn draw_tile(ui: &mut Ui, area: Rect, tile: &Tile, offer: Offer<Message>) {
    let is_lit = ui.menu.add(Target::new(area, Some(offer(tile.message))));
    let plate = area.inset(MARGIN, MARGIN);
    ui.plate(plate, is_lit, false);

    let canvas = &mut *ui.canvas;
    let mut inside = plate.inset(PADDING, PADDING);
    let mut name_pen = pen(19.0, theme::BRIGHT);
    let mut detail_pen = pen(13.0, tile.detail_ink);
    if area.w >= WIDTH_FOR_PICTURE {
        mode_pictures::draw_tile(canvas, inside.cut_left(inside.h), tile.picture);
        inside.cut_left(1.3 * PADDING);
    } else {
        name_pen = name_pen.centered();
        detail_pen = detail_pen.centered();
    }
    let name = inside.cut_top(inside.h * 0.6);
    canvas.text(canvas.say(tile.name), name, name_pen);
    canvas.text(&tile.detail, inside, detail_pen);
}
