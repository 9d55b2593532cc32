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
pub(crate) enum Seat {
    Solo,
    Left,
    Right,
}

impl Seat {
    pub const ALL: [Seat; 3] = [Seat::Solo, Seat::Left, Seat::Right];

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
            .chain(others.into_iter().filter(move |_| self == Seat::Solo))
    }

    /// In the order of `commands`. Letters can be missing on a non-Latin layout, so `Solo` has another key for each.
    fn default_keys(self) -> &'static [&'static str] {
        match self {
            Seat::Solo => &[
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
            Seat::Left => &["A", "D", "S", "Space", "W", "Q", "E", "C LeftShift"],
            Seat::Right => &[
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

    /// Whether keys of the two seats are in use at the same time.
    fn plays_with(self, other: Seat) -> bool {
        (self == Seat::Solo) == (other == Seat::Solo)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Binding {
    pub seat: Seat,
    pub command: Command,
    pub key: Key,
}

/// By seat and then by command, as a saved file lists them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bindings(Vec<Binding>);

impl Default for Bindings {
    fn default() -> Bindings {
        let mut bindings = Bindings(Vec::new());
        for seat in Seat::ALL {
            seat.commands()
                .for_each(|command| bindings.reset(seat, command));
        }
        bindings
    }
}

impl Bindings {
    pub fn keys(&self, seat: Seat, command: Command) -> impl Iterator<Item = Key> + '_ {
        self.0
            .iter()
            .filter(move |bound| (bound.seat, bound.command) == (seat, command))
            .map(|bound| bound.key)
    }

    /// What a key does while this seat plays.
    pub fn find(&self, seat: Seat, key: Key) -> Option<Binding> {
        self.0
            .iter()
            .copied()
            .find(|bound| bound.key == key && bound.seat.plays_with(seat))
    }

    /// Gives a key to a command, and takes it from any other.
    pub fn bind(&mut self, binding: Binding) {
        self.unbind(binding.seat, binding.key);
        let place = |bound: &Binding| {
            (
                bound.seat as u8,
                bound
                    .seat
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

    pub fn unbind(&mut self, seat: Seat, key: Key) {
        self.0
            .retain(|bound| !(bound.key == key && bound.seat.plays_with(seat)));
    }

    pub fn set(&mut self, seat: Seat, command: Command, keys: &[Key]) {
        self.0
            .retain(|bound| (bound.seat, bound.command) != (seat, command));
        keys.iter()
            .for_each(|&key| self.bind(Binding { seat, command, key }));
    }

    pub fn reset(&mut self, seat: Seat, command: Command) {
        self.set(seat, command, &defaults(seat, command));
    }

    pub fn is_default(&self, seat: Seat, command: Command) -> bool {
        self.keys(seat, command).eq(defaults(seat, command))
    }
}

fn defaults(seat: Seat, command: Command) -> Vec<Key> {
    let ids = seat
        .commands()
        .zip(seat.default_keys())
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
        bindings.reset(Seat::Solo, Command::Button(Button::Left));
        assert_eq!(bindings, Bindings::default());
    }

    #[test]
    fn no_default_is_misspelt_or_shared() {
        let bindings = Bindings::default();
        for seat in Seat::ALL {
            for (command, ids) in seat.commands().zip(seat.default_keys()) {
                assert_eq!(
                    bindings.keys(seat, command).count(),
                    ids.split(' ').count(),
                    "{ids}"
                );
            }
        }
    }
}
