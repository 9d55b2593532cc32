//! Finesse: how many presses a placement took, against the fewest that reach it.

use super::walk::{walk, Observer};
use crate::bot::routes::{Dexterity, Pose, RouteStep};
use crate::game::button::Button;
use crate::game::event::{Event, Lock};
use crate::game::ruleset::{Micros, MS};
use crate::game::Game;
use crate::replay::{Device, Replay};
use crate::rules::board::Board;
use crate::rules::piece::Location;
use crate::rules::rotation::Rotation;
use crate::rules::scoring::Spin;

/// The pace of a route. It matters only where gravity brings the piece down to the stack on the way.
const PRESS_TIME: Micros = 100 * MS;
/// Open air needs four at most. A placement that takes more than this is a climb, and exempt.
const MOST_KEYS: usize = 6;
/// Among routes of one length, those with the earlier keys first win.
const KEYS: &[RouteStep] = &[
    RouteStep::Left,
    RouteStep::Right,
    RouteStep::FarLeft,
    RouteStep::FarRight,
    RouteStep::Cw,
    RouteStep::Ccw,
    RouteStep::HalfTurn,
];

/// The verdict on one placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Finesse {
    /// Shifts, turns, and every drop but one.
    pub presses: u16,
    pub faults: u16,
    shortest: Route,
}

impl Finesse {
    /// The fewest keys before the drop. `FarLeft` and `FarRight` are held, and the others tapped.
    pub fn shortest(&self) -> &[RouteStep] {
        &self.shortest.keys[..self.shortest.length.into()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Route {
    keys: [RouteStep; MOST_KEYS],
    length: u8,
}

/// Follows one well's presses from piece to piece.
#[derive(Clone, Debug)]
pub(crate) struct Tracker {
    /// The stack and the gravity that the falling piece met. A lock's event comes after both have changed.
    board: Board,
    row: Option<Micros>,
    presses: Presses,
}

#[derive(Clone, Copy, Debug, Default)]
struct Presses {
    moves: u16,
    drops: u16,
    half_turn: bool,
}

impl Tracker {
    pub fn new(game: &Game) -> Tracker {
        Tracker {
            board: game.board().clone(),
            row: Dexterity::in_game(game, KEYS, 0).row,
            presses: Presses::default(),
        }
    }

    /// Call it for a button that goes down, just before the game gets the press.
    pub fn press(&mut self, button: Button) {
        let presses = &mut self.presses;
        match button {
            // A hard drop counts when it happens: one that the game ignores belongs to no piece.
            Button::Hold | Button::HardDrop => {}
            Button::SoftDrop => presses.drops = presses.drops.saturating_add(1),
            _ => presses.moves = presses.moves.saturating_add(1),
        }
        presses.half_turn |= button == Button::HalfTurn;
    }

    /// Takes each of the well's events. A lock gives a verdict, unless it is exempt.
    pub fn observe(&mut self, game: &Game, event: Event) -> Option<Finesse> {
        match event {
            Event::HardDropped { .. } => self.presses.drops = self.presses.drops.saturating_add(1),
            Event::Locked(lock) => {
                return std::mem::replace(self, Tracker::new(game)).judge(game, &lock)
            }
            _ => {}
        }
        None
    }

    fn judge(&self, game: &Game, lock: &Lock) -> Option<Finesse> {
        let is_roofed = |(x, y): (i8, i8)| {
            self.board.rows()[y as usize..]
                .iter()
                .any(|row| row >> x & 1 == 1)
        };
        if game.rules().rotation != Rotation::Srs
            || lock.clear.spin != Spin::None
            || lock.location.cells().any(is_roofed)
        {
            return None;
        }
        let shortest = self.shortest(game, lock.location)?;
        let Presses { moves, drops, .. } = self.presses;
        // A carried charge saves a press, which pays for no other.
        let spare_drops = drops.saturating_sub(1);
        let faults = moves
            .saturating_sub(shortest.length.into())
            .saturating_add(spare_drops);
        Some(Finesse {
            presses: moves.saturating_add(spare_drops),
            faults,
            shortest,
        })
    }

    /// A breadth-first search that stops at the target. Half turns are in it only for a player who used one.
    fn shortest(&self, game: &Game, target: Location) -> Option<Route> {
        let keys = &KEYS[..KEYS.len() - usize::from(!self.presses.half_turn)];
        let lands = |at: Location| {
            at.moved(0, target.lowest_row() - at.lowest_row())
                .cells()
                .eq(target.cells())
                && self.board.landing(at).cells().eq(target.cells())
        };
        let start = Pose::appearing(&self.board, Rotation::Srs, target.piece)?;
        let mut found = Vec::with_capacity(64);
        found.push((
            start,
            Route {
                keys: [RouteStep::Left; MOST_KEYS],
                length: 0,
            },
        ));
        let mut next = 0;
        while !lands(found[next].0.location) {
            let (pose, route) = found[next];
            let pose = pose.after(&self.board, PRESS_TIME, self.row);
            for &key in keys
                .iter()
                .filter(|_| usize::from(route.length) < MOST_KEYS)
            {
                let Some(moved) = self.pressing(game, pose, key) else {
                    continue;
                };
                let mut longer = Route {
                    length: route.length + 1,
                    ..route
                };
                longer.keys[usize::from(route.length)] = key;
                if lands(moved.location) {
                    return Some(longer);
                }
                if found
                    .iter()
                    .all(|(seen, _)| seen.location != moved.location)
                {
                    found.push((moved, longer));
                }
            }
            next += 1;
            found.get(next)?;
        }
        Some(found[next].1)
    }

    /// A held shift takes the player's own time, in which the piece may fall into a gap.
    fn pressing(&self, game: &Game, pose: Pose, key: RouteStep) -> Option<Pose> {
        let tap = match key {
            RouteStep::FarLeft => RouteStep::Left,
            RouteStep::FarRight => RouteStep::Right,
            _ => return pose.pressing(&self.board, Rotation::Srs, key),
        };
        let (mut pose, mut wait) = (
            pose.pressing(&self.board, Rotation::Srs, tap)?,
            game.handling().das_ms,
        );
        loop {
            pose = pose.after(&self.board, Micros::from(wait) * MS, self.row);
            let Some(shifted) = pose.pressing(&self.board, Rotation::Srs, tap) else {
                return Some(pose);
            };
            (pose, wait) = (shifted, game.handling().arr_ms);
        }
    }
}

/// Whether finesse applies to a game at all.
pub(crate) fn is_judged(replay: &Replay) -> bool {
    replay.device != Some(Device::TouchGestures) && replay.setup.ruleset().rotation == Rotation::Srs
}

/// The first player's faults over a whole replay, if it is judged.
pub(crate) fn faults(replay: &Replay) -> Option<u32> {
    struct Sum(u32);
    impl Observer for Sum {
        fn locked(&mut self, _: &Game, _: &Lock, finesse: Option<Finesse>) {
            self.0 += finesse.map_or(0, |finesse| finesse.faults.into());
        }
    }
    is_judged(replay).then(|| {
        let mut sum = Sum(0);
        walk(replay, &mut sum);
        sum.0
    })
}
