//! macOS.

mod layout;

use std::ptr::NonNull;
use std::thread;
use std::time::{Duration, Instant};

use block2::RcBlock;
use macroquad::miniquad::conf::Platform;
use macroquad::miniquad::window;
use objc2::MainThreadMarker;
use objc2_app_kit::{NSApplication, NSWorkspace, NSWorkspaceWillPowerOffNotification};
use objc2_core_graphics::{CGEventSource, CGEventSourceStateID, CGEventType};
use objc2_foundation::NSNotification;

use crate::platform::key_places::PlacedSymbol;
use crate::platform::native::posted;
use crate::platform::native::window_input::{focus, keep_focus, WindowFocus};
use crate::platform::{InputEvent, RawInput, WindowError};
use layout::KeyboardLayout;

pub use super::cpal_sound::SoundDevice;
pub use super::gilrs_pads::watch_pads;
pub use macroquad::miniquad::window::set_fullscreen;

const LONGEST_WAIT: Duration = Duration::from_millis(500);
/// In the background, input is probably meant for another program, so it wakes the game less often.
const SHORTEST_BACKGROUND_WAIT: Duration = Duration::from_millis(100);
const CHECK_INTERVAL: Duration = Duration::from_millis(15);
const RECENT_INPUT_SECONDS: f64 = 0.1;

pub fn window_platform() -> Result<Platform, WindowError> {
    Ok(Platform::default())
}

pub struct Workarounds {
    last_layout: Option<KeyboardLayout>,
}

impl Workarounds {
    pub fn install() -> Self {
        allow_logging_out();
        Self { last_layout: None }
    }

    /// The layout in use, at the first call and whenever it has changed.
    pub fn changed_layout(&mut self) -> Option<Vec<PlacedSymbol>> {
        let in_use = KeyboardLayout::in_use()?;
        if self.last_layout.as_ref() == Some(&in_use) {
            return None;
        }
        let symbols = in_use.symbols();
        self.last_layout = Some(in_use);
        symbols
    }

    /// miniquad reports a moved window as a lost focus that never comes back, which would shut out the pads.
    pub fn correct_events(&mut self, events: &mut Vec<InputEvent>) {
        if focus() == WindowFocus::Lost && window_has_keyboard() {
            events.retain(|event| event.raw != RawInput::FocusLost);
            keep_focus();
        }
    }
}

/// The game puts off a request to quit until it has saved, and macOS takes that for a refusal that cancels a logout or
/// a shutdown. It announces those first, and after an order to quit miniquad agrees at once.
fn allow_logging_out() {
    let agree = RcBlock::new(|_: NonNull<NSNotification>| window::order_quit());
    let center = NSWorkspace::sharedWorkspace().notificationCenter();
    // SAFETY: the name is one of AppKit's constants, and the block holds nothing, so any thread may run it.
    // The centre keeps the observer.
    unsafe {
        let name = NSWorkspaceWillPowerOffNotification;
        center.addObserverForName_object_queue_usingBlock(Some(name), None, None, &agree);
    }
}

fn window_has_keyboard() -> bool {
    let Some(main_thread) = MainThreadMarker::new() else {
        return false;
    };
    let window = NSApplication::sharedApplication(main_thread).keyWindow();
    window.is_some_and(|window| window.isKeyWindow())
}

/// Does nothing: `wait_for_event` looks for posted events itself.
pub fn wake() {}

/// Running Cocoa's loop from inside a frame would re-enter miniquad. So this watches for any input to the system,
/// and lets a frame through twice a second for what that misses.
pub fn wait_for_event() {
    let start = Instant::now();
    while start.elapsed() < LONGEST_WAIT && posted::is_empty() {
        let may_wake = focus() != WindowFocus::Lost || start.elapsed() > SHORTEST_BACKGROUND_WAIT;
        if may_wake && seconds_since_any_input() < RECENT_INPUT_SECONDS {
            return;
        }
        thread::sleep(CHECK_INTERVAL);
    }
}

fn seconds_since_any_input() -> f64 {
    /// `kCGAnyInputEventType`, which the crate lacks.
    const ANY_INPUT: CGEventType = CGEventType(u32::MAX);
    CGEventSource::seconds_since_last_event_type(
        CGEventSourceStateID::CombinedSessionState,
        ANY_INPUT,
    )
}

pub fn prefers_reduced_motion() -> bool {
    NSWorkspace::sharedWorkspace().accessibilityDisplayShouldReduceMotion()
}
