//! Finds Ctrl+V or Cmd+V among the key events, wherever the layout has its V.

use std::collections::HashMap;

use crate::platform::key_places::shortcut_symbol;
use crate::platform::{KeyCode, RawInput};

#[derive(Default)]
pub struct PasteKey {
    symbols: HashMap<KeyCode, char>,
    /// A key that is held repeats, and must paste only once.
    is_down: bool,
}

impl PasteKey {
    /// Must be given every event, in order.
    pub fn is_pressed_by(&mut self, raw: &RawInput) -> bool {
        match *raw {
            RawInput::KeySymbol { code, symbol } => {
                self.symbols.insert(code, symbol);
            }
            RawInput::Key {
                code, down, ctrl, ..
            } if self.is_v(code) => {
                let is_fresh_press = down && !self.is_down;
                self.is_down = down;
                return is_fresh_press && ctrl;
            }
            RawInput::FocusLost => self.is_down = false,
            _ => {}
        }
        false
    }

    fn is_v(&self, place: KeyCode) -> bool {
        let typed = self.symbols.get(&place).copied();
        shortcut_symbol(place, typed) == Some('v')
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_ctrl(code: KeyCode, down: bool) -> RawInput {
        RawInput::Key {
            code,
            down,
            ctrl: true,
            shift: false,
        }
    }

    #[test]
    fn a_held_key_pastes_once_for_each_press() {
        let mut key = PasteKey::default();
        assert!(key.is_pressed_by(&with_ctrl(KeyCode::V, true)));
        assert!(!key.is_pressed_by(&with_ctrl(KeyCode::V, true)));
        assert!(!key.is_pressed_by(&with_ctrl(KeyCode::V, false)));
        assert!(key.is_pressed_by(&with_ctrl(KeyCode::V, true)));
        assert!(!key.is_pressed_by(&RawInput::FocusLost));
        assert!(key.is_pressed_by(&with_ctrl(KeyCode::V, true)));
    }
}
