//! What the tests do to a rig, in a player's terms.

use crate::dev::{Memory, Rig};
use crate::geometry::Rect;
use crate::language::Text;
use crate::navigation::Step;
use crate::pages::modes::is_on_first_page;
use crate::platform::{KeyCode, PadButton, PointerPhase, RawInput, Screen};
use crate::settings::Options;
use crate::ui::metrics::TOUCH_SIZE;
use crate::view::layout::{Layout, LayoutNeeds};
use crate::Launch;
use engine::game::mode::Mode;
use engine::game::versus::Match;
use engine::game::Game;
use engine::replay::Replay;

pub const COUNTDOWN_MS: f64 = 1200.0;
const READING_MS: f64 = 500.0;
/// The last look at the well, and the time for which the results ignore input.
const UNTIL_RESULTS_MS: f64 = 1600.0;

/// The size is in logical pixels.
pub fn screen(width: u32, height: u32, scale: f32) -> Screen {
    Screen {
        width: width as f32 * scale,
        height: height as f32 * scale,
        scale,
        insets: [0.0; 4],
    }
}

/// The falling piece's left column and lowest row.
pub fn corner(game: &Game) -> (i8, i8) {
    let piece = game.active().expect("a falling piece");
    let left_column = piece.cells().map(|(x, _)| x).min().unwrap();
    (left_column, piece.lowest_row())
}

/// A game just past its countdown.
pub fn playing(mode: Mode, memory: &Memory) -> Rig {
    let launch = Launch {
        mode: Some(mode),
        ..Launch::default()
    };
    let mut rig = Rig::launched(launch, Box::new(memory.clone()), 7);
    rig.wait(COUNTDOWN_MS);
    rig
}

/// Takes over a written replay at its start, just past the countdown.
pub fn playing_from(replay: &str) -> Rig {
    let mut replay: serde_json::Value = serde_json::from_str(replay).unwrap();
    replay["end_ms"] = 1.into();
    let memory = Memory::default();
    // A continued game takes up the player's handling.
    if let Some(handling) = replay.get("handling") {
        let settings = serde_json::json!({ "handling": handling });
        memory.put("settings.json", settings.to_string());
    }
    memory.put(
        "current.json",
        serde_json::json!({"version": 1, "game": replay}).to_string(),
    );
    let mut rig = Rig::new(memory, 7);
    rig.tap(&[KeyCode::Enter]);
    rig.wait(COUNTDOWN_MS);
    rig
}

/// Looking at the app.
impl Rig {
    pub(super) fn match_state(&self) -> &Match {
        self.scene.match_state().expect("a well on screen")
    }

    pub(super) fn game(&self) -> &Game {
        self.match_state().game()
    }

    pub(super) fn options(&self) -> &Options {
        self.app.context.options()
    }

    pub(super) fn notice(&self) -> &str {
        self.app.context.notices.current().unwrap_or_default()
    }

    pub(super) fn texts(&self) -> Vec<&str> {
        self.app
            .canvas
            .texts
            .iter()
            .map(|drawn| drawn.text.as_str())
            .collect()
    }

    /// The names of modes on screen, in the order in which they were drawn.
    pub(super) fn mode_names(&self) -> Vec<&str> {
        let language = self.app.context.language();
        let is_mode =
            |text: &&str| Mode::all().any(|mode| language.say(Text::mode_name(mode)) == *text);
        self.texts().into_iter().filter(is_mode).collect()
    }

    pub(super) fn shows(&self, words: &str) -> bool {
        self.texts().iter().any(|text| text.starts_with(words))
    }

    #[track_caller]
    pub(super) fn assert_shows(&self, words: &str) {
        assert!(self.shows(words), "no {words:?} in {:?}", self.texts());
    }

    /// The replays of the saved games, oldest first.
    pub(super) fn saved_replays(&self) -> Vec<Replay> {
        let store = &self.app.context.store;
        let entries = store.records().entries().iter();
        entries
            .map(|entry| store.replay_of(entry).unwrap())
            .collect()
    }

    /// Where these words start a line that is wholly in view. The page's title doesn't count.
    pub(super) fn place_of(&self, words: &str) -> Option<Rect> {
        let title_size = self.app.canvas.pixels.round(24.0);
        let mut lines = self.app.canvas.texts.iter().filter(|line| {
            let is_in_view = line.ink.y >= line.clip.y && line.ink.bottom() <= line.clip.bottom();
            is_in_view && line.size != title_size
        });
        let exact = lines.clone().find(|line| line.text == words);
        let line =
            exact.or_else(|| lines.find(|line| line.text.starts_with(&format!("{words} ·"))))?;
        Some(line.ink)
    }
}

/// Using the app.
impl Rig {
    pub(super) fn set(&mut self, change: impl Fn(&mut Options)) {
        self.app.context.change_options(change);
        self.frame(1.0);
    }

    pub(super) fn follow(&mut self, step: Step) {
        self.scene.follow(step, &mut self.app);
    }

    pub(super) fn finger(&mut self, id: u64, phase: PointerPhase, (x, y): (f32, f32)) {
        let scale = self.app.context.pixels().per_point;
        let (x, y) = (x * scale, y * scale);
        self.send(RawInput::Touch { id, phase, x, y });
    }

