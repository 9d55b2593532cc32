//! Which countdowns show the stack and the pieces in a game that can set a record.
//!
//! A countdown is time to think with the clock stopped. If every one showed the well, pausing again and again would
//! give as much of that time as a player liked.

/// A countdown shows the well only if the game has been played this long since the last one that did.
const PLAY_BETWEEN_LOOKS_MS: u32 = 5000;

#[derive(Clone, Copy)]
pub(super) struct FreeLook {
    /// The match time from which a countdown may show the well.
    due_ms: u32,
    /// Whether the latest countdown shows it.
    is_granted: bool,
}

impl FreeLook {
    /// Starts counting from `match_ms`. A continued game has to be played for a while before its first look, because
    /// its save doesn't say when it had its last one.
    pub fn new(match_ms: u32) -> FreeLook {
        let is_new_game = match_ms == 0;
        FreeLook {
            due_ms: if is_new_game {
                0
            } else {
                match_ms + PLAY_BETWEEN_LOOKS_MS
            },
            is_granted: false,
        }
    }

    pub fn is_due(self, match_ms: u32) -> bool {
        match_ms >= self.due_ms
    }

    pub fn is_granted(self) -> bool {
        self.is_granted
    }

    pub fn begin_countdown(&mut self, match_ms: u32) {
        self.is_granted = self.is_due(match_ms);
        if self.is_granted {
            self.due_ms = match_ms + PLAY_BETWEEN_LOOKS_MS;
        }
    }
}
