//! The errors in reading a line of the bot protocol.

use crate::formats::text::shortened;

/// An error that names the wrong key, such as `board[2]`.
type ErrorAtKey = serde_path_to_error::Error<serde_json::Error>;

#[derive(Debug, thiserror::Error)]
pub enum ProtocolError {
    #[error("it is not JSON: {0}")]
    NotJson(serde_json::Error),
    #[error("it holds more than the limit of {limit} objects")]
    TooManyObjects { limit: usize },
    #[error("it has no type")]
    NoType,
    // The message is shortened because serde quotes an unknown name in full, however long it is.
    #[error("{message_type}: {}", shortened(&cause.to_string()))]
    BadKey {
        message_type: &'static str,
        cause: ErrorAtKey,
    },
}

impl ProtocolError {
    pub fn is_in_start(&self) -> bool {
        matches!(
            self,
            ProtocolError::BadKey {
                message_type: "start",
                ..
            }
        )
    }
}
