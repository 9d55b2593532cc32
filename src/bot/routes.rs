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

/// The index of the kick that makes any T-spin a full one under SRS.
const FIFTH_KICK: usize = 4;
/// A piece's matrix hangs at most this many cells outside the well.
const OVERHANG: i8 = 4;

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
    /// The keys that come before a plain hard drop.
    pub const DROP_TAPS: &[RouteStep] = &[
        RouteStep::Cw,
        RouteStep::Ccw,
        RouteStep::Left,
        RouteStep::Right,
    ];
    /// All that the bot needs, with an instant soft drop.
    pub const TAPS: &[RouteStep] = &[
        RouteStep::Cw,
        RouteStep::Ccw,
        RouteStep::Left,
        RouteStep::Right,
        RouteStep::ToFloor,
    ];
    /// The moves of the generator and of the bot protocol.
    #[cfg(feature = "dev")]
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
    pub press_time: Micros,
    /// The time that a row of falling takes, if pieces fall.
    pub row_time: Option<Micros>,
}

impl Dexterity {
    /// With no gravity to race against.
    pub const fn unhurried(keys: &'static [RouteStep]) -> Dexterity {
        Dexterity {
            keys,
            rotation: Rotation::Srs,
            press_time: 0,
            row_time: None,
        }
    }

    /// At the game's present gravity.
    pub fn in_game(game: &Game, keys: &'static [RouteStep], press_time: Micros) -> Dexterity {
        let rules = game.rules();
        let row_time = match rules.gravity {
            Gravity::Off => None,
            gravity => Some(gravity.row_time(game.level())),
        };
        Dexterity {
            keys,
            rotation: rules.rotation,
            press_time,
            row_time,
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
        let spawn = rotation.spawn(piece);
        if !board.fits(spawn) {
            return None;
        }
        let dropped = spawn.moved(0, -1);
        if rotation == Rotation::Srs && board.fits(dropped) {
            Some(Pose::new(dropped))
        } else {
            Some(Pose::new(spawn))
        }
    }

    /// Where gravity has taken the piece after `time`.
    pub fn after(mut self, board: &Board, time: Micros, row_time: Option<Micros>) -> Pose {
        let Some(row_time) = row_time else {
            return self;
        };
        self.fallen_for += time;
        while board.fits(self.location.moved(0, -1)) {
            if self.fallen_for < row_time {
                return self;
            }
            self.fallen_for -= row_time;
            self.location = self.location.moved(0, -1);
            self.spin = Spin::None;
        }
        // The fall timer doesn't run while the piece rests.
        self.fallen_for = 0;
        self
    }

    /// `None` if the key does nothing.
    pub fn pressing(self, board: &Board, rotation: Rotation, key: RouteStep) -> Option<Pose> {
        match key {
            RouteStep::Left => self.slid(board, (-1, 0), 1),
            RouteStep::Right => self.slid(board, (1, 0), 1),
            RouteStep::OneRow => self.slid(board, (0, -1), 1),
            RouteStep::FarLeft => self.slid(board, (-1, 0), HEIGHT),
            RouteStep::FarRight => self.slid(board, (1, 0), HEIGHT),
            RouteStep::ToFloor => self.slid(board, (0, -1), HEIGHT),
            RouteStep::Cw => self.turned(board, rotation, Turn::Clockwise),
            RouteStep::Ccw => self.turned(board, rotation, Turn::Counter),
            RouteStep::HalfTurn => self.turned(board, rotation, Turn::Half),
        }
    }

    fn slid(self, board: &Board, (dx, dy): (i8, i8), most_cells: usize) -> Option<Pose> {
        let mut location = self.location;
        let mut cells = 0;
        while cells < most_cells && board.fits(location.moved(dx, dy)) {
            location = location.moved(dx, dy);
            cells += 1;
        }
        if cells == 0 {
            return None;
        }
        Some(Pose {
            location,
            spin: Spin::None,
            fallen_for: if dy == 0 { self.fallen_for } else { 0 },
        })
    }

    fn turned(self, board: &Board, rotation: Rotation, turn: Turn) -> Option<Pose> {
        let (location, kick) = rotation.turn(board, self.location, turn)?;
        let by_fifth_kick = kick == FIFTH_KICK && rotation == Rotation::Srs;
        Some(Pose {
            location,
            spin: Spin::after_turn(board, location, by_fifth_kick),
            fallen_for: self.fallen_for,
        })
    }
}

/// The poses that have been visited: a set of rows for each spin, facing and column.
#[derive(Default)]
struct SeenPoses([[[u64; 16]; 4]; 3]);

impl SeenPoses {
    /// Returns whether the pose is new. Its fall timer makes no difference.
    fn insert(&mut self, pose: Pose) -> bool {
        let Location { facing, x, y, .. } = pose.location;
        let column = (x + OVERHANG) as usize;
        let row = 1 << (y + OVERHANG);
        let rows = &mut self.0[pose.spin as usize][usize::from(facing)][column];
        let is_new = *rows & row == 0;
        *rows |= row;
        is_new
    }
}

/// A pose, and the last step of the shortest route to it.
struct Visit {
    pose: Pose,
    /// The index of the visit before, and the key from there.
    from: Option<(u16, RouteStep)>,
    /// Where a hard drop ends, and with what spin.
    landing: Location,
    landing_spin: Spin,
}

impl Visit {
    fn new(board: &Board, pose: Pose, from: Option<(u16, RouteStep)>) -> Visit {
        let landing = board.landing(pose.location);
        let is_resting = landing.y == pose.location.y;
        Visit {
            pose,
            from,
            landing,
            landing_spin: if is_resting { pose.spin } else { Spin::None },
        }
    }

