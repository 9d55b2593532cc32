//! Plays two bots that speak the Tetris Bot Protocol against each other, with a set CPU time a move.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod os;
mod process;
#[cfg(all(test, unix))]
mod tests;

use clap::Parser;
use engine::dev::bot::{read_rule_book, MoveOutcome, TurnBasedWell};
use engine::game::rule_book::RuleBook;
use indicatif::{ProgressBar, ProgressStyle};
use process::{BotProcess, Forfeit};
use serde::Serialize;
use serde_json::Value;
use std::process::ExitCode;
use std::time::Duration;

/// Plays two TBP bots turn by turn. Each seed is played twice, with the seats swapped.
#[derive(Parser)]
struct RefereeOptions {
    /// The command that starts the first bot
    #[arg(long, value_name = "CMD")]
    a: String,
    /// The command that starts the second bot
    #[arg(long, value_name = "CMD")]
    b: String,
    /// The rules to play under: standard or league. The bots are not told
    #[arg(long, default_value = "standard", value_parser = read_rule_book)]
    rules: RuleBook,
    /// The second bot knows only Standard, so it keeps those kicks and has its spins corrected
    #[arg(long)]
    b_knows_only_standard: bool,
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// CPU time for each move
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u64).range(0..=60_000))]
    ms: u64,
    /// The second bot's CPU time for each move, if it is to differ
    #[arg(long, value_parser = clap::value_parser!(u64).range(0..=60_000))]
    ms_b: Option<u64>,
    /// The first pair's seed
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// A game is a draw once each bot has placed this many pieces
    #[arg(long, default_value_t = 2000)]
    pieces: u32,
    /// A bot that takes longer than this to answer forfeits
    #[arg(long, default_value_t = 5000, value_parser = clap::value_parser!(u64).range(1..=600_000))]
    timeout_ms: u64,
}

#[derive(Serialize)]
struct RefereeReport {
    attack_per_piece_a: f64,
    attack_per_piece_b: f64,
    clock: &'static str,
    cpu_ms_per_move_a: f64,
    cpu_ms_per_move_b: f64,
    draws: u64,
    forfeits_a: u32,
    forfeits_b: u32,
    games: u64,
    pieces_a: u32,
    pieces_b: u32,
    wins_a: u32,
    wins_b: u32,
}

/// One of the two bots, and its results so far.
#[derive(Default)]
struct Entrant {
    name: &'static str,
    command: String,
    /// The bot's time for each move.
    budget: Duration,
    /// The bot's process. It is `None` after a forfeit, until the next game starts it again.
    process: Option<BotProcess>,
    /// The messages to send the bot at its next turn.
    unsent: Vec<Value>,
    wins: u32,
    forfeits: u32,
    pieces: u32,
    attack: u32,
    time: Duration,
}

impl Entrant {
    fn new(name: &'static str, command: &str, ms: u64) -> Entrant {
        Entrant {
            name,
            command: command.to_owned(),
            budget: Duration::from_millis(ms),
            ..Entrant::default()
        }
    }

    /// Starts the bot unless it is running.
    fn launch(&mut self, options: &RefereeOptions) -> Result<&mut BotProcess, Forfeit> {
        let process = match self.process.take() {
            Some(running) => running,
            None => BotProcess::launch(&self.command, Duration::from_millis(options.timeout_ms))?,
        };
        Ok(self.process.insert(process))
    }

    fn play_turn(
        &mut self,
        well: &mut TurnBasedWell,
        options: &RefereeOptions,
    ) -> Result<MoveOutcome, Forfeit> {
        let messages = std::mem::take(&mut self.unsent);
        let budget = self.budget;
        let suggestion = self.launch(options)?.take_turn(&messages, budget)?;
        let (outcome, messages) = well.play_suggestion(&suggestion.moves)?;
        self.unsent = messages;
        self.time += suggestion.time;
        Ok(outcome)
    }

    /// Tells the bot to quit, and returns a line that says how its process ended.
    fn dismiss(&mut self) -> Option<String> {
        let name = self.name;
        let notice = match self.process.take()?.quit() {
            Some(status) => format!("bot {name} ended after the match ({status})"),
            None => format!("bot {name} did not quit after the match, and was killed"),
        };
        Some(notice)
    }

    /// Divides `total` by the number of pieces, and rounds to three decimals.
    fn per_piece(&self, total: f64) -> f64 {
        let mean = total / f64::from(self.pieces.max(1));
        (mean * 1000.0).round() / 1000.0
    }
}

