//! One round of a setup's drill: pieces that can build it, and how far a game has got with them.

use super::plan::{Plan, Stage, MOST_PIECES};
use crate::bot::position::Position;
use crate::bot::routes::{Dexterity, Pose, RouteStep, Routes};
use crate::bot::shape::Placement;
use crate::game::setup::Start;
use crate::game::Game;
use crate::review::line::LineStep;
use crate::rules::board::{Board, GARBAGE, HEIGHT, WIDTH};
use crate::rules::piece::{Location, Piece, TETROMINOES};
use crate::rules::randomizer::Dice;
use crate::rules::rotation::Rotation;
use crate::rules::scoring::{Clear, Spin};
use std::collections::HashSet;

/// The T-spin that a shape is built for clears at least this many rows.
const SPIN_ROWS: u32 = 2;
/// The bags that the longest plan takes, and one more for the previews.
const BAGS_DEALT: usize = MOST_PIECES / TETROMINOES.len() + 1;
/// Real bags get this many shuffles, and then the plan's own pieces get as many.
const MOST_SHUFFLES: usize = 400;
/// Each of those two searches also gives up after this many positions, so that no shape can freeze the game.
const MOST_POSITIONS: usize = 20_000;

#[derive(Clone)]
pub struct Course {
    plan: Plan,
    queue: Vec<Piece>,
    ends_in_spin: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CourseStanding {
    /// The moves left in this stage, in an order that works, up to the first that clears. Stages are numbered from 1.
    Building {
        stage: usize,
        steps: Vec<LineStep>,
    },
    /// The shape is complete, and this T-spin comes next.
    Spinning(LineStep),
    Built,
    OffShape,
    /// Every piece so far is in the right place, but the coming pieces can't finish the shape.
    DeadEnd,
}

/// How far a plan has been built, and the pieces that are still to be played.
#[derive(Clone)]
struct Build<'a> {
    stages: &'a [Stage],
    /// The blocks so far, with the rows that have cleared in this stage still in their places.
    drawn: Board,
    pieces: Position,
}

/// A search for the moves that finish a plan.
#[derive(Default)]
struct Builder {
    steps: Vec<LineStep>,
    must_end_in_spin: bool,
    dead_ends: HashSet<([u16; HEIGHT], usize, Option<Piece>)>,
}

impl Course {
    /// Shuffles until the pieces can build one of the plans, with hold. Returns `None` if none of its shuffles can.
    pub fn deal(plans: &[Plan], rotation: Rotation, dice: &mut Dice) -> Option<Course> {
        // A setup from the middle of a game may need pieces that no fresh bag has, such as two of a kind.
        let with_own_pieces = |dice: &mut Dice| {
            let plan = &plans[dice.roll(plans.len() as u32) as usize];
            [own_pieces(plan, dice), bags(dice)].concat()
        };
        if plans.is_empty() {
            return None;
        }
        Course::search(plans, rotation, || bags(dice))
            .or_else(|| Course::search(plans, rotation, || with_own_pieces(dice)))
    }

    fn search(
        plans: &[Plan],
        rotation: Rotation,
        mut shuffle: impl FnMut() -> Vec<Piece>,
    ) -> Option<Course> {
        let mut positions = 0;
        for _ in 0..MOST_SHUFFLES {
            let queue = shuffle();
            for plan in plans {
                let mut pieces = Position::new(&queue);
                pieces.rules.rotation = rotation;
                let mut builder = Builder::default();
                if let Some(built) = builder.finish(&Build::new(plan, pieces)) {
                    return Some(Course {
                        plan: plan.clone(),
                        ends_in_spin: built.spin().is_some(),
                        queue,
                    });
                }
                positions += builder.dead_ends.len();
                if positions > MOST_POSITIONS {
                    return None;
                }
            }
        }
        None
    }

    pub fn start(&self) -> Start {
        Start {
            board: self.plan.start().clone(),
            queue: self.queue.clone(),
            hold: None,
        }
    }

