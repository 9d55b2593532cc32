//! What can be wrong with a JSON file, or with one value in it.

use crate::formats::text::{quoted, shortened};
use serde::de::{self, Expected, Unexpected};
use std::fmt::{self, Display};

/// Why a text is not one JSON object.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum JsonError {
    #[error("the file is empty")]
    Empty,
    #[error("the file holds more than the limit of {limit} objects")]
    TooManyObjects { limit: usize },
    #[error("the file holds a text longer than the limit of {limit_mib} MiB")]
    TextTooLong { limit_mib: usize },
    #[error("the file must hold one JSON object, not {found}")]
    NotAnObject { found: String },
    #[error("not valid JSON: it holds zero bytes; if it is UTF-16, save it as UTF-8")]
    ZeroBytes,
    #[error("the file is not text")]
    NotText,
    /// The message is serde_json's, and includes the line and column.
    #[error("not valid JSON: {0}")]
    Syntax(String),
    /// The text ends in the middle of a value. The message is serde_json's.
    #[error("not valid JSON: {0}")]
    CutShort(String),
}

/// A value of the wrong kind, or out of its range.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("must be {wanted}, not {found}")]
pub struct Mismatch {
    pub wanted: String,
    pub found: String,
}

impl Mismatch {
    /// Converts this to a deserializer's error, which is what a `deserialize_with` function must return.
    pub fn into_serde<E: de::Error>(self) -> E {
        E::invalid_value(Unexpected::Other(&self.found), &self.wanted.as_str())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ValueError {
    #[error("is missing")]
    Missing { field: &'static str },
    #[error(transparent)]
    Mismatch(#[from] Mismatch),
    #[error("has more than the limit of {limit} entries")]
    TooManyEntries { limit: usize },
    /// Any other error, which serde gives only as text.
    #[error("{0}")]
    Other(String),
}

impl de::Error for ValueError {
    fn custom<T: Display>(message: T) -> Self {
        ValueError::Other(shortened(&message.to_string()))
    }

    fn invalid_value(found: Unexpected, wanted: &dyn Expected) -> Self {
        ValueError::Mismatch(Mismatch {
            wanted: wanted.to_string(),
            found: shortened(&found.to_string()),
        })
    }

    fn missing_field(field: &'static str) -> Self {
        ValueError::Missing { field }
    }
}

/// A wrong value, and where it is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{key}: {cause}")]
pub struct KeyError {
    /// A path such as `garbage[0].hole`. It is empty if the outermost value is the wrong one.
    pub key: String,
    pub cause: ValueError,
}

impl KeyError {
    pub fn new(key: impl Into<String>, cause: impl Into<ValueError>) -> KeyError {
        KeyError {
            key: key.into(),
            cause: cause.into(),
        }
    }
}

/// A key that was ignored, and may be a typo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KeyWarning {
    Unknown { key: String },
    Repeated { key: String },
}

impl Display for KeyWarning {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            KeyWarning::Unknown { key } => {
                write!(formatter, "the unknown key {} is ignored", quoted(key))
            }
            KeyWarning::Repeated { key } => {
                let key = quoted(key);
                write!(
                    formatter,
                    "the key {key} is given twice, and the last counts"
                )
            }
        }
    }
}
