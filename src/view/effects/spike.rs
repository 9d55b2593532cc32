//! Which spikes are announced, and for how long.

use super::timing::{alive, Timed};
use engine::game::ruleset::{Micros, MS};
use engine::game::Game;

const SHOWN_FOR: Micros = 1600 * MS;
const FEWEST_ROWS_SHOWN: u32 = 10;

#[derive(Clone, Default)]
pub(in crate::view) struct Spike {
    rows: Option<Timed<u32>>,
}

impl Spike {
    pub fn on_lock(&mut self, game: &Game) {
        let spike = game.stats().latest_spike;
        self.rows = Some(Timed {
            at: spike.grew_at,
            what: spike.rows,
        });
    }

    /// Its rows and the share of its time on screen that is left, if it is large enough to announce.
    pub fn on_show(&self, now: Micros) -> Option<(u32, f32)> {
        alive(self.rows, now, SHOWN_FOR).filter(|&(rows, _)| rows >= FEWEST_ROWS_SHOWN)
    }
}
