//! Finding the shortest sequence of keys to each placement, allowing for gravity between presses.
//!
//! It moves pieces with the game's own rules. It therefore works for every rotation system, and the tests use it to
//! check the placement generator.

use super::move_rules::Spawn;
use super::shape::Placement;
use crate::game::button::Button;
use crate::game::ruleset::{Gravity, Micros};
use crate::game::Game;
use crate::rules::board::{Board, HEIGHT, VISIBLE_ROWS};
use crate::rules::piece::{Location, Piece};
use crate::rules::rotation::{Rotation, Turn};
use crate::rules::scoring::Spin;

/// A piece's matrix hangs at most this many cells outside the well.
const OVERHANG: i8 = 4;

/// One key press in a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RouteStep {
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
    /// The keys for a placement that needs no soft drop.
    pub const DROP_TAPS: &[RouteStep] = &[
        RouteStep::Cw,
        RouteStep::Ccw,
        RouteStep::Left,
        RouteStep::Right,
    ];
    /// The keys that the bot uses. They rely on an instant soft drop.
    pub const TAPS: &[RouteStep] = &[
        RouteStep::Cw,
        RouteStep::Ccw,
        RouteStep::Left,
        RouteStep::Right,
        RouteStep::ToFloor,
    ];
    pub const TAPS_WITH_HALF_TURNS: &[RouteStep] = &[
        RouteStep::Cw,
        RouteStep::Ccw,
        RouteStep::Left,
        RouteStep::Right,
        RouteStep::ToFloor,
        RouteStep::HalfTurn,
    ];
    /// These reach every place that is open from above, with no finesse fault.
    pub const FINESSE: &[RouteStep] = &[
        RouteStep::Cw,
        RouteStep::Ccw,
        RouteStep::Left,
        RouteStep::Right,
        RouteStep::FarLeft,
        RouteStep::FarRight,
    ];
    /// Every move that a piece can make.
    pub const ALL_TAPS: &[RouteStep] = &[
        RouteStep::Cw,
        RouteStep::Ccw,
        RouteStep::Left,
        RouteStep::Right,
        RouteStep::ToFloor,
        RouteStep::HalfTurn,
        RouteStep::OneRow,
    ];
    /// The moves that the placement generator allows under Standard.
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

/// The conditions of a route: which keys may be used, how fast they are pressed, and how fast the piece falls.
#[derive(Clone, Copy, Debug)]
pub struct Dexterity {
    /// The keys that may be used. If two routes are equally short, the one that starts with an earlier key in this list
    /// wins.
    pub keys: &'static [RouteStep],
    pub rotation: Rotation,
    /// The time from one press to the next. It must be shorter than the lock delay.
    pub press_time: Micros,
    /// The time that a row of falling takes, if pieces fall.
    pub row_time: Option<Micros>,
}

impl Dexterity {
    /// The conditions under Standard with no gravity.
    pub const fn unhurried(keys: &'static [RouteStep]) -> Dexterity {
        Dexterity {
            keys,
            rotation: Rotation::SRS,
            press_time: 0,
            row_time: None,
        }
    }

    pub const fn under(self, rotation: Rotation) -> Dexterity {
        Dexterity { rotation, ..self }
    }

    /// The conditions at the game's current gravity.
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

/// The state of a falling piece along a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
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

    /// A piece that has just spawned, after SRS's immediate one-row drop. Returns `None` if it has no room.
    pub fn appearing(board: &Board, rotation: Rotation, piece: Piece) -> Option<Pose> {
        Pose::spawning(board, rotation, Spawn::default(), piece)
    }

    /// Like `appearing`, for a piece that may spawn higher than usual.
    pub fn spawning(board: &Board, rotation: Rotation, spawn: Spawn, piece: Piece) -> Option<Pose> {
        let lowest = rotation.spawn(piece).moved(0, spawn.lift as i8);
        let places = if spawn.may_rise { VISIBLE_ROWS } else { 1 };
        let spawned = (0..places as i8)
            .map(|rows| lowest.moved(0, rows))
            .find(|&location| board.fits(location))?;
        Some(Pose::new(rotation.after_spawn_drop(board, spawned)))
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

    /// The piece after one key press, or `None` if the key does nothing.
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
        let (location, spin) = rotation.turn(board, self.location, turn)?;
        Some(Pose {
            location,
            spin,
            fallen_for: self.fallen_for,
        })
    }
}

/// The poses that have been visited: a set of rows for each spin, facing and column.
#[derive(Default)]
struct SeenPoses([[[u64; 16]; 4]; 3]);

impl SeenPoses {
    /// Adds a pose, and returns whether it is new. The fall timer is ignored.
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
    /// The index of the previous visit, and the key that led from there to here.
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
pub struct Routes {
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

    /// Every reachable placement of a tetromino, nearest first. Cells that can be reached with different spins are
    /// listed once for each spin.
    pub(crate) fn placements(&self) -> Vec<Placement> {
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

/// Every reachable placement of the falling piece and of `swap`, the piece that hold offers. `start` is the falling
/// piece at the time of the first press, and `spawn` is where the other would spawn.
pub fn reachable(
    board: &Board,
    start: Pose,
    swap: Option<Piece>,
    spawn: Spawn,
    dexterity: Dexterity,
) -> Vec<Placement> {
    let mut placements = Routes::explore(board, start, dexterity).placements();
    let Some(other) = swap.filter(|&piece| piece != start.location.piece) else {
        return placements;
    };
    if let Some(appeared) = Pose::spawning(board, dexterity.rotation, spawn, other) {
        let start = appeared.after(board, dexterity.press_time, dexterity.row_time);
        placements.extend(Routes::explore(board, start, dexterity).placements());
    }
    placements
}
