//! The review of a game: a grade for each placement, and finesse.
//!
//! It counts nodes and never time, and uses no floats, so a replay has one review on every platform.

pub(crate) mod advice;
pub(crate) mod aim;
mod comparison;
pub(crate) mod course;
pub(crate) mod finesse;
mod judge;
pub(crate) mod reason;
mod record;
mod surface;
pub(crate) mod verdict;
mod walk;

use crate::bot::shape::Placement;
use crate::game::event::Lock;
use crate::game::setup::Start;
use crate::replay::Replay;
use crate::rules::board::Board;
use crate::rules::piece::{Location, Piece};
use advice::Attempt;
use aim::{Aim, WhyNot};
use course::{Course, Plan, Step};
use finesse::Finesse;
use judge::Judge;
use reason::Reason;
use record::{Record, Sight, SEEN_PIECES};
use serde_json::{json, Value};
use verdict::{Grade, Verdict};

/// How far a retry's queue follows the game's.
const RETRY_PIECES: usize = 200;

pub(crate) struct Review {
    record: Record,
    judge: Judge,
    /// One for each turn graded so far.
    verdicts: Vec<Verdict>,
}

/// What a list or a graph needs of one lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub verdict: Verdict,
    /// `None` where it is exempt or not judged.
    pub finesse: Option<Finesse>,
    /// When the piece appeared and locked on the match clock, rounded up.
    pub appeared_ms: u32,
    pub locked_ms: u32,
    pub round: u32,
}

/// One move in full, to draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    pub verdict: Verdict,
    /// The position as the piece appeared, before any hold.
    pub board: Board,
    pub current: Piece,
    pub hold: Option<Piece>,
    pub previews: [Piece; SEEN_PIECES - 1],
    pub played: Step,
    /// The better placement, then how its line goes on. For a best move it starts with the played one.
    pub better: Vec<Step>,
}

impl Moment {
    fn new(sight: &Sight, board: Board, played: Placement, verdict: Verdict) -> Option<Moment> {
        let position = sight.position(&board);
        let course = |plan| Course::of(sight, &position, plan, 0);
        let (played, better) = (
            course(Plan::new(played, &[]))?.first().step,
            course(verdict.better)?.steps(),
        );
        let [current, previews @ ..] = sight.queue;
        Some(Moment {
            verdict,
            board,
            current,
            hold: sight.hold,
            previews,
            played,
            better,
        })
    }
}

impl Review {
    /// Plays the replay through once. The grading is left to `work`.
    pub fn new(replay: &Replay) -> Result<Review, WhyNot> {
        let aim = Aim::of(replay.setup.mode, &replay.setup.ruleset())?;
        let record = Record::of(replay);
        Ok(Review {
            verdicts: Vec::with_capacity(record.turns.len()),
            record,
            judge: Judge::new(aim),
        })
    }

    pub fn aim(&self) -> Aim {
        self.judge.aim
    }

    /// Searches about `nodes` placements. Returns whether there is more to do.
    pub fn work(&mut self, mut nodes: u32) -> bool {
        while let Some(turn) = self.record.turns.get(self.verdicts.len()) {
            if nodes == 0 {
                return true;
            }
            if !self.judge.is_open() {
                let board = self.record.board_before(self.verdicts.len());
                nodes =
                    nodes.saturating_sub(self.judge.open(turn.sight, &board, Some(turn.played)));
            }
            if !self.judge.work(&mut nodes) {
                self.verdicts.push(
                    self.judge
                        .verdict()
                        .unwrap_or_else(|| Verdict::unopposed(turn.played)),
                );
            }
        }
        false
    }

