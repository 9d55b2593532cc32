//! Measures the review on synthetic games, and exits 1 if a figure misses its target.
//!
//! cargo run --release --example grading -- [--seed N] [--games N] [--only PART] [--peer CMD] [--keep DIR]

mod error;
mod peer;
mod speed;
mod stories;
mod tally;

use clap::{value_parser, Parser, ValueEnum};
use engine::dev::synthetic::{self, Grade};
use error::GradingError;
use stackwell::dev::samples;
use stackwell::{Mode, Replay};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use tally::GradeTally;

/// The length of each game.
const PIECES: usize = 100;
/// The modes to measure, one for each aim that the bot can play.
const MODES: [Mode; 4] = [Mode::Sprint, Mode::Dig, Mode::Marathon, Mode::Versus];

// The targets that the figures must meet.
const LEAST_PERCENT_CAUGHT: f64 = 90.0;
const LEAST_SPRINT_ACCURACY: u32 = 85;
const PEER_BLUNDER_PERCENT_LIMIT: f64 = 5.0;

/// Measures the review on synthetic games, and exits 1 if a figure misses its target.
#[derive(Parser)]
struct GradingOptions {
    /// The first game's seed
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
    seed: u32,
    /// The games in each row of the results
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// Measure only this
    #[arg(long, value_name = "PART")]
    only: Option<Measurement>,
    /// The command that starts a bot that speaks the Tetris Bot Protocol
    #[arg(long, value_name = "CMD", required_if_eq("only", "peer"))]
    peer: Option<String>,
    /// Save the peer's games here and read them the next time, since its play is not repeatable
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Measurement {
    /// Planted holes are graded as mistakes
    Planted,
    /// A clean, low Sprint is accurate
    Sprint,
    /// Accuracy rises with the bot's level
    Levels,
    /// A round that was built to be lost gets the right story
    Stories,
    /// A review takes under a second
    Speed,
    /// A strong bot from elsewhere seldom blunders
    Peer,
}

fn main() -> ExitCode {
    let options = match GradingOptions::try_parse() {
        Ok(options) => options,
        Err(error) if error.use_stderr() => {
            eprint!("{error}");
            return ExitCode::FAILURE;
        }
        Err(help) => help.exit(),
    };
    match measure_all(&options) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("grading: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Runs the chosen measurements. Like each of them, it returns whether the targets are met.
fn measure_all(options: &GradingOptions) -> Result<bool, GradingError> {
    let first_seed = u64::from(options.seed);
    let mut all_pass = true;
    for &measurement in Measurement::value_variants() {
        if options.only.is_some_and(|only| only != measurement) {
            continue;
        }
        let seeds = first_seed..first_seed + u64::from(options.games);
        let passes = match measurement {
            Measurement::Planted => measure_planted_holes(seeds)?,
            Measurement::Sprint => measure_clean_sprints(seeds)?,
            Measurement::Levels => measure_levels(seeds)?,
            Measurement::Stories => stories::measure(first_seed, options.games as usize),
            Measurement::Speed => speed::measure(seeds, &MODES, PIECES)?,
            Measurement::Peer => match &options.peer {
                Some(command) => measure_peer(seeds, command, options.keep.as_deref())?,
                None => continue,
            },
        };
        let name = format!("{measurement:?}").to_lowercase();
        if passes {
            println!("{name}: meets its target");
        } else {
            println!("{name}: MISSES its target");
            all_pass = false;
        }
    }
    Ok(all_pass)
}

fn measure_planted_holes(seeds: Range<u64>) -> Result<bool, GradingError> {
    let mut passes = true;
    for mode in MODES {
        let tally = tally_planted_holes(mode, seeds.clone(), usize::MAX)?;
        tally.print(&format!("planted, any size, {mode:?}"));
        passes &= tally.percent(&[Grade::Mistake, Grade::Blunder]) >= LEAST_PERCENT_CAUGHT;
    }
    // A one-cell overhang is often a sound T-spin roof or tuck, so that figure has no target.
    for mode in MODES {
        let tally = tally_planted_holes(mode, seeds.clone(), 1)?;
        tally.print(&format!("planted, one cell, {mode:?}"));
    }
    Ok(passes)
}

fn tally_planted_holes(
    mode: Mode,
    seeds: Range<u64>,
    most_cells: usize,
) -> Result<GradeTally, GradingError> {
    let mut tally = GradeTally::default();
    for seed in seeds {
        let game = synthetic::with_planted_holes(mode, seed, PIECES, most_cells);
        tally.add_moves(&game.replay, |index| game.planted_moves.contains(&index))?;
    }
    Ok(tally)
}

fn measure_clean_sprints(seeds: Range<u64>) -> Result<bool, GradingError> {
    let mut passes = true;
    for choices in [2, 6] {
        let mut tally = GradeTally::default();
        for seed in seeds.clone() {
            if let Some(replay) = synthetic::clean_sprint(seed, choices) {
                tally.add_game(&replay)?;
            }
        }
        tally.print(&format!("clean Sprint, {choices} choices"));
        passes &= tally.least_accuracy() >= LEAST_SPRINT_ACCURACY;
    }
    Ok(passes)
}

fn measure_levels(seeds: Range<u64>) -> Result<bool, GradingError> {
    let mut accuracies = Vec::new();
    for level in 1..=8 {
        let mut tally = GradeTally::default();
        for seed in seeds.clone() {
            tally.add_game(&synthetic::at_level(level, seed, PIECES as u32))?;
        }
        tally.print(&format!("level {level}"));
        accuracies.push(tally.mean_accuracy());
    }
    Ok(accuracies.is_sorted_by(|weaker, stronger| weaker < stronger))
}

fn measure_peer(
    seeds: Range<u64>,
    command: &str,
    keep_in: Option<&Path>,
) -> Result<bool, GradingError> {
    let mut tally = GradeTally::default();
    for seed in seeds {
        let replay = match keep_in {
            Some(folder) => kept_peer_game(command, seed, folder)?,
            None => peer::play_game(command, seed, PIECES)?,
        };
        tally.add_game(&replay)?;
    }
    tally.print(&format!("peer at {} ms", peer::MOVE_TIME.as_millis()));
    Ok(tally.percent(&[Grade::Blunder]) < PEER_BLUNDER_PERCENT_LIMIT)
}

/// Reads the seed's game from `folder`, or else has it played and saves it there.
fn kept_peer_game(command: &str, seed: u64, folder: &Path) -> Result<Replay, GradingError> {
    let path = folder.join(format!("{seed}.json"));
    if let Ok(bytes) = std::fs::read(&path) {
        return Replay::parse(&bytes).map_err(|cause| GradingError::BadKeptGame { path, cause });
    }
    let replay = peer::play_game(command, seed, PIECES)?;
    std::fs::write(&path, samples::as_file(&replay))
        .map_err(|cause| GradingError::CannotKeepGame { path, cause })?;
    Ok(replay)
}
