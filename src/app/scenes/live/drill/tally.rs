//! How a drill is going.

use crate::app::context::Context;
use crate::app::language::Text;
use crate::app::sound::Sound;
use crate::rules::piece::Location;

#[derive(Default)]
pub(super) struct Tally {
    /// Those that are finished or have had a slip, and those of them that had none.
    pub rounds: u32,
    pub first_tries: u32,
    pub streak: u32,
    pub best_streak: u32,
    has_slipped: bool,
    pub verdict: Option<Verdict>,
}

/// What the drill made of the latest move.
#[derive(Clone, Copy)]
pub(super) struct Verdict {
    pub words: Text,
    pub is_right: bool,
    /// A piece that has been taken off the board, and fades where it lay.
    pub piece: Option<Location>,
    /// On the frame's clock.
    pub at_ms: f64,
}

impl Tally {
    pub fn new(best_streak: u32) -> Tally {
        Tally {
            best_streak,
            ..Tally::default()
        }
    }

    /// A round counts as missed once, however many tries it takes. A wrong hold, which has no piece, costs nothing.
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
