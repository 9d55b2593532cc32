//! Drawing and widgets, which know nothing of the game.

pub(crate) mod atlas;
pub(crate) mod button;
pub(crate) mod canvas;
pub(crate) mod charts;
pub(crate) mod icons;
mod line_breaks;
pub(crate) mod menu;
pub(crate) mod metrics;
pub(crate) mod shapes;
pub(crate) mod sheet;
pub(crate) mod text;
pub(crate) mod theme;
