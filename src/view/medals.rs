//! Medals, and the words for results and streaks.

use super::rivals::Rival;
use crate::geometry::{rect, Rect};
use crate::language::{Language, Text};
use crate::ui::canvas::Canvas;
use crate::ui::icons::Icon;
use crate::ui::theme::{self, rgb, Color};
use engine::game::mode::Mode;
use engine::game::mode_columns::Ranking;
use engine::learn::medals::{Marks, Medal};
use engine::learn::streak::DayLog;

// These are shares of a medal's height.
const DISC_RADIUS: f32 = 0.39;
const RIM_WIDTH: f32 = 0.06;
const RIBBON_WIDTH: f32 = 0.42;

pub(crate) fn look(medal: Medal) -> (Text, Color) {
    match medal {
        Medal::Bronze => (Text::MedalBronze, rgb(214, 140, 84)),
        Medal::Silver => (Text::MedalSilver, rgb(200, 208, 226)),
        Medal::Gold => (Text::MedalGold, theme::GOLD),
        Medal::Diamond => (Text::MedalDiamond, rgb(150, 235, 255)),
    }
}

/// Draws a medal as tall as `area`, in its middle. One that isn't earned is dark, with a hint of its metal.
pub(crate) fn draw(canvas: &mut Canvas, area: Rect, medal: Medal, is_earned: bool) {
    let (_, metal) = look(medal);
    let (ribbon_color, rim_color, disc_color, star_color) = if is_earned {
        let shade = metal.mixed(theme::WELL, 0.3);
        (
            rgb(80, 120, 230),
            shade,
            metal,
            metal.mixed(theme::WELL, 0.6),
        )
    } else {
        let hint = metal.mixed(theme::PANEL, 0.55);
        (theme::FRAME.faded(0.5), hint, theme::BACKGROUND, hint)
    };
    let radius = canvas.pixels.round(DISC_RADIUS * area.h);
    let center = (
        canvas.pixels.round(area.center().0),
        canvas.pixels.round(area.bottom() - radius),
    );
    let ribbon = area.centered(RIBBON_WIDTH * area.h, area.h);
    let ribbon = ribbon
        .with_height(area.h - 1.6 * radius)
        .snapped(canvas.pixels);
    canvas.fill(ribbon, ribbon_color);
    canvas.fill(ribbon.inset(ribbon.w / 3.0, 0.0), rim_color);
    canvas.dot(center, radius, rim_color);
    canvas.dot(center, radius - RIM_WIDTH * area.h, disc_color);
    let place = rect(center.0, center.1, 0.0, 0.0);
    canvas.icon(Icon::Star, place, 1.2 * radius, star_color);
}

/// Words a result as a score, a time with this many decimals, or the name of the bot beaten.
pub(crate) fn result(mode: Mode, result: u64, decimals: u32, language: Language) -> String {
    let small = u32::try_from(result).unwrap_or(u32::MAX);
    match mode.row().ranking {
        Ranking::Time | Ranking::Endurance => language.clock(small, decimals),
        Ranking::BotBeaten => Rival::at_level(small).name.to_string(),
        Ranking::Score | Ranking::Unranked => language.number(result),
    }
}

/// Words what it takes to earn the next medal.
pub(crate) fn aim(marks: &Marks, best: Option<u64>, language: Language) -> String {
    let Some(medal) = marks.next(best) else {
        return language.say(Text::EveryMedal).to_string();
    };
    let text = match marks.mode.row().ranking {
        Ranking::Time => Text::MedalForTime,
        Ranking::Endurance => Text::MedalForEndurance,
        Ranking::BotBeaten => Text::MedalForRival,
        Ranking::Score | Ranking::Unranked => Text::MedalForScore,
    };
    let mark = result(marks.mode, marks.mark(medal), 0, language);
    language.fill(text, &[&mark, &language.say(look(medal).0)])
}

pub(crate) fn streak(days: u32, language: Language) -> String {
    let text = match days {
        0 => Text::StreakNone,

        _ => Text::StreakOfDays,
    };
    language.fill(text, &[&days])
}

/// Words the best result and the number of tries at a daily game that has been played.
pub(crate) fn days_result(log: &DayLog, language: Language) -> String {
    let Some(best) = log.best else {
        return language.say(Text::ToppedOut).to_string();
    };
    let tries = match log.tries {
        0 | 1 => Text::TodayFirstTry,
        _ => Text::TodayTries,
    };
    let best = result(log.day.mode(), best, 3, language);
    format!("{best} · {}", language.fill(tries, &[&log.tries]))
}
