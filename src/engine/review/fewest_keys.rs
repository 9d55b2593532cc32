//! Finding the fewest keys that bring a new piece above its placement, allowing for gravity on the way.

use super::knowledge::SteeringRules;
use crate::bot::routes::{Pose, RouteStep};
use crate::game::handling::Handling;
use crate::game::ruleset::{Micros, MS};
use crate::rules::board::Board;
use crate::rules::piece::Location;

/// The time between presses. It matters only if gravity brings the piece down to the stack on the way.
const PRESS_TIME: Micros = 100 * MS;
/// Over a low stack, four keys are always enough. A placement that needs more than this limit has to climb over blocks,
/// and its finesse isn't judged.
const MOST_KEYS: usize = 6;
/// The keys to try. If two routes are equally short, the one that starts with an earlier key in this list wins.
const KEYS: [RouteStep; 7] = [
    RouteStep::Left,
    RouteStep::Right,
    RouteStep::FarLeft,
    RouteStep::FarRight,
    RouteStep::Cw,
    RouteStep::Ccw,
    RouteStep::HalfTurn,
];

/// Up to six keys. Every logged move keeps one, so it is an array and not a `Vec`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct KeySequence {
    keys: [RouteStep; MOST_KEYS],
    length: u8,
}

impl KeySequence {
    const EMPTY: KeySequence = KeySequence {
        keys: [RouteStep::Left; MOST_KEYS],
        length: 0,
    };

    pub fn as_slice(&self) -> &[RouteStep] {
        &self.keys[..usize::from(self.length)]
    }

    fn is_full(&self) -> bool {
        usize::from(self.length) == MOST_KEYS
    }

    fn followed_by(mut self, key: RouteStep) -> KeySequence {
        self.keys[usize::from(self.length)] = key;
        self.length += 1;
        self
    }
}

/// The conditions that a piece is steered under.
pub(super) struct KeySearch<'a> {
    pub board: &'a Board,
    pub steering: SteeringRules,
    pub handling: Handling,
    pub allows_half_turn: bool,
}

impl KeySearch<'_> {
    /// Finds the shortest route by a breadth-first search from the spawn position. Returns `None` if six keys aren't
    /// enough.
    pub fn fewest_keys_to(&self, target: Location) -> Option<KeySequence> {
        let start = self.steering.spawning(self.board, target.piece)?;
        if self.drops_onto(start.location, target) {
            return Some(KeySequence::EMPTY);
        }

        // Everything reached so far, nearest first. Those from `next` on are still to be tried.
        let mut reached = Vec::with_capacity(64);
        reached.push((start, KeySequence::EMPTY));
        let mut next = 0;
        while let Some(&(pose, keys)) = reached.get(next) {
            next += 1;
            if keys.is_full() {
                continue;
            }
            let pose = pose.after(self.board, PRESS_TIME, self.steering.row_time);
            for key in KEYS {
                let Some(moved) = self.press(pose, key) else {
                    continue;
                };
                let longer = keys.followed_by(key);
                if self.drops_onto(moved.location, target) {
                    return Some(longer);
                }
                let is_new = reached
                    .iter()
                    .all(|(seen, _)| seen.location != moved.location);
                if is_new {
                    reached.push((moved, longer));
                }
            }
        }
        None
    }

    /// Whether a hard drop from `from` ends on the cells of `target`.
    fn drops_onto(&self, from: Location, target: Location) -> bool {
        // Finding the landing is slow, so first rule out the wrong columns and facings.
        let level_with_target = from.moved(0, target.lowest_row() - from.lowest_row());
        if !level_with_target.cells().eq(target.cells()) {
            return false;
        }
        self.board.landing(from).cells().eq(target.cells())
    }

    /// The piece after one key press, or `None` if the key does nothing or isn't allowed.
    fn press(&self, pose: Pose, key: RouteStep) -> Option<Pose> {
        match key {
            RouteStep::HalfTurn if !self.allows_half_turn => None,
            RouteStep::FarLeft => self.hold_shift(pose, RouteStep::Left),
            RouteStep::FarRight => self.hold_shift(pose, RouteStep::Right),
            _ => self.tap(pose, key),
        }
    }

    fn tap(&self, pose: Pose, key: RouteStep) -> Option<Pose> {
        pose.pressing(self.board, self.steering.rotation, key)
    }

    /// A held shift repeats at the player's own rate, so the piece may fall into a gap on the way.
    fn hold_shift(&self, pose: Pose, direction: RouteStep) -> Option<Pose> {
        let mut pose = self.tap(pose, direction)?;
        let mut wait_ms = self.handling.das_ms;
        loop {
            pose = pose.after(
                self.board,
                Micros::from(wait_ms) * MS,
                self.steering.row_time,
            );
            let Some(shifted) = self.tap(pose, direction) else {
                return Some(pose);
            };
            pose = shifted;
            wait_ms = self.handling.arr_ms;
        }
    }
}
