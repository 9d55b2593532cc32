//! A beam search that widens for as long as it is given nodes, and never repeats work.
//!
//! Each ply is a layer with its own heap of candidates. A sweep goes down the layers and plays out the best few that
//! wait in each, which adds candidates to the next. Sweeps grow, so the result is close to that of one beam as wide as
//! the budget allows, yet there is an answer at any time. Past the previews the layers fork, once for each piece that
//! the bag can bring, and a first move is judged by its mean over the forks.

use super::evaluation::Outlook;
use super::glance::{Glance, MARGIN};
use super::layer::{Candidate, Layer, Node};
use super::placements::{Fall, Generator};
use super::plies::{Plies, MOST_ROOTS};
use super::position::Position;
use super::shape::{Placement, SPAWN_Y};
use super::weights::Weights;
use crate::rules::piece::{Piece, TETROMINOES};
use crate::rules::scoring::Spin;

/// The score of a line that tops out. No reward outweighs it.
pub(crate) const LOST: i32 = -1_000_000;
/// A node is the work of valuing one placement. This many glances cost as much.
const GLANCES_A_NODE: u32 = 5;
const MOST_KNOWN_PLIES: usize = 12;

/// The size of a search, which fixes its memory: about 160 bytes for each node of each layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limits {
    /// The most nodes in one ply, up to 4096.
    pub width: usize,
    /// The most plies of known pieces, up to 12.
    pub depth: usize,
    /// The plies to look past the previews, up to 3. Each takes up to seven layers.
    pub guesses: usize,
}

/// The best play found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    /// At least one. Each is in the coordinates of its own turn, and uses hold if it isn't of the falling piece.
    pub placements: Vec<Placement>,
    /// The rewards along the line and the value of its last stack. Compare only lines of one length.
    pub score: i32,
}

pub(crate) struct Search {
    pub(crate) weights: Weights,
    limits: Limits,
    root: Node,
    fall: Fall,
    plies: Plies,
    /// Hashes of the nodes kept, with their scores in the low half.
    seen: Vec<u64>,
    /// Differs for each search, so that `seen` never needs clearing.
    epoch: u16,
    generator: Generator,
    /// One piece's placements, each with its worth at a glance.
    glimpsed: Vec<(Placement, i32)>,
    sweep: Sweep,
    nodes: u32,
}

#[derive(Clone, Copy, Default)]
struct Sweep {
    layer: usize,
    /// How many nodes each layer is to have by the end of this sweep.
    goal: usize,
    kept_any: bool,
    is_finished: bool,
}

impl Search {
    /// Allocates all the memory that the search will use.
    pub fn new(weights: Weights, limits: Limits) -> Search {
        let (width, depth) = (
            limits.width.clamp(1, 4096),
            limits.depth.clamp(1, MOST_KNOWN_PLIES),
        );
        let limits = Limits {
            width,
            depth,
            guesses: limits.guesses.min(3),
        };
        let count = depth + TETROMINOES.len() * limits.guesses;
        let placement = Placement {
            piece: Piece::I,
            rotation: 0,
            x: 0,
            y: 0,
            spin: Spin::None,
        };
        Search {
            weights,
            limits,
            root: Node {
                stack: Default::default(),
                reserve: None,
                earned: 0,
                score: 0,
                parent: 0,
                root: 0,
                placement,
            },
            fall: Fall::Gentle,
            plies: Plies::new(count, width),
            seen: vec![0; (count * width).next_power_of_two()],
            epoch: 0,
            generator: Generator::default(),
            glimpsed: Vec::with_capacity(256),
            sweep: Sweep {
                is_finished: true,
                ..Sweep::default()
            },
            nodes: 0,
        }
    }

