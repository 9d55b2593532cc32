//! What a player knows while they can still choose a move. The search that grades a move sees nothing else.

use crate::bot::bag::FULL_BAG;
use crate::bot::move_rules::{MoveRules, Spawn};
use crate::bot::placements::Fall;
use crate::bot::position::{Position, Stack};
use crate::bot::routes::{Dexterity, Pose};
use crate::game::ruleset::{Micros, MS};
use crate::game::setup::Carried;
use crate::game::Game;
use crate::rules::attack::AttackRules;
use crate::rules::board::Board;
use crate::rules::piece::Piece;
use crate::rules::rotation::Rotation;
use std::num::{NonZeroU32, NonZeroU8};

pub(super) const KNOWN_PREVIEWS: usize = 5;
/// The falling piece and the previews.
pub(super) const KNOWN_PIECES: usize = 1 + KNOWN_PREVIEWS;
/// If a row of falling takes less than this, a piece lands before a person can steer it over the stack.
const INSTANT_ROW_TIME: Micros = 20 * MS;
/// Garbage is no threat if it leaves the stack within this height.
const ROOM_TO_TAKE_GARBAGE: usize = 11;

/// The rotation system, the spawn and the gravity that a piece moves under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct SteeringRules {
    pub rotation: Rotation,
    pub spawn: Spawn,
    /// The time that a row of falling takes, if pieces fall.
    pub row_time: Option<Micros>,
}

impl Default for SteeringRules {
    /// Standard, with no gravity.
    fn default() -> SteeringRules {
        SteeringRules {
            rotation: MoveRules::STANDARD.rotation,
            spawn: Spawn::default(),
            row_time: None,
        }
    }
}

impl SteeringRules {
    pub fn in_game(game: &Game) -> SteeringRules {
        SteeringRules {
            rotation: game.rules().rotation,
            spawn: Spawn::in_game(game),
            row_time: row_time(game),
        }
    }

    /// A piece that has just spawned, or `None` if it has no room.
    pub fn spawning(self, board: &Board, piece: Piece) -> Option<Pose> {
        Pose::spawning(board, self.rotation, self.spawn, piece)
    }
}

/// Everything that the player knows except the board, which is too big to store for every move.
#[derive(Clone, Copy, Debug)]
pub(super) struct PlayerKnowledge {
    /// The falling piece and the previews. Only the first `queue_length` are valid.
    pieces: [Piece; KNOWN_PIECES],
    queue_length: u8,
    rules: MoveRules,
    pub level: u16,
    pub hold: Option<Piece>,
    /// The lines, or in Dig the garbage rows, still needed to finish the game. It is capped at 255.
    pub rows_to_finish: u8,
    /// The time to fall one row, in microseconds. This type saves memory.
    row_time: Option<NonZeroU32>,
    // The remaining fields are the same as in the bot's `Position` and `Stack`.
    can_hold: bool,
    bag: Option<NonZeroU8>,
    combo: u8,
    difficult_streak: u8,
    pending: u8,
    ready: u8,
    to_dig: u8,
    attack_rules: AttackRules,
    game_age: u8,
}

impl PlayerKnowledge {
    /// Returns `None` if no piece is falling, or if the search can't play these rules.
    pub fn of(game: &Game) -> Option<PlayerKnowledge> {
        let position = Position::with_any_rotation(game)?;
        let queue_length = position.queue.len().min(KNOWN_PIECES);
        let mut pieces = [Piece::I; KNOWN_PIECES];
        pieces[..queue_length].copy_from_slice(&position.queue[..queue_length]);
        Some(PlayerKnowledge {
            pieces,
            queue_length: queue_length as u8,
            rules: position.rules,
            level: u16::try_from(game.level()).unwrap_or(u16::MAX),
            hold: position.hold,
            rows_to_finish: u8::try_from(rows_to_finish(game)).unwrap_or(u8::MAX),
            row_time: row_time(game).and_then(|time| NonZeroU32::new(time.max(1) as u32)),
            can_hold: position.can_hold,
            bag: position.bag.and_then(NonZeroU8::new),
            combo: position.stack.combo,
            difficult_streak: position.stack.difficult_streak,
            pending: position.stack.pending,
            ready: position.stack.ready,
            to_dig: position.stack.to_dig,
            attack_rules: position.stack.attack_rules,
            game_age: position.stack.game_age,
        })
    }

