//! Gets C and X past macroquad under other names. If it saw either with Ctrl, its own widgets would empty the
//! clipboard in each frame that they are held.

use windows_sys::Win32::Foundation::LPARAM;

use crate::platform::KeyCode;

/// Where a key's message has its scan code, with the bit that marks an extended key.
const SCAN_CODE_SHIFT: u32 = 16;
const SCAN_CODE_BITS: LPARAM = 0x1ff << SCAN_CODE_SHIFT;

const SCAN_CODE_C: LPARAM = 0x2e;
const SCAN_CODE_X: LPARAM = 0x2d;
// Ordinary keyboards lack these two.
const SCAN_CODE_F20: LPARAM = 0x6b;
const SCAN_CODE_F21: LPARAM = 0x6c;

/// Replaces the scan code of C or X in a key message with that of F20 or F21.
pub fn disguise(details: LPARAM) -> LPARAM {
    let stand_in = match (details & SCAN_CODE_BITS) >> SCAN_CODE_SHIFT {
        SCAN_CODE_C => SCAN_CODE_F20,
        SCAN_CODE_X => SCAN_CODE_F21,
        _ => return details,
    };
    (details & !SCAN_CODE_BITS) | (stand_in << SCAN_CODE_SHIFT)
}

pub fn true_key(reported: KeyCode) -> KeyCode {
    match reported {
        KeyCode::F20 => KeyCode::C,
        KeyCode::F21 => KeyCode::X,
        _ => reported,
    }
}
