//! The book's openers, to choose one to train.

use super::picture_row::{self, ROW_HEIGHT};
use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::language::Text;
use crate::app::navigation::{DrillKind, GameSource, NoAnswer, Page, Step};
use crate::app::pages::widgets::begin;
use crate::app::ui::button::Ui;
use crate::app::ui::menu::Target;
use crate::app::ui::theme;
use crate::review::openers::Opener;
use crate::rules::piece::TETROMINOES;

/// In interface units.
const WIDTH: f32 = 520.0;

pub(crate) struct OpenersPage;

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Train(Opener),
    Back,
}

impl Page for OpenersPage {
    type Message = Message;
    type Answer = NoAnswer;
    const BACK: Message = Message::Back;

    fn update(&mut self, _context: &mut Context, message: Message) -> Step<Self> {
        match message {
            Message::Train(opener) => Step::visit(GameSource::Drill(DrillKind::Opener(opener))),
            Message::Back => Step::Pop,
        }
    }

    fn draw(&self, context: &Context, ui: Ui<Message>) -> Text {
        let mut sheet = begin::<Self>(context, ui, Text::TrainOpeners, (WIDTH, None), &[]);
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
            let streak = context.store.practice().best_streak(id);
            let detail = match second_bag {
                _ if streak > 0 => Text::DrillBestStreak,
                Some(_) => Text::OpenerOfTwoBags,
                None => Text::OpenerOfOneBag,
            };
            let detail = context.language().fill_label(detail, &[&streak]);
            let target = Target::new(Rect::default(), Some(Message::Train(opener)));
            let row = sheet.plate(ROW_HEIGHT * sheet.unit(), target);
            picture_row::draw(sheet.ui.canvas, row, &shape.board, opener.name(), &detail);
        }
        sheet.end();
        Text::TrainOpeners
    }
}
