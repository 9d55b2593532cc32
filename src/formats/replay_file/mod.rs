//! A replay as data, and its three forms: a file that people can read, a packed one, and a link.
//!
//! `docs/files.md` describes them. Playing a replay is the job of `replay`.

mod contents;
mod error;
mod inputs;
mod packed;
mod read;
pub(crate) mod readers;
mod schema;
mod write;

pub use contents::Replay;
pub(crate) use contents::{Device, Standing};
pub(crate) use error::ReplayFileError;
pub(crate) use read::{check_size, from_bytes, from_json, ParsedReplay};
pub(crate) use write::PackedReplay;

pub(crate) const VERSION: u32 = 1;
pub(crate) const MAX_BYTES: usize = 16 << 20;
pub(crate) const MAX_MS: u32 = 24 * 60 * 60 * 1000;

#[cfg(test)]
mod tests;
