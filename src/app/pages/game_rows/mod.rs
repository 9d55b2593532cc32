//! How a saved game is described, wherever one is listed.

mod badge;
mod empty;
mod table;

pub(super) use empty::{draw_empty_list, EmptyListPicture};
pub(super) use table::{Column, GameRow, GameTable};

use super::settings::rows;
use crate::app::context::Context;
use crate::app::language::{label, Label, Language, Text};
use crate::app::settings::Options;
use crate::app::store::records::{Entry, RecordTable};
use crate::app::ui::canvas::Canvas;
use crate::app::view::figures;
use crate::app::view::rivals::Rival;
use crate::game::custom::CustomRules;
use crate::game::mode_columns::Choice;

const SEPARATOR: &str = "  ·  ";

/// The mode's name, with the length or rate if one was chosen.
pub(crate) fn table_name(table: RecordTable, language: Language) -> Label {
    let name = language.say(Text::mode_name(table.mode));
    if !table.mode.offers(Choice::Rules) && table.variant > 0 {
        label!("{name} {}", table.variant)
    } else {
        label!("{name}")
    }
}

/// Why the game sets no record, or else whom it was against.
fn note(entry: &Entry, language: Language) -> Label {
    match why_no_record(entry) {
        Some(reason) => Label::of(&language.say(reason)),
        None => opponent(entry, language).unwrap_or(Label::EMPTY),
    }
}

fn why_no_record(entry: &Entry) -> Option<Text> {
    if entry.from_friend {
        Some(Text::FriendsGame)
    } else if entry.assisted {
        Some(Text::AssistedGame)
    } else {
        None
    }
}

fn opponent(entry: &Entry, language: Language) -> Option<Label> {
    let rival = Rival::at_level(entry.bot_level?);
    Some(language.fill_label(Text::AgainstBot, &[&rival.name]))
}

/// Why the game sets no record, whatever its headline leaves out, and the date.
pub(super) fn details(context: &Context, entry: &Entry, names_opponent: bool) -> Vec<String> {
    let language = context.language();
    let standing = entry.standing;
    let mut parts = Vec::new();
    if let Some(reason) = why_no_record(entry) {
        parts.push(language.say(reason).to_string());
    }
    if let Some(opponent) = opponent(entry, language).filter(|_| names_opponent) {
        parts.push(opponent.to_string());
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
        parts.push(context.local_date(entry.date).to_string());
    }
    parts
}

/// Joins parts into lines of at most `width` pixels, so that none is broken in the middle.
pub(super) fn in_lines(canvas: &Canvas, parts: &[String], width: f32, size: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for part in parts {
        if let Some(line) = lines.last_mut() {
            let longer = format!("{line}{SEPARATOR}{part}");
            if canvas.text_width(&longer, size) <= width {
                *line = longer;
                continue;
            }
        }
        lines.push(part.clone());
    }
    lines
}

fn lines_cleared(entry: &Entry, language: Language) -> String {
    match (entry.standing.lines, entry.line_goal()) {
        (lines, Some(goal)) => language.fill(Text::SomeLines, &[&label!("{lines}/{goal}")]),
        (lines, None) => figures::cleared(entry.table.mode, lines, language).to_string(),
    }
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
