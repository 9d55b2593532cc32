//! The top ten of each table.

use super::game_rows::{details, table_name};
use super::replay::ReplayPage;
use super::widgets::{self, begin, COLUMN};
use crate::app::context::Context;
use crate::app::language::{label, Text};
use crate::app::navigation::{NoAnswer, Page, Step};
use crate::app::settings::MARATHON_FINISH;
use crate::app::store::records::RecordTable;
use crate::app::ui::button::Ui;
use crate::app::ui::icons::Icon;
use crate::app::ui::sheet::{row, Row, Sheet};
use crate::app::ui::theme;
use crate::app::view::figures;
use crate::game::mode::Mode;
use crate::game::mode_columns::{Choice, Ranking};

pub(crate) struct RecordsPage {
    /// Never empty.
    tables: Vec<RecordTable>,
    index: usize,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    PreviousTable,
    NextTable,
    /// By its place among all the records.
    OpenGame(usize),
    Back,
}

impl RecordsPage {
    /// It opens on the table of the mode last played.
    pub fn new(context: &Context) -> RecordsPage {
        let tables = tables(context);
        let last_played = context.record_table(context.options().mode);
        let index = tables
            .iter()
            .position(|&table| table == last_played)
            .unwrap_or(0);
        RecordsPage { tables, index }
    }
}

fn tables(context: &Context) -> Vec<RecordTable> {
    let mut tables = Vec::new();
    for mode in Mode::all().filter(|mode| mode.row().ranking != Ranking::Unranked) {
        if mode.offers(Choice::Rules) {
            // Each set of rules has a table, and only that of the rules now chosen is listed.
            tables.push(context.record_table(mode));
            continue;
        }
        tables.push(RecordTable { mode, variant: 0 });
        if mode.offers(Choice::Finish) {
            tables.push(RecordTable {
                mode,
                variant: MARATHON_FINISH,
            });
        }
    }
    tables
}

impl Page for RecordsPage {
    type Message = Message;
    type Answer = NoAnswer;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step<Self> {
        match message {
            Message::PreviousTable => self.index = widgets::previous(self.index, self.tables.len()),
            Message::NextTable => self.index = widgets::next(self.index, self.tables.len()),
            Message::OpenGame(index) => return ReplayPage::open_saved(context, index),
            Message::Back => return Step::Pop,
        }
        Step::Stay
    }

    fn draw(&self, context: &Context, ui: Ui<Message>) -> Text {
        let table = self.tables[self.index];
        let mut sheet = begin::<Self>(context, ui, Text::Records, COLUMN, &[]);
        let name = table_name(table, context.language());
        let row = Row {
            value: &name,
            ..row(sheet.say(Text::Mode))
        };
        sheet.stepper(
            row,
            [
                Message::PreviousTable,
                Message::NextTable,
                Message::NextTable,
            ],
            None,
        );
        draw_top_ten(&mut sheet, context, table);
        if context.store.records().best(table).is_none() {
            let text = if table.mode.offers(Choice::Rules) {
                Text::NoCustomRecords
            } else {
                Text::NoRecords
            };
            sheet.note(sheet.say(text), theme::QUIET);
        }
        sheet.end();
        Text::Records
    }
}

fn draw_top_ten(sheet: &mut Sheet<Message>, context: &Context, table: RecordTable) {
    for (rank, (index, entry)) in context.store.records().top(table).enumerate() {
        let has_replay = entry.replay.is_some();
        let row = Row {
            label: &label!("#{}", rank + 1),
            detail: &details(context, entry),
            value: &figures::headline(entry, context.language()),
            value_color: if rank == 0 {
                theme::GOLD
            } else {
                theme::BRIGHT
            },
            icon: has_replay.then_some(Icon::Right),
        };
        sheet.link(row, has_replay.then_some(Message::OpenGame(index)), None);
    }
}
