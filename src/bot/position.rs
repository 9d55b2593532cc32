//! What a player can see of a game, and how one placement changes it.

use super::bag::bag_without;
use super::columns::{rows_below, Columns};
use super::placements::Fall;
use super::shape::{Placement, SPAWN_Y};
use crate::game::ruleset::{Gravity, Micros, MS};
use crate::game::Game;
use crate::rules::board::{RowSet, WIDTH};
use crate::rules::garbage::MOST_ROWS_A_LOCK;
use crate::rules::piece::Piece;
use crate::rules::randomizer::Randomizer;
use crate::rules::rotation::Rotation;
use crate::rules::scoring::Clear;

/// With a row time under this, a piece lands before it can be steered over the stack.
const INSTANT_ROW_TIME: Micros = 8 * MS;
/// Garbage that is ready this soon will rise at the next lock.
const NEXT_LOCK: Micros = 300 * MS;

/// A place to search from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub stack: Stack,
    /// The falling piece, then the previews. Tetrominoes only.
    pub queue: Vec<Piece>,
    pub hold: Option<Piece>,
    /// Whether the rules have hold.
    pub has_hold: bool,
    /// Whether it may be used for the falling piece.
    pub can_hold: bool,
    /// What can follow the queue, as bits by kind. `None` without a bag to count.
    pub bag: Option<u8>,
    /// How the pieces after the first will fall.
    pub fall: Fall,
}

/// The part of a position that placements change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stack {
    pub columns: Columns,
    /// The combo that the next clear would have.
    pub combo: u8,
    pub back_to_back: bool,
    /// Rows of incoming garbage, and how many of them will be ready at the next lock.
    pub pending: u8,
    pub ready: u8,
    /// How many of the lowest rows count as dug when they clear.
    pub to_dig: u8,
}

impl Position {
    /// An empty well with hold.
    pub fn new(queue: &[Piece]) -> Position {
        Position {
            stack: Stack::default(),
            queue: queue.to_vec(),
            hold: None,
            has_hold: true,
            can_hold: true,
            bag: None,
            fall: Fall::Gentle,
        }
    }

    /// `None` when no piece is falling, and under rules that the bot doesn't play.
    pub fn of(game: &Game) -> Option<Position> {
        if game.rules().rotation != Rotation::Srs {
            return None;
        }
        Position::with_any_rotation(game)
    }

    /// For a search that finds its own placements.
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
        })
    }

    /// The piece that hold would bring in.
    pub fn swap(&self) -> Option<Piece> {
        if !self.has_hold || !self.can_hold {
            return None;
        }
        self.hold.or(self.queue.get(1).copied())
    }

    /// Plays the falling piece, or holds it if `placement` is of the other. `None` if it is of neither.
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
        let capped = |count: u32| u8::try_from(count).unwrap_or(u8::MAX);
        Stack {
            columns: Columns::of(game.board()),
            combo: capped(game.next_combo()),
            back_to_back: game.back_to_back_ready(),
            pending: capped(game.pending_rows()),
            ready: capped(ready),
            to_dig: capped(game.board().rows_to_dig()),
        }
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
            clear.back_to_back = self.back_to_back && clear.is_difficult();
            clear.perfect = self.columns.used_rows() == 0;
            self.combo = self.combo.saturating_add(1);
            self.back_to_back = clear.is_difficult();
            self.pending = self.pending.saturating_sub(clear.attack() as u8);
            let dug_rows = rows & rows_below(self.to_dig.into());
            self.to_dig -= dug_rows.count_ones() as u8;
        }
        self.ready = self.pending;
        clear
    }

    /// Whether blocks stand where most pieces appear, which is on the four cells of a new T.
    #[inline(always)]
    pub fn is_blocked(&self) -> bool {
        const ARM: RowSet = 0b01 << SPAWN_Y;
        const MIDDLE: RowSet = 0b11 << SPAWN_Y;
        let columns = &self.columns.0;
        let in_the_way = (columns[3] & ARM) | (columns[4] & MIDDLE) | (columns[5] & ARM);
        in_the_way != 0
    }

    /// No player sees the hole before it rises, so assume the worst: under the highest column.
    #[cold]
    fn raise_garbage(&mut self) {
        let rows = self.ready.min(MOST_ROWS_A_LOCK as u8);
        let hole = (0..WIDTH).max_by_key(|&x| self.columns.0[x]).unwrap_or(0);
        self.columns.raise(rows, hole);
        self.pending = self.pending.saturating_sub(rows);
    }
}