    fn locks_on(&self, target: Location, spin: Spin) -> bool {
        self.landing_spin == spin && self.landing.cells().eq(target.cells())
    }
}

/// Every pose that a piece can be brought to, nearest first.
pub(crate) struct Routes {
    visits: Vec<Visit>,
}

impl Routes {
    /// A breadth-first search. `start` is the piece at the moment of the first press.
    pub fn explore(board: &Board, start: Pose, dexterity: Dexterity) -> Routes {
        let mut seen = SeenPoses::default();
        let mut visits = Vec::with_capacity(256);
        seen.insert(start);
        visits.push(Visit::new(board, start, None));
        let mut index = 0;
        while index < visits.len() {
            let pose = visits[index].pose;
            for &key in dexterity.keys {
                let Some(pressed) = pose.pressing(board, dexterity.rotation, key) else {
                    continue;
                };
                let next = pressed.after(board, dexterity.press_time, dexterity.row_time);
                if seen.insert(next) {
                    visits.push(Visit::new(board, next, Some((index as u16, key))));
                }
            }
            index += 1;
        }
        Routes { visits }
    }

    /// Each placement of a tetromino once, nearest first. One with several spins comes once for each.
    pub(super) fn placements(&self) -> Vec<Placement> {
        let mut placements = Vec::with_capacity(64);
        for visit in &self.visits {
            let placement = Placement::at(visit.landing, visit.landing_spin);
            if !placements.contains(&placement) {
                placements.push(placement);
            }
        }
        placements
    }

    /// The fewest keys after which a hard drop locks the piece on the cells of `target`, with `spin`.
    pub fn keys_to(&self, target: Location, spin: Spin) -> Option<Vec<RouteStep>> {
        let mut visit = self
            .visits
            .iter()
            .find(|visit| visit.locks_on(target, spin))?;
        let mut keys = Vec::new();
        while let Some((before, key)) = visit.from {
            keys.push(key);
            visit = &self.visits[usize::from(before)];
        }
        keys.reverse();
        Some(keys)
    }
}

/// The placements open to the falling piece, which is at `start` for the first press, and to the one that hold brings.
pub(crate) fn reachable(
    board: &Board,
    start: Pose,
    swap: Option<Piece>,
    dexterity: Dexterity,
) -> Vec<Placement> {
    let mut placements = Routes::explore(board, start, dexterity).placements();
    let Some(other) = swap.filter(|&piece| piece != start.location.piece) else {
        return placements;
    };
    if let Some(appeared) = Pose::appearing(board, dexterity.rotation, other) {
        let start = appeared.after(board, dexterity.press_time, dexterity.row_time);
        placements.extend(Routes::explore(board, start, dexterity).placements());
    }
    placements
}
