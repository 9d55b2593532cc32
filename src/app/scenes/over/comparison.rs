//! How a game stands against the player's records, in words.

use super::finished_game::FinishedGame;
use crate::app::language::{Label, Language, Text};
use crate::app::store::records::Entry;
use crate::app::view::rivals::Rival;
use crate::app::view::{figures, race};
use crate::game::mode_columns::Ranking;

const MS_A_SECOND: u64 = 1000;

/// Either line may be empty.
pub(super) struct Comparison {
    pub lead: Label,
    pub detail: Label,
}

impl Comparison {
    pub fn of(game: &FinishedGame, language: Language) -> Comparison {
        let has_records = game.entry.table.mode.row().ranking != Ranking::Unranked;
        if let Some(run) = &game.raced {
            let (lead, detail) = race::outcome_words(run, game.entry.standing, language);
            Comparison { lead, detail }
        } else if !has_records {
            Comparison {
                lead: Label::EMPTY,
                detail: Label::EMPTY,
            }
        } else if game.entry.assisted {
            Comparison {
                lead: Label::EMPTY,
                detail: language.fill_label(Text::SetsNoRecord, &[]),
            }
        } else if game.has_two_wells() {
            Comparison {
                lead: match_lead(game, language),
                detail: match_detail(game, language),
            }
        } else {
            Comparison {
                lead: solo_lead(game, language),
                detail: solo_detail(game, language),
            }
        }
    }
}

fn solo_lead(game: &FinishedGame, language: Language) -> Label {
    match game.rank {
        _ if game.entry.standing.lines == 0 => Label::EMPTY,
        Some(0) if game.best_before.is_some() => language.fill_label(Text::NewBest, &[]),
        Some(0) => language.fill_label(Text::FirstRecord, &[]),
        Some(rank) => language.fill_label(Text::PlaceInTopTen, &[&(rank + 1)]),
        None => Label::EMPTY,
    }
}

fn solo_detail(game: &FinishedGame, language: Language) -> Label {
    let say = |text| language.fill_label(text, &[]);
    let mode = game.entry.table.mode;
    if mode.is_colour() && game.entry.standing.lines == 0 {
        return say(Text::about_mode(mode));
    }
    if !game.has_ever_cleared {
        return say(Text::HowToClear);
    }
    let Some(best) = &game.best_before else {
        return match game.rank {
            Some(_) if game.entry.standing.lines > 0 => say(Text::NowBeatIt),
            None if game.entry.table.is_race() => say(Text::FinishForRecord),
            _ => Label::EMPTY,
        };
    };
    match gap_to_best(&game.entry, best, language) {
        Some(gap) => gap,
        None if game.is_new_best() => Label::EMPTY,
        None => language.fill_label(Text::YourBestIs, &[&figures::best(Some(best), language)]),
    }
}

/// `None` where times or scores don't tell which game is better, since only one of the two reached its goal.
fn gap_to_best(game: &Entry, best: &Entry, language: Language) -> Option<Label> {
    let merit = game.merit()?;
    let best_merit = best.merit()?;
    let is_ahead = merit > best_merit;
    if merit == best_merit {
        return Some(language.fill_label(Text::EqualsBest, &[]));
    }
    if game.table.is_timed() {
        let gap_ms = game.standing.time_ms.abs_diff(best.standing.time_ms);
        let seconds = language.ratio(gap_ms.into(), MS_A_SECOND, 3);
        let text = if is_ahead && game.table.is_race() {
            Text::SecondsFaster
        } else if is_ahead {
            Text::SecondsLonger
        } else {
            Text::SecondsBehind
        };
        return Some(language.fill_label(text, &[&seconds]));
    }
    let points = game.standing.score.abs_diff(best.standing.score);
    if points != merit.abs_diff(best_merit) {
        return None;
    }
    let text = if is_ahead {
        Text::PointsMore
    } else {
        Text::PointsShort
    };
    Some(language.fill_label(text, &[&language.number(points)]))
}

fn match_lead(game: &FinishedGame, language: Language) -> Label {
    let (true, Some(rival)) = (game.is_new_best(), game.rival()) else {
        return Label::EMPTY;
    };
    let text = match &game.best_before {
        None => Text::FirstWin,
        Some(best) if best.bot_level == game.entry.bot_level => Text::BestWinOver,
        Some(_) => Text::ToughestWin,
    };
    language.fill_label(text, &[&rival.name])
}

fn match_detail(game: &FinishedGame, language: Language) -> Label {
    if let Some(level) = game.next_bot_level() {
        let next = Rival::at_level(level);
        return language.fill_label(Text::UpNext, &[&next.name, &next.stated_speed(language)]);
    }
    if game.rival().is_some() && game.match_state.winner() == Some(0) {
        return language.fill_label(Text::NoRivalLeft, &[]);
    }
    match &game.best_before {
        Some(best) => {
            let name = figures::best(Some(best), language);
            language.fill_label(Text::ToughestBeaten, &[&name])
        }
        None => Label::EMPTY,
    }
}
