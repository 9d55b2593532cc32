//! How a drill is going.

use crate::context::Context;
use crate::language::Text;
use crate::sound::Sound;
use engine::rules::piece::Location;

#[derive(Default)]
pub(super) struct Tally {
    /// `rounds` counts the rounds that are finished or have had a mistake, and `first_tries` those with no mistake.
    pub rounds: u32,
    pub first_tries: u32,
    pub streak: u32,
    pub best_streak: u32,
    has_slipped: bool,
    pub verdict: Option<Verdict>,
}

/// The drill's judgement of the latest move.
#[derive(Clone, Copy)]
pub(super) struct Verdict {
    pub words: Text,
    pub is_right: bool,
    /// A piece that has been taken off the board, and fades where it lay.
    pub piece: Option<Location>,
    /// When the verdict was given, by `Context::now_ms`.
    pub at_ms: f64,
}

impl Tally {
    pub fn new(best_streak: u32) -> Tally {
        Tally {
            best_streak,
            ..Tally::default()
        }
    }

    /// Notes a mistake. A round counts as missed only once. A wrong hold, for which `piece` is `None`, isn't counted.
    pub fn slip(&mut self, context: &mut Context, words: Text, piece: Option<Location>) {
        if piece.is_some() && !self.has_slipped {
            self.has_slipped = true;
            self.rounds += 1;
            self.streak = 0;
        }
        context.play(Sound::Garbage);
        self.verdict = Some(Verdict {
            words,
            is_right: false,
            piece,
            at_ms: context.now_ms,
        });
    }

    pub fn finish_round(&mut self, context: &Context, words: Text, piece: Option<Location>) {
        if !self.has_slipped {
            self.rounds += 1;
            self.first_tries += 1;
            self.streak += 1;
            self.best_streak = self.best_streak.max(self.streak);
        }
        self.has_slipped = false;
        self.verdict = Some(Verdict {
            words,
            is_right: true,
            piece,
            at_ms: context.now_ms,
        });
    }
}
