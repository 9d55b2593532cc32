//! What the player has chosen, and how it is saved.

mod keys_by_symbol;
mod options;
mod saved_keys;
mod sharing;

pub(crate) use options::{Options, PracticeGarbage, Skin, TouchScheme};

pub(crate) use sharing::{site_address_in, Sharing};

use crate::input::bindings::Bindings;
use engine::formats::json::{self, Json, Losses};
use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Settings {
    #[serde(flatten)]
    pub options: Options,
    #[serde(flatten, serialize_with = "saved_keys::serialize")]
    pub bindings: Bindings,
    #[serde(flatten)]
    pub sharing: Sharing,
}

impl Settings {
    /// Reads the settings file. A setting with a wrong value keeps its default.
    pub fn read(file: Json, losses: &mut Losses) -> Settings {
        let mut options: Options = json::salvage(file, losses).unwrap_or_default();
        // The first release had one volume, and whoever silenced it wants no music either.
        if options.volume == 0 && file.member("music_volume").is_none() {
            options.music_volume = 0;
        }
        let bindings = saved_keys::read(file, losses);
        let sharing: Sharing = json::salvage(file, losses).unwrap_or_default();
        Settings {
            options,
            bindings,
            sharing: sharing.tidied(),
        }
    }
}
