//! One layer of the search, which places one piece. It holds the positions kept so far, and the candidates still to be
//! tried.

use crate::bot::position::Stack;
use crate::bot::shape::Placement;
use crate::rules::piece::Piece;
use std::collections::BinaryHeap;

/// The score of a line of play that tops out. No reward outweighs it.
pub const LOST: i32 = -1_000_000;

/// How many candidates a layer holds for each node that it may keep.
const CANDIDATES_PER_NODE: usize = 4;
/// Even the narrowest layer has room for all the placements of two pieces.
const LEAST_CANDIDATES: usize = 256;

/// The part of a node that the next placement builds on.
#[derive(Clone, Copy, Default)]
pub(super) struct NodeState {
    pub stack: Stack,
    /// The piece that hold offers instead of the next layer's. An empty hold counts as holding the falling piece, which
    /// allows the same placements.
    pub reserve: Option<Piece>,
    /// The total reward of the moves that led here.
    pub earned: i32,
}

/// A position that the search has kept, with the placement that led to it.
#[derive(Clone, Copy)]
pub(super) struct SearchNode {
    pub state: NodeState,
    /// The total reward of the moves that led here, plus the value of the stack.
    pub score: i32,
    /// The index of the previous node in the parent layer.
    pub parent: u16,
    /// The index of the node in the first layer that this one descends from.
    pub first_move: u8,
    pub placement: Placement,
}

/// A scored placement that hasn't become a node yet. Most never do, so it is packed into one integer that sorts by
/// score.
///
/// | Bits | Hold |
/// |---|---|
/// | 32-63 | The score, with its sign bit flipped so that it sorts as an unsigned number |
/// | 16-31 | The parent |
/// | 15 | Whether the piece is the reserve |
/// | 0-13 | The packed placement |
///
/// The low half is inverted, so that among equal scores the better parent and then the plainer placement come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate(u64);

impl Candidate {
    const WORST: Candidate = Candidate(0);
    const SIGN_BIT: u32 = 1 << 31;
    const RESERVE_SHIFT: u32 = 15;

    #[inline(always)]
    pub fn new(score: i32, parent: u16, from_reserve: bool, placement: Placement) -> Candidate {
        let rank = score as u32 ^ Self::SIGN_BIT;
        let details = (u32::from(parent) << 16)
            | (u32::from(from_reserve) << Self::RESERVE_SHIFT)
            | u32::from(placement.pack());
        Candidate((u64::from(rank) << 32) | u64::from(!details))
    }

    pub fn score(self) -> i32 {
        let rank = (self.0 >> 32) as u32;
        (rank ^ Self::SIGN_BIT) as i32
    }

    pub fn parent(self) -> u16 {
        (self.details() >> 16) as u16
    }

    pub fn is_from_reserve(self) -> bool {
        (self.details() >> Self::RESERVE_SHIFT) & 1 == 1
    }

    pub fn placement(self, piece: Piece) -> Placement {
        Placement::unpack(piece, self.details() as u16)
    }

    fn details(self) -> u32 {
        !(self.0 as u32)
    }
}

pub(super) struct SearchLayer {
    /// The piece that the queue brings at this ply.
    pub piece: Piece,
    /// The index of the previous layer, or `None` for the first.
    pub parent: Option<usize>,
    /// Whether no layer follows on from this one.
    pub is_last: bool,
    /// How soon after this piece the next T and the next I come, as `wait_for` gives it.
    pub t_wait: u8,
    pub i_wait: u8,
    pub nodes: Vec<SearchNode>,
    waiting: BinaryHeap<Candidate>,
    most_waiting: usize,
    /// Candidates no better than this are not worth keeping.
    cutoff: Candidate,
}

impl SearchLayer {
    pub fn new(width: usize) -> SearchLayer {
        let most_waiting = (width * CANDIDATES_PER_NODE).max(LEAST_CANDIDATES);
        SearchLayer {
            piece: Piece::I,
            parent: None,
            is_last: true,
            t_wait: 0,
            i_wait: 0,
            nodes: Vec::with_capacity(width),
            waiting: BinaryHeap::with_capacity(most_waiting),
            most_waiting,
            cutoff: Candidate::WORST,
        }
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
        self.waiting.clear();
        self.cutoff = Candidate::WORST;
    }

    #[inline(always)]
    pub fn offer(&mut self, candidate: Candidate) {
        if candidate > self.cutoff {
            self.waiting.push(candidate);
            if self.waiting.len() == self.most_waiting {
                self.drop_the_worse_half();
            }
        }
    }

    pub fn take_best(&mut self) -> Option<Candidate> {
        self.waiting.pop()
    }

    /// Drops the candidates below the mean, which is cheaper to find than the median and close to it.
    #[cold]
    fn drop_the_worse_half(&mut self) {
        // Dividing each candidate first keeps the sum from overflowing. Starting from `count` makes up for the
        // rounding.
        let count = self.waiting.len() as u64;
        let mut mean = count;
        for candidate in &self.waiting {
            mean += candidate.0 / count;
        }
        let cutoff = Candidate(mean);
        self.waiting.retain(|&candidate| candidate > cutoff);
        self.cutoff = cutoff;
    }
}
