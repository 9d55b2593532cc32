//! Asks Windows which character each key types.

use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetKeyboardLayout, MapVirtualKeyExW, ToUnicodeEx, HKL, MAPVK_VSC_TO_VK,
};

use crate::platform::host::scan_codes::{place_of_scan_code, LAST_SCAN_CODE};
use crate::platform::key_places::PlacedSymbol;

const THIS_THREAD: u32 = 0;
const NO_KEYS_DOWN: [u8; 256] = [0; 256];
/// Without this flag, asking about an accent key would put its accent on the next key.
const KEEP_KEYBOARD_STATE: u32 = 1 << 2;

pub fn in_use() -> HKL {
    // SAFETY: the call takes no pointer.
    unsafe { GetKeyboardLayout(THIS_THREAD) }
}

pub fn symbols(layout: HKL) -> Vec<PlacedSymbol> {
    let mut symbols = Vec::new();
    for scan_code in 0..=LAST_SCAN_CODE {
        if let Some(place) = place_of_scan_code(scan_code) {
            let symbol = typed_by(layout, scan_code.into()).unwrap_or(char::REPLACEMENT_CHARACTER);
            symbols.push(PlacedSymbol { place, symbol });
        }
    }
    symbols
}

fn typed_by(layout: HKL, scan_code: u32) -> Option<char> {
    let mut units = [0; 4];
    // SAFETY: the state has an entry for every key, and `units` has room for as many as it is said to.
    let units_written = unsafe {
        ToUnicodeEx(
            MapVirtualKeyExW(scan_code, MAPVK_VSC_TO_VK, layout),
            scan_code,
            NO_KEYS_DOWN.as_ptr(),
            units.as_mut_ptr(),
            units.len() as i32,
            KEEP_KEYBOARD_STATE,
            layout,
        )
    };
    // An accent key gives a negative count, and writes its accent all the same.
    if units_written == 0 {
        return None;
    }
    char::from_u32(u32::from(units[0]))
}
