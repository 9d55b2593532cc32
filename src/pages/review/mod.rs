//! The review page: accuracy, the position over the game, and one placement beside the better one.

mod boards;
mod browser;
mod exhibit;
mod graph;
mod layout;
mod lists;
mod message;
mod overview;
mod picture;
mod verdict;
mod wording;

use super::widgets::{self, begin, WIDE_PAGE};
use crate::context::Context;
use crate::geometry::Rect;
use crate::input::{Signal, SignalKind};
use crate::language::Text;
use crate::navigation::{unexpected, Answer, GameSource, Offer, Page, Reading, Step};
use crate::sound::Sound;
use crate::ui::button::{Ui, Weight, BUTTON_HEIGHT};
use crate::ui::canvas::Canvas;
use crate::ui::charts::draw_progress_bar;
use crate::ui::icons::Icon;
use crate::ui::menu::{Menu, Target};
use crate::ui::metrics::TOUCH_SIZE;
use crate::ui::sheet::draw_backing_card;
use crate::ui::text::pen;
use crate::ui::theme;
use crate::view::{confetti, names};
use browser::{MoveList, ReviewBrowser};
use engine::replay::Replay;
use engine::review::Review;
use exhibit::Subject;
use graph::Graph;
use layout::ReviewLayout;
use message::Message;

/// The share of the row of buttons that Previous or Next takes, where that is more than a thumb needs.
const ARROW_SHARE: f32 = 0.17;
/// The share of the screen's width that is sure to be free for the title.
const TITLE_SHARE: f32 = 0.45;

pub(crate) struct ReviewPage {
    browser: ReviewBrowser,
    /// A touchpad scrolls by parts of a notch, which add up here.
    wheel_notches: f32,
    /// Whose game it is, if it was imported with a name.
    player: Option<String>,
}

impl ReviewPage {
    /// Opens a game's review, or says why it has none.
    pub fn open(context: &mut Context, replay: &Replay) -> Step {
        ReviewPage::open_from(context, replay, None)
    }

    /// Like `open`, but without grading again the moves that `begun` has graded.
    pub fn open_from(context: &mut Context, replay: &Replay, begun: Option<&Review>) -> Step {
        match Review::new(replay) {
            Ok(mut review) => {
                if let Some(begun) = begun {
                    review.catch_up_with(begun);
                }
                Step::push(ReviewPage {
                    browser: ReviewBrowser::new(review, context.store.is_own_game(replay)),
                    wheel_notches: 0.0,
                    player: imported_name(replay),
                })
            }
            Err(no_review) => {
                context.notify(names::why_no_review(no_review), &[]);
                Step::Stay
            }
        }
    }

    fn title(&self, context: &Context, canvas: &Canvas) -> String {
        let Some(name) = &self.player else {
            return canvas.say(Text::Review).to_string();
        };
        let title = context.language().fill(Text::ReviewOfPlayer, &[name]);
        canvas.cut_to_fit(&title, context.area().w * TITLE_SHARE)
    }

