//! Which keys do what in play.

use super::keys::Key::{self, Board, Pad};
use crate::platform::{KeyCode as K, PadButton as P};
use engine::game::button::Button;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Button(Button),
    Pause,
    Restart,
    Undo,
    Redo,
    Hint,
}

impl Command {
    /// The name in the settings file.
    pub fn id(self) -> &'static str {
        match self {
            Command::Button(button) => button.id(),
            Command::Pause => "pause",
            Command::Restart => "restart",
            Command::Undo => "undo",
            Command::Redo => "redo",
            Command::Hint => "hint",
        }
    }
}

/// A set of bindings: for one player, or for either of two players at one keyboard. Pads always use `Solo`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum KeySet {
    Solo,
    Left,
    Right,
}

impl KeySet {
    pub const ALL: [KeySet; 3] = [KeySet::Solo, KeySet::Left, KeySet::Right];

    /// The name in the settings file.
    pub fn id(self) -> &'static str {
        match self {
            KeySet::Solo => "solo",
            KeySet::Left => "left_player",
            KeySet::Right => "right_player",
        }
    }

    pub fn commands(self) -> impl Iterator<Item = Command> {
        self.defaults().iter().map(|&(command, _)| command)
    }

    fn defaults(self) -> DefaultKeys {
        match self {
            KeySet::Solo => SOLO_KEYS,
            KeySet::Left => LEFT_PLAYER_KEYS,
            KeySet::Right => RIGHT_PLAYER_KEYS,
        }
    }

    pub fn default_keys(self, command: Command) -> &'static [Key] {
        match self.defaults().iter().find(|(other, _)| *other == command) {
            Some((_, keys)) => keys,
            None => &[],
        }
    }

    /// Whether keys of the two sets are in use at the same time.
    fn plays_with(self, other: KeySet) -> bool {
        match self {
            KeySet::Solo => other == KeySet::Solo,
            KeySet::Left | KeySet::Right => other != KeySet::Solo,
        }
    }
}

/// Each command of a set, with its keys, in the order that pages and saved files list them.
type DefaultKeys = &'static [(Command, &'static [Key])];

/// Under Wayland a non-Latin layout's letters can't be told apart, so commands also get a key that is no letter.
const SOLO_KEYS: DefaultKeys = &[
    (
        Command::Button(Button::Left),
        &[Board(K::Left), Board(K::A), Pad(P::Left)],
    ),
    (
        Command::Button(Button::Right),
        &[Board(K::Right), Board(K::D), Pad(P::Right)],
    ),
    (
        Command::Button(Button::SoftDrop),
        &[Board(K::Down), Board(K::S), Pad(P::Down)],
    ),
    (
        Command::Button(Button::HardDrop),
        &[Board(K::Space), Pad(P::Up)],
    ),
    (
        Command::Button(Button::Cw),
        &[Board(K::Up), Board(K::W), Board(K::X), Pad(P::South)],
    ),
    (
        Command::Button(Button::Ccw),
        &[Board(K::Z), Board(K::End), Pad(P::East)],
    ),
    (
        Command::Button(Button::HalfTurn),
        &[Board(K::Q), Board(K::PageDown), Pad(P::North)],
    ),
    (
        Command::Button(Button::Hold),
        &[
            Board(K::C),
            Board(K::LeftShift),
            Board(K::RightShift),
            Pad(P::LeftBumper),
            Pad(P::RightBumper),
        ],
    ),
    (Command::Pause, &[Board(K::P)]),
    (
        Command::Restart,
        &[Board(K::R), Board(K::F2), Pad(P::Select)],
    ),
    (Command::Undo, &[Board(K::Backspace), Pad(P::LeftTrigger)]),
    (Command::Redo, &[Board(K::Insert), Pad(P::RightTrigger)]),
    (Command::Hint, &[Board(K::H), Board(K::Home), Pad(P::West)]),
];

const LEFT_PLAYER_KEYS: DefaultKeys = &[
    (Command::Button(Button::Left), &[Board(K::A)]),
    (Command::Button(Button::Right), &[Board(K::D)]),
    (Command::Button(Button::SoftDrop), &[Board(K::S)]),
    (Command::Button(Button::HardDrop), &[Board(K::Space)]),
    (Command::Button(Button::Cw), &[Board(K::W)]),
    (Command::Button(Button::Ccw), &[Board(K::Q)]),
    (Command::Button(Button::HalfTurn), &[Board(K::E)]),
    (
        Command::Button(Button::Hold),
        &[Board(K::C), Board(K::LeftShift)],
    ),
];

