//! A progress bar on standard error, which only a terminal gets.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const BAR_WIDTH: usize = 30;
/// Room for the bar and the counts after it.
const LINE_WIDTH: usize = 60;
/// Work that ends sooner than this needs no bar.
const SHORT_WAIT: Duration = Duration::from_millis(500);

pub(super) struct ProgressBar {
    is_terminal: bool,
    appears_at: Instant,
}

impl ProgressBar {
    pub fn new() -> ProgressBar {
        ProgressBar {
            is_terminal: io::stderr().is_terminal(),
            appears_at: Instant::now(),
        }
    }

    /// A bar for work that is usually over at once.
    pub fn after_a_wait() -> ProgressBar {
        ProgressBar {
            appears_at: Instant::now() + SHORT_WAIT,
            ..ProgressBar::new()
        }
    }

    pub fn show(&self, done: usize, total: usize) {
        let filled = "#".repeat(BAR_WIDTH * done / total.max(1));
        let line = format!("[{filled:<BAR_WIDTH$}] {done}/{total}");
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
