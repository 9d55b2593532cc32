//! One ply of the search: the positions it has kept, and the candidates that wait their turn.

use super::position::Stack;
use super::shape::Placement;
use crate::rules::piece::Piece;
use std::collections::BinaryHeap;

/// How many candidates a layer holds for each node that it may keep.
const CANDIDATES_A_NODE: usize = 4;

#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub stack: Stack,
    /// The piece that can be played in place of the next layer's. An empty hold counts as holding the falling piece,
    /// which allows the same placements.
    pub reserve: Option<Piece>,
    /// The rewards on the way here.
    pub earned: i32,
    /// Those and the value of the stack.
    pub score: i32,
    pub parent: u16,
    /// The first-layer node that this one descends from.
    pub root: u8,
    pub placement: Placement,
}

/// A scored placement, not yet played out. Most never are, so it is a single word that sorts by score.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Candidate(u64);

impl Candidate {
    #[inline(always)]
    pub fn new(score: i32, parent: u16, from_reserve: bool, placement: Placement) -> Candidate {
        let rank = u64::from(score as u32 ^ 1 << 31);
        // Among equals, the better parent and then the plainer placement come first.
        Candidate(
            rank << 32
                | u64::from(!parent) << 16
                | u64::from(!(u16::from(from_reserve) << 15 | placement.pack())),
        )
    }

    pub fn score(self) -> i32 {
        ((self.0 >> 32) as u32 ^ 1 << 31) as i32
    }

    pub fn parent(self) -> u16 {
        !(self.0 >> 16) as u16
    }

    pub fn is_from_reserve(self) -> bool {
        self.0 >> 15 & 1 == 0
    }

    pub fn placement(self, piece: Piece) -> Placement {
        Placement::unpack(piece, !self.0 as u16)
    }
}

pub(crate) struct Layer {
    /// The piece that the queue brings at this ply.
    pub piece: Piece,
    /// The layer before. The first has none.
    pub parent: Option<usize>,
    pub is_last: bool,
    pub t_wait: u8,
    pub i_wait: u8,
    pub nodes: Vec<Node>,
    waiting: BinaryHeap<Candidate>,
    room: usize,
    /// Candidates no better than this are not worth keeping.
    floor: Candidate,
}

impl Layer {
    pub fn new(width: usize) -> Layer {
        let room = (width * CANDIDATES_A_NODE).max(256);
        Layer {
            piece: Piece::I,
            parent: None,
            is_last: true,
            t_wait: 0,
            i_wait: 0,
            nodes: Vec::with_capacity(width),
            waiting: BinaryHeap::with_capacity(room),
            room,
            floor: Candidate(0),
        }
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
        self.waiting.clear();
        self.floor = Candidate(0);
    }

    #[inline(always)]
    pub fn offer(&mut self, candidate: Candidate) {
        if candidate > self.floor {
            self.waiting.push(candidate);
            if self.waiting.len() == self.room {
                self.drop_the_worse_half();
            }
        }
    }

    pub fn take_best(&mut self) -> Option<Candidate> {
        self.waiting.pop()
    }

    /// Cuts at the mean, which is cheaper to find than the median and close to it.
    #[cold]
    fn drop_the_worse_half(&mut self) {
        let count = self.waiting.len() as u64;
        let floor = Candidate(
            self.waiting
                .iter()
                .map(|candidate| candidate.0 / count)
                .sum::<u64>()
                + count,
        );
        self.waiting.retain(|&candidate| candidate > floor);
        self.floor = floor;
    }
}
