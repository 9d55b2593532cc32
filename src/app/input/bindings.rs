//! Which keys do what in play.

use super::keys::Key;
use crate::game::button::Button;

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

/// Whose keys: one player's, or those of either of two at one keyboard. Pads always follow `Solo`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KeySet {
    Solo,
    Left,
    Right,
}

impl KeySet {
    pub const ALL: [KeySet; 3] = [KeySet::Solo, KeySet::Left, KeySet::Right];

    pub fn id(self) -> &'static str {
        ["solo", "left_player", "right_player"][self as usize]
    }

    pub fn commands(self) -> impl Iterator<Item = Command> {
        let others = [
            Command::Pause,
            Command::Restart,
            Command::Undo,
            Command::Redo,
            Command::Hint,
        ];
        Button::ALL
            .into_iter()
            .map(Command::Button)
            .chain(others.into_iter().filter(move |_| self == KeySet::Solo))
    }

    /// In the order of `commands`. Letters can be missing on a non-Latin layout, so `Solo` has another key for each.
    fn default_keys(self) -> &'static [&'static str] {
        match self {
            KeySet::Solo => &[
                "Left A PadLeft",
                "Right D PadRight",
                "Down S PadDown",
                "Space PadUp",
                "Up W X PadSouth",
                "Z End PadEast",
                "Q PageDown PadNorth",
                "C LeftShift RightShift PadLeftBumper PadRightBumper",
                "P",
                "R F2 PadSelect",
                "Backspace PadLeftTrigger",
                "Insert PadRightTrigger",
                "H Home PadWest",
            ],
            KeySet::Left => &["A", "D", "S", "Space", "W", "Q", "E", "C LeftShift"],
            KeySet::Right => &[
                "Left",
                "Right",
                "Down",
                "Enter",
                "Up",
                "Period",
                "Comma",
                "RightShift",
            ],
        }
    }

    /// Whether keys of the two sets are in use at the same time.
    fn plays_with(self, other: KeySet) -> bool {
        (self == KeySet::Solo) == (other == KeySet::Solo)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Binding {
    pub key_set: KeySet,
    pub command: Command,
    pub key: Key,
}

/// By set and then by command, as a saved file lists them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bindings(Vec<Binding>);

impl Default for Bindings {
    fn default() -> Bindings {
        let mut bindings = Bindings(Vec::new());
        for key_set in KeySet::ALL {
            key_set
                .commands()
                .for_each(|command| bindings.reset(key_set, command));
        }
        bindings
    }
}

impl Bindings {
    pub fn keys(&self, key_set: KeySet, command: Command) -> impl Iterator<Item = Key> + '_ {
        self.0
            .iter()
            .filter(move |bound| (bound.key_set, bound.command) == (key_set, command))
            .map(|bound| bound.key)
    }

    /// What a key does while this set is in use.
    pub fn find(&self, key_set: KeySet, key: Key) -> Option<Binding> {
        self.0
            .iter()
            .copied()
            .find(|bound| bound.key == key && bound.key_set.plays_with(key_set))
    }

    /// Gives a key to a command, and takes it from any other.
    pub fn bind(&mut self, binding: Binding) {
        self.unbind(binding.key_set, binding.key);
        let place = |bound: &Binding| {
            (
                bound.key_set as u8,
                bound
                    .key_set
                    .commands()
                    .position(|other| other == bound.command),
            )
        };
        self.0.insert(
            self.0
                .partition_point(|bound| place(bound) <= place(&binding)),
            binding,
        );
    }

    pub fn unbind(&mut self, key_set: KeySet, key: Key) {
        self.0
            .retain(|bound| !(bound.key == key && bound.key_set.plays_with(key_set)));
    }

    pub fn set(&mut self, key_set: KeySet, command: Command, keys: &[Key]) {
        self.0
            .retain(|bound| (bound.key_set, bound.command) != (key_set, command));
        keys.iter().for_each(|&key| {
            self.bind(Binding {
                key_set,
                command,
                key,
            })
        });
    }

    pub fn reset(&mut self, key_set: KeySet, command: Command) {
        self.set(key_set, command, &defaults(key_set, command));
    }

    pub fn is_default(&self, key_set: KeySet, command: Command) -> bool {
        self.keys(key_set, command).eq(defaults(key_set, command))
    }
}

fn defaults(key_set: KeySet, command: Command) -> Vec<Key> {
    let ids = key_set
        .commands()
        .zip(key_set.default_keys())
        .find(|&(other, _)| other == command)
        .map_or("", |(_, ids)| ids);
    ids.split(' ').filter_map(Key::from_id).collect()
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
    fn no_default_is_misspelt_or_shared() {
        let bindings = Bindings::default();
        for key_set in KeySet::ALL {
            for (command, ids) in key_set.commands().zip(key_set.default_keys()) {
                assert_eq!(
                    bindings.keys(key_set, command).count(),
                    ids.split(' ').count(),
                    "{ids}"
                );
            }
        }
    }
}
