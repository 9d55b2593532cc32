//! The workbench, which is the editor of positions, with the lists of saved setups and of setups to drill.

mod editor;
mod picture_row;
mod setup_drills;
mod setups;

#[cfg(test)]
pub(crate) use editor::editor_layout;
pub(crate) use editor::EditorPage;
pub(crate) use setup_drills::{drill_of_fumen, SetupDrillsPage};
pub(crate) use setups::SetupsPage;
