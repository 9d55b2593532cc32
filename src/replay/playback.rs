//! Playing a replay forwards, and seeking in it.

use super::Replay;
use crate::game::event::Event;
use crate::game::versus::{Listener, Match};

/// Seeking replays at most this many inputs, or this much time, from a snapshot.
const INPUTS_BETWEEN_SNAPSHOTS: usize = 2048;
const MS_BETWEEN_SNAPSHOTS: u32 = 300_000;

/// A point in a replay.
#[derive(Clone, Debug)]
pub(crate) struct Cursor {
    match_state: Match,
    next_input: usize,
    next_change: usize,
}

impl Cursor {
    pub fn new(replay: &Replay) -> Cursor {
        Cursor {
            match_state: Match::new(&replay.setup),
            next_input: 0,
            next_change: 0,
        }
    }

    pub fn into_match(self) -> Match {
        self.match_state
    }

    /// Plays up to and including `ms`, and never past the replay's end.
    pub fn advance_to(&mut self, replay: &Replay, ms: u32, listener: Listener) {
        let ms = ms.min(replay.end_ms);
        while let Some(&input) = replay
            .inputs
            .get(self.next_input)
            .filter(|input| input.ms <= ms)
        {
            self.change_handling(replay, input.ms, listener);
            self.match_state.apply(input, listener);
            self.next_input += 1;
        }
        self.change_handling(replay, ms, listener);
        self.match_state.advance_to(ms, listener);
    }

    fn change_handling(&mut self, replay: &Replay, until_ms: u32, listener: Listener) {
        while let Some(&(ms, handling)) = replay
            .handling_changes
            .get(self.next_change)
            .filter(|c| c.0 <= until_ms)
        {
            self.match_state.advance_to(ms, listener);
            self.match_state.set_handling(handling);
            self.next_change += 1;
        }
    }
}

/// How the first player stood after a lock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Milestone {
    /// On the match clock, rounded up, so that playing to it includes the lock.
    pub ms: u32,
    pub score: u64,
    pub lines: u32,
    pub rows_dug: u32,
}

/// A replay that has been played through once, so that any point of it is near.
pub(crate) struct Playback {
    replay: Replay,
    cursor: Cursor,
    snapshots: Vec<Cursor>,
    milestones: Vec<Milestone>,
}

impl Playback {
    pub fn new(mut replay: Replay) -> Playback {
        let (mut snapshots, mut milestones) = (Vec::new(), Vec::new());
        let mut cursor = Cursor::new(&replay);
        let mut ms = 0;
        // A round's start is known only between steps, so Versus takes steps shorter than a round's break.
        let step = if replay.setup.opponent.is_some() {
            1000
        } else {
            MS_BETWEEN_SNAPSHOTS
        };
        loop {
            let first_new = milestones.len();
            cursor.advance_to(&replay, ms, &mut |player, game, event| {
                if let (0, Event::Locked(lock)) = (player, event) {
                    let ms = lock.at.div_ceil(1000) as u32;
                    milestones.push(Milestone {
                        ms,
                        score: game.score(),
                        lines: game.lines(),
                        rows_dug: game.rows_dug(),
                    });
                }
            });
            milestones[first_new..]
                .iter_mut()
                .for_each(|milestone| milestone.ms += cursor.match_state.round_started_ms());
            let is_far = |last: &Cursor| {
                cursor.next_input - last.next_input >= INPUTS_BETWEEN_SNAPSHOTS
                    || ms - last.match_state.now_ms() >= MS_BETWEEN_SNAPSHOTS
            };
            if snapshots.last().is_none_or(is_far) {
                snapshots.push(cursor.clone());
            }
            replay.end_ms = cursor
                .match_state
                .end_ms()
                .map_or(replay.end_ms, |end| end.min(replay.end_ms));
            if ms >= replay.end_ms {
                return Playback {
                    cursor: snapshots[0].clone(),
                    replay,
                    snapshots,
                    milestones,
                };
            }
            let later_input = replay
                .inputs
                .get(cursor.next_input + INPUTS_BETWEEN_SNAPSHOTS);
            ms = later_input
                .map_or(u32::MAX, |input| input.ms)
                .min(ms + step)
                .min(replay.end_ms);
        }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn match_state(&self) -> &Match {
        &self.cursor.match_state
    }

    pub fn now_ms(&self) -> u32 {
        self.match_state().now_ms()
    }

    /// One for each of the first player's locks.
    pub fn milestones(&self) -> &[Milestone] {
        &self.milestones
    }

    pub fn advance_to(&mut self, ms: u32, listener: Listener) {
        self.cursor.advance_to(&self.replay, ms, listener);
    }

    pub fn seek(&mut self, ms: u32) {
        let before = self
            .snapshots
            .partition_point(|snapshot| snapshot.match_state.now_ms() <= ms);
        self.cursor = self.snapshots[before - 1].clone();
        self.advance_to(ms, &mut |_, _, _| {});
    }
}
