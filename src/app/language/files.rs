//! The files in `assets/languages`, each read when it is first needed. `docs/contributing.md` describes them.

use crate::app::platform::FETCHES_FONTS;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

pub(super) struct LanguageFile {
    pub code: &'static str,
    json: &'static str,
    /// For letters that the Latin font lacks. It is empty where fonts are fetched.
    pub font: Option<&'static [u8]>,
}

macro_rules! language_file {
    ($code:literal) => {
        LanguageFile {
            code: $code,
            json: include_str!(asset!("languages/", $code, ".json")),
            font: None,
        }
    };
    ($code:literal, with_font) => {
        LanguageFile {
            font: Some(if FETCHES_FONTS {
                &[]
            } else {
                include_bytes!(asset!("font/", $code, ".otf"))
            }),
            ..language_file!($code)
        }
    };
}

macro_rules! asset {
    ($($part:literal),*) => {
        concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $($part),*)
    };
}

/// `scripts/build.rs` writes the list, with English first.
pub(super) const FILES: &[LanguageFile] = &include!(concat!(env!("OUT_DIR"), "/languages.rs"));

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged)]
pub(super) enum Line {
    Plain(String),
    Plural { one: String, other: String },
}

impl Line {
    /// The form for most counts.
    pub fn usual(&self) -> &str {
        match self {
            Line::Plain(words) | Line::Plural { other: words, .. } => words,
        }
    }
}

impl LanguageFile {
    pub fn read(&self) -> BTreeMap<String, Line> {
        serde_json::from_str(self.json)
            .unwrap_or_else(|cause| panic!("{}.json: {cause}", self.code))
    }
}

/// Every key, in the order of `Text`.
pub(super) static KEYS: LazyLock<Vec<String>> =
    LazyLock::new(|| FILES[0].read().into_keys().collect());

/// The lines of the file at this place, in the order of `Text`. One that it lacks is English.
pub(super) fn lines(file: usize) -> &'static [Line] {
    static READ: [OnceLock<Vec<Line>>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
    READ[file].get_or_init(|| with_english_for_gaps(FILES[file].read()))
}

pub(super) fn with_english_for_gaps(mut own: BTreeMap<String, Line>) -> Vec<Line> {
    let english = FILES[0].read().into_iter();
    english
        .map(|(key, line)| own.remove(&key).unwrap_or(line))
        .collect()
}
