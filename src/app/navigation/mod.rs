//! What a page is, and how one leads to the next. A scene is a page too: the one at the bottom.

mod layer;
mod mounted;
mod page;
mod transition;

pub(crate) use layer::{Change, Layer};
pub(crate) use mounted::Mounted;
pub(crate) use page::{NoAnswer, Page, Reading, Step};
pub(crate) use transition::{Ending, GameSource, Transition};
