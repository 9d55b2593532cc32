//! The exhaustive search that proves a puzzle: every order that hold allows, and every placement with its tucks and
//! spins. It leaves a position only when counting its empty cells shows that the task can't be done from there.

use crate::bot::placements::{Fall, Generator};
use crate::bot::position::Stack;
use crate::bot::shape::Placement;
use crate::game::task::{LockFacts, Task, TaskKind};
use crate::rules::board::WIDTH;
use crate::rules::piece::Piece;
use std::collections::HashSet;

/// A puzzle may end in at most this many different ways.
pub const MOST_SOLUTIONS: usize = 3;
/// If a proof needs more placements than this, its puzzle is rejected.
const MOST_PLACEMENTS: u32 = 120_000;
/// A puzzle's rows all lie lower than this.
const ROWS_COUNTED: usize = 20;

#[derive(Debug, PartialEq, Eq)]
pub struct Proof {
    /// The number of solutions. Two count as one if they leave the same stack. All perfect clears do, so they are
    /// compared by the stack before the last piece.
    pub solutions: usize,
    /// The number of intermediate positions that counting empty cells can't rule out.
    pub plausible_positions: usize,
    pub needs_hold: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Flaw {
    NoSolution,
    /// The task can be done with a piece left over.
    Trivial,
    ManySolutions,
    TooLarge,
}

#[derive(Clone, Copy)]
struct Node {
    stack: Stack,
    count: u32,
    /// The oldest piece not yet played, which is falling or held.
    waiting: Piece,
    played: usize,
    has_held: bool,
}

struct Prover<'a> {
    task: Task,
    queue: &'a [Piece],
    generator: Generator,
    placements_tried: u32,
    seen: HashSet<([u64; WIDTH], [usize; 3], bool)>,
    endings: HashSet<[u64; WIDTH]>,
    is_solved_without_hold: bool,
}

pub fn prove(stack: Stack, queue: &[Piece], task: Task) -> Result<Proof, Flaw> {
    let mut prover = Prover {
        task,
        queue,
        generator: Generator::default(),
        placements_tried: 0,
        seen: HashSet::new(),
        endings: HashSet::new(),
        is_solved_without_hold: false,
    };
    prover.search(Node {
        stack,
        count: 0,
        waiting: queue[0],
        played: 0,
        has_held: false,
    })?;
    if prover.endings.is_empty() {
        return Err(Flaw::NoSolution);
    }
    Ok(Proof {
        solutions: prover.endings.len(),
        plausible_positions: prover.seen.len(),
        needs_hold: !prover.is_solved_without_hold,
    })
}

impl Prover<'_> {
    fn search(&mut self, node: Node) -> Result<(), Flaw> {
        let Some(&next) = self.queue.get(node.played + 1) else {
            return self.try_piece(node, node.waiting);
        };
        self.try_piece(
            Node {
                waiting: next,
                ..node
            },
            node.waiting,
        )?;
        if next != node.waiting {
            self.try_piece(
                Node {
                    has_held: true,
                    ..node
                },
                next,
            )?;
        }
        Ok(())
    }

    fn try_piece(&mut self, node: Node, piece: Piece) -> Result<(), Flaw> {
        let mut placements = Vec::new();
        let add = |placement| placements.push(placement);
        self.generator
            .for_each_placement(&node.stack.columns, piece, Fall::Gentle, add);
        self.placements_tried += placements.len() as u32;
        if self.placements_tried > MOST_PLACEMENTS {
            return Err(Flaw::TooLarge);
        }
        for placement in placements {
            let after = self.after(node, placement);
            if after.count >= self.task.count {
                self.note_solution(node, after)?;
            } else if self.may_be_done(after) && self.is_new(after) {
                self.search(after)?;
            }
        }
        Ok(())
    }

    fn after(&self, node: Node, placement: Placement) -> Node {
        let mut stack = node.stack;
        let facts = LockFacts {
            clear: stack.play(placement),
            garbage_rows: u32::from(node.stack.to_dig - stack.to_dig),
            ..LockFacts::default()
        };
        Node {
            stack,
            count: self.task.kind.counted(node.count, facts),
            played: node.played + 1,
            ..node
        }
    }

    fn note_solution(&mut self, before: Node, node: Node) -> Result<(), Flaw> {
        if node.played < self.queue.len() {
            return Err(Flaw::Trivial);
        }
        self.is_solved_without_hold |= !node.has_held;
        let ending = if self.task.kind == TaskKind::PerfectClears {
            before
        } else {
            node
        };
        self.endings.insert(ending.stack.columns.0);
        if self.endings.len() > MOST_SOLUTIONS {
            return Err(Flaw::ManySolutions);
        }
        Ok(())
    }

    fn is_new(&mut self, node: Node) -> bool {
        let progress = [node.played, node.waiting.kind(), node.count as usize];
        self.seen
            .insert((node.stack.columns.0, progress, node.has_held))
    }

    /// Whether the pieces that are left have enough cells to fill the rows that the task still needs.
    fn may_be_done(&self, node: Node) -> bool {
        let pieces_left = self.queue.len() - node.played;
        let still_needed = (self.task.count - node.count) as usize;
        if pieces_left == 0 || !self.has_key_piece(node) {
            return false;
        }
        let mut gaps = gaps_by_row(&node.stack);
        let rows = match self.task.kind {
            TaskKind::ClearsInARow => return pieces_left >= still_needed,
            TaskKind::PerfectClears => gaps.iter().take_while(|&&gap| gap < WIDTH).count(),
            TaskKind::GarbageRows => {
                gaps[usize::from(node.stack.to_dig)..].fill(WIDTH);
                still_needed
            }
            TaskKind::Quads => 4,
            TaskKind::SpinTriples => 3,
            TaskKind::SpinDoubles => 2,
            _ => 0,
        };
        gaps.sort_unstable();
        let cells_needed: usize = gaps[..rows].iter().sum();
        cells_needed <= 4 * pieces_left
    }

    /// A quad takes an I, and a T-spin a T.
    fn has_key_piece(&self, node: Node) -> bool {
        let key_piece = match self.task.kind {
            TaskKind::Quads => Piece::I,
            TaskKind::SpinDoubles | TaskKind::SpinTriples => Piece::T,
            _ => return true,
        };
        node.waiting == key_piece || self.queue[node.played + 1..].contains(&key_piece)
    }
}

fn gaps_by_row(stack: &Stack) -> [usize; ROWS_COUNTED] {
    let mut gaps = [WIDTH; ROWS_COUNTED];
    let height = u64::BITS - stack.columns.used_rows().leading_zeros();
    for (y, gap) in gaps.iter_mut().enumerate().take(height as usize) {
        *gap = stack
            .columns
            .0
            .iter()
            .filter(|&&column| (column >> y) & 1 == 0)
            .count();
    }
    gaps
}
