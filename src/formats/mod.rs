//! Bytes to typed data and back: replay files, links, fumens and bot messages.

pub(crate) mod fumen;
pub(crate) mod json;
pub(crate) mod packed;
pub(crate) mod protocol;
pub(crate) mod read;
pub(crate) mod write;
