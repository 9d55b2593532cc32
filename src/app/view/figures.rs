//! The figures that matter in each mode.

use crate::app::language::{label, Label, Language, Text};
use crate::app::store::records::Entry;
use crate::app::ui::theme::{self, Color};
use crate::game::event::Lock;
use crate::game::mode::Mode;
use crate::game::ruleset::MS;
use crate::game::versus::Match;
use crate::game::{Game, Outcome};
use crate::replay::playback::Milestone;

#[derive(Clone, Copy)]
pub(crate) struct Figure {
    pub name: Text,
    pub value: Label,
}

pub(crate) fn figure(name: Text, value: Label) -> Figure {
    Figure { name, value }
}

pub(crate) fn count(name: Text, value: u32) -> Figure {
    figure(name, label!("{value}"))
}

pub(crate) fn pieces_a_second(pieces: u32, time_ms: u32, language: Language) -> Figure {
    figure(
        Text::PiecesASecond,
        language.ratio(u64::from(pieces) * 1000, time_ms.into(), 2),
    )
}

pub(crate) fn attack_a_minute(attack: u32, time_ms: u32, language: Language) -> Figure {
    figure(
        Text::AttackAMinute,
        language.ratio(u64::from(attack) * 60_000, time_ms.into(), 1),
    )
}

/// What a game comes to in its table: a time, a score, or the rounds of a match.
pub(crate) fn headline(entry: &Entry, language: Language) -> Label {
    let standing = entry.standing;
    match standing.wins {
        Some([won, lost]) => label!("{won} - {lost}"),
        _ if entry.table.is_race() && standing.outcome == Outcome::Finished => {
            language.clock(standing.time_ms, 3)
        }
        _ if entry.table.is_race() => label!("{}: {}", language.say(Text::Lines), standing.lines),
        _ => language.number(standing.score),
    }
}

pub(crate) fn best(entry: Option<&Entry>, language: Language) -> Label {
    match entry {
        Some(Entry {
            bot_level: Some(level),
            ..
        }) => label!("{} {level}", language.say(Text::Bot)),
        Some(entry) => headline(entry, language),
        None => label!("-"),
    }
}

/// When a lock passes a multiple of ten lines: how far ahead of the best game, or behind it, the player is.
pub(crate) fn split(
    game: &Game,
    lock: &Lock,
    best: &[Milestone],
    language: Language,
) -> Option<(Label, Color)> {
    let mark = Some(game.lines() / 10 * 10).filter(|&mark| mark > game.lines() - lock.lines)?;
    let (ours, theirs) = (
        lock.at.div_ceil(MS) as u32,
        best.iter().find(|lock| lock.lines >= mark)?.ms,
    );
    let (sign, color) = if ours <= theirs {
        ('−', theme::GOOD)
    } else {
        ('+', theme::DANGER)
    };
    Some((
        label!(
            "{mark}: {sign}{} s",
            language.ratio(ours.abs_diff(theirs).into(), 1000, 2)
        ),
        color,
    ))
}

/// A player's rounds, then the other's.
pub(crate) fn wins(match_state: &Match, player: usize) -> Label {
    let theirs = if match_state.games().len() == 2 {
        match_state.totals(1 - player).wins
    } else {
        0
    };
    label!("{} - {theirs}", match_state.totals(player).wins)
}

/// The six shown during play, the one that counts first.
pub(crate) fn in_play(
    match_state: &Match,
    player: usize,
    best: Label,
    language: Language,
) -> [Figure; 6] {
    let (game, mode) = (&match_state.games()[player], match_state.setup().mode);
    let stats = game.stats();
    let out_of = |done: u32, goal: u32| label!("{} / {goal}", done.min(goal));
    let score = figure(Text::Score, language.number(game.score()));
    let lines = figure(
        Text::Lines,
        game.goal()
            .lines
            .map_or(label!("{}", game.lines()), |goal| {
                out_of(game.lines(), goal)
            }),
    );
    let (level, best) = (count(Text::Level, game.level()), figure(Text::Best, best));
    let speed = pieces_a_second(game.pieces(), game.time_ms(), language);
    let time = match game.goal().time_limit() {
        Some(limit) => figure(
            Text::TimeLeft,
            language.clock((limit / MS) as u32 - game.time_ms(), 1),
        ),
        None => figure(
            Text::Time,
            language.clock(
                game.time_ms(),
                if matches!(mode, Mode::Sprint | Mode::Dig) {
                    2
                } else {
                    0
                },
            ),
        ),
    };
    match mode {
        Mode::Sprint => [time, lines, speed, score, level, best],
        Mode::Dig => [
            time,
            figure(
                Text::Dug,
                out_of(game.rows_dug(), game.goal().rows_to_dig.unwrap_or(0)),
            ),
            lines,
            score,
            level,
            best,
        ],
        Mode::Versus => {
            let wins = figure(Text::Wins, wins(match_state, player));
            let attack = attack_a_minute(stats.attack, game.time_ms(), language);
            [
                wins,
                attack,
                count(Text::Sent, stats.sent),
                speed,
                level,
                time,
            ]
        }
        Mode::Practice => [
            score,
            lines,
            count(Text::Pieces, stats.pieces),
            count(Text::Attack, stats.attack),
            level,
            time,
        ],
        Mode::Ultra => [score, time, lines, speed, level, best],
        Mode::Cascade => [
            score,
            lines,
            level,
            count(Text::BestChain, stats.best_chain),
            time,
            best,
        ],
        Mode::Classic => {
            let share = (stats.plain_clears[3] * 400)
                .checked_div(stats.lines)
                .unwrap_or(0);
            [
                score,
                lines,
                level,
                figure(Text::QuadRate, label!("{share}%")),
                time,
                best,
            ]
        }
        _ => [score, lines, level, speed, time, best],
    }
}
