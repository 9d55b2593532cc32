//! The pages that can lie over a scene. Each owns its state and its messages.

pub(crate) mod challenge;
pub(crate) mod confirm;
mod export;
pub(crate) mod foreign;
pub(super) mod fumen;
pub(crate) mod import;
mod mode_setup;
pub(crate) mod modes;
pub(crate) mod my_games;
pub(crate) mod name;
pub(crate) mod online;
pub(crate) mod pause;
pub(crate) mod replay;
pub(crate) mod review;
pub(crate) mod settings;
mod site_address;
pub(crate) mod start_over;
pub(crate) mod today;
pub(crate) mod touch_offer;
pub(crate) mod train;
pub(crate) mod unsaved;
pub(crate) mod workbench;

// These are parts that several pages share.
pub(crate) mod best_pace;
pub(super) mod control_rows;
pub(crate) mod drills;
mod empty_list;
pub(crate) mod game_words;
mod mode_header;
pub(crate) mod mode_pictures;
pub(crate) mod widgets;
