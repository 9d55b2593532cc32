//! A bot in a process of its own, which gets CPU time only on its turn.

use crate::os::{self, BotClock};
use engine::dev::bot::NoLegalMove;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

const LONGEST_LINE: u64 = 1 << 20;
const MOST_UNREAD_LINES: usize = 16;
/// The wait before asking again after an empty suggestion, which may only mean that the bot hasn't searched yet.
const RETRY: Duration = Duration::from_millis(2);
const EXIT_POLL: Duration = Duration::from_millis(1);
const SHORTEST_SLEEP: Duration = Duration::from_micros(200);

/// Why a bot loses a game without topping out.
#[derive(Debug, thiserror::Error)]
pub enum Forfeit {
    #[error("it could not be started: {0}")]
    NotStarted(io::Error),
    #[error("it sent no {awaited} within {} ms", timeout.as_millis())]
    Late {
        awaited: &'static str,
        timeout: Duration,
    },
    #[error("it exited before its {awaited} ({status})")]
    Exited {
        awaited: &'static str,
        status: ExitStatus,
    },
    #[error("it closed its output before its {awaited}, and is still running")]
    ClosedOutput { awaited: &'static str },
    #[error("it reported the error {reason}")]
    Reported { reason: Value },
    #[error(transparent)]
    Illegal(#[from] NoLegalMove),
}

/// The referee's own messages. Those about the game come from its well.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum RefereeMessage {
    Rules { randomizer: &'static str },
    Suggest,
    Quit,
}

/// Any message from a bot, with the keys that the referee reads.
#[derive(Default, Deserialize)]
#[serde(default)]
struct BotReply {
    #[serde(rename = "type")]
    message_type: String,
    moves: Value,
    reason: Value,
}

pub struct Suggestion {
    pub moves: Value,
    /// What the whole turn took, by the bot's clock.
    pub time: Duration,
}

pub struct BotProcess {
    child: Child,
    /// Each pipe has its own thread, so that a bot that stops reading or writing can't block the referee.
    to_bot: Sender<String>,
    from_bot: Receiver<Vec<u8>>,
    timeout: Duration,
    clock: BotClock,
    /// The reading of the bot's clock at which its next move is due. An overshoot is charged to the move after.
    due: Duration,
}

impl BotProcess {
    /// Starts `command` in a shell, and waits until it is ready.
    pub fn launch(command: &str, timeout: Duration) -> Result<BotProcess, Forfeit> {
        let mut child = os::shell(command)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(Forfeit::NotStarted)?;
        let mut process = BotProcess {
            to_bot: write_in_a_thread(child.stdin.take().expect("it was piped")),
            from_bot: read_in_a_thread(child.stdout.take().expect("it was piped")),
            timeout,
            clock: BotClock::of(&child),
            due: Duration::ZERO,
            child,
        };
        let deadline = Instant::now() + timeout;
        process.receive("info", deadline)?;
        process.send(&[RefereeMessage::Rules {
            randomizer: "seven_bag",
        }]);
        process.receive("ready", deadline)?;
        process.clock.stop();
        process.due = process.clock.read();
        Ok(process)
    }

    /// Sends the bot `messages`, lets it think for `budget`, and asks for its move.
    pub fn take_turn(
        &mut self,
        messages: &[Value],
        budget: Duration,
    ) -> Result<Suggestion, Forfeit> {
        let before = self.clock.read();
        self.send(messages);
        self.clock.resume();
        self.due += budget;
        self.let_think();
        // On an error this returns without stopping the clock. The bot may have exited, and its id may belong to
        // another process by now.
        let moves = self.ask_for_moves()?;
        self.clock.stop();
        Ok(Suggestion {
            moves,
            time: self.clock.read().saturating_sub(before),
        })
    }

    /// Tells the bot to quit. Returns how it ended, or `None` if it had to be killed.
    pub fn quit(mut self) -> Option<ExitStatus> {
        self.send(&[RefereeMessage::Quit]);
        self.clock.resume();
        self.wait_for_exit(Instant::now() + self.timeout)
    }

    fn wait_for_exit(&mut self, deadline: Instant) -> Option<ExitStatus> {
        loop {
            let status = self.child.try_wait().ok()?;
            if status.is_some() || Instant::now() >= deadline {
                return status;
            }
            thread::sleep(EXIT_POLL);
        }
    }

    /// Finds out why the bot's output ended. It waits, because a process's pipes close a moment before its exit status
    /// can be read.
    fn why_output_ended(&mut self, awaited: &'static str, deadline: Instant) -> Forfeit {
        match self.wait_for_exit(deadline) {
            Some(status) => Forfeit::Exited { awaited, status },
            None => Forfeit::ClosedOutput { awaited },
        }
    }

    fn let_think(&mut self) {
        loop {
            let before = self.clock.read();
            if before >= self.due {
                return;
            }
            thread::sleep(SHORTEST_SLEEP.max(self.due - before));
            // An idle bot doesn't get to save its unused time for later moves.
            if self.clock.read() == before && self.clock.is_idle() {
                self.due = before;
            }
        }
    }

    fn ask_for_moves(&mut self) -> Result<Value, Forfeit> {
        let asked = Instant::now();
        loop {
            self.send(&[RefereeMessage::Suggest]);
            let moves = self.receive("suggestion", asked + self.timeout)?.moves;
            let is_empty = moves.as_array().is_some_and(Vec::is_empty);
            if !is_empty || asked.elapsed() > self.timeout / 10 {
                return Ok(moves);
            }
            thread::sleep(RETRY);
        }
    }

    fn send(&self, messages: &[impl Serialize]) {
        let mut lines = String::new();
        for message in messages {
            lines += &serde_json::to_string(message).expect("every key of a message is a string");
            lines.push('\n');
        }
        // Ignore a failure here. If the bot has gone, that is noticed when its answer is due.
        let _ = self.to_bot.send(lines);
    }

    /// Waits for a message of one type. The protocol says to ignore others.
    fn receive(&mut self, awaited: &'static str, deadline: Instant) -> Result<BotReply, Forfeit> {
        while let Some(time_left) = deadline.checked_duration_since(Instant::now()) {
            let line = match self.from_bot.recv_timeout(time_left) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(self.why_output_ended(awaited, deadline));
                }
            };
            let reply: BotReply = serde_json::from_slice(&line).unwrap_or_default();
            if reply.message_type == awaited {
                return Ok(reply);
            }
            if reply.message_type == "error" {
                return Err(Forfeit::Reported {
                    reason: reply.reason,
                });
            }
        }
        Err(Forfeit::Late {
            awaited,
            timeout: self.timeout,
        })
    }
}

impl Drop for BotProcess {
    fn drop(&mut self) {
        if self.child.kill().is_ok() {
            let _ = self.child.wait();
        }
    }
}

fn write_in_a_thread(mut stdin: ChildStdin) -> Sender<String> {
    let (sender, receiver) = mpsc::channel::<String>();
    thread::spawn(move || {
        for text in receiver {
            if stdin.write_all(text.as_bytes()).is_err() {
                return;
            }
        }
    });
    sender
}

/// Reads lines on a new thread. They stay as bytes, so that a line of invalid UTF-8 isn't mistaken for the end of the
/// output.
fn read_in_a_thread(stdout: ChildStdout) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::sync_channel(MOST_UNREAD_LINES);
    thread::spawn(move || {
        let mut stdout = BufReader::new(stdout);
        loop {
            let mut line = Vec::new();
            let length = stdout
                .by_ref()
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut line);
            let has_ended = matches!(length, Ok(0) | Err(_));
            if has_ended || sender.send(line).is_err() {
                return;
            }
        }
    });
    receiver
}
