//! What every scene and page can see and ask for.

use super::notices::Notices;
use crate::app::geometry::Rect;
use crate::app::input::bindings::{Command, KeySet};
use crate::app::input::keys::Key;
use crate::app::input::{Devices, InputDevice};
use crate::app::language::{Label, Language, Text};
use crate::app::platform::{self, Screen};
use crate::app::settings::{Options, TouchScheme};
use crate::app::sound::Sound;
use crate::app::store::records::RecordTable;
use crate::app::store::Store;
use crate::app::ui::canvas::Style;
use crate::app::ui::metrics;
use crate::app::ui::theme::{HIGH_CONTRAST, PALETTE};
use crate::app::view::layout::LayoutNeeds;
use crate::bot::Pilot;
use crate::game::mode::Mode;
use crate::game::setup::Setup;
use crate::replay::Replay;
use crate::rules::randomizer::Dice;
use std::collections::VecDeque;
use std::fmt::Display;
use std::path::{Path, PathBuf};

/// What the command line asked for.
#[derive(Default)]
pub struct Launch {
    pub(crate) mode: Option<Mode>,
    pub(crate) seed: Option<u64>,
    pub(crate) level: Option<u32>,
    pub(crate) language: Option<Language>,
    pub(crate) data_dir: Option<PathBuf>,
    pub(crate) replay: Option<Replay>,
    /// What was wrong with it, where there is no terminal to say so.
    pub(crate) trouble: Option<String>,
}

impl Launch {
    pub fn data_dir(&self) -> Option<&Path> {
        self.data_dir.as_deref()
    }
}

/// What the system says about itself at the start.
pub struct System {
    pub(crate) language: Language,
    pub(crate) reduced_motion: bool,
    pub(crate) utc_offset: i32,
    pub(crate) entropy: u64,
    pub(crate) page_url: Option<String>,
    /// How long a bot may think in one frame.
    pub(crate) thinking_ms: f64,
}

/// Something for the window to do at the end of the frame.
#[derive(Debug, PartialEq)]
pub(crate) enum Request {
    Sound(Sound),
    Copy(String),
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
    pub requests: VecDeque<Request>,
    pub(super) notices: Notices,
    /// Something will look different in the next frame, with no input.
    pub moving: bool,
    pub(super) seeds: Dice,
}

impl Context {
    pub fn options(&self) -> &Options {
        &self.store.settings().options
    }

    pub fn change_options(&mut self, change: &dyn Fn(&mut Options)) {
        self.store
            .change_settings(&mut |settings| change(&mut settings.options));
    }

    pub fn language(&self) -> Language {
        self.launch
            .language
            .or(self.options().language)
            .unwrap_or(self.system.language)
    }

    pub fn style(&self) -> Style {
        let options = self.options();
        Style {
            language: self.language(),
            palette: if options.high_contrast {
                &HIGH_CONTRAST
            } else {
                &PALETTE
            },
            patterns: options.patterns,
            grid: options.grid,
            ghost: options.ghost,
            previews: options.previews as usize,
            motion: !options.reduced_motion.unwrap_or(self.system.reduced_motion),
        }
    }

    pub fn area(&self) -> Rect {
        metrics::safe_area(self.screen)
    }

    /// The scheme in use, if the player is playing by touch.
    pub fn touch_scheme(&self) -> Option<TouchScheme> {
        (self.devices.last_used == InputDevice::Touch).then_some(self.options().touch_scheme)
    }

    pub fn needs(&self, setup: &Setup) -> LayoutNeeds {
        LayoutNeeds {
            wells: 1 + usize::from(setup.opponent.is_some()),
            equal_wells: setup
                .opponent
                .is_some_and(|opponent| opponent.bot_level.is_none()),
            left_handed: self.options().left_handed,
            ..LayoutNeeds::default()
        }
    }

    /// The key or pad button that goes back, where one is in use.
    pub fn back_key(&self) -> &'static str {
        match self.devices.last_used {
            InputDevice::Keyboard | InputDevice::Mouse => "Esc",
            InputDevice::Pad => "B",
            InputDevice::Touch => "",
        }
    }

    /// The first key for a command on the device in use.
    pub fn key_for(&self, key_set: KeySet, command: Command) -> Option<Key> {
        let mut keys = self.store.settings().bindings.keys(key_set, command);
        keys.find(|key| {
            key.is_pad() == (self.devices.last_used == InputDevice::Pad)
                && self.touch_scheme().is_none()
        })
    }

    pub fn local_date(&self, date: u64) -> Label {
        self.language()
            .date(date as i64 + i64::from(self.system.utc_offset))
    }

    /// Small enough for any program that reads JSON numbers as floats.
    pub fn fresh_seed(&mut self) -> u64 {
        u64::from(self.seeds.roll(1 << 24)) << 24 | u64::from(self.seeds.roll(1 << 24))
    }

    pub fn new_setup(&mut self, mode: Mode) -> Setup {
        let seed = self.launch.seed.unwrap_or_else(|| self.fresh_seed());
        let setup = self.options().setup(mode, seed, Pilot::HANDLING);
        Setup {
            level: self
                .launch
                .level
                .filter(|level| mode.start_levels().contains(level))
                .unwrap_or(setup.level),
            ..setup
        }
    }

    pub fn play(&mut self, sound: Sound) {
        self.requests.push_back(Request::Sound(sound));
    }

    pub fn notify(&mut self, text: Text, values: &[&dyn Display]) {
        self.notices.add(self.language().fill(text, values));
    }

    pub fn cannot_open(&mut self, cause: &str) {
        self.notify(Text::CannotOpen, &[&self.language().translate(cause)]);
    }

    /// The table of a game that started now.
    pub fn table(&self, mode: Mode) -> RecordTable {
        RecordTable::of(&self.options().setup(mode, 0, Pilot::HANDLING))
    }

    pub fn exported(&mut self, place: Result<String, platform::ExportError>) {
        match place {
            Ok(place) => self.notify(Text::Exported, &[&place]),
            Err(cause) => self.notify(Text::CannotExport, &[&cause]),
        }
    }

    /// Does slices of work until there is none left or `share` times the thinking time is used.
    pub fn work(&self, share: f64, slice: &mut dyn FnMut() -> bool) -> bool {
        let until = platform::now_ms() + share * self.system.thinking_ms;
        while slice() {
            if platform::now_ms() >= until {
                return true;
            }
        }
        false
    }
}
