//! A recorded game that another bot plays over the Tetris Bot Protocol. Messages go in and out as lines of text.

use super::error::SyntheticError;
use super::placement_game::PlacementGame;
use crate::bot::position::Position;
use crate::bot::shape::Placement;
use crate::formats::protocol::{
    FrontEndMessage, NewPieceMessage, PieceLetter, PlayMessage, ProtocolMove,
};
use crate::game::mode::Mode;
use crate::game::setup::Setup;
use crate::replay::Replay;
use crate::rules::piece::Piece;
use serde::Deserialize;

/// The part of a bot's `suggestion` that is needed here.
#[derive(Deserialize)]
struct SuggestedMoves {
    moves: Vec<ProtocolMove>,
}

/// A Versus well with no opponent.
pub struct ProtocolGame {
    game: PlacementGame,
}

impl ProtocolGame {
    pub fn new(seed: u64) -> ProtocolGame {
        ProtocolGame {
            game: PlacementGame::new(Setup::new(Mode::Versus, seed)),
        }
    }

    pub fn start_message(&self) -> Result<String, SyntheticError> {
        let position = Position::of(self.game.game()).ok_or(SyntheticError::NoFallingPiece)?;
        Ok(as_line(FrontEndMessage::Start(position.to_start())))
    }

    /// Plays the first move of a `suggestion`, and returns the messages that tell the bot what happened.
    pub fn play_suggestion(&mut self, line: &str) -> Result<Vec<String>, SyntheticError> {
        let suggestion: SuggestedMoves =
            serde_json::from_str(line).map_err(SyntheticError::NotASuggestion)?;
        let Some(&chosen) = suggestion.moves.first() else {
            return Err(SyntheticError::EmptySuggestion);
        };
        let placement = Placement::from_move(&chosen).ok_or(SyntheticError::OutsideWell)?;

        let hold_was_empty = self.game.game().held_piece().is_none();
        self.game.place(placement)?;
        let was_first_hold = hold_was_empty && self.game.game().held_piece().is_some();
        let new_previews = if was_first_hold { 2 } else { 1 };

        let mut messages = vec![as_line(FrontEndMessage::Play(PlayMessage { chosen }))];
        let previews: Vec<Piece> = self.game.game().next_pieces().collect();
        for &piece in &previews[previews.len() - new_previews..] {
            let message = NewPieceMessage {
                piece: PieceLetter(piece),
            };
            messages.push(as_line(FrontEndMessage::NewPiece(message)));
        }
        Ok(messages)
    }

    pub fn replay(&self) -> Replay {
        self.game.replay()
    }
}

fn as_line(message: FrontEndMessage) -> String {
    message.to_json().to_string()
}
