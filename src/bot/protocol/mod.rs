//! The bot's side of the Tetris Bot Protocol.

mod convert;
mod legality;

use super::dig::{garbage_rows, DigWeights};
use super::position::Position;
use super::search::{Limits, Search};
use super::weights::Weights;
use crate::formats::protocol::{
    BotMessage, FrontEndMessage, MoveInfo, ProtocolError, ProtocolMove,
};
use crate::rules::piece::Piece;
use legality::IllegalMove;

const LIMITS: Limits = Limits {
    width: 4096,
    depth: 12,
    guesses: 3,
};
/// Even a front end that asks at once gets a move that has been searched to full depth.
const LEAST_NODES: u32 = 5_000;

/// What the bot plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// Only the command line chooses one, and a page has none.
#[allow(dead_code)]
pub(crate) enum BotAim {
    Attack,
    /// Clearing the garbage with the fewest pieces.
    Dig,
}

/// Why a message was ignored.
#[derive(Debug, thiserror::Error)]
pub(crate) enum SessionError {
    #[error(transparent)]
    Unreadable(#[from] ProtocolError),
    #[error("{message_type}: no game has started")]
    NoGame { message_type: &'static str },
    #[error("play: {0}")]
    Illegal(#[from] IllegalMove),
}

/// What to do after a message.
pub(crate) enum Response {
    Nothing,
    Send(BotMessage),
    Quit,
}

pub(crate) struct Session {
    aim: BotAim,
    search: Search,
    /// `None` between games.
    position: Option<Position>,
    /// Whether the position has changed since the search began.
    is_stale: bool,
}

impl Session {
    /// What the bot says before it reads anything.
    pub const INFO: BotMessage = BotMessage::Info {
        name: "Stackwell",
        version: env!("CARGO_PKG_VERSION"),
        author: "Stackwell",
        features: &["randomizer"],
    };

    pub fn new(aim: BotAim) -> Session {
        let weights = match aim {
            BotAim::Attack => Weights::versus(),
            BotAim::Dig => Weights::digging(DigWeights::TUNED),
        };
        Session {
            aim,
            search: Search::new(weights, LIMITS),
            position: None,
            is_stale: false,
        }
    }

    /// Returns whether there is more to think about.
    pub fn think(&mut self, nodes: u32) -> bool {
        let Some(position) = &self.position else {
            return false;
        };
        if self.is_stale {
            let mut position = with_a_piece_to_play(position);
            if self.aim == BotAim::Dig {
                // Some front ends give every block the same letter, so garbage is known by its shape.
                position.stack.to_dig = garbage_rows(&position.stack.columns);
            }
            self.search.start(&position, None);
            self.is_stale = false;
        }
        self.search.think(nodes)
    }

    /// Takes one line of input.
    pub fn respond(&mut self, line: &[u8]) -> Result<Response, SessionError> {
        match FrontEndMessage::from_line(line) {
            Ok(Some(message)) => self.obey(message),
            Ok(None) => Ok(Response::Nothing),
            Err(error) => {
                // The front end has left the old game, so no move of that one may be suggested.
                if error.is_in_start() {
                    self.position = None;
                }
                Err(error.into())
            }
        }
    }

    fn obey(&mut self, message: FrontEndMessage) -> Result<Response, SessionError> {
        match message {
            FrontEndMessage::Rules => return Ok(Response::Send(BotMessage::Ready)),
            FrontEndMessage::Suggest => return Ok(Response::Send(self.suggestion())),
            FrontEndMessage::Quit => return Ok(Response::Quit),
            FrontEndMessage::Start(start) => self.position = Some(Position::from_start(&start)),
            FrontEndMessage::Play(play) => self.play(&play.chosen)?,
            FrontEndMessage::NewPiece(new) => self.reveal(new.piece.0)?,
            FrontEndMessage::Stop => self.position = None,
        }
        self.is_stale = true;
        Ok(Response::Nothing)
    }

    fn position_for(&mut self, message_type: &'static str) -> Result<&mut Position, SessionError> {
        self.position
            .as_mut()
            .ok_or(SessionError::NoGame { message_type })
    }

    fn play(&mut self, chosen: &ProtocolMove) -> Result<(), SessionError> {
        let position = self.position_for("play")?;
        let mut after = with_a_piece_to_play(position);
        let placement = legality::check(&after, chosen)?;
        after.play(placement);
        *position = after;
        Ok(())
    }

    fn reveal(&mut self, piece: Piece) -> Result<(), SessionError> {
        self.position_for("new_piece")?.reveal(piece);
        Ok(())
    }

    fn suggestion(&mut self) -> BotMessage {
        let mut moves = Vec::new();
        if self.position.is_some() {
            // This starts the search again if the position has changed.
            self.think(0);
            self.search.think_until(LEAST_NODES);
            if let Some(line) = self.search.best_line() {
                moves.push(line.placements[0].to_move());
            }
        }
        let move_info = MoveInfo {
            nodes: self.search.nodes().into(),
        };
        BotMessage::Suggestion { moves, move_info }
    }
}

/// Once the queue has run out, the held piece is the one to play.
fn with_a_piece_to_play(position: &Position) -> Position {
    let mut position = position.clone();
    if position.queue.is_empty() {
        position.queue.extend(position.hold.take());
    }
    position
}
