//! Plays a TETR.IO game's events frame by frame, with that game's gravity, auto-shift and lock delay.

use super::auto_shift::{AutoShift, Side};
use super::file::{Event, EventData, EventKind, Key, Message, Options};
use super::garbage::Garbage;
use crate::game::button::{Button, Held};
use crate::game::script::Move;
use crate::import::recorder::Recorder;
use crate::rules::board::VISIBLE_ROWS;
use crate::rules::rotation::Turn;

pub(super) const FRAMES_PER_SECOND: f64 = 60.0;
/// This soft drop factor stands for an instant soft drop.
pub(super) const INSTANT_SOFT_DROP: f64 = 41.0;
/// How far above its row a piece is when it appears, and after a kick.
const HEIGHT_AT_SPAWN: f64 = 0.04;
const HEIGHT_AFTER_KICK: f64 = 0.9;
/// How many steps of gravity ignore a hard drop, after a piece has locked by itself.
const GUARDED_STEPS: u32 = 7;
/// With this many more turns than lock resets, kicks stop lifting a piece within its row, and it falls faster.
const SPARE_TURNS: u32 = 15;

/// What TETR.IO knows of the falling piece, beyond its place.
#[derive(Default)]
struct FallingPiece {
    /// The fraction of a row that it has still to fall before it is in the row below.
    height_in_row: f64,
    lowest_row: i8,
    frames_at_rest: f64,
    /// The shifts and turns since it reached `lowest_row`, and the turns among those.
    resets: u32,
    turn_resets: u32,
    turns: u32,
    is_against_wall: bool,
}

pub(super) struct Well<'a> {
    recorder: &'a mut Recorder,
    options: &'a Options,
    frame: u32,
    /// How much of the frame has been played.
    subframe: f64,
    gravity: f64,
    held: Held,
    auto_shift: AutoShift,
    piece: FallingPiece,
    guarded_steps: u32,
    garbage: Garbage,
}

impl<'a> Well<'a> {
    /// The events must be in order of frame.
    pub fn play(recorder: &'a mut Recorder, options: &'a Options, events: &[Event]) {
        let mut well = Well {
            recorder,
            options,
            frame: 0,
            subframe: 0.0,
            gravity: options.g,
            held: Held::default(),
            auto_shift: AutoShift::default(),
            piece: FallingPiece::default(),
            guarded_steps: 0,
            garbage: Garbage::new(options),
        };
        well.deal();
        for event in events {
            while well.frame < event.frame {
                well.finish_frame();
            }
            well.set_clock(well.subframe);
            match event.kind {
                EventKind::KeyDown => well.take_key(&event.data, true),
                EventKind::KeyUp => well.take_key(&event.data, false),
                EventKind::Ige => well.take_message(&event.data),
                // A piece that locks by itself in the last frame is often what ended the game.
                EventKind::End => return well.finish_frame(),
                EventKind::Other => {}
            }
        }
    }

    fn set_clock(&mut self, subframe: f64) {
        let frames = f64::from(self.frame) + subframe;
        self.recorder.now_ms = (frames * 1000.0 / FRAMES_PER_SECOND).ceil() as u32;
    }

    fn finish_frame(&mut self) {
        // What happens now belongs to this frame, so it gets the time of the last subframe.
        self.set_clock(0.9);
        self.let_time_pass(1.0 - self.subframe);
        if let Some(hole) = self.garbage.roll_in(self.frame) {
            self.recorder.make(Move::Rise { hole });
        }
        self.frame += 1;
        self.subframe = 0.0;
        if self.frame > self.options.gmargin {
            self.gravity += self.options.gincrease / FRAMES_PER_SECOND;
        }
    }

    fn let_time_pass(&mut self, frames: f64) {
        // With no piece in play, the game is over.
        if self.recorder.game.active().is_none() {
            return;
        }
        for _ in 0..self.auto_shift.repeats_in(frames, &self.options.handling) {
            self.shift();
        }
        self.apply_gravity(frames);
    }

    fn take_message(&mut self, data: &EventData) {
        match (data.message, data.attack) {
            (Some(Message::Interaction), Some(attack)) => {
                let rows = self.garbage.receive(attack);
                if rows > 0 {
                    self.recorder.make(Move::Incoming { rows });
                }
            }
            (Some(Message::InteractionConfirm), Some(attack)) => {
                self.garbage.confirm(attack, self.frame)
            }
            _ => {}
        }
    }

