//! The saved setups, to open or delete.

use super::picture_row::{self, ROW_HEIGHT};
use super::EditorPage;
use crate::app::context::Context;
use crate::app::language::{Label, Text};
use crate::app::navigation::{Page, Step};
use crate::app::pages::confirm::{ConfirmPage, Confirmed};
use crate::app::pages::game_rows::{draw_empty_list, EmptyListPicture};
use crate::app::pages::widgets::{begin, deletable_row, COLUMN};
use crate::app::store::practice::SavedSetup;
use crate::app::ui::button::Ui;
use crate::app::ui::sheet::Sheet;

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
    /// Each with its id, as last drawn, so that a choice is of what the player saw.
    listed: Vec<(String, SavedSetup)>,
    /// An editor waits underneath for the choice. Otherwise one is opened for it.
    is_for_editor: bool,
    to_delete: Option<String>,
}

/// A place in `PracticeData::setups`.
#[derive(Clone, Copy)]
pub(crate) struct ChosenSetup(pub usize);

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Open(usize),
    Delete(usize),
    DeleteConfirmed(Confirmed),
    Back,
}

impl SetupsPage {
    pub fn new(context: &Context) -> SetupsPage {
        SetupsPage {
            listed: context.store.practice().setups(),
            is_for_editor: false,
            to_delete: None,
        }
    }

    pub(super) fn for_editor(context: &Context) -> SetupsPage {
        SetupsPage {
            is_for_editor: true,
            ..SetupsPage::new(context)
        }
    }

    fn open(&self, context: &Context, index: usize) -> Option<Step<Self>> {
        let (id, setup) = self.listed.get(index)?;
        if !self.is_for_editor {
            return Some(Step::push(EditorPage::of_setup(setup)));
        }
        let saved = context.store.practice().setups();
        let place = saved.iter().position(|(saved_id, _)| saved_id == id)?;
        Some(Step::PopWith(ChosenSetup(place)))
    }

    fn ask_to_delete(&mut self, context: &Context, index: usize) -> Option<Step<Self>> {
        let (id, setup) = self.listed.get(index)?;
        self.to_delete = Some(id.clone());
        let question = ConfirmPage {
            title: Text::AskDeleteSetup,
            warning: context.language().fill(Text::SetupWillGo, &[&setup.name()]),
            keep: Text::DoNotDelete,
            go_ahead: Text::DeleteGame,
        };
        Some(Step::ask(question, Message::DeleteConfirmed))
    }

    fn delete(&mut self, context: &mut Context) {
        let Some(id) = self.to_delete.take() else {
            return;
        };
        if let Err(cause) = context.store.delete_setup(&id) {
            context.report(Text::ChangeNotSaved, &cause);
        }
    }
}

impl Page for SetupsPage {
    type Message = Message;
    type Answer = ChosenSetup;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step<Self> {
        let step = match message {
            Message::Open(index) => self.open(context, index),
            Message::Delete(index) => self.ask_to_delete(context, index),
            Message::DeleteConfirmed(Confirmed) => {
                self.delete(context);
                None
            }
            Message::Back => Some(Step::Pop),
        };
        step.unwrap_or(Step::Stay)
    }

    /// The editor, an import or another window may have changed the list.
    fn advance(&mut self, context: &mut Context) -> Step<Self> {
        self.listed = context.store.practice().setups();
        Step::Stay
    }

    fn draw(&self, context: &Context, ui: Ui<Message>) -> Text {
        let mut sheet = begin::<Self>(context, ui, Text::SavedSetups, COLUMN, &[]);
        if self.listed.is_empty() {
            let advice = sheet.say(Text::AboutSetups);
            draw_empty_list(&mut sheet, EMPTY_PICTURE, Text::NoSetups, advice);
        }
        for (index, (_, setup)) in self.listed.iter().enumerate() {
            draw_row(&mut sheet, index, setup, context.local_date(setup.date));
        }
        sheet.end();
        Text::SavedSetups
    }
}

fn draw_row(sheet: &mut Sheet<Message>, index: usize, setup: &SavedSetup, date: Label) {
    let row = deletable_row(
        sheet,
        ROW_HEIGHT * sheet.unit(),
        Message::Open(index),
        Message::Delete(index),
    );
    if row.overlap(sheet.ui.canvas.clip).is_some() {
        let board = setup.start().unwrap_or_default().board;
        picture_row::draw(sheet.ui.canvas, row, &board, &setup.name(), &date);
    }
}
