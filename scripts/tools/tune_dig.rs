//! Learns the digger's weights from seeded self-play, and measures the shipped ones.

use clap::{Args, Parser};
use engine::dev::dig::{pieces_to_dig, DigTrainer};
use indicatif::ProgressIterator;
use serde::Serialize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::{fs, io};

/// Each round is this many turns longer than the last. Rough weights improve from a few examples, and good ones need
/// more.
const MORE_TURNS_PER_ROUND: u32 = 200;

/// Tunes the digger.
#[derive(Parser)]
enum TuneCommand {
    /// Learns weights from nothing, and saves them after each round
    Learn(LearnOptions),
    /// Counts the pieces that the weights in this build take to dig
    Race(RaceOptions),
}

#[derive(Args)]
struct LearnOptions {
    /// The file to write. The digger is built with src/engine/bot/dig/dig.weights
    out: PathBuf,
    #[arg(long, default_value_t = 20)]
    rounds: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Args)]
struct RaceOptions {
    #[arg(long, default_value_t = 100)]
    rows: u32,
    #[arg(long, default_value_t = 20)]
    games: u64,
    /// The nodes to search for each move
    #[arg(long, default_value_t = 12_000)]
    nodes: u32,
    #[arg(long, default_value_t = 1000)]
    seed: u64,
}

#[derive(Serialize)]
struct RaceReport {
    /// The mean number of pieces in the games that finished.
    pieces: f64,
    unfinished: u64,
}

fn main() -> ExitCode {
    match TuneCommand::parse() {
        TuneCommand::Learn(options) => {
            if let Err(cause) = learn(&options) {
                eprintln!("tune_dig: {}: {cause}", options.out.display());
                return ExitCode::FAILURE;
            }
        }
        TuneCommand::Race(options) => race(&options),
    }
    ExitCode::SUCCESS
}

fn learn(options: &LearnOptions) -> io::Result<()> {
    let mut trainer = DigTrainer::new(options.seed);
    for round in (1..=options.rounds).progress_count(options.rounds.into()) {
        trainer.round(round * MORE_TURNS_PER_ROUND);
        fs::write(&options.out, trainer.weights_text())?;
    }
    Ok(())
}

fn race(options: &RaceOptions) {
    let mut total = 0;
    let mut unfinished = 0;
    for game in (0..options.games).progress_count(options.games) {
        let seed = options.seed.wrapping_add(game);
        match pieces_to_dig(options.rows, options.nodes, seed) {
            Some(pieces) => total += u64::from(pieces),
            None => unfinished += 1,
        }
    }
    let report = RaceReport {
        pieces: total as f64 / (options.games - unfinished) as f64,
        unfinished,
    };
    let json = serde_json::to_string(&report).expect("the report holds only numbers");
    println!("{json}");
}
