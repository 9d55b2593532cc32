// SHIM: callers should use `replay_file`, which has typed errors and warns of repeated keys too.

use super::json::KeyWarning;
use super::replay_file::{self, Replay};
use super::text::quoted;

pub(crate) use super::link::is_link;

pub(crate) fn from_bytes(bytes: &[u8]) -> Result<(Replay, Vec<String>), String> {
    let parsed = replay_file::from_bytes(bytes).map_err(|error| error.to_string())?;
    let mut unknown_keys = Vec::new();
    for warning in parsed.warnings {
        if let KeyWarning::Unknown { key } = warning {
            unknown_keys.push(quoted(&key));
        }
    }
    Ok((parsed.replay, unknown_keys))
}
