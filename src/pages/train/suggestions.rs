//! The top of the Train page: what to do next.

use super::Message;
use crate::content::{course, has_puzzles, LESSONS, PUZZLES};
use crate::context::Context;
use crate::language::Text;
use crate::navigation::Offer;
use crate::ui::icons::Icon;
use crate::ui::sheet::{row, Row, Sheet};
use crate::ui::theme;
use crate::view::habit_words;
use engine::learn::rush::RUSH_ID;
use engine::learn::weakness::Weakness;

/// Fewer games than this show no habit, only how those games happened to go.
const LEAST_GAMES: usize = 3;

struct Suggestion {
    name: Text,
    detail: String,
    value: String,
    message: Option<Message>,
}

/// The costliest habit in the mode that the player has played last, among those that show one.
pub(super) fn latest_weakness(context: &Context) -> Option<Weakness> {
    let history = context.store.history();
    let mut modes = Vec::new();
    for game in history.games().iter().rev() {
        if !modes.contains(&game.mode) {
            modes.push(game.mode);
        }
    }
    modes.into_iter().find_map(|mode| {
        let games: Vec<_> = history.games_in(mode).copied().collect();
        if games.len() < LEAST_GAMES {
            return None;
        }
        Weakness::in_games(&games)
    })
}

pub(super) fn draw(
    sheet: &mut Sheet,
    context: &Context,
    weakness: Option<Weakness>,
    offer: Offer<Message>,
) {
    let language = context.language();
    let mut suggestions = Vec::new();
    if let Some(weakness) = weakness {
        suggestions.push(Suggestion {
            name: Text::FromYourGames,
            detail: habit_words::sentence(weakness, language),
            value: language.say(Text::DrillHabit).into(),
            message: Some(Message::Mend(weakness)),
        });
    }
    suggestions.extend(next_lesson(context));
    suggestions.push(puzzles(context));
    suggestions.push(mistakes(context));
    suggestions.extend(rush(context));
    suggestions.extend(skip_basics(context));
    for suggestion in suggestions {
        let shown = Row {
            detail: &suggestion.detail,
            value: &suggestion.value,
            value_color: theme::GOLD,
            icon: suggestion.message.map(|_| Icon::Right),
            ..row(language.say(suggestion.name))
        };
        sheet.link(shown, suggestion.message.map(offer), None);
    }
}

fn next_lesson(context: &Context) -> Option<Suggestion> {
    let learning = context.store.learning();
    let index = learning.next_lesson(course())?;
    let title = Text::lesson_title(&LESSONS[index].id);
    Some(Suggestion {
        name: if learning.lessons.is_empty() {
            Text::FirstLesson
        } else {
            Text::NextLesson
        },
        detail: context.language().say(title).into(),
        value: format!("{} / {}", index + 1, course().len()),
        message: Some(Message::Lesson(index)),
    })
}

fn skip_basics(context: &Context) -> Option<Suggestion> {
    let index = context.store.learning().next_lesson(course())?;
    (!LESSONS[index].is_advanced).then(|| Suggestion {
        name: Text::SkipBasics,
        detail: context.language().say(Text::AboutSkipBasics).into(),
        value: String::new(),
        message: Some(Message::SkipBasics),
    })
}

fn puzzles(context: &Context) -> Suggestion {
    let language = context.language();
    if !has_puzzles() {
        return Suggestion {
            name: Text::Puzzles,
            detail: language.say(Text::PuzzlesNotLoaded).into(),
            value: String::new(),
            message: None,
        };
    }
    let learning = context.store.learning();
    let solved = learning.solved.len();
    let total = PUZZLES
        .iter()
        .filter(|puzzle| !puzzle.is_retired || learning.has_solved(puzzle))
        .count();
    let rating = learning.rating();
    let mut detail = language.fill(Text::PuzzlesSolved, &[&solved, &total]);
    if rating.is_provisional() {
        detail = format!("{detail} · {}", language.say(Text::RatingProvisional));
    }
    Suggestion {
        name: Text::Puzzles,
        detail,
        value: language.fill(Text::YourRating, &[&rating]),
        message: Some(Message::Rated),
    }
}

fn rush(context: &Context) -> Option<Suggestion> {
    let language = context.language();
    has_puzzles().then(|| Suggestion {
        name: Text::Rush,
        detail: language.say(Text::AboutRush).into(),
        value: match context.store.best_streak(RUSH_ID) {
            0 => String::new(),
            best => format!("{} {best}", language.say(Text::Best)),
        },
        message: Some(Message::Rush),
    })
}

fn mistakes(context: &Context) -> Suggestion {
    let language = context.language();
    let learning = context.store.learning();
    let open = learning.open_mistakes().count();
    let due = learning.due_mistakes(context.local_time()).count();
    let (detail, value) = match (open, due) {
        (0, _) => (Text::NoMistakesYet, String::new()),
        (_, 0) => (Text::NoMistakesDue, String::new()),
        _ => (Text::AboutMistakes, language.fill(Text::SomeDue, &[&due])),
    };
    Suggestion {
        name: Text::YourMistakes,
        detail: language.say(detail).into(),
        value,
        message: (open > 0).then_some(Message::OwnMistakes),
    }
}
