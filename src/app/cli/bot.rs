//! `stackwell bot`: the protocol's messages, one a line.

use crate::bot::Session;
use serde_json::{json, Value};
use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, TryRecvError};

/// The nodes between two looks at the input.
const SLICE: u32 = 1_000;
const LONGEST_LINE: u64 = 1 << 20;

/// Answers messages until `quit` or the end of input, and thinks while it waits for them.
/// A bad message is named on standard error and otherwise ignored.
pub(super) fn serve(
    input: impl BufRead + Send + 'static,
    mut output: impl Write,
) -> io::Result<()> {
    let mut send = |message: Value| {
        output
            .write_all(format!("{message}\n").as_bytes())
            .and_then(|()| output.flush())
    };
    let (name, version) = ("Stackwell", env!("CARGO_PKG_VERSION"));
    send(
        json!({"type": "info", "name": name, "version": version, "author": name, "features": ["randomizer"]}),
    )?;

    // Standard input can't be polled in a portable way, so a thread waits on it.
    let (sender, lines) = mpsc::sync_channel(16);
    std::thread::Builder::new()
        .spawn(move || read_lines(input).try_for_each(|line| sender.send(line)))?;
    let mut session = Session::new();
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
        let message = serde_json::from_slice::<Value>(&line)
            .map_err(|error| format!("it is not JSON: {error}"));
        if message
            .as_ref()
            .is_ok_and(|message| message["type"] == "quit")
        {
            return Ok(());
        }
        match message.and_then(|message| session.answer(&message)) {
            Ok(reply) => reply.map_or(Ok(()), &mut send)?,
            Err(cause) => drop(writeln!(
                io::stderr(),
                "stackwell bot: ignored a message: {cause}"
            )),
        }
    }
}

/// A line that is too long comes cut short, so that it can't use up memory.
fn read_lines(mut input: impl BufRead) -> impl Iterator<Item = io::Result<Vec<u8>>> {
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        match input
            .by_ref()
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut line)
        {
            Ok(0) => None,
            Ok(_) if line.ends_with(b"\n") => Some(Ok(line)),
            read => Some(read.and_then(|_| input.skip_until(b'\n')).map(|_| line)),
        }
    })
}
