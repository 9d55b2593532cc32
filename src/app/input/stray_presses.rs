//! A new screen ignores the presses that were meant for the last one.

use super::signal::{KeySource, Signal, SignalKind};
use crate::app::geometry::Point;
use crate::app::platform::PointerPhase;

/// The same key again within this time is a bounce, not a new choice.
const DOUBLE_KEY_MS: f64 = 250.0;
/// A second tap or click within this time, and this many interface units, is half of a double one.
const DOUBLE_TAP_MS: f64 = 350.0;
const DOUBLE_TAP_REACH: f32 = 48.0;
/// A screen that comes by surprise listens once nothing has been pressed for this long.
const QUIET_MS: f64 = 400.0;
/// It listens after this long in any case, or an impatient player would be shut out.
const LONGEST_SURPRISE_MS: f64 = 1500.0;

#[derive(Default)]
pub(crate) struct StrayPresses {
    /// The signal that last changed the screen.
    opener: Option<Opener>,
    surprise: Option<Surprise>,
}

#[derive(Clone, Copy)]
enum Opener {
    Key { source: KeySource, at_ms: f64 },
    Pointer { place: Point, at_ms: f64 },
}

#[derive(Clone, Copy)]
struct Surprise {
    began_ms: f64,
    /// The surprise itself, or the latest press since.
    last_noise_ms: f64,
}

impl StrayPresses {
    /// This key or pointer has changed the screen.
    pub fn note_opener(&mut self, signal: &Signal) {
        let at_ms = signal.at_ms;
        self.opener = match signal.kind {
            SignalKind::Key(stroke) => Some(Opener::Key {
                source: stroke.source,
                at_ms,
            }),
            SignalKind::Pointer(pointer) => Some(Opener::Pointer {
                place: pointer.at,
                at_ms,
            }),
            _ => None,
        };
    }

    /// A screen has come up unasked, while the player's hands are still playing.
    pub fn note_surprise(&mut self, now_ms: f64) {
        self.surprise = Some(Surprise {
            began_ms: now_ms,
            last_noise_ms: now_ms,
        });
    }

    /// The surprise has given way to a game, in which every press counts.
    pub fn forget_surprise(&mut self) {
        self.surprise = None;
    }

    /// Only presses can be stray. A release whose press was ignored does nothing anyway.
    pub fn is_stray(&mut self, signal: &Signal, unit: f32) -> bool {
        let is_press = match signal.kind {
            SignalKind::Key(stroke) => stroke.down,
            SignalKind::Pointer(pointer) => pointer.phase == PointerPhase::Down,
            _ => false,
        };
        if !is_press {
            return false;
        }
        // A key that means nothing in menus, such as Restart's, chooses nothing by mistake.
        let could_choose = match signal.kind {
            SignalKind::Key(stroke) => stroke.nav().is_some(),
            _ => true,
        };
        let is_still_playing = self.follows_surprise(signal.at_ms);
        (is_still_playing && could_choose) || self.repeats_opener(signal, unit)
    }

    fn follows_surprise(&mut self, at_ms: f64) -> bool {
        let Some(surprise) = &mut self.surprise else {
            return false;
        };
        let is_still_playing = at_ms < surprise.last_noise_ms + QUIET_MS;
        if is_still_playing && at_ms < surprise.began_ms + LONGEST_SURPRISE_MS {
            surprise.last_noise_ms = surprise.last_noise_ms.max(at_ms);
            return true;
        }
        self.surprise = None;
        false
    }

    fn repeats_opener(&self, signal: &Signal, unit: f32) -> bool {
        match (self.opener, &signal.kind) {
            (Some(Opener::Key { source, at_ms }), SignalKind::Key(stroke)) => {
                stroke.source == source && signal.at_ms < at_ms + DOUBLE_KEY_MS
            }
            (Some(Opener::Pointer { place, at_ms }), SignalKind::Pointer(pointer)) => {
                let distance = (pointer.at.0 - place.0).hypot(pointer.at.1 - place.1);
                distance < DOUBLE_TAP_REACH * unit && signal.at_ms < at_ms + DOUBLE_TAP_MS
            }
            _ => false,
        }
    }
}
