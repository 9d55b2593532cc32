//! Where the time of a race went. This needs no search.
//!
//! Each piece is compared with the player's own usual piece, so the figures say what a steadier game at the same speed
//! would have saved.

use super::median;
use super::move_log::{LoggedMove, MoveLog};
use super::surface::Surface;
use crate::bot::columns::Columns;
use crate::game::goal::Goal;
use crate::rules::board::WIDTH;
use std::cmp::Reverse;

pub const LINES_PER_SPLIT: u32 = 10;
const SLOWEST_PIECES: usize = 5;
/// A piece is a hesitation if it takes twice the usual time, or this much longer than it.
const HESITATION_MS: u32 = 500;
const BLOCKS_PER_PIECE: u32 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RaceTime {
    /// The clock at each tenth line, or in Dig each tenth row, and at the finish.
    pub splits_ms: Vec<u32>,
    /// The indices of the slowest moves, slowest first.
    pub slowest: Vec<usize>,
    pub lost: TimeLost,
    /// The time of a piece with no hesitation and no extra press, and the time of one press.
    pub usual_piece_ms: u32,
    pub press_ms: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delay {
    Start,
    Hesitation,
    ExtraPresses,
    Holes,
}

impl Delay {
    pub const ALL: [Delay; 4] = [
        Delay::Start,
        Delay::Hesitation,
        Delay::ExtraPresses,
        Delay::Holes,
    ];
}

/// The milliseconds lost to each `Delay`, in the order of `Delay::ALL`. None is counted twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct TimeLost(pub [u32; 4]);

impl TimeLost {
    pub fn to(self, delay: Delay) -> u32 {
        self.0[delay as usize]
    }

    pub fn total(self) -> u32 {
        self.0.into_iter().fold(0, u32::saturating_add)
    }

    pub fn largest_first(self) -> [Delay; 4] {
        let mut delays = Delay::ALL;
        delays.sort_by_key(|&delay| Reverse(self.to(delay)));
        delays
    }

    fn add(&mut self, delay: Delay, ms: u32) {
        self.0[delay as usize] += ms;
    }
}

impl RaceTime {
    /// Returns `None` if no piece was placed.
    pub(super) fn of(log: &MoveLog, goal: Goal) -> Option<RaceTime> {
        let moves = &log.moves;
        let last_lock_ms = moves.last()?.locked_ms;
        let press_ms = median(moves.iter().filter_map(time_per_press).collect());
        let extra_ms = |logged: &LoggedMove| extra_press_ms(logged, press_ms);
        let steady_ms = |logged: &LoggedMove| logged.time_ms() - extra_ms(logged);
        let usual_piece_ms = median(moves.iter().map(steady_ms).collect());

        let mut lost = TimeLost::default();
        let mut spoilt_rows = 0;
        let mut surface = Surface::of(Columns::default());
        for (index, logged) in moves.iter().enumerate() {
            let before = Surface::of(Columns::of(&log.board_before(index)));
            surface = before.after(logged.player_move);
            spoilt_rows += surface
                .holed_row_count()
                .saturating_sub(before.holed_row_count());
            let excess_ms = steady_ms(logged).saturating_sub(usual_piece_ms);
            lost.add(Delay::ExtraPresses, extra_ms(logged));
            if index == 0 {
                lost.add(Delay::Start, excess_ms);
            } else if before.is_tuck(logged.player_move) {
                lost.add(Delay::Holes, excess_ms);
            } else if excess_ms >= usual_piece_ms.min(HESITATION_MS) {
                lost.add(Delay::Hesitation, excess_ms);
            }
        }

        // In Dig, a row with a new hole is one more row to fill. In a race for lines it counts like any other once it
        // clears, so only those that are still there at the end are wasted.
        let wasted_blocks = match goal.rows_to_dig {
            Some(_) => spoilt_rows * WIDTH as u32,
            None => surface.blocks_in_holed_rows(),
        };
        let wasted_ms = (wasted_blocks / BLOCKS_PER_PIECE).saturating_mul(usual_piece_ms);
        lost.add(
            Delay::Holes,
            wasted_ms.min(last_lock_ms.saturating_sub(lost.total())),
        );

        let mut slowest: Vec<usize> = (0..moves.len()).collect();
        slowest.sort_by_key(|&index| Reverse(moves[index].time_ms()));
        slowest.truncate(SLOWEST_PIECES);
        Some(RaceTime {
            splits_ms: splits_ms(moves, goal),
            slowest,
            lost,
            usual_piece_ms,
            press_ms,
        })
    }
}

/// The time between a piece's presses, if it had any before its drop.
fn time_per_press(logged: &LoggedMove) -> Option<u32> {
    let pressing_ms = logged.time_ms().saturating_sub(logged.wait_ms.into());
    pressing_ms.checked_div(logged.finesse?.presses.into())
}

fn extra_press_ms(logged: &LoggedMove, press_ms: u32) -> u32 {
    let faults = logged.finesse.map_or(0, |finesse| finesse.faults);
    press_ms.saturating_mul(faults.into()).min(logged.time_ms())
}

fn splits_ms(moves: &[LoggedMove], goal: Goal) -> Vec<u32> {
    let length = goal.length().unwrap_or(0);
    let mut splits = Vec::new();
    let mut done = 0;
    for logged in moves {
        done += match goal.rows_to_dig {
            Some(_) => u32::from(logged.dug),
            None => u32::from(logged.clear.lines),
        };
        let splits_passed = if done >= length {
            length.div_ceil(LINES_PER_SPLIT)
        } else {
            done / LINES_PER_SPLIT
        };
        splits.resize(splits_passed as usize, logged.locked_ms);
    }
    splits
}