    pub fn stages(&self) -> usize {
        self.plan.stages.len()
    }

    /// How far a game has got. It must have begun from `start`, and `played` is where each of its pieces locked.
    pub fn standing(&self, game: &Game, played: &[Location]) -> CourseStanding {
        if played.len() > self.plan.pieces() {
            return match game.last_lock() {
                Some(lock) if lock.clear.spin == Spin::Full && lock.lines >= SPIN_ROWS => {
                    CourseStanding::Built
                }
                _ => CourseStanding::OffShape,
            };
        }
        let Some(mut pieces) = Position::of(game) else {
            return CourseStanding::DeadEnd;
        };
        pieces.queue.truncate(1);
        pieces.queue.extend(game.known_pieces());
        let mut build = Build::new(&self.plan, pieces);
        for &location in played {
            if build.draw(location).is_none() {
                return CourseStanding::OffShape;
            }
        }
        self.what_is_left(&build).unwrap_or(CourseStanding::DeadEnd)
    }

    fn what_is_left(&self, build: &Build) -> Option<CourseStanding> {
        let Some(stage) = build.stages.first() else {
            return if self.ends_in_spin {
                build.spin().map(CourseStanding::Spinning)
            } else {
                Some(CourseStanding::Built)
            };
        };
        let mut builder = Builder {
            must_end_in_spin: self.ends_in_spin,
            ..Builder::default()
        };
        builder.finish(build)?;
        let left_in_stage = Stage {
            start: build.drawn.clone(),
            goal: stage.goal.clone(),
        };
        let mut steps = builder.steps;
        steps.truncate(left_in_stage.pieces());
        if let Some(clearing) = steps.iter().position(|step| step.clear.lines > 0) {
            steps.truncate(clearing + 1);
        }
        let stage = self.stages() - build.stages.len() + 1;
        Some(CourseStanding::Building { stage, steps })
    }
}

fn bags(dice: &mut Dice) -> Vec<Piece> {
    let mut queue = TETROMINOES.repeat(BAGS_DEALT);
    for bag in queue.chunks_mut(TETROMINOES.len()) {
        dice.shuffle(bag);
    }
    queue
}

/// The pieces of each stage's coloured blocks, shuffled within their stage.
fn own_pieces(plan: &Plan, dice: &mut Dice) -> Vec<Piece> {
    let mut queue = Vec::new();
    for stage in &plan.stages {
        let first = queue.len();
        for piece in TETROMINOES {
            let blocks = stage.new_blocks().filter(|&kind| kind == piece.kind());
            queue.extend(blocks.step_by(4).map(|_| piece));
        }
        dice.shuffle(&mut queue[first..]);
    }
    queue
}

impl Builder {
    /// Appends the moves that finish the plan to `steps`, and returns the finished build. It holds only where it must.
    fn finish<'a>(&mut self, build: &Build<'a>) -> Option<Build<'a>> {
        let Some(stage) = build.stages.first() else {
            return (!self.must_end_in_spin || build.spin().is_some()).then(|| build.clone());
        };
        let key = (
            *build.drawn.rows(),
            build.pieces.queue.len(),
            build.pieces.hold,
        );
        if self.dead_ends.len() > MOST_POSITIONS || !self.dead_ends.insert(key) {
            return None;
        }
        let board = build.board();
        for piece in build.choices().into_iter().flatten() {
            for location in resting_places(&board, piece, stage.goal.height()) {
                if !build.has_place_for(location) {
                    continue;
                }
                let any_spin = [Spin::None, Spin::Mini, Spin::Full];
                let Some(step) = build.step_to(&board, location, &any_spin) else {
                    continue;
                };
                let mut next = build.clone();
                next.pieces.play(Placement::at(location, step.clear.spin))?;
                next.draw(location)?;
                self.steps.push(step);
                if let Some(built) = self.finish(&next) {
                    return Some(built);
                }
                self.steps.pop();
            }
        }
        None
    }
}

