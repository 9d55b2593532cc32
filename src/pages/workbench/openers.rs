//! The book's openers, to choose one to train.

use super::picture_row::{self, ROW_HEIGHT};
use crate::context::Context;
use crate::geometry::Rect;
use crate::language::Text;
use crate::navigation::{DrillKind, GameSource, Offer, Page, Step};
use crate::pages::widgets::begin;
use crate::ui::button::Ui;
use crate::ui::menu::Target;
use crate::ui::theme;
use engine::review::openers::Opener;
use engine::rules::piece::TETROMINOES;

const WIDTH: f32 = 520.0;

pub(crate) struct OpenersPage;

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Train(Opener),
    Back,
}

impl Page for OpenersPage {
    type Message = Message;
    const BACK: Message = Message::Back;

    fn update(&mut self, _context: &mut Context, message: Message) -> Step {
        match message {
            Message::Train(opener) => Step::side_trip(GameSource::Drill(DrillKind::Opener(opener))),
            Message::Back => Step::Pop,
        }
    }

    fn draw(&self, context: &Context, ui: Ui, offer: Offer<Message>) -> Text {
        let mut sheet = begin(context, ui, Text::TrainOpeners, (WIDTH, None), &[]);
        sheet.note(sheet.say(Text::AboutTrainOpeners), theme::QUIET);
        for opener in Opener::all() {
            let shapes = opener.shapes();
            let second_bag = shapes
                .iter()
                .find(|shape| shape.piece_count() > TETROMINOES.len());
            let Some(shape) = second_bag.or(shapes.first()) else {
                continue;
            };
            let id = DrillKind::Opener(opener).id();
            let streak = context.store.best_streak(id);
            let detail = match second_bag {
                _ if streak > 0 => Text::DrillBestStreak,
                Some(_) => Text::OpenerOfTwoBags,
                None => Text::OpenerOfOneBag,
            };
            let detail = context.language().fill(detail, &[&streak]);
            let target = Target::new(Rect::default(), Some(offer(Message::Train(opener))));
            let row = sheet.plate(ROW_HEIGHT, target);
            picture_row::draw(sheet.ui.canvas, row, &shape.board, opener.name(), &detail);
        }
        sheet.end();
        Text::TrainOpeners
    }
}
