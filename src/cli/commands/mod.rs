//! The commands that need no window.

mod bot;
pub(super) mod games;
mod progress;
pub(super) mod solve;
pub(super) mod transfer;

use crate::language::Language;
use crate::store::{Problem, StoreError};
use crate::view::{coach_words, names};
use engine::bot::protocol::BotAim;
use engine::bot::solver::{PatternError, MOST_LINES};
use engine::formats::fumen::{self, FumenError};
use engine::formats::replay_file::{self, ReplayFileError};
use engine::formats::text::{self, is_unprintable, shortened};
use engine::game::rule_book::RuleBook;
use engine::import::{ForeignFile, GameError, ImportError};
use engine::replay::summary::summary;
use engine::replay::{Replay, ResultDiffers, MAX_BYTES};
use engine::review::aim::NoReview;
use engine::review::gain::Gain;
use engine::review::reason::Reason;
use engine::review::story::Story;
use engine::review::{Review, Wording};
use engine::rules::board::Board;
use engine::rules::notation::NotationError;
use engine::rules::piece::Piece;
use games::GameChoice;
use progress::ProgressBar;
use std::ffi::OsStr;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufReader, Read, Write};

const WARNINGS_SHOWN: usize = 10;
/// A count for a longer queue would never finish.
const LONGEST_PERFT: usize = 32;
/// The nodes that a review searches between two updates of its progress bar.
const REVIEW_SLICE: u32 = 500_000;

