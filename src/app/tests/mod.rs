//! The app as a player uses it, with no window.

mod drills;
mod driver;
mod effects;
mod figures;
mod front;
mod fumens;
mod gallery;
mod keys;
mod layouts;
mod learning;
mod menus;
mod notices;
mod practice;
mod progress;
mod random_input;
mod review;
mod rounds;
mod saved_data;
mod saving;
mod sound;
mod stray_presses;
mod text_fits;
mod today;
mod touch;
mod unfinished;
mod workbench;

use super::context::Request;
use super::language::Text;
use super::platform::{KeyCode as K, PointerPhase, RawInput};
use super::settings::Options;
use super::Launch;
use crate::dev::{bot_game, Memory, Rig};
use crate::game::mode::Mode;
use crate::game::tests::corner;
use driver::{playing, playing_from, screen, COUNTDOWN_MS};
