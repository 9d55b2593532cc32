//! A live match that records its own replay as it is played, so that the two can't differ.

use super::playback::Playback;
use crate::formats::replay_file::{Device, Replay, Standing, MAX_MS};
use crate::game::button::{Button, Input};
use crate::game::handling::Handling;
use crate::game::script::Site;
use crate::game::setup::Setup;
use crate::game::version::RulesVersion;
use crate::game::versus::{Listener, Match};
use std::sync::Arc;

/// A recorded opponent who won has no moves after the round's end. Whoever plays on wins by lasting this much longer,
/// which is time enough for the last attack to rise.
const OUTLASTING_MS: u32 = 5000;

#[derive(Clone, Debug)]
pub struct Recording {
    replay: Replay,
    match_state: Match,
}

impl Recording {
    /// Starts a new game. It has the latest rules and no script, even if its setup comes from an older or imported game.
    pub fn new(setup: Setup) -> Recording {
        Recording::resume(Replay::new(Setup {
            version: RulesVersion::LATEST,
            rule_book: setup.rule_book.nearest_offered(),
            script: None,
            ..setup
        }))
    }

    /// Continues from the end of a replay, under the replay's version of the rules and with every button released.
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

    /// Continues from time `ms` in a replay, with a new player's handling.
    pub fn take_over(replay: &Replay, ms: u32, handling: Handling) -> Recording {
        let mut cut = Replay {
            end_ms: ms.min(replay.end_ms),
            assisted: true,
            date: None,
            ..replay.clone()
        };
        if let Some(script) = &mut cut.setup.script {
            // One millisecond later, so that the keys that were pressed at the cut are still only counted.
            cut.inputs.retain(|input| input.ms <= ms);
            cut.end_ms += 1;
            let is_from_room = script.origin.site == Site::Room;
            let wells = &mut Arc::make_mut(script).wells;
            if is_from_room {
                // The rival's well needs its keys, which end here. The player goes on alone, under the same garbage.
                wells.truncate(1);
                cut.inputs.retain(|input| input.player == 0);
                cut.setup.opponent = None;
            }
            wells[0] = wells[0].handed_over_at(cut.end_ms);
            if let Some(opponent) = wells.get_mut(1) {
                *opponent = opponent.ending_by((replay.end_ms + OUTLASTING_MS).min(MAX_MS));
            }
        }
        let mut recording = Recording::resume(cut);
        recording.change_handling(handling);
        recording
    }

    /// Starts again from where a person took over an imported game. `None` for any other game.
    pub fn take_over_again(replay: &Replay, handling: Handling) -> Option<Recording> {
        let hand_over_ms = replay.setup.script.as_ref()?.wells[0].hand_over_ms()?;
        let cut_ms = hand_over_ms.saturating_sub(1);
        Some(Recording::take_over(replay, cut_ms, handling))
    }

    /// Continues from just after the given number of locks, or from the end if the replay has fewer. The game must be
    /// one in which only a hard drop locks a piece.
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
            // A change of handling applies before any inputs at the same time, so step past the inputs that are already
            // recorded.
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

    /// Records the input device. Once touch gestures have been used they stay recorded, because finesse can't be judged
    /// in such a game.
    pub fn note_device(&mut self, device: Device) {
        if self.replay.device != Some(Device::TouchGestures) {
            self.replay.device = Some(device);
        }
    }

    /// Plays and records an input. If its time has already passed, it is recorded at the current time of the match.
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

    /// Like `apply`, but takes the input's fields separately.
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
            // If Left and Right are both held, release the active one last. Otherwise the other would take over for an
            // instant, and might slide the piece.
            let active_direction = self.match_state.games()[player].auto_shift_direction();
            for button in self.match_state.held(player).buttons() {
                if Some(button) != active_direction {
                    self.input(now_ms, player, button, false, listener);
                }
            }
            if let Some(direction) = active_direction {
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
