//! What is pasted, dropped, picked or linked to: a replay, a challenge, a fumen, or all of a player's data.

use super::causes::Cause;
use super::context::Context;
use super::language::Text;
use super::navigation::{Change, GameSource, PageWithMenu, Transition};
use super::pages::challenge::InvitationPage;
use super::pages::fumen::FumenPage;
use super::pages::import::ImportPage;
use super::platform::{decode_text, LARGEST_FILE};
use super::store::DroppedFile;
use crate::formats::challenge::ChallengeLink;
use crate::formats::fumen;
use crate::formats::json::KeyWarning;
use crate::formats::replay_file::ParsedReplay;
use crate::formats::text::quoted;
use crate::replay::run::Run;
use std::rc::Rc;

#[derive(PartialEq, Eq)]
enum Origin {
    File,
    PasteOrLink,
}

pub(super) fn open_file(context: &mut Context, bytes: Vec<u8>) -> Change {
    if bytes.len() > LARGEST_FILE {
        return refuse(context, &Text::FileTooLarge);
    }
    open(context, decode_text(bytes), Origin::File)
}

pub(super) fn open_text(context: &mut Context, text: String) -> Change {
    open(context, text, Origin::PasteOrLink)
}

fn open(context: &mut Context, text: String, origin: Origin) -> Change {
    match ChallengeLink::find(&text) {
        Ok(Some(link)) => return open_challenge(context, link),
        Ok(None) => {}
        Err(cause) => return refuse(context, &cause),
    }
    match DroppedFile::read(&text) {
        Ok(DroppedFile::Replay(parsed)) => open_replay(context, *parsed),
        Ok(DroppedFile::Export) if origin == Origin::File => offer_import(context, text),
        // A link or a paste is too easily a stranger's to offer to change a player's data.
        Ok(DroppedFile::Export) => refuse(context, &Text::PastedExport),
        Ok(DroppedFile::Foreign) => refuse(context, &Text::NotOurs),
        Ok(DroppedFile::Other) => open_fumen(context, &text),
        Err(cause) => refuse(context, &cause),
    }
}

fn open_challenge(context: &mut Context, link: ChallengeLink) -> Change {
    match Run::from_link(link) {
        Ok(run) => Change::Push(Box::new(PageWithMenu::new(InvitationPage {
            run: Rc::new(run),
        }))),
        Err(cause) => refuse(context, &cause),
    }
}

fn offer_import(context: &mut Context, text: String) -> Change {
    match context.store.preview_import(&text) {
        Ok(preview) => Change::Push(Box::new(PageWithMenu::new(ImportPage { text, preview }))),
        Err(cause) => refuse(context, &cause),
    }
}

fn open_replay(context: &mut Context, parsed: ParsedReplay) -> Change {
    match parsed.warnings.first() {
        Some(KeyWarning::Unknown { key }) => context.notify(Text::UnknownKey, &[&quoted(key)]),
        Some(KeyWarning::Repeated { key }) => context.notify(Text::RepeatedKey, &[&quoted(key)]),
        None => {}
    }
    let replay = parsed.replay;
    if let Err(cause) = replay.compare_result(&replay.play()) {
        context.report(Text::ResultDiffers, &cause);
    }
    show(GameSource::Watch(replay))
}

fn open_fumen(context: &mut Context, text: &str) -> Change {
    match fumen::decode(text) {
        Ok(pages) if pages.len() == 1 => show(GameSource::Position(pages[0].start())),
        Ok(pages) => Change::Push(Box::new(PageWithMenu::new(FumenPage::new(pages)))),
        Err(cause) => refuse(context, &cause),
    }
}

fn show(source: GameSource) -> Change {
    Change::Go(Transition::VisitOrReplace(Box::new(source)))
}

fn refuse(context: &mut Context, cause: &dyn Cause) -> Change {
    context.report(Text::CannotOpen, cause);
    Change::Nothing
}
