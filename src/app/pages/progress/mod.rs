//! How the player's games have gone over time, with a tab for each mode.

mod advice;
mod body;
mod chart;
mod drills;
mod grader;
mod report;

use super::mode_tabs::{self, ModeTab};
use super::widgets::{self, title_bar, WIDE_PAGE};
use crate::app::context::Context;
use crate::app::language::{label, Label, Text};
use crate::app::navigation::{GameSource, NoAnswer, Page, Step};
use crate::app::sound::Sound;
use crate::app::ui::button::Ui;
use crate::app::ui::sheet::{row, Row, Segment, Sheet};
use crate::app::ui::theme;
use crate::app::view::medals;
use crate::game::mode::Mode;
use crate::game::mode_columns::{Choice, Ranking};
use crate::learn::medals::{Marks, Medal};
use crate::learn::trend::Span;
use crate::review::habits::Habit;
use grader::Grader;
use report::Report;

const SPANS: [(Span, Text); 3] = [
    (Span::LatestGames, Text::SpanGames),
    (Span::Weeks(12), Text::SpanWeeks),
    (Span::Weeks(52), Text::SpanYear),
];
/// With fewer, weeks would make a chart of a point or two.
const WEEKS_FOR_WEEKLY_CHART: usize = 3;

pub(crate) struct ProgressPage {
    /// Each with its best medal.
    modes: Vec<(Mode, Option<Medal>)>,
    open: usize,
    /// A place in `SPANS`.
    span: usize,
    report: Report,
    grader: Grader,
    /// As last seen. An import or another window may add more.
    games_in_store: usize,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    /// By its place among the tabs.
    ShowMode(usize),
    ShowSpan(usize),
    Drill(Habit),
    Play,
    Back,
}

impl ProgressPage {
    /// It opens on the mode last played.
    pub fn new(context: &mut Context) -> ProgressPage {
        context.store.catch_up_history();
        let modes = modes_with_medals(context);
        let last_played = context.options().mode;
        let open = modes.iter().position(|&(mode, _)| mode == last_played);
        let open = open.unwrap_or(0);
        let (mode, _) = modes[open];
        let span = span_to_open_on(context, mode);
        ProgressPage {
            modes,
            open,
            span,
            report: Report::new(context, mode, SPANS[span].0),
            grader: Grader::new(&context.store, mode),
            games_in_store: games_in_store(context),
        }
    }

    fn mode(&self) -> Mode {
        self.modes[self.open].0
    }

    fn renew_report(&mut self, context: &Context) {
        self.report = Report::new(context, self.mode(), SPANS[self.span].0);
    }

    fn play(&self, context: &mut Context) -> Step<Self> {
        let mode = self.mode();
        context.change_options(|options| {
            options.mode = mode;
            if mode.offers(Choice::Opponent) {
                options.two_players = false;
            }
        });
        Step::play(GameSource::NewGame(mode))
    }

    fn draw_heading(&self, sheet: &mut Sheet<Message>, context: &Context) {
        let segments = [0, 1, 2].map(|place| Segment {
            name: sheet.say(SPANS[place].1),
            is_chosen: place == self.span,
            action: Message::ShowSpan(place),
        });
        let previous = Message::ShowSpan(widgets::previous(self.span, SPANS.len()));
        let next = Message::ShowSpan(widgets::next(self.span, SPANS.len()));
        let heading = Row {
            value: segments[self.span].name,
            detail: &self.tally(context),
            ..row(sheet.say(Text::mode_name(self.mode())))
        };
        sheet.segments(heading, &segments, [previous, next, next], None);
    }

    /// How many games there are, and then how many are still to grade, or else the best.
    fn tally(&self, context: &Context) -> Label {
        let language = context.language();
        let played = language.fill_label(
            Text::GamesPlayed,
            &[&language.number(self.report.games as u64)],
        );
        let more = match (self.grader.games_left(), self.report.best) {
            (0, None) => return played,
            (0, Some(best)) => {
                let best = medals::result(self.mode(), best, 3, language);
                language.fill_label(Text::BestIs, &[&best])
            }
            (left, _) => language.fill_label(Text::GamesToGrade, &[&left]),
        };
        label!("{played} · {more}")
    }

    fn tabs(&self, context: &Context) -> Vec<ModeTab> {
        let mut tabs = Vec::new();
        for &(mode, medal) in &self.modes {
            let mut tab = ModeTab {
                mode,
                value: Label::EMPTY,
                value_color: theme::QUIET,
            };
            if let Some((name, metal)) = medal.map(medals::look) {
                tab.value = context.language().fill_label(name, &[]);
                tab.value_color = metal;
            }
            tabs.push(tab);
        }
        tabs
    }
}

impl Page for ProgressPage {
    type Message = Message;
    type Answer = NoAnswer;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step<Self> {
        match message {
            Message::ShowMode(index) => {
                self.open = index;
                self.span = span_to_open_on(context, self.mode());
                self.grader = Grader::new(&context.store, self.mode());
            }
            Message::ShowSpan(index) => self.span = index,
            Message::Drill(habit) => {
                let drill = drills::drill_for(habit, context.store.learning());
                return Step::visit(GameSource::Exercise(drill));
            }
            Message::Play => return self.play(context),
            Message::Back => return Step::Pop,
        }
        self.renew_report(context);
        context.play(Sound::Menu);
        Step::Stay
    }

    fn repeats(message: Message) -> bool {
        matches!(message, Message::ShowMode(_))
    }

    fn advance(&mut self, context: &mut Context) -> Step<Self> {
        if self.games_in_store != games_in_store(context) {
            context.store.catch_up_history();
            self.games_in_store = games_in_store(context);
            self.modes = modes_with_medals(context);
            self.grader = Grader::new(&context.store, self.mode());
            self.renew_report(context);
        }
        if self.grader.work(context) {
            self.renew_report(context);
        }
        Step::Stay
    }

    fn draw(&self, context: &Context, mut ui: Ui<Message>) -> Text {
        title_bar(context, &mut ui, Text::Progress, Message::Back);
        let mut area = widgets::body(context, WIDE_PAGE);
        let tabs = self.tabs(context);
        mode_tabs::draw(
            context,
            &mut ui,
            &mut area,
            &tabs,
            self.open,
            Message::ShowMode,
        );
        let mut sheet = Sheet::within(ui, area);
        if self.report.games == 0 {
            body::draw_invitation(&mut sheet, context, &self.report);
        } else {
            self.draw_heading(&mut sheet, context);
            let is_grading = self.grader.games_left() > 0;
            body::draw(&mut sheet, context, &self.report, is_grading);
        }
        sheet.end();
        Text::Progress
    }
}

fn modes_with_medals(context: &Context) -> Vec<(Mode, Option<Medal>)> {
    let mut modes = Vec::new();
    for mode in Mode::all().filter(|mode| mode.row().ranking != Ranking::Unranked) {
        let best = context.store.records().best_result(mode);
        modes.push((mode, Marks::of(mode).and_then(|marks| marks.earned(best))));
    }
    modes
}

fn games_in_store(context: &Context) -> usize {
    context.store.records().entries().len() + context.store.history().count()
}

/// Weeks, once there are enough of them.
fn span_to_open_on(context: &Context, mode: Mode) -> usize {
    let (weeks, _) = SPANS[1];
    let report = Report::new(context, mode, weeks);
    let mut trends = report.trends.iter().filter_map(|(_, trend)| trend.as_ref());
    usize::from(trends.any(|trend| trend.means.len() >= WEEKS_FOR_WEEKLY_CHART))
}
