//! What a page is, and how one leads to the next. A scene is a page too: the one at the bottom.

mod layer;
mod page;
mod page_with_menu;
mod transition;

pub(crate) use layer::{Change, Layer};
pub(crate) use page::{NoAnswer, Page, Reading, Step};
pub(crate) use page_with_menu::PageWithMenu;
pub(crate) use transition::{DrillKind, Ending, GameSource, Transition};
