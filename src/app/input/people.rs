//! The people's side of a live game: whose key is whose, and which buttons their keys and fingers hold.

use super::bindings::{Bindings, Command, KeySet};
use super::gestures::{GestureTuning, Gestures};
use super::touch_buttons::TouchButtons;
use super::{KeySource, Pointer};
use crate::app::geometry::Rect;
use crate::game::button::{Button, Input};
use crate::game::controller::Controller;
use crate::game::versus::Match;
use std::collections::VecDeque;

/// A person as the controller of one well: the presses that the game has yet to be given.
pub(crate) struct Person {
    player: u8,
    /// Each button, and whether it goes down, in order.
    waiting: VecDeque<(Button, bool)>,
}

impl Person {
    fn new(player: u8) -> Person {
        // With room to spare, so that play allocates nothing.
        Person {
            player,
            waiting: VecDeque::with_capacity(64),
        }
    }

    pub fn set(&mut self, button: Button, pressed: bool) {
        self.waiting.push_back((button, pressed));
    }
}

impl Controller for Person {
    /// A person's presses have already happened, so each is due at once.
    fn next_input(&mut self, _match_state: &Match, until_ms: u32) -> Option<Input> {
        let (button, pressed) = self.waiting.pop_front()?;
        Some(Input {
            ms: until_ms,
            player: self.player,
            button,
            pressed,
        })
    }
}

#[derive(Clone, Copy)]
struct HeldKey {
    source: KeySource,
    player: usize,
    button: Button,
}

/// The one or two people at this machine. Touch always plays the first well.
pub(crate) struct People {
    pub persons: Vec<Person>,
    /// With two people, the first pad to be used takes the right-hand well.
    first_pad: Option<u8>,
    held_keys: Vec<HeldKey>,
    pub gestures: Gestures,
    pub touch_buttons: TouchButtons,
}

impl People {
    pub fn new(count: u8) -> People {
        People {
            persons: (0..count).map(Person::new).collect(),
            first_pad: None,
            held_keys: Vec::with_capacity(16),
            gestures: Gestures::new(),
            touch_buttons: TouchButtons::new(),
        }
    }

    /// Which player a key belongs to, and what it does.
    pub fn command(&mut self, bindings: &Bindings, source: KeySource) -> Option<(usize, Command)> {
        let solo_command = bindings
            .find(KeySet::Solo, source.key)
            .map(|binding| binding.command);
        if self.persons.len() == 1 {
            return Some((0, solo_command?));
        }
        if source.key.is_pad() {
            let first_pad = *self.first_pad.get_or_insert(source.pad);
            let player = if source.pad == first_pad { 1 } else { 0 };
            return Some((player, solo_command?));
        }
        match bindings.find(KeySet::Left, source.key) {
            Some(binding) if binding.key_set == KeySet::Right => Some((1, binding.command)),
            Some(binding) => Some((0, binding.command)),
            None if solo_command == Some(Command::Pause) => Some((0, Command::Pause)),
            None => None,
        }
    }

    /// A second key for a button that is down presses it afresh, so that no press is lost.
    pub fn key_down(&mut self, source: KeySource, player: usize, button: Button) {
        self.held_keys.push(HeldKey {
            source,
            player,
            button,
        });
        self.persons[player].set(button, false);
        self.persons[player].set(button, true);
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
            .any(|key| key.player == lifted.player && key.button == lifted.button);
        if !is_still_held {
            self.persons[lifted.player].set(lifted.button, false);
        }
    }

    pub fn touch_button(&mut self, pointer: Pointer, buttons: &[(Button, Rect)]) {
        let person = &mut self.persons[0];
        self.touch_buttons
            .touch(pointer, buttons, &mut |button, pressed| {
                person.set(button, pressed)
            });
    }

    pub fn gesture(&mut self, ms: f64, pointer: Pointer, tuning: GestureTuning) {
        let person = &mut self.persons[0];
        self.gestures
            .touch(ms, pointer, tuning, &mut |button, pressed| {
                person.set(button, pressed)
            });
    }

    /// For when a piece locks: whatever the same touch had still to do was meant for that piece.
    pub fn end_gestures(&mut self) {
        let person = &mut self.persons[0];
        person.waiting.retain(|&(_, pressed)| !pressed);
        self.gestures
            .spend_all(&mut |button, pressed| person.set(button, pressed));
    }

    /// Presses the directions and the soft drop that were held through a countdown.
    pub fn press_held_movements(&mut self, bindings: &Bindings, down: &[KeySource]) {
        let is_movement =
            |button| matches!(button, Button::Left | Button::Right | Button::SoftDrop);
        self.held_keys.clear();
        self.drop_waiting_presses();
        for &source in down {
            if let Some((player, Command::Button(button))) = self.command(bindings, source) {
                if is_movement(button) {
                    self.key_down(source, player, button);
                }
            }
        }
        for button in self.touch_buttons.down() {
            if is_movement(button) {
                self.persons[0].set(button, true);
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
