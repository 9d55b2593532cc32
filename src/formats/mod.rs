//! Bytes to typed data and back: replay files, links, fumens and bot messages.

pub(crate) mod challenge;
mod chat;
mod escapes;
pub(crate) mod fumen;
pub(crate) mod game_options;
pub(crate) mod json;
pub(crate) mod link;
pub(crate) mod packed_link;
pub(crate) mod protocol;
pub(crate) mod replay_file;
pub(crate) mod task;
pub(crate) mod text;

#[cfg(test)]
mod chat_tests;
