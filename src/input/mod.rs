//! Keys, pads and touches become buttons and menu moves.

pub(crate) mod bindings;
mod devices;
pub(crate) mod gestures;
pub(crate) mod key_labels;
pub(crate) mod keys;
mod menu_keys;
pub(crate) mod people;
mod signal;
pub(crate) mod stray_presses;
pub(crate) mod touch_buttons;

pub(crate) use devices::{Devices, InputDevice};
pub(crate) use menu_keys::Nav;
pub(crate) use signal::{KeySource, KeyStroke, Pointer, Signal, SignalKind, MOUSE};
