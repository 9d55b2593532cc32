//! The fewest keys to each placement, with gravity pulling between one press and the next.
//!
//! It moves pieces with the engine's own rules, so it also serves other rotation systems and checks the generator.

use super::shape::Placement;
use crate::game::button::Button;
use crate::game::ruleset::{Gravity, Micros};
use crate::game::Game;
use crate::rules::board::{Board, HEIGHT};
use crate::rules::piece::{Location, Piece};
use crate::rules::rotation::{Rotation, Turn};
use crate::rules::scoring::Spin;

/// One press of a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RouteStep {
    Left,
    Right,
    Cw,
    Ccw,
    HalfTurn,
    /// Soft drop until the piece rests.
    ToFloor,
    /// Auto-shift until the piece stops.
    FarLeft,
    FarRight,
    /// A tap of soft drop.
    OneRow,
}

impl RouteStep {
    /// All that the bot needs, with an instant soft drop.
    pub const TAPS: &[RouteStep] = &[
        RouteStep::Cw,
        RouteStep::Ccw,
        RouteStep::Left,
        RouteStep::Right,
        RouteStep::ToFloor,
    ];
    /// The moves of the generator and of the bot protocol.
    pub const SINGLE_STEPS: &[RouteStep] = &[
        RouteStep::Cw,
        RouteStep::Ccw,
        RouteStep::Left,
        RouteStep::Right,
        RouteStep::ToFloor,
        RouteStep::OneRow,
    ];

    pub fn button(self) -> Button {
        match self {
            RouteStep::Left | RouteStep::FarLeft => Button::Left,
            RouteStep::Right | RouteStep::FarRight => Button::Right,
            RouteStep::Cw => Button::Cw,
            RouteStep::Ccw => Button::Ccw,
            RouteStep::HalfTurn => Button::HalfTurn,
            RouteStep::ToFloor | RouteStep::OneRow => Button::SoftDrop,
        }
    }
}

/// Which keys a player uses, and how fast, against gravity.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Dexterity {
    /// Among routes of one length, those that begin with earlier keys win.
    pub keys: &'static [RouteStep],
    pub rotation: Rotation,
    /// The time from one press to the next. It must be shorter than the lock delay.
    pub step: Micros,
    /// The time that a row of falling takes, if pieces fall.
    pub row: Option<Micros>,
}

impl Dexterity {
    /// With all the time in the world.
    pub const fn unhurried(keys: &'static [RouteStep]) -> Dexterity {
        Dexterity {
            keys,
            rotation: Rotation::Srs,
            step: 0,
            row: None,
        }
    }

    /// At the game's present gravity.
    pub fn in_game(game: &Game, keys: &'static [RouteStep], step: Micros) -> Dexterity {
        let rules = game.rules();
        let row = (rules.gravity != Gravity::Off).then(|| rules.gravity.row_time(game.level()));
        Dexterity {
            keys,
            rotation: rules.rotation,
            step,
            row,
        }
    }
}

/// A falling piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pose {
    pub location: Location,
    pub spin: Spin,
    /// How long its fall timer has run.
    pub fallen_for: Micros,
}

impl Pose {
    pub fn new(location: Location) -> Pose {
        Pose {
            location,
            spin: Spin::None,
            fallen_for: 0,
        }
    }

    /// A new piece after its first drop. `None` if it has no room.
    pub fn appearing(board: &Board, rotation: Rotation, piece: Piece) -> Option<Pose> {
        let spawn = Some(rotation.spawn(piece)).filter(|&spawn| board.fits(spawn))?;
        let drops = rotation == Rotation::Srs && board.fits(spawn.moved(0, -1));
        Some(Pose::new(spawn.moved(0, -i8::from(drops))))
    }

    /// Where gravity has taken the piece after `time`.
    pub fn after(mut self, board: &Board, time: Micros, row: Option<Micros>) -> Pose {
        let Some(row) = row else { return self };
        self.fallen_for += time;
        while board.fits(self.location.moved(0, -1)) {
            if self.fallen_for < row {
                return self;
            }
            self = Pose {
                fallen_for: self.fallen_for - row,
                ..Pose::new(self.location.moved(0, -1))
            };
        }
        Pose {
            fallen_for: 0,
            ..self
        }
    }

