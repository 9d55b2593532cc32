//! A line of placements played out, so that two can be compared step by step.

use super::record::{Sight, SEEN_PIECES};
use super::surface::Surface;
use crate::bot::position::Position;
use crate::bot::search::LOST;
use crate::bot::shape::Placement;
use crate::rules::piece::Location;
use crate::rules::scoring::{Clear, Spin};

/// One placement, on the board that the earlier ones left once their rows had cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub location: Location,
    /// Whether hold is pressed first.
    pub holds: bool,
    pub clear: Clear,
}

/// Up to six placements, without a heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Plan {
    placements: [Placement; SEEN_PIECES],
    length: u8,
}

impl Plan {
    pub fn new(first: Placement, later: &[Placement]) -> Plan {
        let mut placements = [first; SEEN_PIECES];
        let later = &later[..later.len().min(SEEN_PIECES - 1)];
        placements[1..=later.len()].copy_from_slice(later);
        Plan {
            placements,
            length: later.len() as u8 + 1,
        }
    }

    pub fn first(&self) -> Placement {
        self.placements[0]
    }
}

pub(super) struct Stage {
    pub step: Step,
    pub surface: Surface,
    /// Holes that this placement made.
    pub covered: u32,
    pub dug: u32,
    pub pending: u8,
    pub back_to_back: bool,
    /// Garbage rises after it, with a hole that no one can know, so later placements are only a guess.
    raises_garbage: bool,
}

pub(super) struct Course {
    pub plan: Plan,
    /// The search's value of the whole line.
    pub score: i32,
    /// At least one.
    pub stages: Vec<Stage>,
    /// Whether the last stage meets the mode's goal.
    pub finishes: bool,
}

impl Course {
    /// `None` if the first placement is of a piece that the position doesn't offer.
    pub fn of(sight: &Sight, position: &Position, plan: Plan, score: i32) -> Option<Course> {
        let (mut position, mut to_finish) = (position.clone(), u32::from(sight.to_finish));
        let digs = position.stack.to_dig > 0;
        let mut stages = Vec::with_capacity(SEEN_PIECES);
        for &placement in &plan.placements[..plan.length.into()] {
            let (before, holds) = (
                position.stack,
                position.queue.first() != Some(&placement.piece),
            );
            let Some(clear) = position.play(placement) else {
                break;
            };
            let (start, after) = (Surface::of(before.columns), position.stack);
            let (surface, dug) = (
                start.after(placement),
                u32::from(before.to_dig - after.to_dig),
            );
            stages.push(Stage {
                step: Step {
                    location: placement.location(),
                    holds,
                    clear,
                },
                surface,
                covered: surface.holes_since(&start),
                dug,
                pending: if clear.lines == 0 {
                    before.pending
                } else {
                    after.pending
                },
                back_to_back: after.back_to_back,
                raises_garbage: clear.lines == 0 && before.ready > 0,
            });
            to_finish = to_finish.saturating_sub(if digs { dug } else { clear.lines.into() });
            if to_finish == 0 {
                break;
            }
        }
        (!stages.is_empty()).then_some(Course {
            plan,
            score,
            stages,
            finishes: to_finish == 0,
        })
    }

    pub fn first(&self) -> &Stage {
        &self.stages[0]
    }

    pub fn is_lost(&self) -> bool {
        !self.finishes && self.score < LOST / 2
    }

    /// The steps that can be shown.
    pub fn steps(&self) -> Vec<Step> {
        let known = self
            .stages
            .iter()
            .position(|stage| stage.raises_garbage)
            .map_or(usize::MAX, |index| index + 1);
        self.stages
            .iter()
            .take(known)
            .map(|stage| stage.step)
            .collect()
    }

    pub fn total(&self, of: impl Fn(&Stage) -> u32) -> u32 {
        self.stages.iter().map(of).sum()
    }

    /// The lines of its best full T-spin, or 0.
    pub fn best_spin(&self) -> u8 {
        self.stages.iter().map(Stage::spin_lines).max().unwrap_or(0)
    }
}

impl Stage {
    pub fn spin_lines(&self) -> u8 {
        if self.step.clear.spin == Spin::Full {
            self.step.clear.lines
        } else {
            0
        }
    }
}
