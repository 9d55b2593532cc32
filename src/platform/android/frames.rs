//! Asks miniquad for frames, from any thread, and lets the activity wait for the one that saves the game.
//!
//! miniquad takes input and requests for a frame from one queue, and draws a frame for every request. So requests
//! that pile up delay input by a frame each, and one that is read when there is no surface makes the loop spin.
//! This keeps at most one of ours in the queue, and none once the activity has paused.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use macroquad::miniquad::window;

/// Well under the five seconds after which Android says that an app isn't responding.
const LONGEST_WAIT_FOR_SAVE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq, Eq)]
enum ActivityPhase {
    Resumed,
    /// Paused, and waiting for the game to save.
    Saving,
    Paused,
}

struct FrameRequests {
    phase: ActivityPhase,
    /// miniquad panics at a request that comes before its loop has started.
    has_loop: bool,
    is_queued: bool,
    /// An event may have been queued after the request, so the requested frame may not see it.
    needs_second_frame: bool,
}

impl FrameRequests {
    fn request(&mut self) {
        if !self.has_loop || self.phase == ActivityPhase::Paused {
            return;
        }
        if self.is_queued {
            self.needs_second_frame = true;
        } else {
            self.is_queued = true;
            window::schedule_update();
        }
    }
}

static REQUESTS: Mutex<FrameRequests> = Mutex::new(FrameRequests {
    phase: ActivityPhase::Paused,
    has_loop: false,
    is_queued: false,
    needs_second_frame: false,
});
static SAVED: Condvar = Condvar::new();

fn requests() -> MutexGuard<'static, FrameRequests> {
    REQUESTS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn loop_started() {
    requests().has_loop = true;
}

/// Asks for a frame that will see every event so far. In the background, the frame waits until the activity resumes.
pub fn wake() {
    requests().request();
}

/// Runs `job`, which may block, on a thread of its own. Then it asks for a frame, to read the events that `job` posted.
pub fn wake_after(job: impl FnOnce() + Send + 'static) {
    let _ = thread::Builder::new().spawn(move || {
        job();
        wake();
    });
}

pub fn begin_frame() {
    requests().is_queued = false;
}

pub fn end_frame(moving: bool) {
    let mut requests = requests();
    let needs_frame = moving || requests.needs_second_frame;
    if needs_frame && !requests.is_queued {
        requests.needs_second_frame = false;
        requests.request();
    }
}

/// miniquad asks for a frame itself when the activity resumes.
pub fn resume() {
    requests().phase = ActivityPhase::Resumed;
}

/// Blocks the activity's thread until the game has saved. Android takes the surface away on that same thread, so
/// it can't do so before the frame that saves.
pub fn pause() {
    let mut requests = requests();
    if requests.has_loop {
        requests.phase = ActivityPhase::Saving;
        requests.request();
        let is_saving = |requests: &mut FrameRequests| requests.phase == ActivityPhase::Saving;
        let waited = SAVED.wait_timeout_while(requests, LONGEST_WAIT_FOR_SAVE, is_saving);
        requests = waited.unwrap_or_else(PoisonError::into_inner).0;
    }
    requests.phase = ActivityPhase::Paused;
}

/// Ends the wait in `pause`.
pub fn game_saved() {
    let mut requests = requests();
    if requests.phase == ActivityPhase::Saving {
        requests.phase = ActivityPhase::Paused;
        SAVED.notify_all();
    }
}
