//! What the rest of the crate may read of a game. None of it is part of the public API.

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
use crate::rules::piece::{Location, Piece};
use crate::rules::scoring::Spin;

impl Game {
    /// What the latest input or advance caused.
    pub(crate) fn events(&self) -> &[Event] {
        &self.events
    }

    pub(crate) fn rules(&self) -> &Ruleset {
        &self.rules
    }

    pub(crate) fn goal(&self) -> &Goal {
        &self.goal
    }

    pub(crate) fn handling(&self) -> &Handling {
        &self.handling
    }

    pub(crate) fn now(&self) -> Micros {
        self.now
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    /// The board at the latest clear, with its full rows still in.
    pub(crate) fn board_before_clear(&self) -> &Board {
        &self.board_before_clear
    }

    pub(crate) fn in_play(&self) -> Option<InPlay> {
        Some(self.phase.falling()?.piece)
    }

    /// The falling piece of a standard well.
    pub(crate) fn active(&self) -> Option<Location> {
        match self.in_play()? {
            InPlay::Standard(location) => Some(location),
            InPlay::Colour(_) => None,
        }
    }

    /// The falling piece of a colour well.
    pub(crate) fn active_colours(&self) -> Option<ColourPiece> {
        match self.in_play()? {
            InPlay::Colour(piece) => Some(piece),
            InPlay::Standard(_) => None,
        }
    }

    pub(crate) fn colour_well(&self) -> Option<&ColourWell> {
        Some(&self.colours.as_ref()?.well)
    }

    /// What a colour well is showing between two pieces, and how far on that is, from 0 to 1.
    pub(crate) fn colour_stage(&self) -> Option<(&Stage, f32)> {
        let colours = self.colours.as_ref()?;
        let length = self.delay_ends_at()? - colours.stage_began_at;
        let progress = (self.now - colours.stage_began_at) as f32 / length.max(1) as f32;
        Some((&colours.stage, progress))
    }

    /// Only the blocks of the latest link.
    pub(crate) fn last_pop(&self) -> Option<&Grid> {
        self.colours.as_ref()?.last_pop.as_ref()
    }

    pub(crate) fn last_colour_lock(&self) -> Option<(Micros, ColourPiece)> {
        Some((self.locked_at?, self.colours.as_ref()?.last_piece?))
    }

    pub(crate) fn can_hold(&self) -> bool {
        let has_piece_to_swap = self.hold.is_some() || self.pieces_in_queue() > 0;
        self.rules.hold && !self.hold_used && has_piece_to_swap
    }

    /// What is left in the queue. Only a puzzle's ever runs out.
    pub(super) fn pieces_in_queue(&self) -> usize {
        if self.rules.deals_only_start {
            self.queue.given_pieces_left()
        } else {
            usize::MAX
        }
    }

    /// How many more may lock, where there is a limit.
    pub(crate) fn pieces_after_this(&self) -> usize {
        let used = self.stats.pieces + u32::from(self.in_play().is_some());
        self.piece_limit
            .map_or(usize::MAX, |limit| limit.saturating_sub(used) as usize)
    }

    /// How much of a puzzle's task is done.
    pub(crate) fn task_count(&self) -> u32 {
        self.task_count
    }

    /// What the falling piece would score if it locked where it is.
    pub(crate) fn spin(&self) -> Spin {
        self.phase
            .falling()
            .map_or(Spin::None, |falling| falling.spin)
    }

    pub(crate) fn held_buttons(&self) -> Held {
        self.held
    }

    /// The held direction that auto-shift follows.
    pub(crate) fn winning_direction(&self) -> Option<Button> {
        match self.auto_shift.direction()? {
            ShiftDirection::Left => Some(Button::Left),
            ShiftDirection::Right => Some(Button::Right),
        }
    }

    pub(crate) fn stats(&self) -> &Stats {
        &self.stats
    }

    pub(crate) fn last_lock(&self) -> Option<&Lock> {
        self.last_lock.as_ref()
    }

    /// The combo that the next clear would have.
    pub(crate) fn next_combo(&self) -> u32 {
        self.clear_streak
    }

    /// Whether a difficult clear would now be back-to-back.
    pub(crate) fn back_to_back_ready(&self) -> bool {
        self.difficult_streak > 0
    }

    /// How many clears of the present run have been back-to-back.
    pub(crate) fn back_to_back_count(&self) -> u32 {
        self.difficult_streak.saturating_sub(1)
    }

    /// The previews, and any more that the starting position listed. It never tells what the seed has yet to show.
    pub(crate) fn known_pieces(&self) -> Vec<Piece> {
        self.queue.known(self.rules.previews)
    }

    /// The previews and the pieces after them, which the player has yet to see.
    pub(crate) fn pieces_to_come(&self, count: usize) -> Vec<Piece> {
        let mut queue = self.queue.clone();
        (0..count).map(|_| queue.take()).collect()
    }

    /// The tetrominoes that can come first after the previews, as bits by `Piece::kind`.
    pub(crate) fn left_in_bag(&self) -> u8 {
        self.queue.left_in_bag(self.rules.previews)
    }

    /// Each pending attack's rows and the time it is ready to rise, oldest first.
    pub(crate) fn pending_attacks(&self) -> impl Iterator<Item = (u32, Micros)> + '_ {
        self.incoming.pending(self.now)
    }

    /// A colour well counts garbage in blocks, and so this many make a row.
    pub(crate) fn garbage_a_row(&self) -> u32 {
        self.rules.colour.map_or(1, |set| set.width as u32)
    }

    pub(crate) fn pending_rows(&self) -> u32 {
        self.pending_attacks().map(|(rows, _)| rows).sum()
    }

    pub(crate) fn rows_dug(&self) -> u32 {
        // A retry starts from a board whose rows another game dealt.
        self.dig_rows_dealt.saturating_sub(self.board.rows_to_dig())
    }

    /// `None` unless the goal is a number of lines.
    pub(crate) fn lines_left(&self) -> Option<u32> {
        Some(self.goal.lines?.saturating_sub(self.lines()))
    }

    /// `None` unless the goal is to dig.
    pub(crate) fn rows_left(&self) -> Option<u32> {
        Some(self.goal.rows_to_dig?.saturating_sub(self.rows_dug()))
    }

    /// What is left of a running lock timer, and its whole length.
    pub(crate) fn lock_timer(&self) -> Option<(Micros, Micros)> {
        let delay = self.rules.lock_delay(self.level())?;
        let lock_at = self.phase.falling()?.lock_at?;
        Some((lock_at - self.now, delay))
    }

    /// When the delay before the next piece ends.
    pub(crate) fn delay_ends_at(&self) -> Option<Micros> {
        match self.phase {
            Phase::Delay { until, .. } => Some(until),
            _ => None,
        }
    }
}
