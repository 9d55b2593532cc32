//! The bot's side of the Tetris Bot Protocol: one JSON message a line.

pub(super) mod messages;

use super::position::Position;
use super::search::{Limits, Search};
use super::weights::Weights;
use messages::{read_move, read_piece, read_start, write_move};
use serde_json::{json, Value};
use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, TryRecvError};

const LIMITS: Limits = Limits { width: 4096, depth: 12, guesses: 3 };
/// The nodes between two looks at the input: about 0.05 ms.
const SLICE: u32 = 1_000;
/// Even a front end that asks at once gets a move that has been searched to full depth.
const LEAST_NODES: u32 = 5_000;
const LONGEST_LINE: u64 = 1 << 20;

/// Answers messages until `quit` or the end of input, and thinks while it waits for them.
/// A bad message is named on standard error and otherwise ignored.
pub(crate) fn serve(input: impl BufRead + Send + 'static, mut output: impl Write) -> io::Result<()> {
    let mut send = |message: Value| output.write_all(format!("{message}\n").as_bytes()).and_then(|()| output.flush());
    let (name, version) = ("Stackwell", env!("CARGO_PKG_VERSION"));
    send(json!({"type": "info", "name": name, "version": version, "author": name, "features": ["randomizer"]}))?;

    // Standard input can't be polled in a portable way, so a thread waits on it.
    let (sender, lines) = mpsc::sync_channel(16);
    std::thread::Builder::new().spawn(move || read_lines(input).try_for_each(|line| sender.send(line)))?;
    let mut session = Session { search: Search::new(Weights::versus(), LIMITS), position: None, is_stale: false };
    loop {
        let line = match lines.try_recv() {
            Err(TryRecvError::Empty) if session.think(SLICE) => continue,
            received => received.or_else(|_| lines.recv()),
        };
        let Ok(line) = line else { return Ok(()) };
        let line = line?;
        if line.trim_ascii().is_empty() {
            continue;
        }
        let message = serde_json::from_slice::<Value>(&line).map_err(|error| format!("it is not JSON: {error}"));
        if message.as_ref().is_ok_and(|message| message["type"] == "quit") {
            return Ok(());
        }
        match message.and_then(|message| session.answer(&message)) {
            Ok(reply) => reply.map_or(Ok(()), &mut send)?,
            Err(cause) => drop(writeln!(io::stderr(), "stackwell bot: ignored a message: {cause}")),
        }
    }
}

/// A line that is too long comes cut short, so that it can't use up memory.
fn read_lines(mut input: impl BufRead) -> impl Iterator<Item = io::Result<Vec<u8>>> {
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        match input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line) {
            Ok(0) => None,
            Ok(_) if line.ends_with(b"\n") => Some(Ok(line)),
            read => Some(read.and_then(|_| input.skip_until(b'\n')).map(|_| line)),
        }
    })
}

struct Session {
    search: Search,
    /// `None` between games.
    position: Option<Position>,
    /// Whether the position has changed since the search began.
    is_stale: bool,
}

impl Session {
    fn think(&mut self, nodes: u32) -> bool {
        let Some(position) = &self.position else { return false };
        if std::mem::take(&mut self.is_stale) {
            self.search.start(position, None);
        }
        self.search.think(nodes)
    }

    fn answer(&mut self, message: &Value) -> Result<Option<Value>, String> {
        match message["type"].as_str().ok_or("it has no type")? {
            "rules" => return Ok(Some(json!({"type": "ready"}))),
            "suggest" => return Ok(Some(self.suggestion())),
            "stop" => self.position = None,
            "start" => {
                self.position = None;
                self.position = Some(read_start(message).map_err(|cause| format!("start: {cause}"))?);
            }
            "play" => self.play(&message["move"]).map_err(|cause| format!("play: {cause}"))?,
            "new_piece" => {
                let piece = read_piece(&message["piece"]).map_err(|cause| format!("new_piece: {cause}"))?;
                self.position.as_mut().ok_or("new_piece: no game has started")?.reveal(piece);
            }
            _ => return Ok(None),
        }
        self.is_stale = true;
        Ok(None)
    }

    fn play(&mut self, played: &Value) -> Result<(), String> {
        let position = self.position.as_mut().ok_or("no game has started")?;
        let placement = read_move(played)?;
        if placement.location().cells().any(|(x, y)| position.stack.columns.0[x as usize] >> y & 1 == 1) {
            return Err("the piece overlaps a block".into());
        }
        position.play(placement).map(drop).ok_or_else(|| "that piece is neither next nor in hold".into())
    }

    fn suggestion(&mut self) -> Value {
        self.think(0);
        let line = self.position.as_ref().and_then(|_| {
            self.search.think_until(LEAST_NODES);
            self.search.best_line()
        });
        let moves: Vec<_> = line.map(|line| write_move(line.placements[0])).into_iter().collect();
        json!({"type": "suggestion", "moves": moves, "move_info": {"nodes": self.search.nodes()}})
    }
}
