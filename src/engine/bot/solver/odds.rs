//! Counts how many of a set of queues have a perfect clear.

use super::graph::Graph;
use super::pattern::Pattern;
use super::space::Space;
use super::walk::Walk;
use super::Solver;
use crate::bot::position::Position;
use std::ops::RangeInclusive;

const SOLVER_MEMO_BYTES: usize = 512 << 10;
/// Making the next queue takes about as long as this many nodes.
const NODES_TO_START_A_QUEUE: u32 = 4;

/// What is working on the present queue.
enum Stage {
    BetweenQueues,
    Walking,
    /// The graph filled up during the queue's walk. A solver finishes the queue, since it needs no more memory.
    Solving(Box<Solver>),
}

/// A count of the queues that have a perfect clear. It is made in slices, and takes at most about 35 MB.
pub struct Odds {
    /// The position with the present queue.
    position: Position,
    /// How many pieces at the front of the queue are the same in every queue.
    seen: usize,
    /// The pieces after those, as far as a clear can use them.
    unseen: Pattern,
    /// How many queues each one of `unseen` stands for. They differ only in pieces that no clear can use.
    weight: u64,
    heights: RangeInclusive<usize>,
    /// What there is to fill at each height that can be cleared, from the lowest.
    spaces: Vec<Space>,
    graph: Graph,
    walk: Walk,
    stage: Stage,
    solved: u64,
    tried: u64,
    queues: u64,
}

impl Odds {
    /// Counts the queues of `pattern` for which `Solver::start_within` finds a clear. It takes the stack and the rules
    /// from `position`, and starts each queue with an empty hold that may be used.
    pub fn of_pattern(
        position: &Position,
        pattern: &Pattern,
        heights: RangeInclusive<usize>,
    ) -> Odds {
        let without_pieces = Position {
            queue: Vec::new(),
            hold: None,
            has_hold: true,
            can_hold: true,
            ..position.clone()
        };
        Odds::new(without_pieces, pattern, heights)
    }

    /// Counts the ways for the queue to go on that allow a clear of exactly `lines` rows, as if each were known in
    /// advance. Only the unseen pieces that the clear can use are counted, so there is one queue if it can use none.
    /// They come from `position.bag` and then from new bags. If there is no bag, each can be any piece.
    pub fn in_position(position: &Position, lines: usize) -> Odds {
        let heights = lines..=lines;
        let usable = usable_length(position, &spaces_of(position, &heights));
        let unseen = usable.saturating_sub(position.queue.len());
        let pattern = Pattern::of_unseen(position.bag, unseen);
        Odds::new(position.clone(), &pattern, heights)
    }

    fn new(position: Position, pattern: &Pattern, heights: RangeInclusive<usize>) -> Odds {
        let spaces = spaces_of(&position, &heights);
        let seen = position.queue.len();
        let unseen = pattern.cut_to(usable_length(&position, &spaces).saturating_sub(seen));
        Odds {
            graph: Graph::new(&position),
            position,
            seen,
            weight: pattern.queue_count() / unseen.queue_count(),
            unseen,
            heights,
            spaces,
            walk: Walk::default(),
            stage: Stage::BetweenQueues,
            solved: 0,
            tried: 0,
            queues: pattern.queue_count(),
        }
    }

    /// Searches about `nodes` more nodes, or a few hundred beyond them. Returns whether there are more queues to try.
    pub fn think(&mut self, nodes: u32) -> bool {
        let mut spent: u32 = 0;
        while self.tried < self.queues && spent < nodes {
            spent = spent.saturating_add(self.step());
        }
        self.tried < self.queues
    }

    /// How many of the queues tried so far have a clear.
    pub fn solved(&self) -> u64 {
        self.solved
    }

    /// How many queues have been decided. They are taken in order, so they aren't a fair sample of the rest.
    pub fn tried(&self) -> u64 {
        self.tried
    }

    /// How many queues there are in all.
    pub fn queues(&self) -> u64 {
        self.queues
    }

    #[cfg(test)]
    pub(in crate::bot) fn limit_graph(&mut self, vertices: usize) {
        self.graph.most_vertices = vertices;
    }

    /// Takes one step, and returns its cost in nodes.
    fn step(&mut self) -> u32 {
        match &mut self.stage {
            Stage::BetweenQueues => {
                self.start_queue();
                NODES_TO_START_A_QUEUE
            }
            Stage::Walking => {
                if self.graph.is_full() {
                    self.hand_queue_to_solver();
                } else if let Some(is_solved) = self.walk.step(&mut self.graph) {
                    self.finish_queue(is_solved);
                }
                self.graph.take_cost().max(1)
            }
            Stage::Solving(solver) => {
                let cost = solver.step();
                if solver.is_finished() {
                    let is_solved = solver.solution().is_some();
                    self.finish_queue(is_solved);
                }
                cost
            }
        }
    }

    fn start_queue(&mut self) {
        let unseen = self.unseen.queue(self.tried / self.weight);
        self.position.queue.truncate(self.seen);
        self.position.queue.extend(unseen);
        self.walk.start(&self.position, &self.spaces);
        self.stage = Stage::Walking;
    }

    fn hand_queue_to_solver(&mut self) {
        self.graph.clear();
        let mut solver = Solver::new(SOLVER_MEMO_BYTES);
        solver.start_within(&self.position, self.heights.clone());
        self.stage = Stage::Solving(Box::new(solver));
    }

    fn finish_queue(&mut self, is_solved: bool) {
        self.tried += self.weight;
        if is_solved {
            self.solved += self.weight;
        }
        self.stage = Stage::BetweenQueues;
    }
}

fn spaces_of(position: &Position, heights: &RangeInclusive<usize>) -> Vec<Space> {
    Space::of_each_clear(position.stack.columns, heights.clone()).collect()
}

/// How many pieces of the queue can take part in the tallest clear. An empty hold lets it reach one piece further.
fn usable_length(position: &Position, spaces: &[Space]) -> usize {
    let has_empty_hold = position.has_hold && position.hold.is_none();
    match spaces.last() {
        Some(tallest) => tallest.pieces_needed() + usize::from(has_empty_hold),
        None => 0,
    }
}
