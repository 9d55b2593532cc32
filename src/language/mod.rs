//! Words and numbers in the player's language.

mod files;
mod placeholders;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use text::Text;

use crate::asset::{Asset, LoadError};
use crate::calendar::DateTime;
use files::{LanguageFile, Line, FILES};
use std::fmt::{self, Display};

/// One of the files in `assets/languages`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Language(u8);

impl Language {
    pub const ENGLISH: Language = Language(0);

    pub fn all() -> impl Iterator<Item = Language> {
        (0..FILES.len() as u8).map(Language)
    }

    fn file(self) -> &'static LanguageFile {
        &FILES[usize::from(self.0)]
    }

    /// The name of the language's file, such as `pt-BR`.
    pub fn code(self) -> &'static str {
        self.file().code
    }

    /// The language's name for itself, such as "Deutsch".
    pub fn name(self) -> &'static str {
        self.file().name
    }

    /// Finds the language for a tag such as `es-MX` or `pt_BR.UTF-8`. If no region matches, the same language of
    /// another region is used.
    pub fn from_tag(tag: &str) -> Option<Language> {
        let tag = tag.trim().split('.').next()?.replace('_', "-");
        let is_exact = |language: &Language| language.code().eq_ignore_ascii_case(&tag);
        let is_related = |language: &Language| {
            without_region(language.code()).eq_ignore_ascii_case(without_region(&tag))
        };
        Language::all()
            .find(is_exact)
            .or_else(|| Language::all().find(is_related))
    }

    /// The font that this language needs in addition to the Latin one.
    pub fn own_font(self) -> Option<&'static Asset> {
        self.file().font.as_ref()
    }

    /// Whether its lines must be downloaded, or its font given to the canvas, before it can be shown.
    pub fn needs_loading(self) -> bool {
        matches!(self.file().json, Asset::Downloaded(_)) || self.own_font().is_some()
    }

    /// Until this has succeeded, the language speaks English.
    pub fn load_lines(self) -> Result<(), LoadError> {
        files::lines(self.0.into())?;
        Ok(())
    }

    fn line(self, text: Text) -> &'static Line {
        match files::lines(self.0.into()) {
            Ok(lines) => &lines[usize::from(text.0)],
            Err(_) => Language::ENGLISH.line(text),
        }
    }

    pub fn say(self, text: Text) -> &'static str {
        self.line(text).usual()
    }

    /// Fills in the placeholders. The values come in the order that the English line names them, and braces in
    /// them stay as they are.
    pub fn fill(self, text: Text, values: &[&dyn Display]) -> String {
        let value_of = |name: &str| {
            let place =
                placeholders::names(Language::ENGLISH.say(text)).position(|known| known == name)?;
            values.get(place)
        };
        let line = match (self.line(text), value_of("count")) {
            (Line::Plural { one, .. }, Some(count)) if self.counts_as_one(count) => one,
            (line, _) => line.usual(),
        };
        let mut filled = String::new();
        for (words, name) in placeholders::parts(line) {
            filled.push_str(words);
            if let Some(value) = name.and_then(value_of) {
                filled.push_str(&value.to_string());
            }
        }
        filled
    }

    fn counts_as_one(self, count: &dyn Display) -> bool {
        let count = count.to_string();
        self.say(Text::CountsAsOne)
            .split(' ')
            .any(|number| number == count)
    }

    /// Formats a number with a thousands separator, as in 1,002,030.
    pub fn number(self, number: u64) -> String {
        if number < 1000 {
            return number.to_string();
        }
        let thousands = self.number(number / 1000);
        let mark = self.say(Text::ThousandsMark);
        let rest = number % 1000;
        format!("{thousands}{mark}{rest:03}")
    }

    /// A quotient, rounded to one or two decimals. Dividing by zero gives 0.
    pub fn ratio(self, over: u64, under: u64, decimals: u32) -> String {
        let scale = 10u64.pow(decimals);
        let scaled = (over * scale + under / 2).checked_div(under).unwrap_or(0);
        self.with_decimals(scaled / scale, scaled % scale, decimals)
    }

    /// Minutes and seconds, with hours when there are any, and up to three decimals, rounded down.
    pub fn clock(self, ms: u32, decimals: u32) -> String {
        let all_seconds = ms / 1000;
        let hours = all_seconds / 3600;
        let minutes = all_seconds / 60 % 60;
        let seconds = all_seconds % 60;
        let whole = if hours > 0 {
            format!("{hours}:{minutes:02}:{seconds:02}")
        } else {
            format!("{minutes}:{seconds:02}")
        };
        if decimals == 0 {
            return whole;
        }
        let fraction = ms % 1000 / 10u32.pow(3 - decimals);
        self.with_decimals(whole, fraction.into(), decimals)
    }

    fn with_decimals(self, whole: impl Display, fraction: u64, decimals: u32) -> String {
        let mark = self.say(Text::DecimalMark);
        let width = decimals as usize;
        format!("{whole}{mark}{fraction:0width$}")
    }

    /// The date of a local time, which is given in seconds since 1970. An earlier time shows as 1 January 1970.
    pub fn date(self, seconds: i64) -> String {
        let time = DateTime::at(seconds.try_into().unwrap_or(0));
        let mut month_names = self.say(Text::Months).split(' ');
        let month = month_names.nth(time.month as usize - 1).unwrap_or_default();
        self.fill(Text::Date, &[&time.day, &month, &time.year])
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.code())
    }
}

fn without_region(tag: &str) -> &str {
    tag.split_once('-').map_or(tag, |(language, _)| language)
}
