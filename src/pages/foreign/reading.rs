//! Follows the rounds of the files that have just arrived, one in each frame, and then gives way to their page.

use super::followed_match::FollowedMatch;
use super::list::MatchListPage;
use super::match_page::MatchPage;
use crate::context::Context;
use crate::language::Text;
use crate::navigation::{Offer, Page, Step};
use crate::pages::widgets::{begin_card, draw_progress};
use crate::ui::button::Ui;
use engine::import::{ForeignFile, ImportError};
use std::rc::Rc;

const WIDTH: f32 = 420.0;
/// Files that are dropped together arrive one by one, so the page waits this long for another.
const WAIT_FOR_MORE_MS: f64 = 250.0;

#[derive(Default)]
pub(crate) struct ReadingPage {
    files: Vec<(ForeignFile, FollowedMatch)>,
    refusals: Vec<ImportError>,
    last_arrival_ms: f64,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Cancel,
}

impl ReadingPage {
    pub fn add(&mut self, context: &Context, file: Result<ForeignFile, ImportError>) {
        self.last_arrival_ms = context.now_ms;
        match file {
            Ok(file) => {
                let followed = FollowedMatch::with_no_rounds(&file);
                self.files.push((file, followed));
            }
            Err(cause) => self.refusals.push(cause),
        }
    }

    /// Returns false if no round is left.
    fn follow_next_round(&mut self) -> bool {
        for (file, followed) in &mut self.files {
            let index = followed.rounds.len();
            if index < file.round_count() {
                followed.add(file.follow_round(index));
                return true;
            }
        }
        false
    }

    fn finish(&mut self, context: &Context) -> Step {
        let files = self.files.drain(..);
        let matches: Vec<_> = files.map(|(_, followed)| Rc::new(followed)).collect();
        let refusals = std::mem::take(&mut self.refusals);
        match &matches[..] {
            [only] if refusals.is_empty() => Step::push(MatchPage::new(context, only.clone())),
            _ => Step::push(MatchListPage::new(context, matches, refusals)),
        }
    }
}

impl Page for ReadingPage {
    type Message = Message;
    const BACK: Message = Message::Cancel;
    const IS_TEMPORARY: bool = true;

    fn update(&mut self, _context: &mut Context, Message::Cancel: Message) -> Step {
        Step::Pop
    }

    fn as_reading_page(&mut self) -> Option<&mut ReadingPage> {
        Some(self)
    }

    fn advance(&mut self, context: &mut Context) -> Step {
        context.needs_another_frame = true;
        let expects_more = context.now_ms - self.last_arrival_ms < WAIT_FOR_MORE_MS;
        if self.follow_next_round() || expects_more {
            Step::Stay
        } else {
            self.finish(context)
        }
    }

    fn draw(&self, context: &Context, ui: Ui, _offer: Offer<Message>) -> Text {
        let mut done = 0;
        let mut total = 0;
        for (file, followed) in &self.files {
            done += followed.rounds.len();
            total += file.round_count();
        }
        let mut sheet = begin_card(context, ui, Text::ReadingReplays, WIDTH);
        draw_progress(&mut sheet, context, (done, total));
        sheet.end();
        Text::ReadingReplays
    }
}
