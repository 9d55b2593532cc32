//! Reads the files that the first two releases kept in place of the journal.
//!
//! The old files stay until the journal holds all of their items, so a process that is killed midway loses nothing.

use super::entry::Entry;
use super::exported_game::read_games;
use super::files::{Condition, Files};
use super::games::entry_from_file;
use super::item::Item;
use super::journal::Journal;
use super::ledger::{ItemCopy, Ledger};
use super::replays::ReplayFolder;
use super::sections::{SectionReader, SECTIONS};
use engine::formats::json::{Json, Losses};
use engine::game::mode_columns::Choice;

const RECORDS: (&str, SectionReader) = ("records", read_records);

pub(super) fn read_old_files(
    files: &mut Files,
    replays: &ReplayFolder,
    journal: &mut Journal,
    ledger: &mut Ledger,
) {
    for (key, read) in SECTIONS.into_iter().chain([RECORDS]) {
        let name = format!("{key}.json");
        let mut items = Vec::new();
        let opened = files.open_json(&name, &mut |file, losses| read(file, losses, &mut items));
        let condition = match opened {
            Ok(condition) => condition,
            Err(error) => {
                files.report_unread(error);
                continue;
            }
        };
        for mut item in items {
            if let Item::Game(entry) = &mut item {
                complete_from_replay(entry, condition, files, replays);
            }
            ledger.take_in(ItemCopy::first(item));
        }
        if condition != Condition::Untouchable {
            journal.adopt(&name);
        }
        journal.has_damage |= condition == Condition::Damaged;
    }
}

fn read_records(file: Json, losses: &mut Losses, items: &mut Vec<Item>) {
    items.extend(read_games(file, losses).into_iter().map(Item::Game));
    if let Some(Ok(exchanged)) = file.member("exchanged").map(Json::items) {
        for id in exchanged.flat_map(Json::text) {
            items.push(Item::Exchanged(id, None));
        }
    }
}

/// Fills in a record from its replay, which holds everything but the mark to keep it. That restores what a damaged file
/// has lost, and adds Custom's rules and start level, which the first release's records lack.
fn complete_from_replay(
    entry: &mut Entry,
    condition: Condition,
    files: &Files,
    replays: &ReplayFolder,
) {
    let Some(name) = &entry.replay else {
        return;
    };
    let lacks_rules = entry.table.mode.offers(Choice::Rules) && entry.rules.is_none();
    if condition == Condition::Whole && !lacks_rules {
        return;
    }
    let Ok(replay) = replays.read(files, name) else {
        return;
    };
    if condition == Condition::Whole {
        entry.learn_rules(&replay.setup);
    } else {
        *entry = Entry {
            kept: entry.kept,
            ..entry_from_file(name, &replay)
        };
    }
}
