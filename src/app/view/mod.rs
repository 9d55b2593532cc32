//! Drawing. It reads the game and never changes it, and it only fills a mesh, so it runs without a window too.

mod callouts;
mod clearing;
pub(crate) mod controls;
pub(crate) mod effects;
pub(crate) mod field;
pub(crate) mod figures;
pub(crate) mod layout;
pub(crate) mod match_view;
pub(crate) mod names;
mod panels;
pub(crate) mod rivals;
pub(crate) mod well;
