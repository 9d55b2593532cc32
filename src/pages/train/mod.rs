//! The Train page: what to do next, then the drills, every lesson and the puzzles' themes.

mod cards;
mod drill_cards;
mod suggestions;

use super::drills::drill_for;
use super::mode_setup::ModeSetupPage;
use super::widgets::{begin, link, PageSize};
use super::workbench::{EditorPage, SetupDrillsPage, SetupsPage};
use crate::content::{course, has_puzzles, LESSONS, PUZZLES};
use crate::context::{Context, Request};
use crate::language::{Language, Text};
use crate::navigation::{unexpected, Answer, DrillKind, GameSource, Offer, Page, Step};
use crate::settings::PracticeGarbage;
use crate::ui::button::Ui;
use cards::Card;
use engine::game::mode::Mode;
use engine::game::setup::Start;
use engine::learn::puzzles::Theme;
use engine::learn::rush::Rush;
use engine::learn::weakness::Weakness;
use engine::learn::Exercise;

const SIZE: PageSize = (920.0, Some(1000.0));

pub(crate) struct TrainPage {
    weakness: Option<Weakness>,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Mend(Weakness),
    Lesson(usize),
    SkipBasics,
    Rated,
    Rush,
    Theme(Theme),
    OwnMistakes,
    Practise,
    Downstack,
    DrillClears,
    DrillSetups,
    DrillFinesse,
    Edit,
    SavedSetups,
    PasteFumen,
    Back,
}

impl TrainPage {
    pub fn new(context: &Context) -> TrainPage {
        TrainPage {
            weakness: suggestions::latest_weakness(context),
        }
    }
}

impl Page for TrainPage {
    type Message = Message;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        let exercise = |exercise| Step::side_trip(GameSource::Exercise(exercise));
        let drill = |kind| Step::side_trip(GameSource::Drill(kind));
        match message {
            Message::Mend(weakness) => {
                Step::side_trip(drill_for(weakness, context.store.learning()))
            }
            Message::Lesson(index) => exercise(Exercise::Lesson(index)),
            Message::SkipBasics => {
                let store = &mut context.store;
                store.change_learning(&mut |learning| learning.skip_basics());
                Step::Stay
            }
            Message::Rated => exercise(Exercise::Rated),
            Message::Rush => {
                let rush = Rush::new(&PUZZLES, context.fresh_seed());
                exercise(Exercise::Rush(Box::new(rush)))
            }
            Message::Theme(theme) => exercise(Exercise::Theme(theme)),
            Message::OwnMistakes => exercise(Exercise::OwnMistakes),
            Message::Practise => {
                context.change_options(|options| options.practice_garbage = PracticeGarbage::None);
                Step::play(GameSource::NewGame(Mode::Practice))
            }
            Message::Downstack => {
                if context.options().practice_garbage == PracticeGarbage::None {
                    context.change_options(|options| {
                        options.practice_garbage = PracticeGarbage::Cheese
                    });
                }
                Step::push(ModeSetupPage::new(context, Mode::Practice))
            }
            Message::DrillClears => drill(DrillKind::PerfectClears),
            Message::DrillSetups => Step::push(SetupDrillsPage::new(context)),
            Message::DrillFinesse => drill(DrillKind::Finesse),
            Message::Edit => Step::push(EditorPage::new(Start::default())),
            Message::SavedSetups => Step::push(SetupsPage::new(context)),
            Message::PasteFumen => {
                context.request(Request::Paste);
                Step::Stay
            }
            Message::Back => Step::Pop,
        }
    }

    fn answered(&mut self, context: &mut Context, answer: Answer) -> Step {
        match answer {
            Answer::Place(index) => match context.store.setups().get(index) {
                Some(setup) => Step::push(EditorPage::of_setup(setup)),
                None => Step::Stay,
            },
            other => unexpected(other),
        }
    }

    fn draw(&self, context: &Context, ui: Ui, offer: Offer<Message>) -> Text {
        let mut sheet = begin(context, ui, Text::Train, SIZE, &[]);
        suggestions::draw(&mut sheet, context, self.weakness, offer);

        sheet.section(sheet.say(Text::Drills));
        drill_cards::draw(&mut sheet, offer);
        let open_setups = offer(Message::SavedSetups);
        link(&mut sheet, Text::SavedSetups, None, open_setups);
        let paste = offer(Message::PasteFumen);
        link(&mut sheet, Text::PasteFumen, Some(Text::AboutFumen), paste);

        sheet.section(sheet.say(Text::Lessons));
        let lesson_cards = lesson_cards(context, offer);
        let (course_cards, colour_cards) = lesson_cards.split_at(course().len());
        let basics = course().partition_point(|lesson| !lesson.is_advanced);
        cards::draw(&mut sheet, &course_cards[..basics]);
        sheet.section(sheet.say(Text::PastTheBasics));
        cards::draw(&mut sheet, &course_cards[basics..]);
        if has_puzzles() {
            sheet.section(sheet.say(Text::PuzzlesByTheme));
            cards::draw(&mut sheet, &theme_cards(context, offer));
            sheet.footnote(sheet.say(Text::RatingsAreEstimates));
        }
        sheet.section(sheet.say(Text::GroupColour));
        cards::draw(&mut sheet, colour_cards);
        sheet.end();
        Text::Train
    }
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
        let mut puzzles = PUZZLES.iter().filter(|puzzle| puzzle.theme == theme);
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
            is_done: puzzles.all(|puzzle| puzzle.is_retired || learning.has_solved(puzzle)),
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
        Theme::Send => (Text::ThemeSend, "back-to-back"),
        Theme::Cancel => (Text::ThemeCancel, "cancel"),
        Theme::Survive => (Text::ThemeSurvive, "timing"),
        Theme::Donation => (Text::ThemeDonations, "donation"),
        Theme::OtherSpin => (Text::ThemeOtherSpins, "other-spins"),
    }
}
