//! What can be done with one replay.

mod card;

use super::challenge::{can_be_raced, SharePage};
use super::confirm::{ConfirmPage, Confirmed};
use super::game_rows::table_name;
use super::review::ReviewPage;
use super::widgets::{self, begin, is_wide, title_bar, PageSize, PANE_GAP};
use crate::app::context::{Context, Request};
use crate::app::language::Text;
use crate::app::navigation::{GameSource, Page, Step};
use crate::app::store::records::Entry;
use crate::app::ui::button::{Ui, Weight, BUTTON_HEIGHT};
use crate::app::ui::sheet::{row, Row, Sheet};
use crate::app::view::figures;
use crate::game::Game;
use crate::replay::Replay;
use crate::replay::Standing;
use card::{telling_moment, ReplayCard};

// In interface units.
const NARROW_SIZE: PageSize = (440.0, None);
const LOWEST_CARD: f32 = 170.0;
const WIDE_WIDTH: f32 = 960.0;
const WIDE_HEIGHT: f32 = 500.0;
const WIDE_ACTIONS_WIDTH: f32 = 340.0;
/// Above and below the card.
const CARD_MARGIN: f32 = 5.0;
/// How much taller than a button the row for Keep is, with the margins of the rows.
const KEEP_EXTRA_HEIGHT: f32 = 19.0;

pub(crate) struct ReplayPage {
    replay: Replay,
    entry: Entry,
    /// A moment of the game, for its picture.
    moment: Game,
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
    Challenge,
    Export,
    ToggleKeep,
    AskToDelete,
    Delete(Confirmed),
    Back,
}

impl ReplayPage {
    pub fn in_viewer(replay: Replay) -> ReplayPage {
        let entry = Entry::new(&replay, Standing::of(&replay.play()));
        ReplayPage {
            moment: telling_moment(&replay),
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
                moment: telling_moment(&replay),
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
        context.store.is_kept(&self.entry)
    }

    fn toggle_keep(&self, context: &mut Context) {
        let kept = !self.is_kept(context);
        if let Err(cause) = context.store.set_kept(&self.replay, &self.entry, kept) {
            context.report(Text::ChangeNotSaved, &cause);
        }
    }

    /// The mode and the result.
    fn heading(&self, context: &Context) -> String {
        let name = table_name(self.entry.table, context.language());
        let headline = figures::headline(&self.entry, context.language());
        format!("{name} ({headline})")
    }

    fn ask_to_delete(&self, context: &Context) -> Step<Self> {
        let language = context.language();
        let heading = self.heading(context);
        let warning = match context.store.records().rank_of(&self.entry) {
            Some(rank) => language.fill(Text::RecordWillGo, &[&(rank + 1), &heading]),
            None => language.fill(Text::ReplayWillGo, &[&heading]),
        };
        let question = ConfirmPage {
            title: Text::AskDelete,
            warning,
            keep: Text::DoNotDelete,
            go_ahead: Text::DeleteGame,
        };
        Step::ask(question, Message::Delete)
    }

    fn delete(&self, context: &mut Context) -> Step<Self> {
        let result = context.store.delete_game(&self.entry);
        let is_gone = context.store.records().find(&self.entry).is_none();
        match result {
            Ok(()) => context.notify(Text::Deleted, &[]),
            Err(cause) if is_gone => context.report(Text::ChangeNotSaved, &cause),
            Err(cause) => context.report(Text::NotDeleted, &cause),
        }
        if is_gone {
            Step::Pop
        } else {
            Step::Stay
        }
    }

    /// In interface units.
    fn actions_height(&self) -> f32 {
        let rows = 5 + u8::from(!self.is_in_viewer) + u8::from(can_be_raced(&self.entry));
        f32::from(rows) * BUTTON_HEIGHT + KEEP_EXTRA_HEIGHT
    }

    fn draw_actions(&self, sheet: &mut Sheet<Message>, context: &Context) {
        if self.is_in_viewer {
            sheet.button(Text::PlayFromHere, Message::PlayFromHere, Weight::Main);
        } else {
            sheet.button(Text::Watch, Message::Watch, Weight::Main);
        }
        sheet.button(Text::Review, Message::Review, Weight::Plain);
        if can_be_raced(&self.entry) {
            sheet.button(Text::RaceOrChallenge, Message::Challenge, Weight::Plain);
        }
        let send = if context.uses_share_sheet() {
            Text::ShareLink
        } else {
            Text::CopyLink
        };
        sheet.button(send, Message::CopyLink, Weight::Plain);
        sheet.button(Text::ExportFile, Message::Export, Weight::Plain);
        let keep = Row {
            detail: sheet.say(Text::AboutKeep),
            ..row(sheet.say(Text::Keep))
        };
        sheet.toggle(keep, self.is_kept(context), Message::ToggleKeep, None);
        if !self.is_in_viewer {
            sheet.button(Text::DeleteGame, Message::AskToDelete, Weight::Danger);
        }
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
            Message::CopyLink => context.share_link(&self.replay.to_fragment()),
            Message::Challenge => return SharePage::open(context, &self.replay, None),
            Message::Export => context.request(Request::Export {
                name: format!("stackwell-{}", self.entry.file_name()),
                text: self.replay.to_file(),
            }),
            Message::ToggleKeep => self.toggle_keep(context),
            Message::AskToDelete => return self.ask_to_delete(context),
            Message::Delete(Confirmed) => return self.delete(context),
            Message::Back => return Step::Pop,
        }
        Step::Stay
    }

    /// Another window may have deleted the game.
    fn advance(&mut self, context: &mut Context) -> Step<Self> {
        if self.is_in_viewer || context.store.records().find(&self.entry).is_some() {
            Step::Stay
        } else {
            Step::Pop
        }
    }

    fn draw(&self, context: &Context, mut ui: Ui<Message>) -> Text {
        let unit = ui.canvas.unit;
        // Only the records know whose game it is.
        let saved = context.store.records().find(&self.entry);
        let card = ReplayCard::new(context, saved.unwrap_or(&self.entry), &self.moment);
        let mut sheet;
        if is_wide(context) {
            title_bar(context, &mut ui, Text::ThisReplay, Message::Back);
            let body = widgets::body(context, WIDE_WIDTH);
            let mut panes = body.centered(body.w, body.h.min(WIDE_HEIGHT * unit));
            let side = panes.cut_right(WIDE_ACTIONS_WIDTH * unit);
            let actions = side.centered(side.w, side.h.min(self.actions_height() * unit));
            panes.cut_right(PANE_GAP * unit);
            card.draw(ui.canvas, panes.inset(0.0, CARD_MARGIN * unit));
            sheet = Sheet::within(ui, actions);
        } else {
            sheet = begin::<Self>(context, ui, Text::ThisReplay, NARROW_SIZE, &[]);
            let needed = card.height(sheet.ui.canvas, sheet.width());
            let area = sheet.space(needed.max(LOWEST_CARD * unit));
            card.draw(sheet.ui.canvas, area);
        }
        self.draw_actions(&mut sheet, context);
        sheet.end();
        Text::ThisReplay
    }
}
