//! Practice's workbench: the editor, saved setups, and the choice of an opener to train.

mod editor;

mod openers;
mod picture_row;
mod setups;

#[cfg(test)]
pub(crate) use editor::editor_layout;
pub(crate) use editor::EditorPage;
pub(crate) use openers::OpenersPage;
pub(crate) use setups::SetupsPage;
