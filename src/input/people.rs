//! The people's side of a live game: whose key is whose, and which buttons their keys and fingers hold.

use super::bindings::{Bindings, Command, KeySet};
use super::gestures::{GestureTuning, Gestures};
use super::touch_buttons::TouchButtons;
use super::{KeySource, Pointer};
use crate::geometry::Rect;
use engine::game::button::{Button, Input};
use engine::game::controller::Controller;
use engine::game::versus::Match;
use std::collections::VecDeque;

/// A person as the controller of one well: the presses that the game has yet to be given.
pub(crate) struct Person {
    pub well: usize,
    /// The buttons in order, each with whether it goes down.
    waiting: VecDeque<(Button, bool)>,
}

impl Person {
    fn new(well: usize) -> Person {
        Person {
            well,
            waiting: VecDeque::new(),
        }
    }

    pub fn set(&mut self, button: Button, pressed: bool) {
        self.waiting.push_back((button, pressed));
    }

    /// The oldest waiting button, and whether it goes down.
    pub fn take_press(&mut self) -> Option<(Button, bool)> {
        self.waiting.pop_front()
    }
}

impl Controller for Person {
    /// A person's presses have already happened, so each is due at once.
    fn next_input(&mut self, _match_state: &Match, until_ms: u32) -> Option<Input> {
        let (button, pressed) = self.take_press()?;
        Some(Input {
            ms: until_ms,
            player: self.well as u8,
            button,
            pressed,
        })
    }
}

#[derive(Clone, Copy)]
struct HeldKey {
    source: KeySource,
    person: usize,
    button: Button,
}

/// The people at this machine: one, two, or none while a demonstration plays. Touch belongs to the first.
pub(crate) struct People {
    pub persons: Vec<Person>,
    /// With two people, the first pad to be used takes the right-hand well.
    first_pad: Option<u8>,
    held_keys: Vec<HeldKey>,
    pub gestures: Gestures,
    pub touch_buttons: TouchButtons,
}

impl People {
    pub fn new(wells: &[usize]) -> People {
        People {
            persons: wells.iter().copied().map(Person::new).collect(),
            first_pad: None,
            held_keys: Vec::new(),
            gestures: Gestures::default(),
            touch_buttons: TouchButtons::default(),
        }
    }

    /// Which person a key belongs to, and what it does.
    pub fn command(&mut self, bindings: &Bindings, source: KeySource) -> Option<(usize, Command)> {
        let solo_command = bindings
            .find(KeySet::Solo, source.key)
            .map(|binding| binding.command);
        match self.persons.len() {
            0 => return None,
            1 => return Some((0, solo_command?)),
            _ => {}
        }
        if source.key.is_pad() {
            let first_pad = *self.first_pad.get_or_insert(source.pad);
            let person = if source.pad == first_pad { 1 } else { 0 };
            return Some((person, solo_command?));
        }
        match bindings.find(KeySet::Left, source.key) {
            Some(binding) if binding.key_set == KeySet::Right => Some((1, binding.command)),
            Some(binding) => Some((0, binding.command)),
            None if solo_command == Some(Command::Pause) => Some((0, Command::Pause)),
            None => None,
        }
    }

    /// Presses a button. If another key already holds it, it is released and pressed again, so that no press is lost.
    pub fn key_down(&mut self, source: KeySource, person: usize, button: Button) {
        self.held_keys.push(HeldKey {
            source,
            person,
            button,
        });
        self.persons[person].set(button, false);
        self.persons[person].set(button, true);
    }

    /// A button stays down until the last of its keys is up.
    pub fn key_up(&mut self, source: KeySource) {
        let Some(index) = self.held_keys.iter().position(|key| key.source == source) else {
            return;
        };
        let lifted = self.held_keys.remove(index);
        let is_still_held = self
            .held_keys
            .iter()
            .any(|key| key.person == lifted.person && key.button == lifted.button);
        if !is_still_held {
            self.persons[lifted.person].set(lifted.button, false);
        }
    }

    pub fn touch_button(&mut self, pointer: Pointer, buttons: &[(Button, Rect)]) {
        let Some(person) = self.persons.first_mut() else {
            return;
        };
        self.touch_buttons
            .touch(pointer, buttons, &mut |button, pressed| {
                person.set(button, pressed)
            });
    }

    pub fn gesture(&mut self, ms: f64, pointer: Pointer, tuning: GestureTuning) {
        let Some(person) = self.persons.first_mut() else {
            return;
        };
        self.gestures
            .touch(ms, pointer, tuning, &mut |button, pressed| {
                person.set(button, pressed)
            });
    }

    /// Drops what the current touches have yet to do. Call it when a piece locks, since they were meant for that piece.
    pub fn end_gestures(&mut self) {
        let Some(person) = self.persons.first_mut() else {
            return;
        };
        person.waiting.retain(|&(_, pressed)| !pressed);
        self.gestures
            .end_all(&mut |button, pressed| person.set(button, pressed));
    }

    /// Releases a soft drop that a drag is holding. Call it when the piece lands, or the next piece would fall too.
    pub fn release_dragged_soft_drop(&mut self) {
        if let (Some(person), true) = (self.persons.first_mut(), self.gestures.is_soft_dropping()) {
            person.set(Button::SoftDrop, false);
        }
    }

    /// Presses the directions and the soft drop that were held through a countdown.
    pub fn press_held_movements(&mut self, bindings: &Bindings, down: &[KeySource]) {
        let is_movement =
            |button| matches!(button, Button::Left | Button::Right | Button::SoftDrop);
        self.held_keys.clear();
        self.drop_waiting_presses();
        for &source in down {
            if let Some((person, Command::Button(button))) = self.command(bindings, source) {
                if is_movement(button) {
                    self.key_down(source, person, button);
                }
            }
        }
        let Some(person) = self.persons.first_mut() else {
            return;
        };
        for button in self.touch_buttons.down() {
            if is_movement(button) {
                person.set(button, true);
            }
        }
    }

    pub fn drop_waiting_presses(&mut self) {
        for person in &mut self.persons {
            person.waiting.clear();
        }
    }

    pub fn let_go(&mut self) {
        self.end_gestures();
        self.touch_buttons.forget();
        self.held_keys.clear();
        self.drop_waiting_presses();
    }
}
