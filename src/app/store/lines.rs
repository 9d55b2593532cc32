//! Lists that are saved as one short text an item, which takes a third of the room of an object.

use crate::formats::json::{Json, KeyError, Losses, MAX_ENTRIES};
use serde::Serializer;
use std::fmt::Display;

pub(super) fn write<S: Serializer>(items: &[impl Display], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(items.iter().map(ToString::to_string))
}

/// Passes each line under `key` to `take`, which returns whether it was right. A wrong line loses only itself.
pub(super) fn read(file: Json, key: &str, losses: &mut Losses, take: &mut dyn FnMut(&str) -> bool) {
    let Some(list) = file.member(key) else {
        return;
    };
    let items = match list.items() {
        Ok(items) => items,
        Err(cause) => return losses.add(KeyError::new(key, cause)),
    };
    for (index, item) in items.take(MAX_ENTRIES).enumerate() {
        if !item.text().is_ok_and(|line| take(&line)) {
            let cause = item.mismatch("a line as the game writes it");
            losses.add(KeyError::new(format!("{key}[{index}]"), cause));
        }
    }
}
