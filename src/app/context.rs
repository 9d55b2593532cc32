//! What every scene and page can see and ask for.

use super::causes::Cause;
use super::geometry::{rect, Rect};
use super::input::bindings::{Command, KeySet};
use super::input::keys::Key;
use super::input::stray_presses::StrayPresses;
use super::input::{Devices, InputDevice};
use super::language::{Label, Language, Text};
use super::launch::Launch;
use super::notices::{Life, Notices};
use super::platform::{self, BrowserNews, Screen, Storage};
use super::settings::{Options, TouchScheme};
use super::sound::Cue;
use super::store::records::{Entry, RecordTable};
use super::store::{Problem, Store};
use super::ui::canvas::{Canvas, Style};
use super::ui::metrics;
use super::ui::theme::{HIGH_CONTRAST, PALETTE};
use super::view::layout::LayoutNeeds;
use crate::bot::Pilot;
use crate::game::mode::Mode;
use crate::game::setup::Setup;
use crate::rules::randomizer::Dice;
use std::collections::VecDeque;
use std::fmt::Display;

/// What the system says about itself at the start.
pub struct System {
    pub(crate) language: Language,
    pub(crate) reduced_motion: bool,
    /// In seconds.
    pub(crate) utc_offset: i32,
    pub(crate) entropy: u64,
    pub(crate) page_url: Option<String>,
    /// Whether there is a share sheet.
    pub(crate) can_share: bool,
    /// Whether a finger is the usual way to point, as on a phone.
    pub(crate) is_touch_first: bool,
    /// How long a bot may think in one frame.
    pub(crate) thinking_ms: f64,
}

/// Something for the window to do at the end of the frame.
#[derive(Debug, PartialEq)]
pub(crate) enum Request {
    Sound(Cue),
    Copy(String),
    Share(String),
    Paste,
    PickFile,
    Export { name: String, text: String },
    Quit,
}

pub(crate) struct Context {
    pub screen: Screen,
    pub now_ms: f64,
    /// Seconds since 1970.
    pub date: u64,
    pub system: System,
    pub launch: Launch,
    pub store: Store,
    pub devices: Devices,
    pub stray_presses: StrayPresses,
    /// False from when the focus or a pad is lost until the next sign of the player.
    pub has_focus: bool,
    /// False while the window is hidden or behind another. A mouse that only passes over it changes nothing.
    pub is_in_front: bool,
    /// When the player or the system last did anything.
    pub last_signal_ms: f64,
    /// How often the key or arrow that sent the present message has repeated.
    pub held_repeats: u32,
    pub requests: VecDeque<Request>,
    pub notices: Notices,
    /// Something will look different in the next frame, even with no input.
    pub needs_another_frame: bool,
    /// What to say if the browser allows the latest copy.
    pub(super) copied_notice: Text,
    /// The language whose own font the canvas has.
    pub(super) font_in_use: Option<Language>,
    seeds: Dice,
}

impl Context {
    pub fn new(launch: Launch, storage: Box<dyn Storage>, system: System) -> Context {
        let first_device = if system.is_touch_first {
            InputDevice::Touch
        } else {
            InputDevice::Keyboard
        };
        Context {
            screen: Screen {
                width: 1.0,
                height: 1.0,
                scale: 1.0,
                insets: [0.0; 4],
            },
            now_ms: 0.0,
            date: 0,
            seeds: Dice::new(system.entropy),
            system,
            launch,
            store: Store::open(storage),
            devices: Devices::new(first_device),
            stray_presses: StrayPresses::default(),
            has_focus: true,
            is_in_front: true,
            last_signal_ms: 0.0,
            held_repeats: 0,
            // With room to spare, so that play allocates nothing.
            requests: VecDeque::with_capacity(64),
            notices: Notices::default(),
            needs_another_frame: false,
            copied_notice: Text::LinkCopied,
            font_in_use: None,
        }
    }

    pub fn options(&self) -> &Options {
        &self.store.settings().options
    }

