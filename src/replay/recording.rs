//! A live match that writes its own replay, so that the two can't differ.

use super::playback::Playback;
use super::summary::Standing;
use super::{Device, Replay, MAX_MS};
use crate::game::button::{Button, Input};
use crate::game::handling::Handling;
use crate::game::setup::Setup;
use crate::game::versus::{Listener, Match};

#[derive(Clone, Debug)]
pub(crate) struct Recording {
    replay: Replay,
    match_state: Match,
}

impl Recording {
    pub fn new(setup: Setup) -> Recording {
        Recording::resume(Replay::new(setup))
    }

    /// Goes on from a replay's end, with every button released.
    pub fn resume(mut replay: Replay) -> Recording {
        replay.inputs.truncate(
            replay
                .inputs
                .partition_point(|input| input.ms <= replay.end_ms),
        );
        replay
            .handling_changes
            .retain(|&(ms, _)| ms <= replay.end_ms);
        replay.result = None;
        let mut recording = Recording {
            match_state: replay.play(),
            replay,
        };
        recording.release_all(&mut |_, _, _| {});
        recording
    }

    /// Goes on from `ms` in a replay, with a new player's handling.
    pub fn take_over(replay: &Replay, ms: u32, handling: Handling) -> Recording {
        let cut = Replay {
            end_ms: ms.min(replay.end_ms),
            assisted: true,
            date: None,
            ..replay.clone()
        };
        let mut recording = Recording::resume(cut);
        recording.change_handling(handling);
        recording
    }

    /// Goes on from just after a number of locks in a game where only hard drop locks, or from its end if it has fewer.
    pub fn after_locks(replay: &Replay, locks: usize) -> Recording {
        let mut cut = replay.clone();
        let playback = Playback::new(replay.clone());
        if let Some(kept) = playback.milestones().get(..locks) {
            cut.end_ms = kept.last().map_or(0, |lock| lock.ms);
            // With no drop guard, several pieces can lock in one millisecond.
            let drops_then = kept.iter().filter(|lock| lock.ms == cut.end_ms).count();
            let is_drop = |input: &Input| {
                (input.ms, input.button, input.pressed) == (cut.end_ms, Button::HardDrop, true)
            };
            let drops = cut
                .inputs
                .iter()
                .enumerate()
                .filter(|(_, input)| is_drop(input))
                .take(drops_then);
            cut.inputs
                .truncate(drops.last().map_or(0, |(index, _)| index + 1));
        }
        Recording::resume(Replay {
            assisted: true,
            ..cut
        })
    }

    pub fn match_state(&self) -> &Match {
        &self.match_state
    }

    /// The game so far, with no result.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The game with its result.
    pub fn finished(&self, date: u64) -> Replay {
        Replay {
            date: Some(date),
            result: Some(Standing::of(&self.match_state)),
            ..self.replay.clone()
        }
    }

    pub fn is_over(&self) -> bool {
        self.match_state.end_ms().is_some() || self.match_state.now_ms() == MAX_MS
    }

    pub fn change_handling(&mut self, handling: Handling) {
        if *self.match_state.game().handling() != handling && !self.is_over() {
            // A change comes before the inputs at its time, so it must be later than the ones that are there.
            self.advance_to(self.replay.end_ms + 1, &mut |_, _, _| {});
            self.match_state.set_handling(handling);
            self.replay
                .handling_changes
                .push((self.replay.end_ms, handling));
        }
    }

    pub fn mark_assisted(&mut self) {
        self.replay.assisted = true;
    }

    /// Gestures stick, since finesse can't judge a game in which they were used at all.
    pub fn note_device(&mut self, device: Device) {
        if self.replay.device != Some(Device::TouchGestures) {
            self.replay.device = Some(device);
        }
    }

    /// An input that comes late is stamped with the match clock.
    pub fn input(
        &mut self,
        ms: u32,
        player: usize,
        button: Button,
        pressed: bool,
        listener: Listener,
    ) {
        self.advance_to(ms, listener);
        if player < self.match_state.games().len()
            && !self.is_over()
            && self.match_state.held(player).has(button) != pressed
        {
            let input = Input {
                ms: self.replay.end_ms,
                player: player as u8,
                button,
                pressed,
            };
            self.replay.inputs.push(input);
            self.match_state.apply(input, listener);
        }
    }

    pub fn release_all(&mut self, listener: Listener) {
        for player in 0..self.match_state.games().len() {
            // The direction that lost goes first, or it would take over for an instant and might slide.
            let winning = self.match_state.games()[player].winning_direction();
            let held = self.match_state.held(player);
            for button in held
                .buttons()
                .filter(|&button| Some(button) != winning)
                .chain(winning)
            {
                self.input(0, player, button, false, listener);
            }
        }
    }

    pub fn advance_to(&mut self, ms: u32, listener: Listener) {
        if !self.is_over() {
            self.match_state.advance_to(ms.min(MAX_MS), listener);
            self.replay.end_ms = self
                .match_state
                .end_ms()
                .unwrap_or(self.match_state.now_ms());
        }
    }
}
