//! Each frame's events, and the wait between frames.

use std::thread;
use std::time::Duration;

use macroquad::input;
use macroquad::miniquad::window;

use super::files::MOST_DROPPED_FILES;
use super::{background, clipboard, os};
use crate::platform::key_places::PlacedSymbol;
use crate::platform::native::clock::now_ms;
use crate::platform::native::clock_watch::ClockWatch;
use crate::platform::native::paste_key::PasteKey;
use crate::platform::native::posted;
use crate::platform::native::window_input::WindowInput;
use crate::platform::{ClockSpan, InputEvent, RawInput};

/// Without vertical sync, as in a minimised window, nothing else would slow the loop.
const SHORTEST_FRAME_MS: f64 = 2.0;

pub struct Events {
    input: WindowInput,
    workarounds: os::Workarounds,
    paste_key: PasteKey,
    clock_watch: ClockWatch,
    /// This frame's events. The list is reused, so that a frame doesn't allocate.
    new_events: Vec<InputEvent>,
    /// The window already shows what this frame draws.
    already_shown: bool,
    window_size: (f32, f32),
    frame_ended_ms: f64,
}

impl Default for Events {
    fn default() -> Self {
        Self::new()
    }
}

impl Events {
    /// Needs the window to be open.
    pub fn new() -> Self {
        input::prevent_quit();
        background::set_wake(os::wake);
        // If the thread can't start, the game goes on without pads.
        let _ = thread::Builder::new()
            .name("pads".into())
            .spawn(|| os::watch_pads(background::post_and_wake));
        Self {
            input: WindowInput::subscribe(),
            workarounds: os::Workarounds::install(),
            paste_key: PasteKey::default(),
            clock_watch: ClockWatch::start(os::wake),
            new_events: Vec::new(),
            already_shown: false,
            window_size: (0.0, 0.0),
            frame_ended_ms: 0.0,
        }
    }

    /// Appends what happened since the last call.
    pub fn poll(&mut self, into: &mut Vec<InputEvent>) {
        if let Some(layout) = self.workarounds.changed_layout() {
            push_symbols(&layout, &mut self.new_events);
        }
        self.input.poll(&mut self.new_events);
        self.workarounds.correct_events(&mut self.new_events);
        #[cfg(target_os = "linux")]
        os::wayland_clipboard::restore_fresh_copy();
        poll_drops_and_close(&mut self.new_events);
        for event in &self.new_events {
            if self.paste_key.is_pressed_by(&event.raw) {
                clipboard::request_paste();
            }
        }

        let window_size = window::screen_size();
        if !self.new_events.is_empty() || window_size != self.window_size {
            self.already_shown = false;
        }
        self.window_size = window_size;
        into.append(&mut self.new_events);
    }

    /// Ends a frame. Unless something is `moving`, the next one waits for an event or for the end of `span`.
    ///
    /// miniquad's own blocking loop sleeps through key-ups, focus changes, exposure and close requests. So the
    /// wait is here, one frame late: this frame reaches the screen only after it, and must add nothing new.
    pub fn pace(&mut self, moving: bool, span: ClockSpan) {
        let is_new_span = self.clock_watch.watch(span);
        if moving || is_new_span {
            self.already_shown = false;
        } else if self.already_shown && posted::is_empty() {
            os::wait_for_event();
            self.already_shown = false;
        } else {
            self.already_shown = true;
        }
        self.limit_frame_rate();
    }

    fn limit_frame_rate(&mut self) {
        let frame_ms = now_ms() - self.frame_ended_ms;
        if frame_ms < SHORTEST_FRAME_MS {
            let spare_ms = SHORTEST_FRAME_MS - frame_ms;
            thread::sleep(Duration::from_secs_f64(spare_ms / 1000.0));
        }
        self.frame_ended_ms = now_ms();
    }
}

fn push_symbols(layout: &[PlacedSymbol], into: &mut Vec<InputEvent>) {
    let at_ms = now_ms();
    for key in layout {
        let raw = RawInput::KeySymbol {
            code: key.place,
            symbol: key.symbol,
        };
        into.push(InputEvent { at_ms, raw });
    }
}

fn poll_drops_and_close(into: &mut Vec<InputEvent>) {
    let at_ms = now_ms();
    let dropped = input::get_dropped_files();
    for file in dropped.into_iter().take(MOST_DROPPED_FILES) {
        if let Some(bytes) = file.bytes {
            into.push(InputEvent {
                at_ms,
                raw: RawInput::File(bytes),
            });
        }
    }
    if input::is_quit_requested() {
        into.push(InputEvent {
            at_ms,
            raw: RawInput::Close,
        });
    }
}
