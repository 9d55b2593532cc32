//! The review page: why a round was lost or a race was slow, the accuracy, and one placement beside the better one.

mod boards;
mod browser;
mod exhibit;
mod graph;
mod layout;
mod lists;
mod message;
mod overview;
mod picture;
mod round_view;
mod screen;
mod timeline;
mod verdict;
mod wording;

use super::best_pace::best_pace;
use super::widgets::{self, begin};
use crate::context::Context;
use crate::input::{Signal, SignalKind};
use crate::language::Text;
use crate::navigation::{unexpected, Answer, Offer, Page, Reading, Step};
use crate::sound::Sound;
use crate::store::records::RecordTable;
use crate::ui::button::Ui;
use crate::ui::menu::Menu;
use crate::ui::theme;
use crate::view::names;
use browser::{MoveList, ReviewBrowser};
use engine::game::goal::Goal;
use engine::replay::playback::Milestone;
use engine::replay::Replay;
use engine::review::Review;
use message::Message;

pub(crate) struct ReviewPage {
    browser: ReviewBrowser,
    /// A touchpad scrolls by parts of a notch, which add up here.
    wheel_notches: f32,
    /// Whose game it is, if it was imported with a name.
    player: Option<String>,
    /// The goal and the best game to compare the splits of a race with. `best_pace` is `None` while it is being fetched.
    goal: Goal,
    table: RecordTable,
    best_pace: Option<Vec<Milestone>>,
}

impl ReviewPage {
    /// Opens a game's review, or says why it has none.
    pub fn open(context: &mut Context, replay: &Replay) -> Step {
        ReviewPage::open_from(context, replay, None, None)
    }

    /// Like `open`, but without grading again the moves that `begun` has graded. A race is compared with
    /// `best_pace` if that is given, and otherwise with the present best.
    pub fn open_from(
        context: &mut Context,
        replay: &Replay,
        begun: Option<&Review>,
        best_pace: Option<&[Milestone]>,
    ) -> Step {
        match Review::new(replay) {
            Ok(mut review) => {
                if let Some(begun) = begun {
                    review.catch_up_with(begun);
                }
                Step::push(ReviewPage {
                    browser: ReviewBrowser::new(context, replay, review),
                    goal: replay.setup.goal,
                    table: RecordTable::of(&replay.setup),
                    best_pace: best_pace.map(<[Milestone]>::to_vec),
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
            Message::Earlier => {
                browser.move_in_round(|view, review, round| view.step(review, round, false))
            }
            Message::Later => {
                browser.move_in_round(|view, review, round| view.step(review, round, true))
            }
            Message::Pick if browser.list == MoveList::Rounds => {
                browser.move_in_round(|view, _, round| view.pick(round, context.slid_share));
            }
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
            Message::Practise => {
                if let Some(source) = browser.practice() {
                    return Step::side_trip(source);
                }
            }
            Message::Back => return Step::Pop,
        }
        Step::Stay
    }

    fn answered(&mut self, context: &mut Context, answer: Answer) -> Step {
        match answer {
            Answer::Retried(placements) => self.browser.grade_retry(&placements),
            Answer::Survived => self.browser.note_survival(context),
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
        matches!(
            message,
            Message::Previous | Message::Next | Message::Earlier | Message::Later
        )
    }

    fn advance(&mut self, context: &mut Context) -> Step {
        self.browser.think(context);
        if self.best_pace.is_none() && self.browser.review.race_time().is_some() {
            self.best_pace = best_pace(&context.store, self.table);
            context.needs_another_frame = true;
        }
        if let Some(exhibit) = &self.browser.exhibit {
            context.needs_another_frame |= exhibit.is_moving(context);
        }
        Step::Stay
    }

    fn draw(&self, context: &Context, ui: Ui, offer: Offer<Message>) -> Text {
        let (_, move_count) = self.browser.review.progress();
        if move_count == 0 {
            let mut sheet = begin(context, ui, Text::Review, (420.0, None), &[]);
            sheet.note(sheet.say(Text::NothingToReview), theme::QUIET);
            sheet.end();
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
