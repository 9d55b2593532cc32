//! Words and numbers in the player's language.

mod table;

pub(crate) use table::{Text, TABLE};

use std::fmt::{self, Display, Write};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    English,
    Spanish,
}

/// A short text on the stack, so that play allocates nothing. What doesn't fit is left out.
#[derive(Clone, Copy)]
pub(crate) struct Label {
    bytes: [u8; 63],
    len: u8,
}

/// Like `format!`, into a `Label`.
macro_rules! label {
    ($($arguments:tt)*) => { $crate::app::language::Label::of(&format_args!($($arguments)*)) };
}
pub(crate) use label;

impl Label {
    pub const EMPTY: Label = Label {
        bytes: [0; 63],
        len: 0,
    };

    pub fn of(value: &dyn Display) -> Label {
        let mut label = Label::EMPTY;
        let _ = write!(label, "{value}");
        label
    }
}

impl Write for Label {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let start = usize::from(self.len);
        self.bytes
            .get_mut(start..start + text.len())
            .ok_or(fmt::Error)?
            .copy_from_slice(text.as_bytes());
        self.len += text.len() as u8;
        Ok(())
    }
}

impl std::ops::Deref for Label {
    type Target = str;

    fn deref(&self) -> &str {
        std::str::from_utf8(&self.bytes[..self.len.into()]).unwrap_or_default()
    }
}

impl Display for Label {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self)
    }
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
        TABLE[text as usize][self as usize]
    }

    /// It goes by how a cause ends. One that the table lacks stays in English.
    pub fn translate(self, english: &str) -> &str {
        table::CAUSES
            .iter()
            .find(|row| english.ends_with(row[0]) && self != Language::English)
            .map_or(english, |row| row[self as usize])
    }

    /// Puts the values in place of each `{}`. Braces in the values stay as they are.
    pub fn fill(self, text: Text, values: &[&dyn Display]) -> String {
        let mut filled = String::new();
        for (index, part) in self.say(text).split("{}").enumerate() {
            if let Some(value) = index.checked_sub(1).and_then(|index| values.get(index)) {
                let _ = write!(filled, "{value}");
            }
            filled.push_str(part);
        }
        filled
    }

    /// With its thousands apart.
    pub fn number(self, number: u64) -> Label {
        match number {
            0..1000 => label!("{number}"),
            _ => label!(
                "{}{}{:03}",
                self.number(number / 1000),
                self.say(Text::ThousandsMark),
                number % 1000
            ),
        }
    }

    /// A quotient to one or two decimals. Nothing over nothing is 0.
    pub fn ratio(self, over: u64, under: u64, decimals: u32) -> Label {
        let scale = 10u64.pow(decimals);
        let scaled = (over * scale + under / 2).checked_div(under).unwrap_or(0);
        label!(
            "{}{}{:03$}",
            scaled / scale,
            self.say(Text::DecimalMark),
            scaled % scale,
            decimals as usize
        )
    }

    /// Minutes and seconds, with hours when there are any, and up to three decimals, rounded down.
    pub fn clock(self, ms: u32, decimals: u32) -> Label {
        let (hours, minutes, seconds) = (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60);
        let whole = if hours > 0 {
            label!("{hours}:{minutes:02}:{seconds:02}")
        } else {
            label!("{minutes}:{seconds:02}")
        };
        if decimals == 0 {
            return whole;
        }
        label!(
            "{whole}{}{:02$}",
            self.say(Text::DecimalMark),
            ms % 1000 / 10u32.pow(3 - decimals),
            decimals as usize
        )
    }

    /// The day of a local time in seconds since 1970.
    pub fn date(self, seconds: i64) -> Label {
        let (year, month, day) = civil_date(seconds);
        label!(
            "{day} {} {year}",
            self.say(Text::Months)
                .split(' ')
                .nth(month - 1)
                .unwrap_or_default()
        )
    }
}

/// The year, month and day of a time in seconds since 1970.
pub(crate) fn civil_date(seconds: i64) -> (i64, usize, i64) {
    let (mut year, mut month, mut days) = (1970, 1, seconds.max(0) / 86_400);
    loop {
        let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let length = [
            31,
            28 + i64::from(is_leap),
            31,
            30,
            31,
            30,
            31,
            31,
            30,
            31,
            30,
            31,
        ][month - 1];
        if days < length {
            return (year, month, days + 1);
        }
        (days, year, month) = (days - length, year + i64::from(month == 12), month % 12 + 1);
    }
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
    fn the_system_language_chooses() {
        assert_eq!(
            ["es", "es-MX", "ES_es.UTF-8"].map(Language::from_locale),
            [Spanish; 3]
        );
        assert_eq!(
            ["", "C", "est", "en-ES"].map(Language::from_locale),
            [English; 4]
        );
    }

    #[test]
    fn translations_take_the_same_values_and_leave_braces_in_them_alone() {
        for [english, spanish] in TABLE {
            assert_eq!(
                english.matches("{}").count(),
                spanish.matches("{}").count(),
                "{english}"
            );
        }
        assert_eq!(English.fill(Text::MoveOf, &[&"{}", &2]), "Move {} of 2");
    }
}
