//! One side of a game played turn by turn, under the Versus rules but without time.

use crate::bot::position::Position;
use crate::bot::routes::{Dexterity, Pose, RouteStep, Routes};
use crate::bot::shape::Placement;
use crate::game::rule_book::RuleBook;
use crate::game::ruleset::Ruleset;
use crate::rules::attack::Volley;
use crate::rules::board::Board;
use crate::rules::garbage::{AttackTimes, Incoming};
use crate::rules::piece::Piece;
use crate::rules::randomizer::{Queue, Randomizer};

/// The falling piece and five previews.
const SHOWN_PIECES: usize = 6;
/// Time stands still here, so an attack is ready as soon as it is sent, and attacks never grow.
const NOW: u64 = 0;

/// A well, its queue and its incoming garbage. An attack is ready to rise at the receiver's next lock.
pub struct TurnBasedWell {
    rule_book: RuleBook,
    /// Whether a move with a wrong spin is given the best spin that its cells allow, instead of being refused.
    corrects_spins: bool,
    position: Position,
    board: Board,
    queue: Queue,
    incoming: Incoming,
    /// The pieces placed so far.
    pub pieces: u32,
    /// The attack made so far, before cancelling.
    pub attack: u32,
    /// The part of that attack that was left after cancelling.
    sent: u32,
}

/// The result of a move.
pub struct MoveOutcome {
    /// The attacks that go to the other well.
    pub sent: Volley,
    /// Whether the game is lost.
    pub topped_out: bool,
    pub(super) garbage_rose: bool,
    /// The new previews.
    pub(super) revealed: Vec<Piece>,
}

impl TurnBasedWell {
    /// Creates a well. Wells with the same seed get the same pieces.
    pub fn new(seed: u64, rule_book: RuleBook) -> TurnBasedWell {
        let mut well = TurnBasedWell {
            rule_book,
            corrects_spins: false,
            position: Position::new(&[]).under(&rule_book.applied_to(Ruleset::STANDARD)),
            board: Board::default(),
            queue: Queue::new(Randomizer::Bag, false, seed, &[]),
            incoming: Incoming::new(seed),
            pieces: 0,
            attack: 0,
            sent: 0,
        };
        well.fill_previews();
        well
    }

    /// Takes the other well's attacks.
    pub fn receive(&mut self, volley: Volley) {
        for rows in volley.attacks() {
            self.incoming.schedule(AttackTimes::default(), rows, None);
        }
    }

    /// What a bot is told, which leaves out pending garbage.
    pub(super) fn position(&self) -> &Position {
        &self.position
    }

    /// Seats a bot that knows only Standard. It keeps Standard's kicks, and is given the spins that it can't name.
    pub fn seat_standard_bot(&mut self) {
        self.position.rules.rotation.kicks = Ruleset::STANDARD.rotation.kicks;
        self.corrects_spins = true;
    }

    /// The move as it counts here, or `None` if the engine's moves don't lead to those cells with that spin.
    pub(super) fn ruling_on(&self, placement: Placement) -> Option<Placement> {
        let piece = placement.piece;
        if piece != self.position.queue[0] && Some(piece) != self.position.swap() {
            return None;
        }
        let start = self.spawning(piece)?;
        let routes_by = |keys| {
            let dexterity = Dexterity::unhurried(keys).under(self.position.rules.rotation);
            Routes::explore(&self.board, start, dexterity)
        };
        let is_reached_by = |keys| {
            let route = routes_by(keys).keys_to(placement.location(), placement.spin);
            route.is_some()
        };
        let all_keys = match self.rule_book {
            RuleBook::Standard => RouteStep::SINGLE_STEPS,
            _ => RouteStep::ALL_TAPS,
        };
        // Taps are much quicker to explore, and nearly always enough.
        if is_reached_by(RouteStep::TAPS) || is_reached_by(all_keys) {
            return Some(placement);
        }
        if !self.corrects_spins {
            return None;
        }
        let mut same_cells = routes_by(all_keys).placements();
        same_cells.retain(|other| other.location() == placement.location());
        same_cells.into_iter().max_by_key(|other| other.spin as u8)
    }

    fn spawning(&self, piece: Piece) -> Option<Pose> {
        let rotation = self.position.rules.rotation;
        Pose::spawning(&self.board, rotation, self.position.spawn(), piece)
    }

    /// Plays a move, which must be legal.
    pub(super) fn play(&mut self, placement: Placement) -> MoveOutcome {
        let before = self.position.stack;
        let clear = self.position.play(placement).unwrap_or_default();
        let clears_garbage = self.position.stack.garbage_rows < before.garbage_rows;
        let volley = before.volley(clear, clears_garbage);
        let sent = self.cancel_garbage(volley);
        self.board.place_and_clear(placement.location());
        self.pieces += 1;
        self.attack += volley.total();
        self.sent += sent.total();

        let (risen_rows, overflowed) = if clear.lines == 0 {
            self.incoming.rise(&mut self.board, NOW)
        } else {
            (0, false)
        };
        self.position.stack.set_board(&self.board);
        let revealed = self.fill_previews();

        let next_piece = self.position.queue[0];
        let locked_out = self.position.rules.is_lock_out(placement, clear);
        let blocked_out = self.spawning(next_piece).is_none();
        MoveOutcome {
            sent,
            topped_out: overflowed || locked_out || blocked_out,
            garbage_rose: risen_rows > 0,
            revealed,
        }
    }

    /// Cancels pending garbage as a game does, and returns what is left of the attacks to send.
    fn cancel_garbage(&mut self, mut volley: Volley) -> Volley {
        let rules = self.rule_book.applied_to(Ruleset::STANDARD);
        let is_opening = self.pieces < rules.doubly_cancelling_pieces;
        for attack in volley.attacks_mut() {
            let cancels_double = is_opening && self.incoming.pending_rows(NOW) >= self.sent;
            let left = self.incoming.cancel(*attack, NOW);
            if cancels_double {
                self.incoming.cancel(*attack, NOW);
            }
            *attack = left;
        }
        volley
    }

    /// Refills the previews, and returns the pieces that it added.
    fn fill_previews(&mut self) -> Vec<Piece> {
        let shown = self.position.queue.len();
        for _ in shown..SHOWN_PIECES {
            self.position.queue.push(self.queue.take());
        }
        self.position.bag = Some(self.queue.left_in_bag(0));
        self.position.queue[shown..].to_vec()
    }
}
