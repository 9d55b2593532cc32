//! The files in `assets/languages`, each read when it is first needed. `docs/contributing/content.md` describes them.

use crate::asset::{asset, Asset, LoadError};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

pub(super) struct LanguageFile {
    pub code: &'static str,
    /// The file's `LanguageName` line, which Settings shows before the file is loaded.
    pub name: &'static str,
    pub json: Asset,
    /// A font for the letters that the Latin font lacks.
    pub font: Option<Asset>,
}

/// English is always built in, since it stands in for whatever is missing.
const ENGLISH_JSON: Asset = Asset::BuiltIn(include_bytes!("../../assets/languages/en.json"));

/// `scripts/build.rs` writes the list, with English first.
pub(super) const FILES: &[LanguageFile] = &include!(concat!(env!("OUT_DIR"), "/languages.rs"));

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged)]
pub(super) enum Line {
    Plain(String),
    Plural { one: String, other: String },
}

impl Line {
    /// The line itself, or its plural form.
    pub fn usual(&self) -> &str {
        match self {
            Line::Plain(words) | Line::Plural { other: words, .. } => words,
        }
    }
}

impl LanguageFile {
    pub fn read(&self) -> Result<BTreeMap<String, Line>, LoadError> {
        serde_json::from_slice(&self.json.load()?).map_err(LoadError::damaged)
    }
}

pub(super) fn read_english() -> BTreeMap<String, Line> {
    FILES[0].read().expect("the built-in English is valid")
}

/// Every key, in the order of `Text`.
pub(super) static KEYS: LazyLock<Vec<String>> =
    LazyLock::new(|| read_english().into_keys().collect());

/// The lines of the file at this index of `FILES`, in the order of `Text`. A line that the file lacks is English.
pub(super) fn lines(file: usize) -> Result<&'static [Line], LoadError> {
    static READ: [OnceLock<Vec<Line>>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
    if let Some(lines) = READ[file].get() {
        return Ok(lines);
    }
    let own_lines = FILES[file].read()?;
    Ok(READ[file].get_or_init(|| with_english_for_gaps(own_lines)))
}

pub(super) fn with_english_for_gaps(mut own: BTreeMap<String, Line>) -> Vec<Line> {
    let english = read_english().into_iter();
    english
        .map(|(key, line)| own.remove(&key).unwrap_or(line))
        .collect()
}
