//! A live match that writes its own replay, so that the two can't differ.

use super::playback::Playback;
use crate::formats::replay_file::{Device, Replay, Standing, MAX_MS};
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
        let end_ms = replay.end_ms;
        replay.inputs.retain(|input| input.ms <= end_ms);
        replay.handling_changes.retain(|&(ms, _)| ms <= end_ms);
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
            let inputs_kept = inputs_through_drops(&cut.inputs, cut.end_ms, drops_then);
            cut.inputs.truncate(inputs_kept);
        }
        cut.assisted = true;
        Recording::resume(cut)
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

    /// Once gestures have been used no other device replaces them, because finesse can't judge such a game.
    pub fn note_device(&mut self, device: Device) {
        if self.replay.device != Some(Device::TouchGestures) {
            self.replay.device = Some(device);
        }
    }

    /// Plays and records a controller's input. One that comes late is stamped with the match clock.
    pub fn apply(&mut self, input: Input, listener: Listener) {
        self.advance_to(input.ms, listener);
        let player = usize::from(input.player);
        if self.is_over() || player >= self.match_state.games().len() {
            return;
        }
        let changes_nothing = self.match_state.held(player).has(input.button) == input.pressed;
        if changes_nothing {
            return;
        }
        let stamped = Input {
            ms: self.replay.end_ms,
            ..input
        };
        self.replay.inputs.push(stamped);
        self.match_state.apply(stamped, listener);
    }

    /// `apply`, from an input's parts.
    pub fn input(
        &mut self,
        ms: u32,
        player: usize,
        button: Button,
        pressed: bool,
        listener: Listener,
    ) {
        let input = Input {
            ms,
            player: player as u8,
            button,
            pressed,
        };
        self.apply(input, listener);
    }

    pub fn release_all(&mut self, listener: Listener) {
        let now_ms = self.replay.end_ms;
        for player in 0..self.match_state.games().len() {
            // If Left and Right are both held, the active one goes last, or the other would take over for an instant and might slide.
            let winning = self.match_state.games()[player].winning_direction();
            for button in self.match_state.held(player).buttons() {
                if Some(button) != winning {
                    self.input(now_ms, player, button, false, listener);
                }
            }
            if let Some(direction) = winning {
                self.input(now_ms, player, direction, false, listener);
            }
        }
    }

    pub fn advance_to(&mut self, ms: u32, listener: Listener) {
        if self.is_over() {
            return;
        }
        self.match_state.advance_to(ms.min(MAX_MS), listener);
        let now_ms = self.match_state.now_ms();
        self.replay.end_ms = self.match_state.end_ms().unwrap_or(now_ms);
    }
}

/// The number of inputs up to and including the first `drops` hard drops at `ms`.
fn inputs_through_drops(inputs: &[Input], ms: u32, drops: usize) -> usize {
    let mut count = 0;
    let mut drops_left = drops;
    for (index, input) in inputs.iter().enumerate() {
        let is_drop = input.ms == ms && input.button == Button::HardDrop && input.pressed;
        if is_drop && drops_left > 0 {
            drops_left -= 1;
            count = index + 1;
        }
    }
    count
}
