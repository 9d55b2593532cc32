//! How a game stands against the player's records, in words.

use super::finished_game::FinishedGame;
use crate::language::{Language, Text};
use crate::store::records::Entry;
use crate::view::rivals::Rival;
use crate::view::{figures, race};
use engine::game::mode_columns::Ranking;

const MS_A_SECOND: u64 = 1000;

/// Two lines of text, either of which may be empty.
pub(super) struct Comparison {
    pub lead: String,
    pub detail: String,
}

impl Comparison {
    pub fn of(game: &FinishedGame, language: Language) -> Comparison {
        let has_records = game.entry.table.mode.row().ranking != Ranking::Unranked;
        if let Some(run) = &game.raced {
            let (lead, detail) = race::outcome_words(run, game.match_state.race_result(), language);
            Comparison { lead, detail }
        } else if !has_records {
            Comparison {
                lead: String::new(),
                detail: String::new(),
            }
        } else if game.entry.assisted {
            Comparison {
                lead: String::new(),
                detail: language.say(Text::SetsNoRecord).to_string(),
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

fn solo_lead(game: &FinishedGame, language: Language) -> String {
    match game.rank {
        _ if game.entry.standing.lines == 0 => String::new(),
        Some(0) if game.best_before.is_some() => language.say(Text::NewBest).to_string(),
        Some(0) => language.say(Text::FirstRecord).to_string(),
        Some(rank) => language.fill(Text::PlaceInTopTen, &[&(rank + 1)]),
        None => String::new(),
    }
}

fn solo_detail(game: &FinishedGame, language: Language) -> String {
    let say = |text| language.say(text).to_string();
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
            _ => String::new(),
        };
    };
    match gap_to_best(&game.entry, best, language) {
        Some(gap) => gap,
        None if game.is_new_best() => String::new(),
        None => language.fill(Text::YourBestIs, &[&figures::best(Some(best), language)]),
    }
}

/// Words the gap to the best game. `None` if only one of the two reached its goal, so that they can't be compared.
fn gap_to_best(game: &Entry, best: &Entry, language: Language) -> Option<String> {
    let merit = game.merit()?;
    let best_merit = best.merit()?;
    let is_ahead = merit > best_merit;
    if merit == best_merit {
        return Some(language.say(Text::EqualsBest).to_string());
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
        return Some(language.fill(text, &[&seconds]));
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
    Some(language.fill(text, &[&language.number(points)]))
}

fn match_lead(game: &FinishedGame, language: Language) -> String {
    let (true, Some(rival)) = (game.is_new_best(), game.rival()) else {
        return String::new();
    };
    let text = match &game.best_before {
        None => Text::FirstWin,
        Some(best) if best.bot_level == game.entry.bot_level => Text::BestWinOver,
        Some(_) => Text::ToughestWin,
    };
    language.fill(text, &[&rival.name])
}

fn match_detail(game: &FinishedGame, language: Language) -> String {
    if let Some(level) = game.next_bot_level() {
        let next = Rival::at_level(level);
        return language.fill(
            Text::UpNext,
            &[
                &next.name,
                &next.stated_speed(game.replay.setup.bot_speed(), language),
            ],
        );
    }
    if game.rival().is_some() && game.match_state.winner() == Some(0) {
        return language.say(Text::NoRivalLeft).to_string();
    }
    match &game.best_before {
        Some(best) => {
            let name = figures::best(Some(best), language);
            language.fill(Text::ToughestBeaten, &[&name])
        }
        None => String::new(),
    }
}
