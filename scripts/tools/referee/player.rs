//! A bot in a process of its own, which gets CPU time only on its turn.

use serde_json::{json, Value};
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

const LONGEST_LINE: u64 = 1 << 20;
/// The wait before asking again, since an empty suggestion may only mean "not thought yet".
const RETRY: Duration = Duration::from_millis(2);

pub struct Player {
    child: Child,
    /// Threads tend both pipes, so that a bot that stops reading or writing can't block the referee.
    to_bot: Sender<String>,
    from_bot: Receiver<String>,
    patience: Duration,
    clock: os::Clock,
    /// The reading of the bot's clock at which its next move is due. An overshoot is charged to the move after.
    due: Duration,
}

impl Player {
    /// Starts `command` in a shell, and waits until it is ready.
    pub fn launch(command: &str, patience: Duration) -> Result<Player, String> {
        let launched = os::shell(command)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut child = launched.map_err(|error| format!("it could not be started: {error}"))?;
        let (mut stdin, stdout) = child
            .stdin
            .take()
            .zip(child.stdout.take())
            .ok_or("it has no pipes")?;
        let ((to_bot, outbox), (inbox, from_bot)) =
            (mpsc::channel::<String>(), mpsc::sync_channel(16));
        thread::spawn(move || {
            outbox
                .into_iter()
                .try_for_each(|text| stdin.write_all(text.as_bytes()))
        });
        thread::spawn(move || {
            let (mut stdout, mut line) = (BufReader::new(stdout), String::new());
            while stdout
                .by_ref()
                .take(LONGEST_LINE)
                .read_line(&mut line)
                .is_ok_and(|length| length > 0)
            {
                if inbox.send(std::mem::take(&mut line)).is_err() {
                    return;
                }
            }
        });
        let clock = os::Clock::of(&child);
        let mut player = Player {
            child,
            to_bot,
            from_bot,
            patience,
            clock,
            due: Duration::ZERO,
        };
        let deadline = Instant::now() + patience;
        player.receive("info", deadline)?;
        player.send(&[json!({"type": "rules", "randomizer": "seven_bag"})]);
        player.receive("ready", deadline)?;
        player.clock.stop();
        player.due = player.clock.read();
        Ok(player)
    }

    /// Tells the bot `news`, lets it think for `budget`, and returns its suggestion and the time that all this took.
    pub fn take_turn(
        &mut self,
        news: &[Value],
        budget: Duration,
    ) -> Result<(Value, Duration), String> {
        let before = self.clock.read();
        self.send(news);
        self.clock.resume();
        self.due += budget;
        self.let_think();
        let suggestion = self.ask();
        self.clock.stop();
        Ok((suggestion?, self.clock.read().saturating_sub(before)))
    }

    fn let_think(&mut self) {
        while let Some(left) = self
            .due
            .checked_sub(self.clock.read())
            .filter(|left| !left.is_zero())
        {
            let before = self.clock.read();
            thread::sleep(left.max(Duration::from_micros(200)));
            // A bot that has nothing more to think about doesn't save the time up.
            if self.clock.read() == before && self.clock.is_idle() {
                self.due = before;
            }
        }
    }

    fn ask(&mut self) -> Result<Value, String> {
        let deadline = Instant::now() + self.patience;
        loop {
            self.send(&[json!({"type": "suggest"})]);
            let suggestion = self.receive("suggestion", deadline)?;
            if suggestion["moves"] != json!([])
                || Instant::now() + self.patience * 9 / 10 > deadline
            {
                return Ok(suggestion);
            }
            thread::sleep(RETRY);
        }
    }

    /// A bot that has gone shows when its answer is due.
    fn send(&self, messages: &[Value]) {
        let _ = self.to_bot.send(
            messages
                .iter()
                .map(|message| format!("{message}\n"))
                .collect(),
        );
    }

    /// Waits for a message of one type. The protocol says to ignore others.
    fn receive(&self, kind: &str, deadline: Instant) -> Result<Value, String> {
        let late = || format!("it sent no {kind} within {} ms", self.patience.as_millis());
        loop {
            let line = match self.from_bot.recv_timeout(
                deadline
                    .checked_duration_since(Instant::now())
                    .ok_or_else(late)?,
            ) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => return Err(late()),
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(format!("it exited before its {kind}"))
                }
            };
            let message: Value = serde_json::from_str(&line).unwrap_or_default();
            if message["type"] == kind {
                return Ok(message);
            } else if message["type"] == "error" {
                return Err(format!("it reported the error {}", message["reason"]));
            }
        }
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[cfg(target_os = "linux")]
mod os {
    use super::*;

    pub fn shell(command: &str) -> Command {
        let mut shell = Command::new("sh");
        // With `exec` the bot takes over the shell's process, which is the one that is timed.
        shell.args(["-c", &format!("exec {command}")]);
        shell
    }

    /// The CPU time of all of a process's threads. It is stopped by stopping the process.
    pub struct Clock(libc::pid_t);

    impl Clock {
        pub const NAME: &str = "cpu";

        pub fn of(child: &Child) -> Clock {
            Clock(child.id() as libc::pid_t)
        }

        pub fn read(&self) -> Duration {
            let (mut clock, mut time) = (
                0,
                libc::timespec {
                    tv_sec: 0,
                    tv_nsec: 0,
                },
            );
            // SAFETY: both calls only write to the locals that they are given.
            let _ = unsafe {
                libc::clock_getcpuclockid(self.0, &mut clock) == 0
                    && libc::clock_gettime(clock, &mut time) == 0
            };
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
            let threads = std::fs::read_dir(format!("/proc/{}/task", self.0))
                .into_iter()
                .flatten()
                .flatten();
            let mut stats = threads
                .filter_map(|thread| std::fs::read_to_string(thread.path().join("stat")).ok());
            !stats.any(|stat| {
                stat.rsplit(") ")
                    .next()
                    .is_some_and(|state| state.starts_with(['R', 'D']))
            })
        }

        fn signal(&self, signal: libc::c_int) {
            // SAFETY: no memory is involved, and the id is that of our child until `Player` drops and waits for it.
            unsafe { libc::kill(self.0, signal) };
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod os {
    use super::*;

    pub fn shell(command: &str) -> Command {
        let (name, flag) = if cfg!(windows) {
            ("cmd", "/C")
        } else {
            ("sh", "-c")
        };
        let mut shell = Command::new(name);
        shell.args([flag, command]);
        shell
    }

    /// The real time of a bot's turns. The bot can think between them too.
    pub struct Clock {
        earlier: Duration,
        since: Option<Instant>,
    }

    impl Clock {
        pub const NAME: &str = "wall";

        pub fn of(_: &Child) -> Clock {
            Clock {
                earlier: Duration::ZERO,
                since: None,
            }
        }

        pub fn read(&self) -> Duration {
            self.earlier + self.since.map_or(Duration::ZERO, |since| since.elapsed())
        }

        pub fn stop(&mut self) {
            (self.earlier, self.since) = (self.read(), None);
        }

        pub fn resume(&mut self) {
            self.since = Some(Instant::now());
        }

        pub fn is_idle(&self) -> bool {
            false
        }
    }
}

pub const CLOCK: &str = os::Clock::NAME;
