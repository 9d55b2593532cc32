//! A depth-first walk over the graph, which decides whether one queue has a perfect clear.

use super::graph::{EdgeId, Graph, VertexId};
use super::lineup::Lineup;
use super::space::Space;
use crate::bot::position::Position;
use crate::rules::piece::Piece;
use std::ops::Range;

/// A vertex on the walk's path, with the moves from it that are left to try.
struct Stop {
    vertex: VertexId,
    /// The oldest piece not yet played.
    waiting: Piece,
    /// The piece whose moves are in `untried`.
    playing: Piece,
    untried: Range<EdgeId>,
    /// The pieces whose moves haven't been started.
    choices: [Option<Piece>; 2],
}

#[derive(Default)]
pub(super) struct Walk {
    lineup: Lineup,
    /// The spaces of the heights that are still to be tried, with the lowest last.
    spaces: Vec<Space>,
    path: Vec<Stop>,
    /// Each queue and height has a new number, with which it marks the vertices that it visits.
    number: u64,
}

impl Walk {
    /// Starts on the pieces of `position`. `spaces` has what there is to fill at each height, from the lowest.
    pub fn start(&mut self, position: &Position, spaces: &[Space]) {
        self.lineup.set(position);
        self.spaces.clear();
        self.spaces.extend(spaces.iter().rev());
        self.path.clear();
    }

    /// Takes one step. Once it is known, it returns whether the queue has a clear.
    pub fn step(&mut self, graph: &mut Graph) -> Option<bool> {
        let depth = self.path.len();
        let Some(stop) = self.path.last_mut() else {
            return self.begin_next_height(graph);
        };
        if let Some(edge) = stop.untried.next() {
            let target = graph.follow(stop.vertex, edge)?;
            if graph.is_clear(target) {
                return Some(true);
            }
            let waiting = self.lineup.waiting_after(depth, stop.waiting, stop.playing);
            self.enter(graph, target, waiting);
        } else if let Some(piece) = stop.choices.iter_mut().find_map(Option::take) {
            stop.playing = piece;
            stop.untried = graph.moves(stop.vertex, piece);
        } else {
            self.path.pop();
        }
        None
    }

    fn begin_next_height(&mut self, graph: &mut Graph) -> Option<bool> {
        let Some(space) = self.spaces.pop() else {
            return Some(false);
        };
        let supply = self.lineup.supply_for(space)?;
        let root = graph.vertex_of(space, supply)?;
        self.number += 1;
        self.enter(graph, root, self.lineup.first());
        None
    }

    /// Extends the path, unless the walk has been to `vertex` before. For one queue, the supply decides which piece is
    /// waiting, so a second visit could find nothing new.
    fn enter(&mut self, graph: &mut Graph, vertex: VertexId, waiting: Piece) {
        if graph.visit(vertex, self.number) {
            self.path.push(Stop {
                vertex,
                waiting,
                playing: waiting,
                untried: 0..0,
                choices: self.lineup.choices(self.path.len(), waiting),
            });
        }
    }
}
