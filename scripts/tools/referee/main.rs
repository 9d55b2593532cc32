//! Plays two bots that speak the Tetris Bot Protocol against each other, at equal CPU time a move.

mod player;

use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};
use player::Player;
use serde_json::{json, Value};
use stackwell::dev::bot::Seat;
use std::process::ExitCode;
use std::time::Duration;

/// Plays two TBP bots turn by turn. Each seed is played twice, with the seats swapped.
#[derive(Parser)]
struct Options {
    /// The command that starts the first bot
    #[arg(long, value_name = "CMD")]
    a: String,
    /// The command that starts the second bot
    #[arg(long, value_name = "CMD")]
    b: String,
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// CPU time for each move
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u64).range(0..=60_000))]
    ms: u64,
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

/// A bot and its record.
#[derive(Default)]
struct Side {
    /// `None` after a forfeit, until the next game starts it again.
    player: Option<Player>,
    wins: u32,
    forfeits: u32,
    pieces: u32,
    attack: u32,
    time: Duration,
}

struct Referee {
    options: Options,
    sides: [Side; 2],
    progress: ProgressBar,
}

impl Referee {
    fn launch(&mut self, side: usize) -> Result<&mut Player, String> {
        let (command, patience) = (
            [&self.options.a, &self.options.b][side],
            self.options.timeout_ms,
        );
        let running = self.sides[side].player.take();
        let player = running.map_or_else(
            || Player::launch(command, Duration::from_millis(patience)),
            Ok,
        )?;
        Ok(self.sides[side].player.insert(player))
    }

    /// Returns the side that lost, if one did.
    fn play_game(&mut self, game: u64) -> Option<usize> {
        let mut seats = [0, 1].map(|_| Seat::new(self.options.seed.wrapping_add(game / 2)));
        let mut news = [0, 1].map(|side| {
            let stop =
                (game > 0 && self.sides[side].player.is_some()).then(|| json!({"type": "stop"}));
            stop.into_iter()
                .chain([seats[side].start_message()])
                .collect()
        });
        let mut turns =
            (0..2 * u64::from(self.options.pieces)).map(|turn| ((game + turn) % 2) as usize);
        let loser = turns.find(|&side| {
            self.play_turn(side, &mut seats, &mut news[side])
                .unwrap_or_else(|cause| {
                    self.progress.suspend(|| {
                        eprintln!(
                            "game {}: bot {} forfeits: {cause}",
                            game + 1,
                            ["a", "b"][side]
                        )
                    });
                    self.sides[side].forfeits += 1;
                    self.sides[side].player = None;
                    true
                })
        });
        for (side, seat) in self.sides.iter_mut().zip(seats) {
            side.pieces += seat.pieces;
            side.attack += seat.attack;
        }
        loser
    }

    /// Returns whether the side topped out.
    fn play_turn(
        &mut self,
        side: usize,
        seats: &mut [Seat; 2],
        news: &mut Vec<Value>,
    ) -> Result<bool, String> {
        let budget = Duration::from_millis(self.options.ms);
        let (suggestion, time) = self.launch(side)?.take_turn(news, budget)?;
        let (played, messages) = seats[side].play_suggestion(&suggestion)?;
        *news = messages;
        self.sides[side].time += time;
        seats[1 - side].receive(played.sent);
        Ok(played.topped_out)
    }

    fn report(&self) -> Value {
        let draws = self.options.games - u64::from(self.sides[0].wins + self.sides[1].wins);
        let mut report =
            json!({"games": self.options.games, "draws": draws, "clock": player::CLOCK});
        for (side, name) in self.sides.iter().zip(["a", "b"]) {
            let a_piece =
                |total: f64| (total / f64::from(side.pieces.max(1)) * 1000.0).round() / 1000.0;
            report[format!("wins_{name}")] = side.wins.into();
            report[format!("forfeits_{name}")] = side.forfeits.into();
            report[format!("pieces_{name}")] = side.pieces.into();
            report[format!("attack_per_piece_{name}")] = a_piece(side.attack.into()).into();
            report[format!("cpu_ms_per_move_{name}")] =
                a_piece(side.time.as_secs_f64() * 1000.0).into();
        }
        report
    }
}

fn main() -> ExitCode {
    let options = Options::parse();
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} games, {msg}, {eta} left");
    let progress =
        ProgressBar::new(options.games).with_style(style.expect("the template is valid"));
    let mut referee = Referee {
        options,
        sides: Default::default(),
        progress,
    };
    for (side, flag) in ["--a", "--b"].into_iter().enumerate() {
        if let Err(cause) = referee.launch(side) {
            eprintln!("referee: the bot of {flag} is not playing: {cause}");
            return ExitCode::FAILURE;
        }
    }
    for game in 0..referee.options.games {
        if let Some(loser) = referee.play_game(game) {
            referee.sides[1 - loser].wins += 1;
        }
        referee.progress.set_message(format!(
            "{}-{}",
            referee.sides[0].wins, referee.sides[1].wins
        ));
        referee.progress.inc(1);
    }
    referee.progress.finish_and_clear();
    println!("{}", referee.report());
    ExitCode::SUCCESS
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// A bot that gets ready and then runs `script`.
    fn scripted(script: &str) -> String {
        format!(r#"sh -c 'echo "{{\"type\":\"info\"}}"; echo "{{\"type\":\"ready\"}}"; {script}'"#)
    }

    #[test]
    fn a_bot_that_hangs_dies_or_cheats_forfeits() {
        let floating = r#"{\"location\":{\"type\":\"T\",\"orientation\":\"north\",\"x\":4,\"y\":9},\"spin\":\"none\"}"#;
        let cheat =
            format!(r#"echo "{{\"type\":\"suggestion\",\"moves\":[{floating}]}}"; exec sleep 9"#);
        for (script, cause) in [
            ("exec sleep 9", "no suggestion within"),
            ("exit", "exited"),
            (&cheat, "no legal move"),
        ] {
            let bot = scripted(script);
            let options =
                Options::parse_from(["referee", "--a", &bot, "--b", &bot, "--timeout-ms", "1000"]);
            let mut referee = Referee {
                options,
                sides: Default::default(),
                progress: ProgressBar::hidden(),
            };
            let error = referee
                .play_turn(0, &mut [Seat::new(1), Seat::new(1)], &mut Vec::new())
                .unwrap_err();
            assert!(error.contains(cause), "{error}");
            assert_eq!(referee.play_game(1), Some(1));
            assert_eq!(referee.report()["forfeits_b"], 1);
        }
    }
}
