//! A spike is the sum of attacks that follow one another too quickly for an opponent to answer.

use super::timing::{alive, Timed};
use engine::game::event::Lock;
use engine::game::ruleset::{Micros, MS};

/// An attack within this time of the last one adds to the spike.
const LONGEST_GAP: Micros = 1000 * MS;
const SHOWN_FOR: Micros = 1600 * MS;
const FEWEST_ROWS_SHOWN: u32 = 10;

#[derive(Clone, Default)]
pub(in crate::view) struct Spike {
    rows: Option<Timed<u32>>,
}

impl Spike {
    pub fn on_lock(&mut self, lock: &Lock) {
        if lock.attack == 0 {
            return;
        }
        let so_far = alive(self.rows, lock.at, LONGEST_GAP).map_or(0, |(rows, _)| rows);
        self.rows = Some(Timed {
            at: lock.at,
            what: so_far + lock.attack,
        });
    }

    /// Its rows and the share of its time on screen that is left, if it is large enough to announce.
    pub fn on_show(&self, now: Micros) -> Option<(u32, f32)> {
        alive(self.rows, now, SHOWN_FOR).filter(|&(rows, _)| rows >= FEWEST_ROWS_SHOWN)
    }
}
