//! Learns the bot's weights from seeded self-play, and compares two sets of them.

use clap::Parser;
use indicatif::{ProgressBar, ProgressIterator};
use serde_json::json;
use stackwell::dev::bot::{Contender, Seat, Trainer};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Tunes the bot. Where a weights file is left out, the untuned weights stand in.
#[derive(Parser)]
enum Task {
    /// Learns weights, and saves them as it goes
    Learn {
        /// The file to write. The bot is built with src/bot/versus.weights
        out: PathBuf,
        /// The weights to start from
        #[arg(long)]
        from: Option<PathBuf>,
        /// Rounds of 64 turns each
        #[arg(long, default_value_t = 10_000)]
        rounds: u32,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Plays two sets of weights alone, then against each other with swapped seats
    Compare {
        a: PathBuf,
        b: Option<PathBuf>,
        /// The pieces that each plays alone
        #[arg(long, default_value_t = 5_000)]
        pieces: u32,
        #[arg(long, default_value_t = 100)]
        games: u64,
        /// The search for each move
        #[arg(long, default_value_t = 10_000)]
        nodes: u32,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
}

/// A game that lasts longer is a draw.
const MOST_TURNS: u64 = 4_000;

/// Builds something from the text of a weights file, and names the file in any error.
fn load<T>(
    path: Option<&Path>,
    build: impl FnOnce(Option<&str>) -> Result<T, String>,
) -> Result<T, String> {
    let Some(path) = path else { return build(None) };
    let text = std::fs::read_to_string(path).map_err(|error| error.to_string());
    text.and_then(|text| build(Some(&text)))
        .map_err(|cause| format!("{}: {cause}", path.display()))
}

fn learn(mut trainer: Trainer, out: &Path, rounds: u32) -> Result<(), String> {
    let save = |trainer: &Trainer| {
        std::fs::write(out, trainer.weights()).map_err(|e| format!("{}: {e}", out.display()))
    };
    save(&trainer)?;
    let (progress, mut squares) = (ProgressBar::new(rounds.into()), 0.0);
    for round in (1..=rounds).progress_with(progress.clone()) {
        squares += trainer.round(round as f32 / rounds as f32);
        if round % 250 == 0 {
            let error = (std::mem::take(&mut squares) / 250.0).sqrt();
            progress.suspend(|| eprintln!("round {round}: error {error:.1}"));
            save(&trainer)?;
        }
    }
    save(&trainer)
}

/// Attack a piece without an opponent. A top-out ends the game early.
fn play_alone(contender: &mut Contender, pieces: u32, seed: u64) -> f64 {
    let mut seat = Seat::new(seed);
    while seat.pieces < pieces && contender.play(&mut seat).is_some() {}
    f64::from(seat.attack) / f64::from(pieces.max(1))
}

fn play_each_other(contenders: &mut [Contender; 2], games: u64, seed: u64) -> [u32; 2] {
    let mut wins = [0; 2];
    for game in (0..games).progress_count(games) {
        let mut seats = [0, 1].map(|_| Seat::new(seed.wrapping_add(game / 2)));
        for side in (game..game + MOST_TURNS).map(|turn| (turn % 2) as usize) {
            let Some(sent) = contenders[side].play(&mut seats[side]) else {
                wins[1 - side] += 1;
                break;
            };
            seats[1 - side].receive(sent);
        }
    }
    wins
}

fn run(task: Task) -> Result<(), String> {
    match task {
        Task::Learn {
            out,
            from,
            rounds,
            seed,
        } => learn(
            load(from.as_deref(), |text| Trainer::new(seed, text))?,
            &out,
            rounds,
        ),
        Task::Compare {
            a,
            b,
            pieces,
            games,
            nodes,
            seed,
        } => {
            let contender = |path| load(path, |text| Contender::new(text, nodes));
            let mut contenders = [contender(Some(&a))?, contender(b.as_deref())?];
            let alone = contenders
                .each_mut()
                .map(|contender| play_alone(contender, pieces, seed));
            let wins = play_each_other(&mut contenders, games, seed);
            println!("{}", json!({"attack_per_piece_alone": alone, "wins": wins}));
            Ok(())
        }
    }
}

fn main() -> ExitCode {
    run(Task::parse()).map_or_else(
        |cause| {
            eprintln!("tune: {cause}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
