//! The workbench, which is the editor of positions, with the lists of saved setups and of openers.

mod editor;
mod openers;
mod picture_row;
mod setups;

#[cfg(test)]
pub(crate) use editor::editor_layout;
pub(crate) use editor::EditorPage;
pub(crate) use openers::OpenersPage;
pub(crate) use setups::SetupsPage;
