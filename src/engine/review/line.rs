//! Simulating a line of play, which is a sequence of placements, so that two lines can be compared step by step.

use super::knowledge::{PlayerKnowledge, KNOWN_PIECES};
use super::surface::Surface;
use crate::bot::position::Position;
use crate::bot::search::LOST;
use crate::bot::shape::Placement;
use crate::rules::piece::Location;
use crate::rules::scoring::{Clear, Spin};

/// One move of a line. Its location is on the board that the earlier moves leave, after their rows have cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineStep {
    pub location: Location,
    /// Whether hold is pressed first.
    pub holds: bool,
    pub clear: Clear,
}

/// From one to six placements. Every verdict keeps one, so it is an array and not a `Vec`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PlacementSequence {
    placements: [Placement; KNOWN_PIECES],
    length: u8,
}

impl PlacementSequence {
    pub fn single(placement: Placement) -> PlacementSequence {
        PlacementSequence {
            placements: [placement; KNOWN_PIECES],
            length: 1,
        }
    }

    /// The first six of `placements`, which must not be empty.
    pub fn from_slice(placements: &[Placement]) -> PlacementSequence {
        let length = placements.len().min(KNOWN_PIECES);
        let mut sequence = PlacementSequence::single(placements[0]);
        sequence.placements[..length].copy_from_slice(&placements[..length]);
        sequence.length = length as u8;
        sequence
    }

    pub fn first(&self) -> Placement {
        self.placements[0]
    }

    pub fn as_slice(&self) -> &[Placement] {
        &self.placements[..usize::from(self.length)]
    }
}

/// One move of a line, and its results.
pub(super) struct SimulatedMove {
    pub step: LineStep,
    /// The stack that it left, before any garbage rose.
    pub surface: Surface,
    pub new_holes: u32,
    pub attack: u32,
    /// Whether its attack includes a surge.
    pub spends_surge: bool,
    /// The rows of Dig's garbage that it cleared, and the rows of any garbage.
    pub rows_dug: u32,
    pub garbage_cleared: u32,
    /// The rows of incoming garbage that it cancelled.
    pub cancelled: u32,
    /// The rows of incoming garbage that it didn't cancel, whether they rose or not.
    pub uncancelled_garbage: u8,
    /// How many clears in a row have kept back-to-back after it.
    pub difficult_streak: u8,
    /// Whether garbage rises after this move. No one can know where its hole will be, so later moves are only a guess.
    pub raises_garbage: bool,
}

impl SimulatedMove {
    /// Plays `placement` on `position`. `None` if the position doesn't offer its piece.
    fn play(position: &mut Position, placement: Placement) -> Option<SimulatedMove> {
        let before = position.stack;
        let holds = position.queue.first() != Some(&placement.piece);
        if position.queue.is_empty() {
            // The queue has run out, but whichever piece comes next can be swapped for the held one.
            position.queue.extend(position.hold.take());
        }
        let clear = position.play(placement)?;
        let after = position.stack;

        let surface_before = Surface::of(before.columns);
        let surface = surface_before.after(placement);
        let clears_lines = clear.lines > 0;
        Some(SimulatedMove {
            step: LineStep {
                location: placement.location(),
                holds,
                clear,
            },
            surface,
            new_holes: surface.holes_since(&surface_before),
            attack: before.attack_on_the_way_to(&after, clear),
            spends_surge: before.volley(clear, false).surge != [0; 3],
            rows_dug: u32::from(before.to_dig - after.to_dig),
            garbage_cleared: before
                .garbage_rows
                .saturating_sub(after.garbage_rows)
                .into(),
            cancelled: if clears_lines {
                u32::from(before.pending - after.pending)
            } else {
                0
            },
            uncancelled_garbage: if clears_lines {
                after.pending
            } else {
                before.pending
            },
            difficult_streak: after.difficult_streak,
            raises_garbage: !clears_lines && before.ready > 0,
        })
    }

