//! The loop of `main.rs`, with made-up events and time in place of a window.

use crate::app::language::Language;
use crate::app::platform::{self, InputEvent, KeyCode, RawInput, Screen, Storage};
use crate::app::scenes::{App, Launch, Request, Stage, System, Title, Transition};
use crate::game::mode::Mode;
use std::path::Path;

const FRAME_MS: f64 = 16.0;

pub struct Rig {
    pub(crate) app: App,
    /// The last one is on screen.
    scenes: Vec<Box<dyn Stage>>,
    pub screen: Screen,
    pub now_ms: f64,
    events: Vec<InputEvent>,
    /// What the window was asked to do in the latest frame.
    pub(crate) requests: Vec<Request>,
}

impl Rig {
    /// At the title, on a screen of 1280x720. `entropy` decides the pieces of its games.
    pub fn new(storage: impl Storage + 'static, entropy: u64) -> Rig {
        Rig::launched(Launch::default(), storage, entropy)
    }

    /// As with `--mode` and `--seed`. The countdown began at `now_ms`.
    pub fn in_game(storage: impl Storage + 'static, mode: Mode, seed: u64) -> Rig {
        Rig::launched(
            Launch {
                mode: Some(mode),
                seed: Some(seed),
                ..Launch::default()
            },
            storage,
            0,
        )
    }

    /// At the title, with real files in this folder.
    pub fn on_disk(folder: &Path) -> Rig {
        Rig::with(
            Launch::default(),
            platform::storage(Some(folder)),
            platform::entropy(),
        )
    }

    pub(crate) fn launched(launch: Launch, storage: impl Storage + 'static, entropy: u64) -> Rig {
        Rig::with(launch, Box::new(storage), entropy)
    }

    fn with(launch: Launch, storage: Box<dyn Storage>, entropy: u64) -> Rig {
        // With no time to think, work goes one slice a frame, whatever the machine's speed.
        let (language, page_url) = (Language::English, None);
        let system = System {
            language,
            reduced_motion: false,
            utc_offset: 0,
            entropy,
            page_url,
            thinking_ms: 0.0,
        };
        let (app, first) = App::new(launch, storage, system);
        let screen = Screen {
            width: 1280.0,
            height: 720.0,
            scale: 1.0,
            insets: [0.0; 4],
        };
        let mut rig = Rig {
            app,
            scenes: Vec::new(),
            screen,
            now_ms: 0.0,
            events: Vec::new(),
            requests: Vec::with_capacity(64),
        };
        rig.apply(first);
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
        self.app.begin_frame(
            self.now_ms,
            1_790_000_000 + self.now_ms as i64 / 1000,
            self.screen,
            &mut self.events,
        );
        while let Some(transition) = self.on_scene(App::read_input) {
            self.apply(transition);
        }
        if let Some(transition) = self.on_scene(App::advance) {
            self.apply(transition);
        }
        self.on_scene(App::draw);
        self.app.canvas.atlas.patches.clear();
        self.requests.clear();
        self.requests.extend(self.app.context.requests.drain(..));
    }

    pub fn wait(&mut self, ms: f64) {
        (0..(ms / FRAME_MS).ceil() as u32).for_each(|_| self.frame(FRAME_MS));
    }

    /// The English name of what is on screen.
    pub fn showing(&self) -> &'static str {
        Language::English.say(self.app.showing)
    }

    #[cfg(test)]
    pub(crate) fn scene(&self) -> &dyn Stage {
        &**self.scenes.last().unwrap()
    }

    fn on_scene<T>(&mut self, step: fn(&mut App, &mut dyn Stage) -> T) -> T {
        let last = self.scenes.len() - 1;
        step(&mut self.app, &mut *self.scenes[last])
    }

    fn apply(&mut self, transition: Transition) {
        if !matches!(transition, Transition::Visit(_)) {
            self.scenes.pop();
        }
        match transition {
            Transition::Play(playing) | Transition::Visit(playing) => self.scenes.push(playing),
            Transition::Over(over) => self.scenes.push(over),
            Transition::Leave if self.scenes.is_empty() => {
                self.scenes.push(Box::<Title>::default())
            }
            Transition::Leave => {}
        }
    }
}
