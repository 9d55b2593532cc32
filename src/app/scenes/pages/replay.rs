//! What can be done with one replay.

use super::{begin, records};
use crate::app::language::Text;
use crate::app::platform;
use crate::app::scenes::action::Action;
use crate::app::scenes::context::{Context, Request};
use crate::app::scenes::Ui;
use crate::app::store::records::Entry;
use crate::app::ui::sheet::{row, Row, Weight};
use crate::app::ui::theme;
use crate::app::view::figures;
use crate::replay::summary::Standing;
use crate::replay::Replay;
use std::rc::Rc;

/// Longer links get cut by chat programs and mail.
const LONGEST_LINK: usize = 8000;

pub(in crate::app::scenes) struct ReplayPage {
    pub replay: Rc<Replay>,
    pub entry: Entry,
    pub is_in_viewer: bool,
}

impl ReplayPage {
    pub fn in_viewer(replay: Rc<Replay>) -> ReplayPage {
        ReplayPage {
            entry: Entry::new(&replay, Standing::of(&replay.play())),
            replay,
            is_in_viewer: true,
        }
    }

    fn is_kept(&self, context: &Context) -> bool {
        context
            .store
            .records()
            .0
            .iter()
            .any(|entry| entry.kept && entry.is_same_game(&self.entry))
    }

    /// Returns whether the action was this page's.
    pub(super) fn act(&self, context: &mut Context, action: Action) -> bool {
        match action {
            Action::ToggleKeep => {
                let kept = !self.is_kept(context);
                context.store.set_kept(&self.replay, &self.entry, kept);
            }
            Action::ExportReplay => {
                let (name, text) = (
                    format!("stackwell-{}", self.entry.file_name()),
                    self.replay.to_file(),
                );
                context.requests.push_back(Request::Export { name, text });
            }
            Action::CopyLink => {
                let address = context.system.page_url.as_deref();
                let link = format!(
                    "{}#{}",
                    address.unwrap_or_default(),
                    self.replay.to_fragment()
                );
                let notice = if address.is_some() {
                    Text::LinkCopied
                } else {
                    Text::FragmentCopied
                };
                context.notify(
                    if link.len() > LONGEST_LINK {
                        Text::TooLongForLink
                    } else {
                        notice
                    },
                    &[],
                );
                context
                    .requests
                    .extend((link.len() <= LONGEST_LINK).then_some(Request::Copy(link)));
            }
            _ => return false,
        }
        true
    }

    pub(super) fn draw(&self, context: &Context, ui: Ui) -> Text {
        let language = context.language();
        let mut sheet = begin(context, ui, Text::ThisReplay, (400.0, None), &[]);
        let title = format!(
            "{}  ·  {}",
            records::table_name(self.entry.table, language),
            figures::headline(&self.entry, language)
        );
        sheet.note(&title, theme::BRIGHT);
        sheet.note(&records::details(context, &self.entry), theme::QUIET);
        let (text, action) = if self.is_in_viewer {
            (Text::PlayFromHere, Action::PlayFromHere)
        } else {
            (Text::Watch, Action::Watch)
        };
        sheet.button(text, action, Weight::Main);
        sheet.button(Text::Review, Action::OpenReview, Weight::Plain);
        sheet.button(Text::CopyLink, Action::CopyLink, Weight::Plain);
        if platform::HAS_FILES {
            sheet.button(Text::ExportFile, Action::ExportReplay, Weight::Plain);
        }
        let keep = Row {
            detail: sheet.say(Text::AboutKeep),
            ..row(sheet.say(Text::Keep))
        };
        sheet.toggle(keep, self.is_kept(context), Action::ToggleKeep, None);
        sheet.end();
        Text::ThisReplay
    }
}
