//! Storage has refused a game or progress. This says so, and offers to export it or to make room.

use super::confirm::ConfirmPage;
use super::export::ExportPage;
use super::widgets::{begin_card, begin_question};
use crate::causes::Cause;
use crate::context::{Context, Request};
use crate::language::Text;
use crate::navigation::{unexpected, Answer, Offer, Page, Step};
use crate::store::records::Entry;
use crate::ui::button::{Ui, Weight};
use crate::ui::sheet::Answers;
use crate::ui::theme;

/// In points.
const WIDTH: f32 = 440.0;
const GAP_OVER_BUTTONS: f32 = 4.0;

pub(crate) struct UnsavedPage {
    /// The player has asked to quit, and would lose it.
    is_quitting: bool,
    /// The games whose replays would go to make room. Empty where more room would not help.
    old_games: Vec<Entry>,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Export,
    AskToMakeRoom,
    Quit,
    Back,
}

impl UnsavedPage {
    pub fn new(context: &Context, is_quitting: bool) -> UnsavedPage {
        let mut old_games = Vec::new();
        if context.store.is_full() {
            old_games.extend(context.store.records().old_replays().into_iter().cloned());
        }
        UnsavedPage {
            is_quitting,
            old_games,
        }
    }

    fn make_room(&mut self, context: &mut Context) {
        if let Err(cause) = context.store.delete_old_replays(&self.old_games) {
            context.report(Text::ChangeNotSaved, &cause);
        }
        *self = UnsavedPage::new(context, self.is_quitting);
    }

    fn ask_to_make_room(&self, context: &Context) -> Step {
        let language = context.language();
        let count = language.number(self.old_games.len() as u64);
        let question = ConfirmPage {
            title: Text::AskDeleteOldReplays,
            warning: language.fill(Text::OldReplaysWillGo, &[&count]),
            keep: Text::DoNotDelete,
            go_ahead: Text::DeleteGame,
        };
        Step::push(question)
    }
}

impl Page for UnsavedPage {
    type Message = Message;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        match message {
            Message::Export => return Step::push(ExportPage::new(context)),
            Message::AskToMakeRoom => return self.ask_to_make_room(context),
            Message::Quit => context.request(Request::Quit),
            Message::Back => return Step::Pop,
        }
        Step::Stay
    }

    fn answered(&mut self, context: &mut Context, answer: Answer) -> Step {
        match answer {
            Answer::Confirmed => self.make_room(context),
            other => return unexpected(other),
        }
        Step::Stay
    }

    /// The player may also have made room outside the game.
    fn advance(&mut self, context: &mut Context) -> Step {
        if context.store.has_unsaved() {
            return Step::Stay;
        }
        context.notify(Text::AllIsSaved, &[]);
        Step::Pop
    }

    fn draw(&self, context: &Context, ui: Ui, offer: Offer<Message>) -> Text {
        let language = context.language();
        let mut sheet = if self.is_quitting {
            let answers = Answers {
                safe: (Text::ExportEverything, offer(Message::Export)),
                dangerous: (Text::QuitAnyway, offer(Message::Quit)),
            };
            begin_question(context, ui, Text::NotSaved, answers)
        } else {
            begin_card(context, ui, Text::NotSaved, WIDTH)
        };
        let cause = match context.store.refusal() {
            Some(cause) => cause.words(language),
            None => Text::StorageIsFull.words(language),
        };
        sheet.note(&language.fill(Text::WhyNotSaved, &[&cause]), theme::BRIGHT);
        if !self.is_quitting {
            sheet.space(GAP_OVER_BUTTONS);
            sheet.button(Text::ExportEverything, offer(Message::Export), Weight::Main);
            if !self.old_games.is_empty() {
                sheet.button(
                    Text::DeleteOldReplays,
                    offer(Message::AskToMakeRoom),
                    Weight::Plain,
                );
            }
            sheet.button(Text::NotNow, offer(Message::Back), Weight::Plain);
        }
        sheet.end();
        Text::NotSaved
    }
}
