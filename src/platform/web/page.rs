//! The functions that the page provides; `assets/web/main.js` lists them under the same names.
//!
//! The page reads memory only through a `Span`, and writes it only through a `SpanMut`. Each holds its own length.
//! A function with text or bytes to give returns an `Offer`, which then fetches them.

use std::marker::PhantomData;

/// A slice for the page to read.
#[repr(transparent)]
pub struct Span<'a>(u64, PhantomData<&'a ()>);

/// A slice for the page to fill.
#[repr(transparent)]
pub struct SpanMut<'a>(u64, PhantomData<&'a mut ()>);

/// An address and a length in bytes travel as one number, so that JavaScript can't mismatch them.
fn pack(address: usize, length: usize) -> u64 {
    (length as u64) << 32 | address as u64
}

impl<'a, T> From<&'a [T]> for Span<'a> {
    fn from(items: &'a [T]) -> Self {
        let span = pack(items.as_ptr() as usize, size_of_val(items));
        Self(span, PhantomData)
    }
}

impl<'a> From<&'a str> for Span<'a> {
    fn from(text: &'a str) -> Self {
        text.as_bytes().into()
    }
}

// Only for bytes and numbers, since whatever the page writes is a valid one of those.
impl<'a> SpanMut<'a> {
    fn of_bytes(bytes: &'a mut [u8]) -> Self {
        let span = pack(bytes.as_mut_ptr() as usize, bytes.len());
        Self(span, PhantomData)
    }

    pub fn of_numbers(numbers: &'a mut [f64]) -> Self {
        let span = pack(numbers.as_mut_ptr() as usize, size_of_val(numbers));
        Self(span, PhantomData)
    }
}

/// The length of the bytes that the page holds ready, or -1 for none. Its next offer replaces them.
#[repr(transparent)]
pub struct Offer(i32);

impl Offer {
    pub fn bytes(self) -> Option<Vec<u8>> {
        let length = usize::try_from(self.0).ok()?;
        let mut bytes = vec![0; length];
        take_offer(SpanMut::of_bytes(&mut bytes));
        Some(bytes)
    }

    pub fn text(self) -> Option<String> {
        String::from_utf8(self.bytes()?).ok()
    }
}

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn take_offer(into: SpanMut);

    pub safe fn now_ms() -> f64;
    pub safe fn utc_offset_seconds() -> i32;
    pub safe fn random_bits() -> u32;
    pub safe fn prefers_reduced_motion() -> bool;
    pub safe fn is_touch_first() -> bool;
    pub safe fn language() -> Offer;
    /// Offers nothing while the file is being downloaded, and an empty file if the download failed.
    pub safe fn downloaded_file(name: Span) -> Offer;
    pub safe fn address() -> Offer;
    pub safe fn query(key: Span) -> Offer;
    /// Writes the canvas's width, height and scale, and then the four insets.
    pub safe fn measure(into: SpanMut);
    pub safe fn announce(text: Span);
    pub safe fn log_error(text: Span);
    /// Full screen begins at the player's next press, or with the one that is being handled.
    pub safe fn set_fullscreen(on: bool);
    /// Whether the browser has ended or refused the full screen that was last asked for.
    pub safe fn left_fullscreen() -> bool;
    /// While it is caught, the browser's Back comes as `KeyCode::Back` and doesn't leave the page.
    pub safe fn catch_back_button(is_caught: bool);
    pub safe fn keep_screen_on(is_on: bool);

    /// Writes the event's kind, time and numbers, and offers its text or bytes. With no event the kind is 0.
    pub safe fn next_event(into: SpanMut) -> Offer;
    /// The last three are the fields of a `ClockSpan`.
    pub safe fn pace(moving: bool, start: f64, end: f64, utc_offset: i32);

    pub safe fn copy_text(text: Span);
    pub safe fn can_share() -> bool;
    pub safe fn share_text(text: Span);
    pub safe fn request_paste();
    pub safe fn request_file();
    pub safe fn save_file(name: Span, bytes: Span);
    /// Each takes a packed command. An effect that can't start at once is dropped, and the latest mix is kept.
    pub safe fn play_effect(command: u64);
    pub safe fn set_mix(command: u64);

    pub safe fn open_socket(id: u32, url: Span, greeting: Span);
    pub safe fn send_on_socket(line: Span);
    pub safe fn close_socket();
    /// An empty text forgets the seat.
    pub safe fn keep_seat(seat: Span);
    pub safe fn kept_seat() -> Offer;

    pub safe fn storage_read(name: Span) -> Offer;
    pub safe fn storage_write(name: Span, text: Span);
    pub safe fn storage_remove(name: Span);
    /// A line for each bare name in `folder`.
    pub safe fn storage_list(folder: Span) -> Offer;
    /// How the last storage call went.
    pub safe fn storage_outcome() -> u32;
    /// Whether the database has answered, or another tab has saved, since this was last asked.
    pub safe fn storage_news() -> bool;
    /// While this is on, the browser asks before it closes or reloads the page.
    pub safe fn warn_before_leaving(is_on: bool);
}
