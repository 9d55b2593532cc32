//! The usual shape of a page: a title bar, a scrolling column of rows, and fixed buttons or tabs around it.

mod card;
mod column;
mod footer;
mod frame;
mod question;
mod rows;
mod segments;
mod slider;
mod tabs;
mod title_bar;

pub(crate) use card::draw_backing_card;
pub(crate) use column::SheetFrame;
pub(crate) use footer::BusyThumb;
pub(crate) use frame::Sheet;
pub(crate) use question::Answers;
pub(crate) use rows::{row, Row, RESET_WIDTH, ROW_PADDING};
pub(crate) use segments::Segment;
pub(crate) use slider::SliderRow;
pub(crate) use tabs::draw_captioned_icon;
pub(crate) use title_bar::{back_button_area, page_body};
