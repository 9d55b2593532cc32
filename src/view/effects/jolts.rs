//! How the well itself moves: a drop nudges it, a quad kicks it, a T-spin twists it and garbage bumps it up.

use super::timing::{alive, spring, Timed};
use engine::game::event::Lock;
use engine::game::ruleset::{Micros, MS};
use engine::rules::board::WIDTH;
use engine::rules::scoring::Spin;

const NUDGE_TIME: Micros = 110 * MS;
const KICK_TIME: Micros = 380 * MS;
const TWIST_TIME: Micros = 480 * MS;

// These distances are in cells.
const NUDGE_DEPTH: f32 = 0.1;
const TRIPLE_KICK: f32 = 0.15;
const QUAD_KICK: f32 = 0.5;
const KICK_A_LINK: f32 = 0.06;
const BUMP_A_ROW: f32 = 0.06;
const HIGHEST_BUMP: f32 = 0.4;

// These angles are in radians.
const TWIST: f32 = 0.014;
const TWIST_A_LINE: f32 = 0.012;

#[derive(Clone, Copy, Default)]
pub(crate) struct Jolts {
    nudge: Option<Timed<()>>,
    /// The latest kick's depth, in cells. A negative one is a bump upwards.
    kick: Option<Timed<f32>>,
    twist: Option<Timed<f32>>,
}

impl Jolts {
    pub(super) fn on_hard_drop(&mut self, at: Micros) {
        self.nudge = Some(Timed { at, what: () });
    }

    pub(super) fn on_link(&mut self, at: Micros, link: u32) {
        let depth = (KICK_A_LINK * (link - 1) as f32).min(QUAD_KICK);
        self.kick = Some(Timed { at, what: depth });
    }

    pub(super) fn on_garbage(&mut self, at: Micros, rows: u32) {
        let height = (BUMP_A_ROW * rows as f32).min(HIGHEST_BUMP);
        self.kick = Some(Timed { at, what: -height });
    }

    pub(super) fn on_clear_or_spin(&mut self, lock: &Lock) {
        let at = lock.at;
        match (lock.clear.spin, lock.clear.lines) {
            (Spin::None, 0..3) => {}
            (Spin::None, lines) => {
                let what = if lines == 3 { TRIPLE_KICK } else { QUAD_KICK };
                self.kick = Some(Timed { at, what });
            }
            (_, lines) => {
                let angle = TWIST + TWIST_A_LINE * f32::from(lines);
                // The side that the T went into dips first.
                let is_on_left = lock.location.x < WIDTH as i8 / 2;
                let what = if is_on_left { -angle } else { angle };
                self.twist = Some(Timed { at, what });
            }
        }
    }

    /// How far down the well is, in cells.
    pub fn depth(&self, now: Micros) -> f32 {
        let mut depth = 0.0;
        if let Some(((), life_left)) = alive(self.nudge, now, NUDGE_TIME) {
            depth += NUDGE_DEPTH * life_left;
        }
        if let Some((kick, life_left)) = alive(self.kick, now, KICK_TIME) {
            depth += kick * spring(life_left);
        }
        depth
    }

    /// How far the well is turned clockwise, in radians.
    pub fn angle(&self, now: Micros) -> f32 {
        match alive(self.twist, now, TWIST_TIME) {
            Some((angle, life_left)) => angle * spring(life_left),
            None => 0.0,
        }
    }
}
