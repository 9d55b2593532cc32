//! An exact search for a perfect clear: if the known pieces allow one, it is found.
//!
//! It plays the generator's placements depth first, the smoothest first, and leaves a position as soon as the remaining
//! pieces can't tile it. Pending garbage is ignored.

mod memo;
mod space;
mod supply;
mod tiles;
mod tiling;

pub(crate) use space::MOST_LINES;

use super::columns::{bit_length, Columns};
use super::placements::{Fall, Generator};
use super::position::Position;
use super::shape::Placement;
use crate::rules::board::WIDTH;
use crate::rules::piece::Piece;
use memo::{Fact, Memo};
use space::{Space, CELLS_A_PIECE};
use std::cmp::Reverse;
use std::ops::Range;
use supply::Supply;
use tiling::TilingCheck;

/// The tallest clear that is tried when no height is asked for.
const MOST_LINES_UNASKED: usize = 6;
const MOST_PIECES: usize = MOST_LINES * WIDTH / CELLS_A_PIECE;
/// Two pieces, each with up to 34 columns and rotations, and in each a place to rest on every other row.
const MOST_MOVES_A_TURN: usize = 2 * 34 * MOST_LINES / 2;
/// A node is one step of a tiling check. Listing a turn's moves takes about as long as this many.
const NODES_TO_LIST_MOVES: u32 = 16;
/// Fine enough to tell apart the moves of the first three or four turns.
const PROGRESS_PARTS: usize = 1_000_000;

/// A position on the way to the clear.
#[derive(Clone, Copy)]
struct Turn {
    space: Space,
    supply: Supply,
    /// The oldest piece not yet played. With hold, the other choice is the next in the queue.
    waiting: Piece,
    /// Where this turn's moves start in `Solver::untried`.
    first_move: usize,
    move_count: usize,
}

#[derive(Clone, Copy)]
struct Move {
    placement: Placement,
    roughness: u8,
}

pub(crate) struct Solver {
    memo: Memo,
    generator: Generator,
    columns: Columns,
    /// The held piece if there is one, and then the queue.
    pieces: Vec<Piece>,
    has_hold: bool,
    /// The piece that must be played first, if hold has been used.
    forced_first: Option<Piece>,
    fall: Fall,
    /// The numbers of lines that are still to be tried.
    heights: Range<usize>,
    /// Whether, at the present height, one piece will be left in hold.
    is_one_spare: bool,
    turns: Vec<Turn>,
    /// The moves of all `turns`. The next to try is the last.
    untried: Vec<Move>,
    /// The moves that lead to the last of `turns`, or the whole solution.
    played: Vec<Placement>,
    is_solved: bool,
}

impl Solver {
    /// Allocates a memo of `memo_bytes`, and under 100 KB more. The size never changes the answer. 512 KB is a
    /// good one, since it stays in the CPU's cache.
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
            turns: Vec::with_capacity(MOST_PIECES),
            untried: Vec::with_capacity(MOST_PIECES * MOST_MOVES_A_TURN),
            played: Vec::with_capacity(MOST_PIECES),
            is_solved: false,
        }
    }

    /// Starts to look for a clear of exactly `lines` rows that never builds above them, or else for the lowest of up to
    /// six. It finds none of more than `MOST_LINES`. The held piece may be played after the queue has run out.
    pub fn start(&mut self, position: &Position, lines: Option<usize>) {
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

        let stack_height = bit_length(self.columns.used_rows());
        let lowest = lines.unwrap_or(0).max(stack_height).max(1);
        let highest = lines.unwrap_or(MOST_LINES_UNASKED).min(MOST_LINES);
        self.heights = lowest..highest + 1;
        self.turns.clear();
        self.untried.clear();
        self.played.clear();
        self.is_solved = false;
    }

    /// Searches about `nodes` more nodes, or a few hundred beyond them. Returns whether there is more to search.
    pub fn think(&mut self, nodes: u32) -> bool {
        let mut spent: u32 = 0;
        while !self.is_solved {
            if self.turns.is_empty() && self.heights.is_empty() {
                return false;
            }
            if spent >= nodes {
                return true;
            }
            spent = spent.saturating_add(self.step());
        }
        false
    }

    /// The placements in order, each on the board as it then stands. `None` until some are found.
    pub fn solution(&self) -> Option<&[Placement]> {
        self.is_solved.then_some(&self.played)
    }

    /// How many parts of the search at the present height have been ruled out, and how many there are. Each move of a
    /// turn has an equal share of that turn's parts.
    pub fn progress(&self) -> (usize, usize) {
        let mut done = 0;
        let mut share = PROGRESS_PARTS;
        for (depth, turn) in self.turns.iter().enumerate() {
            let end_of_open_moves = match self.turns.get(depth + 1) {
                Some(next_turn) => next_turn.first_move + 1,
                None => self.untried.len(),
            };
            let ruled_out = turn.first_move + turn.move_count - end_of_open_moves;
            share /= turn.move_count.max(1);
            done += share * ruled_out;
        }
        (done, PROGRESS_PARTS)
    }

    /// Returns the nodes that it took.
    fn step(&mut self) -> u32 {
        let Some(&turn) = self.turns.last() else {
            return self.begin_next_height();
        };
        if self.untried.len() == turn.first_move {
            self.memo.set(turn.space, turn.supply, Fact::NoOrder);
            self.turns.pop();
            self.played.pop();
            return 1;
        }
        match self.untried.pop() {
            Some(next) => self.try_move(turn, next.placement),
            None => 1,
        }
    }

    fn begin_next_height(&mut self) -> u32 {
        let Some(lines) = self.heights.next() else {
            return 1;
        };
        let space = Space::of(&self.columns, lines);
        let needed = space.cell_count() / CELLS_A_PIECE;
        let is_whole_pieces = space.cell_count().is_multiple_of(CELLS_A_PIECE);
        if !is_whole_pieces || !(1..=self.pieces.len()).contains(&needed) {
            return 1;
        }
        self.is_one_spare = self.has_hold && self.pieces.len() > needed;
        let usable = needed + usize::from(self.is_one_spare);
        self.memo.forget_all();
        self.enter(space, Supply::of(&self.pieces[..usable]), self.pieces[0])
    }

    fn try_move(&mut self, turn: Turn, placement: Placement) -> u32 {
        let Some(space) = turn.space.after(placement) else {
            return 1;
        };
        if space.is_filled() {
            self.played.push(placement);
            self.is_solved = true;
            return 1;
        }
        let supply = turn.supply.without(placement.piece);
        if self.memo.get(space, supply) == Some(Fact::NoOrder) {
            return 1;
        }
        let depth = self.turns.len();
        let waiting = if placement.piece == turn.waiting {
            self.pieces[depth]
        } else {
            turn.waiting
        };
        let nodes = self.enter(space, supply, waiting);
        if self.turns.len() > depth {
            self.played.push(placement);
        }
        nodes
    }

    /// Adds a turn and lists its moves, unless the pieces don't fit.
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
            // The whole key decides, so that the order is the same with any version of the sort.
            let placement = next.placement;
            Reverse((next.roughness, placement.pack(), placement.piece.kind()))
        });
        self.turns.push(Turn {
            space,
            supply,
            waiting,
            first_move,
            move_count: self.untried.len() - first_move,
        });
        steps + NODES_TO_LIST_MOVES
    }

    /// The pieces that the turn about to be added can play.
    fn choices(&self, waiting: Piece) -> [Option<Piece>; 2] {
        if self.turns.is_empty() && self.forced_first.is_some() {
            return [self.forced_first, None];
        }
        let next = self.pieces.get(self.turns.len() + 1).copied();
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
