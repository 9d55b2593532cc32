//! What the player has chosen, and how it is saved.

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
    #[serde(rename = "keys", serialize_with = "saved_keys::serialize")]
    pub bindings: Bindings,
}

impl Settings {
    /// A wrong value leaves its default.
    pub fn read(file: Json, losses: &mut Losses) -> Settings {
        let options = json::salvage(file, losses).unwrap_or_default();
        let bindings = file
            .member("keys")
            .and_then(|keys| losses.read_object("keys", keys, saved_keys::read))
            .unwrap_or_default();
        Settings { options, bindings }
    }
}
