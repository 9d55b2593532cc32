//! A review that runs in slices while a scene does something else.

use crate::app::context::{Context, Work};
use crate::game::mode_columns::Aim;
use crate::replay::Replay;
use crate::review::{Review, MOST_PIECES_UNASKED};

const NODES_PER_SLICE: u32 = 1000;

pub(super) struct BackgroundReview {
    /// It is made by the first `work`, so that the frame which opens the scene stays short.
    review: Option<Review>,
    is_done: bool,
}

impl BackgroundReview {
    /// `None` for a game that has no review, or no pieces, or too many.
    pub fn new(replay: &Replay, pieces: usize) -> Option<BackgroundReview> {
        Aim::of(replay.setup.mode, &replay.setup.ruleset()).ok()?;
        (1..=MOST_PIECES_UNASKED as usize)
            .contains(&pieces)
            .then_some(BackgroundReview {
                review: None,
                is_done: false,
            })
    }

    /// With the moves that are graded by now.
    pub fn so_far(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// Takes `share` of this frame's thinking time. It rests while the player is away.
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
