//! The review page's state: grading in slices, the moment on show, and the grade of a retry.

use crate::app::scenes::action::Action;
use crate::app::scenes::context::Context;
use crate::game::event::Lock;
use crate::game::setup::Start;
use crate::replay::Replay;
use crate::review::advice::Attempt;
use crate::review::aim::{Aim, WhyNot};
use crate::review::{Moment, Review};

const KEY_MOMENTS: usize = 5;
/// Nothing else needs the frame while a review runs, so it takes more of it than a bot does.
const SHARE_OF_THINKING: f64 = 5.0;

/// What Previous and Next step through.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum List {
    KeyMoments,
    AllMoves,
    Finesse,
}

pub(in crate::app::scenes) struct ReviewPage {
    pub(super) review: Review,
    pub(super) is_done: bool,
    pub(super) list: List,
    /// The moves of each list, in the order of `List`.
    lists: [Vec<usize>; 3],
    /// The place in the list.
    pub(super) place: usize,
    pub(super) moment: Option<Moment>,
    attempt: Option<Attempt>,
    /// The latest retry of the moment on show.
    pub(super) tried: Option<Moment>,
    /// How many moves got each grade.
    pub(super) grades: [u32; 5],
}

impl ReviewPage {
    pub fn new(replay: &Replay) -> Result<ReviewPage, WhyNot> {
        let (review, list, lists) = (Review::new(replay)?, List::KeyMoments, Default::default());
        Ok(ReviewPage {
            review,
            is_done: false,
            list,
            lists,
            place: 0,
            moment: None,
            attempt: None,
            tried: None,
            grades: [0; 5],
        })
    }

    pub(super) fn moves(&self, list: List) -> &[usize] {
        &self.lists[list as usize]
    }

    pub(super) fn current(&self) -> Option<usize> {
        self.moves(self.list).get(self.place).copied()
    }

    /// The next list that has anything in it.
    pub(super) fn next_list(&self) -> Option<List> {
        let lists = [List::KeyMoments, List::AllMoves, List::Finesse]
            .into_iter()
            .cycle();
        lists
            .skip(self.list as usize + 1)
            .take(2)
            .find(|&list| !self.moves(list).is_empty())
    }

    pub fn retry(&self) -> Option<(Start, Aim)> {
        Some((self.review.retry(self.current()?)?, self.review.aim()))
    }

    /// Returns whether the action was this page's.
    pub(super) fn act(&mut self, action: Action) -> bool {
        let length = self.moves(self.list).len().max(1);
        match action {
            Action::StepMoment(step) => self.show(
                self.list,
                (self.place + length).wrapping_add_signed(step.into()) % length,
            ),
            Action::PickMoment(share) => {
                let last = self.moves(List::AllMoves).len().saturating_sub(1);
                self.show(List::AllMoves, (share * last as f32).round() as usize);
            }
            Action::NextMomentList => {
                // Among all the moves, it stays on the one that is showing.
                let list = self.next_list().unwrap_or(self.list);
                self.show(
                    list,
                    self.current()
                        .filter(|_| list == List::AllMoves)
                        .unwrap_or(0),
                );
            }
            _ => return false,
        }
        true
    }

    pub(super) fn advance(&mut self, context: &mut Context, retried: Option<Lock>) {
        if let Some((lock, index)) = retried.zip(self.current()) {
            self.attempt = self.review.attempt(index, &lock);
        }
        if let Some(attempt) = self
            .attempt
            .take_if(|attempt| !context.work(SHARE_OF_THINKING, &mut || attempt.work(1000)))
        {
            self.tried = attempt.moment();
        }
        if !self.is_done && !context.work(SHARE_OF_THINKING, &mut || self.review.work(1000)) {
            self.finish();
        }
        context.moving |= !self.is_done || self.attempt.is_some();
    }

    fn finish(&mut self) {
        self.is_done = true;
        self.lists[List::KeyMoments as usize] = self.review.worst_moments(KEY_MOMENTS);
        for (index, played) in self.review.moves().enumerate() {
            self.grades[played.verdict.grade as usize] += 1;
            self.lists[List::AllMoves as usize].push(index);
            self.lists[List::Finesse as usize].extend(
                played
                    .finesse
                    .filter(|finesse| finesse.faults > 0)
                    .map(|_| index),
            );
        }
        self.show(
            if self.moves(List::KeyMoments).is_empty() {
                List::AllMoves
            } else {
                List::KeyMoments
            },
            0,
        );
    }

    fn show(&mut self, list: List, place: usize) {
        (self.list, self.place, self.attempt, self.tried) = (list, place, None, None);
        self.moment = self.current().and_then(|index| self.review.moment(index));
    }
}
