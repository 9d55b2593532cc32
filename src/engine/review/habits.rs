//! Grouping a player's faults into habits, and adding up what each has cost.

use super::reason::Reason;
use super::verdict::Grade;
use super::Review;
use crate::rules::piece::{Piece, TETROMINOES};
use std::fmt::{self, Display};

/// The letter of each count in saved files. The first seven count holes by the piece that covered them, and the rest
/// follow `OTHER_HABITS`.
const LETTERS: &str = "IOTSZJLwbhrqtpc";
const OTHER_HABITS: [Habit; 8] = [
    Habit::BlocksWell,
    Habit::BuriesHoles,
    Habit::StacksHigh,
    Habit::StacksRough,
    Habit::MissesQuads,
    Habit::MissesSpins,
    Habit::MissesPerfectClears,
    Habit::MissesCancels,
];
/// A cost below this is only a slip or two, and isn't reported as a habit.
const LEAST_COST: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    CoversHoles,
    BlocksWell,
    BuriesHoles,
    StacksHigh,
    StacksRough,
    MissesQuads,
    MissesSpins,
    MissesPerfectClears,
    MissesCancels,
}

impl Habit {
    /// The habit that a fault belongs to, or `None` if its reason is too vague to practise.
    fn behind(reason: Reason) -> Option<Habit> {
        match reason {
            Reason::CoversHole | Reason::LeavesWorseHole => Some(Habit::CoversHoles),
            Reason::BlocksWell => Some(Habit::BlocksWell),
            Reason::BuriesHole
            | Reason::MissesDig
            | Reason::DigsSlower
            | Reason::AttacksTooHigh => Some(Habit::BuriesHoles),
            Reason::TopsOut | Reason::StacksTooHigh | Reason::Higher => Some(Habit::StacksHigh),
            Reason::Rougher | Reason::NeedsAnI | Reason::ForcesHole => Some(Habit::StacksRough),
            Reason::MissesQuad | Reason::MissesQuadSetup => Some(Habit::MissesQuads),
            Reason::MissesTSpin(_) | Reason::MissesTSpinSetup => Some(Habit::MissesSpins),
            Reason::MissesPerfectClear | Reason::MissesPerfectClearSetup => {
                Some(Habit::MissesPerfectClears)
            }
            Reason::MissesCancel | Reason::KeepsSurge => Some(Habit::MissesCancels),
            Reason::DelaysFinish
            | Reason::SpendsSurge
            | Reason::CancelsNeedlessly
            | Reason::DigsTooSoon
            | Reason::BreaksBackToBack
            | Reason::ScoresLess
            | Reason::AttacksLess => None,
        }
    }
}

/// What each habit cost, in the order of `LETTERS`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct HabitCosts([u16; LETTERS.len()]);

impl HabitCosts {
    /// Reads what `Display` writes, such as `S12Z5w3`.
    pub fn from_text(mut text: &str) -> Option<HabitCosts> {
        let mut costs = HabitCosts::default();
        while let Some(letter) = text.chars().next() {
            let index = LETTERS.find(letter)?;
            let rest = &text[letter.len_utf8()..];
            let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
            costs.0[index] = rest[..digits].parse().ok()?;
            text = &rest[digits..];
        }
        Some(costs)
    }

    pub fn add(&mut self, other: HabitCosts) {
        for (cost, more) in self.0.iter_mut().zip(other.0) {
            *cost = cost.saturating_add(more);
        }
    }

    fn count(&mut self, habit: Habit, piece: Piece, cost: u16) {
        let index = match OTHER_HABITS.iter().position(|&other| other == habit) {
            Some(place) => TETROMINOES.len() + place,
            None => piece.kind(),
        };
        self.0[index] = self.0[index].saturating_add(cost);
    }

    fn cost_of_holes(&self) -> u32 {
        let by_piece = self.0[..TETROMINOES.len()].iter();
        by_piece.map(|&cost| u32::from(cost)).sum()
    }

    pub fn costliest(&self) -> Option<Habit> {
        let mut worst = Habit::CoversHoles;
        let mut worst_cost = self.cost_of_holes();
        for (habit, &cost) in OTHER_HABITS.into_iter().zip(&self.0[TETROMINOES.len()..]) {
            if u32::from(cost) > worst_cost {
                worst = habit;
                worst_cost = cost.into();
            }
        }
        (worst_cost >= LEAST_COST).then_some(worst)
    }

    /// The one or two pieces that account for at least half of the cost of holes. It is empty if none stands out.
    pub fn pieces_behind_holes(&self) -> Vec<Piece> {
        let cost_of = |piece: Piece| u32::from(self.0[piece.kind()]);
        let mut pieces = TETROMINOES.to_vec();
        while pieces.len() > 2 {
            let least = (0..pieces.len()).min_by_key(|&index| cost_of(pieces[index]));
            pieces.remove(least.unwrap_or(0));
        }
        let greatest = cost_of(pieces[0]).max(cost_of(pieces[1]));
        pieces.retain(|&piece| 2 * cost_of(piece) > greatest);
        let their_cost: u32 = pieces.iter().map(|&piece| cost_of(piece)).sum();
        if 2 * their_cost < self.cost_of_holes() {
            pieces.clear();
        }
        pieces
    }
}

impl Display for HabitCosts {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for (letter, cost) in LETTERS.chars().zip(self.0) {
            if cost > 0 {
                write!(formatter, "{letter}{cost}")?;
            }
        }
        Ok(())
    }
}

impl Review {
    /// The cost of each habit, over the moves graded so far.
    pub fn habit_costs(&self) -> HabitCosts {
        let mut costs = HabitCosts::default();
        for (logged, verdict) in self.log.moves.iter().zip(&self.verdicts) {
            // These costs are roughly proportional to each grade's least loss. Using the loss itself would let one
            // top-out outweigh a whole game.
            let cost = match verdict.grade {
                Grade::Best | Grade::Good => 0,
                Grade::Inaccuracy => 1,
                Grade::Mistake => 2,
                Grade::Blunder => 4,
            };
            if let Some(habit) = verdict.reason.and_then(Habit::behind) {
                costs.count(habit, logged.player_move.piece, cost);
            }
        }
        costs
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn costs(text: &str) -> HabitCosts {
        HabitCosts::from_text(text).unwrap()
    }

    #[test]
    fn holes_count_together_and_a_slip_is_no_habit() {
        assert_eq!(costs("S4Z4t7").costliest(), Some(Habit::CoversHoles));
        assert_eq!(costs("S4Z2t7").costliest(), Some(Habit::MissesSpins));
        assert_eq!(costs("S4w4").costliest(), None);
    }

    #[test]
    fn pieces_are_named_only_when_they_stand_out() {
        let pieces = |text| costs(text).pieces_behind_holes();
        assert_eq!(pieces("O2S7Z9"), [Piece::S, Piece::Z]);
        assert_eq!(pieces("O2J9"), [Piece::J]);
        assert_eq!(pieces("I3O3T3S4Z4J3L3"), []);
        assert_eq!(pieces("w9"), []);
    }

    #[test]
    fn costs_come_back_from_their_text_and_nothing_else_is_read() {
        assert_eq!(costs("I1S12w3p400").to_string(), "I1S12w3p400");
        for wrong in ["S", "3", "X1", "S1é2", "S99999"] {
            assert_eq!(HabitCosts::from_text(wrong), None, "{wrong}");
        }
    }
}