    pub(super) fn mouse(&mut self, phase: PointerPhase, (x, y): (f32, f32)) {
        let scale = self.app.context.pixels().per_point;
        let (x, y) = (x * scale, y * scale);
        self.send(RawInput::Mouse { phase, x, y });
    }

    pub(super) fn tap_pad(&mut self, button: PadButton) {
        for down in [true, false] {
            self.send(RawInput::Pad {
                pad: 0,
                button,
                down,
            });
        }
        self.frame(16.0);
    }

    pub(super) fn paste(&mut self, text: &str) {
        self.send(RawInput::Text(text.into()));
        self.frame(16.0);
    }

    /// With a finger if the player is using one, and otherwise with the mouse.
    pub(super) fn click(&mut self, (x, y): (f32, f32)) {
        for phase in [PointerPhase::Down, PointerPhase::Up] {
            if self.app.context.touch_scheme().is_some() {
                self.finger(1, phase, (x, y));
            } else {
                self.mouse(phase, (x, y));
            }
            self.frame(16.0);
        }
    }

    /// Scrolls until these words are in view, and returns where they are.
    #[track_caller]
    pub(super) fn scroll_to(&mut self, text: Text) -> Rect {
        let words = self.app.context.language().say(text);
        if self.place_of(words).is_none() {
            self.scroll(-1000.0);
        }
        for _ in 0..100 {
            if let Some(place) = self.place_of(words) {
                return place;
            }
            self.scroll(1.0);
        }
        panic!("no {words:?} on {}: {:?}", self.showing(), self.texts());
    }

    pub(super) fn scroll(&mut self, notches: f32) {
        self.send(RawInput::Wheel { notches });
        self.frame(0.0);
    }

    /// Waits as a player would before using a new screen, which ignores presses meant for the last.
    pub(super) fn take_in_screen(&mut self) {
        self.frame(READING_MS);
    }

    /// Clicks on each of these in turn, in the player's language.
    #[track_caller]
    pub(super) fn choose(&mut self, texts: &[Text]) {
        for &text in texts {
            self.take_in_screen();
            let place = self.scroll_to(text);
            self.click(place.center());
        }
    }

    /// In My games, where a phone's tabs come in pages.
    #[track_caller]
    pub(super) fn open_tab(&mut self, mode: Text) {
        let name = self.app.context.language().say(mode);
        for _ in Mode::all() {
            if self.place_of(name).is_none() {
                self.choose(&[Text::MoreTabs]);
            }
        }
        self.choose(&[mode]);
    }

    /// In My games, goes by keys from a ranked mode's tab to its first game. The device in use stays the same.
    pub(super) fn open_newest_game(&mut self) {
        self.take_in_screen();
        let device = self.app.context.devices.last_used;
        self.tap(&[KeyCode::Enter, KeyCode::Down, KeyCode::Enter]);
        self.app.context.devices.last_used = device;
        self.frame(0.0);
    }

    /// From either page of modes, clicks the small button at the right of a mode's card.
    #[track_caller]
    pub(super) fn open_options(&mut self, mode: Text) {
        let is_leading =
            Mode::all().any(|each| Text::mode_name(each) == mode && is_on_first_page(each));
        match (self.showing(), is_leading) {
            ("Modes", false) => self.choose(&[Text::MoreModes]),
            ("More modes", true) => self.go_back(),
            _ => {}
        }
        self.take_in_screen();
        let name = self.scroll_to(mode);
        let language = self.app.context.language();
        let labels = [Text::ModeOptions, Text::Rivals].map(|text| language.say(text));
        let texts = self.app.canvas.texts.iter();
        let buttons = texts.filter(|line| labels.contains(&line.text.as_str()));
        let columns = buttons.map(|line| line.ink.center().0);
        let nearest = columns.filter(|&x| x > name.x).reduce(f32::min);
        self.click((nearest.expect("a button for options"), name.center().1));
    }

    /// Escape, without making the keyboard the device in use.
    pub(super) fn go_back(&mut self) {
        self.take_in_screen();
        let device = self.app.context.devices.last_used;
        self.tap(&[KeyCode::Escape]);
        self.app.context.devices.last_used = device;
        self.frame(0.0);
    }

    /// The last button of the viewer's row, which has only an icon.
    pub(super) fn open_viewer_menu(&mut self) {
        self.take_in_screen();
        let needs = LayoutNeeds {
            transport: true,
            ..LayoutNeeds::default()
        };
        let strip = Layout::new(self.screen, needs).transport;
        let row = strip.centered(strip.w.min(760.0), strip.h);
        let half_button = TOUCH_SIZE / 2.0;
        self.click((row.right() - half_button, row.bottom() - half_button));
    }

    /// Hard-drops until the game ends, and waits until its results take input.
    pub(super) fn top_out(&mut self) {
        for _ in 0..200 {
            if self.scene.match_state().is_none() {
                return self.wait(UNTIL_RESULTS_MS);
            }
            self.tap(&[KeyCode::Space]);
            self.frame(100.0);
        }
        panic!("the game did not end");
    }

    #[track_caller]
    pub(super) fn wait_for(&mut self, screen_name: &str) {
        for _ in 0..20_000 {
            self.frame(16.0);
            if self.showing() == screen_name {
                return;
            }
        }
        panic!("{screen_name} never showed");
    }
}
