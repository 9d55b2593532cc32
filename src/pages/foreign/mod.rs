//! Games from other stackers: reading their files, showing each match, and keeping the player's own rounds.

mod followed_match;
mod keeper;
mod list;
mod match_page;
mod question;
mod reading;
mod round_row;
mod scoreboard;
mod stories;

pub(crate) use reading::ReadingPage;

use super::widgets::PageSize;

/// One column, as tall as its rows.
const PAGE_SIZE: PageSize = (720.0, None);