impl Build<'_> {
    fn new(plan: &Plan, pieces: Position) -> Build<'_> {
        Build {
            stages: &plan.stages,
            drawn: plan.start().clone(),
            pieces,
        }
    }

    /// The board as the player sees it.
    fn board(&self) -> Board {
        let mut board = self.drawn.clone();
        board.remove_rows(board.full_rows());
        board
    }

    /// The cells of `drawn` that a piece on the player's board lies in.
    fn drawn_cells(&self, location: Location) -> impl Iterator<Item = (usize, usize)> {
        let full_rows = self.drawn.full_rows();
        location.cells().map(move |(x, y)| {
            let mut open_rows = (0..HEIGHT).filter(|row| full_rows >> row & 1 == 0);
            (x as usize, open_rows.nth(y as usize).unwrap_or(HEIGHT - 1))
        })
    }

    fn has_place_for(&self, location: Location) -> bool {
        let Some(stage) = self.stages.first() else {
            return false;
        };
        self.drawn_cells(location).all(|(x, y)| {
            let wanted = stage.goal.kind_at(x, y);
            wanted == Some(location.piece.kind()) || wanted == Some(GARBAGE)
        })
    }

    /// Adds a piece, and goes on to the next stage if that completes this one. Returns `None` if it is off the shape.
    fn draw(&mut self, location: Location) -> Option<()> {
        if !self.has_place_for(location) {
            return None;
        }
        let cells: Vec<_> = self.drawn_cells(location).collect();
        for (x, y) in cells {
            self.drawn.paint(x, y, location.piece.kind());
        }
        let (stage, later) = self.stages.split_first()?;
        if self.drawn.rows() == stage.goal.rows() {
            self.drawn = self.board();
            self.stages = later;
        }
        Some(())
    }

    /// A T-spin double or triple that can be played now.
    fn spin(&self) -> Option<LineStep> {
        if !self.choices().contains(&Some(Piece::T)) {
            return None;
        }
        let board = self.board();
        let places = resting_places(&board, Piece::T, board.height()).into_iter();
        places
            .filter(|&location| rows_cleared(&board, location) >= SPIN_ROWS)
            .find_map(|location| self.step_to(&board, location, &[Spin::Full]))
    }

    /// The falling piece, and the other one that hold would bring.
    fn choices(&self) -> [Option<Piece>; 2] {
        let falling = self.pieces.queue.first().copied();
        let swapped = self.pieces.swap();
        [falling, swapped.filter(|&piece| Some(piece) != falling)]
    }

    fn step_to(&self, board: &Board, location: Location, spins: &[Spin]) -> Option<LineStep> {
        Some(LineStep {
            location,
            holds: self.pieces.queue.first() != Some(&location.piece),
            clear: Clear {
                spin: self.way_to(board, location, spins)?,
                ..Clear::plain(rows_cleared(board, location) as u8)
            },
        })
    }

    /// The first of `spins` with which a newly spawned piece can reach `location`, or `None` if it can't.
    fn way_to(&self, board: &Board, location: Location, spins: &[Spin]) -> Option<Spin> {
        let rotation = self.pieces.rules.rotation;
        let start = Pose::appearing(board, rotation, location.piece)?;
        // Most pieces drop straight in, and need no search.
        let from_above = location.moved(0, board.height() as i8);
        if spins[0] == Spin::None && board.landing(from_above) == location {
            return Some(Spin::None);
        }
        let dexterity = Dexterity::unhurried(RouteStep::TAPS).under(rotation);
        let routes = Routes::explore(board, start, dexterity);
        let mut spins = spins.iter().copied();
        spins.find(|&spin| routes.keys_to(location, spin).is_some())
    }
}

fn rows_cleared(board: &Board, location: Location) -> u32 {
    let mut after = board.clone();
    after.place(location);
    after.full_rows().count_ones()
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
