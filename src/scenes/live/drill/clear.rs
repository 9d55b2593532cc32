//! The perfect-clear drill: real bags for a first clear and a second, and a way back to the move that lost one.

use super::tally::Tally;
use super::Order;
use crate::context::Context;
use crate::language::Text;
use crate::scenes::live::coach::Coach;
use crate::sound::Sound;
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
pub(super) struct ClearDrill {
    /// This is `None` until the drill has seen the game of a new deal.
    pub present: Option<ClearTry>,
    /// The clears that have been made from this deal.
    pub clears: u32,
    /// The move that lost the clear, from when it is named until the player has played it again.
    pub lost_at_move: Option<u32>,
    pub wants_hint: bool,
    is_overgrown: bool,
    /// What happens once the end of a try has been on screen, and when.
    waiting_order: Option<(Order, f64)>,
    pieces_seen: u32,
}

impl ClearDrill {
    /// Whether a try has ended, so that presses do nothing.
    pub fn is_waiting(&self) -> bool {
        self.is_overgrown || self.waiting_order.is_some()
    }

    pub fn allows_undo(&self) -> bool {
        !self.is_waiting() && self.present.as_ref().is_some_and(ClearTry::has_begun)
    }

    pub fn think(&mut self, context: &Context) {
        if let Some(present) = &mut self.present {
            context.work(SHARE_OF_THINKING, || present.think(NODES_PER_SLICE));
        }
    }

    pub fn follow(
        &mut self,
        context: &mut Context,
        game: &Game,
        coach: &mut Coach,
        tally: &mut Tally,
    ) -> Order {
        if self.waiting_order.is_some() {
            return self.due_order(context.now_ms, tally);
        }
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
            self.count_clear(context, game, tally);
        } else if let (Some(loss), true) = (loss, self.is_overgrown || self.wants_hint) {
            self.name_loss(context, loss, game, tally);
        } else if self.wants_hint && answer.is_some() {
            self.wants_hint = false;
            coach.ask_for_hint(game);
        }
        Order::PlayOn
    }

    fn count_clear(&mut self, context: &mut Context, game: &Game, tally: &mut Tally) {
        context.play(Sound::RoundWon);
        tally.finish_round(context, Text::DrillCleared, None);
        self.clears += 1;
        if self.clears == CLEARS_PER_DEAL {
            self.wait_for(Order::Deal(Box::default()), context);
        } else {
            self.present = Some(ClearTry::new(game));
        }
    }

    fn name_loss(&mut self, context: &mut Context, loss: Loss, game: &Game, tally: &mut Tally) {
        let Loss::AtMove {
            number,
            pieces_before,
        } = loss
        else {
            tally.slip(context, Text::DrillNoClear, None);
            return self.wait_for(Order::Deal(Box::default()), context);
        };
        let last_piece = game.last_lock().map(|lock| lock.location);
        tally.slip(context, Text::DrillClearLost, last_piece);
        self.lost_at_move = Some(number);
        self.wait_for(Order::GoBackTo(pieces_before), context);
    }

    fn wait_for(&mut self, order: Order, context: &Context) {
        self.waiting_order = Some((order, context.now_ms + SHOW_END_MS));
    }

    fn due_order(&mut self, now_ms: f64, tally: &mut Tally) -> Order {
        let Some((order, _)) = self.waiting_order.take_if(|(_, due_ms)| now_ms >= *due_ms) else {
            return Order::PlayOn;
        };
        tally.verdict = None;
        match order {
            // The position comes back with a move that keeps the clear already outlined.
            Order::GoBackTo(_) => self.wants_hint = true,
            _ => *self = ClearDrill::default(),
        }
        order
    }
}
