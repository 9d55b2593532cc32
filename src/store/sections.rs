//! The sections of an export that hold everything but games and settings.
//!
//! The second release kept each in a file of its own, `KEY.json`, so these readers open those files too.

use super::item::Item;
use super::presets::Preset;
use super::setups::SavedSetup;
use super::Store;
use engine::formats::json::{self, Json, KeyError, Losses, ValueError};
use engine::learn::learning::Learning;
use engine::learn::past_game::PastGame;
use engine::learn::streak::DayLog;
use serde_json::{json, Value};
use std::collections::BTreeMap;

/// Adds a section's items to the list. A wrong value loses only itself.
pub(super) type SectionReader = fn(Json, &mut Losses, &mut Vec<Item>);

pub(super) const SECTIONS: [(&str, SectionReader); 5] = [
    ("learning", read_learning),
    ("practice", read_practice),
    ("history", read_history),
    ("today", read_days),
    ("presets", read_presets),
];

/// Returns the sections by their keys. Empty sections and deleted items are left out, since an import only adds.
pub(super) fn write(store: &Store) -> BTreeMap<&'static str, Value> {
    let mut sections = BTreeMap::new();
    if *store.learning() != Learning::default() {
        sections.insert("learning", json!(store.learning()));
    }
    let mut practice = Value::Null;
    for item in store.ledger.items() {
        match item {
            Item::Setup(id, setup) => practice["setups"][id] = json!(setup),
            Item::BestStreak(id, streak) => practice["streaks"][id] = json!(streak),
            _ => {}
        }
    }
    sections.insert("practice", practice);
    sections.insert("history", write_lines("games", store.history().games()));
    sections.insert("today", write_lines("days", store.day_logs()));
    let mut presets = Value::Null;
    for preset in store.presets().iter() {
        presets["named"][&preset.title] = json!(preset.value);
    }
    sections.insert("presets", presets);
    sections.retain(|_, section| !section.is_null());
    sections
}

fn write_lines(key: &str, lines: &[impl ToString]) -> Value {
    if lines.is_empty() {
        return Value::Null;
    }
    let lines: Vec<String> = lines.iter().map(ToString::to_string).collect();
    json!({ key: lines })
}

fn read_learning(section: Json, losses: &mut Losses, items: &mut Vec<Item>) {
    // Any id is valid, since a later release may have more lessons and puzzles.
    read_lines(section, "lessons", losses, &mut |id| {
        items.push(Item::LessonDone(id.into()));
        Some(())
    });
    read_lines(section, "solved", losses, &mut |id| {
        items.push(Item::PuzzleSolved(id.into()));
        Some(())
    });
    for (id, value) in members_of(section, "first_tries", losses) {
        if let Some(first_try) = json::salvage(value, losses) {
            items.push(Item::FirstTry(id, first_try));
        }
    }
    for (id, value) in members_of(section, "mistakes", losses) {
        if let Some(mistake) = json::salvage(value, losses) {
            items.push(Item::Mistake(id, mistake));
        }
    }
}

fn read_practice(section: Json, losses: &mut Losses, items: &mut Vec<Item>) {
    for (id, value) in members_of(section, "setups", losses) {
        match json::salvage(value, losses).map(SavedSetup::checked) {
            Some(Ok(setup)) => items.push(Item::Setup(id, setup)),
            Some(Err(cause)) => {
                let cause = ValueError::Other(cause.to_string());
                losses.add(KeyError::new("setups", cause));
            }
            None => {}
        }
    }
    for (drill_id, streak) in members_of(section, "streaks", losses) {
        match streak.whole_in(0..=u32::MAX) {
            Ok(streak) => items.push(Item::BestStreak(drill_id, streak)),
            Err(cause) => losses.add(KeyError::new("streaks", cause)),
        }
    }
}

fn read_history(section: Json, losses: &mut Losses, items: &mut Vec<Item>) {
    read_lines(section, "games", losses, &mut |line| {
        // The second release kept a line for each deleted game.
        if !line.ends_with(" deleted") {
            items.push(Item::Figures(PastGame::from_line(line)?));
        }
        Some(())
    });
}

fn read_days(section: Json, losses: &mut Losses, items: &mut Vec<Item>) {
    read_lines(section, "days", losses, &mut |line| {
        items.push(Item::Day(DayLog::from_line(line)?));
        Some(())
    });
}

fn read_presets(section: Json, losses: &mut Losses, items: &mut Vec<Item>) {
    for (title, value) in members_of(section, "named", losses) {
        // The second release kept deleted presets, and had a preset's name only as its key.
        if value.member("deleted").map(Json::switch) == Some(Ok(true)) {
            continue;
        }
        if let Some(mut preset) = json::salvage::<Preset>(value, losses) {
            if preset.name.is_empty() {
                preset.name = title;
            }
            items.push(Item::Preset(preset.tidied()));
        }
    }
}

/// The members of the object under `key`.
fn members_of<'a>(section: Json<'a>, key: &str, losses: &mut Losses) -> Vec<(String, Json<'a>)> {
    match section.member(key).map(Json::members) {
        Some(Ok(members)) => members.collect(),
        Some(Err(cause)) => {
            losses.add(KeyError::new(key, cause));
            Vec::new()
        }
        None => Vec::new(),
    }
}

/// Passes each text in the list under `key` to `take`, which gives `None` for a wrong one.
fn read_lines(
    section: Json,
    key: &str,
    losses: &mut Losses,
    take: &mut dyn FnMut(&str) -> Option<()>,
) {
    let lines = match section.member(key).map(Json::items) {
        Some(Ok(lines)) => lines,
        Some(Err(cause)) => return losses.add(KeyError::new(key, cause)),
        None => return,
    };
    for (index, line) in lines.enumerate() {
        if line.text().ok().and_then(|text| take(&text)).is_none() {
            let cause = line.mismatch("a line as the game writes it");
            losses.add(KeyError::new(format!("{key}[{index}]"), cause));
        }
    }
}
