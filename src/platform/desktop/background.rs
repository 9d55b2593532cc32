//! Work on other threads that ends in an event for the game.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::OnceLock;
use std::thread;

use crate::platform::native::posted;
use crate::platform::RawInput;

static WAKE: OnceLock<fn()> = OnceLock::new();

/// Sets the function that ends the wait of a still screen. Each operating system has its own.
pub fn set_wake(wake: fn()) {
    WAKE.get_or_init(|| wake);
}

/// Hands the game an event from another thread, and ends its wait if the screen is still.
pub fn post_and_wake(raw: RawInput) {
    posted::post(raw);
    if let Some(wake) = WAKE.get() {
        wake();
    }
}

/// A job that may block for long, and of which only one runs at a time.
pub struct BackgroundJob {
    running: AtomicBool,
}

impl BackgroundJob {
    pub const fn new() -> Self {
        Self {
            running: AtomicBool::new(false),
        }
    }

    /// Runs `job` on a new thread and posts its answer. Does nothing while the last one is still running.
    pub fn start(&'static self, job: fn() -> Option<RawInput>) {
        let was_running = self.running.swap(true, Ordering::Relaxed);
        if was_running {
            return;
        }
        let spawned = thread::Builder::new().spawn(move || {
            let answer = job();
            self.running.store(false, Ordering::Relaxed);
            if let Some(answer) = answer {
                post_and_wake(answer);
            }
        });
        if spawned.is_err() {
            self.running.store(false, Ordering::Relaxed);
        }
    }
}
