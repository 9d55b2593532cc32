//! The top ten of each table.

use super::game_rows::{details, rules_line, table_name};
use super::replay::ReplayPage;
use super::widgets::{self, begin, COLUMN};
use crate::app::context::Context;
use crate::app::language::{label, Label, Language, Text};
use crate::app::navigation::{NoAnswer, Page, Step};
use crate::app::settings::MARATHON_FINISH;
use crate::app::store::records::RecordTable;
use crate::app::ui::button::Ui;
use crate::app::ui::icons::Icon;
use crate::app::ui::sheet::{row, Row, Sheet};
use crate::app::ui::theme;
use crate::app::view::figures;
use crate::game::custom::CustomRules;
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

    /// Custom's tables have one name, so they are numbered.
    fn name_of_table(&self, language: Language) -> Label {
        let table = self.tables[self.index];
        let name = table_name(table, language);
        let count_in_mode = |tables: &[RecordTable]| {
            tables
                .iter()
                .filter(|other| other.mode == table.mode)
                .count()
        };
        let count = count_in_mode(&self.tables);
        if !table.mode.offers(Choice::Rules) || count == 1 {
            return name;
        }
        let number = count_in_mode(&self.tables[..=self.index]);
        label!("{name} {number}/{count}")
    }
}

fn tables(context: &Context) -> Vec<RecordTable> {
    let mut tables = Vec::new();
    for mode in Mode::all().filter(|mode| mode.row().ranking != Ranking::Unranked) {
        if mode.offers(Choice::Rules) {
            tables.extend(custom_tables(context, mode));
            continue;
        }
        let plain = RecordTable {
            mode,
            variant: 0,
            level: None,
        };
        tables.push(plain);
        if mode.offers(Choice::Finish) {
            tables.push(RecordTable {
                variant: MARATHON_FINISH,
                ..plain
            });
        }
    }
    tables
}

/// The table of the rules now chosen, then each other that has records, the one played last first.
fn custom_tables(context: &Context, mode: Mode) -> Vec<RecordTable> {
    let mut tables = vec![context.record_table(mode)];
    for entry in context.store.records().entries().iter().rev() {
        let has_record = entry.table.mode == mode && entry.merit().is_some();
        if has_record && !tables.contains(&entry.table) {
            tables.push(entry.table);
        }
    }
    tables
}

fn custom_rules(context: &Context, table: RecordTable) -> Option<CustomRules> {
    if table == context.record_table(table.mode) {
        return Some(context.options().custom);
    }
    let mut entries = context.store.records().entries().iter();
    entries.find(|entry| entry.table == table)?.rules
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
        let name = self.name_of_table(context.language());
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
        if table.mode.offers(Choice::Rules) {
            let rules = custom_rules(context, table);
            sheet.note(&rules_line(table, rules, context.language()), theme::BRIGHT);
        }
        draw_top_ten(&mut sheet, context, table);
        if context.store.records().best(table).is_none() {
            sheet.note(sheet.say(Text::NoRecords), theme::QUIET);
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
