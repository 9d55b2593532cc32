//! What is pasted, dropped, picked or linked to: a replay, a fumen, or all of a player's data.

use super::pages::fumen::FumenPage;
use super::pages::Page;
use super::{App, Playing, Transition};
use crate::app::language::Text;
use crate::app::platform::LARGEST_FILE;
use crate::app::store::is_bundle;
use crate::formats::{fumen, json, read};
use crate::game::setup::Start;

impl App {
    pub(super) fn take_file(&mut self, bytes: &[u8]) -> Option<Transition> {
        if bytes.len() > LARGEST_FILE {
            self.context.notify(
                Text::CannotOpen,
                &[&self.context.language().say(Text::FileTooLarge)],
            );
            return None;
        }
        let text = json::decode(bytes);
        // Only a file may bring in a player's data. A link that did could overwrite it unasked.
        let Some(file) = json::parse(&text).ok().filter(is_bundle) else {
            return self.take_text(&text);
        };
        match self.context.store.import(&file) {
            Ok((games, errors)) => {
                self.context.notify(Text::Imported, &[&games]);
                errors
                    .first()
                    .into_iter()
                    .for_each(|cause| self.context.notify(Text::PartLeftOut, &[cause]));
            }
            Err(cause) => self.context.cannot_open(&cause),
        }
        None
    }

    pub(super) fn take_text(&mut self, text: &str) -> Option<Transition> {
        self.open_text(text).unwrap_or_else(|cause| {
            self.context.cannot_open(&cause);
            None
        })
    }

    /// A visit, so that the game in progress is still there afterwards.
    pub(super) fn practice_from(&mut self, start: Start) -> Transition {
        let playing = Playing::practice(&mut self.context, start, None);
        self.visit(playing)
    }

    /// One paste after another replaces the visit, and doesn't pile up ways back.
    fn visit(&self, playing: Box<Playing>) -> Transition {
        if self.is_visiting() {
            Transition::Play(playing)
        } else {
            Transition::Visit(playing)
        }
    }

    fn open_text(&mut self, text: &str) -> Result<Option<Transition>, String> {
        if text.trim_start().starts_with('{') || read::is_link(text) {
            let (replay, unknown_keys) = read::from_bytes(text.as_bytes())?;
            unknown_keys
                .first()
                .into_iter()
                .for_each(|key| self.context.notify(Text::UnknownKey, &[key]));
            if let Err(cause) = replay.verify() {
                self.context.notify(Text::ResultDiffers, &[&cause]);
            }
            return Ok(Some(self.visit(Playing::watch(replay))));
        }
        if !text.contains('@') && !text.contains("%40") {
            return Err(self.context.language().say(Text::NotOurs).into());
        }
        let pages = FumenPage::new(fumen::decode(text)?);
        if pages.is_single() {
            return Ok(Some(self.practice_from(pages.start())));
        }
        self.layers
            .pages
            .retain(|(page, _)| !matches!(page, Page::Fumen(_)));
        self.open(Page::Fumen(pages));
        Ok(None)
    }
}
