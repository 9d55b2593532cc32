//! The outcomes of exports. One may come many frames after its export starts, because Android first asks where to save.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::ExportError;

/// Where the file went, or why it wasn't written.
type ExportOutcome = Result<String, ExportError>;

static OUTCOMES: Mutex<VecDeque<ExportOutcome>> = Mutex::new(VecDeque::new());

fn outcomes() -> MutexGuard<'static, VecDeque<ExportOutcome>> {
    OUTCOMES.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn post_outcome(outcome: ExportOutcome) {
    outcomes().push_back(outcome);
}

/// The oldest outcome that hasn't been taken. An export that the player cancels has none.
pub fn take_export_outcome() -> Option<ExportOutcome> {
    outcomes().pop_front()
}
