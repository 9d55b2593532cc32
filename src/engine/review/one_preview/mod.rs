//! The search for Quick and Classic, which show one preview and have no hold, spins or lock delay.
//!
//! It tries every placement of the two known pieces that is within reach. The best of those pairs are then valued by
//! how well their stack takes each of the seven pieces that may come next.

mod reach;

pub(super) use reach::placements_in_reach;

use super::knowledge::SteeringRules;
use crate::bot::evaluation::StackContext;
use crate::bot::position::Stack;
use crate::bot::search::{BestLine, LOST};
use crate::bot::shape::Placement;
use crate::bot::weights::Weights;
use crate::rules::board::Board;
use crate::rules::piece::{Piece, TETROMINOES};

/// Only this many of the preview's best placements are tested against the piece after it.
const BEST_PREVIEW_MOVES: usize = 3;
/// The score for a piece that would have no room to spawn.
const NO_ROOM: i32 = -3_000;
/// Finding a piece's reachable placements takes about as long as evaluating this many.
const NODES_FOR_REACH: u32 = 60;

pub(super) struct OnePreviewSearch {
    weights: Weights,
    board: Board,
    stack: Stack,
    preview: Piece,
    steering: SteeringRules,
    /// The best line for each first move that has been searched in this position.
    lines: Vec<BestLine>,
    /// The first moves that the present search may choose from.
    first_moves: Vec<Placement>,
    nodes: u32,
}

/// A placement, and where it leads.
struct ValuedMove {
    placement: Placement,
    stack: Stack,
    reward: i32,
    /// The reward plus the value of the stack.
    score: i32,
}

impl OnePreviewSearch {
    pub fn new(
        weights: Weights,
        board: &Board,
        stack: Stack,
        preview: Piece,
        steering: SteeringRules,
    ) -> OnePreviewSearch {
        OnePreviewSearch {
            weights,
            board: board.clone(),
            stack,
            preview,
            steering,
            lines: Vec::new(),
            first_moves: Vec::new(),
            nodes: 0,
        }
    }

    pub fn choose_among(&mut self, first_moves: &[Placement]) {
        self.first_moves = first_moves.to_vec();
    }

    pub fn nodes(&self) -> u32 {
        self.nodes
    }

    /// Searches until the count of nodes reaches `total`. Returns whether there is more to search.
    pub fn think_until(&mut self, total: u32) -> bool {
        for index in 0..self.first_moves.len() {
            let first = self.first_moves[index];
            if self.line_for(first).is_some() {
                continue;
            }
            if self.nodes >= total {
                return true;
            }
            let line = self.search_from(first);
            self.lines.push(line);
        }
        false
    }

    pub fn best_line(&self) -> Option<BestLine> {
        let searched = self
            .first_moves
            .iter()
            .filter_map(|&first| self.line_for(first));
        searched.max_by_key(|line| line.score).cloned()
    }

    fn line_for(&self, first: Placement) -> Option<&BestLine> {
        self.lines.iter().find(|line| line.placements[0] == first)
    }

    fn search_from(&mut self, first: Placement) -> BestLine {
        let after_first = self.valued_move(self.stack, first);
        let board = board_after(&self.board, first);
        let mut seconds = self.valued_moves(&board, after_first.stack, self.preview);
        seconds.sort_by_key(|second| -second.score);

        let mut best = BestLine {
            placements: vec![first],
            score: LOST,
        };
        for second in seconds.iter().take(BEST_PREVIEW_MOVES) {
            let board = board_after(&board, second.placement);
            let outlook = self.mean_over_any_piece(&board, second.stack);
            let score = after_first.reward + second.reward + outlook;
            if score > best.score {
                best = BestLine {
                    placements: vec![first, second.placement],
                    score,
                };
            }
        }
        best
    }

    fn mean_over_any_piece(&mut self, board: &Board, stack: Stack) -> i32 {
        let mut sum = 0;
        for piece in TETROMINOES {
            let drops = reach::drops_in_reach(board, piece, self.steering);
            let scores = drops
                .into_iter()
                .map(|drop| self.valued_move(stack, drop).score);
            sum += scores.max().unwrap_or(NO_ROOM);
        }
        sum / TETROMINOES.len() as i32
    }

    fn valued_moves(&mut self, board: &Board, stack: Stack, piece: Piece) -> Vec<ValuedMove> {
        self.nodes += NODES_FOR_REACH;
        placements_in_reach(board, piece, self.steering)
            .into_iter()
            .map(|placement| self.valued_move(stack, placement))
            .collect()
    }

    fn valued_move(&mut self, before: Stack, placement: Placement) -> ValuedMove {
        self.nodes += 1;
        let mut stack = before;
        let clear = stack.play(placement);
        let reward = self
            .weights
            .rewards
            .for_placement(&before, placement, clear, &stack);
        ValuedMove {
            placement,
            stack,
            reward,
            score: reward + self.weights.value(&stack.columns, StackContext::default()),
        }
    }
}

fn board_after(board: &Board, placement: Placement) -> Board {
    let mut after = board.clone();
    after.place_and_clear(placement.location());
    after
}
