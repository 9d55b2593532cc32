//! The kinds of control: a switch, a number, which may have a slider, and a list of choices. Each works on one
//! typed field of the options.

use super::scale::Scale;
use crate::language::{Language, Text};
use crate::pages::widgets;
use crate::settings::Options;
use std::ops::RangeInclusive;

/// After this many repeats, a held key moves a finely stepped number faster.
const REPEATS_BEFORE_FAST: u32 = 10;
const FAST_STEP: u32 = 5;
/// A range that ends below this is crossed quickly enough in single steps.
const LONG_RANGE: u32 = 100;

/// Picks a field out of the options.
pub(crate) type Field<T> = fn(&mut Options) -> &mut T;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    Less,
    More,
    /// Like `More`, but after the last value it goes back to the first.
    Next,
    ToDefault,
}

/// How a control shows its value.
#[derive(PartialEq, Eq)]
pub(crate) enum ShownValue {
    Switch(bool),
    Number(u32, &'static str),
    Word(Text),
    /// A language is named in that language.
    Language(Language),
}

impl ShownValue {
    pub fn words(&self, language: Language) -> String {
        match *self {
            ShownValue::Switch(true) => language.say(Text::On).into(),
            ShownValue::Switch(false) => language.say(Text::Off).into(),
            ShownValue::Number(number, unit) => format!("{number}{unit}"),
            ShownValue::Word(word) => language.say(word).into(),
            ShownValue::Language(named) => named.name().into(),
        }
    }
}

/// What a row is drawn with, beyond a switch or two arrows.
pub(crate) enum Widget {
    Plain,
    /// The number is the knob's place on the scale.
    Slider(Scale, u32),
    /// The name of each choice.
    Segments(Vec<Text>),
}

pub(crate) trait Control {
    fn shown_value(&self, options: &Options) -> ShownValue;

    /// `repeats` is how often the held key has repeated.
    fn adjust(&self, options: &mut Options, direction: Direction, repeats: u32);

    fn widget(&self, _options: &Options) -> Widget {
        Widget::Plain
    }

    /// Goes straight to a place on the slider's scale, or among the choices.
    fn pick(&self, options: &mut Options, place: u32);

    /// Whether holding a key keeps changing it.
    fn repeats(&self) -> bool {
        false
    }
}

fn read<T: Copy>(field: Field<T>, options: &Options) -> T {
    let mut copy = *options;
    *field(&mut copy)
}

pub(crate) struct Switch(pub Field<bool>);

impl Control for Switch {
    fn shown_value(&self, options: &Options) -> ShownValue {
        ShownValue::Switch(read(self.0, options))
    }

    fn adjust(&self, options: &mut Options, direction: Direction, _repeats: u32) {
        let is_on = self.0(options);
        *is_on = match direction {
            Direction::Less | Direction::More | Direction::Next => !*is_on,
            Direction::ToDefault => read(self.0, &Options::DEFAULT),
        };
    }

    fn pick(&self, options: &mut Options, place: u32) {
        *self.0(options) = place > 0;
    }
}

/// A number that goes up and down in steps, and stops at the ends of its range.
pub(crate) struct Number {
    field: Field<u32>,
    range: RangeInclusive<u32>,
    step: u32,
    unit: &'static str,
    /// A word to show in place of 0.
    zero: Option<Text>,
    /// 0 means more than any number, and so has the place after the highest.
    is_zero_last: bool,
    scale: Option<Scale>,
}

impl Number {
    pub const fn new(field: Field<u32>, range: RangeInclusive<u32>) -> Number {
        Number {
            field,
            range,
            step: 1,
            unit: "",
            zero: None,
            is_zero_last: false,
            scale: None,
        }
    }

    pub const fn step(mut self, step: u32) -> Number {
        self.step = step;
        self
    }

    pub const fn unit(mut self, unit: &'static str) -> Number {
        self.unit = unit;
        self
    }

    pub const fn zero(mut self, word: Text) -> Number {
        self.zero = Some(word);
        self
    }

    pub const fn zero_last(mut self, word: Text) -> Number {
        self.is_zero_last = true;
        self.zero(word)
    }

    pub const fn slider(mut self, scale: Scale) -> Number {
        self.scale = Some(scale);
        self
    }

