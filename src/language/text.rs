//! Identifies a line of text, whatever the language.

use super::files::KEYS;
use engine::game::mode::Mode;
use std::fmt;

/// A line of text. `scripts/build.rs` generates a constant for each key in `assets/languages/en.json`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Text(pub(super) u16);

// The constants are named like an enum's variants, because that is how they are used.
#[allow(non_upper_case_globals)]
mod constants {
    use super::Text;
    include!(concat!(env!("OUT_DIR"), "/texts.rs"));
}

impl Text {
    /// Looks up a key that comes from data, such as a lesson's.
    pub fn by_key(key: &str) -> Option<Text> {
        let place = KEYS
            .binary_search_by(|known| known.as_str().cmp(key))
            .ok()?;
        Some(Text(place as u16))
    }

    pub fn lesson_title(id: &str) -> Text {
        Text::by_key(&format!("lesson.{id}.title")).unwrap_or(Text::Lesson)
    }

    pub fn lesson_sentence(id: &str) -> Text {
        Text::by_key(&format!("lesson.{id}.sentence")).unwrap_or(Text::Lesson)
    }

    pub fn mode_name(mode: Mode) -> Text {
        mode_words(mode).0
    }

    pub fn about_mode(mode: Mode) -> Text {
        mode_words(mode).1
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&KEYS[usize::from(self.0)])
    }
}

/// A mode's name, and its line of explanation.
fn mode_words(mode: Mode) -> (Text, Text) {
    match mode {
        Mode::Marathon => (Text::Marathon, Text::AboutMarathon),
        Mode::Sprint => (Text::Sprint, Text::AboutSprint),
        Mode::Ultra => (Text::Ultra, Text::AboutUltra),
        Mode::Dig => (Text::Dig, Text::AboutDig),
        Mode::Versus => (Text::Versus, Text::AboutVersus),
        Mode::Practice => (Text::Practice, Text::AboutPractice),
        Mode::Quick => (Text::Quick, Text::AboutQuick),
        Mode::Classic => (Text::Classic, Text::AboutClassic),
        Mode::Cascade => (Text::Cascade, Text::AboutCascade),
        Mode::Pento => (Text::Pento, Text::AboutPento),
        Mode::Custom => (Text::Custom, Text::AboutCustom),
        Mode::Puzzle => (Text::Puzzle, Text::AboutPuzzle),
        Mode::Survival => (Text::Survival, Text::AboutSurvival),
        Mode::Master => (Text::Master, Text::AboutMaster),
        Mode::Zen => (Text::Zen, Text::AboutZen),
        Mode::Pairs => (Text::Pairs, Text::AboutPairs),
        Mode::PairsDuel => (Text::PairsDuel, Text::AboutPairsDuel),
        Mode::Jewels => (Text::Jewels, Text::AboutJewels),
        Mode::Capsules => (Text::Capsules, Text::AboutCapsules),
    }
}
