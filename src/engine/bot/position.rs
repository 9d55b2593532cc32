//! What a player can see of a game, and how one placement changes it.

use super::bag::bag_without;
use super::columns::{rows_below, Columns};
use super::move_rules::{MoveRules, Spawn};
use super::placements::Fall;
use super::shape::{Placement, SPAWN_Y};
use crate::game::ruleset::{Gravity, Micros, Ruleset, MS, SECOND};
use crate::game::Game;
use crate::rules::attack::{AttackRules, Circumstances, Volley};
use crate::rules::board::{Board, RowSet, HEIGHT, WIDTH};
use crate::rules::garbage::MOST_ROWS_PER_LOCK;
use crate::rules::piece::Piece;
use crate::rules::randomizer::Randomizer;
use crate::rules::scoring::Clear;

/// If a row of falling takes less than this, a piece lands before it can be steered over the stack.
const INSTANT_ROW_TIME: Micros = 8 * MS;
/// Garbage that will be ready within this time is assumed to rise at the next lock.
const NEXT_LOCK: Micros = 300 * MS;
/// The unit of `Stack::game_age`. Attacks grow by about 3% in this time, once they grow at all.
const AGE_STEP: Micros = 4 * SECOND;

/// The position that a search starts from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub stack: Stack,
    /// The falling piece, then the previews. Tetrominoes only.
    pub queue: Vec<Piece>,
    pub hold: Option<Piece>,
    /// Whether the rules have hold.
    pub has_hold: bool,
    /// Whether hold may be used on the falling piece.
    pub can_hold: bool,
    /// The pieces that can follow the queue, as a bit set indexed by `Piece::kind`. It is `None` if pieces don't come
    /// in bags.
    pub bag: Option<u8>,
    /// How the pieces after the first will fall.
    pub fall: Fall,
    pub rules: MoveRules,
}

/// The part of a position that placements change, with all that decides their attack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stack {
    pub columns: Columns,
    /// The combo that the next clear would have.
    pub combo: u8,
    /// How many clears in a row have kept back-to-back. It stops at 1 if the rules don't reward a longer streak.
    pub difficult_streak: u8,
    /// Rows of incoming garbage, and how many of them will be ready at the next lock.
    pub pending: u8,
    pub ready: u8,
    /// How many of the lowest rows count as dug when they clear.
    pub to_dig: u8,
    /// How many of the lowest rows have garbage in them.
    pub garbage_rows: u8,
    pub attack_rules: AttackRules,
    /// How long the game has lasted, in steps of `AGE_STEP`.
    pub game_age: u8,
}

impl Position {
    /// An empty well with hold, under Standard.
    pub fn new(queue: &[Piece]) -> Position {
        Position {
            stack: Stack::default(),
            queue: queue.to_vec(),
            hold: None,
            has_hold: true,
            can_hold: true,
            bag: None,
            fall: Fall::Gentle,
            rules: MoveRules::STANDARD,
        }
    }

    /// The same position under the rotation, top-out and attack of `rules`.
    pub fn under(mut self, rules: &Ruleset) -> Position {
        self.rules = MoveRules::of(rules);
        self.stack.attack_rules = rules.attack;
        self
    }

    /// Where the falling piece, or the one from hold, spawns.
    pub fn spawn(&self) -> Spawn {
        self.rules.spawn(self.stack.combo > 0)
    }

    /// The position in a game. Returns `None` if no piece is falling, or if the bot can't play these rules.
    pub fn of(game: &Game) -> Option<Position> {
        if !game.rules().rotation.is_srs() {
            return None;
        }
        Position::with_any_rotation(game)
    }

    /// Like `of`, but accepts any rotation system. It is for searches that generate their own placements.
    pub fn with_any_rotation(game: &Game) -> Option<Position> {
        let rules = game.rules();
        if rules.pentominoes {
            return None;
        }
        let mut queue = vec![game.active()?.piece];
        queue.extend(game.next_pieces());
        let has_bag = rules.randomizer == Randomizer::Bag;
        let is_instant = rules.gravity != Gravity::Off
            && rules.gravity.row_time(game.level()) < INSTANT_ROW_TIME;
        Some(Position {
            stack: Stack::of(game),
            queue,
            hold: game.held_piece(),
            has_hold: rules.hold,
            can_hold: game.can_hold(),
            bag: has_bag.then(|| game.left_in_bag()),
            fall: if is_instant {
                Fall::Instant
            } else {
                Fall::Gentle
            },
            rules: MoveRules::in_game(game),
        })
    }

    /// The piece that hold would bring in.
    pub fn swap(&self) -> Option<Piece> {
        if !self.has_hold || !self.can_hold {
            return None;
        }
        self.hold.or(self.queue.get(1).copied())
    }

    /// Plays `placement`, using hold first if it is for the piece that hold offers. Returns `None` if neither piece
    /// matches.
    pub fn play(&mut self, placement: Placement) -> Option<Clear> {
        let falling = *self.queue.first()?;
        if placement.piece != falling {
            if self.swap() != Some(placement.piece) {
                return None;
            }
            // An empty hold brings in the first preview, so two pieces leave the queue.
            if self.hold.is_none() {
                self.queue.remove(0);
            }
            self.hold = Some(falling);
        }
        self.queue.remove(0);
        self.can_hold = true;
        Some(self.stack.play(placement))
    }

    /// Adds a preview, and takes it out of the bag.
    pub fn reveal(&mut self, piece: Piece) {
        self.queue.push(piece);
        if let Some(bag) = self.bag {
            self.bag = Some(bag_without(bag, piece));
        }
    }
}