    /// Saves the change at once.
    pub fn change_options(&mut self, change: impl Fn(&mut Options)) {
        self.store
            .change_settings(&mut |settings| change(&mut settings.options));
    }

    pub(super) fn chosen_language(&self) -> Language {
        let chosen = self.launch.language.or(self.options().language);
        chosen.unwrap_or(self.system.language)
    }

    /// English stands in for a language whose font has yet to come.
    pub fn language(&self) -> Language {
        let chosen = self.chosen_language();
        if chosen.own_font().is_some() && self.font_in_use != Some(chosen) {
            Language::ENGLISH
        } else {
            chosen
        }
    }

    pub fn allows_motion(&self) -> bool {
        let is_reduced = self
            .options()
            .reduced_motion
            .unwrap_or(self.system.reduced_motion);
        !is_reduced
    }

    /// Readies the canvas for a frame on this screen, with the player's display settings.
    pub fn clear_canvas(&self, canvas: &mut Canvas) {
        let options = self.options();
        let share_if = |is_on, percent| if is_on { percent as f32 / 100.0 } else { 0.0 };
        let style = Style {
            language: self.language(),
            palette: if options.high_contrast {
                &HIGH_CONTRAST
            } else {
                &PALETTE
            },
            patterns: options.patterns,
            grid: options.grid,
            skin: options.skin,
            ghost: share_if(options.ghost, options.ghost_strength),
            previews: options.previews as usize,
            effects: share_if(self.allows_motion(), options.effects),
        };
        let whole_screen = rect(0.0, 0.0, self.screen.width, self.screen.height);
        canvas.begin(whole_screen, metrics::unit(self.screen), style);
    }

    /// The screen without notches and system bars.
    pub fn area(&self) -> Rect {
        metrics::safe_area(self.screen)
    }

    /// The scheme in use, if the player is playing by touch.
    pub fn touch_scheme(&self) -> Option<TouchScheme> {
        if self.devices.last_used == InputDevice::Touch {
            Some(self.options().touch_scheme)
        } else {
            None
        }
    }

    /// What a game's wells need of the screen.
    pub fn layout_needs(&self, setup: &Setup) -> LayoutNeeds {
        LayoutNeeds {
            wells: if setup.opponent.is_some() { 2 } else { 1 },
            equal_wells: setup.has_two_people(),
            left_handed: self.options().left_handed,
            ..LayoutNeeds::default()
        }
    }

