//! A live game's clock, which stops in a pause and counts down before it runs.

use crate::app::context::Context;
use crate::app::sound::Sound;
use crate::app::view::match_view::{COUNTDOWN_FROM, COUNT_MS};

/// Its times are on the frame's clock.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Clock {
    Stopped,
    Countdown {
        ends_at_ms: f64,
        count: u32,
    },
    /// The match clock was at 0 at `origin_ms`.
    Running {
        origin_ms: f64,
    },
}

impl Clock {
    pub fn countdown(now_ms: f64) -> Clock {
        Clock::Countdown {
            ends_at_ms: now_ms + f64::from(COUNTDOWN_FROM * COUNT_MS),
            count: 0,
        }
    }

    /// A clock that reads `match_ms` at `now_ms`.
    pub fn running(now_ms: f64, match_ms: u32) -> Clock {
        Clock::Running {
            origin_ms: now_ms - f64::from(match_ms),
        }
    }

    pub fn is_running(self) -> bool {
        matches!(self, Clock::Running { .. })
    }

    /// The match clock at a moment, if it runs.
    pub fn match_ms(self, now_ms: f64) -> Option<u32> {
        match self {
            Clock::Running { origin_ms } => Some((now_ms - origin_ms) as u32),
            Clock::Stopped | Clock::Countdown { .. } => None,
        }
    }

    /// Moves a countdown on, with a beep for each number. At its end the match goes on from `match_ms`.
    pub fn count_down(&mut self, context: &mut Context, now_ms: f64, match_ms: u32) {
        let Clock::Countdown { ends_at_ms, count } = self else {
            return;
        };
        let left = ((*ends_at_ms - now_ms) / f64::from(COUNT_MS))
            .ceil()
            .max(0.0) as u32;
        if left == 0 {
            context.play(Sound::Go);
            *self = Clock::running(*ends_at_ms, match_ms);
        } else if left != *count {
            context.play(Sound::Count);
            *count = left;
        }
    }
}
