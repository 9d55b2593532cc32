//! Plays a game through its buttons, at one of the eight levels.
//!
//! It finds the route again before every press, from where the piece really is. So a pause, a saved game or a
//! misjudged fall costs it nothing.

use super::levels::Level;
use super::position::Position;
use super::routes::{reachable, Dexterity, Pose, RouteStep, Routes};
use super::search::Search;
use super::shape::Placement;
use crate::game::button::Button;
use crate::game::handling::Handling;
use crate::game::ruleset::{Micros, MS};
use crate::game::Game;
use crate::rules::board::HEIGHT;
use crate::rules::piece::Location;
use crate::rules::scoring::Spin;

/// The search that a press may do itself when `think` was given no time. It takes about 0.1 ms.
const LEAST_NODES: u32 = 1_500;
/// A piece that has taken this many presses is dropped where it is.
const MOST_PRESSES: u8 = 24;
const LONGEST_TAP_MS: u32 = 60;
/// New garbage restarts the search only with this long left to think.
const RETHINK_MS: u32 = 60;

pub(crate) struct Pilot {
    level: Level,
    search: Search,
    turn: Option<Turn>,
    /// The game's clock at the last look, to notice a new round.
    seen_ms: u32,
    /// The time of the last input given out, and that of the release to follow it.
    input_ms: u32,
    release_ms: u32,
}

/// The work on one piece.
struct Turn {
    /// The count of locked pieces and the stack, which tell one turn from another.
    pieces: u32,
    rows: [u16; HEIGHT],
    /// The pending garbage that the search knows of.
    pending: u32,
    press_ms: u32,
    step_ms: u32,
    presses: u8,
    target: Option<Placement>,
    /// When the piece's fall timer last started from rest.
    falling_since: Micros,
    /// Where the last press left the piece, and with what spin.
    spun: Option<(Location, Spin)>,
}

impl Pilot {
    /// The handling that its game should have.
    pub const HANDLING: Handling = Handling {
        soft_drop_factor: 0,
        ..Handling::DEFAULT
    };

    pub fn new(level: u8) -> Pilot {
        let level = Level::numbered(level);
        Pilot {
            level,
            search: level.search(),
            turn: None,
            seen_ms: 0,
            input_ms: 0,
            release_ms: 0,
        }
    }

    /// Searches about `nodes` more placements. Returns false when there is nothing more to think about.
    pub fn think(&mut self, game: &Game, nodes: u32) -> bool {
        self.look(game);
        self.turn.as_ref().is_some_and(|turn| turn.target.is_none())
            && self.search.think_until(
                self.search
                    .nodes()
                    .saturating_add(nodes)
                    .min(self.level.nodes),
            )
            && self.search.nodes() < self.level.nodes
    }

    /// The next press or release up to `until_ms` on the game's clock. Apply it before asking again.
    pub fn next_input(&mut self, game: &Game, until_ms: u32) -> Option<(u32, Button, bool)> {
        self.look(game);
        let now_ms = game.time_ms();
        // A game that didn't take the last input has been stopped by the end of its round.
        if now_ms < self.input_ms {
            return None;
        }
        let press_ms = self.turn.as_ref()?.press_ms;
        let held = game.held_buttons().buttons().next();
        let ms = if held.is_some() {
            self.release_ms.min(press_ms)
        } else {
            press_ms
        }
        .max(now_ms);
        if ms > until_ms {
            return None;
        }
        let button = held.or_else(|| self.press(game, ms))?;
        self.input_ms = ms;
        Some((ms, button, held.is_none()))
    }

    /// The placement that it is steering for.
    #[cfg(test)]
    pub(super) fn target(&self) -> Option<Placement> {
        self.turn.as_ref()?.target
    }

    /// Notices a new piece, a new round or new garbage.
    fn look(&mut self, game: &Game) {
        let now_ms = game.time_ms();
        if now_ms < self.seen_ms {
            (self.turn, self.input_ms, self.release_ms) = (None, 0, 0);
        }
        self.seen_ms = now_ms;
        let Some(location) = game.active() else {
            self.turn = None;
            return;
        };
        match &self.turn {
            Some(turn) if turn.pieces == game.pieces() && turn.rows == *game.board().rows() => {
                if turn.target.is_some()
                    || turn.pending == game.pending_rows()
                    || now_ms + RETHINK_MS > turn.press_ms
                {
                    return;
                }
            }
            _ => self.turn = Some(self.new_turn(game, location)),
        }
        let press_ms = self.turn.as_ref().map_or(now_ms, |turn| turn.press_ms);
        self.start_search(game, press_ms.max(now_ms));
    }

