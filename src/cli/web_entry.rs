//! Starts the game from a page's query, such as `?mode=sprint&seed=1`.

use crate::launch::{Launch, PlayFlags};
use crate::platform::WindowError;
use std::collections::HashMap;
use std::process::ExitCode;

/// Opens the window through `play`. A wrong value still opens the game, which then says what was wrong.
pub fn run(
    mut query: HashMap<&str, String>,
    play: impl FnOnce(crate::Launch) -> Result<(), WindowError>,
) -> ExitCode {
    let flags = PlayFlags {
        mode: query.remove("mode"),
        seed: query.remove("seed"),
        level: query.remove("level"),
        rules: query.remove("rules"),
        language: query.remove("lang"),
    };
    let launch = match Launch::from_flags(flags) {
        Ok(launch) => launch,
        Err(error) => Launch {
            trouble: Some(error),
            ..Launch::default()
        },
    };
    match play(launch) {
        Ok(()) => ExitCode::SUCCESS,
        Err(_) => ExitCode::FAILURE,
    }
}
