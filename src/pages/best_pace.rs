//! The progress over time of a table's best game, for comparing another game with.

use crate::store::records::RecordTable;
use crate::store::{Store, StoreError};
use engine::replay::playback::{Milestone, Playback};

/// Returns one milestone for each lock of the best game. The list is empty if there is no best game or its replay is
/// gone. It is `None` while storage is still fetching the replay.
pub(crate) fn best_pace(store: &Store, table: RecordTable) -> Option<Vec<Milestone>> {
    match store
        .records()
        .best(table)
        .map(|best| store.replay_of(best))
    {
        Some(Ok(replay)) => Some(Playback::new(replay).milestones().to_vec()),
        Some(Err(StoreError::UnderWay)) => None,
        Some(Err(_)) | None => Some(Vec::new()),
    }
}
