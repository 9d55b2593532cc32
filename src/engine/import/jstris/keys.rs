//! The keys behind a replay's actions, for finesse and for the replay's display. The file has presses but no releases.

use crate::game::button::{Button, Held};
use crate::import::recorder::Recorder;

/// How long a key is shown as down, unless the next action comes sooner.
const TAP_MS: u32 = 40;

#[derive(Default)]
pub(super) struct Keys {
    held: Held,
    /// A key that has done its work, and comes up before the next action.
    spent: Option<Button>,
    /// A replay doesn't count a press in the same millisecond as a release.
    earliest_press_ms: u32,
}

impl Keys {
    pub fn is_down(&self, button: Button) -> bool {
        self.held.has(button)
    }

    /// The press comes just before `action_ms`, so that its move keeps the time that the file gives it.
    pub fn press(&mut self, recorder: &mut Recorder, button: Button, action_ms: u32) {
        recorder.now_ms = action_ms.saturating_sub(1).max(self.earliest_press_ms);
        recorder.key(button, true);
        self.held.set(button, true);
    }

    pub fn release_soon(&mut self, button: Button) {
        self.spent = Some(button).filter(|&button| self.is_down(button));
    }

    pub fn release_spent_key(&mut self, recorder: &mut Recorder, next_action_ms: u32) {
        let Some(button) = self.spent.take() else {
            return;
        };
        let last_ms = recorder.now_ms.max(recorder.game.time_ms());
        let room_ms = next_action_ms.saturating_sub(last_ms + 2);
        recorder.now_ms = last_ms + room_ms.min(TAP_MS);
        recorder.key(button, false);
        self.held.set(button, false);
        self.earliest_press_ms = recorder.now_ms + 1;
    }
}
