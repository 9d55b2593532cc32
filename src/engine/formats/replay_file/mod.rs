//! The `Replay` type and its three stored forms: a readable file, a packed file and a link.
//!
//! `docs/reference/files.md` describes the formats. To play a replay, see [`replay`](crate::replay).

mod contents;
mod error;
mod inputs;
mod limits;
mod packed;
mod read;
pub mod readers;
mod schema;
mod script;
mod start;
mod write;

pub use contents::Replay;
pub use contents::{Device, Standing};
pub use error::ReplayFileError;
pub use limits::{MAX_BYTES, MAX_MS};
pub use read::{check_input_count, check_size, from_bytes, from_json, from_text, ParsedReplay};
pub use script::MOST_ATTACKS;
pub use write::PackedReplay;

#[cfg(test)]
mod tests;