    /// The locks graded so far, and all there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.verdicts.len(), self.record.turns.len())
    }

    /// The mean over the moves graded so far, from 0 to 100. With no move it is 100.
    pub fn accuracy(&self) -> u32 {
        let (sum, count) = (
            self.verdicts.iter().map(Verdict::accuracy).sum::<u32>(),
            self.verdicts.len() as u32,
        );
        (sum + count / 2).checked_div(count).unwrap_or(100)
    }

    /// The moves graded so far, in order.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> + '_ {
        (0..self.verdicts.len()).map(|index| self.move_at(index))
    }

    /// `index` must be of a graded move.
    pub fn move_at(&self, index: usize) -> Move {
        let record::Turn {
            finesse,
            appeared_ms,
            locked_ms,
            round,
            ..
        } = self.record.turns[index];
        Move {
            verdict: self.verdicts[index],
            finesse,
            appeared_ms,
            locked_ms,
            round,
        }
    }

    /// `None` for a move that isn't graded yet.
    pub fn moment(&self, index: usize) -> Option<Moment> {
        let (&verdict, turn) = (self.verdicts.get(index)?, &self.record.turns[index]);
        Moment::new(
            &turn.sight,
            self.record.board_before(index),
            turn.played,
            verdict,
        )
    }

    /// Up to `count` faulty moves, by grade and then cost. Of a run with one reason, only the costliest is a moment.
    pub fn worst_moments(&self, count: usize) -> Vec<usize> {
        let mut worst: Vec<usize> = Vec::new();
        while worst.len() < count {
            let verdict = |index: usize| self.verdicts[index];
            let is_fresh = |&index: &usize| {
                verdict(index).grade >= Grade::Inaccuracy
                    && worst.iter().all(|&other| {
                        index.abs_diff(other) > 2 || verdict(index).reason != verdict(other).reason
                    })
            };
            let candidates = (0..self.verdicts.len()).rev().filter(is_fresh);
            let Some(next) =
                candidates.max_by_key(|&index| (verdict(index).grade, verdict(index).loss))
            else {
                break;
            };
            worst.push(next);
        }
        worst
    }

    /// The position before a move, with the queue that the game went on to deal.
    pub fn retry(&self, index: usize) -> Option<Start> {
        let hold = self.record.turns.get(index)?.sight.hold;
        Some(Start {
            board: self.record.board_before(index),
            queue: self.record.queue_from(index, RETRY_PIECES),
            hold,
        })
    }

    /// Starts to grade the first lock of a game from `retry(index)`. `None` if the lock isn't from that position.
    pub fn attempt(&self, index: usize, lock: &Lock) -> Option<Attempt> {
        let (sight, at) = (self.record.turns.get(index)?.sight, lock.location);
        let board = self.record.board_before(index);
        let is_offered =
            !sight.holds_for(at.piece) || sight.position(&board).swap() == Some(at.piece);
        (is_offered && board.fits(at) && board.landing(at) == at)
            .then(|| Attempt::new(self.aim(), sight, board, Placement::at(at, lock.clear.spin)))
    }

    /// What `stackwell review` prints. It is text, since a long game's moves would take ten times the memory as values.
    pub fn to_json(&self, say: &dyn Fn(Reason) -> String) -> String {
        let letter = |piece: Piece| piece.letter().to_string();
        let cells = |at: Location| {
            at.sorted_cells()
                .into_iter()
                .map(|(x, y)| json!([x, y]))
                .collect::<Value>()
        };
        let entry = |(turn, verdict): (&record::Turn, &Verdict)| {
            let best = verdict.better.first();
            json!({
                "piece": letter(turn.played.piece),
                "cells": cells(turn.played.location()),
                "grade": verdict.grade.id(),
                "best": {"piece": letter(best.piece), "cells": cells(best.location()), "hold": turn.sight.holds_for(best.piece)},
                "reason": verdict.reason.map(say).unwrap_or_default(),
            })
        };
        let mut text = format!(r#"{{"accuracy":{},"moves":["#, self.accuracy());
        for (index, graded) in self.record.turns.iter().zip(&self.verdicts).enumerate() {
            text += if index == 0 { "" } else { "," };
            text += &entry(graded).to_string();
        }
        text + "]}"
    }
}

#[cfg(test)]
mod tests;
