//! How a saved game is described, wherever one is listed.

use crate::app::context::Context;
use crate::app::language::{label, Label, Language, Text};
use crate::app::store::records::{Entry, RecordTable};
use crate::game::mode_columns::Choice;

/// The mode's name, with the finish if one was chosen.
pub(super) fn table_name(table: RecordTable, language: Language) -> Label {
    let name = language.say(Text::mode_name(table.mode));
    if table.mode.offers(Choice::Finish) && table.variant > 0 {
        label!("{name} {}", table.variant)
    } else {
        label!("{name}")
    }
}

/// The date, and whatever the game's headline leaves out.
pub(super) fn details(context: &Context, entry: &Entry) -> String {
    let language = context.language();
    let standing = entry.standing;
    let mut parts = Vec::new();
    if entry.date > 0 {
        parts.push(context.local_date(entry.date).to_string());
    }
    if let Some(level) = entry.bot_level {
        parts.push(format!("{} {level}", language.say(Text::Bot)));
    }
    if entry.table.is_race() {
        parts.push(format!(
            "{}: {}",
            language.say(Text::Pieces),
            standing.pieces
        ));
    } else {
        if standing.wins.is_none() {
            parts.push(format!("{}: {}", language.say(Text::Lines), standing.lines));
        }
        parts.push(language.clock(standing.time_ms, 0).to_string());
    }
    parts.join("  ·  ")
}