const RIGHT_PLAYER_KEYS: DefaultKeys = &[
    (Command::Button(Button::Left), &[Board(K::Left)]),
    (Command::Button(Button::Right), &[Board(K::Right)]),
    (Command::Button(Button::SoftDrop), &[Board(K::Down)]),
    (Command::Button(Button::HardDrop), &[Board(K::Enter)]),
    (Command::Button(Button::Cw), &[Board(K::Up)]),
    (Command::Button(Button::Ccw), &[Board(K::Period)]),
    (Command::Button(Button::HalfTurn), &[Board(K::Comma)]),
    (Command::Button(Button::Hold), &[Board(K::RightShift)]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Binding {
    pub key_set: KeySet,
    pub command: Command,
    pub key: Key,
}

impl Binding {
    pub fn is_for(self, key_set: KeySet, command: Command) -> bool {
        self.key_set == key_set && self.command == command
    }

    /// Whether this binding occupies `key` while `key_set` is in use.
    fn takes(self, key_set: KeySet, key: Key) -> bool {
        self.key == key && self.key_set.plays_with(key_set)
    }

    fn sort_key(self) -> (KeySet, Option<usize>) {
        let mut commands = self.key_set.commands();
        let position = commands.position(|command| command == self.command);
        (self.key_set, position)
    }
}

/// A command that has no key, or no pad button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unbound {
    pub key_set: KeySet,
    pub command: Command,
    pub on_pad: bool,
}

/// All the bindings, sorted by set and then by command, as a saved file lists them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bindings(Vec<Binding>);

impl Default for Bindings {
    fn default() -> Bindings {
        let mut bindings = Bindings(Vec::new());
        for key_set in KeySet::ALL {
            for command in key_set.commands() {
                bindings.reset(key_set, command);
            }
        }
        bindings
    }
}

impl Bindings {
    pub fn keys(&self, key_set: KeySet, command: Command) -> impl Iterator<Item = Key> + '_ {
        self.0
            .iter()
            .filter(move |bound| bound.is_for(key_set, command))
            .map(|bound| bound.key)
    }

    /// What a key does while this set is in use.
    pub fn find(&self, key_set: KeySet, key: Key) -> Option<Binding> {
        self.0
            .iter()
            .copied()
            .find(|bound| bound.takes(key_set, key))
    }

    /// Gives a key to a command, after its other keys, and takes it from any other command.
    pub fn bind(&mut self, binding: Binding) {
        self.unbind(binding.key_set, binding.key);
        let index = self
            .0
            .partition_point(|bound| bound.sort_key() <= binding.sort_key());
        self.0.insert(index, binding);
    }

    pub fn unbind(&mut self, key_set: KeySet, key: Key) {
        self.0.retain(|bound| !bound.takes(key_set, key));
    }

    /// Gives a command these keys and no others.
    pub fn set(&mut self, key_set: KeySet, command: Command, keys: &[Key]) {
        self.0.retain(|bound| !bound.is_for(key_set, command));
        for &key in keys {
            self.bind(Binding {
                key_set,
                command,
                key,
            });
        }
    }

    pub fn reset(&mut self, key_set: KeySet, command: Command) {
        self.set(key_set, command, key_set.default_keys(command));
    }

    pub fn is_default(&self, key_set: KeySet, command: Command) -> bool {
        let defaults = key_set.default_keys(command).iter().copied();
        self.keys(key_set, command).eq(defaults)
    }

    /// Lists every command that needs a key or a pad button and has none. A missing key is listed before a pad button.
    pub fn unbound(&self) -> Vec<Unbound> {
        let mut unbound = Vec::new();
        for key_set in KeySet::ALL {
            for command in key_set.commands() {
                for on_pad in [false, true] {
                    let has_one = self
                        .keys(key_set, command)
                        .any(|key| key.is_pad() == on_pad);
                    if !has_one && needs_binding(key_set, command, on_pad) {
                        unbound.push(Unbound {
                            key_set,
                            command,
                            on_pad,
                        });
                    }
                }
            }
        }
        unbound
    }

    /// The commands that would lose their last key or pad button by this change.
    pub fn unbound_by(&self, change: impl FnOnce(&mut Bindings)) -> Vec<Unbound> {
        let before = self.unbound();
        let mut changed = self.clone();
        change(&mut changed);
        let mut after = changed.unbound();
        after.retain(|unbound| !before.contains(unbound));
        after
    }
}

/// Pause needs no binding, because Escape and Start always pause. Pads need bindings only in the solo set.
fn needs_binding(key_set: KeySet, command: Command, on_pad: bool) -> bool {
    let is_pad_for_two = on_pad && key_set != KeySet::Solo;
    command != Command::Pause && !is_pad_for_two
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_order_of_changes_leaves_no_trace() {
        let mut bindings = Bindings::default();
        bindings.reset(KeySet::Solo, Command::Button(Button::Left));
        assert_eq!(bindings, Bindings::default());
    }

    #[test]
    fn every_default_can_be_saved_and_none_is_shared() {
        let bindings = Bindings::default();
        for key_set in KeySet::ALL {
            for &(command, keys) in key_set.defaults() {
                assert!(keys.iter().all(|key| key.id().is_some()), "{keys:?}");
                let bound: Vec<Key> = bindings.keys(key_set, command).collect();
                assert_eq!(bound, keys);
            }
        }
    }

    #[test]
    fn every_set_has_every_button() {
        for key_set in KeySet::ALL {
            for button in Button::ALL {
                let keys = key_set.default_keys(Command::Button(button));
                assert!(!keys.is_empty(), "{key_set:?} lacks {button:?}");
            }
        }
    }
}
