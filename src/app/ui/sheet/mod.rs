//! The usual shape of a page: a title bar, a scrolling column of rows, and fixed buttons at the foot.

mod frame;
mod rows;

pub(crate) use frame::{Sheet, SheetFrame};
pub(crate) use rows::{row, Row};
