//! A new screen ignores the presses that were meant for the last one.

use super::signal::{KeySource, Signal, SignalKind};
use crate::geometry::Point;
use crate::platform::PointerPhase;

/// The same key again within this time is a bounce, not a new choice.
const DOUBLE_KEY_MS: f64 = 250.0;
/// A second tap or click within this time and this distance is the second half of a double tap.
const DOUBLE_TAP_MS: f64 = 350.0;
const DOUBLE_TAP_REACH: f32 = 48.0;
/// A screen that interrupts a game accepts input once nothing has been pressed for this long.
const QUIET_MS: f64 = 400.0;
/// It accepts input after this long in any case, or an impatient player would be shut out.
const LONGEST_INTERRUPTION_MS: f64 = 1500.0;

#[derive(Default)]
pub(crate) struct StrayPresses {
    /// The press that last changed the screen.
    screen_change: Option<ScreenChange>,
    interruption: Option<Interruption>,
}

#[derive(Clone, Copy)]
enum ScreenChange {
    Key { source: KeySource, at_ms: f64 },
    Pointer { place: Point, at_ms: f64 },
}

#[derive(Clone, Copy)]
struct Interruption {
    began_ms: f64,
    /// The time of the latest ignored press, or of the interruption itself if there has been none.
    last_press_ms: f64,
}

impl StrayPresses {
    /// Notes that this key or pointer has changed the screen.
    pub fn note_screen_change(&mut self, signal: &Signal) {
        let at_ms = signal.at_ms;
        self.screen_change = match signal.kind {
            SignalKind::Key(stroke) => Some(ScreenChange::Key {
                source: stroke.source,
                at_ms,
            }),
            SignalKind::Pointer(pointer) => Some(ScreenChange::Pointer {
                place: pointer.at,
                at_ms,
            }),
            _ => None,
        };
    }

    /// Where the tap or click that brought up the present screen was. A finger or the mouse may still be there.
    pub fn opening_place(&self) -> Option<Point> {
        match self.screen_change? {
            ScreenChange::Pointer { place, .. } => Some(place),
            ScreenChange::Key { .. } => None,
        }
    }

    /// Notes that a screen has come up unasked, while the player may still be pressing game keys.
    pub fn note_interruption(&mut self, now_ms: f64) {
        self.interruption = Some(Interruption {
            began_ms: now_ms,
            last_press_ms: now_ms,
        });
    }

    /// Stops ignoring presses. Call it when the interrupting screen gives way to a game, in which every press counts.
    pub fn forget_interruption(&mut self) {
        self.interruption = None;
    }

    /// Whether to ignore this signal. Only presses are ignored, since a release without its press does nothing anyway.
    pub fn is_stray(&mut self, signal: &Signal) -> bool {
        let is_press = match signal.kind {
            SignalKind::Key(stroke) => stroke.down,
            SignalKind::Pointer(pointer) => pointer.phase == PointerPhase::Down,
            _ => false,
        };
        if !is_press {
            return false;
        }
        // A key that means nothing in menus, such as the restart key, can't choose anything by mistake.
        let could_choose = match signal.kind {
            SignalKind::Key(stroke) => stroke.nav().is_some(),
            _ => true,
        };
        let is_still_playing = self.follows_interruption(signal.at_ms);
        (is_still_playing && could_choose) || self.repeats_screen_change(signal)
    }

    fn follows_interruption(&mut self, at_ms: f64) -> bool {
        let Some(interruption) = &mut self.interruption else {
            return false;
        };
        let is_still_playing = at_ms < interruption.last_press_ms + QUIET_MS;
        if is_still_playing && at_ms < interruption.began_ms + LONGEST_INTERRUPTION_MS {
            interruption.last_press_ms = interruption.last_press_ms.max(at_ms);
            return true;
        }
        self.interruption = None;
        false
    }

    fn repeats_screen_change(&self, signal: &Signal) -> bool {
        match (self.screen_change, &signal.kind) {
            (Some(ScreenChange::Key { source, at_ms }), SignalKind::Key(stroke)) => {
                stroke.source == source && signal.at_ms < at_ms + DOUBLE_KEY_MS
            }
            (Some(ScreenChange::Pointer { place, at_ms }), SignalKind::Pointer(pointer)) => {
                let distance = (pointer.at.0 - place.0).hypot(pointer.at.1 - place.1);
                distance < DOUBLE_TAP_REACH && signal.at_ms < at_ms + DOUBLE_TAP_MS
            }
            _ => false,
        }
    }
}
