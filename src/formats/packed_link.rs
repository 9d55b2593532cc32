//! Compressed links, for challenges and long replays: `#KEY=DATA`.
//!
//! The data is base64url of a zlib stream. That holds a header in JSON, a line feed, and then as LEB128 numbers: the
//! count of steps, each step's code, and each step's wait. Like numbers lie together, which compresses better.
//! The stream ends by itself and has a checksum, so words after a link are left alone and a damaged one is noticed.

use super::chat::{self, GAPS};
use super::link::{decode_leading, may_hold_a_link, split_data, LinkError, BASE64URL};
use base64::Engine;
use miniz_oxide::{deflate, inflate};

const BEST_COMPRESSION: u8 = 9;
const MOST_UNPACKED_BYTES: usize = 4 << 20;
/// Each may unpack to the limit, so a message is not searched for ever.
const MOST_MENTIONS: usize = 8;

/// Something that happens, and the milliseconds since the step before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Step {
    pub code: u32,
    pub wait_ms: u32,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct PackedLink {
    /// JSON, on one line.
    pub header: String,
    pub steps: Vec<Step>,
}

impl PackedLink {
    /// What follows the `#`.
    pub fn to_fragment(&self, key: &str) -> String {
        let mut bytes = format!("{}\n", self.header).into_bytes();
        let codes = self.steps.iter().map(|step| step.code);
        let waits = self.steps.iter().map(|step| step.wait_ms);
        for number in [self.steps.len() as u32]
            .into_iter()
            .chain(codes)
            .chain(waits)
        {
            leb128::write::unsigned(&mut bytes, number.into()).expect("a vector takes any write");
        }
        fragment_of(key, &bytes)
    }

    /// Finds the link with this key in a message. `None` if it has none.
    pub fn find(key: &str, message: &str) -> Result<Option<PackedLink>, LinkError> {
        if !may_hold_a_link(message) {
            return Ok(None);
        }
        let text = chat::plain(message);
        let mut found = None;
        let mut is_meant = false;
        for (address, body) in mentions(&text, key).take(MOST_MENTIONS) {
            let Some(link) = unpack(body) else {
                // Other sites' addresses have such parameters as `?game=12`.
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
pub(crate) fn fragment_of(key: &str, bytes: &[u8]) -> String {
    let packed = deflate::compress_to_vec_zlib(bytes, BEST_COMPRESSION);
    format!("{key}={}", BASE64URL.encode(packed))
}

/// What stands before and after each `KEY=`.
fn mentions<'a>(text: &'a str, key: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    text.match_indices('=').filter_map(move |(place, _)| {
        let (address, word) = chat::split_end(&text[..place], key.len())?;
        (word == key).then(|| (address.trim_end_matches(GAPS), &text[place + 1..]))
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
    let mut steps = Vec::new();
    for _ in 0..next_number()? {
        steps.push(Step {
            code: next_number()?,
            wait_ms: 0,
        });
    }
    for step in &mut steps {
        step.wait_ms = next_number()?;
    }
    Some(PackedLink { header, steps })
}

/// Steps from codes and their times, which never go back.
pub(super) fn steps_of(timed_codes: impl Iterator<Item = (u32, u32)>) -> Vec<Step> {
    let mut steps = Vec::new();
    let mut last_ms = 0;
    for (ms, code) in timed_codes {
        steps.push(Step {
            code,
            wait_ms: ms - last_ms,
        });
        last_ms = ms;
    }
    steps
}

/// The reverse. `None` if a time passes the limit.
pub(super) fn timed_codes(steps: &[Step], latest_ms: u32) -> Option<Vec<(u32, u32)>> {
    let mut timed = Vec::with_capacity(steps.len());
    let mut ms: u32 = 0;
    for step in steps {
        ms = ms.saturating_add(step.wait_ms);
        timed.push((ms, step.code));
    }
    (ms <= latest_ms).then_some(timed)
}
