//! Migrates key bindings from the first release, which on X11 named keys by what they type and not by their position.

use crate::input::bindings::{Binding, Bindings, KeySet};
use crate::input::keys::Key;
use crate::platform::key_places::{us_symbol, PlacedSymbol};

/// The sets that share the keyboard at one time.
const SETS_IN_USE_TOGETHER: [&[KeySet]; 2] = [&[KeySet::Solo], &[KeySet::Left, KeySet::Right]];

/// Converts bindings from symbols to positions. Unchanged bindings take the default positions, which suit the hand on
/// any layout. If the player changed any key, they chose it to go with the rest, so all keep their physical keys.
pub(super) fn to_places(saved: &Bindings, layout: &[PlacedSymbol]) -> Bindings {
    let mut placed = saved.clone();
    for key_sets in SETS_IN_USE_TOGETHER {
        if key_sets.iter().any(|&key_set| has_own_keys(saved, key_set)) {
            keep_physical_keys(&mut placed, key_sets, layout);
        }
    }
    placed
}

/// Whether the player has changed any keyboard key of this set. Pad buttons don't count.
fn has_own_keys(saved: &Bindings, key_set: KeySet) -> bool {
    key_set.commands().any(|command| {
        let keys = saved.keys(key_set, command).filter(|key| !key.is_pad());
        let defaults = key_set.default_keys(command).iter().copied();
        !keys.eq(defaults.filter(|key| !key.is_pad()))
    })
}

fn keep_physical_keys(bindings: &mut Bindings, key_sets: &[KeySet], layout: &[PlacedSymbol]) {
    let mut named = Vec::new();
    for &key_set in key_sets {
        for command in key_set.commands() {
            for key in bindings.keys(key_set, command) {
                named.push(Binding {
                    key_set,
                    command,
                    key,
                });
            }
            bindings.set(key_set, command, &[]);
        }
    }
    let taken: Vec<Key> = named
        .iter()
        .filter_map(|binding| physical_key(binding.key, layout))
        .collect();
    for binding in named {
        match physical_key(binding.key, layout) {
            Some(key) => bindings.bind(Binding { key, ..binding }),
            // No key types this symbol, so the binding never worked. It is kept as a position if that is free.
            None if !taken.contains(&binding.key) => bindings.bind(binding),
            None => {}
        }
    }
}

/// Finds the physical key that the first release called by this name. `None` if no key types its symbol.
fn physical_key(named: Key, layout: &[PlacedSymbol]) -> Option<Key> {
    let Key::Board(code) = named else {
        return Some(named);
    };
    let Some(symbol) = us_symbol(code) else {
        return Some(named);
    };
    let typing_it = layout.iter().find(|key| key.symbol == symbol)?;
    Some(Key::Board(typing_it.place))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::bindings::Command;
    use crate::input::keys::Key::{Board, Pad};
    use crate::platform::{KeyCode as K, PadButton};
    use engine::game::button::Button;

    const HOLD: Command = Command::Button(Button::Hold);
    const CCW: Command = Command::Button(Button::Ccw);

    fn french(saved: &Bindings) -> Bindings {
        let moved = [
            (K::Q, 'a'),
            (K::W, 'z'),
            (K::A, 'q'),
            (K::Z, 'w'),
            (K::Semicolon, 'm'),
            (K::M, ','),
            (K::Comma, ';'),
            (K::Period, ':'),
            (K::World2, '<'),
        ];
        let layout = moved.map(|(place, symbol)| PlacedSymbol { place, symbol });
        to_places(saved, &layout)
    }

    fn keys(bindings: &Bindings, key_set: KeySet, command: Command) -> Vec<Key> {
        bindings.keys(key_set, command).collect()
    }

    #[test]
    fn untouched_keys_take_the_default_places_even_with_a_changed_pad() {
        let mut saved = Bindings::default();
        saved.set(
            KeySet::Solo,
            Command::Pause,
            &[Board(K::P), Pad(PadButton::West)],
        );
        assert_eq!(french(&saved), saved);
    }

    #[test]
    fn a_players_own_keys_stay_where_they_were_with_the_rest_of_their_set() {
        let mut saved = Bindings::default();
        saved.set(
            KeySet::Solo,
            HOLD,
            &[Board(K::M), Board(K::W), Board(K::World1)],
        );
        let placed = french(&saved);
        let hold = [Board(K::Semicolon), Board(K::Z), Board(K::World2)];
        assert_eq!(keys(&placed, KeySet::Solo, HOLD), hold);
        let ccw = [Board(K::W), Board(K::End), Pad(PadButton::East)];
        assert_eq!(keys(&placed, KeySet::Solo, CCW), ccw);
        assert_eq!(keys(&placed, KeySet::Left, CCW), [Board(K::Q)]);
    }

    #[test]
    fn a_key_that_was_dead_comes_alive_but_takes_no_working_keys_place() {
        let mut saved = Bindings::default();
        saved.set(KeySet::Left, HOLD, &[Board(K::M)]);
        saved.set(KeySet::Right, HOLD, &[Board(K::Tab), Board(K::Key1)]);
        let placed = french(&saved);
        assert_eq!(keys(&placed, KeySet::Right, CCW), [Board(K::Period)]);

        let types_m_there = [PlacedSymbol {
            place: K::Key1,
            symbol: 'm',
        }];
        let placed = to_places(&saved, &types_m_there);
        assert_eq!(keys(&placed, KeySet::Left, HOLD), [Board(K::Key1)]);
        assert_eq!(keys(&placed, KeySet::Right, HOLD), [Board(K::Tab)]);
    }
}
