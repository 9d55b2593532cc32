//! A beam search that keeps widening for as long as it is given nodes, and never repeats work.
//!
//! Each piece has a layer with its own heap of candidates. A *sweep* goes down the layers and turns the best few
//! candidates of each into nodes, which adds candidates to the next layer. Each sweep is wider than the last. The
//! result is close to that of a single beam as wide as the budget allows, but an answer is ready at any time.
//!
//! Past the previews the layers fork, once for each piece that the bag can bring, and a first move is judged by its
//! mean over the forks.

mod estimate;
mod expand;
mod layer;
mod limits;
mod seen;
mod tree;

pub use layer::LOST;
pub use limits::Limits;
pub use tree::BestLine;

use super::move_rules::MoveRules;
use super::position::Position;
use super::shape::Placement;
use super::weights::{Rewards, Weights};
use crate::rules::piece::Piece;
use expand::{value_and_offer, Expander, Parent};
use layer::{Candidate, NodeState, SearchNode};
use seen::SeenPositions;
use tree::LayerTree;

const FIRST_SWEEP_WIDTH: usize = 4;

pub struct Search {
    weights: Weights,
    limits: Limits,
    /// The position before the first move.
    root: NodeState,
    rules: MoveRules,
    tree: LayerTree,
    seen: SeenPositions,
    expander: Expander,
    sweep: Sweep,
    is_finished: bool,
    nodes: u32,
}

/// One pass down the layers.
struct Sweep {
    /// The index of the layer that the sweep has reached.
    layer: usize,
    /// How many nodes each layer should have when the sweep ends.
    width: usize,
    found_a_candidate: bool,
}

impl Sweep {
    fn new(width: usize) -> Sweep {
        Sweep {
            layer: 0,
            width,
            found_a_candidate: false,
        }
    }
}

impl Search {
    /// Allocates all the memory that the search will use.
    pub fn new(weights: Weights, limits: Limits) -> Search {
        let limits = limits.clamped();
        let tree = LayerTree::new(limits);
        Search {
            weights,
            limits,
            root: NodeState::default(),
            rules: MoveRules::STANDARD,
            seen: SeenPositions::new(tree.layers.len() * limits.width),
            tree,
            expander: Expander::new(),
            sweep: Sweep::new(0),
            is_finished: true,
            nodes: 0,
        }
    }

    /// Starts a new search. If `first_moves` is given, the first move is chosen from those placements, which must rest
    /// on the position's stack.
    pub fn start(&mut self, position: &Position, first_moves: Option<&[Placement]>) {
        let (reserve, queue) = reserve_and_queue(position);
        self.root = NodeState {
            stack: position.stack,
            reserve,
            earned: 0,
        };
        self.rules = position.rules;
        self.expander.prepare_for(position);
        self.tree.lay_out(queue, position.bag, self.limits);
        self.seen.forget_all();
        self.sweep = Sweep::new(FIRST_SWEEP_WIDTH.min(self.limits.width));
        self.nodes = 0;
        self.is_finished = queue.is_empty();
        if self.is_finished {
            return;
        }

        let layer = &mut self.tree.layers[0];
        let root = Parent {
            state: &self.root,
            index: 0,
            rules: self.rules,
        };
        let usable_reserve = if position.can_hold { reserve } else { None };
        let Some(first_moves) = first_moves else {
            self.nodes += self
                .expander
                .expand(&self.weights, layer, &root, usable_reserve);
            return;
        };
        for &placement in first_moves {
            if placement.piece == layer.piece || Some(placement.piece) == usable_reserve {
                value_and_offer(&self.weights, layer, &root, placement);
                self.nodes += 1;
            }
        }
    }

    /// Searches about `nodes` more nodes. Returns false once there is nothing left to search. The result depends only
    /// on the total, and not on how it is split between calls.
    pub fn think(&mut self, nodes: u32) -> bool {
        self.think_until(self.nodes.saturating_add(nodes))
    }

    /// Like `think`, but searches until the nodes since `start` reach `total`.
    pub fn think_until(&mut self, total: u32) -> bool {
        while !self.is_finished && self.nodes < total {
            self.step();
        }
        !self.is_finished
    }

