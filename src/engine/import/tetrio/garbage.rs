//! When TETR.IO's garbage rises, and where its holes are. A file stores neither.
//!
//! The holes come from a random stream that also moves on whenever an attack is cancelled, so this follows the
//! engine's queue of attacks row by row.

use super::dice::Dice;
use super::file::{Attack, Options};
use crate::rules::board::WIDTH;
use std::collections::VecDeque;

/// At most this many rows rise after one lock, whatever the room's cap.
const HIGHEST_CAP: f64 = 40.0;

struct Pending {
    rows: u8,
    number: u32,
    /// `None` until the server has confirmed the attack.
    ready_frame: Option<u32>,
}

/// An attack of this player's that the opponent may not have received yet.
struct Outgoing {
    rows: u32,
    number: u32,
}

/// Rows that a lock has let in, in a room where they rise one by one. They can be cancelled until they do.
struct RollingEntry {
    holes: VecDeque<u8>,
    next_frame: u32,
    frames_between_rows: u32,
    frames_after_a_clear: u32,
}

pub(super) struct Garbage {
    pending: VecDeque<Pending>,
    rolling: Option<RollingEntry>,
    outgoing: Vec<Outgoing>,
    attacks_sent: u32,
    cancels_on_the_way: bool,
    wait_frames: u32,
    rows_per_lock: usize,
    dice: Dice,
    /// The hole of the oldest pending attack, once it has been drawn.
    hole: Option<u8>,
}

impl Garbage {
    pub fn new(options: &Options) -> Garbage {
        let rolling = (options.garbageentry == "continuous").then(|| RollingEntry {
            holes: VecDeque::new(),
            next_frame: 0,
            frames_between_rows: options.garbageare,
            frames_after_a_clear: options.garbagearebump,
        });
        Garbage {
            pending: VecDeque::new(),
            rolling,
            outgoing: Vec::new(),
            attacks_sent: 0,
            cancels_on_the_way: matches!(options.passthrough.as_str(), "zero" | "consistent"),
            wait_frames: options.garbagespeed,
            rows_per_lock: options.garbagecap.min(HIGHEST_CAP) as usize,
            dice: Dice::new(options.seed),
            hole: None,
        }
    }

    pub fn send(&mut self, rows: u32) {
        self.attacks_sent += 1;
        let number = self.attacks_sent;
        self.outgoing.push(Outgoing { rows, number });
    }

    /// Queues an attack, less whatever it crossed on its way. Returns the rows that are left of it.
    pub fn receive(&mut self, attack: Attack) -> u8 {
        let mut rows = attack.rows;
        if self.cancels_on_the_way {
            self.outgoing
                .retain(|own| own.number > attack.last_received && own.rows > 0);
            for own in &mut self.outgoing {
                let crossed = own.rows.min(rows);
                own.rows -= crossed;
                rows -= crossed;
            }
        }
        let rows = u8::try_from(rows).unwrap_or(u8::MAX);
        if rows > 0 {
            self.pending.push_back(Pending {
                rows,
                number: attack.number,
                ready_frame: None,
            });
        }
        rows
    }

    pub fn confirm(&mut self, attack: Attack, frame: u32) {
        let mut pending = self.pending.iter_mut();
        if let Some(confirmed) = pending.find(|pending| pending.number == attack.number) {
            confirmed.ready_frame = Some(frame.saturating_add(self.wait_frames));
        }
    }

    /// Follows the engine, which has cancelled this many rows with a clear in this frame.
    pub fn cancel(&mut self, mut rows: u32, frame: u32) {
        if let Some(rolling) = &mut self.rolling {
            let resumes_at = frame.saturating_add(rolling.frames_after_a_clear);
            rolling.next_frame = rolling.next_frame.max(resumes_at);
            while rows > 0 && rolling.holes.pop_front().is_some() {
                rows -= 1;
            }
        }
        for _ in 0..rows {
            self.use_up_row();
        }
    }

    /// Lets in the ready rows after a lock in this frame. Returns the holes of those that rise at once.
    pub fn let_in(&mut self, frame: u32) -> Vec<u8> {
        let mut holes = Vec::new();
        while holes.len() < self.rows_per_lock && self.has_row_ready(frame) {
            // Each row draws a number, but only the game's first row takes its hole from that.
            let drawn = self.dice.roll(WIDTH) as u8;
            holes.push(*self.hole.get_or_insert(drawn));
            self.use_up_row();
        }
        if let Some(rolling) = &mut self.rolling {
            rolling.holes.extend(holes.drain(..));
        }
        holes
    }

    /// The hole of the row, if any, that rolls in at the end of this frame.
    pub fn roll_in(&mut self, frame: u32) -> Option<u8> {
        let rolling = self.rolling.as_mut()?;
        if frame < rolling.next_frame {
            return None;
        }
        let hole = rolling.holes.pop_front()?;
        rolling.next_frame = (frame + 1).saturating_add(rolling.frames_between_rows);
        Some(hole)
    }

    fn has_row_ready(&self, frame: u32) -> bool {
        let ready_frame = self.pending.front().and_then(|oldest| oldest.ready_frame);
        ready_frame.is_some_and(|ready_frame| ready_frame <= frame)
    }

    fn use_up_row(&mut self) {
        let Some(oldest) = self.pending.front_mut() else {
            return;
        };
        oldest.rows -= 1;
        if oldest.rows == 0 {
            self.pending.pop_front();
            // The first number decides whether the hole moves, which under the usual options it always does.
            self.dice.roll(WIDTH);
            self.hole = Some(self.dice.roll(WIDTH) as u8);
        }
    }
}
