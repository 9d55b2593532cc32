//! Exports, whose outcome may come many frames after they start: on Android the player first picks a place.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::ExportError;

#[cfg(target_os = "android")]
pub use super::host::start_export;

/// Where the file went, or why it wasn't written.
type ExportOutcome = Result<String, ExportError>;

static OUTCOMES: Mutex<VecDeque<ExportOutcome>> = Mutex::new(VecDeque::new());

fn outcomes() -> MutexGuard<'static, VecDeque<ExportOutcome>> {
    OUTCOMES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Answers through `take_export_outcome`.
#[cfg(not(target_os = "android"))]
pub fn start_export(name: &str, bytes: &[u8]) {
    post_outcome(super::host::export_file(name, bytes));
}

pub(super) fn post_outcome(outcome: ExportOutcome) {
    outcomes().push_back(outcome);
}

/// The oldest outcome that hasn't been taken. An export that the player cancels has none.
pub fn take_export_outcome() -> Option<ExportOutcome> {
    outcomes().pop_front()
}
