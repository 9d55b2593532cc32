//! The people's side of a live game: whose key is whose, and which buttons their keys and fingers hold.

use super::bindings::{Bindings, Command, KeySet};
use super::gestures::{Gestures, Tuning};
use super::touch_buttons::TouchButtons;
use super::{KeySource, Pointer};
use crate::app::geometry::Rect;
use crate::game::button::Button;

/// A player, a button, and whether it goes down.
pub(crate) type Edge = (usize, Button, bool);

pub(crate) struct People {
    is_for_two: bool,
    /// With two people, the first pad to be used takes the right-hand well.
    pads: Vec<u8>,
    keys_down: Vec<(KeySource, usize, Button)>,
    pub gestures: Gestures,
    pub touch_buttons: TouchButtons,
    /// What the game has yet to be given, in order.
    pub edges: Vec<Edge>,
}

impl People {
    pub fn new(is_for_two: bool) -> People {
        let (keys_down, edges) = (Vec::with_capacity(16), Vec::with_capacity(64));
        People {
            is_for_two,
            pads: Vec::new(),
            keys_down,
            gestures: Gestures::new(),
            touch_buttons: TouchButtons::new(),
            edges,
        }
    }

    /// Who a key belongs to, and what it does.
    pub fn command(&mut self, bindings: &Bindings, source: KeySource) -> Option<(usize, Command)> {
        let solo = bindings
            .find(KeySet::Solo, source.key)
            .map(|bound| bound.command);
        if !self.is_for_two {
            return Some((0, solo?));
        }
        if source.key.is_pad() {
            if !self.pads.contains(&source.pad) {
                self.pads.push(source.pad);
            }
            return Some((usize::from(self.pads[0] == source.pad), solo?));
        }
        let shared = bindings
            .find(KeySet::Left, source.key)
            .map(|bound| (usize::from(bound.key_set == KeySet::Right), bound.command));
        shared.or(solo
            .filter(|&command| command == Command::Pause)
            .map(|command| (0, command)))
    }

    /// A second key for a button that is down presses it afresh, so that no press is lost.
    pub fn key_down(&mut self, source: KeySource, player: usize, button: Button) {
        self.keys_down.push((source, player, button));
        self.edges
            .extend([(player, button, false), (player, button, true)]);
    }

    /// A button stays down until the last of its keys is up.
    pub fn key_up(&mut self, source: KeySource) {
        let Some(index) = self.keys_down.iter().position(|&(down, ..)| down == source) else {
            return;
        };
        let (_, player, button) = self.keys_down.remove(index);
        if self
            .keys_down
            .iter()
            .all(|&(_, other_player, other)| (other_player, other) != (player, button))
        {
            self.edges.push((player, button, false));
        }
    }

    pub fn touch_button(&mut self, pointer: Pointer, buttons: &[(Button, Rect)]) {
        self.touch_buttons
            .touch(pointer, buttons, &mut |button, down| {
                self.edges.push((0, button, down))
            });
    }

    pub fn gesture(&mut self, ms: f64, pointer: Pointer, tuning: Tuning) {
        self.gestures
            .touch(ms, pointer, tuning, &mut |button, down| {
                self.edges.push((0, button, down))
            });
    }

    pub fn spend_gestures(&mut self) {
        self.gestures
            .spend_all(&mut |button, down| self.edges.push((0, button, down)));
    }

    /// Presses the directions that were held through a countdown.
    pub fn press_held_directions(&mut self, bindings: &Bindings, down: &[KeySource]) {
        self.keys_down.clear();
        self.edges.clear();
        for &source in down {
            if let Some((player, Command::Button(button @ (Button::Left | Button::Right)))) =
                self.command(bindings, source)
            {
                self.key_down(source, player, button);
            }
        }
        let touched = self
            .touch_buttons
            .down()
            .filter(|button| matches!(button, Button::Left | Button::Right));
        self.edges.extend(touched.map(|button| (0, button, true)));
    }

    pub fn let_go(&mut self) {
        self.spend_gestures();
        self.touch_buttons.forget();
        self.keys_down.clear();
        self.edges.clear();
    }
}
