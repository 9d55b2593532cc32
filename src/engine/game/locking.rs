//! What happens when a piece locks: rows clear, points and attack are counted, garbage rises and the next piece is
//! scheduled.

use super::event::{Event, Lock};
use super::in_play::InPlay;
use super::phase::Phase;
use super::ruleset::{frames, Locking, Micros, Scoring};
use super::task::LockFacts;
use super::{Game, Outcome};
use crate::rules::attack::{Circumstances, Volley};
use crate::rules::board::{RowSet, VISIBLE_ROWS};
use crate::rules::cascade;
use crate::rules::piece::Location;
use crate::rules::scoring::{Clear, Spin};

/// How many of Dig's rows are in the well at once.
const DIG_DEPTH: u32 = 10;
/// Each clear after the first in a cascade scores as at most this many lines.
const MOST_LINES_COUNTED: u32 = 4;

/// The range of the console's entry delay, and the frames that a line clear adds to it.
const SHORTEST_ENTRY_FRAMES: u64 = 10;
const LONGEST_ENTRY_FRAMES: u64 = 18;
const CLEAR_FRAMES: u64 = 18;

/// The clears that followed the first one in a cascade.
#[derive(Default)]
struct LaterClears {
    count: u32,
    lines: u32,
    last: Option<Clear>,
    points: u32,
    attack: u32,
}

impl LaterClears {
    fn add(&mut self, lines: u32) {
        let clear = Clear::plain(lines.min(MOST_LINES_COUNTED) as u8);
        self.count += 1;
        self.lines += lines;
        self.last = Some(clear);
        // The nth clear of the whole chain scores n times its value.
        self.points += (self.count + 1) * clear.points();
        self.attack += clear.attack();
    }
}

impl Game {
    pub(super) fn lock(&mut self) {
        if let Phase::Falling(falling) = self.phase {
            self.lock_at(falling.piece, falling.spin);
        }
    }

    pub(super) fn lock_at(&mut self, piece: InPlay, spin: Spin) {
        self.locked_at = Some(self.now);
        self.auto_shift.piece_locked(self.now);
        match piece {
            InPlay::Standard(location) => self.lock_standard(location, spin),
            InPlay::Colour(piece) => self.lock_colours(piece),
        }
    }

    fn lock_standard(&mut self, location: Location, spin: Spin) {
        if self.rules.locking == Locking::BlockedFall {
            self.soft_dropping = false;
        }
        let level_before = self.level();
        let (mut lock, later) = self.settle(location, spin);
        self.stats.count(&lock);
        if let Some(task) = self.goal.task {
            let pending_rows = self.pending_rows();
            let facts = LockFacts::of(&lock, &self.board_before_clear, &self.board, pending_rows);
            self.task_count = task.kind.counted(self.task_count, facts);
        }
        lock.points = self.points(lock.clear, &later, level_before);
        self.score += lock.points;
        self.last_lock = Some(lock);
        self.events.push(Event::Locked(lock));
        if self.level() > level_before {
            self.events.push(Event::LevelUp(self.level()));
        }
        self.end_or_go_on(&lock);
    }

    /// Adds the piece to the board, clears the full rows, and cancels pending garbage with the attack.
    fn settle(&mut self, location: Location, spin: Spin) -> (Lock, LaterClears) {
        self.board.place(location);
        let rows = self.board.full_rows();
        let mut clear = Clear::plain(rows.count_ones() as u8);
        clear.spin = spin;
        let garbage_cleared = self.board.garbage_rows_among(rows);
        let circumstances = Circumstances {
            difficult_streak: self.difficult_streak,
            clears_garbage: garbage_cleared > 0,
            now: self.age(),
        };
        let mut later = LaterClears::default();
        let mut chain = 0;
        if rows == 0 {
            self.clear_streak = 0;
        } else {
            later = self.clear_rows(rows);
            chain = 1 + later.count;
            clear.combo = self.clear_streak;
            clear.perfect = self.board.height() == 0;
            let keeps_back_to_back = self.rules.attack.keeps_back_to_back(clear);
            clear.back_to_back = keeps_back_to_back && self.back_to_back_ready();
            self.clear_streak += 1;
            self.difficult_streak = if keeps_back_to_back {
                self.difficult_streak + 1
            } else {
                0
            };
        }

        let mut volley = self.rules.attack.volley(clear, circumstances);
        // A perfect clear sends a fixed attack, so the later clears of a cascade add nothing to it.
        if !clear.perfect {
            volley.clear += later.attack;
        }
        let pending_before = self.pending_rows();
        let sent_attacks = self.cancel_garbage(volley);
        let lock = Lock {
            at: self.now,
            location,
            clear,
            rows,
            lines: u32::from(clear.lines) + later.lines,
            chain,
            // The caller fills in the points, because they depend on the level after these lines are counted.
            points: 0,
            attack: volley.total(),
            sent: sent_attacks.total(),
            sent_attacks,
            cancelled: pending_before - self.pending_rows(),
            surge: volley.surge.iter().sum(),
            garbage_cleared,
        };
        (lock, later)
    }

