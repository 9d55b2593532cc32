//! The JSON form of the values that both replays and settings hold: the mode, the handling and Custom's rules.

use super::json::by_name::{self, Named};
use super::json::readers_in_range;
use crate::game::custom::CustomRules;
use crate::game::handling::Handling;
use crate::game::mode::Mode;
use crate::game::ruleset::Gravity;
use crate::rules::randomizer::Randomizer;
use crate::rules::rotation::Rotation;
use serde::{Deserialize, Serialize};

/// The JSON fields of a `Handling`, for use as `#[serde(with = "HandlingFields")]`.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Handling", default = "Handling::default")]
pub struct HandlingFields {
    #[serde(deserialize_with = "das_ms")]
    das_ms: u32,
    #[serde(deserialize_with = "arr_ms")]
    arr_ms: u32,
    #[serde(deserialize_with = "dcd_ms")]
    dcd_ms: u32,
    #[serde(deserialize_with = "soft_drop_factor")]
    soft_drop_factor: u32,
    #[serde(deserialize_with = "drop_guard_ms")]
    drop_guard_ms: u32,
}

readers_in_range! {
    das_ms: u32 = Handling::DAS_MS_RANGE;
    arr_ms: u32 = Handling::ARR_MS_RANGE;
    dcd_ms: u32 = Handling::DCD_MS_RANGE;
    soft_drop_factor: u32 = Handling::SOFT_DROP_FACTOR_RANGE;
    drop_guard_ms: u32 = Handling::DROP_GUARD_MS_RANGE;
}

/// The JSON fields of `CustomRules`, for use as `#[serde(with = "CustomRulesFields")]`.
#[derive(Serialize, Deserialize)]
#[serde(remote = "CustomRules", default = "CustomRules::default")]
pub struct CustomRulesFields {
    #[serde(deserialize_with = "previews")]
    previews: u32,
    hold: bool,
    ghost: bool,
    #[serde(deserialize_with = "lock_delay_ms")]
    lock_delay_ms: u32,
    #[serde(deserialize_with = "clear_delay_ms")]
    clear_delay_ms: u32,
    #[serde(with = "by_name")]
    gravity: Gravity,
    #[serde(with = "by_name")]
    rotation: Rotation,
    #[serde(with = "by_name")]
    randomizer: Randomizer,
    pentominoes: bool,
    cascade: bool,
    #[serde(deserialize_with = "lines_per_level")]
    lines_per_level: u32,
    #[serde(deserialize_with = "goal_lines")]
    goal_lines: u32,
    #[serde(deserialize_with = "goal_seconds")]
    goal_seconds: u32,
    /// This is left out when it is 0. Records are filed by the rules' JSON, so writing it would move existing records
    /// to a new table.
    #[serde(
        deserialize_with = "garbage_per_minute",
        skip_serializing_if = "is_zero"
    )]
    garbage_per_minute: u32,
}

fn is_zero(value: &u32) -> bool {
    *value == 0
}

readers_in_range! {
    previews: u32 = CustomRules::PREVIEWS_RANGE;
    lock_delay_ms: u32 = CustomRules::LOCK_DELAY_MS_RANGE;
    clear_delay_ms: u32 = CustomRules::CLEAR_DELAY_MS_RANGE;
    lines_per_level: u32 = CustomRules::LINES_PER_LEVEL_RANGE;
    goal_lines: u32 = CustomRules::GOAL_LINES_RANGE;
    goal_seconds: u32 = CustomRules::GOAL_SECONDS_RANGE;
    garbage_per_minute: u32 = CustomRules::GARBAGE_PER_MINUTE_RANGE;
}

/// A wrapper that serializes `CustomRules` where `#[serde(with)]` can't be used, such as inside an `Option`.
#[derive(Serialize, Deserialize)]
pub struct SavedCustomRules(#[serde(with = "CustomRulesFields")] pub CustomRules);

impl Named for Mode {
    fn names() -> Vec<(&'static str, Mode)> {
        Mode::all_in_files().map(|mode| (mode.id(), mode)).collect()
    }
}

impl Named for Gravity {
    fn names() -> Vec<(&'static str, Gravity)> {
        CustomRules::GRAVITIES.to_vec()
    }
}

impl Named for Rotation {
    fn names() -> Vec<(&'static str, Rotation)> {
        CustomRules::ROTATIONS.to_vec()
    }
}

impl Named for Randomizer {
    fn names() -> Vec<(&'static str, Randomizer)> {
        CustomRules::RANDOMIZERS.to_vec()
    }
}
