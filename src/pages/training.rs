//! The Training page, which leads to Practice, the workbench and the two drills.

use super::mode_pictures::{self, Picture};
use super::widgets::{begin, card_grid, link, PageSize};
use super::workbench::{EditorPage, OpenersPage, SetupsPage};
use crate::context::{Context, Request};
use crate::geometry::Rect;
use crate::language::Text;
use crate::navigation::{unexpected, Answer, DrillKind, GameSource, Offer, Page, Step};
use crate::ui::button::Ui;
use crate::ui::menu::Target;
use crate::ui::text::pen;
use crate::ui::theme;
use engine::game::mode::Mode;
use engine::game::setup::Start;

const SIZE: PageSize = (900.0, None);
const TWO_COLUMNS_FROM: f32 = 520.0;
const CARD_HEIGHT: f32 = 100.0;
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

pub(crate) struct TrainingPage;

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Practise,
    Edit,
    DrillFinesse,
    TrainOpeners,
    SavedSetups,
    PasteFumen,
    Back,
}

struct Card {
    name: Text,
    about: Text,
    picture: Picture,
    message: Message,
}

impl Page for TrainingPage {
    type Message = Message;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        match message {
            Message::Practise => Step::play(GameSource::NewGame(Mode::Practice)),
            Message::Edit => Step::push(EditorPage::new(Start::default())),
            Message::DrillFinesse => Step::side_trip(GameSource::Drill(DrillKind::Finesse)),
            Message::TrainOpeners => Step::push(OpenersPage),
            Message::SavedSetups => Step::push(SetupsPage::new(context)),
            Message::PasteFumen => {
                context.request(Request::Paste);
                Step::Stay
            }
            Message::Back => Step::Pop,
        }
    }

    fn answered(&mut self, context: &mut Context, answer: Answer) -> Step {
        match answer {
            Answer::Place(index) => match context.store.setups().get(index) {
                Some(setup) => Step::push(EditorPage::of_setup(setup)),
                None => Step::Stay,
            },
            other => unexpected(other),
        }
    }

    fn draw(&self, context: &Context, ui: Ui, offer: Offer<Message>) -> Text {
        let mut sheet = begin(context, ui, Text::Training, SIZE, &[]);
        let columns = if sheet.width() >= TWO_COLUMNS_FROM {
            2
        } else {
            1
        };
        let cards = cards();
        let areas = card_grid(&mut sheet, cards.len(), columns, CARD_HEIGHT);
        for (card, area) in cards.iter().zip(areas) {
            card.draw(&mut sheet.ui, area, offer);
        }
        let open_setups = offer(Message::SavedSetups);
        link(&mut sheet, Text::SavedSetups, None, open_setups);
        let paste = offer(Message::PasteFumen);
        link(&mut sheet, Text::PasteFumen, Some(Text::AboutFumen), paste);
        sheet.end();
        Text::Training
    }
}

fn cards() -> [Card; 4] {
    [
        Card {
            name: Text::Practice,
            about: Text::AboutPractice,
            picture: mode_pictures::picture(Mode::Practice),
            message: Message::Practise,
        },
        Card {
            name: Text::Workbench,
            about: Text::AboutWorkbench,
            picture: WORKBENCH,
            message: Message::Edit,
        },
        Card {
            name: Text::DrillFinesse,
            about: Text::AboutDrillFinesse,
            picture: FINESSE,
            message: Message::DrillFinesse,
        },
        Card {
            name: Text::TrainOpeners,
            about: Text::AboutTrainOpeners,
            picture: OPENER,
            message: Message::TrainOpeners,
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
