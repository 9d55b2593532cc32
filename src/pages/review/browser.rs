//! Where the player is in a review: the list, the move on show, and what they have tried and seen.

use super::exhibit::{Exhibit, Subject};
use crate::context::{Context, Work};
use crate::language::Text;
use crate::sound::Sound;
use engine::game::event::Lock;
use engine::learn::mistakes::Mistake;
use engine::review::advice::{Attempt, Retry};
use engine::review::verdict::Grade;
use engine::review::{Moment, Review};

const KEY_MOMENTS: usize = 5;
/// Nothing else needs the frame while a review runs, so it takes more of it than a bot does.
const SHARE_OF_THINKING: f64 = 5.0;
const NODES_PER_SLICE: u32 = 1000;

/// What Previous and Next step through.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MoveList {
    KeyMoments,
    AllMoves,
    FinesseFaults,
}

pub(super) struct ReviewBrowser {
    pub review: Review,
    /// A friend's blunders are not the player's to learn from.
    is_own_game: bool,
    pub is_graded: bool,
    /// Each list holds the numbers of its moves, in the game's order.
    key_moments: Vec<usize>,
    all_moves: Vec<usize>,
    finesse_faults: Vec<usize>,
    /// How many moves got each grade, from best to blunder.
    pub grade_counts: [u32; 5],
    /// In the whole game, as the results count them.
    pub extra_presses: u32,
    pub list: MoveList,
    /// The place in that list.
    pub place: usize,
    /// `None` in an empty list.
    pub exhibit: Option<Exhibit>,
    /// A retry that is being graded.
    attempt: Option<Attempt>,
    /// The key moments whose better move is hidden, because the player has neither retried them nor asked for it.
    unrevealed: Vec<usize>,
    /// The faulty moves that a retry has put right.
    pub solved: Vec<usize>,
}

impl ReviewBrowser {
    pub fn new(review: Review, is_own_game: bool) -> ReviewBrowser {
        ReviewBrowser {
            review,
            is_own_game,
            is_graded: false,
            key_moments: Vec::new(),
            all_moves: Vec::new(),
            finesse_faults: Vec::new(),
            grade_counts: [0; 5],
            extra_presses: 0,
            list: MoveList::KeyMoments,
            place: 0,
            exhibit: None,
            attempt: None,
            unrevealed: Vec::new(),
            solved: Vec::new(),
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

    pub fn show(&mut self, list: MoveList, place: usize, now_ms: f64) {
        self.list = list;
        self.place = place;
        self.attempt = None;
        self.exhibit = self.current_exhibit(now_ms);
    }

    fn current_exhibit(&self, now_ms: f64) -> Option<Exhibit> {
        let index = self.current_move()?;
        let subject = if self.list == MoveList::FinesseFaults {
            Subject::Finesse(self.review.move_at(index).finesse?)
        } else if self.unrevealed.contains(&index) {
            Subject::Puzzle
        } else {
            Subject::Move
        };
        Some(Exhibit::new(self.review.moment(index)?, subject, now_ms))
    }

    /// Changes to another list, and stays on the same move if that list has it.
    pub fn open_list(&mut self, list: MoveList, now_ms: f64) {
        let moves = self.moves(list);
        let place = self
            .current_move()
            .and_then(|index| moves.binary_search(&index).ok());
        self.show(list, place.unwrap_or(0), now_ms);
    }

    /// Gives a key moment's better move away, or plays the animation again.
    pub fn watch(&mut self, now_ms: f64) {
        match &mut self.exhibit {
            Some(exhibit) if exhibit.subject == Subject::Puzzle => {
                self.reveal_current_move();
                self.exhibit = self.current_exhibit(now_ms);
            }
            Some(exhibit) => exhibit.play_again(now_ms),
            None => {}
        }
    }

    fn reveal_current_move(&mut self) {
        let current = self.current_move();
        self.unrevealed.retain(|&index| Some(index) != current);
    }

    pub fn retry(&self) -> Option<Retry> {
        self.review.retry(self.current_move()?)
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
                if let Some(tried) = attempt.moment() {
                    self.show_try(context, tried);
                }
                self.attempt = None;
            }
        }
        if !self.is_graded
            && context.work(SHARE_OF_THINKING, || self.review.work(NODES_PER_SLICE)) == Work::Done
        {
            self.make_lists(context.now_ms);
            self.keep_mistakes(context);
        }
        if !self.is_graded || self.attempt.is_some() {
            context.needs_another_frame = true;
        }
    }

    fn show_try(&mut self, context: &mut Context, mut tried: Moment) {
        let Some(index) = self.current_move() else {
            return;
        };
        let Some(played) = self.review.moment(index) else {
            return;
        };
        let was_fault = played.verdict.grade >= Grade::Inaccuracy;
        let subject = if is_same_move(&tried, &played) {
            // The retry repeats the game's own move. That move's grade is the better one, as it knows what followed.
            tried = played;
            Subject::Try
        } else if tried.is_out_of_reach() {
            tried.better_line = played.better_line;
            Subject::TryOutOfReach
        } else if was_fault && tried.verdict.grade <= Grade::Good {
            context.play(Sound::Best);
            self.solved.push(index);
            Subject::Solution
        } else {
            Subject::Try
        };
        self.reveal_current_move();
        self.exhibit = Some(Exhibit::new(tried, subject, context.now_ms));
    }

    fn keep_mistakes(&self, context: &mut Context) {
        if !self.is_own_game {
            return;
        }
        let mistakes = Mistake::worst_in(&self.review);
        if mistakes.is_empty() {
            return;
        }
        let mut has_kept_any = false;
        context.store.change_learning(&mut |learning| {
            for (_grade, mistake) in &mistakes {
                has_kept_any |= learning.add_mistake(mistake);
            }
        });
        if has_kept_any {
            context.notify(Text::MistakesKept, &[]);
        }
    }

    fn make_lists(&mut self, now_ms: f64) {
        self.is_graded = true;
        self.key_moments = self.review.key_moments(KEY_MOMENTS);
        self.unrevealed.clone_from(&self.key_moments);
        for (index, graded) in self.review.moves().enumerate() {
            self.grade_counts[graded.verdict.grade as usize] += 1;
            self.all_moves.push(index);
            let faults = graded.finesse.map_or(0, |finesse| finesse.faults);
            if faults > 0 {
                self.finesse_faults.push(index);
                self.extra_presses += u32::from(faults);
            }
        }
        let first_list = if self.key_moments.is_empty() {
            MoveList::AllMoves
        } else {
            MoveList::KeyMoments
        };
        self.show(first_list, 0, now_ms);
    }
}

fn is_same_move(one: &Moment, other: &Moment) -> bool {
    let [one, other] = [one.player_step, other.player_step];
    one.clear.spin == other.clear.spin
        && one.location.sorted_cells() == other.location.sorted_cells()
}
