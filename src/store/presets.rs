//! Custom's rules, kept under a name.

use engine::formats::game_options::CustomRulesFields;
use engine::formats::text::tidy_name;
use engine::game::custom::CustomRules;
use serde::{Deserialize, Serialize};

/// A preset never changes: saving over one deletes it and adds another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Preset {
    #[serde(default)]
    pub name: String,
    /// When it was saved, in seconds since 1970.
    #[serde(rename = "changed")]
    pub date: u64,
    pub level: u32,
    #[serde(with = "CustomRulesFields")]
    pub rules: CustomRules,
}

impl Preset {
    /// Cleans up the name, since a file can hold anything.
    pub(super) fn tidied(self) -> Preset {
        Preset {
            name: tidy_name(&self.name),
            ..self
        }
    }
}
