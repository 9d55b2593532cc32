//! A mode's top ten. Each length, rate of garbage or set of rules has a table of its own.

use super::message::Message;
use super::table::{GameRow, GameTable};
use crate::context::Context;
use crate::language::{Language, Text};
use crate::navigation::Offer;
use crate::pages::game_words::{rules_line, with_rules};
use crate::pages::widgets::choice_row;
use crate::store::records::{RecordTable, TOP};
use crate::ui::sheet::{row, Row, Sheet};
use crate::view::figures;
use engine::game::mode::Mode;
use engine::game::mode_columns::{Choice, Ranking};

pub(super) struct BestGames {
    mode: Mode,
    /// The tables that have a record.
    tables: Vec<RecordTable>,
    /// The index of the table on show.
    open: usize,
}

impl BestGames {
    /// It opens on the table that was played last.
    pub fn new(context: &Context, mode: Mode) -> BestGames {
        let mut tables = Vec::new();
        for entry in context.store.records().entries().iter().rev() {
            let has_record = entry.table.mode == mode && entry.merit().is_some();
            if has_record && !tables.contains(&entry.table) {
                tables.push(entry.table);
            }
        }
        let last_played = tables.first().copied();
        if !mode.offers(Choice::Rules) {
            tables.sort_by_key(|table| (table.is_league, table.amount(), table.variant));
        }
        let open = tables.iter().position(|&table| Some(table) == last_played);
        BestGames {
            mode,
            tables,
            open: open.unwrap_or(0),
        }
    }

    pub fn refresh(&mut self, context: &Context) {
        let shown = self.tables.get(self.open).copied();
        *self = BestGames::new(context, self.mode);
        if let Some(table) = shown {
            self.show(table);
        }
    }

    pub fn show(&mut self, table: RecordTable) {
        let index = self.tables.iter().position(|&each| each == table);
        self.open = index.unwrap_or(self.open);
    }

    pub fn is_empty(&self) -> bool {
        self.tables.is_empty()
    }

    pub fn draw(&self, sheet: &mut Sheet, context: &Context, offer: Offer<Message>) {
        self.draw_heading(sheet, context, offer);
        let table = GameTable::of_best_games(context, self.mode);
        table.draw_headings(sheet);
        let mut places_taken = 0;
        for (index, entry) in context.store.records().top(self.tables[self.open]) {
            let row = GameRow {
                entry,
                rank: Some(places_taken),
                open: offer(Message::OpenGame(index)),
            };
            table.draw_row(sheet, row);
            places_taken += 1;
        }
        for rank in places_taken..TOP {
            table.draw_vacancy(sheet, rank);
        }
    }

    /// Says what the games are ranked by, and offers the other tables if there are any.
    fn draw_heading(&self, sheet: &mut Sheet, context: &Context, offer: Offer<Message>) {
        let language = context.language();
        let ranked_by = sheet.say(ranked_by(self.mode));
        let table = self.tables[self.open];
        let mut rules = String::new();
        if self.mode.offers(Choice::Rules) {
            let best = context.store.records().best(table);
            rules = rules_line(table, best.and_then(|entry| entry.rules), language);
            rules = with_rules(rules, table, language);
        }
        let names: Vec<String> = (0..self.tables.len())
            .map(|index| self.name_of(index, language))
            .collect();

        if self.tables.len() > 1 {
            let heading = Row {
                detail: &rules,
                ..row(ranked_by)
            };
            let show = |index: usize| offer(Message::ShowTable(self.tables[index]));
            choice_row(sheet, heading, &names, self.open, &show);
        } else if self.mode.offers(Choice::Rules) {
            sheet.footnote(&rules);
        } else if table.amount().is_some() || table.variant > 0 || table.is_league {
            sheet.section(&format!("{ranked_by} · {}", names[0]));
        } else {
            sheet.section(ranked_by);
        }
    }

    fn name_of(&self, index: usize, language: Language) -> String {
        if self.mode.offers(Choice::Rules) {
            return language.fill(Text::RulesOf, &[&(index + 1), &self.tables.len()]);
        }
        let table = self.tables[index];
        let name = match table.amount().unwrap_or(table.variant) {
            0 if self.mode.offers(Choice::Finish) => language.say(Text::Endless).to_string(),
            0 if table.is_league => String::new(),
            0 => language.say(Text::Standard).to_string(),
            amount => figures::amount(self.mode, amount, language),
        };
        with_rules(name, table, language)
    }
}

fn ranked_by(mode: Mode) -> Text {
    match mode.row().ranking {
        Ranking::Score | Ranking::Unranked => Text::RankedByScore,
        Ranking::Time => Text::RankedByTime,
        Ranking::Endurance => Text::RankedByEndurance,
        Ranking::BotBeaten => Text::RankedByBot,
    }
}
