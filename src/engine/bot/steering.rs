//! Steers one piece to its placement, by deciding when to press and which button.
//!
//! It finds the route again before every press, from where the piece really is. A pause, a resumed game or a misjudged
//! fall therefore can't throw it off.

use super::levels::BotLevel;
use super::move_rules::MoveRules;
use super::routes::{Dexterity, Pose, RouteStep, Routes};
use super::shape::Placement;
use crate::game::button::Button;
use crate::game::ruleset::{Micros, MS};
use crate::game::Game;
use crate::rules::board::HEIGHT;
use crate::rules::piece::Location;
use crate::rules::scoring::Spin;

/// The fall time used when there is no gravity, and the cap on slower falls. It is too long to hurry the bot.
const LONGEST_FALL_MS: u32 = 60_000;

/// The pilot's work on one piece.
pub(super) struct Steering {
    /// The number of locked pieces and the stack, which together identify this piece's turn.
    pieces: u32,
    rows: [u16; HEIGHT],
    /// The pending garbage at the time that the search started.
    pub pending_rows: u32,
    pub next_press_ms: u32,
    /// The time from one press to the next.
    pub step_ms: u32,
    pub presses: u8,
    /// The chosen placement, which is `None` until the first press.
    pub target: Option<Placement>,
    /// When the piece's fall timer last started from rest.
    falling_since: Micros,
    /// Where the last press left the piece, and with what spin.
    after_last_press: Option<Pose>,
}

impl Steering {
    /// Sets the pace for a new piece. Fast gravity hurries the bot as it would a person, because it must move while the
    /// piece is high or before it locks.
    pub fn new(game: &Game, location: Location, level: &BotLevel) -> Steering {
        let fall_ms = ms_until_it_meets_the_stack(game, location);
        let hurried_think_ms = (fall_ms / 3).max(level.rushed_ms);
        let hurried_step_ms = (fall_ms / 8).max(level.rushed_ms / 3);
        let mut think_ms = level.think_ms.min(hurried_think_ms);
        if let Some((until_lock, _)) = game.lock_timer() {
            think_ms = think_ms.min((until_lock * 2 / 3 / MS) as u32);
        }
        Steering {
            pieces: game.pieces(),
            rows: *game.board().rows(),
            pending_rows: 0,
            next_press_ms: game.time_ms() + think_ms,
            step_ms: level.step_ms.min(hurried_step_ms),
            presses: 0,
            target: None,
            falling_since: game.now(),
            after_last_press: None,
        }
    }

    /// Whether the game is still on this piece and this stack.
    pub fn is_current(&self, game: &Game) -> bool {
        self.pieces == game.pieces() && self.rows == *game.board().rows()
    }

    pub fn dexterity(&self, game: &Game) -> Dexterity {
        let keys = MoveRules::in_game(game).taps();
        Dexterity::in_game(game, keys, Micros::from(self.step_ms) * MS)
    }

    /// Where the piece will be at `ms` if nothing is pressed.
    pub fn pose_at(&self, game: &Game, ms: u32) -> Option<Pose> {
        let location = game.active()?;
        let row_time = self.dexterity(game).row_time;
        let spin = match self.after_last_press {
            Some(pose) if pose.location == location => pose.spin,
            _ => Spin::None,
        };
        let fallen_for = match row_time {
            Some(row_time) => game.now().saturating_sub(self.falling_since) % row_time,
            None => 0,
        };
        let pose = Pose {
            location,
            spin,
            fallen_for,
        };
        let wait = (Micros::from(ms) * MS).saturating_sub(game.now());
        Some(pose.after(game.board(), wait, row_time))
    }

    /// The button to press at `ms` on the way to `target`, or `None` if the target is out of reach.
    pub fn steer(&mut self, game: &Game, ms: u32, target: Placement) -> Option<Button> {
        let board = game.board();
        let dexterity = self.dexterity(game);
        let pose = self.pose_at(game, ms)?;
        let needs_hold = pose.location.piece != target.piece;
        let is_resting = !board.fits(pose.location.moved(0, -1));
        if needs_hold || is_resting {
            self.falling_since = Micros::from(ms) * MS;
        }
        if needs_hold {
            return game.can_hold().then_some(Button::Hold);
        }
        let routes = Routes::explore(board, pose, dexterity);
        let keys = routes.keys_to(target.location(), target.spin)?;
        let Some(&key) = keys.first() else {
            return Some(Button::HardDrop);
        };
        self.after_last_press = pose.pressing(board, dexterity.rotation, key);
        Some(key.button())
    }
}

/// How long the piece takes to fall to the top of the stack, which counts as at least two rows away.
fn ms_until_it_meets_the_stack(game: &Game, location: Location) -> u32 {
    let Some(row_time) = Dexterity::in_game(game, RouteStep::TAPS, 0).row_time else {
        return LONGEST_FALL_MS;
    };
    let rows = (location.lowest_row() as u64).saturating_sub(game.board().height() as u64);
    let fall_ms = row_time * rows.max(2) / MS;
    fall_ms.min(LONGEST_FALL_MS.into()) as u32
}
