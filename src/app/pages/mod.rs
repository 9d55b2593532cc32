//! The pages that can lie over a scene. Each owns its state and its messages.

pub(crate) mod challenge;
pub(crate) mod confirm;
pub(super) mod control_rows;
pub(super) mod fumen;
pub(crate) mod import;
pub(crate) mod learn;
mod mode_setup;
pub(crate) mod modes;
mod name;
pub(crate) mod pause;
pub(crate) mod progress;
pub(crate) mod records;
pub(crate) mod replay;
pub(crate) mod replays;
pub(crate) mod review;
pub(crate) mod settings;
mod site_address;
pub(crate) mod start_over;
pub(crate) mod today;
pub(crate) mod touch_offer;
pub(crate) mod workbench;

pub(crate) mod game_rows;
mod mode_tabs;
pub(crate) mod widgets;
