//! The lines that a relay sends. The `stackwell-relay` crate describes the whole protocol.

use super::address::RoomCode;

/// A member's number in a room, in order of arrival. It is never used twice.
pub type Seat = u32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line<'a> {
    Welcome(Welcome<'a>),
    Entry(Entry<'a>),
    /// The number that a ping carried.
    Pong(u64),
    /// The relay's time, in milliseconds since 1970.
    Time(u64),
    Refused(&'a str),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Welcome<'a> {
    pub code: RoomCode,
    pub seat: Seat,
    pub token: &'a str,
    /// How many of this seat's messages the log has.
    pub said: u64,
    pub log_length: u64,
    pub now_ms: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry<'a> {
    pub index: u64,
    /// The relay's time, in milliseconds since 1970.
    pub ms: u64,
    pub seat: Seat,
    pub news: News<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News<'a> {
    Came,
    /// The seat's connection has ended, and may come back.
    Went,
    /// The seat has been given up for good.
    Left,
    Said(&'a str),
}

/// No number on the wire may be larger, so that sums of them can't overflow. As a time, it is in the year 9999.
const LARGEST_NUMBER: u64 = 253_402_000_000_000;
const LONGEST_TOKEN: usize = 64;

impl Line<'_> {
    /// Returns `None` if the line is not one of the protocol's.
    pub fn read(line: &str) -> Option<Line<'_>> {
        let (kind, rest) = line.split_once(' ')?;
        Some(match kind {
            "welcome" => Line::Welcome(read_welcome(rest)?),
            "entry" => Line::Entry(read_entry(rest)?),
            "pong" => Line::Pong(read_number(rest)?),
            "time" => Line::Time(read_number(rest)?),
            "refused" => Line::Refused(rest),
            _ => return None,
        })
    }
}

fn read_number(word: &str) -> Option<u64> {
    let number = word.parse().ok()?;
    (number <= LARGEST_NUMBER).then_some(number)
}

fn read_welcome(text: &str) -> Option<Welcome<'_>> {
    let mut words = text.split(' ');
    let welcome = Welcome {
        code: RoomCode::read(words.next()?)?,
        seat: words.next()?.parse().ok()?,
        token: words.next()?,
        said: read_number(words.next()?)?,
        log_length: read_number(words.next()?)?,
        now_ms: read_number(words.next()?)?,
    };
    (welcome.token.len() <= LONGEST_TOKEN).then_some(welcome)
}

fn read_entry(text: &str) -> Option<Entry<'_>> {
    let mut words = text.splitn(5, ' ');
    Some(Entry {
        index: read_number(words.next()?)?,
        ms: read_number(words.next()?)?,
        seat: words.next()?.parse().ok()?,
        news: match words.next()? {
            "came" => News::Came,
            "went" => News::Went,
            "left" => News::Left,
            "said" => News::Said(words.next().unwrap_or_default()),
            _ => return None,
        },
    })
}
