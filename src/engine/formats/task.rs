//! The JSON form of a puzzle's `goal`.

use super::json::by_name::{self, Named};
use super::json::readers_in_range;
use crate::game::task::{Task, TaskKind};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct SavedTask {
    #[serde(with = "by_name")]
    kind: TaskKind,
    #[serde(default, deserialize_with = "count")]
    count: Option<u32>,
}

readers_in_range! {
    count: u32 = 1..=10_000;
}

impl SavedTask {
    pub fn of(task: Task) -> SavedTask {
        SavedTask {
            kind: task.kind,
            count: Some(task.count),
        }
    }

    pub fn task(self) -> Task {
        Task {
            kind: self.kind,
            count: self.count.unwrap_or(1),
        }
    }
}

impl Named for TaskKind {
    fn names() -> Vec<(&'static str, TaskKind)> {
        vec![
            ("lines", TaskKind::Lines),
            ("quads", TaskKind::Quads),
            ("t_spin_minis", TaskKind::SpinMinis),
            ("t_spin_doubles", TaskKind::SpinDoubles),
            ("t_spin_triples", TaskKind::SpinTriples),
            ("back_to_backs", TaskKind::BackToBacks),
            ("perfect_clears", TaskKind::PerfectClears),
            ("clears_in_a_row", TaskKind::ClearsInARow),
            ("garbage_rows", TaskKind::GarbageRows),
            ("cancelled_rows", TaskKind::CancelledRows),
            ("clean_pieces", TaskKind::CleanPieces),
            ("sent_rows", TaskKind::SentRows),
            ("safe_locks", TaskKind::SafeLocks),
            ("clean_t_spin_doubles", TaskKind::CleanSpinDoubles),
            ("other_spins", TaskKind::OtherSpins),
        ]
    }
}
