//! The saved setups, to choose or delete. It answers with the chosen one's index in the store's list.

use super::picture_row::{self, ROW_HEIGHT};
use crate::context::Context;
use crate::language::Text;
use crate::navigation::{unexpected, Answer, Offer, Page, Step};
use crate::pages::confirm::ConfirmPage;
use crate::pages::empty_list::{draw_empty_list, EmptyListPicture};
use crate::pages::widgets::{begin, deletable_row, COLUMN};
use crate::store::{Listed, SavedSetup};
use crate::ui::button::Ui;
use crate::ui::sheet::Sheet;
use std::rc::Rc;

const EMPTY_PICTURE: EmptyListPicture = [
    "..........",
    "....T.....",
    "...TTT....",
    "..........",
    "LL.....SS.",
    "JL...ZSSOO",
    "JLJJ.ZZZOO",
];

pub(crate) struct SetupsPage {
    /// The list as it was last drawn, so that a press acts on the row that the player saw.
    listed: Rc<[Listed<SavedSetup>]>,
    to_delete: Option<Listed<SavedSetup>>,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Open(usize),
    Delete(usize),
    Back,
}

impl SetupsPage {
    pub fn new(context: &Context) -> SetupsPage {
        SetupsPage {
            listed: context.store.setups(),
            to_delete: None,
        }
    }

    fn open(&self, context: &Context, index: usize) -> Option<Step> {
        let setup = self.listed.get(index)?;
        let saved = context.store.setups();
        let place = saved.iter().position(|saved| saved == setup)?;
        Some(Step::PopWith(Answer::Place(place)))
    }

    fn ask_to_delete(&mut self, context: &Context, index: usize) -> Option<Step> {
        let setup = self.listed.get(index)?;
        self.to_delete = Some(setup.clone());
        let question = ConfirmPage {
            title: Text::AskDeleteSetup,
            warning: context.language().fill(Text::SetupWillGo, &[&setup.title]),
            keep: Text::DoNotDelete,
            go_ahead: Text::DeleteGame,
        };
        Some(Step::push(question))
    }

    fn delete(&mut self, context: &mut Context) {
        let Some(setup) = self.to_delete.take() else {
            return;
        };
        if let Err(cause) = context.store.delete_listed(&setup) {
            context.report(Text::ChangeNotSaved, &cause);
        }
    }
}

impl Page for SetupsPage {
    type Message = Message;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        let step = match message {
            Message::Open(index) => self.open(context, index),
            Message::Delete(index) => self.ask_to_delete(context, index),
            Message::Back => Some(Step::Pop),
        };
        step.unwrap_or(Step::Stay)
    }

    fn answered(&mut self, context: &mut Context, answer: Answer) -> Step {
        match answer {
            Answer::Confirmed => self.delete(context),
            other => return unexpected(other),
        }
        Step::Stay
    }

    /// The editor, an import or another window may have changed the list.
    fn advance(&mut self, context: &mut Context) -> Step {
        self.listed = context.store.setups();
        Step::Stay
    }

    fn draw(&self, context: &Context, ui: Ui, offer: Offer<Message>) -> Text {
        let mut sheet = begin(context, ui, Text::SavedSetups, COLUMN, &[]);
        if self.listed.is_empty() {
            draw_empty_list(&mut sheet, EMPTY_PICTURE, Text::NoSetups, Text::AboutSetups);
        }
        for (index, setup) in self.listed.iter().enumerate() {
            draw_row(&mut sheet, context, index, setup, offer);
        }
        sheet.end();
        Text::SavedSetups
    }
}

fn draw_row(
    sheet: &mut Sheet,
    context: &Context,
    index: usize,
    setup: &Listed<SavedSetup>,
    offer: Offer<Message>,
) {
    let row = deletable_row(
        sheet,
        ROW_HEIGHT,
        offer(Message::Open(index)),
        offer(Message::Delete(index)),
    );
    if row.overlap(sheet.ui.canvas.clip).is_some() {
        let date = context.local_date(setup.value.date);
        let board = setup.value.start().unwrap_or_default().board;
        picture_row::draw(sheet.ui.canvas, row, &board, &setup.title, &date);
    }
}
