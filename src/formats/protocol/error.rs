//! Why a line is not a message.

use crate::formats::text::shortened;

/// Names the key that is wrong, as in `board[2]`, and says why.
type ErrorAtKey = serde_path_to_error::Error<serde_json::Error>;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ProtocolError {
    #[error("it is not JSON: {0}")]
    NotJson(serde_json::Error),
    #[error("it holds more than the limit of {limit} objects")]
    TooManyObjects { limit: usize },
    #[error("it has no type")]
    NoType,
    // serde quotes an unknown name as it came, however long.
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
