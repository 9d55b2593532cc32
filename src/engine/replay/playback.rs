//! Playing a replay forwards, and seeking in it.

use crate::formats::replay_file::Replay;
use crate::game::event::Event;
use crate::game::ruleset::MS;
use crate::game::versus::{Listener, Match};
use crate::rules::scoring::Clear;

/// In a game of any usual length, seeking replays at most this many inputs, or this much time, from a snapshot.
const INPUTS_BETWEEN_SNAPSHOTS: usize = 2048;
const MS_BETWEEN_SNAPSHOTS: u32 = 300_000;
/// A replay with very many inputs gets snapshots further apart, so that they can't fill the memory.
const MOST_SNAPSHOTS_FOR_INPUTS: usize = 256;
/// The start time of a round can only be read between steps, so a match of two wells advances in steps shorter than the
/// break between rounds.
const MS_PER_STEP_WITH_ROUNDS: u32 = 1000;

/// A position in a replay, with the state of the match there.
#[derive(Clone, Debug)]
pub struct Cursor {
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
        for &input in &replay.inputs[self.next_input..] {
            if input.ms > ms {
                break;
            }
            self.change_handling(replay, input.ms, listener);
            self.match_state.apply(input, listener);
            self.next_input += 1;
        }
        self.change_handling(replay, ms, listener);
        self.match_state.advance_to(ms, listener);
    }

    fn change_handling(&mut self, replay: &Replay, until_ms: u32, listener: Listener) {
        for &(ms, handling) in &replay.handling_changes[self.next_change..] {
            if ms > until_ms {
                break;
            }
            self.match_state.advance_to(ms, listener);
            self.match_state.set_handling(handling);
            self.next_change += 1;
        }
    }

    /// Advances, and returns a milestone for each of the first player's locks on the way.
    fn milestones_until(&mut self, replay: &Replay, ms: u32) -> Vec<Milestone> {
        let mut milestones = Vec::new();
        self.advance_to(replay, ms, &mut |player, game, event| {
            let clear = match event {
                Event::Locked(lock) if lock.lines > 0 => Some(lock.clear),
                _ => None,
            };
            if let (0, Some((at, _))) = (player, event.piece_done()) {
                milestones.push(Milestone {
                    ms: at.div_ceil(MS) as u32,
                    score: game.score(),
                    lines: game.lines(),
                    rows_dug: game.rows_dug(),
                    clear,
                });
            }
        });
        // A lock's time is on its round's clock.
        for milestone in &mut milestones {
            milestone.ms += self.match_state.round_started_ms();
        }
        milestones
    }

    fn is_far_after(&self, snapshot: &Cursor, replay: &Replay) -> bool {
        let inputs = self.next_input - snapshot.next_input;
        let ms = self.match_state.now_ms() - snapshot.match_state.now_ms();
        inputs >= inputs_between_snapshots(replay) || ms >= MS_BETWEEN_SNAPSHOTS
    }

    /// The latest time to play to before the next snapshot may be due.
    fn next_stop_ms(&self, replay: &Replay) -> u32 {
        let step = if replay.setup.opponent.is_some() {
            MS_PER_STEP_WITH_ROUNDS
        } else {
            MS_BETWEEN_SNAPSHOTS
        };
        let stop_ms = replay.end_ms.min(self.match_state.now_ms() + step);
        match replay
            .inputs
            .get(self.next_input + inputs_between_snapshots(replay))
        {
            Some(distant_input) => stop_ms.min(distant_input.ms),
            None => stop_ms,
        }
    }
}

fn inputs_between_snapshots(replay: &Replay) -> usize {
    INPUTS_BETWEEN_SNAPSHOTS.max(replay.inputs.len() / MOST_SNAPSHOTS_FOR_INPUTS)
}

/// The first player's totals just after a lock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Milestone {
    /// The lock's time on the match clock. It is rounded up, so that playing to this time includes the lock.
    pub ms: u32,
    pub score: u64,
    pub lines: u32,
    pub rows_dug: u32,
    /// What this lock cleared, if anything.
    pub clear: Option<Clear>,
}

/// A replay with snapshots taken along it, so that seeking to any time is quick.
pub struct Playback {
    replay: Replay,
    cursor: Cursor,
    snapshots: Vec<Cursor>,
    milestones: Vec<Milestone>,
}

impl Playback {
    pub fn new(mut replay: Replay) -> Playback {
        let mut snapshots: Vec<Cursor> = Vec::new();
        let mut milestones = Vec::new();
        let mut cursor = Cursor::new(&replay);
        let mut ms = 0;
        loop {
            milestones.extend(cursor.milestones_until(&replay, ms));
            if snapshots
                .last()
                .is_none_or(|last| cursor.is_far_after(last, &replay))
            {
                snapshots.push(cursor.clone());
            }
            // There is nothing to watch after the match has ended.
            if let Some(match_end_ms) = cursor.match_state.end_ms() {
                replay.end_ms = replay.end_ms.min(match_end_ms);
            }
            if ms >= replay.end_ms {
                break;
            }
            ms = cursor.next_stop_ms(&replay);
        }
        Playback {
            cursor: snapshots[0].clone(),
            replay,
            snapshots,
            milestones,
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

    /// One milestone for each of the first player's locks.
    pub fn milestones(&self) -> &[Milestone] {
        &self.milestones
    }

    pub fn advance_to(&mut self, ms: u32, listener: Listener) {
        self.cursor.advance_to(&self.replay, ms, listener);
    }

    pub fn seek(&mut self, ms: u32) {
        // The first snapshot is at time 0, so there is always one.
        let earlier_snapshots = self
            .snapshots
            .partition_point(|snapshot| snapshot.match_state.now_ms() <= ms);
        self.cursor = self.snapshots[earlier_snapshots - 1].clone();
        self.advance_to(ms, &mut |_, _, _| {});
    }
}
