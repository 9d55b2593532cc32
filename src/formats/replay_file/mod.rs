//! A replay as data, and its three forms: a file that people can read, a packed one, and a link.
//!
//! `docs/files.md` describes them. Playing a replay is the job of `replay`.

mod contents;
mod error;
mod inputs;
mod limits;
mod packed;
mod read;
pub(crate) mod readers;
mod schema;
mod start;
mod write;

pub use contents::Replay;
pub(crate) use contents::{Device, Standing};
pub(crate) use error::ReplayFileError;
pub(crate) use limits::{MAX_BYTES, MAX_MS};
pub(crate) use read::{
    check_input_count, check_size, from_bytes, from_json, from_text, ParsedReplay,
};
pub(crate) use write::PackedReplay;

#[cfg(test)]
mod tests;