    /// Begins anew. With `first`, the first move is one of those; they must rest on the position's stack.
    pub fn start(&mut self, position: &Position, first: Option<&[Placement]>) {
        let (reserve, queue) = match (position.has_hold, position.hold, &position.queue[..]) {
            (true, None, [falling, rest @ ..]) if position.can_hold && !rest.is_empty() => {
                (Some(*falling), rest)
            }
            (has_hold, hold, queue) => (hold.filter(|_| has_hold), queue),
        };
        (self.root.stack, self.root.reserve, self.fall) = (position.stack, reserve, position.fall);
        self.plies.lay_out(queue, position.bag, self.limits);
        self.epoch = self.epoch.checked_add(1).unwrap_or_else(|| {
            self.seen.fill(0);
            1
        });
        self.nodes = 0;
        self.sweep = Sweep {
            goal: self.limits.width.min(4),
            is_finished: self.plies.used == 0,
            ..Sweep::default()
        };
        let Some(&piece) = queue.first() else { return };
        let root = self.root;
        let reserve = reserve.filter(|_| position.can_hold);
        let Some(first) = first else {
            return self.expand(&root, 0, 0, reserve);
        };
        for &placement in first
            .iter()
            .filter(|first| first.piece == piece || Some(first.piece) == reserve)
        {
            offer(
                &self.weights,
                &mut self.plies.layers[0],
                &root,
                0,
                placement.piece != piece,
                placement,
            );
            self.nodes += 1;
        }
    }

    /// Searches about `nodes` more. Returns false once there is nothing left to search.
    /// The result depends on the total reached, and not on how it was sliced.
    pub fn think(&mut self, nodes: u32) -> bool {
        self.think_until(self.nodes.saturating_add(nodes))
    }

    /// Like `think`, up to a total since `start`.
    pub fn think_until(&mut self, total: u32) -> bool {
        while !self.sweep.is_finished && self.nodes < total {
            self.step();
        }
        !self.sweep.is_finished
    }

    /// The work done since `start`.
    pub fn nodes(&self) -> u32 {
        self.nodes
    }

    /// `None` before any thought, and when the piece has nowhere to go.
    pub fn best_line(&self) -> Option<Line> {
        self.plies.best_line()
    }

