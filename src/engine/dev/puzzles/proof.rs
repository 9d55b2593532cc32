//! The exhaustive search that proves a puzzle: every order that hold allows, and every placement with its tucks and
//! spins. It leaves a position only when counting shows that the task can't be done from there.

use super::bounds::may_be_done;
use super::well::Well;
use crate::bot::placements::{Fall, Generator};
use crate::bot::shape::Placement;
use crate::game::setup::Setup;
use crate::game::task::{Task, TaskKind};
use crate::rules::board::WIDTH;
use crate::rules::piece::Piece;
use std::collections::{BTreeMap, HashSet};

/// If a proof needs more placements than this, its puzzle is rejected.
const MOST_PLACEMENTS: usize = 300_000;

#[derive(Debug, PartialEq, Eq)]
pub struct Proof {
    /// One solution for each stack that can be left. All perfect clears leave the same, so they are told apart by the
    /// stack before the last piece.
    pub solutions: Vec<Vec<Placement>>,
    /// The number of intermediate positions that counting can't rule out.
    pub plausible_positions: usize,
    pub needs_hold: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Flaw {
    NoSolution,
    /// The task can be done with a piece left over.
    Trivial,
    /// There are more solutions than pieces, or than three for a short puzzle.
    ManySolutions,
    TooLarge,
}

#[derive(Clone, Copy)]
struct Node {
    well: Well,
    /// The oldest piece not yet played, which is falling or held.
    waiting: Piece,
    has_held: bool,
}

struct Prover<'a> {
    task: Task,
    queue: &'a [Piece],
    generator: Generator,
    placements_tried: usize,
    played: Vec<Placement>,
    seen: HashSet<([u64; WIDTH], [u8; 7])>,
    endings: BTreeMap<[u64; WIDTH], Vec<Placement>>,
    is_solved_without_hold: bool,
}

pub fn prove(setup: &Setup, task: Task) -> Result<Proof, Flaw> {
    // A held piece gives the same choices as one at the front of the queue.
    let start = &setup.start;
    let pieces: Vec<Piece> = start.hold.iter().chain(&start.queue).copied().collect();
    let mut prover = Prover {
        task,
        queue: &pieces,
        generator: Generator::default(),
        placements_tried: 0,
        played: Vec::new(),
        seen: HashSet::new(),
        endings: BTreeMap::new(),
        is_solved_without_hold: false,
    };
    prover.generator.set_rotation(setup.ruleset().rotation);
    let well = Well::of(setup);
    if may_be_done(&well, task, prover.queue) {
        prover.search(Node {
            well,
            waiting: prover.queue[0],
            has_held: false,
        })?;
    }
    if prover.endings.is_empty() {
        return Err(Flaw::NoSolution);
    }
    Ok(Proof {
        solutions: prover.endings.into_values().collect(),
        plausible_positions: prover.seen.len(),
        needs_hold: !prover.is_solved_without_hold,
    })
}

impl Prover<'_> {
    fn search(&mut self, node: Node) -> Result<(), Flaw> {
        let Some(&next) = self.queue.get(self.played.len() + 1) else {
            return self.try_piece(node, node.waiting, &[]);
        };
        let mut left = self.queue[self.played.len() + 1..].to_vec();
        let in_order = Node {
            waiting: next,
            ..node
        };
        self.try_piece(in_order, node.waiting, &left)?;
        if next == node.waiting {
            return Ok(());
        }
        left[0] = node.waiting;
        let held = Node {
            has_held: true,
            ..node
        };
        self.try_piece(held, next, &left)
    }

    /// Tries each placement of `piece`, after which the pieces in `left` remain.
    fn try_piece(&mut self, node: Node, piece: Piece, left: &[Piece]) -> Result<(), Flaw> {
        let mut placements = Vec::new();
        let add = |placement| placements.push(placement);
        self.generator
            .for_each_placement(&node.well.stack.columns, piece, Fall::Gentle, add);
        self.placements_tried += placements.len();
        if self.placements_tried > MOST_PLACEMENTS {
            return Err(Flaw::TooLarge);
        }
        for placement in placements {
            let after = Node {
                well: node.well.after(placement, self.task.kind),
                ..node
            };
            self.played.push(placement);
            if after.well.has_done(self.task) {
                self.note_solution(&node, &after)?;
            } else if may_be_done(&after.well, self.task, left) && self.is_new(&after) {
                self.search(after)?;
            }
            self.played.pop();
        }
        Ok(())
    }

    fn note_solution(&mut self, before: &Node, after: &Node) -> Result<(), Flaw> {
        if self.played.len() < self.queue.len() {
            return Err(Flaw::Trivial);
        }
        self.is_solved_without_hold |= !after.has_held;
        let ending = match self.task.kind {
            TaskKind::PerfectClears => before.well,
            _ => after.well,
        };
        self.endings
            .entry(ending.stack.columns.0)
            .or_insert_with(|| self.played.clone());
        if self.endings.len() > self.queue.len().max(3) {
            return Err(Flaw::ManySolutions);
        }
        Ok(())
    }

    fn is_new(&mut self, node: &Node) -> bool {
        let well = &node.well;
        let progress = [
            self.played.len() as u8,
            node.waiting.kind() as u8,
            node.has_held.into(),
            well.count as u8,
            well.pending_rows as u8,
            well.stack.combo,
            well.stack.difficult_streak,
        ];
        self.seen.insert((well.stack.columns.0, progress))
    }
}
