//! The command line. Results go to standard output, and each error is one line on standard error.

mod arguments;
mod bot;
mod commands;

use super::platform;
use super::scenes::Launch;
use arguments::Command;
use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

/// Runs the command that the arguments name. `play` opens the window.
pub fn run(
    arguments: Vec<OsString>,
    play: impl FnOnce(Launch) -> Result<(), platform::WindowError>,
) -> ExitCode {
    let launch = match arguments::parse(arguments) {
        Ok(Command::Play(launch)) => Ok(Some(*launch)),
        Ok(command) if platform::HAS_COMMAND_LINE => commands::run(command),
        Err(cause) if platform::HAS_COMMAND_LINE => return fail(&cause, 2),
        // With no terminal, a wrong address still opens the game, and says what was wrong.
        other => Ok(Some(Launch {
            trouble: other.err(),
            ..Launch::default()
        })),
    };
    let play = |launch| play(launch).map_err(|error| error.to_string());
    match launch.and_then(|launch| launch.map_or(Ok(()), play)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => fail(&cause, 1),
    }
}

fn fail(cause: &str, code: u8) -> ExitCode {
    if platform::HAS_COMMAND_LINE {
        complain(cause);
    }
    ExitCode::from(code)
}

/// A file's name may hold line breaks or terminal codes, and must stay text.
fn complain(message: &str) {
    let _ = writeln!(
        std::io::stderr(),
        "stackwell: {}",
        message.replace(char::is_control, "?")
    );
}
