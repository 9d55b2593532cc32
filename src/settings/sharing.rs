//! The player's name, and the addresses that their links and rooms use.

use engine::formats::text::{is_unprintable, tidy_name};
use engine::room::RelayAddress;
use serde::{Deserialize, Serialize};

/// The longest address, in bytes. A challenge link must still fit in a chat message.
const LONGEST_ADDRESS: usize = 200;

/// Each field is empty until the player sets it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Sharing {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub player_name: String,
    /// The address of the web version.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub site_address: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub relay_address: String,
}

impl Sharing {
    /// Cleans up the name and the addresses, since a file can hold anything.
    pub(super) fn tidied(self) -> Sharing {
        Sharing {
            player_name: tidy_name(&self.player_name),
            site_address: site_address_in(&self.site_address)
                .unwrap_or_default()
                .to_string(),
            relay_address: RelayAddress::read(&self.relay_address)
                .map(|relay| relay.to_string())
                .unwrap_or_default(),
        }
    }
}

/// Finds the first web address in a text, without its query and fragment, so that a whole link can be pasted.
pub(crate) fn site_address_in(text: &str) -> Option<&str> {
    let start = ["https://", "http://"]
        .into_iter()
        .find_map(|scheme| text.find(scheme))?;
    let ends_address = |letter: char| {
        letter.is_whitespace() || is_unprintable(letter) || "?#<>()\"".contains(letter)
    };
    let address = text[start..].split(ends_address).next()?;
    let has_host = !address.ends_with("://");
    (has_host && address.len() <= LONGEST_ADDRESS).then_some(address)
}