impl Stack {
    fn of(game: &Game) -> Stack {
        let mut ready = 0;
        for (rows, ready_at) in game.pending_attacks() {
            if ready_at <= game.now() + NEXT_LOCK {
                ready += rows;
            }
        }
        let mut stack = Stack {
            combo: capped(game.next_combo().into()),
            pending: capped(game.pending_rows().into()),
            ready: capped(ready.into()),
            to_dig: capped(game.board().rows_to_dig().into()),
            attack_rules: game.rules().attack,
            game_age: capped(game.age() / AGE_STEP),
            ..Stack::default()
        };
        stack.set_board(game.board());
        stack.set_back_to_back(game.back_to_back_ready(), game.back_to_back_count().into());
        stack
    }

    pub fn set_board(&mut self, board: &Board) {
        self.columns = Columns::of(board);
        self.garbage_rows = board.garbage_rows_among(rows_below(board.height())) as u8;
    }

    /// Sets the streak. `count` is how many of its clears have earned the bonus.
    pub fn set_back_to_back(&mut self, is_ready: bool, count: u64) {
        let streak = if is_ready { count.saturating_add(1) } else { 0 };
        self.difficult_streak = capped(streak).min(self.longest_streak());
    }

    /// Whether a difficult clear would now be back-to-back.
    #[inline(always)]
    pub fn back_to_back(&self) -> bool {
        self.difficult_streak > 0
    }

    #[inline(always)]
    fn longest_streak(&self) -> u8 {
        match self.attack_rules {
            AttackRules::Added => 1,
            AttackRules::Surge | AttackRules::Chaining => u8::MAX,
        }
    }

    /// The streak that charges a surge, which is 0 if the rules have none.
    #[inline(always)]
    pub fn surge_streak(&self) -> u8 {
        match self.attack_rules {
            AttackRules::Surge => self.difficult_streak,
            AttackRules::Added | AttackRules::Chaining => 0,
        }
    }

    /// The attacks that a clear on this stack sends.
    #[inline(always)]
    pub fn volley(&self, clear: Clear, clears_garbage: bool) -> Volley {
        let circumstances = Circumstances {
            difficult_streak: self.difficult_streak.into(),
            clears_garbage,
            now: Micros::from(self.game_age) * AGE_STEP,
        };
        self.attack_rules.volley(clear, circumstances)
    }

    /// The total of `volley`, with a short cut for Standard.
    #[inline(always)]
    fn attack(&self, clear: Clear, clears_garbage: bool) -> u32 {
        match self.attack_rules {
            AttackRules::Added => clear.attack(),
            _ => self.volley(clear, clears_garbage).total(),
        }
    }

    /// The rows of attack from the placement that made `clear` and turned this stack into `after`.
    #[inline(always)]
    pub fn attack_on_the_way_to(&self, after: &Stack, clear: Clear) -> u32 {
        self.attack(clear, after.garbage_rows < self.garbage_rows)
    }

    #[inline(always)]
    pub fn play(&mut self, placement: Placement) -> Clear {
        let rows = self.columns.lock(placement);
        let mut clear = Clear {
            spin: placement.spin,
            ..Clear::default()
        };
        if rows == 0 {
            self.combo = 0;
            if self.ready > 0 {
                self.raise_garbage();
            }
        } else {
            clear.lines = rows.count_ones() as u8;
            clear.combo = self.combo.into();
            clear.perfect = self.columns.used_rows() == 0;
            let keeps_streak = self.attack_rules.keeps_back_to_back(clear);
            clear.back_to_back = self.back_to_back() && keeps_streak;
            let garbage_cleared = (rows & rows_below(self.garbage_rows.into())).count_ones() as u8;
            if self.pending > 0 {
                let attack = self.attack(clear, garbage_cleared > 0);
                self.pending = self.pending.saturating_sub(capped(attack.into()));
            }
            self.combo = self.combo.saturating_add(1);
            self.difficult_streak = if keeps_streak {
                let longer = self.difficult_streak.saturating_add(1);
                longer.min(self.longest_streak())
            } else {
                0
            };
            self.garbage_rows -= garbage_cleared;
            let dug_rows = rows & rows_below(self.to_dig.into());
            self.to_dig -= dug_rows.count_ones() as u8;
        }
        self.ready = self.pending;
        clear
    }

    /// Whether the usual spawn position is blocked.
    #[inline(always)]
    pub fn is_blocked(&self) -> bool {
        self.is_blocked_at(0)
    }

    /// Whether the position `lift` rows above the usual spawn is blocked. It tests the four cells of a newly spawned T,
    /// which is where most pieces appear.
    #[inline(always)]
    pub(super) fn is_blocked_at(&self, lift: u8) -> bool {
        let arm: RowSet = 0b01 << SPAWN_Y << lift;
        let middle: RowSet = 0b11 << SPAWN_Y << lift;
        let columns = &self.columns.0;
        let in_the_way = (columns[3] & arm) | (columns[4] & middle) | (columns[5] & arm);
        in_the_way != 0
    }

    /// Raises the ready garbage. A player can't see the hole in advance, so this assumes the worst: that it is under
    /// the highest column.
    #[cold]
    fn raise_garbage(&mut self) {
        let rows = self.ready.min(MOST_ROWS_PER_LOCK as u8);
        let hole = (0..WIDTH).max_by_key(|&x| self.columns.0[x]).unwrap_or(0);
        self.raise(rows, hole);
        self.pending = self.pending.saturating_sub(rows);
    }

    /// Raises up to 20 garbage rows that share one hole.
    pub fn raise(&mut self, rows: u8, hole: usize) {
        self.columns.raise(rows, hole);
        self.garbage_rows = (self.garbage_rows + rows).min(HEIGHT as u8);
    }
}

#[inline(always)]
fn capped(count: u64) -> u8 {
    u8::try_from(count).unwrap_or(u8::MAX)
}
