//! Words and numbers in the player's language.

mod label;
mod words;

pub(crate) use label::{label, Label};
#[cfg(test)]
pub(crate) use words::every_line;
pub(crate) use words::Text;

use jiff::civil::DateTime;
use jiff::SignedDuration;
use std::fmt::Display;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    English,
    Spanish,
}

impl Language {
    /// From a tag such as `es-MX` or `es_ES.UTF-8`. Anything else is English.
    pub fn from_locale(tag: &str) -> Language {
        match tag.split(['-', '_', '.']).next() {
            Some(language) if language.eq_ignore_ascii_case("es") => Language::Spanish,
            _ => Language::English,
        }
    }

    pub fn say(self, text: Text) -> &'static str {
        text.0[self as usize]
    }

    /// Puts the values in place of each `{}`. Braces in the values stay as they are.
    pub fn fill(self, text: Text, values: &[&dyn Display]) -> String {
        self.filled(text, values).to_string()
    }

    /// The same for a short text, with no allocation.
    pub fn fill_label(self, text: Text, values: &[&dyn Display]) -> Label {
        Label::of(&self.filled(text, values))
    }

    fn filled<'a>(self, text: Text, values: &'a [&'a dyn Display]) -> impl Display + 'a {
        std::fmt::from_fn(move |formatter| {
            for (index, part) in self.say(text).split("{}").enumerate() {
                if let Some(value) = index.checked_sub(1).and_then(|before| values.get(before)) {
                    write!(formatter, "{value}")?;
                }
                formatter.write_str(part)?;
            }
            Ok(())
        })
    }

    /// With a thousands separator, as in 1,002,030.
    pub fn number(self, number: u64) -> Label {
        if number < 1000 {
            return label!("{number}");
        }
        let thousands = self.number(number / 1000);
        let mark = self.say(Text::ThousandsMark);
        let rest = number % 1000;
        label!("{thousands}{mark}{rest:03}")
    }

    /// A quotient, rounded to one or two decimals. Dividing by zero gives 0.
    pub fn ratio(self, over: u64, under: u64, decimals: u32) -> Label {
        let scale = 10u64.pow(decimals);
        let scaled = (over * scale + under / 2).checked_div(under).unwrap_or(0);
        self.with_decimals(scaled / scale, scaled % scale, decimals)
    }

    /// Minutes and seconds, with hours when there are any, and up to three decimals, rounded down.
    pub fn clock(self, ms: u32, decimals: u32) -> Label {
        let all_seconds = ms / 1000;
        let hours = all_seconds / 3600;
        let minutes = all_seconds / 60 % 60;
        let seconds = all_seconds % 60;
        let whole = if hours > 0 {
            label!("{hours}:{minutes:02}:{seconds:02}")
        } else {
            label!("{minutes}:{seconds:02}")
        };
        if decimals == 0 {
            return whole;
        }
        let fraction = ms % 1000 / 10u32.pow(3 - decimals);
        self.with_decimals(whole, fraction.into(), decimals)
    }

    fn with_decimals(self, whole: impl Display, fraction: u64, decimals: u32) -> Label {
        let mark = self.say(Text::DecimalMark);
        let width = decimals as usize;
        label!("{whole}{mark}{fraction:0width$}")
    }

    /// The day of a local time in seconds since 1970.
    pub fn date(self, seconds: i64) -> Label {
        let time = calendar_time(seconds);
        let mut month_names = self.say(Text::Months).split(' ');
        let month = month_names
            .nth(time.month() as usize - 1)
            .unwrap_or_default();
        label!("{} {month} {}", time.day(), time.year())
    }
}

/// A time before 1970 or after 9999 counts as the nearest one within those years.
fn calendar_time(seconds_since_1970: i64) -> DateTime {
    let epoch = jiff::civil::datetime(1970, 1, 1, 0, 0, 0, 0);
    epoch.saturating_add(SignedDuration::from_secs(seconds_since_1970.max(0)))
}

#[cfg(test)]
mod tests {
    use super::Language::{English, Spanish};
    use super::*;

    #[test]
    fn numbers_times_and_dates_follow_the_language() {
        assert_eq!(&*English.number(1_002_030), "1,002,030");
        assert_eq!(&*Spanish.number(1_002_030), "1.002.030");
        assert_eq!(&*Spanish.ratio(2, 3, 2), "0,67");
        assert_eq!(&*English.ratio(0, 0, 1), "0.0");
        assert_eq!(&*English.clock(61_059, 2), "1:01.05");
        assert_eq!(&*English.clock(3_723_000, 0), "1:02:03");
        assert_eq!(&*English.date(1_709_164_800), "29 Feb 2024");
        assert_eq!(&*Spanish.date(1_798_761_599), "31 dic 2026");
    }

    #[test]
    fn any_time_has_a_date() {
        assert_eq!(&*English.date(i64::MIN), "1 Jan 1970");
        assert_eq!(&*English.date(i64::MAX), "31 Dec 9999");
    }

    #[test]
    fn the_system_language_chooses() {
        for tag in ["es", "es-MX", "ES_es.UTF-8"] {
            assert_eq!(Language::from_locale(tag), Spanish, "{tag}");
        }
        for tag in ["", "C", "est", "en-ES"] {
            assert_eq!(Language::from_locale(tag), English, "{tag}");
        }
    }

    #[test]
    fn translations_take_the_same_values_and_leave_braces_in_them_alone() {
        let count_values = |text: &str| text.matches("{}").count();
        for [english, spanish] in every_line() {
            assert_eq!(count_values(english), count_values(spanish), "{english}");
        }
        assert_eq!(English.fill(Text::MoveOf, &[&"{}", &2]), "Move {} of 2");
    }
}
