//! How a saved game is described, wherever one is listed.

use super::settings::rows;
use crate::app::context::Context;
use crate::app::language::{label, Label, Language, Text};
use crate::app::settings::Options;
use crate::app::store::records::{Entry, RecordTable};
use crate::game::custom::CustomRules;
use crate::game::mode_columns::Choice;

const SEPARATOR: &str = "  ·  ";

/// The mode's name, with the finish if one was chosen.
pub(super) fn table_name(table: RecordTable, language: Language) -> Label {
    let name = language.say(Text::mode_name(table.mode));
    if table.mode.offers(Choice::Finish) && table.variant > 0 {
        label!("{name} {}", table.variant)
    } else {
        label!("{name}")
    }
}

/// Why the game sets no record, the date, and whatever the game's headline leaves out.
pub(super) fn details(context: &Context, entry: &Entry) -> String {
    let language = context.language();
    let standing = entry.standing;
    let mut parts = Vec::new();
    if entry.from_friend {
        parts.push(language.say(Text::FriendsGame).to_string());
    } else if entry.assisted {
        parts.push(language.say(Text::AssistedGame).to_string());
    }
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
            let lines = match entry.line_goal() {
                Some(goal) => label!("{}/{goal}", standing.lines),
                None => label!("{}", standing.lines),
            };
            parts.push(format!("{}: {lines}", language.say(Text::Lines)));
        }
        parts.push(language.clock(standing.time_ms, 0).to_string());
    }
    parts.join(SEPARATOR)
}

/// Where a Custom table's rules differ from the usual ones.
pub(super) fn rules_line(
    table: RecordTable,
    rules: Option<CustomRules>,
    language: Language,
) -> String {
    let Some(custom) = rules else {
        return language.say(Text::UnknownRules).to_string();
    };
    let mut parts = Vec::new();
    if let Some(level) = table.level {
        parts.push(format!("{}: {level}", language.say(Text::StartLevel)));
    }
    let options = Options {
        custom,
        ..Options::DEFAULT
    };
    for setting in rows::for_choice(Choice::Rules) {
        parts.extend(setting.describe_change(&options, language));
    }
    if parts.is_empty() {
        return language.say(Text::UsualRules).to_string();
    }
    parts.join(SEPARATOR)
}
