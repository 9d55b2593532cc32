//! An exact search for a perfect clear: if the known pieces allow one, it is found.
//!
//! It tries placements depth first, starting with those that leave the smoothest space. It abandons a position as soon
//! as the remaining pieces can't tile it. Pending garbage is ignored.

mod memo;
mod space;
mod supply;
mod tiles;
mod tiling;

pub use space::MOST_LINES;

use super::columns::{bit_length, Columns};
use super::placements::{Fall, Generator};
use super::position::Position;
use super::shape::Placement;
use crate::rules::board::WIDTH;
use crate::rules::piece::Piece;
use memo::{Fact, Memo};
use space::{Space, CELLS_PER_PIECE};
use std::cmp::Reverse;
use std::ops::{Range, RangeInclusive};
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
    columns: Columns,
    /// The held piece if there is one, and then the queue.
    pieces: Vec<Piece>,
    has_hold: bool,
    /// The piece that must be played first, because hold has already been used on this turn.
    forced_first: Option<Piece>,
    fall: Fall,
    /// The heights of clear that are still to be tried, in rows.
    heights: Range<usize>,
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
            columns: Columns::default(),
            pieces: Vec::with_capacity(MOST_PIECES + 2),
            has_hold: false,
            forced_first: None,
            fall: Fall::Gentle,
            heights: 0..0,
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
        self.columns = position.stack.columns;
        self.pieces.clear();
        if position.has_hold {
            self.pieces.extend(position.hold);
        }
        self.pieces
            .extend(position.queue.iter().take(MOST_PIECES + 1));
        self.has_hold = position.has_hold;
        self.forced_first = None;
        if !position.can_hold {
            self.forced_first = position.queue.first().copied();
        }
        self.fall = position.fall;
        self.generator.set_rotation(position.rules.rotation);

        let stack_height = bit_length(self.columns.used_rows());
        let lowest = stack_height.max(*heights.start()).max(1);
        let highest = MOST_LINES.min(*heights.end());
        self.heights = lowest..highest + 1;
        self.plies.clear();
        self.untried.clear();
        self.played.clear();
        self.is_solved = false;
    }

    /// Searches about `nodes` more nodes, or a few hundred beyond them. Returns whether there is more to search.
    pub fn think(&mut self, nodes: u32) -> bool {
        let mut spent: u32 = 0;
        while !self.is_solved {
            if self.plies.is_empty() && self.heights.is_empty() {
                return false;
            }
            if spent >= nodes {
                return true;
            }
            spent = spent.saturating_add(self.step());
        }
        false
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
        let Some(lines) = self.heights.next() else {
            return 1;
        };
        let space = Space::of(&self.columns, lines);
        let needed = space.cell_count() / CELLS_PER_PIECE;
        let is_whole_pieces = space.cell_count().is_multiple_of(CELLS_PER_PIECE);
        if !is_whole_pieces || !(1..=self.pieces.len()).contains(&needed) {
            return 1;
        }
        self.is_one_spare = self.has_hold && self.pieces.len() > needed;
        let usable = needed + usize::from(self.is_one_spare);
        self.memo.forget_all();
        self.enter(space, Supply::of(&self.pieces[..usable]), self.pieces[0])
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
        let waiting = if placement.piece == ply.waiting {
            self.pieces[depth]
        } else {
            ply.waiting
        };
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
        for piece in self.choices(waiting).into_iter().flatten() {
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

    /// The pieces that the ply about to be added can play.
    fn choices(&self, waiting: Piece) -> [Option<Piece>; 2] {
        if self.plies.is_empty() && self.forced_first.is_some() {
            return [self.forced_first, None];
        }
        let next = self.pieces.get(self.plies.len() + 1).copied();
        let other = next.filter(|&next| self.has_hold && next != waiting);
        [Some(waiting), other]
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
