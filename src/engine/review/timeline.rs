//! How each well's height, garbage and attacks went over one round.

use crate::game::ruleset::{Micros, MS};
use crate::game::stats::Stats;
use crate::game::Game;

/// A smaller spike is an ordinary attack.
const LEAST_SPIKE: u32 = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WellTimeline {
    /// One for each change, in order of time.
    pub samples: Vec<Sample>,
    pub spikes: Vec<MarkedSpike>,
    /// The well's figures at the latest sample.
    pub stats: Stats,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sample {
    /// The time since the round began.
    pub ms: u32,
    pub height: u8,
    /// The rows of garbage on their way.
    pub pending: u8,
    /// The rows sent and cancelled since the sample before.
    pub sent: u8,
    pub cancelled: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MarkedSpike {
    /// The time of its first attack, since the round began.
    pub ms: u32,
    pub rows: u32,
}

impl WellTimeline {
    pub(super) fn follow(&mut self, game: &Game) {
        let stats = *game.stats();
        let sample = Sample {
            ms: game.time_ms(),
            height: game.board().height() as u8,
            pending: capped(game.pending_rows()),
            sent: capped(stats.sent - self.stats.sent),
            cancelled: capped(stats.garbage_cancelled - self.stats.garbage_cancelled),
        };
        let is_unchanged = self.samples.last().is_some_and(|last| {
            (last.height, last.pending) == (sample.height, sample.pending)
                && stats.attack == self.stats.attack
        });
        if !is_unchanged {
            self.samples.push(sample);
        }
        if stats.latest_spike.rows >= LEAST_SPIKE {
            self.mark_spike(stats.latest_spike.began_at, stats.latest_spike.rows);
        }
        self.stats = stats;
    }

    fn mark_spike(&mut self, began_at: Micros, rows: u32) {
        let ms = (began_at / MS) as u32;
        match self.spikes.last_mut() {
            Some(last) if last.ms == ms => last.rows = rows,
            _ => self.spikes.push(MarkedSpike { ms, rows }),
        }
    }

    /// The latest sample at or before this time.
    pub fn at(&self, ms: u32) -> Sample {
        let so_far = self.samples.partition_point(|sample| sample.ms <= ms);
        self.samples[..so_far].last().copied().unwrap_or_default()
    }
}

fn capped(rows: u32) -> u8 {
    u8::try_from(rows).unwrap_or(u8::MAX)
}
