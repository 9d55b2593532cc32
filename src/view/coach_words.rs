//! The review's findings that have numbers in them, in the player's language.

use crate::language::{Language, Text};
use engine::review::difference::{Difference, Skill};
use engine::review::gain::{Gain, Measure};
use engine::review::race::Delay;
use engine::review::story::{Cause, Fault, LastStretch, Plot, Story, TurningPoint};

const MS_A_SECOND: u64 = 1000;

/// A phrase such as "sends 8 in place of 4".
pub(crate) fn gain(gain: Gain, language: Language) -> String {
    let [better, played] = [gain.better, gain.played].map(|value| language.number(value.into()));
    let both = |text| language.fill(text, &[&better, &played]);
    let difference = |text| language.fill(text, &[&gain.difference()]);
    let phrase = match gain.measure {
        Measure::PerfectClears => return language.fill(Text::GainPerfectClear, &[&gain.pieces]),
        Measure::PiecesToFinish => return language.fill(Text::GainFinish, &[&gain.better]),
        Measure::Attack => both(Text::GainAttack),
        Measure::Points => both(Text::GainPoints),
        Measure::Cancelled => both(Text::GainCancelled),
        Measure::Dug => both(Text::GainDug),
        Measure::BackToBack => both(Text::GainBackToBack),
        Measure::Quads => difference(Text::GainQuads),
        Measure::PiecesSurvived => difference(Text::GainSurvived),
        Measure::HolesMade | Measure::HolesLeft => difference(Text::GainHoles),
        Measure::Cover => difference(Text::GainCover),
        Measure::Pits => difference(Text::GainPits),
        Measure::Height => difference(Text::GainLower),
    };
    if gain.pieces > 1 {
        language.fill(Text::GainWithin, &[&phrase, &gain.pieces])
    } else if gain.rows_lower > 0 {
        let lower = language.fill(Text::GainLower, &[&gain.rows_lower]);
        language.fill(Text::GainAnd, &[&phrase, &lower])
    } else {
        phrase
    }
}

pub(crate) fn cause(cause: Cause) -> Text {
    match cause {
        Cause::Misdrop => Text::CauseMisdrop,
        Cause::Greed => Text::CauseGreed,
        Cause::MissedCancel => Text::CauseCancel,
        Cause::Stacking => Text::CauseStacking,
        Cause::Outpaced => Text::CauseOutpaced,
    }
}

/// The round's story, in one sentence.
pub(crate) fn story(story: &Story, language: Language) -> String {
    match &story.plot {
        Plot::Turned(point) => turning_point(point, language),
        Plot::Outpaced(stretch) => outpaced(*stretch, language),
        Plot::Stuck(stretch) => language.fill(
            Text::StoryStuck,
            &[
                &stretch.lowest_height,
                &stretch.pieces,
                &stretch.rows_answered,
            ],
        ),
    }
}

fn turning_point(point: &TurningPoint, language: Language) -> String {
    let fault = language.say(match point.fault {
        Fault::MissedCancel { rows } => {
            return language.fill(Text::StoryMissedCancel, &[&point.height, &rows]);
        }
        Fault::BlockedWell => Text::FaultBlockedWell,
        Fault::CoveredHole => Text::FaultCoveredHole,
        Fault::StackedOn => Text::FaultStackedOn,
        Fault::MissedClear => Text::FaultMissedClear,
        Fault::BuiltASpin => Text::FaultBuiltASpin,
        Fault::BuriedGarbage => Text::FaultBuriedGarbage,
        Fault::BuiltATower => Text::FaultBuiltATower,
    });
    match point.hit {
        Some(hit) if hit.moves_later == 0 => {
            language.fill(Text::StoryHitAtOnce, &[&hit.rows, &hit.height, &fault])
        }
        Some(hit) => language.fill(
            Text::StoryHitLater,
            &[&hit.rows, &hit.height, &hit.moves_later, &fault],
        ),
        None if point.moves_left == 0 => {
            language.fill(Text::StoryToppedAtOnce, &[&point.height, &fault])
        }
        None => language.fill(
            Text::StoryToppedLater,
            &[&point.height, &point.moves_left, &fault],
        ),
    }
}

fn outpaced(stretch: LastStretch, language: Language) -> String {
    let time_ms = u64::from(stretch.time_ms);
    let seconds = time_ms.div_ceil(MS_A_SECOND);
    let speed = language.ratio(u64::from(stretch.pieces) * MS_A_SECOND, time_ms, 1);
    language.fill(
        Text::StoryOutpaced,
        &[&stretch.rows_came, &seconds, &speed, &stretch.rows_answered],
    )
}

/// Words the difference with the figure of `own_side` first.
pub(crate) fn difference(difference: Difference, own_side: usize, language: Language) -> String {
    let figures = [own_side, 1 - own_side].map(|side| difference.figures[side]);
    let as_ratios = figures.map(|hundredths| language.ratio(hundredths, 100, 2));
    let (text, [own, other]) = match difference.skill {
        Skill::Speed => (Text::DifferenceSpeed, as_ratios),
        Skill::Efficiency => (Text::DifferenceEfficiency, as_ratios),
        Skill::Digging => (
            Text::DifferenceDigging,
            figures.map(|percent| percent.to_string()),
        ),
    };
    language.fill(text, &[&own, &other])
}

pub(crate) fn delay(delay: Delay) -> Text {
    match delay {
        Delay::Start => Text::DelayStart,
        Delay::Hesitation => Text::DelayHesitation,
        Delay::ExtraPresses => Text::ExtraPresses,
        Delay::Holes => Text::DelayHoles,
    }
}

/// A time in seconds, with one decimal and no unit.
pub(crate) fn seconds(ms: u32, language: Language) -> String {
    language.ratio(ms.into(), MS_A_SECOND, 1)
}
