//! What the player has learnt.

use super::merged::Mergeable;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Learning {
    /// The ids of those that are done.
    pub lessons: BTreeSet<String>,
}

impl Mergeable for Learning {
    const KEY: &'static str = "learning";

    fn merge(&mut self, other: Learning) {
        self.lessons.extend(other.lessons);
    }
}
