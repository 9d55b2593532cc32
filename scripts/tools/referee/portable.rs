//! Starting and timing a bot anywhere but on Linux.

use std::process::{Child, Command};
use std::time::{Duration, Instant};

pub fn shell(command: &str) -> Command {
    let name = if cfg!(windows) { "cmd" } else { "sh" };
    let flag = if cfg!(windows) { "/C" } else { "-c" };
    let mut shell = Command::new(name);
    shell.args([flag, command]);
    shell
}

/// A clock of the wall time of a bot's turns. It can't suspend the bot, which may therefore think between turns too.
pub struct BotClock {
    earlier_turns: Duration,
    turn_started: Option<Instant>,
}

impl BotClock {
    pub const NAME: &str = "wall";

    pub fn of(_: &Child) -> BotClock {
        BotClock {
            earlier_turns: Duration::ZERO,
            turn_started: None,
        }
    }

    pub fn read(&self) -> Duration {
        match self.turn_started {
            Some(started) => self.earlier_turns + started.elapsed(),
            None => self.earlier_turns,
        }
    }

    pub fn stop(&mut self) {
        self.earlier_turns = self.read();
        self.turn_started = None;
    }

    pub fn resume(&mut self) {
        self.turn_started = Some(Instant::now());
    }

    pub fn is_idle(&self) -> bool {
        false
    }
}
