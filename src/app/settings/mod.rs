//! What the player has chosen, and how it is saved.

mod keys_by_symbol;
mod options;
mod saved_keys;

pub(crate) use options::{Options, TouchScheme, MARATHON_FINISH};

use crate::app::input::bindings::Bindings;
use crate::formats::json::{self, Json, Losses};
use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Settings {
    #[serde(flatten)]
    pub options: Options,
    #[serde(flatten, serialize_with = "saved_keys::serialize")]
    pub bindings: Bindings,
}

impl Settings {
    /// A wrong value leaves its default.
    pub fn read(file: Json, losses: &mut Losses) -> Settings {
        let options = json::salvage(file, losses).unwrap_or_default();
        let bindings = saved_keys::read(file, losses);
        Settings { options, bindings }
    }
}
