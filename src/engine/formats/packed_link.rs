//! Compressed links, of the form `#KEY=DATA`, for challenges and long replays.
//!
//! The data is a zlib stream in base64url. The stream holds a JSON header, a line feed, and then LEB128 numbers: the
//! count of entries, all their codes, and all their waits. Keeping similar numbers together makes them compress better.
//! A zlib stream marks its own end and has a checksum, so words after a link are ignored and damage is detected.

use super::chat::{self, WHITE_SPACE};
use super::link_text::{decode_leading, may_hold_a_link, split_data, LinkError, BASE64URL};
use base64::Engine;
use miniz_oxide::{deflate, inflate};

/// The key of a replay that is too long for a plain link.
pub(super) const LONG_REPLAY_KEY: &str = "game";
pub(super) const CHALLENGE_KEY: &str = "challenge";
const BEST_COMPRESSION: u8 = 9;
const MOST_UNPACKED_BYTES: usize = 4 << 20;
/// Only this many links in a message are tried, because each may unpack to `MOST_UNPACKED_BYTES`.
const MOST_MENTIONS: usize = 8;

/// The code of an input or a placement, and the milliseconds since the previous entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct LinkEntry {
    pub code: u32,
    pub wait_ms: u32,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct PackedLink {
    /// The header, which is JSON on one line.
    pub header: String,
    pub entries: Vec<LinkEntry>,
}

impl PackedLink {
    /// The part of the link after the `#`.
    pub fn to_fragment(&self, key: &str) -> String {
        let mut bytes = format!("{}\n", self.header).into_bytes();
        let codes = self.entries.iter().map(|entry| entry.code);
        let waits = self.entries.iter().map(|entry| entry.wait_ms);
        for number in [self.entries.len() as u32]
            .into_iter()
            .chain(codes)
            .chain(waits)
        {
            leb128::write::unsigned(&mut bytes, number.into()).expect("a vector takes any write");
        }
        fragment_of(key, &bytes)
    }

    /// Finds the link with this key in a message, or returns `None` if there isn't one.
    pub fn find(key: &str, message: &str) -> Result<Option<PackedLink>, LinkError> {
        if !may_hold_a_link(message) {
            return Ok(None);
        }
        let text = chat::clean_up(message);
        let mut found = None;
        let mut is_meant = false;
        for (address, body) in mentions(&text, key).take(MOST_MENTIONS) {
            let Some(link) = unpack(body) else {
                // Other sites' URLs have parameters such as `?game=12`, which aren't damaged links.
                is_meant |= address.is_empty() || address.ends_with('#');
                continue;
            };
            if found.as_ref().is_some_and(|earlier| *earlier != link) {
                return Err(LinkError::Several);
            }
            found = Some(link);
        }
        if found.is_none() && is_meant {
            return Err(LinkError::Damaged);
        }
        Ok(found)
    }
}

/// Compresses the bytes of a link.
pub fn fragment_of(key: &str, bytes: &[u8]) -> String {
    let packed = deflate::compress_to_vec_zlib(bytes, BEST_COMPRESSION);
    format!("{key}={}", BASE64URL.encode(packed))
}

/// The text before and after each `KEY=` in a message.
fn mentions<'a>(text: &'a str, key: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    text.match_indices('=').filter_map(move |(place, _)| {
        let (address, word) = chat::split_end(&text[..place], key.len())?;
        (word == key).then(|| (address.trim_end_matches(WHITE_SPACE), &text[place + 1..]))
    })
}

fn unpack(body: &str) -> Option<PackedLink> {
    let (digits, _) = split_data(body);
    let bytes =
        inflate::decompress_to_vec_zlib_with_limit(&decode_leading(digits)?, MOST_UNPACKED_BYTES)
            .ok()?;
    let line_end = bytes.iter().position(|&byte| byte == b'\n')?;
    let header = String::from_utf8(bytes[..line_end].to_vec()).ok()?;

    let mut rest = &bytes[line_end + 1..];
    let mut next_number = || u32::try_from(leb128::read::unsigned(&mut rest).ok()?).ok();
    let mut entries = Vec::new();
    for _ in 0..next_number()? {
        entries.push(LinkEntry {
            code: next_number()?,
            wait_ms: 0,
        });
    }
    for entry in &mut entries {
        entry.wait_ms = next_number()?;
    }
    Some(PackedLink { header, entries })
}

/// Converts pairs of a time and a code to entries. The times must never decrease.
pub(super) fn entries_of(timed_codes: impl Iterator<Item = (u32, u32)>) -> Vec<LinkEntry> {
    let mut entries = Vec::new();
    let mut last_ms = 0;
    for (ms, code) in timed_codes {
        entries.push(LinkEntry {
            code,
            wait_ms: ms - last_ms,
        });
        last_ms = ms;
    }
    entries
}

/// Converts entries back to pairs of a time and a code. Returns `None` if a time is later than `latest_ms`.
pub(super) fn timed_codes(entries: &[LinkEntry], latest_ms: u32) -> Option<Vec<(u32, u32)>> {
    let mut timed = Vec::with_capacity(entries.len());
    let mut ms: u32 = 0;
    for entry in entries {
        ms = ms.saturating_add(entry.wait_ms);
        timed.push((ms, entry.code));
    }
    (ms <= latest_ms).then_some(timed)
}
