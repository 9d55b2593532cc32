//! The `deserialize_with` functions that check a replay's numbers. The app's records use some of them too.

use super::limits::MAX_MS;
use crate::formats::json::{readers_in_range, Json, Mismatch};
use crate::game::barrage;
use crate::game::setup::Opponent;
use crate::rules::board::WIDTH;
use crate::rules::garbage::FULL_MESSINESS;
use serde::de::{Deserialize, Deserializer, Error};

/// Late in the year 9999, in seconds since 1970.
const LATEST_DATE: u64 = 253_402_000_000;
const MOST_WINS: u32 = 99;

readers_in_range! {
    pub date: u64 = 0..=LATEST_DATE;
    pub duration_ms: u32 = 0..=MAX_MS;
    pub bot_level: u8 = 1..=8;
    pub(super) bot_speed: u32 = Opponent::SPEED_RANGE;
    pub(super) messiness: u32 = 0..=FULL_MESSINESS;
    pub(super) first_to: u32 = 1..=MOST_WINS;
    pub(super) finish_lines: u32 = 1..=10_000;
    pub(super) garbage_per_minute: u32 = barrage::RATES;
    pub(super) garbage_rows: u32 = 1..=1000;
    pub(super) column: u8 = 0..=WIDTH as u8 - 1;
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a time in milliseconds, of 24 hours at most, {0}")]
pub struct WrongTime(Mismatch);

/// Reads a time on the match clock.
pub(super) fn time_from(json: Json) -> Result<u32, WrongTime> {
    json.whole_in(0..=MAX_MS).map_err(WrongTime)
}

pub(super) fn time<'de, D: Deserializer<'de>, T: From<u32>>(
    deserializer: D,
) -> Result<T, D::Error> {
    let json = Json::deserialize(deserializer)?;
    time_from(json).map(T::from).map_err(D::Error::custom)
}

/// Reads a start level. Its range depends on the mode, so that is checked later.
pub(super) fn level<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u32>, D::Error> {
    let json = Json::deserialize(deserializer)?;
    match json.whole_in(0..=u32::MAX) {
        Ok(level) => Ok(Some(level)),
        Err(_) => Err(json
            .mismatch("a whole number among the mode's start levels")
            .into_serde()),
    }
}

pub fn wins<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<[u32; 2]>, D::Error> {
    let json = Json::deserialize(deserializer)?;
    wins_from(json).map(Some).map_err(Mismatch::into_serde)
}

fn wins_from(json: Json) -> Result<[u32; 2], Mismatch> {
    let items: Vec<Json> = json.items()?.take(3).collect();
    let [first, second] = items[..] else {
        return Err(json.mismatch("a list of two numbers"));
    };
    Ok([
        first.whole_in(0..=MOST_WINS)?,
        second.whole_in(0..=MOST_WINS)?,
    ])
}
