//! The whole app with made-up events and time in place of a window.

use crate::app::context::{Request, System};
use crate::app::language::Language;
use crate::app::platform::{self, InputEvent, KeyCode, RawInput, Screen, Storage};
use crate::app::{App, FrameInput, Launch};
use crate::game::mode::Mode;
use std::path::Path;

const FRAME_MS: f64 = 16.0;
/// In seconds since 1970.
const DATE_AT_START: i64 = 1_790_000_000;

pub struct Rig {
    pub(crate) app: App,
    pub screen: Screen,
    pub now_ms: f64,
    events: Vec<InputEvent>,
    /// What the window was asked to do in the latest frame.
    pub(crate) requests: Vec<Request>,
}

impl Rig {
    /// At the title, on a screen of 1280x720. `entropy` decides the pieces of its games.
    pub fn new(storage: impl Storage + 'static, entropy: u64) -> Rig {
        Rig::launched(Launch::default(), Box::new(storage), entropy)
    }

    /// As with `--mode` and `--seed`. The countdown began at `now_ms`.
    pub fn in_game(storage: impl Storage + 'static, mode: Mode, seed: u64) -> Rig {
        let launch = Launch {
            mode: Some(mode),
            seed: Some(seed),
            ..Launch::default()
        };
        Rig::launched(launch, Box::new(storage), 0)
    }

    /// At the title, with real files in this folder.
    pub fn on_disk(folder: &Path) -> Rig {
        Rig::launched(
            Launch::default(),
            platform::storage(Some(folder)),
            platform::entropy(),
        )
    }

    pub(crate) fn launched(launch: Launch, storage: Box<dyn Storage>, entropy: u64) -> Rig {
        let system = System {
            language: Language::ENGLISH,
            reduced_motion: false,
            utc_offset: 0,
            entropy,
            page_url: None,
            can_share: false,
            is_touch_first: false,
            // With no time to think, work goes one slice a frame, whatever the machine's speed.
            thinking_ms: 0.0,
        };
        let mut rig = Rig {
            app: App::new(launch, storage, system),
            screen: Screen {
                width: 1280.0,
                height: 720.0,
                scale: 1.0,
                insets: [0.0; 4],
            },
            now_ms: 0.0,
            events: Vec::new(),
            requests: Vec::with_capacity(64),
        };
        rig.frame(FRAME_MS);
        rig
    }

    /// Queues an event for the next frame, stamped with the present time.
    pub fn send(&mut self, raw: RawInput) {
        self.events.push(InputEvent {
            at_ms: self.now_ms,
            raw,
        });
    }

    pub fn key(&mut self, code: KeyCode, down: bool) {
        self.send(RawInput::Key {
            code,
            down,
            ctrl: false,
            shift: false,
        });
    }

    /// Presses and releases each key, a frame apart.
    pub fn tap(&mut self, codes: &[KeyCode]) {
        for &code in codes {
            self.key(code, true);
            self.key(code, false);
            self.frame(FRAME_MS);
        }
    }

    /// Runs one frame, this long after the last.
    pub fn frame(&mut self, after_ms: f64) {
        self.now_ms += after_ms;
        self.app.read_input(FrameInput {
            now_ms: self.now_ms,
            date: DATE_AT_START + self.now_ms as i64 / 1000,
            screen: self.screen,
            events: &mut self.events,
        });
        self.app.advance();
        self.app.draw();
        // A window would take these.
        self.app.canvas.atlas.patches.clear();
        self.requests.clear();
        self.requests.extend(self.app.context.requests.drain(..));
    }

    pub fn wait(&mut self, ms: f64) {
        let frames = (ms / FRAME_MS).ceil() as u32;
        for _ in 0..frames {
            self.frame(FRAME_MS);
        }
    }

    /// The English name of what is on screen.
    pub fn showing(&self) -> &'static str {
        Language::ENGLISH.say(self.app.showing)
    }
}
