//! The Learn page: what to do next, then every lesson and the puzzles' themes.

mod cards;

use super::widgets::{begin, PageSize};
use crate::content::{course, has_puzzles, LESSONS, PUZZLES};
use crate::context::Context;
use crate::language::{Language, Text};
use crate::navigation::{GameSource, Offer, Page, Step};
use crate::ui::button::Ui;
use crate::ui::icons::Icon;
use crate::ui::sheet::{row, Row, Sheet};
use crate::ui::theme;
use cards::Card;
use engine::learn::puzzles::Theme;
use engine::learn::Exercise;

const SIZE: PageSize = (920.0, Some(1000.0));

pub(crate) struct LearnPage;

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Lesson(usize),
    Rated,
    Theme(Theme),
    OwnMistakes,
    Back,
}

impl Page for LearnPage {
    type Message = Message;
    const BACK: Message = Message::Back;

    fn update(&mut self, _context: &mut Context, message: Message) -> Step {
        let exercise = match message {
            Message::Lesson(index) => Exercise::Lesson(index),
            Message::Rated => Exercise::Rated,
            Message::Theme(theme) => Exercise::Theme(theme),
            Message::OwnMistakes => Exercise::OwnMistakes,
            Message::Back => return Step::Pop,
        };
        Step::side_trip(GameSource::Exercise(exercise))
    }

    fn draw(&self, context: &Context, ui: Ui, offer: Offer<Message>) -> Text {
        let mut sheet = begin(context, ui, Text::Learn, SIZE, &[]);
        draw_suggestions(&mut sheet, context, offer);
        sheet.section(sheet.say(Text::Lessons));
        let lesson_cards = lesson_cards(context, offer);
        let (course_cards, colour_cards) = lesson_cards.split_at(course().len());
        cards::draw(&mut sheet, course_cards);
        if has_puzzles() {
            sheet.section(sheet.say(Text::PuzzlesByTheme));
            cards::draw(&mut sheet, &theme_cards(context, offer));
            sheet.footnote(sheet.say(Text::RatingsAreEstimates));
        }
        sheet.section(sheet.say(Text::GroupColour));
        cards::draw(&mut sheet, colour_cards);
        sheet.end();
        Text::Learn
    }
}

/// Offers the next lesson, a puzzle at the player's level, and their own mistakes.
fn draw_suggestions(sheet: &mut Sheet, context: &Context, offer: Offer<Message>) {
    let language = context.language();
    let learning = context.store.learning();
    let mut suggest = |name: Text, detail: &str, value: &str, message: Option<Message>| {
        let suggestion = Row {
            detail,
            value,
            value_color: theme::GOLD,
            icon: message.map(|_| Icon::Right),
            ..row(language.say(name))
        };
        sheet.link(suggestion, message.map(offer), None);
    };
    if let Some(index) = learning.next_lesson(course()) {
        let name = if learning.lessons.is_empty() {
            Text::FirstLesson
        } else {
            Text::NextLesson
        };
        let place = format!("{} / {}", index + 1, course().len());
        suggest(
            name,
            language.say(Text::lesson_title(&LESSONS[index].id)),
            &place,
            Some(Message::Lesson(index)),
        );
    }
    if has_puzzles() {
        let solved = PUZZLES
            .iter()
            .filter(|puzzle| learning.has_solved(puzzle))
            .count();
        let progress = language.fill(Text::PuzzlesSolved, &[&solved, &PUZZLES.len()]);
        let rating = language.fill(Text::YourRating, &[&learning.rating()]);
        suggest(Text::Puzzles, &progress, &rating, Some(Message::Rated));
    } else {
        suggest(
            Text::Puzzles,
            language.say(Text::PuzzlesNotLoaded),
            "",
            None,
        );
    }

    let open = learning.open_mistakes().count();
    let due = learning.due_mistakes(context.local_time()).count();
    let (detail, value) = match (open, due) {
        (0, _) => (Text::NoMistakesYet, String::new()),
        (_, 0) => (Text::NoMistakesDue, String::new()),
        _ => (Text::AboutMistakes, language.fill(Text::SomeDue, &[&due])),
    };
    suggest(
        Text::YourMistakes,
        language.say(detail),
        &value,
        (open > 0).then_some(Message::OwnMistakes),
    );
}

/// A lesson's title, after its number if it is part of the course.
pub(crate) fn lesson_title(index: usize, language: Language) -> String {
    let title = language.say(Text::lesson_title(&LESSONS[index].id));
    if index < course().len() {
        format!("{}. {title}", index + 1)
    } else {
        title.to_string()
    }
}

fn lesson_cards(context: &Context, offer: Offer<Message>) -> Vec<Card> {
    let lessons = LESSONS.iter().enumerate();
    let cards = lessons.map(|(index, lesson)| Card {
        title: lesson_title(index, context.language()),
        problem: &lesson.guided,
        is_done: context.store.learning().has_done(lesson),
        start: offer(Message::Lesson(index)),
    });
    cards.collect()
}

fn theme_cards(context: &Context, offer: Offer<Message>) -> Vec<Card> {
    let learning = context.store.learning();
    let mut cards = Vec::new();
    for theme in Theme::ALL {
        let puzzles = PUZZLES.iter().filter(|puzzle| puzzle.theme == theme);
        let solved = puzzles
            .clone()
            .filter(|puzzle| learning.has_solved(puzzle))
            .count();
        let (name, lesson_id) = name_and_lesson(theme);
        // A puzzle's own picture would give its answer away.
        let Some(lesson) = LESSONS.iter().find(|lesson| lesson.id == lesson_id) else {
            continue;
        };
        cards.push(Card {
            title: format!("{} · {solved}", context.language().say(name)),
            problem: &lesson.alone,
            is_done: solved == puzzles.count(),
            start: offer(Message::Theme(theme)),
        });
    }
    cards
}

/// A theme's name, and the id of the lesson that teaches it.
pub(super) fn name_and_lesson(theme: Theme) -> (Text, &'static str) {
    match theme {
        Theme::Quad => (Text::ThemeQuads, "quad"),
        Theme::SpinDouble => (Text::ThemeSpinDoubles, "t-spin-double"),
        Theme::SpinTriple => (Text::ThemeSpinTriples, "t-spin-triple"),
        Theme::PerfectClear => (Text::ThemePerfectClears, "perfect-clear"),
        Theme::Combo => (Text::ThemeCombos, "combo"),
        Theme::Dig => (Text::ThemeDigging, "dig"),
    }
}
