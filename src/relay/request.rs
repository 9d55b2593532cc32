//! Reads a client's frames.

use crate::Refusal;

const WIRE_VERSION: u64 = 1;
const MAX_TAG_CHARACTERS: usize = 32;

/// One frame from a client.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request<'a> {
    /// Makes a room.
    Open {
        /// The game's own version.
        tag: &'a str,
    },
    /// Takes a new seat, or resumes one.
    Join(Join<'a>),
    /// Appends to the log.
    Say {
        /// The count of this seat's messages, from 1.
        number: u64,
        /// Text that means nothing to the relay.
        payload: &'a str,
    },
    /// Asks for a `pong` with the same number.
    Ping(u64),
    /// Gives up the seat for good.
    Leave,
}

/// The words of a `join`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Join<'a> {
    /// The game's own version.
    pub tag: &'a str,
    /// Any word. One that could not be a code is simply a wrong code.
    pub code: &'a str,
    /// The index of the first entry wanted.
    pub from: u64,
    /// The token of the seat to resume.
    pub token: Option<&'a str>,
}

/// Reads one frame from a client. It never panics, and fails only with [`Refusal::Malformed`] or
/// [`Refusal::Version`].
///
/// ```
/// use stackwell_relay::{read_request, Refusal, Request};
///
/// assert_eq!(read_request("ping 7"), Ok(Request::Ping(7)));
/// assert_eq!(read_request("ping seven"), Err(Refusal::Malformed));
/// ```
pub fn read_request(line: &str) -> Result<Request<'_>, Refusal> {
    if line.chars().any(char::is_control) {
        return Err(Refusal::Malformed);
    }
    match line.split_once(' ') {
        Some(("say", rest)) => read_say(rest),
        Some(("ping", number)) => read_number(number).map(Request::Ping),
        Some(("open", rest)) => match words_after_version(rest)?[..] {
            [tag] => read_tag(tag).map(|tag| Request::Open { tag }),
            _ => Err(Refusal::Malformed),
        },
        Some(("join", rest)) => read_join(rest).map(Request::Join),
        None if line == "leave" => Ok(Request::Leave),
        _ => Err(Refusal::Malformed),
    }
}

fn read_say(rest: &str) -> Result<Request<'_>, Refusal> {
    match rest.split_once(' ') {
        None | Some((_, "")) => Err(Refusal::Malformed),
        Some((number, payload)) => Ok(Request::Say {
            number: read_number(number)?,
            payload,
        }),
    }
}

fn read_join(rest: &str) -> Result<Join<'_>, Refusal> {
    let (tag, code, from, token) = match words_after_version(rest)?[..] {
        [tag, code, from] => (tag, code, from, None),
        [tag, code, from, token] => (tag, code, from, Some(token)),
        _ => return Err(Refusal::Malformed),
    };
    Ok(Join {
        tag: read_tag(tag)?,
        code,
        from: read_number(from)?,
        token,
    })
}

/// The version is checked first, because another version may have other words after it.
fn words_after_version(rest: &str) -> Result<Vec<&str>, Refusal> {
    let mut words = rest.split(' ');
    if read_number(words.next().unwrap_or_default())? != WIRE_VERSION {
        return Err(Refusal::Version);
    }
    let words: Vec<&str> = words.collect();
    if words.contains(&"") {
        return Err(Refusal::Malformed);
    }
    Ok(words)
}

fn read_tag(word: &str) -> Result<&str, Refusal> {
    if word.chars().count() > MAX_TAG_CHARACTERS {
        return Err(Refusal::Malformed);
    }
    Ok(word)
}

fn read_number(word: &str) -> Result<u64, Refusal> {
    // `parse` alone would accept a plus sign.
    if word.starts_with('+') {
        return Err(Refusal::Malformed);
    }
    word.parse().map_err(|_| Refusal::Malformed)
}