    /// The lines that it cleared with a full T-spin, or 0.
    pub fn t_spin_lines(&self) -> u8 {
        if self.step.clear.spin == Spin::Full {
            self.step.clear.lines
        } else {
            0
        }
    }
}

pub(super) struct SimulatedLine {
    pub placements: PlacementSequence,
    /// The search's value of the whole line, or 0 if it doesn't come from a search.
    pub score: i32,
    /// The moves in order, of which there is at least one.
    pub steps: Vec<SimulatedMove>,
    /// Whether the last step meets the mode's goal.
    pub finishes: bool,
    /// The level, which multiplies points.
    pub level: u16,
}

impl SimulatedLine {
    /// Plays the placements, and stops early if the mode's goal is reached. Returns `None` if the position doesn't
    /// offer the first piece.
    pub fn play(
        knowledge: &PlayerKnowledge,
        position: &Position,
        placements: PlacementSequence,
    ) -> Option<SimulatedLine> {
        let is_digging = position.stack.to_dig > 0;
        let mut position = position.clone();
        let mut rows_to_finish = u32::from(knowledge.rows_to_finish);
        let mut steps = Vec::with_capacity(KNOWN_PIECES);
        for &placement in placements.as_slice() {
            let Some(simulated) = SimulatedMove::play(&mut position, placement) else {
                break;
            };
            let progress = if is_digging {
                simulated.rows_dug
            } else {
                u32::from(simulated.step.clear.lines)
            };
            steps.push(simulated);
            rows_to_finish = rows_to_finish.saturating_sub(progress);
            if rows_to_finish == 0 {
                break;
            }
        }
        if steps.is_empty() {
            return None;
        }
        Some(SimulatedLine {
            placements,
            score: 0,
            steps,
            finishes: rows_to_finish == 0,
            level: knowledge.level,
        })
    }

    pub fn first(&self) -> &SimulatedMove {
        &self.steps[0]
    }

    pub fn last(&self) -> &SimulatedMove {
        &self.steps[self.steps.len() - 1]
    }

    /// Whether the line tops out. Such a line scores `LOST` plus its rewards, which never come near half of `LOST`.
    pub fn tops_out(&self) -> bool {
        !self.finishes && self.score < LOST / 2
    }

    pub fn starts_with_a_hole(&self) -> bool {
        self.first().new_holes > 0
    }

    pub fn has_step_at(&self, location: Location) -> bool {
        self.steps
            .iter()
            .any(|simulated| simulated.step.location == location)
    }

    /// The moves worth showing, which end with the first one after which garbage rises.
    pub fn steps_to_show(&self) -> Vec<LineStep> {
        let mut shown = Vec::new();
        for simulated in &self.steps {
            shown.push(simulated.step);
            if simulated.raises_garbage {
                break;
            }
        }
        shown
    }

    pub fn points(&self) -> u32 {
        self.clears().map(Clear::points).sum()
    }

    pub fn attack(&self) -> u32 {
        self.steps.iter().map(|step| step.attack).sum()
    }

    pub fn quads(&self) -> usize {
        self.clears().filter(|clear| clear.lines == 4).count()
    }

    pub fn perfect_clears(&self) -> usize {
        self.clears().filter(|clear| clear.perfect).count()
    }

    pub fn rows_dug(&self) -> u32 {
        self.steps.iter().map(|step| step.rows_dug).sum()
    }

    pub fn garbage_cleared(&self) -> u32 {
        self.steps.iter().map(|step| step.garbage_cleared).sum()
    }

    pub fn cancelled(&self) -> u32 {
        self.steps.iter().map(|step| step.cancelled).sum()
    }

    pub fn new_holes(&self) -> u32 {
        self.steps.iter().map(|step| step.new_holes).sum()
    }

    /// The lines of its best full T-spin, or 0.
    pub fn best_t_spin_lines(&self) -> u8 {
        let lines = self.steps.iter().map(SimulatedMove::t_spin_lines);
        lines.max().unwrap_or(0)
    }

    fn clears(&self) -> impl Iterator<Item = Clear> + '_ {
        self.steps.iter().map(|simulated| simulated.step.clear)
    }
}