    /// The name of the key or pad button that goes back, where one is in use.
    pub fn back_key(&self) -> &'static str {
        match self.devices.last_used {
            InputDevice::Keyboard | InputDevice::Mouse => "Esc",
            InputDevice::Pad => "B",
            InputDevice::Touch => "",
        }
    }

    /// The first key for a command on the device in use.
    pub fn key_for(&self, key_set: KeySet, command: Command) -> Option<Key> {
        let wants_pad = match self.devices.last_used {
            InputDevice::Keyboard | InputDevice::Mouse => false,
            InputDevice::Pad => true,
            InputDevice::Touch => return None,
        };
        let mut keys = self.store.settings().bindings.keys(key_set, command);
        keys.find(|key| key.is_pad() == wants_pad)
    }

    /// A key's name on screen.
    pub fn key_name(&self, key: Key) -> Label {
        self.devices.key_name(key, self.language())
    }

    /// What a key does when one person plays.
    pub fn solo_command(&self, key: Key) -> Option<Command> {
        let binding = self.store.settings().bindings.find(KeySet::Solo, key)?;
        Some(binding.command)
    }

    pub fn local_date(&self, date: u64) -> Label {
        self.language()
            .date(date as i64 + i64::from(self.system.utc_offset))
    }

    /// 48 bits, which any program that reads JSON numbers as floats keeps whole.
    pub fn fresh_seed(&mut self) -> u64 {
        let high = u64::from(self.seeds.roll(1 << 24));
        let low = u64::from(self.seeds.roll(1 << 24));
        (high << 24) | low
    }

    /// The launch flag's level if the mode has it, or else the player's choice.
    pub fn start_level(&self, mode: Mode) -> u32 {
        match self.launch.level {
            Some(level) if mode.start_levels().contains(&level) => level,
            _ => self.options().start_level(mode),
        }
    }

    /// A game with the player's present choices, and whatever the launch flags say instead.
    pub fn new_setup(&mut self, mode: Mode) -> Setup {
        let seed = self.launch.seed.unwrap_or_else(|| self.fresh_seed());
        self.setup(mode, seed)
    }

    fn setup(&self, mode: Mode, seed: u64) -> Setup {
        Setup {
            level: self.start_level(mode),
            ..self.options().setup(mode, seed, Pilot::HANDLING)
        }
    }

    /// The table that a game would enter if it started now.
    pub fn record_table(&self, mode: Mode) -> RecordTable {
        RecordTable::of(&self.setup(mode, 0))
    }

    /// The record that a game with this setup would have to beat. A match between two people has none.
    pub fn best_for(&self, setup: &Setup) -> Option<&Entry> {
        if setup.has_two_people() {
            return None;
        }
        self.store.records().best(RecordTable::of(setup))
    }

    /// The record that a game would have to beat if it started now.
    pub fn best_in(&self, mode: Mode) -> Option<&Entry> {
        self.best_for(&self.setup(mode, 0))
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push_back(request);
    }

    /// It is the last chance for whatever a full disk refused earlier.
    pub fn quit(&mut self) {
        self.store.save_pending();
        self.request(Request::Quit);
    }

    pub fn play(&mut self, cue: impl Into<Cue>) {
        self.request(Request::Sound(cue.into()));
    }

    /// Puts `text` on the clipboard, and shows `notice` once it is there.
    pub fn copy(&mut self, text: String, notice: Text) {
        self.request(Request::Copy(text));
        if platform::CAN_REFUSE_COPY {
            self.copied_notice = notice;
        } else {
            self.notify(notice, &[]);
        }
    }

    pub fn tell_news(&mut self, news: BrowserNews) {
        match news {
            BrowserNews::Copied => self.notify(self.copied_notice, &[]),
            BrowserNews::CopyRefused => self.notify(Text::CopyRefused, &[]),
            BrowserNews::SavesAtRisk => self.warn_of_file(Text::SavesAtRisk, &[]),
        }
    }

    /// Shows a notice, with the values in its placeholders.
    pub fn notify(&mut self, text: Text, values: &[&dyn Display]) {
        let words = self.language().fill(text, values);
        self.notices.add(words, Life::ThisScreen);
    }

    /// Shows a notice whose one placeholder is an error's cause.
    pub fn report(&mut self, text: Text, cause: &dyn Cause) {
        let language = self.language();
        let words = language.fill(text, &[&cause.words(language)]);
        self.notices.add(words, Life::UntilReplaced);
    }

    fn warn_of_file(&mut self, text: Text, values: &[&dyn Display]) {
        let words = self.language().fill(text, values);
        self.notices.add(words, Life::UntilRead);
    }

    pub fn report_storage_problems(&mut self) {
        while let Some(problem) = self.store.take_problem() {
            match problem {
                Problem::SetAside { name, copy } => {
                    self.warn_of_file(Text::FileSetAside, &[&name, &copy])
                }
                Problem::Newer { name } => self.warn_of_file(Text::FileIsNewer, &[&name]),
                Problem::CannotRead { name, cause } => {
                    self.warn_of_file(Text::CannotRead, &[&name, &cause.words(self.language())])
                }
                Problem::CannotSave { cause } => self.report(Text::CannotSave, &cause),
            }
        }
    }

    /// Calls `slice` until it returns false, or `share` times the frame's thinking time is used.
    pub fn work(&self, share: f64, mut slice: impl FnMut() -> bool) -> Work {
        let deadline_ms = platform::now_ms() + share * self.system.thinking_ms;
        while slice() {
            if platform::now_ms() >= deadline_ms {
                return Work::Unfinished;
            }
        }
        Work::Done
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Work {
    Done,
    Unfinished,
}
