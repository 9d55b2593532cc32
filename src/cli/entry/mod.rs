//! Runs a command line. Results go to standard output, and each error is one line on standard error.

mod arguments;
mod join;
mod room_flags;
mod serve;
mod usage_error;

use super::commands::{self, CommandError};
use crate::launch::Launch;
use crate::platform::WindowError;
use arguments::{Arguments, CliCommand};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use std::ffi::OsString;
use std::process::ExitCode;
use usage_error::UsageError;

#[derive(Debug, thiserror::Error)]
enum CliError {
    #[error(transparent)]
    Usage(#[from] UsageError),
    #[error(transparent)]
    Command(#[from] CommandError),
    #[error(transparent)]
    Window(#[from] WindowError),
    #[error(transparent)]
    Serve(#[from] serve::ServeError),
    #[error(transparent)]
    Join(#[from] join::JoinError),
}

impl CliError {
    fn exit_code(&self) -> ExitCode {
        match self {
            CliError::Usage(_) => ExitCode::from(2),
            _ => ExitCode::from(1),
        }
    }
}

/// Runs the command that `words` name. They leave out the program's name. `play` opens the window.
pub fn run(
    words: Vec<OsString>,
    play: impl FnOnce(crate::Launch) -> Result<(), WindowError>,
) -> ExitCode {
    match try_run(&words, play) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            commands::complain(&error);
            error.exit_code()
        }
    }
}

fn try_run(
    words: &[OsString],
    play: impl FnOnce(Launch) -> Result<(), WindowError>,
) -> Result<(), CliError> {
    let arguments = match Arguments::try_parse_from(words) {
        Ok(arguments) => arguments,
        Err(error) => return answer_or_refuse(&error, words),
    };
    arguments.check()?;
    match arguments.command {
        None => play(arguments.window.launch(arguments.game)?)?,
        Some(CliCommand::Open { files, window }) => {
            let mut launch = window.or(arguments.window).launch(arguments.game)?;
            for file in &files {
                launch.files.push(commands::load_to_open(file)?);
            }
            play(launch)?;
        }
        Some(CliCommand::Watch {
            file,
            choice,
            window,
        }) => {
            let mut launch = window.or(arguments.window).launch(arguments.game)?;
            launch.replay = Some(commands::load_to_watch(&file, choice.into())?);
            play(launch)?;
        }
        Some(CliCommand::Verify { file, choice }) => commands::verify(&file, choice.into())?,
        Some(CliCommand::Review { file, choice }) => commands::review(&file, choice.into())?,
        Some(CliCommand::Games { file }) => commands::games::list(&file)?,
        Some(CliCommand::Fumen { text }) => commands::fumen(&text)?,
        Some(CliCommand::Perft { queue, board }) => {
            let rows = board.or(arguments.board).unwrap_or_default();
            commands::perft(&queue, &rows)?;
        }
        Some(CliCommand::Odds {
            pattern,
            board,
            lines,
        }) => commands::solve::odds(&pattern, &board.unwrap_or_default(), lines.as_deref())?,
        Some(CliCommand::Solve {
            queue,
            board,
            lines,
            no_hold,
        }) => {
            let rows = board.or(arguments.board).unwrap_or_default();
            commands::solve::solve(&queue, &rows, lines.as_deref(), !no_hold)?;
        }
        Some(CliCommand::Bot { aim, rules }) => {
            commands::bot(arguments::read_aim(aim)?, arguments::read_bot_rules(rules)?)?;
        }
        Some(CliCommand::Export { data_dir }) => {
            let data_dir = data_dir.or(arguments.window.data_dir);
            commands::transfer::export(data_dir.as_deref())?;
        }
        Some(CliCommand::Import {
            file,
            data_dir,
            settings,
        }) => {
            let data_dir = data_dir.or(arguments.window.data_dir);
            commands::transfer::import(&file, data_dir.as_deref(), settings)?;
        }
        Some(CliCommand::Serve(flags)) => serve::run(flags)?,
        Some(CliCommand::Join(mut flags)) => {
            let data_dir = flags.data_dir.take().or(arguments.window.data_dir);
            join::run(flags.checked()?, data_dir.as_deref())?;
        }
    }
    Ok(())
}

/// clap reports `--help` and `--version` as errors too.
fn answer_or_refuse(error: &clap::Error, words: &[OsString]) -> Result<(), CliError> {
    match error.kind() {
        ErrorKind::DisplayHelp => commands::print(error.to_string().trim_end())?,
        // The error's own text would have the command's name in it, as in `stackwell-verify`.
        ErrorKind::DisplayVersion => {
            commands::print(Arguments::command().render_version().trim_end())?;
        }
        _ => return Err(UsageError::from_clap(error, &arguments::command_name(words)).into()),
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;
    use engine::game::mode::Mode;
    use std::path::Path;

    const REPLAY: &str = "tests/saved/v1/link.txt";

    /// Runs a command line, and returns what it would launch the game with, if it opens a window.
    fn launch_of(line: &str) -> Result<Option<Launch>, CliError> {
        let words: Vec<OsString> = line.split(' ').map(OsString::from).collect();
        let mut opened = None;
        try_run(&words, |launch| {
            opened = Some(launch);
            Ok(())
        })?;
        Ok(opened)
    }

    #[test]
    fn the_last_of_a_repeated_flag_counts() {
        let launch = launch_of("--mode chess --seed=1 --mode=DIG --seed 2");
        let launch = launch.unwrap().unwrap();
        assert_eq!(launch.mode, Some(Mode::Dig));
        assert_eq!(launch.seed, Some(2));
    }

    #[test]
    fn watch_takes_its_flags_before_or_after_its_name() {
        let line = format!("--lang en --data-dir saves watch {REPLAY} --lang es");
        let launch = launch_of(&line).unwrap().unwrap();
        assert_eq!(launch.language, Language::from_tag("es"));
        assert_eq!(launch.data_dir(), Some(Path::new("saves")));
        assert!(launch.replay.is_some());
    }

    #[test]
    fn open_takes_any_number_of_files_and_names_one_that_is_missing() {
        let files_of = |line: &str| launch_of(line).unwrap().unwrap().files;
        assert!(files_of("open").is_empty());
        let replay = std::fs::read(REPLAY).unwrap();
        assert_eq!(
            files_of(&format!("open {REPLAY} {REPLAY}")),
            [replay.clone(), replay]
        );
        let error = launch_of("open gone.ttrm").err().unwrap();
        assert!(error.to_string().starts_with("gone.ttrm: "), "{error}");
    }

    #[test]
    fn perft_reads_a_board_given_before_its_name() {
        let result = launch_of("--board GG perft I");
        assert!(matches!(
            result,
            Err(CliError::Command(CommandError::Board(_)))
        ));
    }

    #[test]
    fn a_wrong_line_is_refused_by_name_before_any_file_is_read() {
        for (line, message) in [
            ("--seed 1 watch x", "unexpected flag \"--seed\"; see --help"),
            (
                "--lang en verify x",
                "unexpected flag \"--lang\"; see --help",
            ),
            ("--lang en watch", "watch needs a FILE"),
            (
                "watch x --lang xx",
                "--lang must be one of en, de, es, fr, ja, pt-BR, not \"xx\"",
            ),
            ("--mode --seed 1", "--mode needs a value"),
            ("--board GG", "unexpected flag \"--board\"; see --help"),
            ("perft I --board=", "--board needs a value"),
        ] {
            let Err(CliError::Usage(error)) = launch_of(line) else {
                panic!("{line} is not a usage error");
            };
            assert_eq!(error.to_string(), message);
        }
    }
}
