//! Which modes have a saved game.

use crate::content::medal_marks;
use crate::store::Store;
use engine::game::mode::Mode;
use engine::learn::medals::Medal;
use std::cmp::Reverse;
use std::collections::HashMap;

pub(super) struct PlayedMode {
    pub mode: Mode,
    /// The best score or time, or the level of the strongest bot beaten.
    pub best: Option<u64>,
    pub medal: Option<Medal>,
}

/// The mode that was played last comes first. Modes that have only friends' games come at the end.
pub(super) fn played_modes(store: &Store) -> Vec<PlayedMode> {
    let mut last_played: HashMap<Mode, Option<u64>> = HashMap::new();
    let mut note = |mode: Mode, date: Option<u64>| {
        let latest = last_played.entry(mode).or_default();
        *latest = date.max(*latest);
    };
    for entry in store.records().entries() {
        note(entry.table.mode, (!entry.from_friend).then_some(entry.date));
    }
    // The history may have games whose records are gone.
    for game in store.history().games() {
        note(game.mode, Some(game.date));
    }

    let mut modes: Vec<Mode> = last_played.keys().copied().collect();
    modes.sort_by_key(|&mode| (Reverse(last_played[&mode]), mode as u8));
    let with_results = |mode| {
        let best = store.records().best_result(mode);
        let medal = medal_marks(mode).and_then(|marks| marks.earned(best));
        PlayedMode { mode, best, medal }
    };
    modes.into_iter().map(with_results).collect()
}
