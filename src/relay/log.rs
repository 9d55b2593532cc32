//! A room's log in memory. Each connection reads it at its own pace, so none needs a queue, and a
//! slow one holds up nobody.

use crate::Refusal;
use std::fmt::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::Arc;

pub const MAX_FRAME_BYTES: usize = 64 * 1024;
/// What an entry counts as, besides its payload.
pub const ENTRY_OVERHEAD: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Event<'a> {
    Came,
    Went,
    Left,
    Said(&'a str),
}

impl Event<'_> {
    /// The inverse of `Display`.
    pub fn read(text: &str) -> Option<Event<'_>> {
        match text {
            "came" => Some(Event::Came),
            "went" => Some(Event::Went),
            "left" => Some(Event::Left),
            _ => text.strip_prefix("said ").map(Event::Said),
        }
    }

    /// The bytes that its entry counts as.
    pub fn cost(self) -> usize {
        match self {
            Event::Said(payload) => ENTRY_OVERHEAD + payload.len(),
            _ => ENTRY_OVERHEAD,
        }
    }
}

impl fmt::Display for Event<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Event::Came => formatter.write_str("came"),
            Event::Went => formatter.write_str("went"),
            Event::Left => formatter.write_str("left"),
            Event::Said(payload) => write!(formatter, "said {payload}"),
        }
    }
}

/// The memory that all of a relay's logs share.
pub struct Budget {
    limit: usize,
    used: AtomicUsize,
}

impl Budget {
    pub fn new(limit: usize) -> Arc<Budget> {
        Arc::new(Budget {
            limit,
            used: AtomicUsize::new(0),
        })
    }

    pub fn check(&self, event: Event) -> Result<(), Refusal> {
        if self.used.load(Ordering::Relaxed) + event.cost() > self.limit {
            return Err(Refusal::Busy);
        }
        Ok(())
    }
}

pub struct Log {
    /// Every entry as it is sent, each followed by a newline.
    text: String,
    /// Where each entry starts in `text`, and lastly where the next one will.
    starts: Vec<usize>,
    /// The index and the seat of each `came`.
    arrivals: Vec<(usize, u64)>,
    cost: usize,
    budget: Arc<Budget>,
    /// What readers are told when they reach the end, once no more entries will come.
    pub ending: Option<Refusal>,
}

/// One connection's place in a log.
pub struct Cursor {
    pub seat: u64,
    /// The index of the connection's own `came`.
    pub came: usize,
    /// The index of the next entry to send.
    pub next: usize,
}

impl Log {
    pub fn new(budget: Arc<Budget>) -> Log {
        Log {
            text: String::new(),
            starts: vec![0],
            arrivals: Vec::new(),
            cost: 0,
            budget,
            ending: None,
        }
    }

    pub fn length(&self) -> usize {
        self.starts.len() - 1
    }

    /// Whether the event fits both within this log's limit and within the shared budget.
    pub fn check_space(&self, event: Event, limit: usize) -> Result<(), Refusal> {
        if self.cost + event.cost() > limit {
            return Err(Refusal::LogFull);
        }
        self.budget.check(event)
    }

    pub fn push(&mut self, ms: u64, seat: u64, event: Event) {
        let index = self.length();
        // Writing to a `String` can't fail.
        let _ = writeln!(self.text, "entry {index} {ms} {seat} {event}");
        self.starts.push(self.text.len());
        if event == Event::Came {
            self.arrivals.push((index, seat));
        }
        self.cost += event.cost();
        self.budget.used.fetch_add(event.cost(), Ordering::Relaxed);
    }

    /// As many unsent entries as fit in a frame, or `None` if the reader has them all. A reader
    /// stops just before the `came` of the connection that replaces it.
    pub fn next_frame(&self, cursor: &mut Cursor) -> Result<Option<String>, Refusal> {
        let first = cursor.next;
        if first >= self.length() {
            return self.ending.map_or(Ok(None), Err);
        }
        let start = self.starts[first];
        let ends = &self.starts[first + 1..];
        let fitting = ends.partition_point(|end| end - start <= MAX_FRAME_BYTES);
        let end = first + fitting.max(1);
        cursor.next = self.replacement(cursor, end).unwrap_or(end);
        if cursor.next == first {
            return Err(Refusal::Replaced);
        }
        let last_newline = self.starts[cursor.next] - 1;
        Ok(Some(self.text[start..last_newline].to_owned()))
    }

    /// The index of a later `came` of the reader's seat, among its unsent entries before `end`.
    fn replacement(&self, cursor: &Cursor, end: usize) -> Option<usize> {
        let from = cursor.next.max(cursor.came + 1);
        let earlier = self.arrivals.partition_point(|&(index, _)| index < from);
        self.arrivals[earlier..]
            .iter()
            .take_while(|&&(index, _)| index < end)
            .find(|&&(_, seat)| seat == cursor.seat)
            .map(|&(index, _)| index)
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        self.budget.used.fetch_sub(self.cost, Ordering::Relaxed);
    }
}
