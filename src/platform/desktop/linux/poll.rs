//! Waiting on several files at once.

use std::os::fd::BorrowedFd;

use rustix::event::{poll, PollFd, PollFlags};

/// Sleeps until one of `files` can be read or has gone. A signal ends the wait early.
pub fn wait_until_readable(files: &[BorrowedFd]) {
    let mut watched: Vec<PollFd> = files
        .iter()
        .map(|file| PollFd::new(file, PollFlags::IN))
        .collect();
    let _ = poll(&mut watched, None);
}
