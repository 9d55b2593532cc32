//! Saves a value as one of a list of names, for types that don't derive serde's traits. Use it as
//! `#[serde(with = "by_name")]`.

use super::error::Mismatch;
use super::value::Json;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A type whose values have names in files.
///
/// `Owner` exists for the orphan rule. Another crate can implement this trait for a foreign type such as `Option<bool>`
/// by giving one of its own types as `Owner`.
pub trait Named<Owner = ()>: Copy + PartialEq {
    /// Every choice, with its name in files.
    fn names() -> Vec<(&'static str, Self)>;
}

pub fn serialize<T: Named<Owner>, Owner, S: Serializer>(
    chosen: &T,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let named = T::names().into_iter().find(|(_, choice)| choice == chosen);
    named.map(|(name, _)| name).serialize(serializer)
}

pub fn deserialize<'de, T: Named<Owner>, Owner, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    let json = Json::deserialize(deserializer)?;
    json.choice(&T::names()).map_err(Mismatch::into_serde)
}
