//! One row of a settings page: how it is drawn, changed and reset.

use super::controls::{Control, Direction, ShownValue};
use crate::app::context::Context;
use crate::app::input::InputDevice;
use crate::app::language::{Language, Text};
use crate::app::launch::Launch;
use crate::app::settings::Options;
use crate::app::sound::Sound;
use crate::app::ui::sheet::{row, Row, Sheet};
use crate::app::ui::theme;

pub(crate) struct Setting {
    label: Text,
    about: Option<Text>,
    control: &'static dyn Control,
    is_shown: fn(&Options) -> bool,
    clear_flag: fn(&mut Launch),
}

impl Setting {
    pub const fn new(label: Text, control: &'static dyn Control) -> Setting {
        Setting {
            label,
            about: None,
            control,
            is_shown: |_| true,
            clear_flag: |_| {},
        }
    }

    /// Adds a line of explanation.
    pub const fn about(self, about: Text) -> Setting {
        Setting {
            about: Some(about),
            ..self
        }
    }

    pub const fn shown_when(self, is_shown: fn(&Options) -> bool) -> Setting {
        Setting { is_shown, ..self }
    }

    /// For a setting that a launch flag can also give: a choice made here outranks the flag.
    pub const fn overrides_flag(self, clear_flag: fn(&mut Launch)) -> Setting {
        Setting { clear_flag, ..self }
    }

    fn is_default(&self, options: &Options) -> bool {
        self.control.shown_value(options) == self.control.shown_value(&Options::DEFAULT)
    }

    /// The row in a few words, unless it is at its default.
    pub fn describe_change(&self, options: &Options, language: Language) -> Option<String> {
        if self.is_default(options) {
            return None;
        }
        let value = self.control.shown_value(options).words(language);
        Some(format!("{}: {value}", language.say(self.label)))
    }

    fn draw<M: Copy>(
        &'static self,
        sheet: &mut Sheet<M>,
        options: &Options,
        into_message: fn(Adjustment) -> M,
    ) {
        let message = |direction| {
            into_message(Adjustment {
                setting: self,
                direction,
            })
        };
        let reset = if self.is_default(options) {
            None
        } else {
            Some(message(Direction::ToDefault))
        };
        let row = Row {
            detail: self.about.map_or("", |about| sheet.say(about)),
            ..row(sheet.say(self.label))
        };
        let shown = self.control.shown_value(options);
        if let ShownValue::Switch(is_on) = shown {
            return sheet.toggle(row, is_on, message(Direction::Next), reset);
        }
        let value = shown.words(sheet.ui.canvas.style.language);
        let steps = [Direction::Less, Direction::More, Direction::Next].map(message);
        sheet.stepper(
            Row {
                value: &value,
                ..row
            },
            steps,
            reset,
        );
    }
}

/// A change that the player asked of a row.
#[derive(Clone, Copy)]
pub(crate) struct Adjustment {
    setting: &'static Setting,
    direction: Direction,
}

impl Adjustment {
    pub fn apply(self, context: &mut Context) {
        let repeats = context.held_repeats;
        context.change_options(|options| {
            self.setting
                .control
                .adjust(options, self.direction, repeats)
        });
        (self.setting.clear_flag)(&mut context.launch);
        context.play(Sound::Menu);
    }

    pub fn repeats(self) -> bool {
        self.setting.control.repeats()
    }
}

pub(crate) fn draw_all<M: Copy>(
    sheet: &mut Sheet<M>,
    options: &Options,
    settings: &'static [Setting],
    into_message: fn(Adjustment) -> M,
) {
    for setting in settings {
        if (setting.is_shown)(options) {
            setting.draw(sheet, options, into_message);
        }
    }
}

pub(crate) fn reset_all(context: &mut Context, settings: &[Setting]) {
    context.change_options(|options| {
        for setting in settings {
            setting.control.adjust(options, Direction::ToDefault, 0);
        }
    });
}

/// A pointer has an icon on each changed row. Keys and pads need telling.
pub(super) fn draw_reset_hint<M: Copy>(sheet: &mut Sheet<M>, context: &Context) {
    match context.devices.last_used {
        InputDevice::Keyboard => sheet.note(sheet.say(Text::DeleteResets), theme::QUIET),
        InputDevice::Pad => sheet.note(sheet.say(Text::PadResets), theme::QUIET),
        InputDevice::Mouse | InputDevice::Touch => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::pages::settings::rows;
    use crate::game::mode::Mode;

    #[test]
    fn every_row_changes_a_setting_and_resets_it() {
        let mut pages = vec![rows::GENERAL, rows::HANDLING, rows::DISPLAY, rows::TOUCH];
        for mode in Mode::all() {
            pages.extend(
                mode.row()
                    .choices
                    .iter()
                    .map(|&choice| rows::for_choice(choice)),
            );
        }
        for setting in pages.into_iter().flatten() {
            let mut options = Options::DEFAULT;
            setting.control.adjust(&mut options, Direction::Next, 0);
            assert_ne!(options, Options::DEFAULT, "{:?}", setting.label);
            assert!(!setting.is_default(&options), "{:?}", setting.label);
            setting
                .control
                .adjust(&mut options, Direction::ToDefault, 0);
            assert_eq!(options, Options::DEFAULT);
        }
    }
}
