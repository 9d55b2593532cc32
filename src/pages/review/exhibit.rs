//! The move on show, with the line that is played beside it and how far that has got.

use crate::context::Context;
use crate::view::route_film::{beats, RouteFrame};
use engine::review::finesse::Finesse;
use engine::review::gain::Gain;
use engine::review::route::Route;
use engine::review::spot::{Spot, SpotKind};
use engine::review::Moment;

/// A line is shown this far, or on to a big clear that comes later.
const USUAL_STEPS: usize = 4;
/// The first piece is the lesson, so it goes slower than those that follow.
const FIRST_BEAT_MS: f32 = 340.0;
const LATER_BEAT_MS: f32 = 170.0;
const CONFETTI_MS: f64 = 1800.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Subject {
    Move,
    /// A key moment whose better move is still hidden.
    Puzzle,
    Finesse(Finesse),
    /// The move that lost a round, beside the line that survives.
    Rescue,
    Try,
    /// A try whose first piece is good, but whose later ones don't earn the gain.
    TryFallingShort,
    /// A try that the game's gravity would not have allowed.
    TryOutOfReach,
    /// A retry that finds a good move where the game had a bad one.
    Solution,
}

pub(super) struct Exhibit {
    pub moment: Moment,
    pub subject: Subject,
    /// The cells that are outlined on the player's board, such as a new hole.
    pub spot: Option<Spot>,
    /// The line on the second board. A puzzle has none.
    pub routes: Vec<Route>,
    /// The piece of that line that the player has stepped to.
    pub step: Option<usize>,
    /// Both times are on the clock of `Context::now_ms`.
    shown_at_ms: f64,
    played_at_ms: f64,
}

impl Exhibit {
    pub fn new(moment: Moment, subject: Subject, now_ms: f64) -> Exhibit {
        let routes = match subject {
            Subject::Puzzle => Vec::new(),
            Subject::Finesse(finesse) => Vec::from_iter(moment.player_route_by(finesse.shortest())),
            _ => worth_showing(moment.better_routes(), moment.verdict.gain),
        };
        Exhibit::with_routes(moment, subject, routes, now_ms)
    }

    pub fn with_routes(
        moment: Moment,
        subject: Subject,
        routes: Vec<Route>,
        now_ms: f64,
    ) -> Exhibit {
        let spot = match subject {
            Subject::Puzzle | Subject::Rescue => {
                Spot::of(&moment).filter(|spot| spot.kind != SpotKind::Slot)
            }
            Subject::Finesse(_) | Subject::TryOutOfReach => None,
            _ => Spot::of(&moment),
        };
        Exhibit {
            moment,
            subject,
            spot,
            routes,
            step: None,
            shown_at_ms: now_ms,
            played_at_ms: now_ms,
        }
    }

    pub fn is_try(&self) -> bool {
        matches!(
            self.subject,
            Subject::Try | Subject::TryFallingShort | Subject::TryOutOfReach | Subject::Solution
        )
    }

    /// Plays the line's next piece and stops on it. After the last, the whole line is pictured again.
    pub fn step_on(&mut self, now_ms: f64) {
        let next = self.step.map_or(0, |step| step + 1);
        if next < self.routes.len() || self.routes.len() == 1 {
            self.step = Some(next % self.routes.len());
            self.played_at_ms = now_ms;
        } else {
            self.step = None;
            self.played_at_ms = f64::NEG_INFINITY;
        }
    }

    /// The route that is being played or was stepped to, and its frame. `None` while the whole line is pictured.
    pub fn playing(&self, context: &Context) -> Option<(&Route, RouteFrame)> {
        if let Some(step) = self.step {
            let route = &self.routes[step];
            let beat = if context.allows_motion() {
                (context.now_ms - self.played_at_ms) as f32 / LATER_BEAT_MS
            } else {
                f32::INFINITY
            };
            return Some((route, RouteFrame::at(route, beat.min(beats(route)))));
        }
        if !context.allows_motion() {
            return None;
        }
        let mut time_ms = (context.now_ms - self.played_at_ms) as f32;
        let mut beat_ms = FIRST_BEAT_MS;
        for route in &self.routes {
            let length_ms = beats(route) * beat_ms;
            if time_ms < length_ms {
                return Some((route, RouteFrame::at(route, time_ms / beat_ms)));
            }
            time_ms -= length_ms;
            beat_ms = LATER_BEAT_MS;
        }
        None
    }

    /// From 0 to 1 while a solution's confetti falls.
    pub fn confetti_time(&self, context: &Context) -> Option<f32> {
        let time = (context.now_ms - self.shown_at_ms) / CONFETTI_MS;
        let is_falling = self.subject == Subject::Solution && context.allows_motion() && time < 1.0;
        is_falling.then_some(time as f32)
    }

    pub fn is_moving(&self, context: &Context) -> bool {
        let has_stopped = |frame: RouteFrame| self.step.is_some() && frame.is_locked;
        let is_playing = self
            .playing(context)
            .is_some_and(|(_, frame)| !has_stopped(frame));
        is_playing || self.confetti_time(context).is_some()
    }
}

/// Cuts a line off where it has earned its gain, or else after its first big clear or a few pieces.
fn worth_showing(mut routes: Vec<Route>, gain: Option<Gain>) -> Vec<Route> {
    let big_clear = routes.iter().position(|route| {
        let clear = route.step.clear;
        clear.perfect || clear.is_difficult()
    });
    let usual = big_clear.map_or(USUAL_STEPS, |place| place + 1);
    routes.truncate(match gain {
        Some(gain) if gain.pieces > 1 => gain.pieces.into(),
        _ => usual,
    });
    routes
}
