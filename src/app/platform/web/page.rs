//! The functions that the page provides; `assets/web/main.js` lists them under the same names.
//!
//! One that has text or bytes to give returns their length, or -1 for none, and `take` then fetches them.

use std::marker::PhantomData;

/// A borrowed slice, passed as one number so that JavaScript can't mismatch its address and length.
#[repr(transparent)]
pub struct Span<'a>(u64, PhantomData<&'a ()>);

impl<'a, T> From<&'a [T]> for Span<'a> {
    fn from(items: &'a [T]) -> Self {
        Self(
            (size_of_val(items) as u64) << 32 | items.as_ptr() as u64,
            PhantomData,
        )
    }
}

impl<'a> From<&'a str> for Span<'a> {
    fn from(text: &'a str) -> Self {
        text.as_bytes().into()
    }
}

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    fn take(into: *mut u8);

    pub safe fn now_ms() -> f64;
    pub safe fn utc_offset_seconds() -> i32;
    pub safe fn random_bits() -> u32;
    pub safe fn prefers_reduced_motion() -> bool;
    pub safe fn language() -> i32;
    pub safe fn address() -> i32;
    pub safe fn query(key: Span) -> i32;
    pub safe fn measure(into: &mut [f32; 7]);
    pub safe fn announce(text: Span);
    pub safe fn set_fullscreen(on: bool);
    /// Whether the browser has ended or refused the full screen that was last asked for.
    pub safe fn left_fullscreen() -> bool;

    /// Writes the event's kind, time and three numbers, and gives its text. The kind is 0 when there is no event.
    pub safe fn next_event(into: &mut [f64; 5]) -> i32;
    pub safe fn pace(moving: bool);

    pub safe fn copy_text(text: Span);
    pub safe fn request_paste();
    pub safe fn request_file();
    pub safe fn download(name: Span, bytes: Span);
    pub safe fn play(samples: Span, rate: u32, gain: f32);

    pub safe fn storage_read(name: Span) -> i32;
    pub safe fn storage_write(name: Span, text: Span);
    pub safe fn storage_remove(name: Span);
    /// A line for each name in `folder`: its size, a space, and the bare name.
    pub safe fn storage_list(folder: Span) -> i32;
    /// Why the last storage call failed, if it did.
    pub safe fn storage_failure() -> i32;
}

pub fn bytes(length: i32) -> Option<Vec<u8>> {
    let mut bytes = vec![0; usize::try_from(length).ok()?];
    // SAFETY: every caller passes what the page has just returned, which is the length that it will write.
    unsafe { take(bytes.as_mut_ptr()) };
    Some(bytes)
}

pub fn text(length: i32) -> Option<String> {
    String::from_utf8(bytes(length)?).ok()
}
