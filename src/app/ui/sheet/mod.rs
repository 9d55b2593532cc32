//! The usual shape of a page: a title bar, a scrolling column of rows, and fixed buttons or tabs around it.

mod card;
mod frame;
mod rows;
mod segments;
mod slider;
mod tabs;
mod title_bar;

pub(crate) use frame::{Sheet, SheetFrame};
pub(crate) use rows::{row, Row, RESET_WIDTH, ROW_PADDING};
pub(crate) use segments::Segment;
pub(crate) use slider::SliderRow;
pub(crate) use title_bar::{back_button_area, page_body};
