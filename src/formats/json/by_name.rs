//! `#[serde(with = "by_name")]`, for a choice whose own type doesn't use serde.

use super::error::Mismatch;
use super::value::Json;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(crate) trait Named: Copy + PartialEq {
    /// Every choice, with its name in files.
    fn names() -> Vec<(&'static str, Self)>;
}

pub(crate) fn serialize<T: Named, S: Serializer>(
    chosen: &T,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let named = T::names().into_iter().find(|(_, choice)| choice == chosen);
    named.map(|(name, _)| name).serialize(serializer)
}

pub(crate) fn deserialize<'de, T: Named, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    let json = Json::deserialize(deserializer)?;
    json.choice(&T::names()).map_err(Mismatch::into_serde)
}
