//! The opener trainer's logic: which shapes of an opener a queue can build, and how far a game has got with them.

use super::line::LineStep;
use super::openers::{Opener, Shape};
use crate::bot::position::Position;
use crate::bot::routes::{Dexterity, Pose, RouteStep, Routes};
use crate::bot::shape::Placement;
use crate::game::Game;
use crate::rules::board::{Board, WIDTH};
use crate::rules::piece::{Location, Piece, TETROMINOES};
use crate::rules::scoring::{Clear, Spin};

const BAG: usize = TETROMINOES.len();
/// The T-spin that a shape is built for clears at least this many rows.
const SPIN_ROWS: u32 = 2;

/// The shapes to build in one round of the opener trainer.
#[derive(Default)]
pub struct Course {
    /// The first bag's shape, and then the second's if the book has any.
    shapes: Vec<&'static Shape>,
    ends_in_spin: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CourseStanding {
    /// The moves left in this bag's shape, in an order that works. Bags are numbered from 1.
    Building {
        bag: usize,
        steps: Vec<LineStep>,
    },
    /// The shape is complete, and this T-spin comes next.
    Spinning(LineStep),
    Built,
    OffShape,
    /// Every piece so far is in the right place, but the coming pieces can't finish the shape.
    DeadEnd,
}

/// A board with the pieces that are still to be played on it.
#[derive(Clone)]
struct PartialBuild {
    board: Board,
    pieces: Position,
}

impl Course {
    /// Picks shapes that this queue can build, using hold. Returns `None` if it can't complete any of the opener's
    /// shapes.
    pub fn for_queue(opener: Opener, queue: &[Piece]) -> Option<Course> {
        let empty = PartialBuild {
            board: Board::default(),
            pieces: Position::new(queue),
        };
        let (first_bags, second_bags): (Vec<_>, Vec<_>) = opener
            .shapes()
            .into_iter()
            .partition(|shape| shape.piece_count() <= BAG);
        for first in first_bags {
            let Some(build) = empty.build(&first.board, &mut Vec::new()) else {
                continue;
            };
            if second_bags.is_empty() {
                return Some(Course::ending_at(&build, vec![first]));
            }
            for &second in &second_bags {
                if let Some(build) = build.build(&second.board, &mut Vec::new()) {
                    return Some(Course::ending_at(&build, vec![first, second]));
                }
            }
        }
        None
    }

    fn ending_at(build: &PartialBuild, shapes: Vec<&'static Shape>) -> Course {
        Course {
            shapes,
            ends_in_spin: build.spin().is_some(),
        }
    }

    pub fn bags(&self) -> usize {
        self.shapes.len()
    }

    /// How far a game has got. It must have started from an empty well, with the queue that the course was made for.
    pub fn standing(&self, game: &Game) -> CourseStanding {
        let placed = game.pieces() as usize;
        let mut shapes = self.shapes.iter();
        let Some(begun) = shapes.find(|shape| shape.piece_count() >= placed) else {
            return match game.last_lock() {
                Some(lock) if lock.clear.spin == Spin::Full && lock.lines >= SPIN_ROWS => {
                    CourseStanding::Built
                }
                _ => CourseStanding::OffShape,
            };
        };
        if game.lines() > 0 || !is_part_of(game.board(), &begun.board) {
            return CourseStanding::OffShape;
        }
        let standing = PartialBuild::of(game).and_then(|build| self.what_is_left(&build, placed));
        standing.unwrap_or(CourseStanding::DeadEnd)
    }

    fn what_is_left(&self, build: &PartialBuild, placed: usize) -> Option<CourseStanding> {
        for (index, shape) in self.shapes.iter().enumerate() {
            if shape.piece_count() > placed {
                let mut steps = Vec::new();
                build.build(&shape.board, &mut steps)?;
                let bag = index + 1;
                return Some(CourseStanding::Building { bag, steps });
            }
        }
        if self.ends_in_spin {
            build.spin().map(CourseStanding::Spinning)
        } else {
            Some(CourseStanding::Built)
        }
    }
}

impl PartialBuild {
    fn of(game: &Game) -> Option<PartialBuild> {
        let mut pieces = Position::of(game)?;
        pieces.queue.truncate(1);
        pieces.queue.extend(game.known_pieces());
        let board = game.board().clone();
        Some(PartialBuild { board, pieces })
    }