    /// The places on the slider. Each number is its own place, except for a 0 that comes after the highest.
    fn places(&self) -> RangeInclusive<u32> {
        if self.is_zero_last {
            1..=*self.range.end() + 1
        } else {
            self.range.clone()
        }
    }

    fn place(&self, options: &Options) -> u32 {
        match read(self.field, options) {
            0 if self.is_zero_last => *self.places().end(),
            number => number,
        }
    }
}

impl Control for Number {
    fn shown_value(&self, options: &Options) -> ShownValue {
        match (read(self.field, options), self.zero) {
            (0, Some(word)) => ShownValue::Word(word),
            (number, _) => ShownValue::Number(number, self.unit),
        }
    }

    fn adjust(&self, options: &mut Options, direction: Direction, repeats: u32) {
        let lowest = *self.places().start();
        let highest = *self.places().end();
        let is_fast = self.step == 1 && highest >= LONG_RANGE && repeats > REPEATS_BEFORE_FAST;
        let step = if is_fast { FAST_STEP } else { self.step };
        let place = self.place(options);
        let new_place = match direction {
            Direction::Less => place.saturating_sub(step).max(lowest),
            Direction::Next if place >= highest => lowest,
            Direction::More | Direction::Next => (place + step).min(highest),
            Direction::ToDefault => self.place(&Options::DEFAULT),
        };
        self.pick(options, new_place);
    }

    fn widget(&self, options: &Options) -> Widget {
        match self.scale {
            Some(scale) => Widget::Slider(scale, self.place(options)),
            None => Widget::Plain,
        }
    }

    fn pick(&self, options: &mut Options, place: u32) {
        let is_past_highest = place > *self.range.end();
        *(self.field)(options) = if is_past_highest { 0 } else { place };
    }

    fn repeats(&self) -> bool {
        true
    }
}

/// A list of named values, in which the first follows the last. The field may also hold a value that is none of them.
pub(crate) struct Choices<T: 'static> {
    pub field: Field<T>,
    pub values: &'static [(Text, T)],
}

impl<T: Copy + PartialEq> Choices<T> {
    fn place(&self, options: &Options) -> Option<usize> {
        let chosen = read(self.field, options);
        self.values.iter().position(|&(_, value)| value == chosen)
    }
}

impl<T: Copy + PartialEq> Control for Choices<T> {
    fn shown_value(&self, options: &Options) -> ShownValue {
        match self.place(options) {
            Some(place) => ShownValue::Word(self.values[place].0),
            None => ShownValue::Word(Text::YourOwn),
        }
    }

    fn adjust(&self, options: &mut Options, direction: Direction, _repeats: u32) {
        let last = self.values.len() - 1;
        let place = match (direction, self.place(options)) {
            (Direction::Less, None | Some(0)) => last,
            (Direction::Less, Some(place)) => place - 1,
            (Direction::More | Direction::Next, Some(place)) if place < last => place + 1,
            (Direction::More | Direction::Next, _) => 0,
            (Direction::ToDefault, _) => self.place(&Options::DEFAULT).unwrap_or(0),
        };
        self.pick(options, place as u32);
    }

    fn widget(&self, _options: &Options) -> Widget {
        Widget::Segments(self.values.iter().map(|&(name, _)| name).collect())
    }

    fn pick(&self, options: &mut Options, place: u32) {
        let (_name, value) = self.values[place as usize];
        *(self.field)(options) = value;
    }
}

/// The system's language, and then each that has a file.
pub(crate) struct LanguageChoice;

impl Control for LanguageChoice {
    fn shown_value(&self, options: &Options) -> ShownValue {
        options
            .language
            .map_or(ShownValue::Word(Text::System), ShownValue::Language)
    }

    fn adjust(&self, options: &mut Options, direction: Direction, _repeats: u32) {
        let places = Language::all().count() + 1;
        let chosen = Language::all().position(|language| Some(language) == options.language);
        let place = chosen.map_or(0, |index| index + 1);
        let new_place = match direction {
            Direction::Less => widgets::previous(place, places),
            Direction::More | Direction::Next => widgets::next(place, places),
            Direction::ToDefault => 0,
        };
        self.pick(options, new_place as u32);
    }

    fn pick(&self, options: &mut Options, place: u32) {
        let index = (place as usize).checked_sub(1);
        options.language = index.and_then(|index| Language::all().nth(index));
    }
}
