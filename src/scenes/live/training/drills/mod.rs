//! The sources that deal round after round of one skill.

mod clear;
mod finesse;
mod setup;
mod view;

pub(super) use clear::ClearDrill;
pub(super) use finesse::FinesseDrill;
pub(super) use setup::SetupDrill;
pub(super) use view::draw;
