//! Where the player is in a review: the list, the move on show, and the grade of a retry.

use crate::app::context::{Context, Work};
use crate::game::event::Lock;
use crate::review::advice::Attempt;
use crate::review::{Moment, Review};

const KEY_MOMENTS: usize = 5;
/// Nothing else needs the frame while a review runs, so it takes more of it than a bot does.
const SHARE_OF_THINKING: f64 = 5.0;
const NODES_PER_SLICE: u32 = 1000;

/// What Previous and Next step through.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MoveList {
    KeyMoments,
    AllMoves,
    FinesseFaults,
}

impl MoveList {
    fn next(self) -> MoveList {
        match self {
            MoveList::KeyMoments => MoveList::AllMoves,
            MoveList::AllMoves => MoveList::FinesseFaults,
            MoveList::FinesseFaults => MoveList::KeyMoments,
        }
    }
}

pub(super) struct ReviewBrowser {
    pub review: Review,
    pub is_graded: bool,
    /// Each list holds the numbers of its moves.
    key_moments: Vec<usize>,
    all_moves: Vec<usize>,
    finesse_faults: Vec<usize>,
    /// How many moves got each grade, from best to blunder.
    pub grade_counts: [u32; 5],
    pub list: MoveList,
    /// The place in that list.
    pub place: usize,
    moment: Option<Moment>,
    /// A retry that is being graded.
    attempt: Option<Attempt>,
    /// The latest graded retry of the move on show.
    pub retried: Option<Moment>,
}

impl ReviewBrowser {
    pub fn new(review: Review) -> ReviewBrowser {
        ReviewBrowser {
            review,
            is_graded: false,
            key_moments: Vec::new(),
            all_moves: Vec::new(),
            finesse_faults: Vec::new(),
            grade_counts: [0; 5],
            list: MoveList::KeyMoments,
            place: 0,
            moment: None,
            attempt: None,
            retried: None,
        }
    }

    pub fn moves(&self, list: MoveList) -> &[usize] {
        match list {
            MoveList::KeyMoments => &self.key_moments,
            MoveList::AllMoves => &self.all_moves,
            MoveList::FinesseFaults => &self.finesse_faults,
        }
    }

    pub fn list_length(&self) -> usize {
        self.moves(self.list).len()
    }

    /// The number of the move on show.
    pub fn current_move(&self) -> Option<usize> {
        self.moves(self.list).get(self.place).copied()
    }

    /// The move on show, or the player's new try at it.
    pub fn shown_moment(&self) -> Option<&Moment> {
        self.retried.as_ref().or(self.moment.as_ref())
    }

    /// The next list that has anything in it.
    pub fn next_list(&self) -> Option<MoveList> {
        let others = [self.list.next(), self.list.next().next()];
        others
            .into_iter()
            .find(|&list| !self.moves(list).is_empty())
    }

    pub fn show(&mut self, list: MoveList, place: usize) {
        self.list = list;
        self.place = place;
        self.attempt = None;
        self.retried = None;
        self.moment = self
            .current_move()
            .and_then(|index| self.review.moment(index));
    }

    pub fn show_next_list(&mut self) {
        match self.next_list() {
            // Among all the moves, it stays on the one that is showing.
            Some(MoveList::AllMoves) => {
                self.show(MoveList::AllMoves, self.current_move().unwrap_or(0))
            }
            Some(list) => self.show(list, 0),
            None => {}
        }
    }

    pub fn grade_retry(&mut self, lock: &Lock) {
        if let Some(index) = self.current_move() {
            self.attempt = self.review.attempt(index, lock);
        }
    }

    /// Does this frame's share of the grading.
    pub fn think(&mut self, context: &mut Context) {
        if let Some(attempt) = &mut self.attempt {
            if context.work(SHARE_OF_THINKING, || attempt.work(NODES_PER_SLICE)) == Work::Done {
                self.retried = attempt.moment();
                self.attempt = None;
            }
        }
        if !self.is_graded
            && context.work(SHARE_OF_THINKING, || self.review.work(NODES_PER_SLICE)) == Work::Done
        {
            self.make_lists();
        }
        if !self.is_graded || self.attempt.is_some() {
            context.needs_another_frame = true;
        }
    }

    fn make_lists(&mut self) {
        self.is_graded = true;
        self.key_moments = self.review.key_moments(KEY_MOMENTS);
        for (index, graded) in self.review.moves().enumerate() {
            self.grade_counts[graded.verdict.grade as usize] += 1;
            self.all_moves.push(index);
            if graded.finesse.is_some_and(|finesse| finesse.faults > 0) {
                self.finesse_faults.push(index);
            }
        }
        let first_list = if self.key_moments.is_empty() {
            MoveList::AllMoves
        } else {
            MoveList::KeyMoments
        };
        self.show(first_list, 0);
    }
}