    /// `None` if the key does nothing.
    pub fn pressing(self, board: &Board, rotation: Rotation, key: RouteStep) -> Option<Pose> {
        let slide = |dx, dy, most| {
            let next = |from: &Location| Some(from.moved(dx, dy)).filter(|&to| board.fits(to));
            let location = std::iter::successors(next(&self.location), next)
                .take(most)
                .last()?;
            Some(Pose {
                location,
                spin: Spin::None,
                fallen_for: if dy == 0 { self.fallen_for } else { 0 },
            })
        };
        let turn = |turn| {
            let (location, kick) = rotation.turn(board, self.location, turn)?;
            let spin = Spin::after_turn(board, location, kick == 4 && rotation == Rotation::Srs);
            Some(Pose {
                location,
                spin,
                ..self
            })
        };
        match key {
            RouteStep::Left => slide(-1, 0, 1),
            RouteStep::Right => slide(1, 0, 1),
            RouteStep::OneRow => slide(0, -1, 1),
            RouteStep::FarLeft => slide(-1, 0, HEIGHT),
            RouteStep::FarRight => slide(1, 0, HEIGHT),
            RouteStep::ToFloor => slide(0, -1, HEIGHT),
            RouteStep::Cw => turn(Turn::Clockwise),
            RouteStep::Ccw => turn(Turn::Counter),
            RouteStep::HalfTurn => turn(Turn::Half),
        }
    }
}

struct Visit {
    pose: Pose,
    /// The visit before, and the key from there.
    from: Option<(u16, RouteStep)>,
    /// Where a hard drop ends, and with what spin.
    landing: (Location, Spin),
}

/// Every pose that a piece can be brought to, nearest first.
pub(crate) struct Routes(Vec<Visit>);

impl Routes {
    /// `start` is the piece at the moment of the first press.
    pub fn explore(board: &Board, start: Pose, hands: Dexterity) -> Routes {
        // A matrix hangs at most four cells outside the well.
        let mut seen = [[[0u64; 16]; 4]; 3];
        let mut visits = Vec::with_capacity(256);
        let mut visit = |visits: &mut Vec<Visit>, pose: Pose, from| {
            let Location { facing, x, y, .. } = pose.location;
            let rows = &mut seen[pose.spin as usize][usize::from(facing)][(x + 4) as usize];
            if *rows >> (y + 4) & 1 == 0 {
                *rows |= 1 << (y + 4);
                let landed = board.landing(pose.location);
                visits.push(Visit {
                    pose,
                    from,
                    landing: (landed, if landed.y == y { pose.spin } else { Spin::None }),
                });
            }
        };
        visit(&mut visits, start, None);
        let mut next = 0;
        while let Some(&Visit { pose, .. }) = visits.get(next) {
            for &key in hands.keys {
                if let Some(moved) = pose.pressing(board, hands.rotation, key) {
                    visit(
                        &mut visits,
                        moved.after(board, hands.step, hands.row),
                        Some((next as u16, key)),
                    );
                }
            }
            next += 1;
        }
        Routes(visits)
    }

    /// Each placement of a tetromino once, nearest first. One with several spins comes once for each.
    pub fn placements(&self) -> Vec<Placement> {
        let mut placements = Vec::with_capacity(64);
        for &Visit {
            landing: (location, spin),
            ..
        } in &self.0
        {
            let placement = Placement::at(location, spin);
            if !placements.contains(&placement) {
                placements.push(placement);
            }
        }
        placements
    }

    /// The fewest keys after which a hard drop locks the piece on the cells of `target`, with `spin`.
    pub fn keys_to(&self, target: Location, spin: Spin) -> Option<Vec<RouteStep>> {
        let mut visit = self
            .0
            .iter()
            .find(|visit| visit.landing.1 == spin && visit.landing.0.cells().eq(target.cells()))?;
        let mut keys = Vec::new();
        while let Some((before, key)) = visit.from {
            keys.insert(0, key);
            visit = &self.0[usize::from(before)];
        }
        Some(keys)
    }
}

/// The placements open to the falling piece, which is at `start` for the first press, and to the one that hold brings.
pub(crate) fn reachable(
    board: &Board,
    start: Pose,
    swap: Option<Piece>,
    hands: Dexterity,
) -> Vec<Placement> {
    let mut placements = Routes::explore(board, start, hands).placements();
    let swap = swap.filter(|&piece| piece != start.location.piece);
    if let Some(fresh) = swap.and_then(|piece| Pose::appearing(board, hands.rotation, piece)) {
        placements.extend(
            Routes::explore(board, fresh.after(board, hands.step, hands.row), hands).placements(),
        );
    }
    placements
}
