//! What the review says of a move.

use super::browser::{MoveList, ReviewBrowser};
use super::exhibit::{Exhibit, Subject};
use crate::input::bindings::Command;
use crate::language::{Language, Text};
use crate::ui::theme::{self, Color};
use crate::view::coach_words;
use crate::view::key_caps::Cap;
use crate::view::names;
use engine::game::button::Button;
use engine::review::finesse_groups::FinesseGroup;
use engine::review::gain::Gain;
use engine::review::openers::Opener;
use engine::review::spot::SpotKind;
use engine::review::verdict::{Grade, Verdict};
use engine::review::{Payoff, Review};

/// Finesse doesn't count towards a grade, so it has a colour that no grade has.
pub(super) const FINESSE_COLOR: Color = theme::VIOLET;

/// A headline in its colour, one sentence, and for a fault what the better line gains.
pub(super) struct Remark {
    pub headline: String,
    pub color: Color,
    pub sentence: String,
    pub gain: Option<Gain>,
}

impl Remark {
    fn plain(headline: Text, color: Color, sentence: Text, language: Language) -> Remark {
        Remark {
            headline: language.say(headline).to_string(),
            color,
            sentence: language.say(sentence).to_string(),
            gain: None,
        }
    }

    /// The remark on an entry of the open list.
    pub fn on_entry(browser: &ReviewBrowser, place: usize, language: Language) -> Remark {
        let review = &browser.review;
        let index = browser.moves(browser.list)[place];
        match browser.list {
            MoveList::Rounds => Remark::on_round(browser, place, language),
            MoveList::Slowest => Remark::on_slow_piece(review, index, language),
            MoveList::FinesseFaults => Remark::on_finesse(&browser.finesse_groups[place], language),
            MoveList::KeyMoments | MoveList::AllMoves => {
                Remark::on_move(&review.move_at(index).verdict, language)
            }
        }
    }

    /// The remark on what is on show, which is the open list's entry unless the player has just tried it again.
    pub fn on_show(browser: &ReviewBrowser, language: Language) -> Remark {
        let Some(exhibit) = browser.exhibit.as_ref().filter(|exhibit| exhibit.is_try()) else {
            return Remark::on_entry(browser, browser.place, language);
        };
        let verdict = &exhibit.moment.verdict;
        match exhibit.subject {
            Subject::TryFallingShort => Remark {
                gain: verdict.gain,
                ..Remark::plain(Text::FallsShort, theme::WARNING, Text::StartsWell, language)
            },
            Subject::TryOutOfReach => Remark::plain(
                Text::OutOfReach,
                theme::WARNING,
                Text::TooFastForThat,
                language,
            ),
            Subject::Solution if verdict.grade == Grade::Best => {
                Remark::plain(Text::Solved, theme::GOLD, Text::SolvedBest, language)
            }
            Subject::Solution => {
                Remark::plain(Text::Solved, theme::GOLD, Text::SolvedGood, language)
            }
            _ => {
                let (grade, _) = names::grade(verdict.grade);
                Remark {
                    headline: format!(
                        "{}: {}",
                        language.say(Text::YourNewTry),
                        language.say(grade)
                    ),
                    ..Remark::on_move(verdict, language)
                }
            }
        }
    }

    fn on_round(browser: &ReviewBrowser, round: usize, language: Language) -> Remark {
        let review = &browser.review;
        let Some(story) = review.story_of(round as u32) else {
            let logged = &review.rounds()[round];
            let (headline, color) = match (logged.is_lost, logged.is_won) {
                (true, _) => (Text::RoundLost, theme::WARNING),
                (false, true) => (Text::RoundWon, theme::GOOD),
                (false, false) => (Text::Round, theme::QUIET),
            };
            let sentence = if review.awaits_story_of(round as u32) {
                Text::FindingStory
            } else {
                Text::TapTheTimeline
            };
            return Remark::plain(headline, color, sentence, language);
        };
        let mut views = browser.round_view.iter();
        let (headline, color) = if views.any(|view| view.survived.contains(&round)) {
            (Text::Survived, theme::GOLD)
        } else {
            (coach_words::cause(story.cause()), theme::WARNING)
        };
        Remark {
            headline: language.say(headline).to_string(),
            color,
            sentence: coach_words::story(story, language),
            gain: None,
        }
    }

    fn on_slow_piece(review: &Review, index: usize, language: Language) -> Remark {
        let seconds = |ms: u32| language.ratio(ms.into(), 1000, 2);
        let usual_ms = review.race_time().map_or(0, |time| time.usual_piece_ms);
        Remark {
            headline: language.fill(
                Text::SomeSeconds,
                &[&seconds(review.times_of(index).len() as u32)],
            ),
            color: theme::GOLD,
            sentence: language.fill(Text::UsualPiece, &[&seconds(usual_ms)]),
            gain: None,
        }
    }

    fn on_move(verdict: &Verdict, language: Language) -> Remark {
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
            sentence: language.say(sentence).to_string(),
            gain: verdict.gain,
        }
    }

    fn on_finesse(group: &FinesseGroup, language: Language) -> Remark {
        let presses = language.fill(Text::SomeExtraPresses, &[&group.extra_presses]);
        let place = group.place;
        Remark {
            headline: language.fill(Text::PlaceOfPiece, &[&place.piece.letter(), &(place.x + 1)]),
            color: FINESSE_COLOR,
            sentence: language.fill(Text::FaultRepeats, &[&presses, &group.moves.len()]),
            gain: None,
        }
    }
}

fn plan(payoff: Payoff) -> Text {
    match payoff {
        Payoff::TSpin(1) => Text::SetsUpSpinSingle,
        Payoff::TSpin(2) => Text::SetsUpSpinDouble,
        Payoff::TSpin(_) => Text::SetsUpSpinTriple,
        Payoff::PerfectClear => Text::SetsUpPerfectClear,
        Payoff::OtherSpin => Text::SetsUpOtherSpin,
        Payoff::SpoiltSpin => Text::SpoiltSpin,
        Payoff::Combo => Text::SetsUpCombo,
    }
}

/// The caption of the second board.
pub(super) fn line_title(exhibit: &Exhibit) -> Text {
    match (exhibit.subject, exhibit.moment.verdict.grade) {
        (Subject::Finesse(_), _) => Text::FewestKeys,
        (Subject::Rescue, _) => Text::SavingLine,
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