    fn draw_graded(&self, context: &Context, mut ui: Ui, offer: Offer<Message>) {
        let browser = &self.browser;
        let mut layout = ReviewLayout::new(widgets::body(context, WIDE_PAGE));
        let title = self.title(context, ui.canvas);
        ui.title_bar(context.area(), &title, context.back_key());
        draw_backing_card(ui.canvas, layout.lists);
        lists::draw_tabs(
            &mut ui,
            layout.lists.cut_top(TOUCH_SIZE),
            browser.list,
            offer,
        );
        lists::draw_rows(&mut ui, layout.lists, browser, offer);
        self.draw_buttons(context, &mut ui, layout.buttons, offer);
        self.draw_graph(&mut ui, layout.graph, offer);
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

    fn draw_buttons(&self, context: &Context, ui: &mut Ui, mut row: Rect, offer: Offer<Message>) {
        let subject = self.browser.exhibit.as_ref().map(|exhibit| exhibit.subject);
        let is_puzzle = subject == Some(Subject::Puzzle);
        let can_watch = is_puzzle || (subject.is_some() && context.allows_motion());
        let has_other_moves = self.browser.list_length() > 1;
        let target = |area, message, is_offered: bool| Target {
            has_neighbours: true,
            ..Target::new(area, is_offered.then_some(message))
        };
        let arrow_width = (ARROW_SHARE * row.w).max(BUTTON_HEIGHT);
        let previous = target(
            row.cut_left(arrow_width),
            offer(Message::Previous),
            has_other_moves,
        );
        let next = target(
            row.cut_right(arrow_width),
            offer(Message::Next),
            has_other_moves,
        );
        let retry = target(
            row.grid_cell(2, 1, 0),
            offer(Message::Retry),
            subject.is_some(),
        );
        let watch = target(row.grid_cell(2, 1, 1), offer(Message::Watch), can_watch);

        // Retry is added first, so that Enter on a tab moves the focus to it.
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
    fn draw_graph(&self, ui: &mut Ui, card: Rect, offer: Offer<Message>) {
        let graph = Graph::new(card);
        let is_focused = ui.menu.add(Target {
            adjust: Some([offer(Message::Previous), offer(Message::Next)]),
            ..Target::new(card, None)
        });
        let over_plot = Rect {
            y: card.y,
            h: card.h,
            ..graph.plot
        };
        ui.menu.add(Target {
            slide: Some(offer(Message::Pick)),
            pointer_only: true,
            ..Target::new(over_plot, None)
        });
        graph.draw(ui.canvas, &self.browser, is_focused);
    }

    fn draw_empty_list(&self, ui: &mut Ui, layout: &ReviewLayout) {
        let canvas = &mut *ui.canvas;
        let mut card = layout.boards;
        let is_under_verdict = layout.verdict.bottom() <= card.y;
        if is_under_verdict {
            card = layout.verdict.with_height(card.bottom() - layout.verdict.y);
        }
        draw_backing_card(canvas, card);
        let words = canvas.say(match self.browser.list {
            MoveList::FinesseFaults => Text::NoFinesseFaults,
            MoveList::KeyMoments | MoveList::AllMoves => Text::NoKeyMoments,
        });
        let mut block = card.centered(0.85 * card.w, 100.0);
        canvas.icon(Icon::Star, block.cut_top(56.0), 36.0, theme::FRAME);
        canvas.paragraph(words, block, pen(16.0, theme::QUIET).centered());
    }

    /// Shows how far the grading has come, or says that there was nothing to grade.
    fn draw_progress(&self, context: &Context, ui: Ui) {
        let mut sheet = begin(context, ui, Text::Review, (420.0, None), &[]);
        if self.browser.is_graded {
            sheet.note(sheet.say(Text::NothingToReview), theme::QUIET);
        } else {
            let (done, total) = self.browser.review.progress();
            sheet.note(
                &context.language().fill(Text::Grading, &[&done, &total]),
                theme::QUIET,
            );
            let bar = sheet.space(24.0);
            draw_progress_bar(
                sheet.ui.canvas,
                bar,
                done as f32 / total.max(1) as f32,
                theme::ACCENT,
            );
        }
        sheet.end();
    }
}

fn imported_name(replay: &Replay) -> Option<String> {
    let well = &replay.setup.script.as_ref()?.wells[0];
    let has_one_player = well.hand_over_ms().is_none();
    (has_one_player && !well.name.is_empty()).then(|| well.name.clone())
}

impl Page for ReviewPage {
    type Message = Message;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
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
            Message::Pick => {
                let share = context.slid_share;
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
                    return Step::side_trip(GameSource::Retry(retry));
                }
            }
            Message::Back => return Step::Pop,
        }
        Step::Stay
    }

    fn answered(&mut self, _context: &mut Context, answer: Answer) -> Step {
        match answer {
            Answer::Retried(lock) => self.browser.grade_retry(&lock),
            other => return unexpected(other),
        }
        Step::Stay
    }

    /// The wheel runs through the open list.
    fn read(&mut self, _context: &mut Context, signal: &Signal, _menu: &Menu) -> Reading<Message> {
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

    fn advance(&mut self, context: &mut Context) -> Step {
        self.browser.think(context);
        if let Some(exhibit) = &self.browser.exhibit {
            context.needs_another_frame |= exhibit.is_moving(context);
        }
        Step::Stay
    }

    fn draw(&self, context: &Context, ui: Ui, offer: Offer<Message>) -> Text {
        if self.browser.moves(MoveList::AllMoves).is_empty() {
            self.draw_progress(context, ui);
        } else {
            self.draw_graded(context, ui, offer);
        }
        if self.browser.is_graded {
            Text::Review
        } else {
            Text::Reviewing
        }
    }
}
