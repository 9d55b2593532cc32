//! The perfect-clear drill: real bags for a first clear and a second, and a way back to the move that lost one.

use crate::context::Context;
use crate::language::Text;
use crate::scenes::live::coach::Coach;
use crate::scenes::live::training::verdict::{Sequel, Verdict};
use engine::game::Game;
use engine::learn::clear_try::{ClearStanding, ClearTry, Loss};
use engine::review::line::LineStep;
use engine::rules::scoring::Clear;

const CLEARS_PER_DEAL: u32 = 2;
const NODES_PER_SLICE: u32 = 5000;
const SHARE_OF_THINKING: f64 = 1.5;
/// How long the end of a try stays on screen.
const SHOW_END_MS: f64 = 1500.0;

#[derive(Default)]
pub(in crate::scenes::live::training) struct ClearDrill {
    /// This is `None` until the drill has seen the game of a new deal.
    pub present: Option<ClearTry>,
    /// The clears that have been made from this deal.
    pub clears: u32,
    /// The move that lost the clear, from when it is named until the player has played it again.
    pub lost_at_move: Option<u32>,
    pub wants_hint: bool,
    pub is_overgrown: bool,
    pieces_seen: u32,
    /// The seed of the next deal's bags.
    seed: u64,
}

impl ClearDrill {
    pub fn new(seed: u64) -> ClearDrill {
        ClearDrill {
            seed,
            ..ClearDrill::default()
        }
    }

    /// Starts a new deal, and returns the seed of its bags.
    pub fn deal(&mut self) -> u64 {
        let seed = self.seed;
        *self = ClearDrill::new(seed.wrapping_add(1));
        seed
    }

    pub fn allows_undo(&self) -> bool {
        !self.is_overgrown && self.present.as_ref().is_some_and(ClearTry::has_begun)
    }

    pub fn think(&mut self, context: &Context) {
        if let Some(present) = &mut self.present {
            context.work(SHARE_OF_THINKING, || present.think(NODES_PER_SLICE));
        }
    }

    pub fn judge(&mut self, game: &Game, coach: &mut Coach) -> Option<Verdict> {
        if game.pieces() > std::mem::replace(&mut self.pieces_seen, game.pieces()) {
            self.lost_at_move = None;
            self.wants_hint = false;
        }
        let present = self.present.get_or_insert_with(|| ClearTry::new(game));
        let standing = present.follow(game);
        let answer = present.answer();
        let loss = present.loss();
        self.is_overgrown = standing == ClearStanding::Overgrown;
        coach.hint_only(answer.map(|placement| LineStep {
            location: placement.location(),
            holds: false,
            clear: Clear {
                spin: placement.spin,
                ..Clear::default()
            },
        }));
        if standing == ClearStanding::Cleared {
            return Some(self.count_clear(game));
        }
        if let (Some(loss), true) = (loss, self.is_overgrown || self.wants_hint) {
            return Some(self.name_loss(loss, game));
        }
        if self.wants_hint && answer.is_some() {
            self.wants_hint = false;
            coach.ask_for_hint(game);
        }
        None
    }

    fn count_clear(&mut self, game: &Game) -> Verdict {
        self.clears += 1;
        if self.clears == CLEARS_PER_DEAL {
            return Verdict {
                look_ms: SHOW_END_MS,
                ..Verdict::right(Text::DrillCleared, Sequel::Deal)
            };
        }
        self.present = Some(ClearTry::new(game));
        Verdict::right(Text::DrillCleared, Sequel::PlayOn)
    }

    fn name_loss(&mut self, loss: Loss, game: &Game) -> Verdict {
        let Loss::AtMove {
            number,
            pieces_before,
        } = loss
        else {
            return Verdict {
                counts: false,
                look_ms: SHOW_END_MS,
                ..Verdict::wrong(Text::DrillNoClear, Sequel::Deal)
            };
        };
        self.lost_at_move = Some(number);
        // The position comes back with a move that keeps the clear already outlined.
        self.wants_hint = true;
        Verdict {
            piece: game.last_lock().map(|lock| lock.location),
            look_ms: SHOW_END_MS,
            ..Verdict::wrong(Text::DrillClearLost, Sequel::GoBackTo(pieces_before))
        }
    }
}
