//! Reading the arguments. The web build reads its address with the same code, so it is small.

use crate::app::scenes::Launch;
use crate::app::settings::Options;
use crate::formats::json::{self, quoted};
use crate::formats::read;
use crate::game::mode::Mode;
use std::ffi::OsString;

pub(super) const HELP: &str = "\
Stackwell, a falling-block puzzle game

Usage:
  stackwell [OPTIONS]                    Play
  stackwell watch FILE [OPTIONS]         Open a replay in the viewer
  stackwell verify FILE                  Play a replay with no window, and print its summary
  stackwell review FILE                  Print the review of a replay
  stackwell fumen TEXT                   Print the pages of a fumen
  stackwell perft QUEUE [--board ROWS]   Count placement sequences; ROWS are joined by /
  stackwell bot                          Speak TBP on standard input and output

FILE may be - for standard input.

Options:
  --mode ID        Skip the title: marathon, sprint, ultra, dig, versus, practice,
                   quick, classic, cascade, pento or custom
  --seed N         Deal the same pieces each game; such games set no record
  --level N        Start level: 1-15, or 0-19 in classic
  --lang en|es     Language; the default is the system's
  --data-dir DIR   Where settings, records and replays are kept
  -h, --help       Print this help
  -V, --version    Print the version";

pub(super) enum Command {
    Play(Box<Launch>),
    Watch(OsString, Box<Launch>),
    Verify(OsString),
    Review(OsString),
    Fumen(OsString),
    Perft {
        queue: OsString,
        board: Option<OsString>,
    },
    Bot,
    Help,
    Version,
}

struct Arguments {
    words: Vec<OsString>,
    flags: Vec<(String, Option<OsString>)>,
}

impl Arguments {
    fn new(arguments: Vec<OsString>) -> Arguments {
        let (mut words, mut flags) = (Vec::new(), Vec::new());
        let mut arguments = arguments.into_iter().peekable();
        while let Some(argument) = arguments.next() {
            match argument
                .to_str()
                .filter(|text| text.starts_with('-') && *text != "-")
            {
                Some("--") => words.extend(arguments.by_ref()),
                Some(flag) => flags.push(match flag.split_once('=') {
                    Some((name, value)) => (name.into(), Some(value.into())),
                    None => (
                        flag.into(),
                        arguments.next_if(|next| !next.as_encoded_bytes().starts_with(b"--")),
                    ),
                }),
                None => words.push(argument),
            }
        }
        Arguments { words, flags }
    }

    fn has(&self, short: &str, long: &str) -> bool {
        self.flags
            .iter()
            .any(|(name, _)| name == short || name == long)
    }

    fn word(&mut self) -> Option<OsString> {
        (!self.words.is_empty()).then(|| self.words.remove(0))
    }

    /// The last one counts if a flag is given twice.
    fn value(&mut self, flag: &str) -> Result<Option<OsString>, String> {
        let last = self
            .flags
            .iter()
            .rfind(|(name, _)| name == flag)
            .map(|(_, value)| value.clone());
        self.flags.retain(|(name, _)| name != flag);
        last.map(|value| {
            value
                .filter(|value| !value.is_empty())
                .ok_or_else(|| format!("{flag} needs a value"))
        })
        .transpose()
    }

    /// Checks a flag's value as the same value in a file is checked.
    fn checked<T>(
        &mut self,
        flag: &str,
        read: &dyn Fn(&serde_json::Value) -> Result<T, String>,
    ) -> Result<Option<T>, String> {
        let Some(value) = self.value(flag)? else {
            return Ok(None);
        };
        let text = value.to_string_lossy();
        read(
            &text
                .parse::<u64>()
                .map_or_else(|_| (*text).into(), Into::into),
        )
        .map(Some)
        .map_err(|cause| format!("{flag} {cause}"))
    }

    fn launch(&mut self, is_for_play: bool) -> Result<Box<Launch>, String> {
        let mut launch = Launch::default();
        if is_for_play {
            launch.mode = self.checked("--mode", &read::mode)?;
            launch.seed = self.checked("--seed", &|value| json::whole(value, 0..=u64::MAX))?;
            let levels = launch.mode.unwrap_or(Mode::Marathon).start_levels();
            launch.level = self.checked("--level", &|value| json::small(value, levels.clone()))?;
        }
        launch.language = self
            .checked("--lang", &|value| {
                json::choice(value, &Options::LANGUAGES[1..])
            })?
            .flatten();
        launch.data_dir = self.value("--data-dir")?.map(Into::into);
        Ok(Box::new(launch))
    }
}

pub(super) fn parse(arguments: Vec<OsString>) -> Result<Command, String> {
    let mut arguments = Arguments::new(arguments);
    let name = arguments
        .word()
        .map(|name| name.to_string_lossy().into_owned());
    if arguments.has("-h", "--help") || name.as_deref() == Some("help") {
        return Ok(Command::Help);
    }
    if arguments.has("-V", "--version") {
        return Ok(Command::Version);
    }
    let mut operand = |what: &str| {
        arguments
            .word()
            .ok_or_else(|| format!("{} needs {what}", name.as_deref().unwrap_or_default()))
    };
    let command = match name.as_deref() {
        None => Command::Play(arguments.launch(true)?),
        Some("watch") => Command::Watch(operand("a FILE")?, arguments.launch(false)?),
        Some("verify") => Command::Verify(operand("a FILE")?),
        Some("review") => Command::Review(operand("a FILE")?),
        Some("fumen") => Command::Fumen(operand("a TEXT")?),
        Some("perft") => Command::Perft {
            queue: operand("a QUEUE")?,
            board: arguments.value("--board")?,
        },
        Some("bot") => Command::Bot,
        Some(other) => return Err(format!("unknown command {}; see --help", quoted(other))),
    };
    match (arguments.flags.first(), arguments.words.first()) {
        (Some((flag, _)), _) => Err(format!("unexpected flag {}; see --help", quoted(flag))),
        (_, Some(word)) => Err(format!(
            "unexpected argument {}; see --help",
            quoted(&word.to_string_lossy())
        )),
        (None, None) => Ok(command),
    }
}
