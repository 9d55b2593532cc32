//! JSON as people and their editors save it, for replays and saved data alike.
//!
//! Keys and choices may be in either letter case, `null` means absent, and `12.0` is a whole number.
//! A type derives `Deserialize`, and is then read with [`read`], which refuses a wrong value, or with
//! [`salvage`], which loses only that value.

pub(crate) mod by_name;
mod deserializer;
mod error;
mod in_range;
mod reading;
mod syntax;
mod value;
mod writing;

pub(crate) use error::{JsonError, KeyError, KeyWarning, Mismatch, ValueError};
pub(crate) use in_range::readers_in_range;
pub(crate) use reading::{read, salvage, Losses};
pub(crate) use value::{parse, split_first_value, starts_with_a_key, Json, MAX_ENTRIES};
pub(crate) use writing::{to_compact, to_readable};
