//! A setting as data: how it is shown, turned and reset.

use crate::app::language::Text;
use crate::app::scenes::action::Action;
use crate::app::scenes::context::Context;
use crate::app::scenes::Sheet;
use crate::app::settings::Options;
use crate::app::ui::sheet::{row, Row, Weight};
use std::ops::RangeInclusive;

/// After this many repeats, a held key moves a fine setting five steps at a time.
const FINE_REPEATS: u32 = 10;

pub(in crate::app::scenes) struct Knob {
    pub label: Text,
    pub about: Option<Text>,
    pub dial: Dial,
    pub is_shown: fn(&Options) -> bool,
}

/// Switches and numbers go by their names in the settings file, which also gives their ranges.
pub(in crate::app::scenes) enum Dial {
    Switch(&'static str),
    Number {
        key: &'static str,
        step: u32,
        unit: &'static str,
        zero: Option<Text>,
    },
    /// `get` gives `None` for a value that is none of the choices.
    Choice {
        names: &'static [Text],
        get: fn(&Options) -> Option<usize>,
        set: fn(&mut Options, usize),
    },
}

/// A page of nothing but knobs.
pub(in crate::app::scenes) struct Panel {
    pub title: Text,
    pub knobs: &'static [Knob],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::app::scenes) enum Twist {
    Less,
    More,
    /// More, and round to the start.
    Next,
    Reset,
}

impl Knob {
    pub fn is_number(&self) -> bool {
        matches!(self.dial, Dial::Number { .. })
    }

    /// The value and its range. With `new` it sets the value first.
    fn access(
        &self,
        options: &mut Options,
        new: Option<u32>,
    ) -> Option<(u32, RangeInclusive<u32>)> {
        match self.dial {
            Dial::Switch(key) => {
                let switch = options.switch(key)?;
                *switch = new.map_or(*switch, |new| new == 1);
                Some(((*switch).into(), 0..=1))
            }
            Dial::Number { key, .. } => {
                let (number, range) = options.number(key)?;
                *number = new.unwrap_or(*number);
                Some((*number, range))
            }
            Dial::Choice { names, get, set } => {
                new.into_iter().for_each(|new| set(options, new as usize));
                Some((
                    get(options).unwrap_or(names.len()) as u32,
                    0..=names.len() as u32 - 1,
                ))
            }
        }
    }

    fn value(&self, options: &Options) -> Option<u32> {
        self.access(&mut { *options }, None).map(|(value, _)| value)
    }

    fn is_default(&self, options: &Options) -> bool {
        self.value(options) == self.value(&Options::DEFAULT)
    }

    fn twist(&self, options: &mut Options, twist: Twist, repeats: u32) {
        let Some((value, range)) = self.access(options, None) else {
            return;
        };
        let (first, last) = range.into_inner();
        let step = match self.dial {
            Dial::Number { step: 1, .. } if repeats > FINE_REPEATS && last >= 100 => 5,
            Dial::Number { step, .. } => step,
            _ => 1,
        };
        // Numbers stop at their ends. Choices go round.
        let new = match twist {
            Twist::Reset => self.value(&Options::DEFAULT),
            Twist::Less if value == first && !self.is_number() => Some(last),
            Twist::Less => Some(value.saturating_sub(step).max(first)),
            Twist::More | Twist::Next
                if value >= last && (twist == Twist::Next || !self.is_number()) =>
            {
                Some(first)
            }
            Twist::More | Twist::Next => Some((value + step).min(last)),
        };
        self.access(options, new);
    }
}

pub(in crate::app::scenes) fn turn(context: &mut Context, knob: &Knob, twist: Twist, repeats: u32) {
    context.change_options(&|options| knob.twist(options, twist, repeats));
    // A choice made here outranks the flag that the game was started with.
    context
        .launch
        .language
        .take_if(|_| knob.label == Text::Language);
    context
        .launch
        .level
        .take_if(|_| knob.label == Text::StartLevel);
}

pub(super) fn reset(context: &mut Context, knobs: &[Knob]) {
    context.change_options(&|options| {
        knobs
            .iter()
            .for_each(|knob| knob.twist(options, Twist::Reset, 0))
    });
}

pub(super) fn draw(sheet: &mut Sheet, options: &Options, knobs: &'static [Knob]) {
    for knob in knobs.iter().filter(|knob| (knob.is_shown)(options)) {
        let value = knob.value(options).unwrap_or(0);
        let text = match knob.dial {
            Dial::Number {
                zero: Some(zero), ..
            } if value == 0 => sheet.say(zero).into(),
            Dial::Number { unit, .. } => format!("{value}{unit}"),
            Dial::Choice { names, .. } => sheet
                .say(names.get(value as usize).copied().unwrap_or(Text::YourOwn))
                .into(),
            Dial::Switch(_) => String::new(),
        };
        let row = Row {
            value: &text,
            detail: knob.about.map_or("", |about| sheet.say(about)),
            ..row(sheet.say(knob.label))
        };
        let reset = (!knob.is_default(options)).then_some(Action::Turn(knob, Twist::Reset));
        match knob.dial {
            Dial::Switch(_) => {
                sheet.toggle(row, value == 1, Action::Turn(knob, Twist::Next), reset)
            }
            _ => sheet.stepper(
                row,
                [Twist::Less, Twist::More, Twist::Next].map(|twist| Action::Turn(knob, twist)),
                reset,
            ),
        }
    }
}

/// The knobs, then a button that resets them all.
pub(super) fn draw_with_reset(sheet: &mut Sheet, options: &Options, knobs: &'static [Knob]) {
    draw(sheet, options, knobs);
    sheet.button(Text::ResetAll, Action::ResetPanel, Weight::Plain);
}

#[cfg(test)]
mod tests {
    use super::super::panels;
    use super::*;
    use crate::game::mode::Mode;

    #[test]
    fn every_knob_changes_a_setting_and_resets_it() {
        let pages = [
            panels::GENERAL,
            panels::HANDLING,
            panels::DISPLAY.knobs,
            panels::TOUCH.knobs,
        ];
        for knob in pages
            .into_iter()
            .chain(Mode::all().filter_map(panels::for_mode))
            .flatten()
        {
            let mut options = Options::DEFAULT;
            knob.twist(&mut options, Twist::Next, 0);
            assert!(
                options != Options::DEFAULT && !knob.is_default(&options),
                "{:?}",
                knob.label
            );
            knob.twist(&mut options, Twist::Reset, 0);
            assert_eq!(options, Options::DEFAULT);
        }
    }
}
