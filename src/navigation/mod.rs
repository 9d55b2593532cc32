//! What a page is, and how one leads to the next. A scene is a page too: the one at the bottom.

mod layer;
mod open_page;
mod page;
mod page_menu;
mod source;

pub(crate) use layer::{Answer, Layer, Pastes, PauseChoice, Step};
pub(crate) use open_page::OpenPage;
pub(crate) use page::{unexpected, Offer, Page, Reading};
pub(crate) use source::{DrillKind, DrilledSetup, Ending, GameSource};
