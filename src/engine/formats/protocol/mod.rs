//! The messages of the Tetris Bot Protocol. Each is one JSON object on a line.

mod error;
mod moves;
mod start;

pub use error::ProtocolError;
pub use moves::{PieceLetter, ProtocolMove};
pub use start::{FilledCell, SevenBag, StartMessage};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The most JSON objects in one message. A real message has only a few, and each can take over a hundred times as much
/// memory as its text.
const MAX_OBJECTS: usize = 10_000;

/// What a front end tells a bot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FrontEndMessage {
    /// Our bot accepts any rules, so this message's other keys aren't read.
    Rules,
    Start(StartMessage),
    Suggest,
    Play(PlayMessage),
    NewPiece(NewPieceMessage),
    Stop,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayMessage {
    #[serde(rename = "move")]
    pub chosen: ProtocolMove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewPieceMessage {
    pub piece: PieceLetter,
}

/// What a bot tells a front end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum BotMessage {
    Info {
        name: &'static str,
        version: &'static str,
        author: &'static str,
        features: &'static [&'static str],
    },
    Ready,
    Suggestion {
        /// The suggested moves, best first.
        moves: Vec<ProtocolMove>,
        move_info: MoveInfo,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct MoveInfo {
    pub nodes: u64,
}

impl FrontEndMessage {
    /// Parses one line. Returns `None` for an unknown message type, which the protocol says to ignore.
    pub fn from_line(line: &[u8]) -> Result<Option<FrontEndMessage>, ProtocolError> {
        if line.iter().filter(|&&byte| byte == b'{').count() > MAX_OBJECTS {
            return Err(ProtocolError::TooManyObjects { limit: MAX_OBJECTS });
        }
        let json: Value = serde_json::from_slice(line).map_err(ProtocolError::NotJson)?;
        // The tag is matched here because serde's tagged enums lose the path to a bad key.
        let message = match json["type"].as_str().ok_or(ProtocolError::NoType)? {
            "rules" => FrontEndMessage::Rules,
            "start" => FrontEndMessage::Start(read_keys("start", &json)?),
            "suggest" => FrontEndMessage::Suggest,
            "play" => FrontEndMessage::Play(read_keys("play", &json)?),
            "new_piece" => FrontEndMessage::NewPiece(read_keys("new_piece", &json)?),
            "stop" => FrontEndMessage::Stop,
            "quit" => FrontEndMessage::Quit,
            _ => return Ok(None),
        };
        Ok(Some(message))
    }

    /// Only the development tools act as a front end, so only they need this.
    #[cfg(feature = "dev")]
    pub fn to_json(&self) -> Value {
        with_sorted_keys(self)
    }
}

impl BotMessage {
    pub fn to_json(&self) -> Value {
        with_sorted_keys(self)
    }
}

/// Converts a message to a `Value`, which prints its keys in alphabetical order. Every release has used that order.
fn with_sorted_keys(message: &impl Serialize) -> Value {
    serde_json::to_value(message).expect("every key of a message is a string")
}

fn read_keys<T: DeserializeOwned>(
    message_type: &'static str,
    json: &Value,
) -> Result<T, ProtocolError> {
    serde_path_to_error::deserialize(json).map_err(|cause| ProtocolError::BadKey {
        message_type,
        cause,
    })
}

#[cfg(test)]
mod tests;
