//! How a mode's games have gone over time: its medals, the player's costliest habit and its charts.

mod advice;
mod cards;
mod chart;
mod grader;
mod report;

use super::message::Message;
use crate::context::Context;
use crate::language::Text;
use crate::navigation::Offer;
use crate::pages::widgets::choice_row;
use crate::ui::sheet::{row, Row, Sheet};
use crate::view::medals;
use engine::game::mode::Mode;
use engine::learn::trend::Span;
use grader::Grader;
use report::Report;

const SPANS: [(Span, Text); 3] = [
    (Span::LatestGames, Text::SpanGames),
    (Span::Weeks(12), Text::SpanWeeks),
    (Span::Weeks(52), Text::SpanYear),
];
const BY_GAME: usize = 0;
const BY_WEEK: usize = 1;
/// With fewer weeks than this, a weekly chart would be only a point or two.
const WEEKS_FOR_WEEKLY_CHART: usize = 3;

pub(super) struct Progress {
    /// An index in `SPANS`.
    span: usize,
    report: Report,
    grader: Grader,
}

impl Progress {
    /// It charts weeks once there are enough of them, and single games until then.
    pub fn new(context: &Context, mode: Mode) -> Progress {
        let mut progress = Progress {
            span: BY_WEEK,
            report: Report::new(context, mode, SPANS[BY_WEEK].0),
            grader: Grader::new(&context.store, mode),
        };
        let trends = progress.report.trends.iter();
        let mut trends = trends.filter_map(|(_, trend)| trend.as_ref());
        if !trends.any(|trend| trend.means.len() >= WEEKS_FOR_WEEKLY_CHART) {
            progress.show_span(context, BY_GAME);
        }
        progress
    }

    pub fn refresh(&mut self, context: &Context) {
        self.grader = Grader::new(&context.store, self.report.mode);
        self.show_span(context, self.span);
    }

    pub fn show_span(&mut self, context: &Context, span: usize) {
        self.span = span;
        self.report = Report::new(context, self.report.mode, SPANS[span].0);
    }

    /// Does one frame's share of the grading, and adds each game to the charts as it is done.
    pub fn grade_old_games(&mut self, context: &mut Context) {
        if self.grader.work(context) {
            self.show_span(context, self.span);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.report.games == 0
    }

    pub fn draw(&self, sheet: &mut Sheet, context: &Context, offer: Offer<Message>) {
        let heading = Row {
            detail: &self.tally(context),
            ..row(sheet.say(Text::mode_name(self.report.mode)))
        };
        let names = SPANS.map(|(_, name)| sheet.say(name).to_string());
        let show = |span| offer(Message::ShowSpan(span));
        choice_row(sheet, heading, &names, self.span, &show);
        cards::draw_advice(sheet, &self.report, offer);
        let is_grading = self.grader.games_left() > 0;
        cards::draw_charts(sheet, context, &self.report, is_grading);
    }

    /// As in "12 games · Best 1:21.432", or "12 games · grading 3 more".
    fn tally(&self, context: &Context) -> String {
        let language = context.language();
        let count = language.number(self.report.games as u64);
        let played = language.fill(Text::GamesPlayed, &[&count]);
        let more = match (self.grader.games_left(), self.report.best) {
            (0, None) => return played,
            (0, Some(best)) => {
                let best = medals::result(self.report.mode, best, 3, language);
                language.fill(Text::BestIs, &[&best])
            }
            (left, _) => language.fill(Text::GamesToGrade, &[&left]),
        };
        format!("{played} · {more}")
    }
}
