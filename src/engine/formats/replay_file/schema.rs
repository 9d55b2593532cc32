//! The keys of a replay file, in the order that they are written.

use super::contents::{Device, Standing};
use super::readers;
use super::script::SavedScript;
use crate::formats::game_options::{HandlingFields, SavedCustomRules};
use crate::formats::json::by_name;
use crate::formats::task::SavedTask;
use crate::game::handling::Handling;
use crate::game::mode::Mode;
use crate::game::rule_book::RuleBook;
use serde::{Deserialize, Serialize};
use std::ops::Not;

/// The JSON object of a replay. `Inputs` is a list or a packed string, and a link's header has no inputs.
#[derive(Serialize, Deserialize)]
pub struct ReplayFile<Inputs> {
    pub(super) version: Option<u32>,
    #[serde(with = "by_name")]
    pub(super) mode: Mode,
    #[serde(default, with = "by_name", skip_serializing_if = "is_standard")]
    pub(super) rules: RuleBook,
    #[serde(default)]
    pub(super) seed: u64,
    #[serde(default, deserialize_with = "readers::level")]
    pub(super) level: Option<u32>,
    #[serde(default, with = "HandlingFields")]
    pub(super) handling: Handling,
    #[serde(default, deserialize_with = "readers::finish_lines")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) finish_lines: Option<u32>,
    #[serde(default, deserialize_with = "readers::garbage_per_minute")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) garbage_per_minute: Option<u32>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) cheese: bool,
    #[serde(default, deserialize_with = "readers::messiness")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) messiness: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) custom: Option<SavedCustomRules>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) start: Option<SavedStart>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) goal: Option<SavedTask>,
    /// The lines of the puzzle collection have `theme` and `rating`. They are declared here only so that they don't
    /// cause an unknown-key warning.
    #[serde(rename = "theme", skip_serializing)]
    pub(super) _theme: Option<String>,
    #[serde(rename = "rating", skip_serializing)]
    pub(super) _rating: Option<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) garbage: Vec<SavedGarbage>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) opponent: Option<SavedOpponent>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) imported: Option<SavedScript>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) handling_changes: Vec<SavedHandlingChange>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) device: Option<Device>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) assisted: bool,
    #[serde(default, deserialize_with = "readers::date")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) date: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) result: Option<Standing>,
    #[serde(default, deserialize_with = "readers::time")]
    pub(super) end_ms: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) inputs: Option<Inputs>,
}

fn is_standard(rules: &RuleBook) -> bool {
    *rules == RuleBook::Standard
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SavedStart {
    pub board: Vec<String>,
    pub queue: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub hold: String,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedGarbage {
    #[serde(default, deserialize_with = "readers::time")]
    pub ms: u32,
    #[serde(deserialize_with = "readers::garbage_rows")]
    pub rows: u32,
    #[serde(default, deserialize_with = "readers::column")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hole: Option<u8>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedOpponent {
    #[serde(default, deserialize_with = "readers::bot_level")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bot_level: Option<u8>,
    #[serde(default, deserialize_with = "readers::bot_speed")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bot_speed: Option<u32>,
    #[serde(default, with = "HandlingFields")]
    pub handling: Handling,
    #[serde(default, deserialize_with = "readers::first_to")]
    pub first_to: Option<u32>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedHandlingChange {
    #[serde(deserialize_with = "readers::time")]
    pub ms: u32,
    #[serde(default, with = "HandlingFields")]
    pub handling: Handling,
}
