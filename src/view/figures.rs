//! The numbers that describe a game, each with its name and written in the player's language.

use super::rivals::Rival;
use crate::language::{Language, Text};
use crate::store::records::Entry;
use crate::ui::theme::{self, Color};
use engine::game::event::Lock;
use engine::game::grade::MasterGrade;
use engine::game::mode::Mode;
use engine::game::mode_columns::{Choice, Ranking, Stat};
use engine::game::ruleset::{Levels, MS};
use engine::game::script::Site;
use engine::game::versus::Match;
use engine::game::{Game, Outcome};
use engine::replay::playback::Milestone;
use engine::review::race::LINES_PER_SPLIT;

const MS_A_SECOND: u64 = 1000;
const MS_A_MINUTE: u64 = 60 * MS_A_SECOND;

#[derive(Clone)]
pub(crate) struct Figure {
    pub name: Text,
    pub value: String,
}

pub(crate) fn figure(name: Text, value: String) -> Figure {
    Figure { name, value }
}

pub(crate) fn count(name: Text, value: u32) -> Figure {
    figure(name, value.to_string())
}

pub(crate) fn pieces_a_second(pieces: u32, time_ms: u32, language: Language) -> Figure {
    let rate = language.ratio(u64::from(pieces) * MS_A_SECOND, time_ms.into(), 2);
    figure(Text::PiecesASecond, rate)
}

pub(crate) fn attack_a_minute(attack: u32, time_ms: u32, language: Language) -> Figure {
    let rate = language.ratio(u64::from(attack) * MS_A_MINUTE, time_ms.into(), 1);
    figure(Text::AttackAMinute, rate)
}

pub(crate) fn keys_a_piece(game: &Game, language: Language) -> Figure {
    let rate = language.ratio(game.stats().presses.into(), game.pieces().into(), 2);
    figure(Text::KeysAPiece, rate)
}

/// A game's main result as its record table shows it: a time, a score, or the rounds of a match.
pub(crate) fn headline(entry: &Entry, language: Language) -> String {
    let standing = entry.standing;
    if let Some([won, lost]) = standing.wins {
        // A match from elsewhere or from a room is kept as single rounds.
        match (entry.imported.is_some(), won, lost) {
            (true, 1, 0) => language.say(Text::RoundWon).to_string(),
            (true, 0, 1) => language.say(Text::RoundLost).to_string(),
            _ => format!("{won} - {lost}"),
        }
    } else if !entry.table.is_timed() {
        language.number(standing.score)
    } else if standing.outcome == Outcome::Finished || !entry.table.is_race() {
        language.clock(standing.time_ms, 3)
    } else {
        cleared(entry.table.mode, standing.lines, language)
    }
}

/// Words a count of cleared lines, as in "12 lines", or "12 blocks" in a colour mode.
pub(crate) fn cleared(mode: Mode, lines: u32, language: Language) -> String {
    let text = if mode.is_colour() {
        Text::SomeBlocks
    } else {
        Text::SomeLines
    };
    language.fill(text, &[&lines])
}

/// Words a game's grade, as in "Grade S3". `None` if its mode gives no grade.
pub(crate) fn grade(entry: &Entry, language: Language) -> Option<String> {
    let grade = MasterGrade::of(entry.standing.score);
    let words = language.fill(Text::GradeIs, &[&grade]);
    entry.table.mode.gives_a_grade().then_some(words)
}

/// Words a race's length or Survival's garbage rate, as in "40 lines".
pub(crate) fn amount(mode: Mode, amount: u32, language: Language) -> String {
    let text = if mode.offers(Choice::GarbageRate) {
        Text::RowsAMinute
    } else if mode.row().goal.rows_to_dig.is_some() {
        Text::SomeRows
    } else {
        Text::SomeLines
    };
    language.fill(text, &[&amount])
}

/// Words a table's record briefly. Against bots it is the name of the bot beaten. It is empty if there is no record.
pub(crate) fn best(entry: Option<&Entry>, language: Language) -> String {
    let Some(entry) = entry else {
        return String::new();
    };
    match entry.bot_level {
        Some(level) => Rival::at_level(level).name.to_string(),
        None => headline(entry, language),
    }
}

