//! The part of a game's rules that decides where a piece can go, and when the well has topped out.

use super::position::Stack;
use super::routes::RouteStep;
use super::shape::{Placement, SPAWN_Y};
use crate::game::ruleset::Ruleset;
use crate::game::Game;
use crate::rules::rotation::Rotation;
use crate::rules::scoring::Clear;

/// The fields that `Ruleset` also has mean the same here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveRules {
    pub rotation: Rotation,
    locks_out: bool,
    lifts_after_clear: bool,
    /// How many rows higher than usual the pieces of an imported game spawn.
    spawn_lift: u8,
}

/// How high one piece spawns. The default is the rotation system's usual place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spawn {
    /// The rows above the usual place.
    pub lift: u8,
    /// Whether a piece that has no room there spawns in the first place above that has room.
    pub may_rise: bool,
}

impl Spawn {
    /// The spawn of the piece that follows the game's latest lock.
    pub fn in_game(game: &Game) -> Spawn {
        MoveRules::in_game(game).spawn(game.next_combo() > 0)
    }
}

impl MoveRules {
    pub const STANDARD: MoveRules = MoveRules::of(&Ruleset::STANDARD);

    pub const fn of(rules: &Ruleset) -> MoveRules {
        MoveRules {
            rotation: rules.rotation,
            locks_out: rules.locks_out,
            lifts_after_clear: rules.lifts_after_clear,
            spawn_lift: 0,
        }
    }

    pub fn in_game(game: &Game) -> MoveRules {
        MoveRules {
            // Our pieces drop one row at once, so a spawn that is one row lower comes to the same thing.
            spawn_lift: game.spawn_lift().max(0).unsigned_abs(),
            ..MoveRules::of(game.rules())
        }
    }

    #[inline(always)]
    pub fn spawn(self, follows_a_clear: bool) -> Spawn {
        Spawn {
            lift: self.spawn_lift,
            may_rise: self.lifts_after_clear && follows_a_clear,
        }
    }

    /// Whether a placement is a lock-out: it clears nothing and lies wholly above the well, under rules that forbid it.
    #[inline(always)]
    pub fn is_lock_out(self, placement: Placement, clear: Clear) -> bool {
        usize::from(placement.y) >= SPAWN_Y && clear.lines == 0 && self.locks_out
    }

    /// Whether the next piece has no room to spawn over this stack.
    #[inline(always)]
    pub fn is_block_out(self, stack: &Stack) -> bool {
        let spawn = self.spawn(stack.combo > 0);
        stack.is_blocked_at(spawn.lift) && !spawn.may_rise
    }

    /// The keys that the bot presses, and that the review's advice may need.
    pub fn taps(self) -> &'static [RouteStep] {
        if plays_half_turns(self.rotation) {
            RouteStep::TAPS_WITH_HALF_TURNS
        } else {
            RouteStep::TAPS
        }
    }
}

/// Whether the bot looks for placements that need a half turn. Under Standard it doesn't, because perft, other solvers
/// and other bots all count only quarter turns there.
pub(super) fn plays_half_turns(rotation: Rotation) -> bool {
    rotation.is_srs() && rotation != MoveRules::STANDARD.rotation
}
