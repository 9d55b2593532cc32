//! The whole app with made-up events and time in place of a window.

use crate::context::{Request, System};
use crate::language::Language;
use crate::platform::{self, InputEvent, KeyCode, RawInput, Screen, Storage};
use crate::{App, FrameInput, Launch, Scene};
use engine::game::mode::Mode;
use engine::room::SocketOrder;
use std::path::Path;

const FRAME_MS: f64 = 16.0;
/// How often a window looks at the clock while its screen is still.
const CLOCK_CHECK_MS: f64 = 1000.0;
/// The date at which every rig starts, in seconds since 1970.
const DATE_AT_START: i64 = 1_790_000_000;

pub struct Rig {
    pub(crate) app: App,
    pub(crate) scene: Scene,
    pub screen: Screen,
    pub now_ms: f64,
    /// The time zone: local time minus UTC, in seconds. The app sees a change at the next frame.
    pub utc_offset: i32,
    /// What the calendar's clock read when `now_ms` was 0, in milliseconds since 1970.
    origin_ms: i64,
    events: Vec<InputEvent>,
    /// What the window was asked to do in the latest frame.
    pub(crate) requests: Vec<Request>,
    /// All that the socket has been asked to do, until a test takes it.
    pub socket_orders: Vec<SocketOrder>,
}

impl Rig {
    /// Starts at the title, on a screen of 1280x720. `entropy` decides the pieces of its games.
    pub fn new(storage: impl Storage + 'static, entropy: u64) -> Rig {
        Rig::launched(Launch::default(), Box::new(storage), entropy)
    }

    /// Starts a game as `--mode` and `--seed` would. Its countdown began at `now_ms`.
    pub fn in_game(storage: impl Storage + 'static, mode: Mode, seed: u64) -> Rig {
        let launch = Launch {
            mode: Some(mode),
            seed: Some(seed),
            ..Launch::default()
        };
        Rig::launched(launch, Box::new(storage), 0)
    }

    /// Starts at the title, with real files in this folder.
    pub fn on_disk(folder: &Path) -> Rig {
        Rig::launched(
            Launch::default(),
            platform::storage(Some(folder)),
            platform::entropy(),
        )
    }

    pub(crate) fn launched(launch: Launch, storage: Box<dyn Storage>, entropy: u64) -> Rig {
        Rig::with_seat(launch, storage, entropy, None)
    }

    /// Starts as a browser's tab does that had this seat in a room.
    pub fn reloaded(storage: impl Storage + 'static, kept_seat: Option<String>) -> Rig {
        Rig::with_seat(Launch::default(), Box::new(storage), 0, kept_seat)
    }

    fn with_seat(
        launch: Launch,
        storage: Box<dyn Storage>,
        entropy: u64,
        kept_seat: Option<String>,
    ) -> Rig {
        let system = System {
            language: Language::ENGLISH,
            reduced_motion: false,
            utc_offset: 0,
            entropy,
            page_url: None,
            kept_seat,
            can_share: false,
            is_touch_first: false,
            // With no time to think, work goes one slice a frame, whatever the machine's speed.
            thinking_ms: 0.0,
        };
        let mut app = App::new(launch, storage, system);
        let mut rig = Rig {
            scene: Scene::first(&mut app),
            app,
            screen: Screen {
                width: 1280.0,
                height: 720.0,
                scale: 1.0,
                insets: [0.0; 4],
            },
            now_ms: 0.0,
            utc_offset: 0,
            origin_ms: 1000 * DATE_AT_START,
            events: Vec::new(),
            requests: Vec::new(),
            socket_orders: Vec::new(),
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
        let input = FrameInput {
            now_ms: self.now_ms,
            date: self.date(),
            utc_offset: self.utc_offset,
            screen: self.screen,
            events: &mut self.events,
        };
        self.scene.read_input(&mut self.app, input);
        self.scene.advance(&mut self.app);
        self.scene.draw(&mut self.app);
        // A real window would take the patches and the requests at the end of the frame.
        self.app.canvas.atlas.patches.clear();
        self.requests.clear();
        for request in self.app.context.requests.drain(..) {
            match request {
                Request::Socket(order) => self.socket_orders.push(order),
                other => self.requests.push(other),
            }
        }
    }

    pub fn wait(&mut self, ms: f64) {
        let frames = (ms / FRAME_MS).ceil() as u32;
        for _ in 0..frames {
            self.frame(FRAME_MS);
        }
    }

    /// Lets time pass, running only the frames that a real window would. A still screen gets none until midnight.
    pub fn idle(&mut self, ms: f64) {
        let until_ms = self.now_ms + ms;
        while self.now_ms < until_ms {
            let left_ms = until_ms - self.now_ms;
            if self.app.is_moving() {
                self.frame(FRAME_MS.min(left_ms));
                continue;
            }
            self.now_ms += CLOCK_CHECK_MS.min(left_ms);
            let span = self.app.context.todays_span();
            if !span.contains(self.date(), self.utc_offset) {
                self.frame(0.0);
            }
        }
    }

    /// The calendar's clock, in seconds since 1970.
    pub fn date(&self) -> i64 {
        (self.origin_ms + self.now_ms as i64).div_euclid(1000)
    }

    /// Sets the calendar's clock, which runs on from there. As on a real system, `now_ms` doesn't move.
    /// The app sees the change at the next frame.
    pub fn set_date(&mut self, date: i64) {
        self.origin_ms = 1000 * date - self.now_ms as i64;
    }

    /// The English name of what is on screen.
    pub fn showing(&self) -> &'static str {
        Language::ENGLISH.say(self.app.showing)
    }
}
