//! A progress bar on standard error. It is shown only on a terminal.

use std::cell::Cell;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const BAR_WIDTH: usize = 30;
/// Room for the bar and the counts after it.
const LINE_WIDTH: usize = 79;
/// Work that ends sooner than this needs no bar.
const SHORT_WAIT: Duration = Duration::from_millis(500);
const TIME_BETWEEN_UPDATES: Duration = Duration::from_millis(100);

pub(super) struct ProgressBar {
    is_terminal: bool,
    appears_at: Instant,
    next_update_at: Cell<Instant>,
}

impl ProgressBar {
    pub fn new() -> ProgressBar {
        ProgressBar {
            is_terminal: io::stderr().is_terminal(),
            appears_at: Instant::now(),
            next_update_at: Cell::new(Instant::now()),
        }
    }

    /// A bar that appears only after half a second, for work that usually ends sooner.
    pub fn after_a_wait() -> ProgressBar {
        ProgressBar {
            appears_at: Instant::now() + SHORT_WAIT,
            ..ProgressBar::new()
        }
    }

    pub fn show(&self, done: usize, total: usize) {
        self.show_with_note(done, total, "");
    }

    /// Shows a note after the counts. It is a sign of life in work so long that the counts hardly move.
    pub fn show_with_note(&self, done: usize, total: usize, note: impl Display) {
        if !self.is_terminal || Instant::now() < self.next_update_at.get() {
            return;
        }
        self.next_update_at
            .set(Instant::now() + TIME_BETWEEN_UPDATES);
        let filled = "#".repeat(BAR_WIDTH * done / total.max(1));
        let line = format!("[{filled:<BAR_WIDTH$}] {done}/{total}{note}");
        // The spaces cover what is left of a longer line.
        self.overwrite_line(&format!("{line:<LINE_WIDTH$}"));
    }

    pub fn erase(self) {
        self.overwrite_line(&" ".repeat(LINE_WIDTH));
        self.overwrite_line("");
    }

    fn overwrite_line(&self, text: &str) {
        if self.is_terminal && Instant::now() >= self.appears_at {
            let _ = write!(io::stderr(), "\r{text}");
        }
    }
}