    fn take_key(&mut self, data: &EventData, is_down: bool) {
        let subframe = data.subframe.min(1.0);
        if subframe > self.subframe {
            self.set_clock(subframe);
            self.let_time_pass(subframe - self.subframe);
            self.subframe = subframe;
        }
        let Some(button) = data.key.and_then(button_of) else {
            return;
        };
        self.recorder.key(button, is_down);
        self.held.set(button, is_down);
        let handling = &self.options.handling;
        match (button, is_down) {
            (Button::Left, false) => self.auto_shift.release(Side::Left, handling),
            (Button::Right, false) => self.auto_shift.release(Side::Right, handling),
            (_, false) | (Button::SoftDrop, true) => {}
            (Button::Left, true) => self.press_direction(Side::Left, data.hoisted),
            (Button::Right, true) => self.press_direction(Side::Right, data.hoisted),
            (Button::Cw, true) => self.turn(Turn::Clockwise),
            (Button::Ccw, true) => self.turn(Turn::Counter),
            (Button::HalfTurn, true) if self.options.allow180 => self.turn(Turn::Half),
            (Button::HardDrop, true) if self.guarded_steps == 0 => self.lock(Move::HardDrop),
            (Button::HalfTurn | Button::HardDrop, true) => {}
            (Button::Hold, true) => self.hold(),
        }
    }

    fn press_direction(&mut self, side: Side, is_charged: bool) {
        self.auto_shift
            .press(side, is_charged, &self.options.handling);
        self.shift();
    }

    fn shift(&mut self) {
        let has_moved = self.recorder.step(self.auto_shift.side.as_move());
        self.piece.is_against_wall = !has_moved;
        if has_moved {
            self.piece.resets += 1;
            self.drop_if_gravity_is_instant();
            self.restart_lock_delay();
        }
    }

    fn turn(&mut self, turn: Turn) {
        let game = &self.recorder.game;
        let Some(from) = game.active() else {
            return;
        };
        let Some((to, _)) = game.rules().rotation.turn(game.board(), from, turn) else {
            return;
        };
        self.recorder.make(Move::Turn(turn));
        let was_kicked = (to.x, to.y) != (from.x, from.y);
        if was_kicked && self.piece.turns <= self.most_turns() {
            self.piece.height_in_row = HEIGHT_AFTER_KICK;
        }
        self.piece.resets += 1;
        self.piece.turn_resets += 1;
        self.piece.turns += 1;
        self.delay_repeats_if_against_wall();
        self.restart_lock_delay();
    }

    fn most_turns(&self) -> u32 {
        self.options.lockresets.saturating_add(SPARE_TURNS)
    }

    fn has_used_its_resets(&self) -> bool {
        self.piece.resets >= self.options.lockresets
    }

    fn restart_lock_delay(&mut self) {
        if !self.has_used_its_resets() {
            self.piece.frames_at_rest = 0.0;
        }
    }

    fn delay_repeats_if_against_wall(&mut self) {
        if self.piece.is_against_wall {
            self.auto_shift.delay(&self.options.handling);
        }
    }

    fn apply_gravity(&mut self, frames: f64) {
        self.guarded_steps = self.guarded_steps.saturating_sub(1);
        let mut rows = self.rows_to_fall(frames);
        while rows > 0.0 {
            if !self.fall(rows.min(1.0)) {
                return self.rest(frames);
            }
            rows -= rows.min(1.0);
        }
    }

    fn rows_to_fall(&self, frames: f64) -> f64 {
        let factor = self.options.handling.sdf;
        let by_gravity = self.gravity * frames;
        let rows = match self.held.has(Button::SoftDrop) {
            false => by_gravity,
            true if factor == INSTANT_SOFT_DROP => 400.0 * frames,
            // The least distance is for each step, however short the step is.
            true => (by_gravity * factor).max(0.05 * factor),
        };
        let turns_too_many = self.piece.turn_resets.saturating_sub(self.most_turns());
        rows + 0.5 * frames * f64::from(turns_too_many)
    }

