//! Which tables of records there are, mode by mode.

use crate::app::context::Context;
use crate::app::settings::MARATHON_FINISH;
use crate::app::store::records::{Entry, RecordTable};
use crate::game::custom::CustomRules;
use crate::game::mode::Mode;
use crate::game::mode_columns::{Choice, Ranking};

/// One mode's tables, and which of them is on show.
pub(super) struct ModeTables {
    /// Never empty.
    pub tables: Vec<RecordTable>,
    pub index: usize,
}

impl ModeTables {
    /// For each mode that has records. Each shows the table that a new game would enter.
    pub fn all(context: &Context) -> Vec<ModeTables> {
        let mut all = Vec::new();
        for mode in Mode::all().filter(|mode| mode.row().ranking != Ranking::Unranked) {
            let tables = tables_of(context, mode);
            let current = context.record_table(mode);
            let index = tables.iter().position(|&table| table == current);
            all.push(ModeTables {
                tables,
                index: index.unwrap_or(0),
            });
        }
        all
    }

    /// A press can begin on one mode's choice of tables, and end after a key has opened another mode.
    pub fn show(&mut self, index: usize) {
        self.index = index.min(self.tables.len() - 1);
    }

    pub fn shown(&self) -> RecordTable {
        self.tables[self.index]
    }
}

fn tables_of(context: &Context, mode: Mode) -> Vec<RecordTable> {
    if mode.offers(Choice::Rules) || mode.offers(Choice::GarbageRate) {
        return played_tables(context, mode);
    }
    let plain = RecordTable {
        mode,
        variant: 0,
        level: None,
    };
    if mode.offers(Choice::Length) {
        let of_length = |&length: &u32| RecordTable {
            variant: if plain.amount() == Some(length) {
                0
            } else {
                length
            },
            ..plain
        };
        return mode.row().lengths.iter().map(of_length).collect();
    }
    let mut tables = vec![plain];
    if mode.offers(Choice::Finish) {
        tables.push(RecordTable {
            variant: MARATHON_FINISH,
            ..plain
        });
    }
    tables
}

/// The table that is now chosen, then each other that has records, the one played last first.
fn played_tables(context: &Context, mode: Mode) -> Vec<RecordTable> {
    let mut tables = vec![context.record_table(mode)];
    for entry in context.store.records().entries().iter().rev() {
        let has_record = entry.table.mode == mode && entry.merit().is_some();
        if has_record && !tables.contains(&entry.table) {
            tables.push(entry.table);
        }
    }
    tables
}

pub(super) fn custom_rules(context: &Context, table: RecordTable) -> Option<CustomRules> {
    if table == context.record_table(table.mode) {
        return Some(context.options().custom);
    }
    let mut entries = context.store.records().entries().iter();
    entries.find(|entry| entry.table == table)?.rules
}

/// The best game of each table on show, found in one pass, which is far quicker than ranking them all.
pub(super) fn best_games<'a>(context: &'a Context, modes: &[ModeTables]) -> Vec<Option<&'a Entry>> {
    let tables: Vec<RecordTable> = modes.iter().map(ModeTables::shown).collect();
    let mut best = vec![None; tables.len()];
    let mut best_merits = vec![None; tables.len()];
    for entry in context.store.records().entries() {
        let Some(index) = tables.iter().position(|&table| table == entry.table) else {
            continue;
        };
        let merit = entry.merit();
        if merit > best_merits[index] {
            best_merits[index] = merit;
            best[index] = Some(entry);
        }
    }
    best
}
