//! The layers of a search: a trunk with one for each known piece, then a fork for each piece that the bag can bring.

use super::layer::{SearchLayer, SearchNode, LOST};
use super::limits::Limits;
use crate::bot::bag::{bag_has, bag_without, FULL_BAG};
use crate::bot::evaluation::wait_for;
use crate::bot::shape::Placement;
use crate::rules::piece::{Piece, TETROMINOES};

/// The most that one fork can count against a first move. A move may be missing from a fork only because it fell out of
/// that fork's beam.
const MOST_REGRET: i32 = 150;
/// A node stores the index of its first move in one byte.
const MOST_FIRST_MOVES: usize = 256;

/// The best play found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestLine {
    /// The moves in order, of which there is at least one. Each is on the board that the earlier ones leave, and uses
    /// hold if it isn't for the falling piece.
    pub placements: Vec<Placement>,
    /// The rewards along the line plus the value of its last stack. Only lines of the same length can be compared.
    pub score: i32,
}

pub(super) struct LayerTree {
    /// The trunk, then the forks, then any that this search doesn't need.
    pub layers: Vec<SearchLayer>,
    /// How many layers the trunk and the forks have together.
    pub used: usize,
    /// How many layers the trunk has.
    known: usize,
}

impl LayerTree {
    pub fn new(limits: Limits) -> LayerTree {
        let count = limits.depth + TETROMINOES.len() * limits.guesses;
        LayerTree {
            layers: (0..count).map(|_| SearchLayer::new(limits.width)).collect(),
            used: 0,
            known: 0,
        }
    }

    /// Empties the layers and gives each its piece.
    pub fn lay_out(&mut self, queue: &[Piece], bag: Option<u8>, limits: Limits) {
        self.known = queue.len().min(limits.depth);
        self.used = 0;
        for ply in 0..self.known {
            let parent = ply.checked_sub(1);
            let previews = &queue[ply + 1..];
            self.add_layer(queue[ply], parent, previews, bag.unwrap_or(FULL_BAG));
        }

        let Some(bag) = bag else {
            return;
        };
        // The bag only says what comes after the whole queue, so there are no forks unless the trunk covers all of it.
        if queue.is_empty() || self.known < queue.len() {
            return;
        }
        for piece in TETROMINOES {
            if bag_has(bag, piece) {
                self.add_fork(piece, bag, limits.guesses);
            }
        }
    }

    /// Adds `length` layers that start with `piece`. Each later layer takes the next kind in the bag, so that the forks
    /// together try every kind.
    fn add_fork(&mut self, mut piece: Piece, mut bag: u8, length: usize) {
        let mut parent = self.known - 1;
        for _ in 0..length {
            bag = bag_without(bag, piece);
            self.add_layer(piece, Some(parent), &[], bag);
            parent = self.used - 1;
            piece = next_kind_in(bag, piece);
        }
    }

    fn add_layer(&mut self, piece: Piece, parent: Option<usize>, previews: &[Piece], bag: u8) {
        if let Some(parent) = parent {
            self.layers[parent].is_last = false;
        }
        let layer = &mut self.layers[self.used];
        layer.clear();
        layer.piece = piece;
        layer.parent = parent;
        layer.is_last = true;
        layer.t_wait = wait_for(Piece::T, previews, bag);
        layer.i_wait = wait_for(Piece::I, previews, bag);
        self.used += 1;
    }

    /// Whether a layer has its share of a beam that is `width` nodes wide.
    pub fn is_full(&self, index: usize, width: usize) -> bool {
        let layer = &self.layers[index];
        let mut share = width;
        // The forks multiply the work, so the layers that feed them keep fewer nodes.
        let has_forks = self.used > self.known;
        if has_forks && index + 1 >= self.known && !layer.is_last {
            share = share.div_ceil(3);
        }
        if index == 0 {
            share = share.min(MOST_FIRST_MOVES);
        }
        layer.nodes.len() >= share
    }

    /// The best line through the known pieces that begins with the best first move.
    pub fn best_line(&self) -> Option<BestLine> {
        let first_move = self.best_first_move();
        for last in (0..self.known).rev() {
            if let Some(node) = best_node(&self.layers[last], first_move) {
                return Some(self.line_to(node, last));
            }
        }
        None
    }

    /// The line that ends at `end`, which is a node in the trunk's layer `last`.
    fn line_to(&self, end: &SearchNode, last: usize) -> BestLine {
        let mut placements = vec![end.placement];
        let mut node = end;
        for layer in self.layers[..last].iter().rev() {
            node = &layer.nodes[usize::from(node.parent)];
            placements.push(node.placement);
        }
        placements.reverse();
        BestLine {
            placements,
            score: end.score,
        }
    }

    /// The first move that loses least over the forks, if the search has reached them.
    fn best_first_move(&self) -> Option<u8> {
        let mut regrets = [0; MOST_FIRST_MOVES];
        let mut has_reached_a_fork = false;
        for layer in &self.layers[self.known..self.used] {
            if layer.is_last && !layer.nodes.is_empty() {
                add_regrets(layer, &mut regrets);
                has_reached_a_fork = true;
            }
        }
        if !has_reached_a_fork {
            return None;
        }
        (0..=u8::MAX).min_by_key(|&first_move| regrets[usize::from(first_move)])
    }
}

/// The first piece in the bag that comes after `piece` in the order of kinds, wrapping around.
fn next_kind_in(bag: u8, piece: Piece) -> Piece {
    for step in 1..TETROMINOES.len() {
        let next = TETROMINOES[(piece.kind() + step) % TETROMINOES.len()];
        if bag_has(bag, next) {
            return next;
        }
    }
    piece
}

/// The earliest of a layer's best nodes, among those that descend from `first_move` if one is given.
fn best_node(layer: &SearchLayer, first_move: Option<u8>) -> Option<&SearchNode> {
    let mut best: Option<&SearchNode> = None;
    for node in &layer.nodes {
        let is_eligible = first_move.is_none_or(|first_move| node.first_move == first_move);
        if is_eligible && best.is_none_or(|best| node.score > best.score) {
            best = Some(node);
        }
    }
    best
}

/// Adds how far each first move ends up behind the best, at the end of one fork.
fn add_regrets(layer: &SearchLayer, regrets: &mut [i32; MOST_FIRST_MOVES]) {
    const ABSENT: i32 = 2 * LOST;
    let mut scores = [ABSENT; MOST_FIRST_MOVES];
    let mut top_score = ABSENT;
    for node in &layer.nodes {
        let score = &mut scores[usize::from(node.first_move)];
        *score = node.score.max(*score);
        top_score = top_score.max(node.score);
    }
    for (regret, score) in regrets.iter_mut().zip(scores) {
        *regret += (top_score - score).min(MOST_REGRET);
    }
}