/// If this lock passed a multiple of ten lines, words how far the player is ahead of their best game or behind it.
pub(crate) fn split(
    game: &Game,
    lock: &Lock,
    best: &[Milestone],
    language: Language,
) -> Option<(String, Color)> {
    let mark = game.lines() / LINES_PER_SPLIT * LINES_PER_SPLIT;
    let lines_before = game.lines() - lock.lines;
    if mark <= lines_before {
        return None;
    }
    let own_ms = lock.at.div_ceil(MS) as u32;
    let best_ms = best.iter().find(|milestone| milestone.lines >= mark)?.ms;
    let gap = language.ratio(own_ms.abs_diff(best_ms).into(), MS_A_SECOND, 2);
    if own_ms <= best_ms {
        Some((language.fill(Text::AheadOfBest, &[&gap]), theme::GOOD))
    } else {
        Some((language.fill(Text::BehindBest, &[&gap]), theme::DANGER))
    }
}

/// Words the rounds won, with this player's first, as in "2 - 1".
pub(crate) fn wins(match_state: &Match, player: usize) -> String {
    let theirs = if match_state.games().len() == 2 {
        match_state.totals(1 - player).wins
    } else {
        0
    };
    format!("{} - {theirs}", match_state.totals(player).wins)
}

/// The figures that the mode shows during play, with the most important one first.
pub(crate) fn in_play(
    match_state: &Match,
    player: usize,
    best: String,
    language: Language,
) -> impl Iterator<Item = Figure> + '_ {
    let game = &match_state.games()[player];
    let stats = game.stats();
    let mode_row = match_state.setup().mode.row();
    let has_best = !best.is_empty();
    let matters = move |stat: &&Stat| match stat {
        Stat::Level => game.rules().levels != Levels::Fixed,
        Stat::Best => has_best,
        Stat::Wins => match_state.games().len() == 2,
        _ => true,
    };
    mode_row
        .stats
        .iter()
        .filter(matters)
        .map(move |stat| match stat {
            Stat::Score => figure(Text::Score, language.number(game.score())),
            Stat::Lines => match game.goal().lines {
                Some(goal) => progress(Text::Lines, game.lines(), goal),
                None => count(Text::Lines, game.lines()),
            },
            Stat::LinesLeft => count(Text::LinesLeft, game.lines_left().unwrap_or(0)),
            Stat::Level => count(Text::Level, game.level()),
            Stat::Time => time(game, mode_row.ranking, language),
            Stat::Best => figure(Text::Best, best.clone()),
            Stat::Pieces => count(Text::Pieces, stats.pieces),
            Stat::Speed => pieces_a_second(game.pieces(), game.time_ms(), language),
            Stat::RowsLeft => count(Text::RowsLeft, game.rows_left().unwrap_or(0)),
            Stat::Attack => count(Text::Attack, stats.attack),
            Stat::AttackRate => attack_a_minute(stats.attack, game.time_ms(), language),
            Stat::Sent if mode_row.mode.is_colour() => count(Text::BlocksSent, stats.sent),
            Stat::Sent => count(Text::Sent, stats.sent),
            // An imported game is a single round, so it shows its place in its match instead of the score.
            Stat::Wins => match &match_state.setup().script {
                Some(script) if script.origin.site == Site::Room => {
                    count(Text::Round, script.origin.round)
                }
                Some(script) => progress(Text::Round, script.origin.round, script.origin.rounds),
                None => figure(Text::Wins, wins(match_state, player)),
            },
            Stat::BestChain => count(Text::BestChain, stats.best_chain),
            Stat::QuadRate => quad_rate(game),
            Stat::Grade => figure(Text::Grade, MasterGrade::of(game.score()).to_string()),
            Stat::Blocks => count(Text::Blocks, game.lines()),
            Stat::TargetsLeft => count(
                Text::TargetsLeft,
                game.colour_well().map_or(0, |well| well.grid().targets()),
            ),
        })
}

fn progress(name: Text, done: u32, goal: u32) -> Figure {
    figure(name, format!("{} / {goal}", done.min(goal)))
}

/// The game's clock. It counts down if there is a time limit, and shows hundredths if time decides the ranking.
fn time(game: &Game, ranking: Ranking, language: Language) -> Figure {
    if let Some(limit) = game.goal().time_limit() {
        let left_ms = ((limit / MS) as u32).saturating_sub(game.time_ms());
        return figure(Text::TimeLeft, language.clock(left_ms, 1));
    }
    let decimals = if ranking == Ranking::Time { 2 } else { 0 };
    figure(Text::Time, language.clock(game.time_ms(), decimals))
}

/// The share of all lines that quads cleared.
fn quad_rate(game: &Game) -> Figure {
    let [_, _, _, quads, _] = game.stats().plain_clears;
    let quad_lines = 4 * quads;
    let percent = (100 * quad_lines)
        .checked_div(game.stats().lines)
        .unwrap_or(0);
    figure(Text::QuadRate, format!("{percent}%"))
}
