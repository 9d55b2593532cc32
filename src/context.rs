//! The state that every scene and page can read, and the requests that they can make.

use crate::autosave::Autosave;
use crate::causes::Cause;
use crate::geometry::{Pixels, Rect};
use crate::input::bindings::{Command, KeySet};
use crate::input::keys::Key;
use crate::input::stray_presses::StrayPresses;
use crate::input::{Devices, InputDevice};
use crate::language::{Language, Text};
use crate::launch::Launch;
use crate::notices::{Lifetime, Notices};
use crate::online::Session;
use crate::platform::{self, BrowserNews, Screen, Storage};
use crate::settings::{Options, TouchScheme};
use crate::sound::Cue;
use crate::store::records::{Entry, RecordTable};
use crate::store::{Problem, Slice, Store};
use crate::ui::canvas::{Canvas, Style};
use crate::ui::metrics;
use crate::ui::theme::{HIGH_CONTRAST, PALETTE};
use crate::view::layout::LayoutNeeds;
use engine::bot::Pilot;
use engine::game::mode::Mode;
use engine::game::setup::Setup;
use engine::replay::Device;
use engine::room::SocketOrder;
use engine::rules::randomizer::Dice;
use engine::rules::rotation::Rotation;
use std::collections::VecDeque;
use std::fmt::Display;

/// What the operating system or the browser reports at start-up.
pub struct System {
    pub(crate) language: Language,
    pub(crate) reduced_motion: bool,
    /// Local time minus UTC, in seconds. Each frame brings it up to date.
    pub(crate) utc_offset: i32,
    pub(crate) entropy: u64,
    pub(crate) page_url: Option<String>,
    /// The seat in a room that this tab had before it was reloaded.
    pub(crate) kept_seat: Option<String>,
    /// Whether the system has a share sheet for sending links to other apps.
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
    Export {
        name: String,
        text: String,
    },
    Socket(SocketOrder),
    /// Keeps a room's seat for a reload, or forgets it.
    KeepSeat(Option<String>),
    Quit,
}

/// The reason for opening the page that warns of unsaved data.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum UnsavedAlert {
    StorageIsFull,
    Quitting,
}

pub(crate) struct Context {
    pub screen: Screen,
    pub now_ms: f64,
    /// The present date and time, in seconds since 1970.
    pub date: u64,
    pub system: System,
    pub launch: Launch,
    pub store: Store,
    pub(crate) autosave: Autosave,
    pub room: Option<Session>,
    pub devices: Devices,
    pub stray_presses: StrayPresses,
    /// This is false from when the window loses focus, or a pad is unplugged, until the next input.
    pub has_focus: bool,
    /// This is false while the window is hidden or behind another. Moving the mouse over it doesn't change that.
    pub is_in_front: bool,
    /// When the latest input or system event arrived.
    pub last_signal_ms: f64,
    /// How many times the held key or on-screen arrow that sent the current message has auto-repeated.
    pub held_repeats: u32,
    /// How far across its target the pointer that sent the current message is, from 0 to 1.
    pub slid_share: f32,
    pub requests: VecDeque<Request>,
    pub notices: Notices,
    /// Whether something will look different in the next frame, even with no input.
    pub needs_another_frame: bool,
    pub unsaved_alert: Option<UnsavedAlert>,
    /// The notice to show if the browser allows the latest copy to the clipboard.
    pub(crate) copied_notice: Text,
    /// The latest chosen language whose lines and font have been loaded.
    pub(crate) loaded_language: Language,
    /// The language that the player has been told could not be loaded.
    pub(crate) failed_language: Option<Language>,
    seeds: Dice,
}