    /// The number of nodes searched since `start`.
    pub fn nodes(&self) -> u32 {
        self.nodes
    }

    /// The best line so far. It is `None` before any searching, and if the piece has nowhere to go.
    pub fn best_line(&self) -> Option<BestLine> {
        self.tree.best_line()
    }

    /// The first moves that the search has kept, best first.
    #[cfg(feature = "dev")]
    pub fn first_moves(&self) -> Vec<Placement> {
        let nodes = &self.tree.layers[0].nodes;
        nodes.iter().map(|node| node.placement).collect()
    }

    /// Replaces the weights. Call `start` before searching again.
    pub fn set_weights(&mut self, weights: &Weights) {
        self.weights.clone_from(weights);
    }

    /// Turns one candidate into a node, or moves on to the next layer.
    fn step(&mut self) {
        let index = self.sweep.layer;
        if self.tree.is_full(index, self.sweep.width) {
            return self.next_layer();
        }
        let Some(candidate) = self.tree.layers[index].take_best() else {
            return self.next_layer();
        };
        self.sweep.found_a_candidate = true;
        self.nodes += 1;

        let node = self.play_out(index, candidate);
        if self.seen.insert(index, &node) {
            self.keep(index, &node);
        }
    }

    /// Adds a node to the layer at `index`, and offers its placements to each layer that follows on from that one.
    fn keep(&mut self, index: usize, node: &SearchNode) {
        let kept = &mut self.tree.layers[index].nodes;
        let parent = Parent {
            state: &node.state,
            index: kept.len() as u16,
            rules: self.rules,
        };
        kept.push(*node);
        let has_topped_out = node.score <= LOST / 2;
        if has_topped_out {
            return;
        }
        for layer in &mut self.tree.layers[index + 1..self.tree.used] {
            if layer.parent == Some(index) {
                let reserve = node.state.reserve;
                self.nodes += self.expander.expand(&self.weights, layer, &parent, reserve);
            }
        }
    }

    fn next_layer(&mut self) {
        if self.sweep.layer + 1 < self.tree.used {
            self.sweep.layer += 1;
            return;
        }
        let width = self.sweep.width;
        self.is_finished = !self.sweep.found_a_candidate || width == self.limits.width;
        let wider = width + width / 5 + 4;
        self.sweep = Sweep::new(wider.min(self.limits.width));
    }

    /// Makes a node of a candidate from the layer at `index`.
    fn play_out(&self, index: usize, candidate: Candidate) -> SearchNode {
        let layer = &self.tree.layers[index];
        let mut before = &self.root;
        let mut first_move = layer.nodes.len() as u8;
        if let Some(parent_layer) = layer.parent {
            let parent = &self.tree.layers[parent_layer].nodes[usize::from(candidate.parent())];
            before = &parent.state;
            first_move = parent.first_move;
        }

        let mut state = *before;
        let mut piece = layer.piece;
        if let Some(reserve) = &mut state.reserve {
            if candidate.is_from_reserve() {
                std::mem::swap(&mut piece, reserve);
            }
        }
        let placement = candidate.placement(piece);
        let clear = state.stack.play(placement);

        // The total grows by a fraction with each piece, like interest, so that an earlier reward is worth more.
        let rewards = &self.weights.rewards;
        state.earned += rewards.for_placement(&before.stack, placement, clear, &state.stack);
        state.earned += state.earned * rewards.haste / Rewards::HASTE_SCALE;
        SearchNode {
            state,
            score: candidate.score(),
            parent: candidate.parent(),
            first_move,
            placement,
        }
    }
}

/// The piece that hold offers, and the pieces that each get a layer.
fn reserve_and_queue(position: &Position) -> (Option<Piece>, &[Piece]) {
    let queue = &position.queue[..];
    if !position.has_hold {
        return (None, queue);
    }
    // An empty hold counts as holding the falling piece.
    if position.hold.is_none() && position.can_hold && queue.len() > 1 {
        return (Some(queue[0]), &queue[1..]);
    }
    (position.hold, queue)
}
