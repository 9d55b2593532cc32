//! The setups that can be drilled: the book's openers, the player's saved setups, and a pasted fumen.

use super::picture_row::{self, ROW_HEIGHT};
use crate::context::{Context, Request};
use crate::geometry::Rect;
use crate::input::{Signal, SignalKind};
use crate::language::Text;
use crate::navigation::{DrillKind, DrilledSetup, GameSource, Offer, Page, Pastes, Reading, Step};
use crate::pages::widgets::{begin, link};
use crate::store::{Listed, SavedSetup};
use crate::ui::button::Ui;
use crate::ui::menu::{Menu, Target};
use crate::ui::sheet::Sheet;
use crate::ui::theme;
use engine::formats::fumen::{self, Diagram};
use engine::learn::course::Course;
use engine::learn::plan::Plan;
use engine::review::openers::Opener;
use engine::rules::board::Board;
use engine::rules::piece::TETROMINOES;
use engine::rules::randomizer::Dice;
use std::rc::Rc;

const WIDTH: f32 = 520.0;

pub(crate) struct SetupDrillsPage {
    saved: Rc<[Listed<SavedSetup>]>,
    pasted: String,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Opener(Opener),
    Saved(usize),
    Paste,
    Pasted,
    Back,
}

pub(crate) fn drill_of_fumen(context: &mut Context, pages: &[Diagram]) -> Step {
    let plans = Plan::of_pages(pages);
    let id = plans.first().map(Plan::id).unwrap_or_default();
    start_drill(context, id, plans)
}

/// Starts the drill, or says why it can't be.
fn start_drill(context: &mut Context, id: String, plans: Vec<Plan>) -> Step {
    if plans.is_empty() {
        context.notify(Text::NothingToBuild, &[]);
        return Step::Stay;
    }
    let rotation = context.practice_rotation();
    let Some(first_deal) = Course::deal(&plans, rotation, &mut Dice::new(0)) else {
        context.notify(Text::CannotBeBuilt, &[]);
        return Step::Stay;
    };
    let setup = DrilledSetup {
        id,
        plans,
        first_deal,
    };
    Step::side_trip(GameSource::Drill(DrillKind::Setup(Rc::new(setup))))
}

impl SetupDrillsPage {
    pub fn new(context: &Context) -> SetupDrillsPage {
        SetupDrillsPage {
            saved: context.store.setups(),
            pasted: String::new(),
        }
    }

    fn board_of(&self, index: usize) -> Board {
        self.saved[index].value.start().unwrap_or_default().board
    }

    fn draw_saved(&self, sheet: &mut Sheet, context: &Context, offer: Offer<Message>) {
        for (index, setup) in self.saved.iter().enumerate() {
            let target = Target::new(Rect::default(), Some(offer(Message::Saved(index))));
            let row = sheet.plate(ROW_HEIGHT, target);
            if row.overlap(sheet.ui.canvas.clip).is_none() {
                continue;
            }
            let board = self.board_of(index);
            let plan = Plan::of_board(&board);
            let detail = match plan.map_or(0, |plan| context.store.best_streak(&plan.id())) {
                0 => context.local_date(setup.value.date),
                streak => context.language().fill(Text::DrillBestStreak, &[&streak]),
            };
            picture_row::draw(sheet.ui.canvas, row, &board, &setup.title, &detail);
        }
    }
}

impl Page for SetupDrillsPage {
    type Message = Message;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        match message {
            Message::Opener(opener) => {
                start_drill(context, opener.name().into(), Plan::of_opener(opener))
            }
            Message::Saved(index) => {
                let plan = Plan::of_board(&self.board_of(index));
                let id = plan.as_ref().map(Plan::id).unwrap_or_default();
                start_drill(context, id, Vec::from_iter(plan))
            }
            Message::Paste => {
                context.request(Request::Paste);
                Step::Stay
            }
            Message::Pasted => match fumen::decode(&self.pasted) {
                Ok(pages) => drill_of_fumen(context, &pages),
                Err(cause) => {
                    context.report(Text::CannotOpen, &cause);
                    Step::Stay
                }
            },
            Message::Back => Step::Pop,
        }
    }

    fn pastes(&self) -> Pastes {
        Pastes::Read
    }

    fn read(&mut self, _context: &mut Context, signal: &Signal, _menu: &Menu) -> Reading<Message> {
        let SignalKind::Text(text) = &signal.kind else {
            return Reading::ForMenu;
        };
        self.pasted.clone_from(text);
        Reading::Means(Message::Pasted)
    }

    fn draw(&self, context: &Context, ui: Ui, offer: Offer<Message>) -> Text {
        let mut sheet = begin(context, ui, Text::TrainOpeners, (WIDTH, None), &[]);
        sheet.note(sheet.say(Text::AboutTrainOpeners), theme::QUIET);
        for opener in Opener::all() {
            draw_opener(&mut sheet, context, opener, offer);
        }
        sheet.section(sheet.say(Text::YourOwnSetups));
        let paste = offer(Message::Paste);
        link(
            &mut sheet,
            Text::PasteFumen,
            Some(Text::AboutDrillFumen),
            paste,
        );
        self.draw_saved(&mut sheet, context, offer);
        sheet.end();
        Text::TrainOpeners
    }
}

fn draw_opener(sheet: &mut Sheet, context: &Context, opener: Opener, offer: Offer<Message>) {
    let shapes = opener.shapes();
    let second_bag = shapes
        .iter()
        .find(|shape| shape.piece_count() > TETROMINOES.len());
    let Some(shape) = second_bag.or(shapes.first()) else {
        return;
    };
    let streak = context.store.best_streak(opener.name());
    let detail = match second_bag {
        _ if streak > 0 => Text::DrillBestStreak,
        Some(_) => Text::OpenerOfTwoBags,
        None => Text::OpenerOfOneBag,
    };
    let detail = context.language().fill(detail, &[&streak]);
    let target = Target::new(Rect::default(), Some(offer(Message::Opener(opener))));
    let row = sheet.plate(ROW_HEIGHT, target);
    picture_row::draw(sheet.ui.canvas, row, &shape.board, opener.name(), &detail);
}
