//! The start level that each mode has been given, saved as `{"marathon": 5, "quick": 2}`.

use engine::formats::json::{Json, Mismatch};
use engine::game::mode::Mode;
use serde::de::{DeserializeSeed, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

/// `Options` is `Copy`, so this can't be a map that grows.
const MOST_MODES: usize = 64;

/// Each mode's start level, in the order of `Mode`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StartLevels([Option<u32>; MOST_MODES]);

impl StartLevels {
    pub const NONE: StartLevels = StartLevels([None; MOST_MODES]);

    pub(super) fn get(&self, mode: Mode) -> Option<u32> {
        self.0[mode as usize]
    }

    pub(super) fn set(&mut self, mode: Mode, level: Option<u32>) {
        self.0[mode as usize] = level;
    }
}

impl Serialize for StartLevels {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut levels = BTreeMap::new();
        for mode in Mode::all() {
            if let Some(level) = self.get(mode) {
                levels.insert(mode.id(), level);
            }
        }
        levels.serialize(serializer)
    }
}

/// The keys come from the mode table, so this can't be derived. It is read as a struct all the same, so that one wrong
/// level doesn't lose the others.
impl<'de> Deserialize<'de> for StartLevels {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<StartLevels, D::Error> {
        static IDS: LazyLock<Vec<&str>> = LazyLock::new(|| Mode::all().map(Mode::id).collect());
        deserializer.deserialize_struct("StartLevels", &IDS, LevelsReader)
    }
}

struct LevelsReader;

impl<'de> Visitor<'de> for LevelsReader {
    type Value = StartLevels;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<Members: MapAccess<'de>>(
        self,
        mut members: Members,
    ) -> Result<StartLevels, Members::Error> {
        let mut levels = StartLevels::NONE;
        while let Some(id) = members.next_key::<String>()? {
            if let Some(mode) = Mode::from_id(&id) {
                let level = members.next_value_seed(LevelReader { mode })?;
                levels.set(mode, Some(level));
            } else {
                members.next_value::<IgnoredAny>()?;
            }
        }
        Ok(levels)
    }
}

/// Reads a level that is in its mode's range.
struct LevelReader {
    mode: Mode,
}

impl<'de> DeserializeSeed<'de> for LevelReader {
    type Value = u32;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<u32, D::Error> {
        let level = Json::deserialize(deserializer)?;
        let range = self.mode.start_levels();
        level.whole_in(range).map_err(Mismatch::into_serde)
    }
}
