//! Turns a replay's actions into moves. Jstris records each fall and each repeat, so no timer has to be played.

use super::actions::{Action, Side, TimedAction};
use super::keys::Keys;
use crate::game::button::Button;
use crate::game::script::Move;
use crate::game::Outcome;
use crate::import::recorder::Recorder;
use crate::rules::board::VISIBLE_ROWS;
use crate::rules::rotation::Turn;

/// An action can't have happened in the well as it is here.
struct Impossible;

pub(super) struct Well<'a> {
    recorder: &'a mut Recorder,
    keys: Keys,
    rows_in_a_soft_fall: usize,
    rows_to_come: u32,
    is_between_pieces: bool,
}

impl Well<'_> {
    /// Returns the index of the first action that is impossible, if there is one.
    pub fn play(
        recorder: &mut Recorder,
        actions: &[TimedAction],
        rows_in_a_soft_fall: usize,
    ) -> Option<usize> {
        let mut well = Well {
            rows_to_come: recorder.game.goal().rows_to_dig.unwrap_or(0),
            recorder,
            keys: Keys::default(),
            rows_in_a_soft_fall,
            is_between_pieces: true,
        };
        for (index, &action) in actions.iter().enumerate() {
            if well.recorder.game.outcome() != Outcome::Playing {
                break;
            }
            if well.follow(action, &actions[index + 1..]).is_err() {
                return Some(index);
            }
        }
        None
    }

    fn follow(&mut self, action: TimedAction, later: &[TimedAction]) -> Result<(), Impossible> {
        let TimedAction { ms, what } = action;
        // Garbage rises at the time of the lock before it, and the next piece waits for it.
        if !matches!(what, Action::Garbage { .. }) {
            self.deal_if_between_pieces()?;
            self.keys.release_spent_key(self.recorder, ms);
            self.recorder.now_ms = ms;
        }
        // A press may be blocked, but the game records a repeat or a fall only if the piece moved.
        match what {
            Action::Garbage { rows, hole } => self.raise(rows, hole)?,
            Action::Tap(side) => {
                self.keys.press(self.recorder, side.button(), ms);
                self.recorder.step(side.shift());
                self.release_unless_it_repeats(side, later);
            }
            Action::Repeat(side) => {
                require(self.recorder.step(side.shift()))?;
                self.release_unless_it_repeats(side, later);
            }
            Action::Slide(side) => {
                while self.recorder.step(side.shift()) {}
                self.release_unless_it_repeats(side, later);
            }
            Action::Turn(turn) => self.tap(button_for(turn), Move::Turn(turn), ms),
            Action::HardDrop => {
                self.tap(Button::HardDrop, Move::HardDrop, ms);
                self.is_between_pieces = true;
            }
            Action::ToggleSoftDrop if self.keys.is_down(Button::SoftDrop) => {
                self.keys.release_soon(Button::SoftDrop);
            }
            Action::ToggleSoftDrop => self.keys.press(self.recorder, Button::SoftDrop, ms),
            Action::Fall => self.fall()?,
            Action::Hold if self.recorder.game.can_hold() => {
                self.tap(Button::Hold, Move::Hold, ms);
                self.enter()?;
            }
            Action::Hold => {}
        }
        Ok(())
    }

    fn tap(&mut self, button: Button, what: Move, ms: u32) {
        self.keys.press(self.recorder, button, ms);
        self.recorder.make(what);
        self.keys.release_soon(button);
    }

    fn release_unless_it_repeats(&mut self, side: Side, later: &[TimedAction]) {
        let next_shift = later.iter().map(|action| action.what).find(is_shift);
        let repeats = [Some(Action::Repeat(side)), Some(Action::Slide(side))];
        if !repeats.contains(&next_shift) {
            self.keys.release_soon(side.button());
        }
    }

    fn deal_if_between_pieces(&mut self) -> Result<(), Impossible> {
        if !self.is_between_pieces {
            return Ok(());
        }
        // In Jstris, pieces pass through blocks above the well, and most such blocks are lost. Ours don't.
        require(self.recorder.game.board().height() <= VISIBLE_ROWS)?;
        self.is_between_pieces = false;
        self.recorder.make(Move::Deal);
        self.enter()
    }

    /// A piece appears in the well's top row, or just above it if that row is in the way.
    fn enter(&mut self) -> Result<(), Impossible> {
        self.recorder.step(Move::Fall);
        require(self.recorder.game.active().is_some())
    }

    fn fall(&mut self) -> Result<(), Impossible> {
        require(self.recorder.step(Move::Fall))?;
        if self.keys.is_down(Button::SoftDrop) {
            for _ in 1..self.rows_in_a_soft_fall {
                self.recorder.step(Move::Fall);
            }
        }
        Ok(())
    }

    fn raise(&mut self, rows: u8, hole: u8) -> Result<(), Impossible> {
        require(self.is_between_pieces && u32::from(rows) <= self.rows_to_come)?;
        self.rows_to_come -= u32::from(rows);
        for _ in 0..rows {
            self.recorder.make(Move::Rise { hole });
        }
        Ok(())
    }
}

fn require(is_possible: bool) -> Result<(), Impossible> {
    is_possible.then_some(()).ok_or(Impossible)
}

fn is_shift(action: &Action) -> bool {
    matches!(
        action,
        Action::Tap(_) | Action::Repeat(_) | Action::Slide(_)
    )
}

fn button_for(turn: Turn) -> Button {
    match turn {
        Turn::Clockwise => Button::Cw,
        Turn::Counter => Button::Ccw,
        Turn::Half => Button::HalfTurn,
    }
}

impl Side {
    fn button(self) -> Button {
        match self {
            Side::Left => Button::Left,
            Side::Right => Button::Right,
        }
    }

    fn shift(self) -> Move {
        match self {
            Side::Left => Move::Left,
            Side::Right => Move::Right,
        }
    }
}
