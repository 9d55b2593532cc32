//! One row of a settings page: how it is drawn, changed and reset.

use super::controls::{Control, Direction, ShownValue, Widget};
use crate::context::Context;
use crate::input::InputDevice;
use crate::language::{Language, Text};
use crate::launch::Launch;
use crate::settings::Options;
use crate::sound::Sound;
use crate::ui::menu::{Action, Stop};
use crate::ui::sheet::{row, Row, Segment, Sheet, SliderRow};

/// Players quote their handling in frames at 60 Hz, whatever their screens' rate.
const FRAMES_A_SECOND: u64 = 60;

pub(crate) struct Setting {
    label: Text,
    about: Option<Text>,
    control: &'static dyn Control,
    is_in_frames_too: bool,
    shows_all_choices: bool,
    is_shown: fn(&Options) -> bool,
    clear_flag: fn(&mut Launch),
}

impl Setting {
    pub const fn new(label: Text, control: &'static dyn Control) -> Setting {
        Setting {
            label,
            about: None,
            control,
            is_in_frames_too: false,
            shows_all_choices: false,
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

    /// Shows a slider's milliseconds as frames too.
    pub const fn in_frames_too(self) -> Setting {
        Setting {
            is_in_frames_too: true,
            ..self
        }
    }

    /// Shows all the choices at once, where they fit.
    pub const fn side_by_side(self) -> Setting {
        Setting {
            shows_all_choices: true,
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

    fn in_frames(&self, shown: &ShownValue, language: Language) -> String {
        match *shown {
            ShownValue::Number(ms, _) if self.is_in_frames_too => {
                let frames = language.ratio(u64::from(ms) * FRAMES_A_SECOND, 1000, 1);
                language.fill(Text::InFrames, &[&frames])
            }
            _ => String::new(),
        }
    }

    fn draw(
        &'static self,
        sheet: &mut Sheet,
        options: &Options,
        offer: &dyn Fn(Adjustment) -> Action,
    ) {
        let action_for = |change| {
            offer(Adjustment {
                setting: self,
                change,
            })
        };
        let message = |direction| action_for(Change::Step(direction));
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
        let language = sheet.ui.canvas.style.language;
        let value = shown.words(language);
        let row = Row {
            value: &value,
            ..row
        };
        let steps = [Direction::Less, Direction::More, Direction::Next].map(message);
        match self.control.widget(options) {
            Widget::Slider(scale, place) => {
                let stop_at = |place| Stop {
                    passed: action_for(Change::Pass(place)),
                    chosen: action_for(Change::Pick(place)),
                };
                sheet.slider(SliderRow {
                    row,
                    other_reading: &self.in_frames(&shown, language),
                    share: scale.share_of(place),
                    stops: scale.stops().into_iter().map(stop_at).collect(),
                    steps: [Direction::Less, Direction::More].map(message),
                    reset,
                });
            }
            Widget::Segments(names) if self.shows_all_choices => {
                let mut segments = Vec::new();
                for (place, name) in (0..).zip(names) {
                    segments.push(Segment {
                        name: sheet.say(name),
                        is_chosen: shown == ShownValue::Word(name),
                        action: action_for(Change::Pick(place)),
                    });
                }
                sheet.segments(row, &segments, steps, reset);
            }
            Widget::Segments(_) | Widget::Plain => sheet.stepper(row, steps, reset),
        }
    }
}

/// A change that the player asked of a row.
#[derive(Clone, Copy)]
pub(crate) struct Adjustment {
    setting: &'static Setting,
    change: Change,
}

#[derive(Clone, Copy)]
enum Change {
    Step(Direction),
    /// A drag is passing this place. Nothing is saved until it ends.
    Pass(u32),
    Pick(u32),
}

impl Adjustment {
    pub fn apply(self, context: &mut Context) {
        let repeats = context.held_repeats;
        let control = self.setting.control;
        match self.change {
            Change::Step(direction) => {
                context.change_options(|options| control.adjust(options, direction, repeats))
            }
            Change::Pick(place) => context.change_options(|options| control.pick(options, place)),
            Change::Pass(place) => {
                let store = &mut context.store;
                store
                    .change_settings_unsaved(|settings| control.pick(&mut settings.options, place));
                return;
            }
        }
        (self.setting.clear_flag)(&mut context.launch);
        context.play(Sound::Menu);
    }

    pub fn repeats(self) -> bool {
        self.setting.control.repeats()
    }
}

pub(crate) fn draw_all(
    sheet: &mut Sheet,
    options: &Options,
    settings: &'static [Setting],
    offer: &dyn Fn(Adjustment) -> Action,
) {
    for setting in settings {
        if (setting.is_shown)(options) {
            setting.draw(sheet, options, offer);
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

/// Says which key or pad button resets a row. A pointer needs no hint, as each changed row has an icon for it.
pub(super) fn draw_reset_hint(sheet: &mut Sheet, context: &Context) {
    match context.devices.last_used {
        InputDevice::Keyboard => sheet.footnote(sheet.say(Text::DeleteResets)),
        InputDevice::Pad => sheet.footnote(sheet.say(Text::PadResets)),
        InputDevice::Mouse | InputDevice::Touch => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pages::settings::rows;
    use engine::game::mode::Mode;

    #[test]
    fn every_slider_runs_from_its_first_step_to_its_last() {
        let pages = [rows::GENERAL, rows::HANDLING, rows::DISPLAY, rows::TOUCH];
        for setting in pages.into_iter().flatten() {
            let control = setting.control;
            let Widget::Slider(scale, _) = control.widget(&Options::DEFAULT) else {
                continue;
            };
            let stops = scale.stops();
            let ends = [
                (Direction::Less, stops[0]),
                (Direction::More, stops[stops.len() - 1]),
            ];
            for (direction, end) in ends {
                let mut stepped = Options::DEFAULT;
                for _ in 0..1000 {
                    control.adjust(&mut stepped, direction, 0);
                }
                let mut dragged = Options::DEFAULT;
                control.pick(&mut dragged, end);
                assert_eq!(dragged, stepped, "{:?}", setting.label);
            }
        }
    }

    #[test]
    fn every_row_changes_a_setting_and_resets_it() {
        let mut pages = vec![rows::GENERAL, rows::HANDLING, rows::DISPLAY, rows::TOUCH];
        for mode in Mode::all() {
            pages.extend(
                mode.row()
                    .choices
                    .iter()
                    .map(|&choice| rows::for_choice(mode, choice)),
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
