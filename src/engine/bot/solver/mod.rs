//! An exact search for a perfect clear: if the known pieces allow one, it is found.
//!
//! It tries placements depth first, starting with those that leave the smoothest space. It abandons a position as soon
//! as the remaining pieces can't tile it. Pending garbage is ignored.

mod graph;
mod lineup;
mod memo;
mod odds;
mod pattern;
mod row_order;
mod space;
mod supply;
mod tiles;
mod tiling;
mod walk;

pub use odds::Odds;
pub use pattern::{Pattern, PatternError};
pub use space::MOST_LINES;

use super::placements::{Fall, Generator};
use super::position::Position;
use super::shape::Placement;
use crate::rules::board::WIDTH;
use crate::rules::piece::Piece;
use lineup::Lineup;
use memo::{Fact, Memo};
use space::{Space, CELLS_PER_PIECE};
use std::cmp::Reverse;
use std::ops::RangeInclusive;
use supply::Supply;
use tiling::TilingCheck;

/// The tallest clear that is tried when no height is asked for.
pub const MOST_LINES_UNASKED: usize = 6;
const MOST_PIECES: usize = MOST_LINES * WIDTH / CELLS_PER_PIECE;
/// An upper bound on the moves at one ply: two pieces, each with up to 34 combinations of column and rotation, each
/// resting on at most every other row.
const MOST_MOVES_PER_PLY: usize = 2 * 34 * MOST_LINES / 2;
/// A node is one step of a tiling check. Listing a ply's moves takes about as long as this many.
const NODES_TO_LIST_MOVES: u32 = 16;
/// Progress is counted in this many parts, which is enough to tell apart the moves of the first three or four plies.
const PROGRESS_PARTS: usize = 1_000_000;

/// A position on the way to the clear.
#[derive(Clone, Copy)]
struct Ply {
    space: Space,
    supply: Supply,
    /// The oldest piece not yet played. With hold, the other choice is the next in the queue.
    waiting: Piece,
    /// Where this ply's moves start in `Solver::untried`.
    first_move: usize,
    move_count: usize,
}

#[derive(Clone, Copy)]
struct Move {
    placement: Placement,
    roughness: u8,
}

pub struct Solver {
    memo: Memo,
    generator: Generator,
    lineup: Lineup,
    fall: Fall,
    /// The spaces of the heights that are still to be tried, with the lowest last.
    spaces: Vec<Space>,
    /// Whether a clear of the current height leaves one piece over, in hold.
    is_one_spare: bool,
    plies: Vec<Ply>,
    /// The untried moves of all the plies, as a stack with the next to try on top.
    untried: Vec<Move>,
    /// The moves that lead to the last of `plies`, or the whole solution.
    played: Vec<Placement>,
    is_solved: bool,
}

impl Solver {
    /// Creates a solver with a cache of `memo_bytes`. It allocates under 100 KB besides. The size never changes the
    /// answer, and 512 KB is a good choice because it fits the CPU's cache.
    pub fn new(memo_bytes: usize) -> Solver {
        Solver {
            memo: Memo::new(memo_bytes),
            generator: Generator::default(),
            lineup: Lineup::default(),
            fall: Fall::Gentle,
            spaces: Vec::with_capacity(MOST_LINES),
            is_one_spare: false,
            plies: Vec::with_capacity(MOST_PIECES),
            untried: Vec::with_capacity(MOST_PIECES * MOST_MOVES_PER_PLY),
            played: Vec::with_capacity(MOST_PIECES),
            is_solved: false,
        }
    }

    /// Starts looking for a perfect clear of exactly `lines` rows that never builds above them. If `lines` is `None`,
    /// it looks for the lowest clear of up to six rows. No clear taller than `MOST_LINES` is found. The held piece may
    /// be played after the queue has run out.
    pub fn start(&mut self, position: &Position, lines: Option<usize>) {
        let heights = match lines {
            Some(lines) => lines..=lines,
            None => 1..=MOST_LINES_UNASKED,
        };
        self.start_within(position, heights);
    }

    /// Starts to look for the lowest clear whose number of rows is among `heights`.
    pub fn start_within(&mut self, position: &Position, heights: RangeInclusive<usize>) {
        self.lineup.set(position);
        self.fall = position.fall;
        self.generator.set_rotation(position.rules.rotation);

        let spaces = Space::of_each_clear(position.stack.columns, heights);
        self.spaces.clear();
        self.spaces.extend(spaces.rev());
        self.plies.clear();
        self.untried.clear();
        self.played.clear();
        self.is_solved = false;
    }