    /// Cancels pending garbage with each attack in turn, and returns what is left of them to send.
    fn cancel_garbage(&mut self, mut volley: Volley) -> Volley {
        let is_opening =
            self.carried.pieces + self.stats.pieces < self.rules.doubly_cancelling_pieces;
        let sent_so_far = self.carried.sent + self.stats.sent;
        for attack in volley.attacks_mut() {
            let cancels_double = is_opening && self.incoming.pending_rows(self.now) >= sent_so_far;
            let left = self.incoming.cancel(*attack, self.now);
            if cancels_double {
                self.incoming.cancel(*attack, self.now);
            }
            *attack = left;
        }
        volley
    }

    fn clear_rows(&mut self, mut rows: RowSet) -> LaterClears {
        let mut later = LaterClears::default();
        self.board_before_clear.clone_from(&self.board);
        if !self.rules.cascade {
            self.board.remove_rows(rows);
            return later;
        }
        loop {
            self.board.empty_rows(rows);
            while cascade::fall_one_row(&mut self.board) {}
            rows = self.board.full_rows();
            if rows == 0 {
                return later;
            }
            later.add(rows.count_ones());
        }
    }

    fn points(&self, clear: Clear, later: &LaterClears, level_before: u32) -> u64 {
        // In a cascade, the size of the last clear decides the perfect-clear bonus.
        let mut last = later.last.unwrap_or(clear);
        last.perfect = clear.perfect;
        let points = match self.rules.scoring {
            Scoring::Standard => clear.points() + later.points + last.perfect_clear_points(),
            Scoring::Plain => Clear::plain(clear.lines).points(),
            Scoring::Classic => clear.classic_points(),
        };
        let multiplier = match self.rules.scoring {
            Scoring::Standard | Scoring::Plain => level_before,
            Scoring::Classic => self.level() + 1,
        };
        u64::from(points) * u64::from(multiplier)
    }

    fn end_or_go_on(&mut self, lock: &Lock) {
        if self.is_finished() {
            return self.end(Outcome::Finished);
        }
        if has_reached(self.piece_limit, self.stats.pieces) {
            return self.end(Outcome::Failed);
        }
        // A script raises garbage and ends its game itself.
        if lock.lines == 0 && !self.follows_script() {
            let is_above_the_well = lock.location.lowest_row() >= VISIBLE_ROWS as i8;
            if (is_above_the_well && self.rules.locks_out) || self.raise_garbage() {
                self.top_out();
            }
        }
        if self.outcome() == Outcome::Playing {
            self.phase = Phase::delay_until(self.now + self.delay_after(lock));
        }
    }

    pub(super) fn top_out(&mut self) {
        if !self.rules.empties_a_full_well {
            return self.end(Outcome::ToppedOut);
        }
        self.board_before_clear = std::mem::take(&mut self.board);
        self.events.push(Event::WellEmptied);
    }

    fn is_finished(&self) -> bool {
        if let Some(task) = self.goal.task {
            return self.task_count >= task.count;
        }
        has_reached(self.goal.lines, self.stats.lines)
            || has_reached(self.goal.rows_to_dig, self.rows_dug())
            || has_reached(self.piece_limit, self.stats.pieces)
    }

    /// Raises any ready garbage and Dig rows. Returns whether a block went over the top.
    fn raise_garbage(&mut self) -> bool {
        let (attack_rows, attack_overflowed) = self.incoming.rise(&mut self.board, self.now);
        self.stats.garbage_risen += attack_rows;
        let (dig_rows, dig_overflowed) = self.top_up_dig_rows();
        let rows = attack_rows + dig_rows;
        if rows > 0 {
            self.events.push(Event::GarbageRose { rows });
        }
        attack_overflowed || dig_overflowed
    }

    /// Refills the well to `DIG_DEPTH` rows of garbage. Returns how many rose, and whether a block went over the top.
    pub(super) fn top_up_dig_rows(&mut self) -> (u32, bool) {
        let to_come = self.goal.rows_to_dig.unwrap_or(0) - self.dig_rows_dealt;
        if to_come == 0 || self.follows_script() {
            return (0, false);
        }
        let rows = to_come.min(DIG_DEPTH.saturating_sub(self.board.rows_to_dig()));
        let mut overflowed = false;
        for _ in 0..rows {
            overflowed |= self.incoming.raise_dig_row(&mut self.board, self.messiness);
        }
        self.dig_rows_dealt += rows;
        (rows, overflowed)
    }

    /// How long the clear animation of a lock may last. It is 0 for the clear that finishes the game.
    pub fn delay_after_clear(&self, lock: &Lock) -> Micros {
        if self.is_finished() {
            0
        } else {
            self.delay_after(lock)
        }
    }

    fn delay_after(&self, lock: &Lock) -> Micros {
        if self.rules.console_timing {
            console_delay_after(lock)
        } else {
            self.rules.clear_delay * Micros::from(lock.chain) + self.rules.entry_delay(self.level())
        }
    }
}

fn has_reached(limit: Option<u32>, count: u32) -> bool {
    limit.is_some_and(|limit| count >= limit)
}

/// The console's entry delay. It is shortest after a lock in the bottom two rows, and two frames longer for each band
/// of four rows above them.
fn console_delay_after(lock: &Lock) -> Micros {
    let band = (lock.location.lowest_row() as u64 + 2) / 4;
    let mut wait = (SHORTEST_ENTRY_FRAMES + 2 * band).min(LONGEST_ENTRY_FRAMES);
    if lock.lines > 0 {
        wait += CLEAR_FRAMES;
    }
    frames(wait)
}
