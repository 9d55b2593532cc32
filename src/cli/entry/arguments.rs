//! The commands and their flags. clap makes the help from the doc comments here.

use super::room_flags::{JoinFlags, ServeFlags};
use super::usage_error::UsageError;
use crate::cli::commands::games::GameChoice;
use crate::launch::{mode_ids, Launch, PlayFlags};
use clap::builder::{OsStringValueParser, PathBufValueParser, TypedValueParser};
use clap::{Args, CommandFactory, Parser, Subcommand};
use engine::bot::protocol::BotAim;
use engine::game::rule_book::RuleBook;
use std::ffi::OsString;
use std::path::PathBuf;

/// Stackwell, a falling-block puzzle game
#[derive(Parser)]
#[command(
    name = "stackwell",
    bin_name = "stackwell",
    no_binary_name = true,
    version,
    propagate_version = true,
    args_override_self = true,
    after_help = "With no command, the game opens. `stackwell help COMMAND` lists a command's arguments."
)]
pub(super) struct Arguments {
    #[command(flatten)]
    pub game: GameFlags,
    #[command(flatten)]
    pub window: WindowFlags,
    /// `perft` and `solve` also take this flag before their names.
    #[arg(long, hide = true, value_parser = flag_text())]
    pub board: Option<String>,
    #[command(subcommand)]
    pub command: Option<CliCommand>,
}

#[derive(Subcommand)]
pub(super) enum CliCommand {
    /// Start the game with these files, as if they were dropped on its window
    Open {
        /// Replays from Stackwell, TETR.IO or Jstris, or an export
        files: Vec<OsString>,
        #[command(flatten)]
        window: WindowFlags,
    },
    /// Open a replay in the viewer
    Watch {
        /// The replay, or - for standard input
        file: OsString,
        #[command(flatten)]
        choice: ChoiceFlags,
        #[command(flatten)]
        window: WindowFlags,
    },
    /// Play a replay with no window, and print its summary
    Verify {
        /// The replay, or - for standard input
        file: OsString,
        #[command(flatten)]
        choice: ChoiceFlags,
    },
    /// Print the review of a replay
    Review {
        /// The replay, or - for standard input
        file: OsString,
        #[command(flatten)]
        choice: ChoiceFlags,
    },
    /// List the games in a replay from TETR.IO or Jstris
    Games {
        /// The file, or - for standard input
        file: OsString,
    },
    /// Print the pages of a fumen
    Fumen {
        /// The fumen, or a link or a message that holds one
        #[arg(value_parser = any_text())]
        text: String,
    },
    /// Count placement sequences
    Perft {
        /// The pieces, such as IOL
        #[arg(value_parser = any_text())]
        queue: String,
        /// The board's rows from the top down, joined by /
        #[arg(long, value_name = "ROWS", value_parser = flag_text())]
        board: Option<String>,
    },
    /// Find a perfect clear
    Solve {
        /// The pieces, such as IOL
        #[arg(value_parser = any_text())]
        queue: String,
        /// The board's rows from the top down, joined by /
        #[arg(long, value_name = "ROWS", value_parser = flag_text())]
        board: Option<String>,
        /// Clear exactly this many rows, 1-12; the default is the fewest, up to 6
        #[arg(long, value_name = "N", value_parser = flag_text(), allow_negative_numbers = true)]
        lines: Option<String>,
        /// Play the pieces in order
        #[arg(long)]
        no_hold: bool,
    },
    /// Count the queues of a pattern that allow a perfect clear
    Odds {
        /// A solution-finder pattern, such as I,*p4
        #[arg(value_parser = any_text())]
        pattern: String,
        /// The board's rows from the top down, joined by /
        #[arg(long, value_name = "ROWS", value_parser = flag_text())]
        board: Option<String>,
        /// Clear exactly this many rows, 1-12; the default is any number up to 6
        #[arg(long, value_name = "N", value_parser = flag_text(), allow_negative_numbers = true)]
        lines: Option<String>,
    },
    /// Speak TBP on standard input and output
    Bot {
        /// Play for attack, which is the default, or to clear garbage with the fewest pieces
        #[arg(long, value_name = "attack|dig", value_parser = flag_text())]
        aim: Option<String>,
        /// The kicks, spins and attack to play for. The default is standard
        #[arg(long, value_name = "standard|league", value_parser = flag_text())]
        rules: Option<String>,
    },
    /// Print all of the saved data, as Settings > Export writes it
    Export {
        /// Where settings, records and replays are kept
        #[arg(long, value_name = "DIR")]
        data_dir: Option<PathBuf>,
    },
    /// Add an export's games and progress to the saved data
    Import {
        /// The export, or - for standard input
        file: OsString,
        /// Where settings, records and replays are kept
        #[arg(long, value_name = "DIR")]
        data_dir: Option<PathBuf>,
        /// Take its settings too
        #[arg(long)]
        settings: bool,
    },
    /// Run a relay for online rooms, in a build with the serve feature
    Serve(ServeFlags),
    /// Seat the bot in a room for one match, with no window
    Join(JoinFlags),
}

