//! One side of a game played turn by turn, under the Versus rules but without time.

use crate::bot::columns::Columns;
use crate::bot::position::Position;
use crate::bot::protocol::messages::{read_move, write_move, write_start};
use crate::bot::routes::{Dexterity, Pose, RouteStep, Routes};
use crate::bot::shape::Placement;
use crate::rules::board::{Board, VISIBLE_ROWS};
use crate::rules::garbage::Incoming;
use crate::rules::randomizer::{Queue, Randomizer};
use crate::rules::rotation::Rotation;
use serde_json::{json, Value};

/// The falling piece and five previews.
const SHOWN: usize = 6;

/// A well, its queue and its incoming garbage. An attack is ready to rise at the receiver's next lock.
pub struct Seat {
    /// What a bot is told, which leaves out pending garbage.
    pub(super) position: Position,
    board: Board,
    queue: Queue,
    incoming: Incoming,
    /// The pieces placed so far.
    pub pieces: u32,
    /// The attack made so far, before cancelling.
    pub attack: u32,
}

/// What came of a move.
pub struct Played {
    /// The rows that go to the other seat.
    pub sent: u32,
    /// Whether the game is lost.
    pub topped_out: bool,
    garbage_rose: bool,
    revealed: usize,
}

impl Seat {
    /// Seats with one seed get the same pieces.
    pub fn new(seed: u64) -> Seat {
        let (position, queue) = (
            Position::new(&[]),
            Queue::new(Randomizer::Bag, false, seed, &[]),
        );
        let mut seat = Seat {
            position,
            board: Board::default(),
            queue,
            incoming: Incoming::new(seed),
            pieces: 0,
            attack: 0,
        };
        seat.fill_previews();
        seat
    }

    /// Takes the other seat's attack.
    pub fn receive(&mut self, rows: u32) {
        if rows > 0 {
            self.incoming.add([0; 3], rows, None);
        }
    }

    /// The protocol's `start` message for the position.
    pub fn start_message(&self) -> Value {
        write_start(&self.position)
    }

    /// Plays the first legal move of a `suggestion`, and returns the messages that tell the bot what happened.
    /// Legal means that the engine's shifts, quarter turns and drops lead to those cells with that spin.
    pub fn play_suggestion(&mut self, suggestion: &Value) -> Result<(Played, Vec<Value>), String> {
        let moves = suggestion["moves"]
            .as_array()
            .map_or(&[][..], Vec::as_slice);
        let legal = moves.iter().find_map(|offered| {
            read_move(offered)
                .ok()
                .filter(|&placement| self.allows(placement))
        });
        let placement = legal.ok_or_else(|| format!("no legal move in {}", suggestion["moves"]))?;
        // A bot knows its move by its own choice of orientation.
        let echo = moves
            .iter()
            .find(|offered| read_move(offered) == Ok(placement))
            .cloned();
        let played = self.play(placement);
        if played.garbage_rose {
            return Ok((played, vec![json!({"type": "stop"}), self.start_message()]));
        }
        let mut messages =
            vec![json!({"type": "play", "move": echo.unwrap_or_else(|| write_move(placement))})];
        let revealed = &self.position.queue[SHOWN - played.revealed..];
        messages.extend(
            revealed
                .iter()
                .map(|piece| json!({"type": "new_piece", "piece": piece.letter()})),
        );
        Ok((played, messages))
    }

    fn allows(&self, placement: Placement) -> bool {
        let is_at_hand = placement.piece == self.position.queue[0]
            || Some(placement.piece) == self.position.swap();
        let start =
            Pose::appearing(&self.board, Rotation::Srs, placement.piece).filter(|_| is_at_hand);
        let reaches = |start, keys| {
            let routes = Routes::explore(&self.board, start, Dexterity::unhurried(keys));
            routes
                .keys_to(placement.location(), placement.spin)
                .is_some()
        };
        start.is_some_and(|start| {
            reaches(start, RouteStep::TAPS) || reaches(start, RouteStep::SINGLE_STEPS)
        })
    }

    /// The move must be legal.
    pub(super) fn play(&mut self, placement: Placement) -> Played {
        let clear = self.position.play(placement).unwrap_or_default();
        self.board.place(placement.location());
        self.board.remove_rows(self.board.full_rows());
        self.pieces += 1;
        self.attack += clear.attack();
        let sent = self.incoming.cancel(clear.attack(), 0);
        let (risen, overflowed) = if clear.lines == 0 {
            self.incoming.rise(&mut self.board, 0)
        } else {
            (0, false)
        };
        self.position.stack.columns = Columns::of(&self.board);
        let revealed = self.fill_previews();
        let locked_out = clear.lines == 0 && usize::from(placement.y) >= VISIBLE_ROWS;
        let blocked_out =
            Pose::appearing(&self.board, Rotation::Srs, self.position.queue[0]).is_none();
        Played {
            sent,
            topped_out: overflowed || locked_out || blocked_out,
            garbage_rose: risen > 0,
            revealed,
        }
    }

    fn fill_previews(&mut self) -> usize {
        let missing = SHOWN - self.position.queue.len();
        self.position
            .queue
            .extend((0..missing).map(|_| self.queue.take()));
        self.position.bag = Some(self.queue.left_in_bag(0));
        missing
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn suggestion(piece: char, y: u8, spin: &str) -> Value {
        json!({"moves": [{"location": {"type": piece, "orientation": "north", "x": 4, "y": y}, "spin": spin}]})
    }

    #[test]
    fn only_legal_moves_are_played() {
        let mut seat = Seat::new(1);
        let [falling, next, later] = [0, 1, 2].map(|index| seat.position.queue[index].letter());
        for refused in [
            suggestion(falling, 1, "none"),
            suggestion(falling, 0, "full"),
            suggestion(later, 0, "none"),
        ] {
            assert!(seat.play_suggestion(&refused).is_err(), "{refused}");
        }
        let (_, messages) = seat.play_suggestion(&suggestion(next, 0, "none")).unwrap();
        let types: Vec<_> = messages
            .iter()
            .map(|message| message["type"].as_str().unwrap())
            .collect();
        assert_eq!(types, ["play", "new_piece", "new_piece"]);
    }

    #[test]
    fn rising_garbage_restarts_the_bot_on_the_new_board() {
        let mut seat = Seat::new(1);
        seat.receive(3);
        let (_, messages) = seat
            .play_suggestion(&suggestion(seat.position.queue[0].letter(), 0, "none"))
            .unwrap();
        assert_eq!(messages[0]["type"], "stop");
        let blocks = |y: usize| {
            messages[1]["board"][y]
                .as_array()
                .unwrap()
                .iter()
                .filter(|cell| cell.is_string())
                .count()
        };
        assert_eq!((blocks(0), blocks(2), blocks(3) + blocks(4)), (9, 9, 4));
    }
}