    /// The position to search from, given the board.
    pub fn position(&self, board: &Board) -> Position {
        let fall = match self.row_time() {
            Some(time) if time < INSTANT_ROW_TIME => Fall::Instant,
            _ => Fall::Gentle,
        };
        let mut stack = Stack {
            combo: self.combo,
            difficult_streak: self.difficult_streak,
            pending: self.pending,
            ready: self.ready,
            to_dig: self.to_dig,
            attack_rules: self.attack_rules,
            game_age: self.game_age,
            ..Stack::default()
        };
        stack.set_board(board);
        Position {
            stack,
            rules: self.rules,
            hold: self.hold,
            can_hold: self.can_hold,
            bag: self.bag.map(NonZeroU8::get),
            fall,
            ..Position::new(self.queue())
        }
    }

    /// Like `position`, but without garbage that the stack has plenty of room for. Taking that costs nothing, since
    /// the attack that didn't cancel it is sent later.
    pub fn position_to_search(&self, board: &Board) -> Position {
        let mut position = self.position(board);
        if board.height() + usize::from(self.pending) <= ROOM_TO_TAKE_GARBAGE {
            position.stack.pending = 0;
            position.stack.ready = 0;
        }
        position
    }

    /// Sets the rows of garbage in sight, and how many of them will be ready at the lock.
    pub fn see_garbage(&mut self, pending: u32, ready: u32) {
        self.pending = u8::try_from(pending).unwrap_or(u8::MAX);
        self.ready = u8::try_from(ready).unwrap_or(u8::MAX);
    }

    pub fn pending_rows(&self) -> u8 {
        self.pending
    }

    /// The part of `Carried` that the player can see.
    pub fn carried(&self) -> Carried {
        Carried {
            combo: self.combo.into(),
            difficult_streak: self.difficult_streak.into(),
            spawn_lift: self.rules.spawn(false).lift as i8,
            ..Carried::default()
        }
    }

    /// The falling piece, then the previews.
    pub fn queue(&self) -> &[Piece] {
        &self.pieces[..usize::from(self.queue_length)]
    }

    pub fn steering(&self) -> SteeringRules {
        SteeringRules {
            rotation: self.rules.rotation,
            spawn: self.rules.spawn(self.combo > 0),
            row_time: self.row_time(),
        }
    }

    /// The time that a row of falling takes, if pieces fall.
    pub fn row_time(&self) -> Option<Micros> {
        self.row_time.map(|time| time.get().into())
    }

    /// Undoes a hold that was buffered during the delay before the piece, because that hold is part of the move being
    /// graded.
    pub fn undo_early_hold(&mut self, held_before: Option<Piece>) {
        if self.can_hold {
            return;
        }
        let Some(dealt) = self.hold else {
            return;
        };
        if held_before.is_none() {
            // The first hold drew an extra piece, which showed one more preview and changed the bag. What was in
            // the bag before isn't known, so any piece may follow.
            self.pieces.rotate_right(1);
            self.bag = self.bag.and(NonZeroU8::new(FULL_BAG));
        }
        self.pieces[0] = dealt;
        self.hold = held_before;
        self.can_hold = true;
    }

    /// Whether the pieces come in bags, so that the player can count on any piece arriving soon.
    pub fn has_bag(&self) -> bool {
        self.bag.is_some()
    }

    pub fn needs_hold_for(&self, piece: Piece) -> bool {
        piece != self.pieces[0]
    }
}

/// The time that a row of falling takes at the game's present level, if pieces fall.
fn row_time(game: &Game) -> Option<Micros> {
    Dexterity::in_game(game, &[], 0).row_time
}

fn rows_to_finish(game: &Game) -> u32 {
    let goal = game.goal();
    if let Some(rows) = goal.rows_to_dig {
        rows.saturating_sub(game.rows_dug())
    } else if let Some(lines) = goal.lines {
        lines.saturating_sub(game.lines())
    } else {
        u32::MAX
    }
}
