//! What follows a lock: clear, score, attack, garbage, delay.

use super::event::{Event, Lock};
use super::phase::{KeptPresses, Phase};
use super::ruleset::{frames, Locking, Micros, Scoring};
use super::{Game, Outcome};
use crate::rules::board::{RowSet, VISIBLE_ROWS};
use crate::rules::cascade;
use crate::rules::scoring::Clear;

/// How many of Dig's rows are in the well at once.
const DIG_DEPTH: u32 = 10;

/// The clears that followed the first one in a cascade.
#[derive(Default)]
struct Chain {
    clears: u32,
    lines: u32,
    last_lines: Option<u8>,
    points: u32,
    attack: u32,
}

impl Game {
    pub(super) fn lock(&mut self) {
        let Phase::Falling(falling) = self.phase else {
            return;
        };
        let (location, level_before) = (falling.location, self.level());
        self.board.place(location);
        self.soft_dropping &= self.rules.locking != Locking::BlockedFall;

        let rows = self.board.full_rows();
        let mut clear = Clear {
            spin: falling.spin,
            ..Clear::plain(rows.count_ones() as u8)
        };
        let mut chain = Chain::default();
        if rows == 0 {
            self.clear_streak = 0;
        } else {
            chain = self.clear_rows(rows);
            clear.combo = self.clear_streak;
            clear.back_to_back = clear.is_difficult() && self.last_clear_was_difficult;
            clear.perfect = self.board.height() == 0;
            self.clear_streak += 1;
            self.last_clear_was_difficult = clear.is_difficult();
        }

        let attack = clear.attack() + if clear.perfect { 0 } else { chain.attack };
        let sent = self.incoming.cancel(attack, self.now);
        let (lines, clears) = (
            u32::from(clear.lines) + chain.lines,
            u32::from(rows != 0) + chain.clears,
        );
        let lock = Lock {
            at: self.now,
            location,
            clear,
            rows,
            lines,
            chain: clears,
            attack,
            sent,
        };
        self.stats.count(&lock);
        self.score += self.points(clear, &chain, level_before);
        self.last_lock = Some(lock);
        self.events.push(Event::Locked(lock));
        if self.level() > level_before {
            self.events.push(Event::LevelUp(self.level()));
        }

        if self.is_finished() {
            self.end(Outcome::Finished);
        } else if rows == 0 && (location.lowest_row() >= VISIBLE_ROWS as i8 || self.raise_garbage())
        {
            self.end(Outcome::ToppedOut);
        } else {
            self.phase = Phase::Delay {
                until: self.now + self.delay_after(&lock),
                kept: KeptPresses::default(),
            };
        }
    }

    /// Brings Dig's rows up to their depth. Returns how many rose, and whether a block went over the top.
    pub(super) fn top_up_dig_rows(&mut self) -> (u32, bool) {
        let to_come = self.goal.rows_to_dig.unwrap_or(0) - self.dig_rows_dealt;
        let rows = if to_come == 0 {
            0
        } else {
            to_come.min(DIG_DEPTH - self.board.rows_to_dig())
        };
        self.dig_rows_dealt += rows;
        (
            rows,
            (0..rows).fold(false, |over, _| {
                self.incoming.raise_dig_row(&mut self.board) | over
            }),
        )
    }

    fn clear_rows(&mut self, mut rows: RowSet) -> Chain {
        let mut chain = Chain::default();
        self.board_before_clear.clone_from(&self.board);
        if !self.rules.cascade {
            self.board.remove_rows(rows);
            return chain;
        }
        loop {
            self.board.empty_rows(rows);
            while cascade::fall_one_row(&mut self.board) {}
            rows = self.board.full_rows();
            if rows == 0 {
                return chain;
            }
            let counted = Clear::plain(rows.count_ones().min(4) as u8);
            chain.clears += 1;
            chain.lines += rows.count_ones();
            chain.last_lines = Some(counted.lines);
            chain.points += (chain.clears + 1) * counted.points();
            chain.attack += counted.attack();
        }
    }

    fn points(&self, clear: Clear, chain: &Chain, level_before: u32) -> u64 {
        let last = chain.last_lines.map_or(clear, |lines| Clear {
            perfect: clear.perfect,
            ..Clear::plain(lines)
        });
        let (points, multiplier) = match self.rules.scoring {
            Scoring::Standard => (
                clear.points() + chain.points + last.perfect_clear_points(),
                level_before,
            ),
            Scoring::Plain => (Clear::plain(clear.lines).points(), level_before),
            Scoring::Classic => (clear.classic_points(), self.level() + 1),
        };
        u64::from(points) * u64::from(multiplier)
    }

    fn is_finished(&self) -> bool {
        let has_reached =
            |limit: Option<u32>, count: u32| limit.is_some_and(|limit| count >= limit);
        has_reached(self.goal.lines, self.stats.lines)
            || has_reached(self.goal.rows_to_dig, self.rows_dug())
            || has_reached(self.piece_limit, self.stats.pieces)
    }

    /// Returns whether a block went over the top.
    fn raise_garbage(&mut self) -> bool {
        let (attack_rows, attack_overflowed) = self.incoming.rise(&mut self.board, self.now);
        let (dig_rows, dig_overflowed) = self.top_up_dig_rows();
        if attack_rows + dig_rows > 0 {
            self.events.push(Event::GarbageRose {
                rows: attack_rows + dig_rows,
            });
        }
        attack_overflowed || dig_overflowed
    }

    fn delay_after(&self, lock: &Lock) -> Micros {
        if !self.rules.console_timing {
            return self.rules.clear_delay * Micros::from(lock.chain);
        }
        let entry = (10 + (lock.location.lowest_row() as u64 + 2) / 4 * 2).min(18);
        frames(entry + if lock.lines > 0 { 18 } else { 0 })
    }
}
