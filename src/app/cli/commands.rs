//! The commands that need a terminal.

use super::arguments::{Command, HELP};
use super::complain;
use crate::app::language::Language;
use crate::app::scenes::Launch;
use crate::app::view::names;
use crate::bot;
use crate::formats::{fumen, read};
use crate::replay::summary::summary;
use crate::replay::{Replay, MAX_BYTES};
use crate::review::Review;
use crate::rules::board::Board;
use crate::rules::piece::Piece;
use std::ffi::OsStr;
use std::fmt::Display;
use std::io::{self, BufReader, IsTerminal, Read, Write};

const WARNINGS_SHOWN: usize = 10;
/// Any deeper and the count would outlast the machine.
const LONGEST_PERFT: usize = 32;

/// Returns what to open a window on, if the command needs one.
pub(super) fn run(command: Command) -> Result<Option<Launch>, String> {
    match command {
        Command::Play(launch) => return Ok(Some(*launch)),
        Command::Watch(file, launch) => {
            return Ok(Some(Launch {
                replay: Some(load(&file)?),
                ..*launch
            }))
        }
        Command::Verify(file) => verify(&file),
        Command::Review(file) => review(&file),
        Command::Fumen(text) => print(&fumen::to_json(&fumen::decode(&text.to_string_lossy())?)),
        Command::Perft { queue, board } => perft(
            &queue.to_string_lossy(),
            &board.unwrap_or_default().to_string_lossy(),
        ),
        Command::Bot => written(super::bot::serve(BufReader::new(io::stdin()), io::stdout())),
        Command::Help => print(&HELP),
        Command::Version => print(&concat!("stackwell ", env!("CARGO_PKG_VERSION"))),
    }?;
    Ok(None)
}

fn verify(file: &OsStr) -> Result<(), String> {
    let replay = load(file)?;
    let ending = replay.play();
    print(&summary(&ending))?;
    replay
        .check_result(&ending)
        .map_err(|cause| about(file, &cause))
}

fn review(file: &OsStr) -> Result<(), String> {
    let mut review = Review::new(&load(file)?)
        .map_err(|why| about(file, &Language::English.say(names::why_no_review(why))))?;
    let shows_progress = io::stderr().is_terminal();
    while review.work(500_000) {
        let (done, total) = review.progress();
        if shows_progress {
            let _ = write!(
                io::stderr(),
                "\r[{:<30}] {done}/{total}",
                "#".repeat(30 * done / total)
            );
        }
    }
    if shows_progress {
        let _ = write!(io::stderr(), "\r{:60}\r", "");
    }
    // "Covers a hole." becomes "covers a hole".
    print(&review.to_json(&|reason| {
        let (first, rest) = Language::English.say(names::reason(reason)).split_at(1);
        first.to_ascii_lowercase() + rest.trim_end_matches('.')
    }))
}

fn perft(queue: &str, rows: &str) -> Result<(), String> {
    let queue = Piece::from_letters(queue).map_err(|cause| format!("QUEUE: {cause}"))?;
    if !(1..=LONGEST_PERFT).contains(&queue.len()) {
        return Err(format!("QUEUE: must hold from 1 to {LONGEST_PERFT} pieces"));
    }
    let rows: Vec<&str> = rows.split_terminator('/').map(str::trim).collect();
    print(&bot::perft(
        &Board::from_text(&rows).map_err(|cause| format!("--board: {cause}"))?,
        &queue,
    ))
}

fn load(file: &OsStr) -> Result<Replay, String> {
    let source: io::Result<Box<dyn Read>> = if file == "-" {
        Ok(Box::new(io::stdin()))
    } else {
        std::fs::File::open(file).map(|file| Box::new(file) as _)
    };
    let mut bytes = Vec::new();
    source
        .and_then(|source| source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|cause| about(file, &cause))?;
    let (replay, unknown_keys) = read::from_bytes(&bytes).map_err(|cause| about(file, &cause))?;
    for key in unknown_keys.iter().take(WARNINGS_SHOWN) {
        complain(&about(
            file,
            &format!("warning: the unknown key {key} is ignored"),
        ));
    }
    Ok(replay)
}

fn about(file: &OsStr, cause: &dyn Display) -> String {
    format!(
        "{}: {cause}",
        if file == "-" {
            "standard input".into()
        } else {
            file.to_string_lossy()
        }
    )
}

fn print(result: &dyn Display) -> Result<(), String> {
    written(writeln!(io::stdout(), "{result}"))
}

/// A reader that has stopped listening, as `head` does, is no error.
fn written(result: io::Result<()>) -> Result<(), String> {
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("standard input or output: {error}"))
        }
        _ => Ok(()),
    }
}
