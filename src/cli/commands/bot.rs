//! `stackwell bot`: the protocol's messages, one a line.

use engine::bot::protocol::{BotAim, Response, Session};
use engine::formats::protocol::BotMessage;
use engine::game::rule_book::RuleBook;
use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, Receiver, TryRecvError};

/// How many nodes are searched between two checks for input.
const THINKING_SLICE: u32 = 1_000;
const LONGEST_LINE: u64 = 1 << 20;
/// How many lines may be read ahead of the one that is being answered.
const LINES_AHEAD: usize = 16;

type Line = io::Result<Vec<u8>>;

/// Answers messages until `quit` or the end of input, and thinks while it waits for them.
/// A bad message is named on standard error and otherwise ignored.
pub(super) fn serve(
    aim: BotAim,
    rule_book: RuleBook,
    input: impl BufRead + Send + 'static,
    mut output: impl Write,
) -> io::Result<()> {
    send(&mut output, &Session::INFO)?;
    let lines = read_in_background(input)?;
    let mut session = Session::new(aim, rule_book);
    while let Some(line) = think_until_next_line(&mut session, &lines) {
        let line = line?;
        if line.trim_ascii().is_empty() {
            continue;
        }
        match session.respond(&line) {
            Ok(Response::Nothing) => {}
            Ok(Response::Send(message)) => send(&mut output, &message)?,
            Ok(Response::Quit) => break,
            Err(cause) => {
                let _ = writeln!(io::stderr(), "stackwell bot: ignored a message: {cause}");
            }
        }
    }
    Ok(())
}

fn send(output: &mut impl Write, message: &BotMessage) -> io::Result<()> {
    let line = format!("{}\n", message.to_json());
    output.write_all(line.as_bytes())?;
    output.flush()
}

/// Returns `None` at the end of input.
fn think_until_next_line(session: &mut Session, lines: &Receiver<Line>) -> Option<Line> {
    loop {
        match lines.try_recv() {
            Ok(line) => return Some(line),
            Err(TryRecvError::Disconnected) => return None,
            Err(TryRecvError::Empty) => {
                let has_more_to_think = session.think(THINKING_SLICE);
                if !has_more_to_think {
                    return lines.recv().ok();
                }
            }
        }
    }
}

/// Standard input can't be polled in a portable way, so a thread waits on it.
fn read_in_background(mut input: impl BufRead + Send + 'static) -> io::Result<Receiver<Line>> {
    let (sender, lines) = mpsc::sync_channel(LINES_AHEAD);
    std::thread::Builder::new().spawn(move || {
        while let Some(line) = read_line(&mut input).transpose() {
            if sender.send(line).is_err() {
                break;
            }
        }
    })?;
    Ok(lines)
}

/// Returns `None` at the end of input. A line that is too long is cut short, so that it can't use up memory.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    input.take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    if line.is_empty() {
        return Ok(None);
    }
    if !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(Some(line))
}
