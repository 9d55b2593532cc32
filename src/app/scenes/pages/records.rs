//! The top ten of each table, and the list of replays.

use super::{begin, menus, COLUMN};
use crate::app::language::{label, Label, Language, Text};
use crate::app::platform;
use crate::app::scenes::action::Action;
use crate::app::scenes::context::Context;
use crate::app::scenes::Ui;
use crate::app::settings::MARATHON_FINISH;
use crate::app::store::records::{Entry, RecordTable};
use crate::app::ui::icons::Icon;
use crate::app::ui::sheet::{row, Row, Weight};
use crate::app::ui::theme;
use crate::app::view::{figures, names};
use crate::game::mode::Mode;

/// The next table, or the one before. Custom's is that of the rules now chosen.
pub(super) fn step(context: &Context, from: RecordTable, step: i8) -> RecordTable {
    let table = |mode| {
        if mode == Mode::Custom {
            context.table(mode)
        } else {
            RecordTable { mode, variant: 0 }
        }
    };
    let mut tables: Vec<RecordTable> = Mode::all()
        .filter(|&mode| mode != Mode::Practice)
        .map(table)
        .collect();
    tables.insert(
        1,
        RecordTable {
            mode: Mode::Marathon,
            variant: MARATHON_FINISH,
        },
    );

    let place = tables.iter().position(|&table| table == from).unwrap_or(0);
    tables[(place + tables.len()).wrapping_add_signed(step.into()) % tables.len()]
}

pub(super) fn table_name(table: RecordTable, language: Language) -> Label {
    let name = language.say(names::mode(table.mode).0);
    match table {
        RecordTable {
            mode: Mode::Marathon,
            variant: 1..,
        } => label!("{name} {}", table.variant),
        _ => label!("{name}"),
    }
}

/// The date, and whatever the headline leaves out.
pub(super) fn details(context: &Context, entry: &Entry) -> String {
    let (language, standing) = (context.language(), entry.standing);
    let parts = [
        (entry.date > 0).then(|| context.local_date(entry.date)),
        entry
            .bot_level
            .map(|level| label!("{} {level}", language.say(Text::Bot))),
        (standing.wins.is_none() && !entry.table.is_race())
            .then(|| label!("{}: {}", language.say(Text::Lines), standing.lines)),
        entry
            .table
            .is_race()
            .then(|| label!("{}: {}", language.say(Text::Pieces), standing.pieces)),
        (!entry.table.is_race()).then(|| language.clock(standing.time_ms, 0)),
    ];
    parts
        .iter()
        .flatten()
        .map(|part| &**part)
        .collect::<Vec<_>>()
        .join("  ·  ")
}

pub(super) fn draw_table(context: &Context, ui: Ui, table: RecordTable) -> Text {
    let language = context.language();
    let mut sheet = begin(context, ui, Text::Records, COLUMN, &[]);
    let steps = [
        Action::StepTable(-1),
        Action::StepTable(1),
        Action::StepTable(1),
    ];
    sheet.stepper(
        Row {
            value: &table_name(table, language),
            ..row(sheet.say(Text::Mode))
        },
        steps,
        None,
    );
    for (rank, (index, entry)) in context.store.records().top(table).enumerate() {
        let (title, detail, value) = (
            label!("#{}", rank + 1),
            details(context, entry),
            figures::headline(entry, language),
        );
        let value_color = if rank == 0 {
            theme::GOLD
        } else {
            theme::BRIGHT
        };
        let row = Row {
            label: &title,
            detail: &detail,
            value: &value,
            value_color,
            icon: entry.replay.as_ref().map(|_| Icon::Right),
        };
        sheet.link(
            row,
            entry.replay.as_ref().map(|_| Action::OpenGame(index)),
            None,
        );
    }
    if context.store.records().best(table).is_none() {
        sheet.note(
            sheet.say(if table.mode == Mode::Custom {
                Text::NoCustomRecords
            } else {
                Text::NoRecords
            }),
            theme::QUIET,
        );
    }
    sheet.end();
    Text::Records
}

pub(super) fn draw_replays(context: &Context, ui: Ui, length: usize) -> Text {
    let (language, records) = (context.language(), context.store.records());
    let mut sheet = begin(context, ui, Text::Replays, COLUMN, &[]);
    let ranks = records.ranks();
    let mut games = records
        .0
        .iter()
        .enumerate()
        .rev()
        .filter(|(_, entry)| entry.replay.is_some())
        .peekable();
    if games.peek().is_none() {
        sheet.note(sheet.say(Text::NoReplays), theme::QUIET);
    }
    if platform::HAS_FILES {
        menus::link(&mut sheet, Text::OpenFile, None, Action::ImportFile);
    }
    menus::link(&mut sheet, Text::PasteLink, None, Action::Paste);
    for (index, entry) in games.by_ref().take(length) {
        let (name, detail, value) = (
            table_name(entry.table, language),
            details(context, entry),
            figures::headline(entry, language),
        );
        let value_color = if ranks[index] == Some(0) {
            theme::GOLD
        } else {
            theme::BRIGHT
        };
        let icon = Some(if entry.kept || ranks[index] == Some(0) {
            Icon::Star
        } else {
            Icon::Right
        });
        sheet.link(
            Row {
                label: &name,
                detail: &detail,
                value: &value,
                value_color,
                icon,
            },
            Some(Action::OpenGame(index)),
            None,
        );
    }
    if games.peek().is_some() {
        sheet.button(Text::ShowMore, Action::ShowMore, Weight::Plain);
    }
    sheet.end();
    Text::Replays
}
