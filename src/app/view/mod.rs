//! Drawing. It reads the game and never changes it, and it only fills a mesh, so it runs without a window too.

pub(crate) mod atlas;
pub(crate) mod canvas;
pub(crate) mod charts;
mod clearing;
pub(crate) mod controls;
pub(crate) mod effects;
pub(crate) mod field;
pub(crate) mod figures;
pub(crate) mod icons;
pub(crate) mod menu;
pub(crate) mod names;
pub(crate) mod sheet;
pub(crate) mod text;
pub(crate) mod theme;
pub(crate) mod well;