#[derive(Debug, thiserror::Error)]
pub(super) enum CommandError {
    #[error("{name}: {cause}")]
    File { name: String, cause: FileProblem },
    #[error(transparent)]
    Fumen(#[from] FumenError),
    #[error("PATTERN: {0}")]
    Pattern(#[from] PatternError),
    #[error("QUEUE: {0}")]
    Queue(NotationError),
    #[error("QUEUE: must hold from 1 to {LONGEST_PERFT} pieces")]
    QueueLength,
    #[error("QUEUE: must hold at least one piece")]
    EmptyQueue,
    #[error("--lines must be a whole number from 1 to {MOST_LINES}, not \"{0}\"")]
    Lines(String),
    #[error("--board: {0}")]
    Board(NotationError),
    #[error("standard input or output: {0}")]
    Stream(io::Error),
    #[error("--data-dir: there is no folder {0}")]
    NoDataFolder(String),
    #[error(transparent)]
    SavedData(Problem),
    #[error("the import could not be saved whole: {0}")]
    NotImported(StoreError),
}

/// Why a command could not use its file.
#[derive(Debug, thiserror::Error)]
pub(super) enum FileProblem {
    #[error(transparent)]
    Unreadable(io::Error),
    #[error(transparent)]
    Invalid(ReplayFileError),
    #[error(transparent)]
    FalseResult(ResultDiffers),
    #[error("{}", Language::ENGLISH.say(names::why_no_review(*.0)))]
    NoReview(NoReview),
    #[error("it is larger than 64 MiB, and does not begin as an export does")]
    TooLarge,
    #[error(transparent)]
    NotImportable(StoreError),
    #[error(transparent)]
    Foreign(ImportError),
    #[error("it is not a replay from TETR.IO or Jstris")]
    NotForeign,
    #[error("round {round}: {cause}")]
    NotFollowed { round: usize, cause: GameError },
    #[error("{flag} must be from 1 to {most} for this file, not {chosen}")]
    NoSuchGame {
        flag: &'static str,
        chosen: usize,
        most: usize,
    },
    #[error("--player 2 can't be chosen in a match whose handling changed as it was played")]
    CannotSwapWells,
}

impl FileProblem {
    fn in_file(self, file: &OsStr) -> CommandError {
        CommandError::File {
            name: name_of(file),
            cause: self,
        }
    }
}

pub(super) fn verify(file: &OsStr, choice: GameChoice) -> Result<(), CommandError> {
    let replay = load_replay(file, choice)?;
    let ending = replay.play();
    print(summary(&ending))?;
    replay
        .compare_result(&ending)
        .map_err(|cause| FileProblem::FalseResult(cause).in_file(file))
}

pub(super) fn review(file: &OsStr, choice: GameChoice) -> Result<(), CommandError> {
    let replay = load_replay(file, choice)?;
    let mut review =
        Review::new(&replay).map_err(|cause| FileProblem::NoReview(cause).in_file(file))?;
    let progress = ProgressBar::new();
    while review.work(REVIEW_SLICE) {
        let (done, total) = review.progress();
        progress.show(done, total);
    }
    progress.erase();
    print(review.to_json(&InEnglish))
}

struct InEnglish;

impl Wording for InEnglish {
    fn reason(&self, reason: Reason) -> String {
        as_phrase(Language::ENGLISH.say(names::reason(reason)))
    }

    fn gain(&self, gain: Gain) -> String {
        coach_words::gain(gain, Language::ENGLISH)
    }

    fn story(&self, story: &Story) -> String {
        coach_words::story(story, Language::ENGLISH)
    }
}

/// "Covers a hole." becomes "covers a hole".
fn as_phrase(sentence: &str) -> String {
    let mut phrase = sentence.trim_end_matches('.').to_string();
    if let Some(first_letter) = phrase.get_mut(..1) {
        first_letter.make_ascii_lowercase();
    }
    phrase
}

pub(super) fn fumen(text: &str) -> Result<(), CommandError> {
    let pages = fumen::decode(text)?;
    print(fumen::to_json(&pages))
}

pub(super) fn perft(queue: &str, rows: &str) -> Result<(), CommandError> {
    let queue = Piece::from_letters(queue).map_err(CommandError::Queue)?;
    if !(1..=LONGEST_PERFT).contains(&queue.len()) {
        return Err(CommandError::QueueLength);
    }
    let board = read_board(rows)?;
    let progress = ProgressBar::after_a_wait();
    let count = engine::bot::perft(&board, &queue, |so_far| {
        let note = format_args!(", {} sequences", so_far.sequences);
        progress.show_with_note(so_far.parts_done, so_far.parts, note);
    });
    progress.erase();
    print(count)
}

fn read_board(rows: &str) -> Result<Board, CommandError> {
    let rows: Vec<&str> = rows.split_terminator('/').map(str::trim).collect();
    Board::from_text(&rows).map_err(CommandError::Board)
}

pub(super) fn bot(aim: BotAim, rule_book: RuleBook) -> Result<(), CommandError> {
    let input = BufReader::new(io::stdin());
    allow_closed_pipe(bot::serve(aim, rule_book, input, io::stdout()))
}

/// Reads a file for the window, which decides what it is.
pub(super) fn load_to_open(file: &OsStr) -> Result<Vec<u8>, CommandError> {
    let bytes = open_input(file).and_then(crate::platform::read_up_to_limit);
    bytes.map_err(|cause| FileProblem::Unreadable(cause).in_file(file))
}

/// A wrong result is only a warning, since the game can still be watched.
pub(super) fn load_to_watch(file: &OsStr, choice: GameChoice) -> Result<Replay, CommandError> {
    let replay = load_replay(file, choice)?;
    replay_file::check_input_count(replay.inputs.len())
        .map_err(|cause| FileProblem::Invalid(cause).in_file(file))?;
    if replay.result.is_some() {
        if let Err(cause) = replay.compare_result(&replay.play()) {
            complain(format!("{}: warning: {cause}", name_of(file)));
        }
    }
    Ok(replay)
}

/// Reads a replay, and warns of keys that are unknown or given twice.
fn load_replay(file: &OsStr, choice: GameChoice) -> Result<Replay, CommandError> {
    let bytes = read_file(file)?;
    if let Some(read) = ForeignFile::read(&text::decode(&bytes)) {
        let foreign = read.map_err(|cause| FileProblem::Foreign(cause).in_file(file))?;
        return games::chosen_import(&foreign, choice).map_err(|cause| cause.in_file(file));
    }
    let parsed = replay_file::from_bytes(&bytes)
        .map_err(|cause| FileProblem::Invalid(cause).in_file(file))?;
    let name = name_of(file);
    for warning in parsed.warnings.iter().take(WARNINGS_SHOWN) {
        complain(format!("{name}: warning: {warning}"));
    }
    games::chosen_well(parsed.replay, choice).map_err(|cause| cause.in_file(file))
}

fn read_file(file: &OsStr) -> Result<Vec<u8>, CommandError> {
    read_bytes(file).map_err(|cause| FileProblem::Unreadable(cause).in_file(file))
}

/// Stops one byte past the limit, which is enough for the reader to refuse the file.
fn read_bytes(file: &OsStr) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut allowed = open_input(file)?.take(MAX_BYTES as u64 + 1);
    allowed.read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn open_input(file: &OsStr) -> io::Result<Box<dyn Read>> {
    if file == "-" {
        Ok(Box::new(io::stdin()))
    } else {
        Ok(Box::new(File::open(file)?))
    }
}

fn name_of(file: &OsStr) -> String {
    if file == "-" {
        "standard input".into()
    } else {
        shortened(&file.to_string_lossy())
    }
}

/// Writes a line to standard output.
pub(super) fn print(result: impl Display) -> Result<(), CommandError> {
    allow_closed_pipe(writeln!(io::stdout(), "{result}"))
}

/// Writes a line to standard error.
pub(super) fn complain(message: impl Display) {
    // What a user typed may hold line breaks or terminal codes, and must stay text.
    let line = message.to_string().replace(is_unprintable, "?");
    // Unlike `eprintln!`, this doesn't panic when standard error is closed.
    let _ = writeln!(io::stderr(), "stackwell: {line}");
}

/// It is not an error if the reader closes the pipe early, as `head` does.
fn allow_closed_pipe(result: io::Result<()>) -> Result<(), CommandError> {
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(CommandError::Stream(error)),
        _ => Ok(()),
    }
}
