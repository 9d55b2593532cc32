//! Has another bot play a game, in its own process, over the Tetris Bot Protocol. That bot is called the peer.

use crate::error::GradingError;
use engine::dev::synthetic::ProtocolGame;
use stackwell::Replay;
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// The CPU time that the peer gets for each move.
pub const MOVE_TIME: Duration = Duration::from_millis(50);
/// The longest wait for one move. A peer that has stopped thinking would otherwise never use up its CPU time.
const LONGEST_WAIT: Duration = Duration::from_secs(1);
const POLL_INTERVAL: Duration = Duration::from_millis(2);

// The messages that never vary.
const RULES: &str = r#"{"randomizer":"seven_bag","type":"rules"}"#;
const SUGGEST: &str = r#"{"type":"suggest"}"#;
const QUIT: &str = r#"{"type":"quit"}"#;

pub fn play_game(command: &str, seed: u64, pieces: usize) -> Result<Replay, GradingError> {
    let mut peer = PeerProcess::start(command)?;
    let _info = peer.receive()?;
    peer.send(RULES)?;
    let _ready = peer.receive()?;

    let mut game = ProtocolGame::new(seed);
    peer.send(&game.start_message()?)?;
    for moves_so_far in 1..=pieces as u32 {
        peer.let_think_until(MOVE_TIME * moves_so_far);
        peer.send(SUGGEST)?;
        let suggestion = peer.receive()?;
        for message in game.play_suggestion(&suggestion)? {
            peer.send(&message)?;
        }
    }
    peer.send(QUIT)?;
    peer.child.wait().map_err(GradingError::PeerUnreachable)?;
    Ok(game.replay())
}

struct PeerProcess {
    child: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

impl PeerProcess {
    fn start(command: &str) -> Result<PeerProcess, GradingError> {
        let mut words = command.split_whitespace();
        let program = words.next().ok_or(GradingError::EmptyPeerCommand)?;
        let mut child = Command::new(program)
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(GradingError::PeerDidNotStart)?;
        let input = child.stdin.take().expect("it was piped");
        let output = child.stdout.take().expect("it was piped");
        Ok(PeerProcess {
            child,
            input,
            output: BufReader::new(output).lines(),
        })
    }

    fn send(&mut self, message: &str) -> Result<(), GradingError> {
        let line = format!("{message}\n");
        self.input
            .write_all(line.as_bytes())
            .map_err(GradingError::PeerUnreachable)
    }

    fn receive(&mut self) -> Result<String, GradingError> {
        let line = self.output.next().ok_or(GradingError::PeerQuit)?;
        line.map_err(GradingError::PeerUnreachable)
    }

    /// Waits for one move's time, and then until the peer has used `total` CPU time if the system reports that. A busy
    /// machine therefore doesn't weaken the peer.
    fn let_think_until(&self, total: Duration) {
        let deadline = Instant::now() + LONGEST_WAIT;
        thread::sleep(MOVE_TIME);
        while self.cpu_time().is_some_and(|used| used < total) && Instant::now() < deadline {
            thread::sleep(POLL_INTERVAL);
        }
    }

    /// The CPU time that the peer has used, or `None` on systems other than Linux.
    fn cpu_time(&self) -> Option<Duration> {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.child.id())).ok()?;
        // After the program's name come eleven other fields, then user and system time in hundredths of a second.
        let (_, after_name) = stat.rsplit_once(") ")?;
        let mut fields = after_name.split(' ').skip(11);
        let user: u64 = fields.next()?.parse().ok()?;
        let system: u64 = fields.next()?.parse().ok()?;
        Some(Duration::from_millis((user + system) * 10))
    }
}
