//! The layers of a search: one for each known piece, then a fork for each piece that the bag can bring.

use super::layer::Layer;
use super::position::{without, FULL_BAG};
use super::search::{Limits, Line, LOST};
use crate::rules::piece::{Piece, TETROMINOES};

/// The most that one fork can count against a first move: it may only have fallen out of that fork's beam.
const MOST_REGRET: i32 = 150;
pub(crate) const MOST_ROOTS: usize = 256;

pub(crate) struct Plies {
    /// The first `known` follow the queue, and those up to `used` are the forks.
    pub layers: Vec<Layer>,
    pub known: usize,
    pub used: usize,
}

impl Plies {
    pub fn new(count: usize, width: usize) -> Plies {
        Plies {
            layers: (0..count).map(|_| Layer::new(width)).collect(),
            known: 0,
            used: 0,
        }
    }

    /// Empties the layers and gives each its piece.
    pub fn lay_out(&mut self, queue: &[Piece], bag: Option<u8>, limits: Limits) {
        self.known = queue.len().min(limits.depth);
        self.used = 0;
        for ply in 0..self.known {
            self.add_layer(
                queue[ply],
                ply.checked_sub(1),
                &queue[ply + 1..],
                bag.unwrap_or(FULL_BAG),
            );
        }
        let Some(bag) = bag.filter(|_| self.known == queue.len() && self.known > 0) else {
            return;
        };
        for mut piece in TETROMINOES
            .into_iter()
            .filter(|piece| bag >> piece.kind() & 1 == 1)
        {
            let (mut left, mut parent) = (bag, self.known - 1);
            for _ in 0..limits.guesses {
                left = without(left, piece);
                self.add_layer(piece, Some(parent), &[], left);
                parent = self.used - 1;
                // Each fork goes on with the next kind in the bag, so that between them they try every kind.
                let later = (1..=7).map(|step| TETROMINOES[(piece.kind() + step) % 7]);
                piece = later
                    .into_iter()
                    .find(|piece| left >> piece.kind() & 1 == 1)
                    .unwrap_or(piece);
            }
        }
    }

    fn add_layer(&mut self, piece: Piece, parent: Option<usize>, later: &[Piece], bag: u8) {
        if let Some(parent) = parent {
            self.layers[parent].is_last = false;
        }
        let layer = &mut self.layers[self.used];
        layer.clear();
        (layer.piece, layer.parent, layer.is_last) = (piece, parent, true);
        (layer.t_wait, layer.i_wait) = (
            wait_for(Piece::T, later, bag),
            wait_for(Piece::I, later, bag),
        );
        self.used += 1;
    }

    /// The best line through the known pieces that begins with the best first move.
    pub fn best_line(&self) -> Option<Line> {
        let root = self.best_root();
        let (layer, mut node) = self.layers[..self.known]
            .iter()
            .enumerate()
            .rev()
            .find_map(|(index, layer)| {
                let nodes = layer
                    .nodes
                    .iter()
                    .filter(|node| root.is_none_or(|root| node.root == root));
                Some((index, nodes.rev().max_by_key(|node| node.score)?))
            })?;
        let mut line = Line {
            placements: vec![node.placement; layer + 1],
            score: node.score,
        };
        for earlier in (0..layer).rev() {
            node = &self.layers[earlier].nodes[usize::from(node.parent)];
            line.placements[earlier] = node.placement;
        }
        Some(line)
    }

    /// The first move that loses least over the forks, if the search has reached them.
    fn best_root(&self) -> Option<u8> {
        let mut regrets = None;
        for layer in self.layers[self.known..self.used]
            .iter()
            .filter(|layer| layer.is_last && !layer.nodes.is_empty())
        {
            let mut best = [2 * LOST; MOST_ROOTS];
            for node in &layer.nodes {
                best[usize::from(node.root)] = best[usize::from(node.root)].max(node.score);
            }
            let top = best.into_iter().max()?;
            for (regret, best) in regrets.get_or_insert([0; MOST_ROOTS]).iter_mut().zip(best) {
                *regret += (top - best).min(MOST_REGRET);
            }
        }
        regrets?
            .into_iter()
            .zip(0..=u8::MAX)
            .min()
            .map(|(_, root)| root)
    }
}

/// How soon `piece` comes, on the scale of `Outlook`. Past the previews it is the mean that the bag implies.
pub(crate) fn wait_for(piece: Piece, previews: &[Piece], bag: u8) -> u8 {
    let left = bag.count_ones() as usize;
    let unseen = previews.len()
        + if bag >> piece.kind() & 1 == 1 {
            left / 2
        } else {
            left + 3
        };
    match previews
        .iter()
        .position(|&preview| preview == piece)
        .unwrap_or(unseen)
    {
        0 => 0,
        1..=2 => 1,
        3..=5 => 2,
        _ => 3,
    }
}