    /// Gravity hurries it as it would a person: it must move while the piece is high, or before it locks.
    fn new_turn(&self, game: &Game, location: Location) -> Turn {
        let row = Dexterity::in_game(game, RouteStep::TAPS, 0)
            .row
            .unwrap_or(Micros::MAX / 64);
        let clearance = (location.lowest_row() as u64).saturating_sub(game.board().height() as u64);
        let fall_ms = (row * clearance.max(2) / MS).min(60_000) as u32;
        let lock_ms = game
            .lock_timer()
            .map_or(u32::MAX, |(left, _)| (left * 2 / 3 / MS) as u32);
        let think_ms = self
            .level
            .think_ms
            .min((fall_ms / 3).max(self.level.rushed_ms))
            .min(lock_ms);
        Turn {
            pieces: game.pieces(),
            rows: *game.board().rows(),
            pending: 0,
            press_ms: game.time_ms() + think_ms,
            step_ms: self
                .level
                .step_ms
                .min((fall_ms / 8).max(self.level.rushed_ms / 3)),
            presses: 0,
            target: None,
            falling_since: game.now(),
            spun: None,
        }
    }

    /// Searches among the placements that will still be in reach at `ms`.
    fn start_search(&mut self, game: &Game, ms: u32) {
        let (Some(turn), Some(mut position)) = (&mut self.turn, Position::of(game)) else {
            return;
        };
        position.has_hold &= self.level.uses_hold();
        turn.pending = game.pending_rows();
        let first = turn
            .pose_at(game, ms)
            .map(|pose| reachable(game.board(), pose, position.swap(), turn.hands(game)));
        self.search.start(&position, first.as_deref());
    }

    fn choose(&mut self) -> Option<Placement> {
        self.search.think_until(LEAST_NODES.min(self.level.nodes));
        Some(self.search.best_line()?.placements[0])
    }

    fn press(&mut self, game: &Game, ms: u32) -> Option<Button> {
        let mut target = self.turn.as_ref()?.target.or_else(|| self.choose());
        let mut button = target.and_then(|target| self.turn.as_mut()?.steer(game, ms, target));
        if button.is_none() {
            self.start_search(game, ms);
            target = self.choose();
            button = target.and_then(|target| self.turn.as_mut()?.steer(game, ms, target));
        }
        let turn = self.turn.as_mut()?;
        (turn.target, turn.press_ms, turn.presses) =
            (target, ms + turn.step_ms, turn.presses.saturating_add(1));
        self.release_ms = ms + (turn.step_ms / 2).min(LONGEST_TAP_MS);
        Some(
            button
                .filter(|_| turn.presses <= MOST_PRESSES)
                .unwrap_or(Button::HardDrop),
        )
    }
}

impl Turn {
    fn hands(&self, game: &Game) -> Dexterity {
        Dexterity::in_game(game, RouteStep::TAPS, Micros::from(self.step_ms) * MS)
    }

    /// Where the piece will be at `ms` if nothing is pressed.
    fn pose_at(&self, game: &Game, ms: u32) -> Option<Pose> {
        let (location, row) = (game.active()?, self.hands(game).row);
        let spin = self
            .spun
            .filter(|&(at, _)| at == location)
            .map_or(Spin::None, |(_, spin)| spin);
        let fallen_for = row.map_or(0, |row| game.now().saturating_sub(self.falling_since) % row);
        Some(
            Pose {
                location,
                spin,
                fallen_for,
            }
            .after(
                game.board(),
                (Micros::from(ms) * MS).saturating_sub(game.now()),
                row,
            ),
        )
    }

    /// The button to press at `ms` on the way to `target`. `None` if that is out of reach.
    fn steer(&mut self, game: &Game, ms: u32, target: Placement) -> Option<Button> {
        let (board, hands, pose) = (game.board(), self.hands(game), self.pose_at(game, ms)?);
        let swaps = pose.location.piece != target.piece;
        if swaps || !board.fits(pose.location.moved(0, -1)) {
            self.falling_since = Micros::from(ms) * MS;
        }
        if swaps {
            return game.can_hold().then_some(Button::Hold);
        }
        let keys = Routes::explore(board, pose, hands).keys_to(target.location(), target.spin)?;
        let Some(&key) = keys.first() else {
            return Some(Button::HardDrop);
        };
        self.spun = pose
            .pressing(board, hands.rotation, key)
            .map(|after| (after.location, after.spin));
        Some(key.button())
    }
}
