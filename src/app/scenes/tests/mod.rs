//! The app as a player uses it, with no window.

mod keys;
mod monkey;
mod pages;
mod practice;
mod saving;
mod touch;

use super::action::Action;
use super::{Launch, Request};
use crate::app::platform::{KeyCode as K, PointerPhase, RawInput, Screen};
use crate::app::settings::Options;
use crate::dev::{bot_game, Memory, Rig};
use crate::game::mode::Mode;
use crate::game::tests::corner;
use crate::game::versus::Match;
use crate::game::Game;

const COUNTDOWN_MS: f64 = 1200.0;

fn screen(width: u32, height: u32, scale: f32) -> Screen {
    Screen {
        width: width as f32 * scale,
        height: height as f32 * scale,
        scale,
        insets: [0.0; 4],
    }
}

/// A game just past its countdown.
fn playing(mode: Mode, memory: &Memory) -> Rig {
    let mut rig = Rig::launched(
        Launch {
            mode: Some(mode),
            ..Launch::default()
        },
        memory.clone(),
        7,
    );
    rig.wait(COUNTDOWN_MS);
    rig
}

/// Takes over a written replay at its start, just past the countdown.
fn playing_from(replay: &str) -> Rig {
    let mut replay: serde_json::Value = serde_json::from_str(replay).unwrap();
    replay["end_ms"] = 1.into();
    let memory = Memory::default();
    memory.put(
        "current.json",
        serde_json::json!({"version": 1, "game": replay}).to_string(),
    );
    let mut rig = Rig::new(memory, 7);
    rig.tap(&[K::Enter]);
    rig.wait(COUNTDOWN_MS);
    rig
}

impl Rig {
    fn match_state(&self) -> &Match {
        self.scene().match_state().expect("a well on screen")
    }

    fn game(&self) -> &Game {
        self.match_state().game()
    }

    fn set(&mut self, change: impl Fn(&mut Options)) {
        self.app.context.change_options(&change);
        self.frame(1.0);
    }

    fn notice(&self) -> &str {
        self.app.context.notices.current().unwrap_or_default()
    }

    fn texts(&self) -> Vec<&str> {
        self.app
            .canvas
            .texts
            .iter()
            .map(|drawn| drawn.text.as_str())
            .collect()
    }

    fn finger(&mut self, id: u64, phase: PointerPhase, (x, y): (f32, f32)) {
        self.send(RawInput::Touch { id, phase, x, y });
    }

    /// Taps the target on screen that has this action.
    fn choose(&mut self, is_wanted: fn(Action) -> bool) {
        let at = self
            .app
            .layers
            .menu()
            .reveal(is_wanted)
            .unwrap_or_else(|| panic!("not on screen: {:?}", self.texts()))
            .center();
        self.frame(16.0);
        for phase in [PointerPhase::Down, PointerPhase::Up] {
            match self.app.context.touch_scheme() {
                Some(_) => self.finger(1, phase, at),
                None => self.send(RawInput::Mouse {
                    phase,
                    x: at.0,
                    y: at.1,
                }),
            }
            self.frame(16.0);
        }
    }

    fn top_out(&mut self) {
        for _ in 0..200 {
            if self.scene().match_state().is_none() {
                return self.wait(1400.0);
            }
            self.tap(&[K::Space]);
            self.frame(100.0);
        }
        panic!("the game did not end");
    }

    fn wait_for(&mut self, name: &str) {
        assert!((0..5000).any(|_| {
            self.frame(16.0);
            self.showing() == name
        }));
    }
}

/// `choose!(rig, Action::Pattern)`
macro_rules! choose {
    ($rig:expr, $($pattern:pat),+) => { $($rig.choose(|action| matches!(action, $pattern));)+ };
}
use choose;
