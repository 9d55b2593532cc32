//! The review page: accuracy, the position over the game, and one placement beside the better one.

mod boards;
mod browser;
mod exhibit;
mod graph;
mod layout;
mod lists;
mod overview;
mod picture;
mod verdict;
mod wording;

use super::widgets::{self, begin, title_bar, WIDE_PAGE};
use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::input::{Signal, SignalKind};
use crate::app::language::Text;
use crate::app::navigation::{NoAnswer, Page, Reading, Step};
use crate::app::sound::Sound;
use crate::app::ui::button::{Ui, Weight, BUTTON_HEIGHT};
use crate::app::ui::icons::Icon;
use crate::app::ui::menu::{Menu, Target};
use crate::app::ui::metrics::TOUCH_SIZE;
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::app::view::{confetti, names};
use crate::game::event::Lock;
use crate::replay::Replay;
use crate::review::Review;
use browser::{MoveList, ReviewBrowser};
use exhibit::Subject;
use graph::Graph;
use layout::ReviewLayout;

/// The share of the row of buttons that Previous or Next takes, where that is more than a thumb needs.
const ARROW_SHARE: f32 = 0.17;

pub(crate) struct ReviewPage {
    browser: ReviewBrowser,
    /// A touchpad scrolls by parts of a notch, which add up here.
    wheel_notches: f32,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Previous,
    Next,
    /// The move at this place in the open list.
    Show(usize),
    /// The move at this share of the graph's width.
    Pick(f32),
    OpenList(MoveList),
    Watch,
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
                    browser: ReviewBrowser::new(review, context.store.is_own_game(replay)),
                    wheel_notches: 0.0,
                })
            }
            Err(no_review) => {
                context.notify(names::why_no_review(no_review), &[]);
                Step::Stay
            }
        }
    }

    fn draw_graded(&self, context: &Context, mut ui: Ui<Message>) {
        let browser = &self.browser;
        let unit = ui.canvas.unit;
        let mut layout = ReviewLayout::new(widgets::body(context, WIDE_PAGE), unit);
        title_bar(context, &mut ui, Text::Review, Message::Back);
        ui.canvas.backing_card(layout.lists);
        lists::draw_tabs(
            &mut ui,
            layout.lists.cut_top(TOUCH_SIZE * unit),
            browser.list,
        );
        lists::draw_rows(&mut ui, layout.lists, browser);
        self.draw_buttons(context, &mut ui, layout.buttons);
        self.draw_graph(&mut ui, layout.graph);
        overview::draw(ui.canvas, layout.summary, browser);

        let Some(exhibit) = &browser.exhibit else {
            return self.draw_empty_list(&mut ui, &layout);
        };
        verdict::draw(ui.canvas, layout.verdict, browser, exhibit);
        boards::draw(ui.canvas, context, layout.boards, exhibit);
        if let Some(time) = exhibit.confetti_time(context) {
            confetti::draw(ui.canvas, time);
        }
    }

    fn draw_buttons(&self, context: &Context, ui: &mut Ui<Message>, mut row: Rect) {
        let subject = self.browser.exhibit.as_ref().map(|exhibit| exhibit.subject);
        let is_puzzle = subject == Some(Subject::Puzzle);
        let can_watch = is_puzzle || (subject.is_some() && context.allows_motion());
        let has_other_moves = self.browser.list_length() > 1;
        let target = |area, message, is_offered: bool| Target {
            has_neighbours: true,
            ..Target::new(area, is_offered.then_some(message))
        };
        let arrow_width = (ARROW_SHARE * row.w).max(BUTTON_HEIGHT * ui.canvas.unit);
        let previous = target(
            row.cut_left(arrow_width),
            Message::Previous,
            has_other_moves,
        );
        let next = target(row.cut_right(arrow_width), Message::Next, has_other_moves);
        let retry = target(row.grid_cell(2, 1, 0), Message::Retry, subject.is_some());
        let watch = target(row.grid_cell(2, 1, 1), Message::Watch, can_watch);

        // Confirm on a tab leads to the first of these.
        let retry_weight = match subject {
            Some(_) => Weight::Main,
            None => Weight::Plain,
        };
        ui.button(retry, None, ui.canvas.say(Text::Retry), retry_weight);
        let watch_label = if is_puzzle {
            Text::ShowBetter
        } else {
            Text::PlayAgainLine
        };
        ui.button(watch, None, ui.canvas.say(watch_label), Weight::Plain);
        ui.button(previous, Some(Icon::Left), "", Weight::Plain);
        ui.button(next, Some(Icon::Right), "", Weight::Plain);
    }

    /// A pointer picks a move on it. With the focus there, left and right run through the open list.
    fn draw_graph(&self, ui: &mut Ui<Message>, card: Rect) {
        let graph = Graph::new(card, ui.canvas.unit);
        let is_focused = ui.menu.add(Target {
            adjust: Some([Message::Previous, Message::Next]),
            ..Target::new(card, None)
        });
        let over_plot = Rect {
            y: card.y,
            h: card.h,
            ..graph.plot
        };
        ui.menu.add(Target {
            slide: Some(Message::Pick),
            pointer_only: true,
            ..Target::new(over_plot, None)
        });
        graph.draw(ui.canvas, &self.browser, is_focused);
    }

    fn draw_empty_list(&self, ui: &mut Ui<Message>, layout: &ReviewLayout) {
        let canvas = &mut *ui.canvas;
        let unit = canvas.unit;
        let mut card = layout.boards;
        let is_under_verdict = layout.verdict.bottom() <= card.y;
        if is_under_verdict {
            card = layout.verdict.with_height(card.bottom() - layout.verdict.y);
        }
        canvas.backing_card(card);
        let words = canvas.say(match self.browser.list {
            MoveList::FinesseFaults => Text::NoFinesseFaults,
            MoveList::KeyMoments | MoveList::AllMoves => Text::NoKeyMoments,
        });
        let mut block = card.centered(0.85 * card.w, 100.0 * unit);
        canvas.icon(
            Icon::Star,
            block.cut_top(56.0 * unit),
            36.0 * unit,
            theme::FRAME,
        );
        canvas.paragraph(words, block, pen(16.0 * unit, theme::QUIET).centered());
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

    fn update(&mut self, context: &mut Context, message: Message) -> Step<Self> {
        let browser = &mut self.browser;
        let now_ms = context.now_ms;
        let length = browser.list_length().max(1);
        match message {
            Message::Previous => browser.show(
                browser.list,
                widgets::previous(browser.place, length),
                now_ms,
            ),
            Message::Next => {
                browser.show(browser.list, widgets::next(browser.place, length), now_ms)
            }
            Message::Show(place) => browser.show(browser.list, place, now_ms),
            Message::Pick(share) => {
                let last = browser.moves(MoveList::AllMoves).len().saturating_sub(1);
                browser.show(
                    MoveList::AllMoves,
                    (share * last as f32).round() as usize,
                    now_ms,
                );
            }
            Message::OpenList(list) => {
                context.play(Sound::Menu);
                browser.open_list(list, now_ms);
            }
            Message::Watch => browser.watch(now_ms),
            Message::Retry => {
                if let Some(retry) = browser.retry() {
                    return Step::retry(retry, Message::Retried);
                }
            }
            Message::Retried(lock) => browser.grade_retry(&lock),
            Message::Back => return Step::Pop,
        }
        Step::Stay
    }

    /// The wheel runs through the open list.
    fn read(
        &mut self,
        _context: &mut Context,
        signal: &Signal,
        _menu: &Menu<Message>,
    ) -> Reading<Message> {
        let SignalKind::Wheel(notches) = signal.kind else {
            return Reading::ForMenu;
        };
        let turned = self.wheel_notches + notches;
        self.wheel_notches = turned.fract();
        let last = self.browser.list_length().saturating_sub(1);
        let place = self
            .browser
            .place
            .saturating_add_signed(turned as isize)
            .min(last);
        if place == self.browser.place {
            return Reading::Used;
        }
        Reading::Means(Message::Show(place))
    }

    fn repeats(message: Message) -> bool {
        matches!(message, Message::Previous | Message::Next)
    }

    fn advance(&mut self, context: &mut Context) -> Step<Self> {
        self.browser.think(context);
        if let Some(exhibit) = &self.browser.exhibit {
            context.needs_another_frame |= exhibit.is_moving(context);
        }
        Step::Stay
    }

    fn draw(&self, context: &Context, ui: Ui<Message>) -> Text {
        if self.browser.moves(MoveList::AllMoves).is_empty() {
            self.draw_progress(context, ui);
        } else {
            self.draw_graded(context, ui);
        }
        if self.browser.is_graded {
            Text::Review
        } else {
            Text::Reviewing
        }
    }
}
