//! A tolerant JSON reader and a writer, for replays and saved data that people may edit by hand.
//!
//! Keys and choices may be in either letter case, `null` means absent, and `12.0` is a whole number. Derive
//! `Deserialize` for a type, then read it with [`read`], which fails on a wrong value, or with [`salvage`], which drops
//! only that value.

pub mod by_name;
mod deserializer;
mod error;
mod in_range;
mod reading;
mod syntax;
mod value;
mod writing;

pub use crate::readers_in_range;
pub use error::{JsonError, KeyError, KeyWarning, Mismatch, ValueError};
pub use reading::{read, salvage, Losses};
pub use value::{parse, parse_any_size, split_first_value, starts_with_a_key, Json};
pub use writing::{to_compact, to_readable};
