//! One side of a game played turn by turn, under the Versus rules but without time.

use crate::bot::columns::Columns;
use crate::bot::position::Position;
use crate::bot::routes::{Dexterity, Pose, RouteStep, Routes};
use crate::bot::shape::Placement;
use crate::rules::board::{Board, VISIBLE_ROWS};
use crate::rules::garbage::{AttackTimes, Incoming};
use crate::rules::piece::Piece;
use crate::rules::randomizer::{Queue, Randomizer};
use crate::rules::rotation::Rotation;

/// The falling piece and five previews.
const SHOWN_PIECES: usize = 6;
/// Time stands still here, so an attack is ready as soon as it is sent.
const NOW: u64 = 0;

/// A well, its queue and its incoming garbage. An attack is ready to rise at the receiver's next lock.
pub struct TurnBasedWell {
    position: Position,
    board: Board,
    queue: Queue,
    incoming: Incoming,
    /// The pieces placed so far.
    pub pieces: u32,
    /// The attack made so far, before cancelling.
    pub attack: u32,
}

/// What came of a move.
pub struct MoveOutcome {
    /// The rows that go to the other well.
    pub sent: u32,
    /// Whether the game is lost.
    pub topped_out: bool,
    pub(super) garbage_rose: bool,
    /// The new previews.
    pub(super) revealed: Vec<Piece>,
}

impl TurnBasedWell {
    /// Wells with one seed get the same pieces.
    pub fn new(seed: u64) -> TurnBasedWell {
        let mut well = TurnBasedWell {
            position: Position::new(&[]),
            board: Board::default(),
            queue: Queue::new(Randomizer::Bag, false, seed, &[]),
            incoming: Incoming::new(seed),
            pieces: 0,
            attack: 0,
        };
        well.fill_previews();
        well
    }

    /// Takes the other well's attack.
    pub fn receive(&mut self, rows: u32) {
        if rows > 0 {
            self.incoming.schedule(AttackTimes::default(), rows, None);
        }
    }

    /// What a bot is told, which leaves out pending garbage.
    pub(super) fn position(&self) -> &Position {
        &self.position
    }

    /// Whether the engine's shifts, quarter turns and drops lead to those cells with that spin.
    pub(super) fn allows(&self, placement: Placement) -> bool {
        let piece = placement.piece;
        if piece != self.position.queue[0] && Some(piece) != self.position.swap() {
            return false;
        }
        let Some(start) = Pose::appearing(&self.board, Rotation::Srs, piece) else {
            return false;
        };
        let is_reached_by = |keys| {
            let routes = Routes::explore(&self.board, start, Dexterity::unhurried(keys));
            let route = routes.keys_to(placement.location(), placement.spin);
            route.is_some()
        };
        // Taps are much quicker to explore, and nearly always enough.
        is_reached_by(RouteStep::TAPS) || is_reached_by(RouteStep::SINGLE_STEPS)
    }

    /// The move must be legal.
    pub(super) fn play(&mut self, placement: Placement) -> MoveOutcome {
        let clear = self.position.play(placement).unwrap_or_default();
        self.board.place_and_clear(placement.location());
        self.pieces += 1;
        self.attack += clear.attack();

        let sent = self.incoming.cancel(clear.attack(), NOW);
        let (risen_rows, overflowed) = if clear.lines == 0 {
            self.incoming.rise(&mut self.board, NOW)
        } else {
            (0, false)
        };
        self.position.stack.columns = Columns::of(&self.board);
        let revealed = self.fill_previews();

        let next_piece = self.position.queue[0];
        let locked_out = clear.lines == 0 && usize::from(placement.y) >= VISIBLE_ROWS;
        let blocked_out = Pose::appearing(&self.board, Rotation::Srs, next_piece).is_none();
        MoveOutcome {
            sent,
            topped_out: overflowed || locked_out || blocked_out,
            garbage_rose: risen_rows > 0,
            revealed,
        }
    }

    /// Returns the pieces that it adds.
    fn fill_previews(&mut self) -> Vec<Piece> {
        let shown = self.position.queue.len();
        for _ in shown..SHOWN_PIECES {
            self.position.queue.push(self.queue.take());
        }
        self.position.bag = Some(self.queue.left_in_bag(0));
        self.position.queue[shown..].to_vec()
    }
}
