//! A thread that wakes a still screen when the clock has made it wrong, as at midnight.

use std::cell::Cell;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::clock::{reload_time_zone, unix_seconds, utc_offset_seconds};
use crate::platform::ClockSpan;

/// One long sleep would miss a clock that is set, and would not count the time for which the device was suspended.
const LONGEST_SLEEP_SECONDS: i64 = 10;

pub struct ClockWatch {
    span: Cell<Option<ClockSpan>>,
    to_thread: Sender<ClockSpan>,
}

impl ClockWatch {
    /// `wake` is called on the new thread, once for each span that ends.
    pub fn start(wake: impl Fn() + Send + 'static) -> ClockWatch {
        let (to_thread, spans) = mpsc::channel();
        // If the thread can't start, a still screen catches up at the next press.
        let _ = thread::Builder::new().name("clock".into()).spawn(move || {
            while let Ok(span) = spans.recv() {
                if wait_for_end(span, &spans) {
                    wake();
                }
            }
        });
        ClockWatch {
            span: Cell::new(None),
            to_thread,
        }
    }

    /// Watches this span in place of the last one. Returns whether it is a new one.
    pub fn watch(&self, span: ClockSpan) -> bool {
        let is_new = self.span.replace(Some(span)) != Some(span);
        if is_new {
            let _ = self.to_thread.send(span);
        }
        is_new
    }
}

/// Sleeps until the latest span is over. Returns false if the `ClockWatch` is dropped first.
fn wait_for_end(mut span: ClockSpan, newer_spans: &Receiver<ClockSpan>) -> bool {
    while span.contains(unix_seconds(), utc_offset_seconds()) {
        let seconds = (span.end - unix_seconds()).clamp(1, LONGEST_SLEEP_SECONDS);
        match newer_spans.recv_timeout(Duration::from_secs(seconds as u64)) {
            Ok(newer) => span = newer,
            Err(RecvTimeoutError::Timeout) => reload_time_zone(),
            Err(RecvTimeoutError::Disconnected) => return false,
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_wakes_once_and_only_when_the_span_is_over() {
        let (sender, wakes) = mpsc::channel();
        let watch = ClockWatch::start(move || sender.send(unix_seconds()).unwrap());
        let span = ClockSpan {
            start: 0,
            end: unix_seconds() + 3,
            utc_offset: utc_offset_seconds(),
        };
        assert!(watch.watch(span));
        assert!(!watch.watch(span));
        assert!(wakes.recv_timeout(Duration::from_secs(60)).unwrap() >= span.end);
        assert!(wakes.recv_timeout(Duration::from_secs(2)).is_err());
    }
}
