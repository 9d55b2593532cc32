//! A progress bar on standard error, which only a terminal gets.

use std::io::{self, IsTerminal, Write};

const BAR_WIDTH: usize = 30;
/// Room for the bar and the counts after it.
const LINE_WIDTH: usize = 60;

pub(super) struct ProgressBar {
    is_visible: bool,
}

impl ProgressBar {
    pub fn new() -> ProgressBar {
        ProgressBar {
            is_visible: io::stderr().is_terminal(),
        }
    }

    pub fn show(&self, done: usize, total: usize) {
        let filled = "#".repeat(BAR_WIDTH * done / total.max(1));
        self.overwrite_line(&format!("[{filled:<BAR_WIDTH$}] {done}/{total}"));
    }

    pub fn erase(self) {
        self.overwrite_line(&" ".repeat(LINE_WIDTH));
        self.overwrite_line("");
    }

    fn overwrite_line(&self, text: &str) {
        if self.is_visible {
            let _ = write!(io::stderr(), "\r{text}");
        }
    }
}
