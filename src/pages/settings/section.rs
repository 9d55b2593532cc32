//! The parts that the settings are divided into.

use super::rows;
use super::setting::Setting;
use crate::language::{Language, Text};
use crate::ui::icons::Icon;
use crate::ui::sheet::{row, Row};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Section {
    General,
    Handling,
    Keys,
    Touch,
    Display,
}

impl Section {
    pub const ALL: [Section; 5] = [
        Section::General,
        Section::Handling,
        Section::Keys,
        Section::Touch,
        Section::Display,
    ];

    /// Its name, what is in it, and its picture.
    fn description(self) -> (Text, Text, Icon) {
        match self {
            Section::General => (Text::GeneralSettings, Text::AboutGeneral, Icon::Sliders),
            Section::Handling => (Text::Handling, Text::AboutHandling, Icon::Bolt),
            Section::Keys => (Text::Keys, Text::AboutKeys, Icon::Keyboard),
            Section::Touch => (Text::Touch, Text::AboutTouch, Icon::Phone),
            Section::Display => (Text::Display, Text::AboutDisplay, Icon::Screen),
        }
    }

    /// The general section is the first page of the settings, and so is titled Settings.
    pub fn title(self) -> Text {
        match self {
            Section::General => Text::Settings,
            _ => self.description().0,
        }
    }

    /// The words and the icon for its tab or its link.
    pub fn row(self, language: Language) -> Row<'static> {
        let (name, about, icon) = self.description();
        Row {
            detail: language.say(about),
            icon: Some(icon),
            ..row(language.say(name))
        }
    }

    pub fn settings(self) -> &'static [Setting] {
        match self {
            Section::General => rows::GENERAL,
            Section::Handling => rows::HANDLING,
            Section::Keys => &[],
            Section::Touch => rows::TOUCH,
            Section::Display => rows::DISPLAY,
        }
    }
}
