//! A well that is played on this machine. It runs ahead of the log, and never waits for it.

use super::message::{Batch, Step};
use super::round::Round;
use super::well::Well;
use crate::bot::Pilot;
use crate::game::button::Button;

/// Eight batches of this many steps still fit in one of the relay's messages.
const MOST_STEPS_IN_A_BATCH: usize = 150;

pub(super) struct OwnWell {
    pub well: Well,
    /// The bot that plays it, unless a person does.
    pub pilot: Option<Pilot>,
    /// The steps that are in no batch yet, and where the last batch ended.
    unsent: Vec<(u32, Step)>,
    sent_until_ms: u32,
    has_sent_end: bool,
}

impl OwnWell {
    /// Takes a well over from where the log has it. Any keys that its last owner held are let go.
    pub fn new(round: &Round, index: usize, bot_level: Option<u8>) -> OwnWell {
        let well = round.wells[index].clone();
        let mut own = OwnWell {
            sent_until_ms: well.clock_ms,
            well,
            pilot: bot_level.map(|level| Pilot::new(level).opening_in_column(index as i8)),
            unsent: Vec::new(),
            has_sent_end: !round.wells[index].is_playing(),
        };
        for button in own.well.game.held_buttons().buttons() {
            own.press(round, 0, button, false);
        }
        own
    }

    /// A press whose time has already been played counts as now.
    pub fn press(&mut self, round: &Round, ms: u32, button: Button, pressed: bool) {
        if self.well.game.held_buttons().has(button) != pressed {
            let ms = ms.max(self.well.clock_ms);
            self.step(round, ms, Step::Key(button, pressed));
        }
    }

    pub fn run_to(&mut self, round: &Round, ms: u32) {
        while let Some((due_ms, button, pressed)) = self.next_bot_input(ms) {
            self.press(round, due_ms, button, pressed);
        }
        for sender in &round.wells {
            while self.well.is_playing() && self.well.has_attack_from(sender) {
                // Garbage comes before anything else at its time, so it needs a moment that has not been played.
                let taken_ms = ms.max(self.well.clock_ms + 1);
                self.step(round, taken_ms, Step::Take(sender.index as u8));
            }
        }
        let ms = ms.max(self.well.clock_ms);
        let target = round.due_target(self.well.index, ms);
        if let Some(target) = target.filter(|&target| target != self.well.target) {
            self.step(round, ms, Step::Aim(target as u8));
        }
        self.well.advance_to(ms);
    }

    fn next_bot_input(&mut self, until_ms: u32) -> Option<(u32, Button, bool)> {
        if !self.well.is_playing() {
            return None;
        }
        self.pilot.as_mut()?.next_input(&self.well.game, until_ms)
    }

    fn step(&mut self, round: &Round, ms: u32, step: Step) {
        if self.well.is_playing() {
            self.unsent.push((ms, step));
            self.well.step(ms, step, &round.wells);
        }
    }

    /// What has been played since the last batch, or `None` if the log has had all that it needs.
    pub fn cut_batch(&mut self, round: &Round) -> Option<Batch> {
        let is_unchanged = self.unsent.is_empty() && self.sent_until_ms == self.well.clock_ms;
        if self.has_sent_end || is_unchanged {
            return None;
        }
        let count = self.unsent.len().min(MOST_STEPS_IN_A_BATCH);
        let steps: Vec<(u32, Step)> = self.unsent.drain(..count).collect();
        let until_ms = match steps.last() {
            Some(&(last_ms, _)) if !self.unsent.is_empty() => last_ms,
            _ => self.well.clock_ms,
        };
        self.has_sent_end = self.unsent.is_empty() && !self.well.is_playing();
        Some(Batch {
            round: round.serial,
            well: self.well.index as u32,
            since_ms: std::mem::replace(&mut self.sent_until_ms, until_ms),
            until_ms,
            steps,
        })
    }
}
