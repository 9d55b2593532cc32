//! The queue of events that don't come from the window, such as a pad's buttons or a picked file.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::clock::now_ms;
use crate::platform::{InputEvent, RawInput};

static QUEUE: Mutex<Vec<InputEvent>> = Mutex::new(Vec::new());

fn queue() -> MutexGuard<'static, Vec<InputEvent>> {
    QUEUE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Queues an event for the next poll, from any thread.
pub fn post(raw: RawInput) {
    let mut queue = queue();
    queue.push(InputEvent {
        at_ms: now_ms(),
        raw,
    });
}

pub fn is_empty() -> bool {
    queue().is_empty()
}

/// Empties the queue into `receive`, oldest first.
pub fn drain(mut receive: impl FnMut(InputEvent)) {
    for event in queue().drain(..) {
        receive(event);
    }
}