    /// Searches about `nodes` more nodes, or a few hundred beyond them. Returns whether there is more to search.
    pub fn think(&mut self, nodes: u32) -> bool {
        let mut spent: u32 = 0;
        while !self.is_finished() && spent < nodes {
            spent = spent.saturating_add(self.step());
        }
        !self.is_finished()
    }

    fn is_finished(&self) -> bool {
        self.is_solved || (self.plies.is_empty() && self.spaces.is_empty())
    }

    /// The placements in order, each on the board that the earlier ones leave. It is `None` until a solution is found.
    pub fn solution(&self) -> Option<&[Placement]> {
        self.is_solved.then_some(&self.played)
    }

    /// How many parts of the search at the present height have been ruled out, and how many there are. Each move of a
    /// ply has an equal share of that ply's parts.
    pub fn progress(&self) -> (usize, usize) {
        let mut done = 0;
        let mut share = PROGRESS_PARTS;
        for (depth, ply) in self.plies.iter().enumerate() {
            let end_of_open_moves = match self.plies.get(depth + 1) {
                Some(next_ply) => next_ply.first_move + 1,
                None => self.untried.len(),
            };
            let ruled_out = ply.first_move + ply.move_count - end_of_open_moves;
            share /= ply.move_count.max(1);
            done += share * ruled_out;
        }
        (done, PROGRESS_PARTS)
    }

    /// Takes one step of the search, and returns its cost in nodes.
    fn step(&mut self) -> u32 {
        let Some(&ply) = self.plies.last() else {
            return self.begin_next_height();
        };
        if self.untried.len() == ply.first_move {
            self.memo.set(ply.space, ply.supply, Fact::Unplayable);
            self.plies.pop();
            self.played.pop();
            return 1;
        }
        match self.untried.pop() {
            Some(next) => self.try_move(ply, next.placement),
            None => 1,
        }
    }

    fn begin_next_height(&mut self) -> u32 {
        let Some(space) = self.spaces.pop() else {
            return 1;
        };
        let Some(supply) = self.lineup.supply_for(space) else {
            return 1;
        };
        self.is_one_spare = supply.total() > space.pieces_needed();
        self.memo.forget_all();
        self.enter(space, supply, self.lineup.first())
    }

    fn try_move(&mut self, ply: Ply, placement: Placement) -> u32 {
        let Some(space) = ply.space.after(placement) else {
            return 1;
        };
        if space.is_filled() {
            self.played.push(placement);
            self.is_solved = true;
            return 1;
        }
        let supply = ply.supply.without(placement.piece);
        if self.memo.get(space, supply) == Some(Fact::Unplayable) {
            return 1;
        }
        let depth = self.plies.len();
        let waiting = self
            .lineup
            .waiting_after(depth, ply.waiting, placement.piece);
        let nodes = self.enter(space, supply, waiting);
        if self.plies.len() > depth {
            self.played.push(placement);
        }
        nodes
    }

    /// Adds a ply and lists its moves, unless the pieces can't tile the space. Returns the cost in nodes.
    fn enter(&mut self, space: Space, supply: Supply, waiting: Piece) -> u32 {
        let mut check = TilingCheck::new(&mut self.memo, self.is_one_spare);
        let may_fit = check.may_fit(space, supply);
        let steps = check.steps;
        if !may_fit {
            return steps;
        }
        let first_move = self.untried.len();
        let choices = self.lineup.choices(self.plies.len(), waiting);
        for piece in choices.into_iter().flatten() {
            self.list_moves(space, piece);
        }
        self.untried[first_move..].sort_unstable_by_key(|next| {
            // No two moves have the same key, so the order doesn't depend on the sorting algorithm.
            let placement = next.placement;
            Reverse((next.roughness, placement.pack(), placement.piece.kind()))
        });
        self.plies.push(Ply {
            space,
            supply,
            waiting,
            first_move,
            move_count: self.untried.len() - first_move,
        });
        steps + NODES_TO_LIST_MOVES
    }

    fn list_moves(&mut self, space: Space, piece: Piece) {
        let add_move = |placement| {
            if let Some(rest) = space.after(placement) {
                self.untried.push(Move {
                    placement,
                    roughness: rest.roughness(),
                });
            }
        };
        self.generator
            .for_each_placement(&space.blocks(), piece, self.fall, add_move);
    }
}
