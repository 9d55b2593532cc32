//! Draws the game. This code never changes the game, and it only fills a mesh, so it also runs without a window.

mod backdrop;
pub(crate) mod blocks;
mod callouts;
mod clearing;
pub(crate) mod colour;
pub(crate) mod confetti;
pub(crate) mod controls;
pub(crate) mod controls_list;
pub(crate) mod effects;
pub(crate) mod field;
pub(crate) mod figures;
pub(crate) mod key_caps;
pub(crate) mod layout;
pub(crate) mod match_view;
pub(crate) mod medals;
mod meters;
pub(crate) mod names;
pub(crate) mod panels;
mod phase;
mod players;
pub(crate) mod race;
pub(crate) mod rivals;
pub(crate) mod route_film;
pub(crate) mod still_well;
pub(crate) mod tension;
pub(crate) mod well;
