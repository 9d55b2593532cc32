//! Custom's rules, kept under names.

use super::error::StoreError;
use super::merged::{members_of, Mergeable};
use super::Store;
use crate::formats::game_options::CustomRulesFields;
use crate::formats::json::{self, Json, Losses};
use crate::formats::text::tidy_name;
use crate::game::custom::CustomRules;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Presets {
    /// By name. A deleted one stays listed, or another window's copy would bring it back.
    named: BTreeMap<String, Preset>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Preset {
    /// Seconds since 1970. Of two with one name, the later counts.
    changed: u64,
    #[serde(default)]
    deleted: bool,
    pub level: u32,
    #[serde(with = "CustomRulesFields")]
    pub rules: CustomRules,
}

impl Preset {
    /// The same in every window, so that copies merge alike in any order.
    fn precedence(&self) -> (u64, String) {
        (self.changed, json::to_compact(self))
    }
}

impl Presets {
    /// By name.
    pub fn list(&self) -> Vec<(String, Preset)> {
        let kept = self.named.iter().filter(|(_, preset)| !preset.deleted);
        kept.map(|(name, &preset)| (name.clone(), preset)).collect()
    }

    /// It counts as later than what it replaces, whatever the clock says.
    fn replace(&mut self, name: &str, mut preset: Preset) {
        if let Some(known) = self.named.get(name) {
            preset.changed = preset.changed.max(known.changed.saturating_add(1));
        }
        self.named.insert(name.to_string(), preset);
    }
}

impl Mergeable for Presets {
    const KEY: &'static str = "presets";

    fn merge(&mut self, other: Presets) {
        for (name, theirs) in other.named {
            if self
                .named
                .get(&name)
                .is_none_or(|ours| ours.precedence() < theirs.precedence())
            {
                self.named.insert(name, theirs);
            }
        }
    }

    fn read(file: Json, losses: &mut Losses) -> Presets {
        let mut named = BTreeMap::new();
        for (name, entry) in members_of(file, "named", losses) {
            if let Some(preset) = json::salvage(entry, losses) {
                named.insert(tidy_name(&name), preset);
            }
        }
        Presets { named }
    }
}

impl Store {
    pub fn presets(&self) -> &Presets {
        &self.merged.presets.value
    }

    pub fn save_preset(
        &mut self,
        name: &str,
        level: u32,
        rules: CustomRules,
        date: u64,
    ) -> Result<(), StoreError> {
        self.replace_preset(
            name,
            Preset {
                changed: date,
                deleted: false,
                level,
                rules,
            },
        )
    }

    pub fn delete_preset(&mut self, name: &str, preset: Preset) -> Result<(), StoreError> {
        self.replace_preset(
            name,
            Preset {
                deleted: true,
                ..preset
            },
        )
    }

    fn replace_preset(&mut self, name: &str, preset: Preset) -> Result<(), StoreError> {
        let result = self
            .merged
            .presets
            .change(&mut self.files, |presets| presets.replace(name, preset));
        self.files.leave_telling_to_caller(result)
    }
}
