//! A live game's clock, which stops in a pause and counts down before it runs.

use crate::context::Context;
use crate::sound::Sound;
use crate::view::match_view::{COUNTDOWN_FROM, COUNT_MS};

/// The times in it are on the same clock as `Context::now_ms`.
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

    /// The match time at `now_ms`, or `None` if the clock isn't running.
    pub fn match_ms(self, now_ms: f64) -> Option<u32> {
        match self {
            Clock::Running { origin_ms } => Some((now_ms - origin_ms) as u32),
            Clock::Stopped | Clock::Countdown { .. } => None,
        }
    }

    /// Advances a countdown, with a beep for each number. When it ends, the match resumes from `match_ms`.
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