    /// The first moves that have been played out, best first.
    pub(crate) fn first_moves(&self) -> impl Iterator<Item = Placement> + '_ {
        self.plies.layers[0].nodes.iter().map(|node| node.placement)
    }

    /// Plays out one candidate, or moves on to the next layer.
    fn step(&mut self) {
        let index = self.sweep.layer;
        let layer = &mut self.plies.layers[index];
        // Forks share out the work, so the layers that feed them keep fewer nodes.
        let feeds_forks =
            self.plies.used > self.plies.known && index + 1 >= self.plies.known && !layer.is_last;
        let goal = if feeds_forks {
            self.sweep.goal.div_ceil(3)
        } else {
            self.sweep.goal
        };
        let is_full = layer.nodes.len()
            >= if index == 0 {
                goal.min(MOST_ROOTS)
            } else {
                goal
            };
        let Some(candidate) = (!is_full).then(|| layer.take_best()).flatten() else {
            return self.next_layer();
        };
        self.sweep.kept_any = true;
        self.nodes += 1;

        let node = self.play_out(index, candidate);
        if !self.is_new(index, &node) {
            return;
        }
        let place = self.plies.layers[index].nodes.len() as u16;
        self.plies.layers[index].nodes.push(node);
        for child in index + 1..self.plies.used {
            if self.plies.layers[child].parent == Some(index) && node.score > LOST / 2 {
                self.expand(&node, place, child, node.reserve);
            }
        }
    }

    fn next_layer(&mut self) {
        let Sweep {
            layer,
            goal,
            kept_any,
            ..
        } = self.sweep;
        self.sweep = if layer + 1 < self.plies.used {
            Sweep {
                layer: layer + 1,
                ..self.sweep
            }
        } else {
            let is_finished = !kept_any || goal == self.limits.width;
            Sweep {
                layer: 0,
                goal: (goal + goal / 5 + 4).min(self.limits.width),
                kept_any: false,
                is_finished,
            }
        };
    }

    fn play_out(&self, index: usize, candidate: Candidate) -> Node {
        let layer = &self.plies.layers[index];
        let parent = layer.parent.map_or(&self.root, |above| {
            &self.plies.layers[above].nodes[usize::from(candidate.parent())]
        });
        let swapped = parent.reserve.filter(|_| candidate.is_from_reserve());
        let placement = candidate.placement(swapped.unwrap_or(layer.piece));
        let mut stack = parent.stack;
        let clear = stack.play(placement);
        let earned = parent.earned
            + self
                .weights
                .rewards
                .of(&parent.stack, placement, clear, &stack);
        Node {
            stack,
            reserve: swapped.map_or(parent.reserve, |_| Some(layer.piece)),
            earned: earned + earned * self.weights.rewards.haste / 256,
            score: candidate.score(),
            parent: candidate.parent(),
            root: if index == 0 {
                layer.nodes.len() as u8
            } else {
                parent.root
            },
            placement,
        }
    }

    /// False if the layer already has this position with a score at least as good.
    fn is_new(&mut self, layer: usize, node: &Node) -> bool {
        let stack = &node.stack;
        let reserve = node.reserve.map_or(7, Piece::kind) as u8;
        let rest = [
            layer as u8,
            reserve,
            stack.combo,
            stack.back_to_back.into(),
            stack.pending,
            0,
            0,
            0,
        ];
        let mix = |hash: u64, word: &u64| {
            (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let hash = stack
            .columns
            .0
            .iter()
            .fold(mix(0, &u64::from_le_bytes(rest)), mix);
        let hash = mix(hash, &0);
        let slot = (hash >> 44) as usize & (self.seen.len() - 1);
        let key = u64::from(self.epoch) << 24 | hash >> 20 & 0xff_ffff;
        let score = (node.score.clamp(-(1 << 23), (1 << 23) - 1) + (1 << 23)) as u64;
        let is_new = self.seen[slot] >> 24 != key || self.seen[slot] & 0xff_ffff < score;
        if is_new {
            self.seen[slot] = key << 24 | score;
        }
        is_new
    }

    /// Offers `layer` the placements from `node`: all of them for the first move, and later the likely ones.
    fn expand(&mut self, node: &Node, place: u16, layer: usize, reserve: Option<Piece>) {
        let margin = if layer == 0 { -LOST } else { MARGIN };
        let (weights, layer, glimpsed) = (
            &self.weights,
            &mut self.plies.layers[layer],
            &mut self.glimpsed,
        );
        let glance = Glance::new(&node.stack.columns, weights);
        let pieces = [
            Some(layer.piece),
            reserve.filter(|&reserve| reserve != layer.piece),
        ];
        for (piece, from_reserve) in pieces.into_iter().flatten().zip([false, true]) {
            let mut best = LOST;
            glimpsed.clear();
            self.generator.each(
                &node.stack.columns,
                piece,
                self.fall,
                #[inline(always)]
                |placement| {
                    let worth = glance.at(placement);
                    best = best.max(worth.unwrap_or(LOST));
                    glimpsed.push((placement, worth.unwrap_or(i32::MAX)));
                },
            );
            self.nodes += glimpsed.len() as u32 / GLANCES_A_NODE;
            for &(placement, worth) in glimpsed.iter() {
                if worth >= best - margin {
                    offer(weights, layer, node, place, from_reserve, placement);
                    self.nodes += 1;
                }
            }
        }
    }
}

#[inline(never)]
fn offer(
    weights: &Weights,
    layer: &mut Layer,
    parent: &Node,
    place: u16,
    from_reserve: bool,
    placement: Placement,
) {
    let mut stack = parent.stack;
    let clear = stack.play(placement);
    let outlook = Outlook {
        reserve: if from_reserve {
            Some(layer.piece)
        } else {
            parent.reserve
        },
        back_to_back: stack.back_to_back,
        combo: stack.combo,
        t_wait: layer.t_wait,
        i_wait: layer.i_wait,
    };
    let is_lost = stack.is_blocked() || clear.lines == 0 && usize::from(placement.y) >= SPAWN_Y;
    let score = parent.earned
        + weights.rewards.of(&parent.stack, placement, clear, &stack)
        + weights.rewards.pending * i32::from(stack.pending)
        + weights.value(&stack.columns, outlook)
        + if is_lost { LOST } else { 0 };
    layer.offer(Candidate::new(score, place, from_reserve, placement));
}
