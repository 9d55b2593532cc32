//! A turn-based well as the front end of the Tetris Bot Protocol.

use super::turn_based::{MoveOutcome, TurnBasedWell};
use crate::bot::shape::Placement;
use crate::formats::protocol::{
    FrontEndMessage, NewPieceMessage, PieceLetter, PlayMessage, ProtocolMove,
};
use serde::Deserialize;
use serde_json::Value;

/// The error for a suggestion with no legal move. It holds the moves that were suggested.
#[derive(Debug, thiserror::Error)]
#[error("no legal move in {0}")]
pub struct NoLegalMove(Value);

impl TurnBasedWell {
    /// The messages that put a bot in this position, with a `stop` first if it is in another game.
    pub fn start_messages(&self, is_in_a_game: bool) -> Vec<Value> {
        let mut messages = Vec::new();
        if is_in_a_game {
            messages.push(FrontEndMessage::Stop.to_json());
        }
        messages.push(FrontEndMessage::Start(self.position().to_start()).to_json());
        messages
    }

    /// Plays the first legal one of a suggestion's `moves`, and returns the messages that tell the bot what happened.
    pub fn play_suggestion(
        &mut self,
        moves: &Value,
    ) -> Result<(MoveOutcome, Vec<Value>), NoLegalMove> {
        let Some((chosen, placement)) = self.first_legal(moves) else {
            return Err(NoLegalMove(moves.clone()));
        };
        let outcome = self.play(placement);
        // The protocol has no message for garbage, so restart the bot on the new board.
        if outcome.garbage_rose {
            return Ok((outcome, self.start_messages(true)));
        }
        // Send the move back exactly as it came, because a bot may recognise it only in the orientation that it chose.
        let mut messages = vec![FrontEndMessage::Play(PlayMessage { chosen }).to_json()];
        for &piece in &outcome.revealed {
            let piece = PieceLetter(piece);
            messages.push(FrontEndMessage::NewPiece(NewPieceMessage { piece }).to_json());
        }
        Ok((outcome, messages))
    }

    /// The first legal move in a suggestion. A move that can't be parsed is skipped like an illegal one.
    fn first_legal(&self, moves: &Value) -> Option<(ProtocolMove, Placement)> {
        for json in moves.as_array()? {
            let Ok(offered) = ProtocolMove::deserialize(json) else {
                continue;
            };
            let Some(placement) = Placement::from_move(&offered) else {
                continue;
            };
            if let Some(placement) = self.ruling_on(placement) {
                return Some((offered, placement));
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::rule_book::RuleBook;
    use crate::rules::attack::Volley;
    use crate::rules::piece::Piece;
    use serde_json::json;

    fn one_move(piece: Piece, y: u8, spin: &str) -> Value {
        let location = json!({"type": piece.letter(), "orientation": "north", "x": 4, "y": y});
        json!([{"location": location, "spin": spin}])
    }

    #[test]
    fn only_legal_moves_are_played() {
        let mut well = TurnBasedWell::new(1, RuleBook::Standard);
        let queue = well.position().queue.clone();
        let floating = one_move(queue[0], 1, "none");
        let false_spin = one_move(queue[0], 0, "full");
        let not_at_hand = one_move(queue[2], 0, "none");
        for refused in [floating, false_spin, not_at_hand] {
            assert!(well.play_suggestion(&refused).is_err(), "{refused}");
        }

        let after_holding = one_move(queue[1], 0, "none");
        let (_, messages) = well.play_suggestion(&after_holding).unwrap();
        let types: Vec<&Value> = messages.iter().map(|message| &message["type"]).collect();
        assert_eq!(types, ["play", "new_piece", "new_piece"]);
    }

    #[test]
    fn only_a_standard_bot_has_its_spin_corrected_under_league() {
        let mut well = TurnBasedWell::new(1, RuleBook::League);
        let piece = well.position().queue[0];
        assert!(well.play_suggestion(&one_move(piece, 0, "full")).is_err());
        well.seat_standard_bot();
        assert!(well.play_suggestion(&one_move(piece, 1, "none")).is_err());
        let (_, placement) = well.first_legal(&one_move(piece, 0, "full")).unwrap();
        assert_eq!(placement.spin.id(), "none");
    }

    #[test]
    fn rising_garbage_restarts_the_bot_on_the_new_board() {
        let mut well = TurnBasedWell::new(1, RuleBook::Standard);
        well.receive(Volley {
            clear: 3,
            ..Volley::default()
        });
        let moves = one_move(well.position().queue[0], 0, "none");
        let (_, messages) = well.play_suggestion(&moves).unwrap();
        assert_eq!(messages[0]["type"], "stop");

        let blocks_in_row = |y: usize| {
            let cells = messages[1]["board"][y].as_array().unwrap();
            cells.iter().filter(|cell| cell.is_string()).count()
        };
        assert_eq!(blocks_in_row(0), 9);
        assert_eq!(blocks_in_row(2), 9);
        assert_eq!(blocks_in_row(3) + blocks_in_row(4), 4);
    }
}
