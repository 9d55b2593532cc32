//! The app as a player uses it, with no window.

mod driver;
mod fumens;
mod keys;
mod layouts;
mod menus;
mod practice;
mod random_input;
mod saved_data;
mod saving;
mod text_fits;
mod touch;

use super::context::Request;
use super::language::Text;
use super::platform::{KeyCode as K, PointerPhase, RawInput};
use super::settings::Options;
use super::Launch;
use crate::dev::{bot_game, Memory, Rig};
use crate::game::mode::Mode;
use crate::game::tests::corner;
use driver::{playing, playing_from, screen, COUNTDOWN_MS};
