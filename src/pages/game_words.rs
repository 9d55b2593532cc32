//! How a saved game is described, wherever one is listed.

use super::settings::rows;
use crate::context::Context;
use crate::language::{Language, Text};
use crate::settings::Options;
use crate::store::records::{Entry, RecordTable};
use crate::view::rivals::Rival;
use crate::view::{figures, names};
use engine::game::custom::CustomRules;
use engine::game::mode::Mode;
use engine::game::mode_columns::Choice;
use engine::game::script::Site;

pub(super) const SEPARATOR: &str = "  ·  ";

/// The mode's name, with the length or rate if one was chosen.
pub(crate) fn table_name(table: RecordTable, language: Language) -> String {
    let mut name = language.say(Text::mode_name(table.mode)).to_string();
    if !table.mode.offers(Choice::Rules) && table.variant > 0 {
        name = format!("{name} {}", table.variant);
    }
    with_rules(name, table, language)
}

/// Adds "League" to the words for a table that has those rules.
pub(crate) fn with_rules(words: String, table: RecordTable, language: Language) -> String {
    let league = language.say(Text::League);
    match (table.is_league, words.is_empty()) {
        (false, _) => words,
        (true, true) => league.to_string(),
        (true, false) => format!("{words} · {league}"),
    }
}

/// The record that a new game would have to beat, as in "Best 12,300" or "You beat Sprout".
pub(crate) fn best_words(context: &Context, mode: Mode) -> Option<String> {
    let language = context.language();
    let entry = context.best_in(mode)?;
    let text = match entry.bot_level {
        Some(_) => Text::YouBeat,
        None => Text::BestIs,
    };
    Some(language.fill(text, &[&figures::best(Some(entry), language)]))
}

pub(super) fn why_no_record(entry: &Entry, language: Language) -> Option<String> {
    let reason = if entry.from_friend {
        language.say(Text::FriendsGame)
    } else if let Some(mark) = entry.own_import() {
        match mark.site {
            Site::Room => language.say(Text::Online),
            site => site.name(),
        }
    } else if entry.assisted {
        language.say(Text::AssistedGame)
    } else {
        return None;
    };
    Some(reason.to_string())
}

/// The name of the bot, or of an imported game's second player.
pub(super) fn opponent_name(entry: &Entry, language: Language) -> Option<String> {
    match &entry.imported {
        Some(mark) => {
            let name = mark.opponent.as_ref()?;
            Some(names::given_or_numbered(name, 1, language))
        }
        None => Some(Rival::at_level(entry.bot_level?).name.to_string()),
    }
}

/// The facts that go under a game's result, such as its lines, its time and its date.
pub(super) fn details(context: &Context, entry: &Entry, names_opponent: bool) -> Vec<String> {
    let language = context.language();
    let standing = entry.standing;
    let mut parts = Vec::new();
    parts.extend(why_no_record(entry, language));
    let opponent = if names_opponent {
        opponent_name(entry, language)
    } else {
        None
    };
    if let Some(name) = opponent {
        let against = language.fill(Text::AgainstBot, &[&name]);
        parts.push(match &entry.imported {
            Some(mark) if !mark.played_on => {
                let player = names::given_or_numbered(&mark.player, 0, language);
                format!("{player} {against}")
            }
            _ => against,
        });
    }
    parts.extend(figures::grade(entry, language).map(|grade| grade.to_string()));
    if entry.table.is_race() {
        parts.push(language.fill(Text::PiecesPlaced, &[&standing.pieces]));
    } else {
        if standing.wins.is_none() {
            parts.push(lines_cleared(entry, language));
        }
        if !entry.table.is_timed() {
            parts.push(language.clock(standing.time_ms, 0).to_string());
        }
    }
    if entry.date > 0 {
        parts.push(context.local_date(entry.date));
    }
    parts
}

fn lines_cleared(entry: &Entry, language: Language) -> String {
    match (entry.standing.lines, entry.line_goal()) {
        (lines, Some(goal)) => language.fill(Text::SomeLines, &[&format!("{lines}/{goal}")]),
        (lines, None) => figures::cleared(entry.table.mode, lines, language),
    }
}

/// Lists the rules of a Custom game that differ from the usual ones.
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
    for setting in rows::for_choice(table.mode, Choice::Rules) {
        parts.extend(setting.describe_change(&options, language));
    }
    if parts.is_empty() {
        return language.say(Text::UsualRules).to_string();
    }
    parts.join(SEPARATOR)
}
