//! What can be done with one replay.

use super::game_rows::{details, table_name};
use super::review::ReviewPage;
use super::widgets::begin;
use crate::app::context::{Context, Request};
use crate::app::language::Text;
use crate::app::navigation::{GameSource, Page, Step};
use crate::app::platform;
use crate::app::store::records::Entry;
use crate::app::ui::button::{Ui, Weight};
use crate::app::ui::sheet::{row, Row};
use crate::app::ui::theme;
use crate::app::view::figures;
use crate::replay::Replay;
use crate::replay::Standing;

/// Longer links get cut by chat programs and mail.
const LONGEST_LINK: usize = 8000;

pub(crate) struct ReplayPage {
    replay: Replay,
    entry: Entry,
    is_in_viewer: bool,
}

/// The answer to the viewer: the player wants to take over where it stands.
#[derive(Clone, Copy)]
pub(crate) struct PlayFromHere;

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Watch,
    PlayFromHere,
    Review,
    CopyLink,
    Export,
    ToggleKeep,
    Back,
}

impl ReplayPage {
    pub fn in_viewer(replay: Replay) -> ReplayPage {
        let entry = Entry::new(&replay, Standing::of(&replay.play()));
        ReplayPage {
            replay,
            entry,
            is_in_viewer: true,
        }
    }

    /// Opens the page of the game at this place among the records, or says why it can't.
    pub(super) fn open_saved<P: Page>(context: &mut Context, index: usize) -> Step<P> {
        let Some(entry) = context.store.records().entries().get(index).cloned() else {
            return Step::Stay;
        };
        match context.store.replay_of(&entry) {
            Ok(replay) => Step::push(ReplayPage {
                replay,
                entry,
                is_in_viewer: false,
            }),
            Err(cause) => {
                context.report(Text::CannotOpen, &cause);
                Step::Stay
            }
        }
    }

    fn is_kept(&self, context: &Context) -> bool {
        let mut entries = context.store.records().entries().iter();
        entries.any(|entry| entry.kept && entry.is_same_game(&self.entry))
    }

    fn copy_link(&self, context: &mut Context) {
        let address = context.system.page_url.as_deref();
        let link = format!(
            "{}#{}",
            address.unwrap_or_default(),
            self.replay.to_fragment()
        );
        if link.len() > LONGEST_LINK {
            context.notify(Text::TooLongForLink, &[]);
            return;
        }
        let notice = if address.is_some() {
            Text::LinkCopied
        } else {
            Text::FragmentCopied
        };
        context.notify(notice, &[]);
        context.request(Request::Copy(link));
    }
}

impl Page for ReplayPage {
    type Message = Message;
    type Answer = PlayFromHere;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step<Self> {
        match message {
            Message::Watch => return Step::visit(GameSource::Watch(self.replay.clone())),
            Message::PlayFromHere => return Step::PopWith(PlayFromHere),
            Message::Review => return ReviewPage::open(context, &self.replay),
            Message::CopyLink => self.copy_link(context),
            Message::Export => context.request(Request::Export {
                name: format!("stackwell-{}", self.entry.file_name()),
                text: self.replay.to_file(),
            }),
            Message::ToggleKeep => {
                let kept = !self.is_kept(context);
                context.store.set_kept(&self.replay, &self.entry, kept);
            }
            Message::Back => return Step::Pop,
        }
        Step::Stay
    }

    fn draw(&self, context: &Context, ui: Ui<Message>) -> Text {
        let mut sheet = begin::<Self>(context, ui, Text::ThisReplay, (400.0, None), &[]);
        let name = table_name(self.entry.table, context.language());
        let headline = figures::headline(&self.entry, context.language());
        sheet.note(&format!("{name}  ·  {headline}"), theme::BRIGHT);
        sheet.note(&details(context, &self.entry), theme::QUIET);
        if self.is_in_viewer {
            sheet.button(Text::PlayFromHere, Message::PlayFromHere, Weight::Main);
        } else {
            sheet.button(Text::Watch, Message::Watch, Weight::Main);
        }
        sheet.button(Text::Review, Message::Review, Weight::Plain);
        sheet.button(Text::CopyLink, Message::CopyLink, Weight::Plain);
        if platform::HAS_FILES {
            sheet.button(Text::ExportFile, Message::Export, Weight::Plain);
        }
        let keep = Row {
            detail: sheet.say(Text::AboutKeep),
            ..row(sheet.say(Text::Keep))
        };
        sheet.toggle(keep, self.is_kept(context), Message::ToggleKeep, None);
        sheet.end();
        Text::ThisReplay
    }
}