struct Referee {
    options: RefereeOptions,
    entrants: [Entrant; 2],
    progress: ProgressBar,
}

impl Referee {
    fn new(options: RefereeOptions, progress: ProgressBar) -> Referee {
        let a = Entrant::new("a", &options.a, options.ms);
        let b = Entrant::new("b", &options.b, options.ms_b.unwrap_or(options.ms));
        Referee {
            entrants: [a, b],
            options,
            progress,
        }
    }

    /// Plays one game, and returns the side that lost, if one did.
    fn play_game(&mut self, game: u64) -> Option<usize> {
        let seed = self.options.seed.wrapping_add(game / 2);
        let mut wells = [seed; 2].map(|seed| TurnBasedWell::new(seed, self.options.rules));
        if self.options.b_knows_only_standard {
            wells[1].seat_standard_bot();
        }
        for (entrant, well) in self.entrants.iter_mut().zip(&wells) {
            let is_in_a_game = game > 0 && entrant.process.is_some();
            entrant.unsent = well.start_messages(is_in_a_game);
        }
        let loser = self.play_turns(game, &mut wells);
        for (entrant, well) in self.entrants.iter_mut().zip(&wells) {
            entrant.pieces += well.pieces;
            entrant.attack += well.attack;
        }
        loser
    }

    fn play_turns(&mut self, game: u64, wells: &mut [TurnBasedWell; 2]) -> Option<usize> {
        for turn in 0..2 * u64::from(self.options.pieces) {
            let side = ((game + turn) % 2) as usize;
            match self.entrants[side].play_turn(&mut wells[side], &self.options) {
                Ok(outcome) if outcome.topped_out => return Some(side),
                Ok(outcome) => wells[1 - side].receive(outcome.sent),
                Err(cause) => {
                    self.record_forfeit(game, side, &cause);
                    return Some(side);
                }
            }
        }
        None
    }

    fn record_forfeit(&mut self, game: u64, side: usize, cause: &Forfeit) {
        let entrant = &mut self.entrants[side];
        let notice = format!("game {}: bot {} forfeits: {cause}", game + 1, entrant.name);
        self.progress.suspend(|| eprintln!("{notice}"));
        entrant.forfeits += 1;
        entrant.process = None;
    }

    /// Shows the score. If the output isn't a terminal it prints a line for each game, so that a match that is cut
    /// short still has a score.
    fn show_score(&self, game: u64) {
        let [a, b] = &self.entrants;
        let score = format!("{}-{}", a.wins, b.wins);
        if self.progress.is_hidden() {
            let pieces = a.pieces + b.pieces;
            eprintln!("game {}: {score}, {pieces} pieces so far", game + 1);
        }
        self.progress.set_message(score);
        self.progress.inc(1);
    }

    fn report(&self) -> RefereeReport {
        let [a, b] = &self.entrants;
        RefereeReport {
            attack_per_piece_a: a.per_piece(a.attack.into()),
            attack_per_piece_b: b.per_piece(b.attack.into()),
            clock: os::BotClock::NAME,
            cpu_ms_per_move_a: a.per_piece(a.time.as_secs_f64() * 1000.0),
            cpu_ms_per_move_b: b.per_piece(b.time.as_secs_f64() * 1000.0),
            draws: self.options.games - u64::from(a.wins + b.wins),
            forfeits_a: a.forfeits,
            forfeits_b: b.forfeits,
            games: self.options.games,
            pieces_a: a.pieces,
            pieces_b: b.pieces,
            wins_a: a.wins,
            wins_b: b.wins,
        }
    }
}

fn main() -> ExitCode {
    let options = RefereeOptions::parse();
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} games, {msg}, {eta} left")
        .expect("the template is valid");
    let progress = ProgressBar::new(options.games).with_style(style);
    let mut referee = Referee::new(options, progress);
    for entrant in &mut referee.entrants {
        let name = entrant.name;
        if let Err(cause) = entrant.launch(&referee.options) {
            eprintln!("referee: the bot of --{name} is not playing: {cause}");
            return ExitCode::FAILURE;
        }
    }
    for game in 0..referee.options.games {
        if let Some(loser) = referee.play_game(game) {
            referee.entrants[1 - loser].wins += 1;
        }
        referee.show_score(game);
    }
    referee.progress.finish_and_clear();
    for entrant in &mut referee.entrants {
        if let Some(notice) = entrant.dismiss() {
            eprintln!("{notice}");
        }
    }
    let json = serde_json::to_string(&referee.report()).expect("the report is a plain struct");
    println!("{json}");
    ExitCode::SUCCESS
}
