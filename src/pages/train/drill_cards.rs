//! The cards of the Train page that lead to Practice, the drills and the workbench.

use super::Message;
use crate::geometry::Rect;
use crate::language::Text;
use crate::navigation::Offer;
use crate::pages::mode_pictures::{self, Picture};
use crate::pages::widgets::card_grid;
use crate::ui::button::Ui;
use crate::ui::menu::Target;
use crate::ui::sheet::Sheet;
use crate::ui::text::pen;
use crate::ui::theme;
use engine::game::mode::Mode;

const TWO_COLUMNS_FROM: f32 = 520.0;
const CARD_HEIGHT: f32 = 92.0;
const PADDING: f32 = 10.0;
/// The most of a card's width that its picture takes.
const PICTURE_SHARE: f32 = 0.24;
const NAME_HEIGHT: f32 = 28.0;

/// A brush over a board that is half painted.
#[rustfmt::skip]
const WORKBENCH: Picture = [
    "......L",
    ".....L.",
    "....L..",
    "...T...",
    ".......",
    "SSTttgg",
    "JSSTggg",
];

/// A piece, and the place that it must reach.
#[rustfmt::skip]
const FINESSE: Picture = [
    "....J..",
    "....JJJ",
    ".......",
    ".......",
    ".j.....",
    ".j.....",
    "jj.....",
];

/// An opener with one piece still to place.
#[rustfmt::skip]
const OPENER: Picture = [
    ".......",
    ".......",
    ".......",
    "I......",
    "ILL..S.",
    "ILtttSS",
    "ILOtZZS",
];

/// The last piece of a perfect clear.
#[rustfmt::skip]
const PERFECT_CLEAR: Picture = [
    "...T...",
    "..TTT..",
    ".......",
    "LLtttJJ",
    "LOOtSSJ",
    "LOOSSZJ",
    "IIIIZZZ",
];

struct Card {
    name: Text,
    about: Text,
    picture: Picture,
    message: Message,
}

pub(super) fn draw(sheet: &mut Sheet, offer: Offer<Message>) {
    let columns = if sheet.width() >= TWO_COLUMNS_FROM {
        2
    } else {
        1
    };
    let cards = cards();
    let areas = card_grid(sheet, cards.len(), columns, CARD_HEIGHT);
    for (card, area) in cards.iter().zip(areas) {
        card.draw(&mut sheet.ui, area, offer);
    }
}

fn cards() -> [Card; 6] {
    [
        Card {
            name: Text::Practice,
            about: Text::AboutPractice,
            picture: mode_pictures::picture(Mode::Practice),
            message: Message::Practise,
        },
        Card {
            name: Text::Downstacking,
            about: Text::AboutDownstacking,
            picture: mode_pictures::picture(Mode::Dig),
            message: Message::Downstack,
        },
        Card {
            name: Text::DrillClears,
            about: Text::AboutDrillClears,
            picture: PERFECT_CLEAR,
            message: Message::DrillClears,
        },
        Card {
            name: Text::TrainOpeners,
            about: Text::AboutTrainOpeners,
            picture: OPENER,
            message: Message::DrillSetups,
        },
        Card {
            name: Text::DrillFinesse,
            about: Text::AboutDrillFinesse,
            picture: FINESSE,
            message: Message::DrillFinesse,
        },
        Card {
            name: Text::Workbench,
            about: Text::AboutWorkbench,
            picture: WORKBENCH,
            message: Message::Edit,
        },
    ]
}

impl Card {
    fn draw(&self, ui: &mut Ui, area: Rect, offer: Offer<Message>) {
        let is_lit = ui.menu.add(Target {
            scrolls: true,
            ..Target::new(area, Some(offer(self.message)))
        });
        ui.plate(area, is_lit, false);

        let canvas = &mut *ui.canvas;
        let mut inside = area.inset(PADDING, PADDING);
        let picture = inside.cut_left(inside.h.min(area.w * PICTURE_SHARE));
        mode_pictures::draw_tile(canvas, picture, self.picture);
        inside.cut_left(1.2 * PADDING);

        let about = canvas.say(self.about);
        let about_pen = pen(13.0, theme::QUIET);
        let about_height = canvas.paragraph_height(about, inside.w, about_pen.size);
        let mut words = inside.centered(inside.w, NAME_HEIGHT + about_height);
        let name_line = words.cut_top(NAME_HEIGHT);
        canvas.text(canvas.say(self.name), name_line, pen(20.0, theme::WHITE));
        canvas.paragraph(about, words, about_pen);
    }
}
