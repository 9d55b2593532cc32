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
use crate::game::rule_book::RuleBook;
use crate::game::ruleset::Ruleset;
use crate::rules::piece::Piece;
use legality::IllegalMove;

const LIMITS: Limits = Limits {
    width: 4096,
    depth: 12,
    guesses: 3,
};
/// A suggestion searches at least this many nodes, so that even a front end that asks at once gets a move searched to
/// full depth.
const LEAST_NODES: u32 = 5_000;

/// What the bot plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotAim {
    Attack,
    /// Clearing the garbage with the fewest pieces.
    Dig,
}

/// Why a message was ignored.
#[derive(Debug, thiserror::Error)]
pub enum SessionError {
    #[error(transparent)]
    Unreadable(#[from] ProtocolError),
    #[error("{message_type}: no game has started")]
    NoGame { message_type: &'static str },
    #[error("play: {0}")]
    Illegal(#[from] IllegalMove),
}

/// What to do after a message.
pub enum Response {
    Nothing,
    Send(BotMessage),
    Quit,
}

pub struct Session {
    aim: BotAim,
    rules: Ruleset,
    search: Search,
    /// The current position, or `None` between games.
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

    pub fn new(aim: BotAim, rule_book: RuleBook) -> Session {
        let rules = rule_book.applied_to(Ruleset::STANDARD);
        let weights = match aim {
            BotAim::Attack => Weights::versus_under(rules.attack),
            BotAim::Dig => Weights::digging(DigWeights::TUNED),
        };
        Session {
            aim,
            rules,
            search: Search::new(weights, LIMITS),
            position: None,
            is_stale: false,
        }
    }

    /// Searches about `nodes` more nodes. Returns whether there is more to search.
    pub fn think(&mut self, nodes: u32) -> bool {
        let Some(position) = &self.position else {
            return false;
        };
        if self.is_stale {
            let mut position = with_a_piece_to_play(position);
            if self.aim == BotAim::Dig {
                // Some front ends give every block the same letter, so recognise garbage rows by their shape.
                position.stack.to_dig = garbage_rows(&position.stack.columns);
            }
            self.search.start(&position, None);
            self.is_stale = false;
        }
        self.search.think(nodes)
    }

    /// Handles one line of input.
    pub fn respond(&mut self, line: &[u8]) -> Result<Response, SessionError> {
        match FrontEndMessage::from_line(line) {
            Ok(Some(message)) => self.handle(message),
            Ok(None) => Ok(Response::Nothing),
            Err(error) => {
                // Even an unreadable `start` means that the front end has left the old game, so stop suggesting moves
                // for it.
                if error.is_in_start() {
                    self.position = None;
                }
                Err(error.into())
            }
        }
    }

    fn handle(&mut self, message: FrontEndMessage) -> Result<Response, SessionError> {
        match message {
            FrontEndMessage::Rules => return Ok(Response::Send(BotMessage::Ready)),
            FrontEndMessage::Suggest => return Ok(Response::Send(self.suggestion())),
            FrontEndMessage::Quit => return Ok(Response::Quit),
            FrontEndMessage::Start(start) => {
                self.position = Some(Position::from_start(&start, &self.rules));
            }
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
            // Thinking for no nodes restarts the search if the position has changed.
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

/// A copy of the position in which the held piece becomes the falling piece if the queue is empty.
fn with_a_piece_to_play(position: &Position) -> Position {
    let mut position = position.clone();
    if position.queue.is_empty() {
        position.queue.extend(position.hold.take());
    }
    position
}
