//! What is pasted, dropped, picked or linked to: a replay, a fumen, or all of a player's data.

use super::context::Context;
use super::language::Text;
use super::navigation::{Change, GameSource, Mounted, Transition};
use super::pages::fumen::FumenPage;
use super::platform::LARGEST_FILE;
use super::store::is_bundle;
use crate::formats::{fumen, json, read};

pub(super) fn open_file(context: &mut Context, bytes: &[u8]) -> Change {
    if bytes.len() > LARGEST_FILE {
        return refuse(context, Text::FileTooLarge);
    }
    let text = json::decode(bytes);
    // Only a file may bring in a player's data. A link that did could overwrite it unasked.
    let Some(file) = json::parse(&text).ok().filter(is_bundle) else {
        return open_text(context, &text);
    };
    match context.store.import(&file) {
        Ok((games, errors)) => {
            context.notify(Text::Imported, &[&games]);
            if let Some(cause) = errors.first() {
                context.report(Text::PartLeftOut, cause);
            }
        }
        Err(cause) => context.report(Text::CannotOpen, &cause),
    }
    Change::Updated
}

pub(super) fn open_text(context: &mut Context, text: &str) -> Change {
    if text.trim_start().starts_with('{') || read::is_link(text) {
        open_replay(context, text)
    } else if text.contains('@') || text.contains("%40") {
        open_fumen(context, text)
    } else {
        refuse(context, Text::NotOurs)
    }
}

fn open_replay(context: &mut Context, text: &str) -> Change {
    let (replay, unknown_keys) = match read::from_bytes(text.as_bytes()) {
        Ok(read) => read,
        Err(cause) => {
            context.report(Text::CannotOpen, &cause);
            return Change::Nothing;
        }
    };
    if let Some(key) = unknown_keys.first() {
        context.notify(Text::UnknownKey, &[key]);
    }
    if let Err(cause) = replay.verify() {
        context.report(Text::ResultDiffers, &cause);
    }
    open(GameSource::Watch(replay))
}

fn open_fumen(context: &mut Context, text: &str) -> Change {
    match fumen::decode(text) {
        Ok(pages) if pages.len() == 1 => open(GameSource::Position(pages[0].start())),
        Ok(pages) => Change::Push(Box::new(Mounted::new(FumenPage::new(pages)))),
        Err(cause) => {
            context.report(Text::CannotOpen, &cause);
            Change::Nothing
        }
    }
}

fn open(source: GameSource) -> Change {
    Change::Go(Transition::Open(Box::new(source)))
}

fn refuse(context: &mut Context, cause: Text) -> Change {
    context.notify(Text::CannotOpen, &[&context.language().say(cause)]);
    Change::Nothing
}
