//! Read-only access to a game for the app, the bot and the review. These methods may change between releases.

use super::auto_shift::ShiftDirection;
use super::button::{Button, Held};
use super::chain::Stage;
use super::event::{Event, Lock};
use super::goal::Goal;
use super::handling::Handling;
use super::in_play::InPlay;
use super::phase::Phase;
use super::ruleset::{Micros, Ruleset};
use super::stats::Stats;
use super::Game;
use crate::colour::grid::Grid;

use crate::colour::piece::ColourPiece;
use crate::colour::well::ColourWell;
use crate::rules::board::Board;
use crate::rules::garbage::Attack;
use crate::rules::piece::{Location, Piece};
use crate::rules::scoring::Spin;

impl Game {
    /// The events that the latest input or advance caused.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn rules(&self) -> &Ruleset {
        &self.rules
    }

    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    pub fn handling(&self) -> &Handling {
        &self.handling
    }

    pub fn now(&self) -> Micros {
        self.now
    }

    /// How long the game has lasted, with the time before the position that it started from.
    pub fn age(&self) -> Micros {
        self.carried.age + self.now
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The board at the latest clear, with its full rows still in.
    pub fn board_before_clear(&self) -> &Board {
        &self.board_before_clear
    }

    pub fn in_play(&self) -> Option<InPlay> {
        Some(self.phase.falling()?.piece)
    }

    /// The falling piece of a standard well.
    pub fn active(&self) -> Option<Location> {
        match self.in_play()? {
            InPlay::Standard(location) => Some(location),
            InPlay::Colour(_) => None,
        }
    }

    /// The falling piece of a colour well.
    pub fn active_colours(&self) -> Option<ColourPiece> {
        match self.in_play()? {
            InPlay::Colour(piece) => Some(piece),
            InPlay::Standard(_) => None,
        }
    }

    pub fn colour_well(&self) -> Option<&ColourWell> {
        Some(&self.colours.as_ref()?.well)
    }

    /// The stage that a colour well is showing between two pieces, and its progress from 0 to 1.
    pub fn colour_stage(&self) -> Option<(&Stage, f32)> {
        let colours = self.colours.as_ref()?;
        let length = self.delay_ends_at()? - colours.stage_began_at;
        let progress = (self.now - colours.stage_began_at) as f32 / length.max(1) as f32;
        Some((&colours.stage, progress))
    }

    /// A grid that holds only the blocks that popped in the latest link.
    pub fn last_pop(&self) -> Option<&Grid> {
        self.colours.as_ref()?.last_pop.as_ref()
    }

    pub fn last_colour_lock(&self) -> Option<(Micros, ColourPiece)> {
        Some((self.locked_at?, self.colours.as_ref()?.last_piece?))
    }

    pub fn can_hold(&self) -> bool {
        let has_piece_to_swap = self.hold.is_some() || self.pieces_in_queue() > 0;
        self.rules.hold && !self.hold_used && has_piece_to_swap
    }

    /// How many pieces are left in the queue. It is `usize::MAX` except in a puzzle, whose queue can run out.
    pub(super) fn pieces_in_queue(&self) -> usize {
        if self.rules.deals_only_start {
            self.queue.given_pieces_left()
        } else {
            usize::MAX
        }
    }

    /// How many more pieces may lock after the falling one. It is `usize::MAX` if there is no limit.
    pub fn pieces_after_this(&self) -> usize {
        let used = self.stats.pieces + u32::from(self.in_play().is_some());
        self.piece_limit
            .map_or(usize::MAX, |limit| limit.saturating_sub(used) as usize)
    }

    /// How much of a puzzle's task is done.
    pub fn task_count(&self) -> u32 {
        self.task_count
    }

    /// The spin that the falling piece would score if it locked where it is.
    pub fn spin(&self) -> Spin {
        self.phase
            .falling()
            .map_or(Spin::None, |falling| falling.spin)
    }

    pub fn held_buttons(&self) -> Held {
        self.held
    }

    /// The direction that auto-shift follows. If both are held, it is the one that was pressed last.
    pub fn auto_shift_direction(&self) -> Option<Button> {
        match self.auto_shift.direction()? {
            ShiftDirection::Left => Some(Button::Left),
            ShiftDirection::Right => Some(Button::Right),
        }
    }

    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    pub fn last_lock(&self) -> Option<&Lock> {
        self.last_lock.as_ref()
    }

    /// The combo that the next clear would have.
    pub fn next_combo(&self) -> u32 {
        self.clear_streak
    }

    /// Whether a difficult clear would now be back-to-back.
    pub fn back_to_back_ready(&self) -> bool {
        self.difficult_streak > 0
    }

    /// How many clears in the current streak have earned the back-to-back bonus.
    pub fn back_to_back_count(&self) -> u32 {
        self.difficult_streak.saturating_sub(1)
    }

    /// The rows that a surge would send if back-to-back broke now.
    pub fn charged_surge(&self) -> u32 {
        self.rules.attack.charged_surge(self.difficult_streak)
    }

    /// The previews, followed by any further pieces that the starting position listed. It never reveals hidden random
    /// pieces.
    pub fn known_pieces(&self) -> Vec<Piece> {
        self.queue.known(self.rules.previews)
    }

    /// The next `count` pieces, including those beyond the previews that the player can't see yet.
    pub fn pieces_to_come(&self, count: usize) -> Vec<Piece> {
        let mut queue = self.queue.clone();
        (0..count).map(|_| queue.take()).collect()
    }

    /// The tetrominoes that could be the first piece after the previews, as a bit set indexed by `Piece::kind`.
    pub fn left_in_bag(&self) -> u8 {
        self.queue.left_in_bag(self.rules.previews)
    }

    /// Each pending attack's rows and the time it is ready to rise, oldest first.
    pub fn pending_attacks(&self) -> impl Iterator<Item = (u32, Micros)> + '_ {
        self.incoming.pending(self.now)
    }

    /// The pending attacks in full, oldest first.
    pub fn arrived_attacks(&self) -> impl Iterator<Item = Attack> + '_ {
        self.incoming.arrived(self.now)
    }

    /// Every row of garbage that has come so far, whether it rose, was cancelled or is still pending.
    pub fn garbage_received(&self) -> u32 {
        self.stats.garbage_risen + self.stats.garbage_cancelled + self.pending_rows()
    }

    /// How many units of garbage make one row. A standard well counts garbage in rows, and a colour well in blocks.
    pub fn garbage_a_row(&self) -> u32 {
        self.rules.colour.map_or(1, |set| set.width as u32)
    }

    pub fn pending_rows(&self) -> u32 {
        self.pending_attacks().map(|(rows, _)| rows).sum()
    }

    pub fn rows_dug(&self) -> u32 {
        // A retry starts on a board with Dig rows that this game didn't deal, so the subtraction can go below zero.
        self.dig_rows_dealt.saturating_sub(self.board.rows_to_dig())
    }

    /// The lines still to clear, or `None` if the goal isn't a number of lines.
    pub fn lines_left(&self) -> Option<u32> {
        Some(self.goal.lines?.saturating_sub(self.lines()))
    }

    /// The garbage rows still to dig, or `None` if the goal isn't to dig.
    pub fn rows_left(&self) -> Option<u32> {
        Some(self.goal.rows_to_dig?.saturating_sub(self.rows_dug()))
    }

    /// The time left on the lock timer and its full length, if it is running.
    pub fn lock_timer(&self) -> Option<(Micros, Micros)> {
        let delay = self.rules.lock_delay(self.level())?;
        let lock_at = self.phase.falling()?.lock_at?;
        Some((lock_at - self.now, delay))
    }

    /// When the delay before the next piece ends.
    pub fn delay_ends_at(&self) -> Option<Micros> {
        match self.phase {
            Phase::Delay { until, .. } => Some(until),
            _ => None,
        }
    }
}
