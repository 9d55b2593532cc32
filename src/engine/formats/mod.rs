//! Reading and writing replay files, links, fumens, bot protocol messages and JSON.

pub mod challenge;
mod chat;
mod escapes;
pub mod fumen;
pub mod game_options;
mod html;
pub mod json;
pub mod link;
mod link_text;
pub mod packed_link;
pub mod protocol;
pub mod replay_file;
pub mod task;
pub mod text;

#[cfg(test)]
mod chat_tests;
