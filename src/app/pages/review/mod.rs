//! The review page: accuracy, the position over the game, and one placement beside the better one.

mod boards;
mod browser;
mod overview;
mod verdict;

use super::widgets::{self, begin};
use crate::app::context::Context;
use crate::app::language::Text;
use crate::app::navigation::{NoAnswer, Page, Step};
use crate::app::ui::button::Ui;
use crate::app::ui::menu::Target;
use crate::app::ui::theme;
use crate::app::view::names;
use crate::game::event::Lock;
use crate::replay::Replay;
use crate::review::{Moment, Review};
use browser::{MoveList, ReviewBrowser};

pub(crate) struct ReviewPage {
    browser: ReviewBrowser,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Previous,
    Next,
    /// The move at this share of the graph's width.
    Pick(f32),
    NextList,
    Retry,
    Retried(Lock),
    Back,
}

impl ReviewPage {
    /// Opens a game's review, or says why it has none.
    pub fn open<P: Page>(context: &mut Context, replay: &Replay) -> Step<P> {
        ReviewPage::open_from(context, replay, None)
    }

    /// The same, without grading again the moves that `begun` has graded.
    pub fn open_from<P: Page>(
        context: &mut Context,
        replay: &Replay,
        begun: Option<&Review>,
    ) -> Step<P> {
        match Review::new(replay) {
            Ok(mut review) => {
                if let Some(begun) = begun {
                    review.catch_up_with(begun);
                }
                Step::push(ReviewPage {
                    browser: ReviewBrowser::new(review),
                })
            }
            Err(no_review) => {
                context.notify(names::why_no_review(no_review), &[]);
                Step::Stay
            }
        }
    }

    fn retry(&self) -> Option<Step<Self>> {
        let review = &self.browser.review;
        let start = review.retry(self.browser.current_move()?)?;
        Some(Step::retry(start, review.aim(), Message::Retried))
    }

    fn footer(&self) -> [(Text, Option<Message>); 4] {
        let next_list = self.browser.next_list();
        let list_name = match next_list.unwrap_or(self.browser.list) {
            MoveList::KeyMoments => Text::KeyMoments,
            MoveList::AllMoves => Text::AllMoves,
            MoveList::FinesseFaults => Text::Finesse,
        };
        let has_other_moves = self.browser.list_length() > 1;
        [
            (Text::Retry, Some(Message::Retry)),
            (list_name, next_list.is_some().then_some(Message::NextList)),
            (Text::Previous, has_other_moves.then_some(Message::Previous)),
            (Text::NextOne, has_other_moves.then_some(Message::Next)),
        ]
    }

    fn draw_move(&self, context: &Context, ui: Ui<Message>, moment: &Moment, index: usize) {
        let mut sheet = begin::<Self>(
            context,
            ui,
            Text::Review,
            (1040.0, Some(860.0)),
            &self.footer(),
        );
        let unit = sheet.unit();
        let room = sheet.room_left();
        // The words go beside the boards on a wide page, and above them on a narrow one.
        let is_wide = sheet.width() > 540.0 * unit && sheet.width() > room;
        let least_height = if is_wide { 226.0 } else { 420.0 } * unit;
        let mut boards_area = sheet.space(room.max(least_height));
        let mut words;
        if is_wide {
            words = boards_area.cut_left(boards_area.w * 0.45);
            boards_area.cut_left(14.0 * unit);
        } else {
            words = boards_area.cut_top(230.0 * unit);
        }
        let is_roomy = words.h > 330.0 * unit;
        let summary_area = words.cut_top(if is_roomy { 120.0 } else { 74.0 } * unit);
        let verdict_area = words.cut_bottom(if is_roomy { 156.0 } else { 106.0 } * unit);
        let graph_area = words.inset(0.0, 3.0 * unit);

        sheet.ui.menu.add(Target {
            slide: Some(Message::Pick),
            pointer_only: true,
            scrolls: true,
            ..Target::new(graph_area.inset(10.0 * unit, 0.0), None)
        });
        let canvas = &mut *sheet.ui.canvas;
        overview::draw_summary(canvas, summary_area, &self.browser);
        overview::draw_graph(canvas, graph_area, &self.browser, index);
        verdict::draw(canvas, verdict_area, &self.browser, moment, index);
        boards::draw(canvas, boards_area, moment, self.browser.retried.is_some());
        sheet.end();
    }

    /// Before the grading is done, and after it if there was nothing to grade.
    fn draw_progress(&self, context: &Context, ui: Ui<Message>) {
        let mut sheet = begin::<Self>(context, ui, Text::Review, (420.0, None), &[]);
        if self.browser.is_graded {
            sheet.note(sheet.say(Text::NothingToReview), theme::QUIET);
        } else {
            let (done, total) = self.browser.review.progress();
            sheet.note(
                &context.language().fill(Text::Grading, &[&done, &total]),
                theme::QUIET,
            );
            let bar = sheet.space(24.0 * sheet.unit());
            sheet
                .ui
                .canvas
                .progress_bar(bar, done as f32 / total.max(1) as f32, theme::ACCENT);
        }
        sheet.end();
    }
}

impl Page for ReviewPage {
    type Message = Message;
    type Answer = NoAnswer;
    const BACK: Message = Message::Back;

    fn update(&mut self, _context: &mut Context, message: Message) -> Step<Self> {
        let browser = &mut self.browser;
        let length = browser.list_length().max(1);
        match message {
            Message::Previous => {
                browser.show(browser.list, widgets::previous(browser.place, length))
            }
            Message::Next => browser.show(browser.list, widgets::next(browser.place, length)),
            Message::Pick(share) => {
                let last = browser.moves(MoveList::AllMoves).len().saturating_sub(1);
                browser.show(MoveList::AllMoves, (share * last as f32).round() as usize);
            }
            Message::NextList => browser.show_next_list(),
            Message::Retry => return self.retry().unwrap_or(Step::Stay),
            Message::Retried(lock) => browser.grade_retry(&lock),
            Message::Back => return Step::Pop,
        }
        Step::Stay
    }

    fn advance(&mut self, context: &mut Context) -> Step<Self> {
        self.browser.think(context);
        Step::Stay
    }

    fn draw(&self, context: &Context, ui: Ui<Message>) -> Text {
        match (self.browser.shown_moment(), self.browser.current_move()) {
            (Some(moment), Some(index)) => self.draw_move(context, ui, moment, index),
            _ => self.draw_progress(context, ui),
        }
        if self.browser.is_graded {
            Text::Review
        } else {
            Text::Reviewing
        }
    }
}