impl Context {
    pub fn new(launch: Launch, storage: Box<dyn Storage>, system: System) -> Context {
        let first_device = if system.is_touch_first {
            InputDevice::Touch
        } else {
            InputDevice::Keyboard
        };
        let mut store = Store::open(storage);
        store.tidy();
        Context {
            screen: Screen {
                width: 1.0,
                height: 1.0,
                scale: 1.0,
                insets: [0.0; 4],
            },
            now_ms: 0.0,
            date: 0,
            room: system.kept_seat.as_deref().and_then(Session::resume),
            seeds: Dice::new(system.entropy),
            system,
            launch,
            store,
            autosave: Autosave::default(),
            devices: Devices::new(first_device),
            stray_presses: StrayPresses::default(),
            has_focus: true,
            is_in_front: true,
            last_signal_ms: 0.0,
            held_repeats: 0,
            slid_share: 0.0,
            requests: VecDeque::new(),
            notices: Notices::default(),
            needs_another_frame: false,
            unsaved_alert: None,
            copied_notice: Text::LinkCopied,
            loaded_language: Language::ENGLISH,
            failed_language: None,
        }
    }

    pub fn options(&self) -> &Options {
        &self.store.settings().options
    }

    /// Changes the options and saves them at once.
    pub fn change_options(&mut self, change: impl Fn(&mut Options)) {
        self.store
            .change_settings(&mut |settings| change(&mut settings.options));
    }

    pub(crate) fn chosen_language(&self) -> Language {
        let chosen = self.launch.language.or(self.options().language);
        chosen.unwrap_or(self.system.language)
    }

    /// The language on screen. The previous one stays until the chosen one has been loaded.
    pub fn language(&self) -> Language {
        let chosen = self.chosen_language();
        if chosen.needs_loading() {
            self.loaded_language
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
            keys_a_piece: options.keys_a_piece,
            grid: options.grid,
            skin: options.skin,
            ghost: share_if(options.ghost, options.ghost_strength),
            previews: options.previews as usize,
            effects: share_if(self.allows_motion(), options.effects),
        };
        let whole_screen = metrics::whole_screen(self.screen);
        canvas.begin(whole_screen, self.pixels(), style);
    }

    pub fn pixels(&self) -> Pixels {
        metrics::pixels(self.screen)
    }

    /// The part of the screen that is clear of notches and system bars.
    pub fn area(&self) -> Rect {
        metrics::safe_area(self.screen)
    }

    /// The touch scheme in use, or `None` if the player isn't playing by touch.
    pub fn touch_scheme(&self) -> Option<TouchScheme> {
        if self.devices.last_used == InputDevice::Touch {
            Some(self.options().touch_scheme)
        } else {
            None
        }
    }

    /// The device in use, as a replay records it.
    pub fn device(&self) -> Device {
        match self.touch_scheme() {
            Some(TouchScheme::Gestures) => Device::TouchGestures,
            Some(TouchScheme::Buttons) => Device::TouchButtons,
            None if self.devices.last_used == InputDevice::Pad => Device::Pad,
            None => Device::Keyboard,
        }
    }

    /// What the layout has to make room for in a game with this setup.
    pub fn layout_needs(&self, setup: &Setup) -> LayoutNeeds {
        LayoutNeeds {
            wells: if setup.opponent.is_some() { 2 } else { 1 },
            equal_wells: setup.has_two_people(),
            left_handed: self.options().left_handed,
            ..LayoutNeeds::default()
        }
    }

