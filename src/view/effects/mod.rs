//! Short-lived feedback. It runs on the game's clock, so it stops in a pause and keeps pace with a replay.
//!
//! An effect is only a start time and a few details. Its picture is worked out from its age in each frame.

mod attacks;
mod bursts;
pub(super) mod collapse;
mod drops;
mod jolts;
pub(super) mod lights;
pub(super) mod perfect_clear;
mod pops;
mod spike;
pub(super) mod timing;

use crate::ui::theme::Color;
use attacks::Attacks;
use bursts::Bursts;
use drops::Drops;
use engine::game::event::{ColourEvent, Event, Lock};
use engine::game::ruleset::{Levels, Micros};
use engine::game::Game;
use engine::rules::scoring::Spin;
use jolts::Jolts;
use pops::Pops;
use spike::Spike;
use timing::Timed;

/// In a mode whose level never changes, the sky changes after this many lines.
const LINES_A_SKY: u32 = 10;
/// A colour chain has no single place, so its attack sets out from this cell.
const CHAIN_ATTACK_ORIGIN: (i8, i8) = (4, 5);

#[derive(Clone)]
pub(super) struct Remark {
    pub text: String,
    pub color: Color,
}

/// What has lately happened in one well.
#[derive(Clone, Default)]
pub(crate) struct Effects {
    pub(super) drops: Drops,
    pub(super) bursts: Bursts,
    pub(super) jolts: Jolts,
    pub(super) attacks: Attacks,
    pub(super) pops: Pops,
    pub(super) spike: Spike,
    /// When the well last emptied itself instead of topping out.
    pub(super) emptied_at: Option<Micros>,
    pub(super) clear_or_spin: Option<Timed<Lock>>,
    pub(super) perfect_clear: Option<Timed<()>>,
    /// The sky's level as of the latest event.
    sky_level: Option<u32>,
    /// When the sky last changed, and its level before that.
    pub(super) sky_change: Option<Timed<u32>>,
    pub(super) remark: Option<Timed<Remark>>,
}

impl Effects {
    pub fn on_event(&mut self, game: &Game, event: Event) {
        let at = game.now();
        match event {
            // A new round has begun.
            Event::Appeared if game.pieces() == 0 => *self = Effects::default(),
            Event::HardDropped { from, rows } => {
                self.drops.on_hard_drop(at, from, rows);
                self.jolts.on_hard_drop(at);
            }
            Event::Locked(lock) => self.on_lock(game, lock),
            Event::GarbageRose { rows } => {
                self.drops.on_garbage(rows);
                self.jolts.on_garbage(at, rows);
            }
            Event::WellEmptied => self.emptied_at = Some(at),
            Event::Colour(event) => self.on_colour_event(game, event),
            _ => {}
        }
        self.follow_sky_level(game);
    }

    fn on_colour_event(&mut self, game: &Game, event: ColourEvent) {
        self.pops.on_event(game, event);
        let in_rows = |blocks: u32| blocks.div_ceil(game.garbage_a_row());
        match event {
            ColourEvent::HardDropped { .. } => self.jolts.on_hard_drop(game.now()),
            ColourEvent::Popped { at, link, .. } => self.jolts.on_link(at, link),
            ColourEvent::Settled { at, sent } => {
                self.attacks.send(at, CHAIN_ATTACK_ORIGIN, in_rows(sent))
            }
            ColourEvent::GarbageFell { blocks } => {
                self.jolts.on_garbage(game.now(), in_rows(blocks))
            }
            ColourEvent::Locked { .. } => {}
        }
    }

    fn on_lock(&mut self, game: &Game, lock: Lock) {
        self.drops.on_lock(&lock);
        if game.rules().attack.multiplies() {
            self.spike.on_lock(game);
        }
        self.attacks
            .send(lock.at, (lock.location.x, lock.location.y), lock.sent);
        if lock.rows == 0 && lock.clear.spin == Spin::None {
            return;
        }
        self.clear_or_spin = Some(Timed {
            at: lock.at,
            what: lock,
        });
        self.jolts.on_clear_or_spin(&lock);
        let last_burst_at = self.bursts.on_lock(game, &lock);
        if lock.clear.perfect {
            self.perfect_clear = Some(Timed {
                at: last_burst_at,
                what: (),
            });
        }
    }

    fn follow_sky_level(&mut self, game: &Game) {
        let sky_level = sky_level_of(game);
        if let Some(before) = self.sky_level.filter(|&before| before != sky_level) {
            self.sky_change = Some(Timed {
                at: game.now(),
                what: before,
            });
        }
        self.sky_level = Some(sky_level);
    }

    /// The level that picks the sky. If the game's own level is fixed, this one rises with the lines cleared.
    pub(super) fn sky_level(&self, game: &Game) -> u32 {
        self.sky_level.unwrap_or(sky_level_of(game))
    }

    /// Adds a line to the callouts, such as the gap to a best time.
    pub fn remark(&mut self, now: Micros, text: String, color: Color) {
        let what = Remark { text, color };
        self.remark = Some(Timed { at: now, what });
    }
}

fn sky_level_of(game: &Game) -> u32 {
    match game.rules().levels {
        Levels::Fixed => game.level() + game.lines() / LINES_A_SKY,
        _ => game.level(),
    }
}
