//! Learns the bot's weights from seeded self-play, and compares two sets of them.

use clap::{Args, Parser};
use engine::dev::bot::{
    read_rule_book, Contender, Trainer, TurnBasedWell, WeightsFile, WeightsFileError,
};
use engine::game::rule_book::RuleBook;
use indicatif::{ProgressBar, ProgressIterator};
use serde::Serialize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{fs, io};

/// A game that lasts longer is a draw.
const MOST_TURNS: u64 = 4_000;
/// How often learning shows its error and saves its weights.
const ROUNDS_PER_SAVE: u32 = 250;
/// How often a comparison shows its score.
const GAMES_PER_SCORE: u64 = 20;

/// Tunes the bot. If a weights file is left out, the untuned weights are used.
#[derive(Parser)]
enum TuneCommand {
    /// Learns weights, and saves them as it goes
    Learn(LearnOptions),
    /// Plays two sets of weights alone, then against each other with swapped seats
    Compare(CompareOptions),
    /// Writes the mean of two sets of weights, which evens out the noise of each
    Mean {
        out: PathBuf,
        a: PathBuf,
        b: PathBuf,
    },
}

#[derive(Args)]
struct LearnOptions {
    /// The file to write. The bot is built with versus.weights and league.weights in src/engine/bot
    out: PathBuf,
    /// The weights to start from
    #[arg(long)]
    from: Option<PathBuf>,
    /// Rounds of 64 turns each
    #[arg(long, default_value_t = 6_000)]
    rounds: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The rules to play under: standard or league
    #[arg(long, default_value = "standard", value_parser = read_rule_book)]
    rules: RuleBook,
}

#[derive(Args)]
struct CompareOptions {
    a: PathBuf,
    b: Option<PathBuf>,
    /// The pieces that each plays alone
    #[arg(long, default_value_t = 5_000)]
    pieces: u32,
    #[arg(long, default_value_t = 100)]
    games: u64,
    /// The nodes to search for each move
    #[arg(long, default_value_t = 10_000)]
    nodes: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The rules to play under: standard or league
    #[arg(long, default_value = "standard", value_parser = read_rule_book)]
    rules: RuleBook,
}

#[derive(Serialize)]
struct CompareReport {
    attack_per_piece_alone: [f64; 2],
    wins: [u32; 2],
}

#[derive(Debug, thiserror::Error)]
enum TuneError {
    #[error("{0}: {1}")]
    File(PathBuf, io::Error),
    #[error("{0}: {1}")]
    Weights(PathBuf, WeightsFileError),
}

fn main() -> ExitCode {
    let result = match TuneCommand::parse() {
        TuneCommand::Learn(options) => learn(&options),
        TuneCommand::Compare(options) => compare(&options),
        TuneCommand::Mean { out, a, b } => mean(&out, &a, &b),
    };
    if let Err(error) = result {
        eprintln!("tune: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn load(path: Option<&Path>) -> Result<WeightsFile, TuneError> {
    let Some(path) = path else {
        return Ok(WeightsFile::untuned());
    };
    let text = fs::read_to_string(path).map_err(|cause| TuneError::File(path.into(), cause))?;
    text.parse()
        .map_err(|cause| TuneError::Weights(path.into(), cause))
}

fn save(weights: &WeightsFile, path: &Path) -> Result<(), TuneError> {
    fs::write(path, weights.to_string()).map_err(|cause| TuneError::File(path.into(), cause))
}

fn mean(out: &Path, a: &Path, b: &Path) -> Result<(), TuneError> {
    save(&load(Some(a))?.mean_with(&load(Some(b))?), out)
}

fn learn(options: &LearnOptions) -> Result<(), TuneError> {
    let mut trainer = Trainer::new(options.seed, load(options.from.as_deref())?, options.rules);
    // A file that can't be written should stop the run before any time is spent.
    save(&trainer.weights(), &options.out)?;
    let progress = ProgressBar::new(options.rounds.into());
    let mut squares = 0.0;
    for round in (1..=options.rounds).progress_with(progress.clone()) {
        squares += trainer.round(round as f32 / options.rounds as f32);
        if round % ROUNDS_PER_SAVE == 0 {
            let error = (squares / ROUNDS_PER_SAVE as f32).sqrt();
            squares = 0.0;
            progress.suspend(|| eprintln!("round {round}: error {error:.1}"));
            save(&trainer.weights(), &options.out)?;
        }
    }
    save(&trainer.weights(), &options.out)
}

fn compare(options: &CompareOptions) -> Result<(), TuneError> {
    let mut a = Contender::new(load(Some(&options.a))?, options.nodes);
    let mut b = Contender::new(load(options.b.as_deref())?, options.nodes);
    let report = CompareReport {
        attack_per_piece_alone: [play_alone(&mut a, options), play_alone(&mut b, options)],
        wins: play_each_other([a, b], options),
    };
    let json = serde_json::to_string(&report).expect("the report holds only numbers");
    println!("{json}");
    Ok(())
}

/// Plays without an opponent, and returns the attack per piece. A top-out ends the game early.
fn play_alone(contender: &mut Contender, options: &CompareOptions) -> f64 {
    let mut well = TurnBasedWell::new(options.seed, options.rules);
    while well.pieces < options.pieces {
        if contender.play(&mut well).is_none() {
            break;
        }
    }
    f64::from(well.attack) / f64::from(options.pieces.max(1))
}

/// Returns each side's wins. Each seed is played twice, so that each side moves first once.
fn play_each_other(mut contenders: [Contender; 2], options: &CompareOptions) -> [u32; 2] {
    let mut wins = [0; 2];
    let progress = ProgressBar::new(options.games);
    for game in (0..options.games).progress_with(progress.clone()) {
        let seed = options.seed.wrapping_add(game / 2);
        let mut wells = [seed; 2].map(|seed| TurnBasedWell::new(seed, options.rules));
        for turn in 0..MOST_TURNS {
            let side = ((game + turn) % 2) as usize;
            let other = 1 - side;
            let Some(sent) = contenders[side].play(&mut wells[side]) else {
                wins[other] += 1;
                break;
            };
            wells[other].receive(sent);
        }
        let played = game + 1;
        if played % GAMES_PER_SCORE == 0 {
            progress.suspend(|| eprintln!("game {played}: {}-{}", wins[0], wins[1]));
        }
    }
    wins
}