    /// The name of the key or pad button that goes back. It is empty for touch.
    pub fn back_key(&self) -> &'static str {
        match self.devices.last_used {
            InputDevice::Keyboard | InputDevice::Mouse => "Esc",
            InputDevice::Pad => "B",
            InputDevice::Touch => "",
        }
    }

    /// The first key that is bound to a command on the device in use.
    pub fn key_for(&self, key_set: KeySet, command: Command) -> Option<Key> {
        let wants_pad = match self.devices.last_used {
            InputDevice::Keyboard | InputDevice::Mouse => false,
            InputDevice::Pad => true,
            InputDevice::Touch => return None,
        };
        let mut keys = self.store.settings().bindings.keys(key_set, command);
        keys.find(|key| key.is_pad() == wants_pad)
    }

    pub fn key_name(&self, key: Key) -> String {
        self.devices.key_name(key, self.language())
    }

    /// The command that a key is bound to in a one-player game.
    pub fn solo_command(&self, key: Key) -> Option<Command> {
        let binding = self.store.settings().bindings.find(KeySet::Solo, key)?;
        Some(binding.command)
    }

    /// Makes a random seed. It has 48 bits, so that a program which reads JSON numbers as floats keeps all of it.
    pub fn fresh_seed(&mut self) -> u64 {
        let high = u64::from(self.seeds.roll(1 << 24));
        let low = u64::from(self.seeds.roll(1 << 24));
        (high << 24) | low
    }

    /// The level from the launch flags if this mode has it, or else the level that the player chose.
    pub fn start_level(&self, mode: Mode) -> u32 {
        match self.launch.level {
            Some(level) if mode.start_levels().contains(&level) => level,
            _ => self.options().start_level(mode),
        }
    }

    /// Sets up a game from the player's options. Launch flags override them.
    pub fn new_setup(&mut self, mode: Mode) -> Setup {
        let seed = self.launch.seed.unwrap_or_else(|| self.fresh_seed());
        self.setup(mode, seed)
    }

    fn setup(&self, mode: Mode, seed: u64) -> Setup {
        let options = Options {
            rule_book: self.launch.rule_book.unwrap_or(self.options().rule_book),
            ..*self.options()
        };
        Setup {
            level: self.start_level(mode),
            ..options.setup(mode, seed, Pilot::HANDLING)
        }
    }

    /// The rotation system of Practice and the drills, under the rules that the player has chosen.
    pub fn practice_rotation(&self) -> Rotation {
        self.setup(Mode::Practice, 0).ruleset().rotation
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

    /// Tries once more to save whatever storage refused earlier, and quits. If that fails, it asks the player first.
    pub fn quit(&mut self) {
        self.store.save_pending();
        if self.store.has_unsaved() {
            self.unsaved_alert = Some(UnsavedAlert::Quitting);
        } else {
            self.request(Request::Quit);
        }
    }

    /// If storage is full, opens the page that offers to export the data or to make room.
    pub fn offer_room_if_full(&mut self) {
        if self.store.is_full() {
            self.unsaved_alert = Some(UnsavedAlert::StorageIsFull);
        }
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

    pub fn notify_of_browser_news(&mut self, news: BrowserNews) {
        match news {
            BrowserNews::Copied => self.notify(self.copied_notice, &[]),
            BrowserNews::CopyRefused => self.notify(Text::CopyRefused, &[]),
            BrowserNews::SavesAtRisk => self.warn_of_file(Text::SavesAtRisk, &[]),
        }
    }

    /// Shows a notice, with `values` filled into its placeholders.
    pub fn notify(&mut self, text: Text, values: &[&dyn Display]) {
        let words = self.language().fill(text, values);
        self.notices.add(words, Lifetime::ThisScreen);
    }

    /// Shows a notice whose one placeholder is an error's cause.
    pub fn report(&mut self, text: Text, cause: &dyn Cause) {
        let language = self.language();
        let words = language.fill(text, &[&cause.words(language)]);
        self.notices.add(words, Lifetime::UntilReplaced);
    }

    fn warn_of_file(&mut self, text: Text, values: &[&dyn Display]) {
        let words = self.language().fill(text, values);
        self.notices.add(words, Lifetime::UntilRead);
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
                Problem::CannotList { cause } => {
                    self.warn_of_file(Text::CannotReadSaves, &[&cause.words(self.language())])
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

    /// Runs slices of an export or an import, and returns whether it is done. It takes most of the frame, because only
    /// a progress bar is moving.
    pub fn work_on_store(&mut self, mut slice: impl FnMut(&mut Store) -> Slice) -> bool {
        const SHARE_OF_THINKING: f64 = 6.0;

        let deadline_ms = platform::now_ms() + SHARE_OF_THINKING * self.system.thinking_ms;
        self.needs_another_frame = true;
        loop {
            match slice(&mut self.store) {
                Slice::Done => return true,
                Slice::MoreToDo if platform::now_ms() < deadline_ms => {}
                Slice::MoreToDo | Slice::Waiting => return false,
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Work {
    Done,
    Unfinished,
}
