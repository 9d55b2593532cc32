//! Starting and timing a bot on Linux, where it can be stopped and its CPU time read.

use std::fs;
use std::process::{Child, Command};
use std::time::Duration;

pub fn shell(command: &str) -> Command {
    let mut shell = Command::new("sh");
    // With `exec` the bot takes over the shell's process, which is the one that is timed.
    shell.args(["-c", &format!("exec {command}")]);
    shell
}

/// A clock of the CPU time used by all of a process's threads. Stopping the clock suspends the process.
pub struct BotClock {
    pid: libc::pid_t,
}

impl BotClock {
    pub const NAME: &str = "cpu";

    pub fn of(child: &Child) -> BotClock {
        BotClock {
            pid: child.id() as libc::pid_t,
        }
    }

    /// The CPU time so far, or zero if the process has gone.
    pub fn read(&self) -> Duration {
        let mut clock = 0;
        let mut time = libc::timespec {
            tv_sec: 0,
            tv_nsec: 0,
        };
        // SAFETY: both calls only write to the locals that they are given.
        unsafe {
            if libc::clock_getcpuclockid(self.pid, &mut clock) == 0 {
                libc::clock_gettime(clock, &mut time);
            }
        }
        Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
    }

    pub fn stop(&mut self) {
        self.signal(libc::SIGSTOP);
    }

    pub fn resume(&mut self) {
        self.signal(libc::SIGCONT);
    }

    /// Whether no thread is running or waiting for a core.
    pub fn is_idle(&self) -> bool {
        let Ok(threads) = fs::read_dir(format!("/proc/{}/task", self.pid)) else {
            return true;
        };
        for thread in threads.flatten() {
            let stat = fs::read_to_string(thread.path().join("stat")).unwrap_or_default();
            // The state follows the name, which is in brackets. R is runnable, and D is waiting for a disk.
            if let Some((_, state)) = stat.rsplit_once(") ") {
                if state.starts_with(['R', 'D']) {
                    return false;
                }
            }
        }
        true
    }

    fn signal(&self, signal: libc::c_int) {
        // SAFETY: no memory is involved, and the id is that of our child until `BotProcess` has waited for it.
        unsafe { libc::kill(self.pid, signal) };
    }
}