    /// Lowers the piece by up to a row. Returns false if it is resting.
    fn fall(&mut self, distance: f64) -> bool {
        if !self.recorder.has_room(0, -1) {
            return false;
        }
        let mut height = ((self.piece.height_in_row - distance) * 1e6).round() / 1e6;
        // A piece is never exactly on the line between two rows.
        if height.fract() == 0.0 {
            height -= 1e-6;
        }
        if height < 0.0 {
            height += 1.0;
            self.recorder.make(Move::Fall);
        }
        self.piece.height_in_row = height;
        let row = self.recorder.game.active().map_or(0, |piece| piece.y);
        if row < self.piece.lowest_row {
            self.piece.lowest_row = row;
            self.piece.resets = 0;
            self.piece.turn_resets = 0;
        }
        true
    }

    fn drop_if_gravity_is_instant(&mut self) {
        let handling = &self.options.handling;
        let whole_well = VISIBLE_ROWS as f64;
        let is_fast = handling.sdf == INSTANT_SOFT_DROP || self.gravity * handling.sdf > whole_well;
        let is_dropping = self.held.has(Button::SoftDrop) && handling.may20g && is_fast;
        if is_dropping || self.gravity > whole_well {
            while self.fall(1.0) {}
        }
    }

    fn rest(&mut self, frames: f64) {
        self.piece.frames_at_rest += frames;
        if self.piece.frames_at_rest > self.options.locktime || self.has_used_its_resets() {
            if self.options.handling.safelock {
                self.guarded_steps = GUARDED_STEPS;
            }
            self.lock(Move::Lock);
        }
    }

    fn lock(&mut self, how: Move) {
        if self.recorder.game.active().is_none() {
            return;
        }
        let pending_before = self.recorder.game.pending_rows();
        self.recorder.make(how);
        let game = &self.recorder.game;
        match game.last_lock().filter(|lock| lock.lines > 0) {
            Some(lock) => {
                self.garbage
                    .cancel(pending_before - game.pending_rows(), self.frame);
                for rows in lock.sent_attacks.attacks() {
                    self.garbage.send(rows);
                }
            }
            None => {
                for hole in self.garbage.let_in(self.frame) {
                    self.recorder.make(Move::Rise { hole });
                }
            }
        }
        self.deal();
    }

    fn deal(&mut self) {
        self.recorder.make(Move::Deal);
        self.begin_piece();
        let holds_at_once = self.options.handling.ihs == "hold" && self.held.has(Button::Hold);
        if holds_at_once {
            self.hold();
        } else {
            self.apply_held_keys();
        }
    }

    fn hold(&mut self) {
        let game = &self.recorder.game;
        if game.active().is_some() && game.can_hold() {
            self.recorder.make(Move::Hold);
            self.begin_piece();
            self.apply_held_keys();
        }
    }

    fn begin_piece(&mut self) {
        self.delay_repeats_if_against_wall();
        self.piece = FallingPiece {
            height_in_row: HEIGHT_AT_SPAWN,
            lowest_row: self.recorder.game.active().map_or(0, |piece| piece.y),
            ..FallingPiece::default()
        };
    }

    /// Keys that are already down can turn and drop a new piece.
    fn apply_held_keys(&mut self) {
        if self.options.handling.irs == "hold" {
            let turns = [(Button::Cw, 1), (Button::HalfTurn, 2), (Button::Ccw, 3)];
            let held_turns = turns.iter().filter(|&&(button, _)| self.held.has(button));
            match held_turns.map(|&(_, quarters)| quarters).sum::<u32>() % 4 {
                1 => self.turn(Turn::Clockwise),
                2 => self.turn(Turn::Half),
                3 => self.turn(Turn::Counter),
                _ => {}
            }
        }
        self.drop_if_gravity_is_instant();
    }
}

fn button_of(key: Key) -> Option<Button> {
    match key {
        Key::MoveLeft => Some(Button::Left),
        Key::MoveRight => Some(Button::Right),
        Key::SoftDrop => Some(Button::SoftDrop),
        Key::HardDrop => Some(Button::HardDrop),
        Key::RotateCw => Some(Button::Cw),
        Key::RotateCcw => Some(Button::Ccw),
        Key::Rotate180 => Some(Button::HalfTurn),
        Key::Hold => Some(Button::Hold),
        Key::Other => None,
    }
}
