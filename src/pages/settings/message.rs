//! What a player can choose in the settings.

use super::key_change::KeyChange;
use super::section::Section;
use super::setting::Adjustment;

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Open(Section),
    Adjust(Adjustment),
    ResetAll,
    TryWithKeys,
    ChangeKeys(KeyChange),
    Export,
    Import,
    SetAddress,
    Back,
}
