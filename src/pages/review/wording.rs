//! What the review says of a move.

use super::exhibit::{Exhibit, Subject};
use crate::input::bindings::Command;
use crate::language::{Language, Text};
use crate::ui::theme::{self, Color};
use crate::view::key_caps::Cap;
use crate::view::names;
use engine::game::button::Button;
use engine::review::finesse::Finesse;
use engine::review::openers::Opener;
use engine::review::spot::SpotKind;
use engine::review::verdict::{Grade, Verdict};
use engine::review::Payoff;

/// Finesse doesn't count towards a grade, so it has a colour that no grade has.
pub(super) const FINESSE_COLOR: Color = theme::VIOLET;

/// A headline in its colour, and one sentence.
pub(super) struct Remark {
    pub headline: String,
    pub color: Color,
    pub sentence: Text,
}

impl Remark {
    pub fn on_exhibit(exhibit: &Exhibit, language: Language) -> Remark {
        let verdict = &exhibit.moment.verdict;
        let on_move = Remark::on_move(verdict, language);
        match exhibit.subject {
            Subject::Move | Subject::Puzzle => on_move,
            Subject::Finesse(finesse) => Remark::on_finesse(finesse, language),
            Subject::Try => {
                let (grade, _) = names::grade(verdict.grade);
                Remark {
                    headline: format!(
                        "{}: {}",
                        language.say(Text::YourNewTry),
                        language.say(grade)
                    ),
                    ..on_move
                }
            }
            Subject::TryOutOfReach => Remark {
                headline: language.say(Text::OutOfReach).to_string(),
                color: theme::WARNING,
                sentence: Text::TooFastForThat,
            },
            Subject::Solution => Remark {
                headline: language.say(Text::Solved).to_string(),
                color: theme::GOLD,
                sentence: match verdict.grade {
                    Grade::Best => Text::SolvedBest,
                    _ => Text::SolvedGood,
                },
            },
        }
    }

    pub fn on_move(verdict: &Verdict, language: Language) -> Remark {
        let (grade, color) = names::grade(verdict.grade);
        let headline = match verdict.opener.map(Opener::name) {
            Some(name) => format!("{} · {name}", language.say(Text::BookMove)),
            None => language.say(grade).to_string(),
        };
        let sentence = match (verdict.reason, verdict.plan) {
            (Some(reason), _) => names::reason(reason),
            (None, Some(payoff)) => plan(payoff),
            (None, None) if verdict.opener.is_some() => Text::KnownOpener,
            (None, None) if verdict.grade == Grade::Best => Text::NothingBetter,
            (None, None) => Text::SoundChoice,
        };
        Remark {
            headline,
            color,
            sentence,
        }
    }

    pub fn on_finesse(finesse: Finesse, language: Language) -> Remark {
        Remark {
            headline: language.fill(Text::SomeExtraPresses, &[&finesse.faults]),
            color: FINESSE_COLOR,
            sentence: Text::SamePlace,
        }
    }
}

fn plan(payoff: Payoff) -> Text {
    match payoff {
        Payoff::TSpin(1) => Text::SetsUpSpinSingle,
        Payoff::TSpin(2) => Text::SetsUpSpinDouble,
        Payoff::TSpin(_) => Text::SetsUpSpinTriple,
        Payoff::PerfectClear => Text::SetsUpPerfectClear,
        Payoff::Combo => Text::SetsUpCombo,
    }
}

/// The caption of the second board.
pub(super) fn line_title(exhibit: &Exhibit) -> Text {
    match (exhibit.subject, exhibit.moment.verdict.grade) {
        (Subject::Finesse(_), _) => Text::FewestKeys,
        (Subject::TryOutOfReach, _) => Text::Better,
        (_, Grade::Best) => Text::HowItGoesOn,
        (_, Grade::Good) => Text::AnotherWay,
        (_, Grade::Inaccuracy | Grade::Mistake | Grade::Blunder) => Text::Better,
    }
}

pub(super) fn spot(kind: SpotKind) -> Text {
    match kind {
        SpotKind::Hole => Text::SpotHole,
        SpotKind::Well => Text::SpotWell,
        SpotKind::Gap => Text::SpotGap,
        SpotKind::Slot => Text::SpotSlot,
    }
}

pub(super) fn key(cap: Cap) -> Text {
    match cap.button {
        Button::Left if cap.is_held => Text::HoldLeft,
        Button::Right if cap.is_held => Text::HoldRight,
        button => {
            let (name, _) = names::command(Command::Button(button));
            name
        }
    }
}