// The flags that choose one game of a file.
#[derive(Args)]
pub(super) struct ChoiceFlags {
    /// Which round of an imported match
    #[arg(long, value_name = "N", default_value_t = 1)]
    round: usize,
    /// Whose well, 1 or 2
    #[arg(long, value_name = "N", default_value_t = 1)]
    player: usize,
}

impl From<ChoiceFlags> for GameChoice {
    fn from(flags: ChoiceFlags) -> GameChoice {
        GameChoice {
            round: flags.round,
            player: flags.player,
        }
    }
}

// The flags that set up a new game.
#[derive(Args)]
pub(super) struct GameFlags {
    #[arg(long, value_name = "ID", value_parser = flag_text())]
    #[arg(help = format!("Skip the title: {}", mode_ids()))]
    mode: Option<String>,
    /// Deal the same pieces each game; such games set no record
    #[arg(long, value_name = "N", value_parser = flag_text(), allow_negative_numbers = true)]
    seed: Option<String>,
    /// Start level: 1-15, or 0-19 in classic and 0-20 in capsules
    #[arg(long, value_name = "N", value_parser = flag_text(), allow_negative_numbers = true)]
    level: Option<String>,
    /// The rules of versus, sprint, dig, survival, practice and custom
    #[arg(long, value_name = "standard|league", value_parser = flag_text())]
    rules: Option<String>,
}

// The flags of every command that opens a window.
#[derive(Args)]
pub(super) struct WindowFlags {
    #[arg(long, value_name = "CODE", value_parser = flag_text())]
    #[arg(help = format!("One of {}; the default is the system's", crate::launch::language_codes()))]
    lang: Option<String>,
    /// Where settings, records and replays are kept
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

/// Lets text that isn't UTF-8 through, so that the error about it comes from its reader and names it.
pub(super) fn any_text() -> impl TypedValueParser<Value = String> {
    OsStringValueParser::new().map(|text| text.to_string_lossy().into_owned())
}

/// Like `any_text`, but an empty value counts as missing, as it does for a path.
pub(super) fn flag_text() -> impl TypedValueParser<Value = String> {
    PathBufValueParser::new().map(|text| text.to_string_lossy().into_owned())
}

pub(super) fn read_aim(value: Option<String>) -> Result<BotAim, UsageError> {
    let Some(value) = value else {
        return Ok(BotAim::Attack);
    };
    match value.trim().to_ascii_lowercase().as_str() {
        "attack" => Ok(BotAim::Attack),
        "dig" => Ok(BotAim::Dig),
        _ => Err(UsageError::UnknownAim(value)),
    }
}

pub(super) fn read_bot_rules(value: Option<String>) -> Result<RuleBook, UsageError> {
    match value {
        Some(value) => Ok(crate::launch::read_rules(value)?),
        None => Ok(RuleBook::Standard),
    }
}

/// Finds the command's name in a line that could not be parsed, for the error message.
pub(super) fn command_name(words: &[OsString]) -> String {
    let lenient = Arguments::command().ignore_errors(true);
    let matches = lenient.try_get_matches_from(words).unwrap_or_default();
    matches.subcommand_name().unwrap_or_default().into()
}

impl Arguments {
    /// Refuses a flag that came before a command that doesn't take it, which clap lets through.
    pub fn check(&self) -> Result<(), UsageError> {
        let game = self.game.first_given();
        let window = self.window.first_given();
        let board = self.board.is_some().then_some("--board");
        let stray_flag = match self.command {
            None => board,
            Some(CliCommand::Open { .. } | CliCommand::Watch { .. }) => game.or(board),
            Some(CliCommand::Perft { .. } | CliCommand::Solve { .. }) => game.or(window),
            Some(CliCommand::Export { .. } | CliCommand::Import { .. } | CliCommand::Join(_)) => {
                let language = self.window.lang.is_some().then_some("--lang");
                game.or(language).or(board)
            }
            Some(_) => game.or(window).or(board),
        };
        match stray_flag {
            Some(flag) => Err(UsageError::UnexpectedFlag(flag.into())),
            None => Ok(()),
        }
    }
}

impl GameFlags {
    fn first_given(&self) -> Option<&'static str> {
        if self.mode.is_some() {
            Some("--mode")
        } else if self.seed.is_some() {
            Some("--seed")
        } else if self.level.is_some() {
            Some("--level")
        } else if self.rules.is_some() {
            Some("--rules")
        } else {
            None
        }
    }
}

impl WindowFlags {
    fn first_given(&self) -> Option<&'static str> {
        if self.lang.is_some() {
            Some("--lang")
        } else if self.data_dir.is_some() {
            Some("--data-dir")
        } else {
            None
        }
    }

    /// Fills in what these flags lack from those that came before the command's name.
    pub fn or(self, earlier: WindowFlags) -> WindowFlags {
        WindowFlags {
            lang: self.lang.or(earlier.lang),
            data_dir: self.data_dir.or(earlier.data_dir),
        }
    }

    pub fn launch(self, game: GameFlags) -> Result<Launch, UsageError> {
        let mut launch = Launch::from_flags(PlayFlags {
            mode: game.mode,
            seed: game.seed,
            level: game.level,
            rules: game.rules,
            language: self.lang,
        })?;
        launch.data_dir = self.data_dir;
        Ok(launch)
    }
}