    /// Searches for moves that complete `shape`, and appends them to `steps`. Returns the finished build. It uses hold
    /// only where it must.
    fn build(&self, shape: &Board, steps: &mut Vec<LineStep>) -> Option<PartialBuild> {
        if !is_part_of(&self.board, shape) {
            return None;
        }
        if self.board.rows() == shape.rows() {
            return Some(self.clone());
        }
        for piece in self.choices().into_iter().flatten() {
            for location in resting_places(&self.board, piece, shape.height()) {
                let is_on_shape = location
                    .cells()
                    .all(|(x, y)| shape.kind_at(x as usize, y as usize) == Some(piece.kind()));
                if !is_on_shape {
                    continue;
                }
                let Some(spin) = self.way_to(location, &[Spin::None, Spin::Mini, Spin::Full])
                else {
                    continue;
                };
                let mut next = self.clone();
                next.pieces.play(Placement::at(location, spin))?;
                next.board.place(location);
                steps.push(self.step(location, spin));
                if let Some(built) = next.build(shape, steps) {
                    return Some(built);
                }
                steps.pop();
            }
        }
        None
    }

    /// A T-spin double or triple that can be played now.
    fn spin(&self) -> Option<LineStep> {
        if !self.choices().contains(&Some(Piece::T)) {
            return None;
        }
        for location in resting_places(&self.board, Piece::T, self.board.height()) {
            let mut after = self.board.clone();
            after.place(location);
            let clears_enough = after.full_rows().count_ones() >= SPIN_ROWS;
            if clears_enough && self.way_to(location, &[Spin::Full]).is_some() {
                return Some(self.step(location, Spin::Full));
            }
        }
        None
    }

    /// The falling piece, and the other one that hold would bring.
    fn choices(&self) -> [Option<Piece>; 2] {
        let falling = self.pieces.queue.first().copied();
        let swapped = self.pieces.swap();
        [falling, swapped.filter(|&piece| Some(piece) != falling)]
    }

    fn step(&self, location: Location, spin: Spin) -> LineStep {
        LineStep {
            location,
            holds: self.pieces.queue.first() != Some(&location.piece),
            clear: Clear {
                spin,
                ..Clear::default()
            },
        }
    }

    /// The first of `spins` with which a newly spawned piece can reach `location`, or `None` if it can't.
    fn way_to(&self, location: Location, spins: &[Spin]) -> Option<Spin> {
        let rotation = self.pieces.rules.rotation;
        let start = Pose::appearing(&self.board, rotation, location.piece)?;
        // Most pieces drop straight in, and need no search.
        let from_above = location.moved(0, self.board.height() as i8);
        if spins[0] == Spin::None && self.board.landing(from_above) == location {
            return Some(Spin::None);
        }
        let dexterity = Dexterity::unhurried(RouteStep::TAPS).under(rotation);
        let routes = Routes::explore(&self.board, start, dexterity);
        let mut spins = spins.iter().copied();
        spins.find(|&spin| routes.keys_to(location, spin).is_some())
    }
}

/// Every distinct place below row `height` where the piece fits and can't fall, whether or not it can be reached.
pub fn resting_places(board: &Board, piece: Piece, height: usize) -> Vec<Location> {
    // A piece's matrix may hang this far outside the well.
    const OVERHANG: i8 = 2;
    let mut places = Vec::new();
    for facing in 0..4 {
        for y in -OVERHANG..height as i8 {
            for x in -OVERHANG..WIDTH as i8 {
                let location = Location {
                    piece,
                    facing,
                    x,
                    y,
                };
                let rests = board.fits(location) && !board.fits(location.moved(0, -1));
                if rests && Placement::at(location, Spin::None).rotation == facing {
                    places.push(location);
                }
            }
        }
    }
    places
}

/// Whether each block of the board is in the shape, in the same colour.
fn is_part_of(board: &Board, shape: &Board) -> bool {
    (0..board.height()).all(|y| {
        (0..WIDTH).all(|x| {
            let kind = board.kind_at(x, y);
            kind.is_none() || kind == shape.kind_at(x, y)
        })
    })
}
