//! A review that runs in slices while a scene does something else.

use crate::context::{Context, Work};
use engine::game::mode_columns::Aim;
use engine::replay::Replay;
use engine::review::{Review, MOST_PIECES_UNASKED};

const NODES_PER_SLICE: u32 = 1000;

pub(super) struct BackgroundReview {
    /// The first call of `work` creates this, so that the frame which opens the scene stays short.
    review: Option<Review>,
    is_done: bool,
}

impl BackgroundReview {
    /// Returns `None` if the game can't be reviewed, has no pieces, or has too many to review unasked.
    pub fn new(replay: &Replay, pieces: usize) -> Option<BackgroundReview> {
        Aim::of(replay.setup.mode, &replay.setup.ruleset()).ok()?;
        (1..=MOST_PIECES_UNASKED as usize)
            .contains(&pieces)
            .then_some(BackgroundReview {
                review: None,
                is_done: false,
            })
    }

    /// The review, with the moves that have been graded so far.
    pub fn so_far(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// Works for `share` times the frame's thinking time. It does nothing while the window has no focus.
    pub fn work(&mut self, context: &mut Context, replay: &Replay, share: f64) {
        if self.is_done || !context.has_focus {
            return;
        }
        match &mut self.review {
            Some(review) => {
                self.is_done = context.work(share, || review.work(NODES_PER_SLICE)) == Work::Done;
            }
            None => {
                self.review = Review::new(replay).ok();
                self.is_done = self.review.is_none();
            }
        }
        if !self.is_done {
            context.needs_another_frame = true;
        }
    }
}
