//! The list of saved games, newest first.

use super::game_rows::{details, table_name};
use super::replay::ReplayPage;
use super::widgets::{begin, link, COLUMN};
use crate::app::context::{Context, Request};
use crate::app::language::Text;
use crate::app::navigation::{NoAnswer, Page, Step};
use crate::app::ui::button::{Ui, Weight};
use crate::app::ui::icons::Icon;
use crate::app::ui::sheet::Row;
use crate::app::ui::theme;
use crate::app::view::figures;

/// The list starts with this many games, and grows by as many when asked.
const GAMES_AT_A_TIME: usize = 30;

pub(crate) struct ReplaysPage {
    games_shown: usize,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    OpenFile,
    PasteLink,
    /// By its place among all the records.
    OpenGame(usize),
    ShowMore,
    Back,
}

impl ReplaysPage {
    pub fn new() -> ReplaysPage {
        ReplaysPage {
            games_shown: GAMES_AT_A_TIME,
        }
    }
}

impl Page for ReplaysPage {
    type Message = Message;
    type Answer = NoAnswer;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step<Self> {
        match message {
            Message::OpenFile => context.request(Request::PickFile),
            Message::PasteLink => context.request(Request::Paste),
            Message::OpenGame(index) => return ReplayPage::open_saved(context, index),
            Message::ShowMore => self.games_shown += GAMES_AT_A_TIME,
            Message::Back => return Step::Pop,
        }
        Step::Stay
    }

    fn draw(&self, context: &Context, ui: Ui<Message>) -> Text {
        let language = context.language();
        let records = context.store.records();
        let ranks = records.ranks();
        let newest_first = records.entries().iter().enumerate().rev();
        let mut games = newest_first
            .filter(|(_, entry)| entry.replay.is_some())
            .peekable();

        let mut sheet = begin::<Self>(context, ui, Text::Replays, COLUMN, &[]);
        if games.peek().is_none() {
            sheet.note(sheet.say(Text::NoReplays), theme::QUIET);
        }
        link(&mut sheet, Text::OpenFile, None, Message::OpenFile);
        link(&mut sheet, Text::PasteLink, None, Message::PasteLink);
        for (index, entry) in games.by_ref().take(self.games_shown) {
            let is_best = ranks[index] == Some(0);
            let row = Row {
                label: &table_name(entry.table, language),
                detail: &details(context, entry),
                value: &figures::headline(entry, language),
                value_color: if is_best { theme::GOLD } else { theme::BRIGHT },
                // A star marks the games that are never pruned.
                icon: Some(if entry.kept || is_best {
                    Icon::Star
                } else {
                    Icon::Right
                }),
            };
            sheet.link(row, Some(Message::OpenGame(index)), None);
        }
        if games.peek().is_some() {
            sheet.button(Text::ShowMore, Message::ShowMore, Weight::Plain);
        }
        sheet.end();
        Text::Replays
    }
}
