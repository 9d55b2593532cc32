//! The positions on the way to a clear and the moves between them, shared by all the queues of a pattern.
//!
//! A position here is a space and a supply. Neither depends on the order of the queue, so each list of moves and each
//! tiling check serves many queues. The graph grows only where a queue's walk leads.

use super::memo::{slot_of, Memo};
use super::space::Space;
use super::supply::Supply;
use super::tiling::TilingCheck;
use super::{MOST_MOVES_PER_PLY, NODES_TO_LIST_MOVES};
use crate::bot::placements::{Fall, Generator};
use crate::bot::position::Position;
use crate::bot::shape::Placement;
use crate::rules::piece::{Piece, TETROMINOES};
use std::ops::Range;

/// These limits hold the vertices to 16 MB and the edges to 16 MB.
const MOST_VERTICES: usize = 1 << 17;
const MOST_EDGES: usize = (1 << 21) - MOST_MOVES_PER_PLY;
const INDEX_SLOTS: usize = 2 * MOST_VERTICES;
const MEMO_BYTES: usize = 512 << 10;

/// An index into `Graph::vertices`.
pub(super) type VertexId = u32;
/// An index into `Graph::edges`.
pub(super) type EdgeId = u32;

struct Vertex {
    space: Space,
    supply: Supply,
    /// The moves of each kind of piece, once they have been listed.
    moves: [Option<EdgeList>; TETROMINOES.len()],
    /// The number of the last walk that came here.
    last_walk: u64,
}

#[derive(Clone, Copy)]
struct EdgeList {
    first: EdgeId,
    count: u16,
}

#[derive(Clone, Copy)]
enum Edge {
    /// A move that no walk has tried yet.
    Untried(Placement),
    /// A move that has passed the tiling check.
    To(VertexId),
}

pub(super) struct Graph {
    vertices: Vec<Vertex>,
    edges: Vec<Edge>,
    /// Tests lower this, to fill the graph quickly.
    pub most_vertices: usize,
    /// Finds a vertex by the hash of its position. A collision makes a second copy of a vertex, which costs only time.
    index: Vec<VertexId>,
    memo: Memo,
    generator: Generator,
    fall: Fall,
    /// The nodes of work done since `take_cost` was last called.
    cost: u32,
}

impl Graph {
    /// An empty graph for the rules of `position`.
    pub fn new(position: &Position) -> Graph {
        let mut generator = Generator::default();
        generator.set_rotation(position.rules.rotation);
        Graph {
            vertices: Vec::new(),
            edges: Vec::new(),
            most_vertices: MOST_VERTICES,
            index: vec![0; INDEX_SLOTS],
            memo: Memo::new(MEMO_BYTES),
            generator,
            fall: position.fall,
            cost: 0,
        }
    }

    pub fn is_full(&self) -> bool {
        self.vertices.len() >= self.most_vertices || self.edges.len() >= MOST_EDGES
    }

    pub fn clear(&mut self) {
        self.vertices.clear();
        self.edges.clear();
    }

    pub fn take_cost(&mut self) -> u32 {
        std::mem::take(&mut self.cost)
    }

    /// Finds or adds the vertex of a position. Returns `None` if the pieces can't tile the space.
    pub fn vertex_of(&mut self, space: Space, supply: Supply) -> Option<VertexId> {
        let slot = slot_of(space, supply, INDEX_SLOTS);
        let known = self.vertices.get(self.index[slot] as usize);
        if known.is_some_and(|vertex| vertex.space == space && vertex.supply == supply) {
            return Some(self.index[slot]);
        }
        let is_one_spare = supply.total() > space.pieces_needed();
        let mut check = TilingCheck::new(&mut self.memo, is_one_spare);
        let may_fit = check.may_fit(space, supply);
        self.cost += check.steps;
        if !may_fit {
            return None;
        }
        self.index[slot] = self.vertices.len() as VertexId;
        self.vertices.push(Vertex {
            space,
            supply,
            moves: [None; TETROMINOES.len()],
            last_walk: 0,
        });
        Some(self.index[slot])
    }

    pub fn is_clear(&self, id: VertexId) -> bool {
        self.vertices[id as usize].space.is_filled()
    }

    /// Marks a vertex as visited, and returns whether this is the walk's first visit. Walks are numbered from 1.
    pub fn visit(&mut self, id: VertexId, walk: u64) -> bool {
        std::mem::replace(&mut self.vertices[id as usize].last_walk, walk) != walk
    }

    /// The moves of `piece` that aren't known to fail the tiling check, with the smoothest first.
    pub fn moves(&mut self, from: VertexId, piece: Piece) -> Range<EdgeId> {
        let list = match self.vertices[from as usize].moves[piece.kind()] {
            Some(list) => list,
            None => self.add_edges(from, piece),
        };
        list.first..list.first + EdgeId::from(list.count)
    }

    /// Where one of the `moves` from a vertex leads. If it fails the tiling check, it is removed and `None` is
    /// returned. The later moves keep their ids.
    pub fn follow(&mut self, from: VertexId, edge: EdgeId) -> Option<VertexId> {
        let placement = match self.edges[edge as usize] {
            Edge::To(target) => return Some(target),
            Edge::Untried(placement) => placement,
        };
        let vertex = &self.vertices[from as usize];
        let supply = vertex.supply.without(placement.piece);
        let space = vertex.space.after(placement);
        let target = space.and_then(|space| self.vertex_of(space, supply));
        match target {
            Some(target) => self.edges[edge as usize] = Edge::To(target),
            None => self.remove_edge(from, placement.piece, edge),
        }
        target
    }

    fn add_edges(&mut self, from: VertexId, piece: Piece) -> EdgeList {
        let vertex = &mut self.vertices[from as usize];
        let space = vertex.space;
        let mut moves = Vec::new();
        let add_move = |placement| {
            if let Some(rest) = space.after(placement) {
                moves.push((rest.roughness(), placement));
            }
        };
        self.generator
            .for_each_placement(&space.blocks(), piece, self.fall, add_move);
        moves.sort_by_key(|&(roughness, _)| roughness);

        let list = EdgeList {
            first: self.edges.len() as EdgeId,
            count: moves.len() as u16,
        };
        for (_, placement) in moves {
            self.edges.push(Edge::Untried(placement));
        }
        vertex.moves[piece.kind()] = Some(list);
        self.cost += NODES_TO_LIST_MOVES;
        list
    }

    fn remove_edge(&mut self, from: VertexId, piece: Piece, edge: EdgeId) {
        if let Some(list) = &mut self.vertices[from as usize].moves[piece.kind()] {
            self.edges[list.first as usize..=edge as usize].rotate_right(1);
            list.first += 1;
            list.count -= 1;
        }
    }
}
