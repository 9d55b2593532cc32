//! Why a line is not a message.

/// Names the key that is wrong, as in `board[2]`, and says why.
type ErrorAtKey = serde_path_to_error::Error<serde_json::Error>;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ProtocolError {
    #[error("it is not JSON: {0}")]
    NotJson(serde_json::Error),
    #[error("it has no type")]
    NoType,
    #[error("{message_type}: {}", on_one_line(cause))]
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

/// serde quotes an unknown name as it came, line ends and all.
fn on_one_line(cause: &ErrorAtKey) -> String {
    cause.to_string().replace(char::is_control, " ")
}
