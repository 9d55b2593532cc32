//! Words and numbers in the player's language.

mod files;
mod label;
mod placeholders;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use label::{label, Label};
pub(crate) use text::Text;

use files::{Line, FILES};
use jiff::civil::DateTime;
use jiff::SignedDuration;
use std::fmt::{self, Display};

/// One of the files in `assets/languages`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Language(u8);

impl Language {
    pub const ENGLISH: Language = Language(0);

    pub fn all() -> impl Iterator<Item = Language> {
        (0..FILES.len() as u8).map(Language)
    }

    /// Its file's name, as in `pt-BR`.
    pub fn code(self) -> &'static str {
        FILES[usize::from(self.0)].code
    }

    /// From a tag such as `es-MX` or `pt_BR.UTF-8`. The language of another region will do.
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

    /// The font that its letters need beside the Latin one. It is empty where fonts are fetched.
    pub fn own_font(self) -> Option<&'static [u8]> {
        FILES[usize::from(self.0)].font
    }

    fn line(self, text: Text) -> &'static Line {
        &files::lines(self.0.into())[usize::from(text.0)]
    }

    pub fn say(self, text: Text) -> &'static str {
        self.line(text).usual()
    }

    /// Fills in the placeholders. The values come in the order that the English line names them, and braces in
    /// them stay as they are.
    pub fn fill(self, text: Text, values: &[&dyn Display]) -> String {
        self.filled(text, values).to_string()
    }

    /// The same for a short text, with no allocation.
    pub fn fill_label(self, text: Text, values: &[&dyn Display]) -> Label {
        Label::of(&self.filled(text, values))
    }

    fn filled<'a>(self, text: Text, values: &'a [&'a dyn Display]) -> impl Display + 'a {
        let value_of = move |name: &str| {
            let place =
                placeholders::names(Language::ENGLISH.say(text)).position(|known| known == name)?;
            values.get(place)
        };
        let line = match (self.line(text), value_of("count")) {
            (Line::Plural { one, .. }, Some(count)) if self.counts_as_one(count) => one,
            (line, _) => line.usual(),
        };
        fmt::from_fn(move |formatter| {
            for (words, name) in placeholders::parts(line) {
                formatter.write_str(words)?;
                if let Some(value) = name.and_then(value_of) {
                    write!(formatter, "{value}")?;
                }
            }
            Ok(())
        })
    }

    fn counts_as_one(self, count: &dyn Display) -> bool {
        let count = Label::of(count);
        self.say(Text::CountsAsOne)
            .split(' ')
            .any(|number| number == &*count)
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
        self.fill_label(Text::Date, &[&time.day(), &month, &time.year()])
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

/// A time before 1970 or after 9999 counts as the nearest one within those years.
fn calendar_time(seconds_since_1970: i64) -> DateTime {
    let epoch = jiff::civil::datetime(1970, 1, 1, 0, 0, 0, 0);
    epoch.saturating_add(SignedDuration::from_secs(seconds_since_1970.max(0)))
}
