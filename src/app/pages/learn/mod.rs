//! The Learn page: what to do next, then every lesson, the puzzles' themes and the drills.

mod cards;

use super::widgets::{begin, link, PageSize};
use super::workbench::OpenersPage;
use crate::app::context::Context;
use crate::app::language::{Language, Text};
use crate::app::navigation::{DrillKind, GameSource, NoAnswer, Page, Step};
use crate::app::ui::button::Ui;
use crate::app::ui::icons::Icon;
use crate::app::ui::sheet::{row, Row, Sheet};
use crate::app::ui::theme;
use crate::learn::lessons::{course, LESSONS};
use crate::learn::puzzles::{Theme, PUZZLES};
use crate::learn::Exercise;
use cards::Card;

const SIZE: PageSize = (920.0, Some(1000.0));

pub(crate) struct LearnPage;

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Lesson(usize),
    Rated,
    Theme(Theme),
    OwnMistakes,
    TrainOpeners,
    DrillFinesse,
    Back,
}

impl Page for LearnPage {
    type Message = Message;
    type Answer = NoAnswer;
    const BACK: Message = Message::Back;

    fn update(&mut self, _context: &mut Context, message: Message) -> Step<Self> {
        let exercise = match message {
            Message::Lesson(index) => Exercise::Lesson(index),
            Message::Rated => Exercise::Rated,
            Message::Theme(theme) => Exercise::Theme(theme),
            Message::OwnMistakes => Exercise::OwnMistakes,
            Message::TrainOpeners => return Step::push(OpenersPage),
            Message::DrillFinesse => return Step::visit(GameSource::Drill(DrillKind::Finesse)),
            Message::Back => return Step::Pop,
        };
        Step::visit(GameSource::Exercise(exercise))
    }

    fn draw(&self, context: &Context, ui: Ui<Message>) -> Text {
        let mut sheet = begin::<Self>(context, ui, Text::Learn, SIZE, &[]);
        draw_ways_on(&mut sheet, context);
        sheet.section(sheet.say(Text::Lessons));
        let lesson_cards = lesson_cards(context);
        let (course_cards, colour_cards) = lesson_cards.split_at(course().len());
        cards::draw(&mut sheet, course_cards);
        sheet.section(sheet.say(Text::PuzzlesByTheme));
        cards::draw(&mut sheet, &theme_cards(context));
        sheet.footnote(sheet.say(Text::RatingsAreEstimates));
        sheet.section(sheet.say(Text::GroupColour));
        cards::draw(&mut sheet, colour_cards);
        sheet.section(sheet.say(Text::Drills));
        link(
            &mut sheet,
            Text::TrainOpeners,
            Some(Text::AboutTrainOpeners),
            Message::TrainOpeners,
        );
        link(
            &mut sheet,
            Text::DrillFinesse,
            Some(Text::AboutDrillFinesse),
            Message::DrillFinesse,
        );
        sheet.end();
        Text::Learn
    }
}

fn draw_ways_on(sheet: &mut Sheet<Message>, context: &Context) {
    let language = context.language();
    let learning = context.store.learning();
    let mut way = |name: Text, detail: &str, value: &str, message: Option<Message>| {
        let way = Row {
            detail,
            value,
            value_color: theme::GOLD,
            icon: message.map(|_| Icon::Right),
            ..row(language.say(name))
        };
        sheet.link(way, message, None);
    };
    if let Some(index) = learning.next_lesson() {
        let name = if learning.lessons.is_empty() {
            Text::FirstLesson
        } else {
            Text::NextLesson
        };
        let place = format!("{} / {}", index + 1, course().len());
        way(
            name,
            language.say(Text::lesson_title(&LESSONS[index].id)),
            &place,
            Some(Message::Lesson(index)),
        );
    }
    let solved = PUZZLES
        .iter()
        .filter(|puzzle| learning.has_solved(puzzle))
        .count();
    let progress = language.fill(Text::PuzzlesSolved, &[&solved, &PUZZLES.len()]);
    let rating = language.fill(Text::YourRating, &[&learning.rating()]);
    way(Text::Puzzles, &progress, &rating, Some(Message::Rated));

    let open = learning.open_mistakes().count();
    let due = learning.due_mistakes(context.date).count();
    let (detail, value) = match (open, due) {
        (0, _) => (Text::NoMistakesYet, String::new()),
        (_, 0) => (Text::NoMistakesDue, String::new()),
        _ => (Text::AboutMistakes, language.fill(Text::SomeDue, &[&due])),
    };
    way(
        Text::YourMistakes,
        language.say(detail),
        &value,
        (open > 0).then_some(Message::OwnMistakes),
    );
}

/// With its number, if it is part of the course.
pub(crate) fn lesson_title(index: usize, language: Language) -> String {
    let title = language.say(Text::lesson_title(&LESSONS[index].id));
    if index < course().len() {
        format!("{}. {title}", index + 1)
    } else {
        title.to_string()
    }
}

fn lesson_cards(context: &Context) -> Vec<Card> {
    let lessons = LESSONS.iter().enumerate();
    let cards = lessons.map(|(index, lesson)| Card {
        title: lesson_title(index, context.language()),
        problem: &lesson.guided,
        is_done: context.store.learning().has_done(lesson),
        message: Message::Lesson(index),
    });
    cards.collect()
}

fn theme_cards(context: &Context) -> Vec<Card> {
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
            message: Message::Theme(theme),
        });
    }
    cards
}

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
