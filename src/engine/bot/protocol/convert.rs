//! Converting the bot's positions and placements to and from the protocol's messages.

use crate::bot::bag::FULL_BAG;
use crate::bot::dig::garbage_rows;
use crate::bot::position::Position;
use crate::bot::shape::Placement;
use crate::formats::protocol::{FilledCell, PieceLetter, ProtocolMove, SevenBag, StartMessage};
use crate::game::ruleset::Ruleset;
use crate::rules::board::{Board, GARBAGE, HEIGHT, WIDTH};
use crate::rules::piece::{Piece, TETROMINOES};

impl Placement {
    pub fn to_move(self) -> ProtocolMove {
        ProtocolMove::new(self.location(), self.spin)
    }

    /// The move's placement, or `None` if it is outside the well. It may still overlap blocks or hang in the air.
    pub fn from_move(chosen: &ProtocolMove) -> Option<Placement> {
        Some(Placement::at(chosen.location()?, chosen.spin))
    }
}

impl Position {
    /// The `start` message for this position. Only the development tools act as a front end, so only they need it.
    pub fn to_start(&self) -> StartMessage {
        let mut board = vec![[None; WIDTH]; HEIGHT];
        for (y, row) in board.iter_mut().enumerate() {
            for (x, cell) in row.iter_mut().enumerate() {
                if has_block(self, x, y) {
                    *cell = Some(FilledCell);
                }
            }
        }
        let bag = self.bag.unwrap_or(FULL_BAG);
        let bag_state = TETROMINOES
            .into_iter()
            .filter(|piece| bag & (1 << piece.kind()) != 0)
            .map(PieceLetter)
            .collect();
        StartMessage {
            board,
            queue: self.queue.iter().copied().map(PieceLetter).collect(),
            hold: self.hold.map(PieceLetter),
            combo: self.stack.combo.into(),
            back_to_back: self.stack.back_to_back(),
            back_to_back_count: self.stack.difficult_streak.saturating_sub(1).into(),
            randomizer: Some(SevenBag { bag_state }),
        }
    }

    pub fn from_start(start: &StartMessage, rules: &Ruleset) -> Position {
        let queue: Vec<Piece> = start.queue.iter().map(|letter| letter.0).collect();
        let mut position = Position::new(&queue).under(rules);
        for (y, row) in start.board.iter().enumerate() {
            for (x, cell) in row.iter().enumerate() {
                if cell.is_some() {
                    position.stack.columns.0[x] |= 1 << y;
                }
            }
        }
        position.hold = start.hold.map(|letter| letter.0);
        position.stack.combo = u8::try_from(start.combo).unwrap_or(u8::MAX);
        position
            .stack
            .set_back_to_back(start.back_to_back, start.back_to_back_count);
        // Some front ends give every block the same letter, so recognise garbage rows by their shape.
        position.stack.garbage_rows = garbage_rows(&position.stack.columns);
        position.bag = start.randomizer.as_ref().map(bag_bits);
        position
    }
}

pub(super) fn board_of(position: &Position) -> Board {
    let mut board = Board::default();
    for y in 0..HEIGHT {
        for x in 0..WIDTH {
            if has_block(position, x, y) {
                board.paint(x, y, GARBAGE);
            }
        }
    }
    board
}

fn has_block(position: &Position, x: usize, y: usize) -> bool {
    position.stack.columns.0[x] & 1 << y != 0
}

fn bag_bits(bag: &SevenBag) -> u8 {
    // An empty bag is followed by a full one.
    if bag.bag_state.is_empty() {
        return FULL_BAG;
    }
    let mut bits = 0;
    for PieceLetter(piece) in &bag.bag_state {
        bits |= 1 << piece.kind();
    }
    bits
}
