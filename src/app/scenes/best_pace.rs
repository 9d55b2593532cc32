//! How a table's best game went, to compare another with.

use crate::app::store::records::RecordTable;
use crate::app::store::Store;
use crate::replay::playback::{Milestone, Playback};

/// One milestone for each lock. Empty if there is no best, or its replay is gone.
pub(super) fn best_pace(store: &Store, table: RecordTable) -> Vec<Milestone> {
    let Some(best) = store.records().best(table) else {
        return Vec::new();
    };
    match store.replay_of(best) {
        Ok(replay) => Playback::new(replay).milestones().to_vec(),
        Err(_) => Vec::new(),
    }
}
