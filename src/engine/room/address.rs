//! How a relay and a room are named, in a link or by a person.

use std::fmt::{self, Display};

const LONGEST_ADDRESS: usize = 200;
const ROOM_KEY: &str = "room=";
const RELAY_KEY: &str = "&relay=";

/// A room's code: six capital consonants, so that it spells no word and has no letter that looks like a digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomCode(String);

impl RoomCode {
    pub const LETTERS: &'static str = "BCDFGHJKLMNPQRSTVWXZ";
    pub const LENGTH: usize = 6;

    /// Reads a code in either letter case, with or without spaces and hyphens.
    pub fn read(text: &str) -> Option<RoomCode> {
        let code = text.trim().replace([' ', '-'], "").to_ascii_uppercase();
        let has_its_letters = code.chars().all(|letter| Self::LETTERS.contains(letter));
        (code.len() == Self::LENGTH && has_its_letters).then_some(RoomCode(code))
    }
}

impl Display for RoomCode {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

/// The web address of a relay, which ends in a slash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RelayAddress {
    is_secure: bool,
    /// The host and any port.
    host: String,
    folder: String,
}

impl RelayAddress {
    /// Reads an address as a person would give it. With no scheme, one that has a port is taken for a relay on the home
    /// network, and any other for a public one with TLS.
    pub fn read(text: &str) -> Option<RelayAddress> {
        let text = text.trim().split(['#', '?']).next()?;
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        let is_secure = match scheme.to_ascii_lowercase().as_str() {
            "https" | "wss" => true,
            "http" | "ws" => false,
            "" => !host.contains(':'),
            _ => return None,
        };
        let is_made_of = |part: &str, marks: &str| {
            let is_allowed =
                |letter: char| letter.is_ascii_alphanumeric() || marks.contains(letter);
            part.chars().all(is_allowed)
        };
        let is_sound = is_made_of(host, ".-:[]") && is_made_of(path, "/.-_~%");
        if host.is_empty() || !is_sound || text.len() > LONGEST_ADDRESS {
            return None;
        }
        let mut folder = String::from("/");
        for name in path.split('/') {
            if !["", "index.html", "ws"].contains(&name) {
                folder = format!("{folder}{name}/");
            }
        }
        Some(RelayAddress {
            is_secure,
            host: host.to_ascii_lowercase(),
            folder,
        })
    }

    pub fn host(&self) -> &str {
        &self.host
    }

    pub fn socket_url(&self) -> String {
        let scheme = if self.is_secure { "wss" } else { "ws" };
        format!("{scheme}://{}{}ws", self.host, self.folder)
    }
}

impl Display for RelayAddress {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let scheme = if self.is_secure { "https" } else { "http" };
        write!(out, "{scheme}://{}{}", self.host, self.folder)
    }
}

/// A link to a room, such as `https://example.org/#room=BCDFGH`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomLink {
    /// The relay that the link names, or else the site that it leads to. It is `None` for a bare fragment.
    pub relay: Option<RelayAddress>,
    /// It is `None` if the link was cut short or mistyped.
    pub code: Option<RoomCode>,
}

impl RoomLink {
    /// Finds a room's link in a text, such as a chat message. A bare fragment, `room=BCDFGH`, is one too.
    pub fn find(text: &str) -> Option<RoomLink> {
        let text = text.trim().replace("&amp;", "&");
        let ends_link = |letter: char| letter.is_whitespace() || "<>()\"'`*".contains(letter);
        let (before, fragment) = match text.strip_prefix(ROOM_KEY) {
            Some(fragment) => ("", fragment),
            None => text.split_once(&format!("#{ROOM_KEY}"))?,
        };
        let site = before.rsplit(ends_link).next()?;
        let fragment = fragment.split(ends_link).next()?;
        let fragment = fragment.trim_end_matches(['.', ',', '!', '?', ';', ':']);
        let (code, relay) = fragment.split_once(RELAY_KEY).unwrap_or((fragment, site));
        Some(RoomLink {
            relay: RelayAddress::read(relay),
            code: RoomCode::read(code),
        })
    }

    /// The link that opens the game at `site`. It names the relay only if that is somewhere else.
    pub fn write(site: &RelayAddress, relay: &RelayAddress, code: &RoomCode) -> String {
        if site == relay {
            format!("{site}#{ROOM_KEY}{code}")
        } else {
            format!("{site}#{ROOM_KEY}{code}{RELAY_KEY}{relay}")
        }
    }
}
