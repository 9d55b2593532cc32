//! Opens what is pasted, dropped, picked or linked to: a replay, a challenge, a room, a fumen, an export of saved data, or
//! a file from another stacker.

use crate::autosave::WorkKind;
use crate::causes::Cause;
use crate::context::Context;
use crate::language::Text;
use crate::navigation::{GameSource, Step};
use crate::pages::challenge::InvitationPage;
use crate::pages::fumen::FumenPage;
use crate::pages::import::ImportPage;
use crate::pages::online::OnlinePage;
use crate::pages::workbench::EditorPage;
use crate::platform::{decode_text, is_too_large, starts_like_export};
use crate::settings::site_address_in;
use crate::store::{DroppedFile, Import, Unfinished};
use engine::formats::challenge::ChallengeLink;
use engine::formats::fumen;
use engine::formats::json::KeyWarning;
use engine::formats::replay_file::ParsedReplay;
use engine::formats::text::quoted;
use engine::import::ForeignFile;
use engine::replay::run::Run;
use engine::room::RoomLink;

#[derive(PartialEq, Eq)]
enum Origin {
    File,
    PasteOrLink,
}

pub(crate) fn open_file(context: &mut Context, bytes: Vec<u8>) -> Step {
    if is_too_large(&bytes) {
        return refuse(context, &Text::FileTooLarge);
    }
    open(context, decode_text(bytes), Origin::File)
}

pub(crate) fn open_text(context: &mut Context, text: String) -> Step {
    open(context, text, Origin::PasteOrLink)
}

fn open(context: &mut Context, text: String, origin: Origin) -> Step {
    // An export is recognised first, because searching all of it for a link would be slow.
    if origin == Origin::File && starts_like_export(&text) {
        return offer_import(context, &text);
    }
    // A player's name can make one of our own files look like another stacker's, which then fails to read as one.
    let is_ours = || {
        matches!(
            DroppedFile::read(&text),
            Ok(DroppedFile::Replay(_) | DroppedFile::Export)
        )
    };
    match ForeignFile::read(&text) {
        Some(Err(_)) if is_ours() => {}
        Some(file) => return Step::ReadForeign(Box::new(file)),
        None => {}
    }
    match ChallengeLink::find(&text) {
        Ok(Some(link)) => return open_challenge(context, link),
        Ok(None) => {}
        Err(cause) => return refuse(context, &cause),
    }
    if let (Some(link), Origin::PasteOrLink) = (RoomLink::find(&text), &origin) {
        return OnlinePage::open_link(context, link);
    }
    match DroppedFile::read(&text) {
        Ok(DroppedFile::Replay(parsed)) => open_replay(context, *parsed),
        Ok(DroppedFile::Export) if origin == Origin::File => offer_import(context, &text),
        // Only a file can be imported. A link or a paste could too easily come from a stranger.
        Ok(DroppedFile::Export) => refuse(context, &Text::PastedExport),
        Ok(DroppedFile::Foreign) => refuse(context, &Text::NotOurs),
        Ok(DroppedFile::Other) => match how_to_save_from_site(&text) {
            Some(advice) => refuse(context, &advice),
            None => open_fumen(context, &text),
        },
        Err(cause) => refuse(context, &cause),
    }
}

/// Reopens the workbench and the challenge that were open when the game last closed, in the order to show them.
pub(crate) fn reopen_pages(context: &mut Context) -> Vec<Step> {
    let mut pages = Vec::new();
    for kind in [WorkKind::Painting, WorkKind::Invitation] {
        let is_wanted = |work: &&Unfinished| WorkKind::of(work) == kind;
        let Some(work) = context.store.all_unfinished().find(is_wanted).cloned() else {
            continue;
        };
        context.autosave.resume(work.clone());
        if let Unfinished::Painting(painting) = &work {
            pages.push(Step::push(EditorPage::of_painting(painting)));
        } else if let Unfinished::Invitation(link) = work {
            let page = open_text(context, link);
            // The player has been told that the link is damaged. Dropping it stops that at every later start.
            if !page.changes_screen() {
                context.autosave.give_up(&mut context.store, kind);
            }
            pages.push(page);
        }
    }
    pages
}

fn open_challenge(context: &mut Context, link: ChallengeLink) -> Step {
    let invitation = Unfinished::Invitation(link.to_fragment());
    match Run::from_link(link) {
        Ok(run) => {
            context.autosave.save_now(&mut context.store, invitation);
            let page = InvitationPage::new(context, run);
            Step::push(page)
        }
        Err(cause) => refuse(context, &cause),
    }
}

fn offer_import(context: &mut Context, text: &str) -> Step {
    match Import::read(text) {
        Ok(import) => Step::push(ImportPage::new(import)),
        Err(cause) => refuse(context, &cause),
    }
}

fn open_replay(context: &mut Context, parsed: ParsedReplay) -> Step {
    match parsed.warnings.first() {
        Some(KeyWarning::Unknown { key }) => context.notify(Text::UnknownKey, &[&quoted(key)]),
        Some(KeyWarning::Repeated { key }) => context.notify(Text::RepeatedKey, &[&quoted(key)]),
        None => {}
    }
    let replay = parsed.replay;
    if let Err(cause) = replay.compare_result(&replay.play()) {
        context.report(Text::ResultDiffers, &cause);
    }
    Step::next_side_trip(GameSource::Watch(replay))
}

fn open_fumen(context: &mut Context, text: &str) -> Step {
    match fumen::decode(text) {
        Ok(pages) if pages.len() == 1 => {
            Step::next_side_trip(GameSource::Position(pages[0].start()))
        }
        Ok(pages) => Step::push(FumenPage::new(pages)),
        Err(cause) => refuse(context, &cause),
    }
}

/// If the text is a link to another stacker's site, says how to get its replay. The game never contacts a site.
fn how_to_save_from_site(text: &str) -> Option<Text> {
    let address = site_address_in(text).unwrap_or(text.trim());
    let (_, without_scheme) = address.split_once("://").unwrap_or(("", address));
    let host = without_scheme.split('/').next()?.to_ascii_lowercase();
    let is_on = |site: &str| host == site || host.ends_with(&format!(".{site}"));
    let advice = if is_on("tetr.io") {
        Text::LinkToTetrio
    } else if is_on("jstris.jezevec10.com") {
        Text::LinkToJstris
    } else {
        return None;
    };
    // A message may have such a link and a fumen too.
    fumen::decode(text).is_err().then_some(advice)
}

fn refuse(context: &mut Context, cause: &dyn Cause) -> Step {
    context.report(Text::CannotOpen, cause);
    Step::Stay
}
