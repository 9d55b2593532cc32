//! What can be done with one replay.

mod card;

use super::challenge::{can_be_raced, SharePage};
use super::confirm::ConfirmPage;
use super::game_words::{opponent_name, table_name};
use super::review::ReviewPage;
use super::widgets::{self, begin, is_wide, title_bar, PageSize, PANE_GAP};
use crate::context::{Context, Request};
use crate::language::{Language, Text};
use crate::navigation::{unexpected, Answer, GameSource, Offer, Page, Step};
use crate::store::records::Entry;
use crate::store::StoreError;
use crate::ui::button::{Ui, Weight, BUTTON_HEIGHT};
use crate::ui::sheet::{row, Row, Sheet};
use crate::view::figures;
use card::{fullest_moment, ReplayCard};
use engine::game::Game;
use engine::replay::{Replay, Standing};

const NARROW_SIZE: PageSize = (440.0, None);
const LOWEST_CARD: f32 = 170.0;
const WIDE_WIDTH: f32 = 960.0;
const WIDE_HEIGHT: f32 = 500.0;
const WIDE_ACTIONS_WIDTH: f32 = 340.0;
/// The margin above and below the card.
const CARD_MARGIN: f32 = 5.0;
/// How much taller than a button the row for Keep is, with the margins of the rows.
const KEEP_EXTRA_HEIGHT: f32 = 19.0;

pub(crate) struct ReplayPage {
    replay: Replay,
    entry: Entry,
    /// A moment of the game, for its picture.
    moment: Game,
    opened_from: OpenedFrom,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum OpenedFrom {
    Viewer,
    MyGames,
    /// The page of a match from another stacker.
    Match,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Watch,
    PlayFromHere,
    Review,
    WatchOpponent,
    ReviewOpponent,
    CopyLink,
    Challenge,
    Export,
    ToggleKeep,
    AskToDelete,
    Back,
}

impl ReplayPage {
    pub fn in_viewer(replay: Replay) -> ReplayPage {
        ReplayPage::new(replay, OpenedFrom::Viewer)
    }

    pub(super) fn of_round(replay: Replay) -> ReplayPage {
        ReplayPage::new(replay, OpenedFrom::Match)
    }

    fn new(replay: Replay, opened_from: OpenedFrom) -> ReplayPage {
        let entry = Entry::new(&replay, Standing::of(&replay.play()));
        ReplayPage {
            moment: fullest_moment(&replay),
            replay,
            entry,
            opened_from,
        }
    }

    /// Opens the page of the game at this place among the records, or says why it can't.
    pub(super) fn open_saved(context: &mut Context, index: usize) -> Step {
        let Some(entry) = context.store.records().entries().get(index).cloned() else {
            return Step::Stay;
        };
        match context.store.replay_of(&entry) {
            Ok(replay) => Step::push(ReplayPage {
                moment: fullest_moment(&replay),
                replay,
                entry,
                opened_from: OpenedFrom::MyGames,
            }),
            Err(StoreError::UnderWay) => Step::Later,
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

    /// As in "Sprint (1:21.432)".
    fn heading(&self, context: &Context) -> String {
        let name = table_name(self.entry.table, context.language());
        let headline = figures::headline(&self.entry, context.language());
        format!("{name} ({headline})")
    }

    fn ask_to_delete(&self, context: &Context) -> Step {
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
        Step::push(question)
    }

    fn delete(&self, context: &mut Context) -> Step {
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

    /// The second player of an imported round, whose game can be studied too.
    fn opponent(&self, language: Language) -> Option<String> {
        let mark = self.entry.imported.as_ref()?;
        if mark.played_on {
            return None;
        }
        opponent_name(&self.entry, language)
    }

    fn opponent_buttons(&self, language: Language) -> Vec<(String, Message)> {
        let Some(name) = self.opponent(language) else {
            return Vec::new();
        };
        let words = |text| language.fill(text, &[&name]);
        vec![
            (words(Text::WatchPlayer), Message::WatchOpponent),
            (words(Text::ReviewPlayer), Message::ReviewOpponent),
        ]
    }

    fn actions_height(&self, language: Language) -> f32 {
        let can_delete = self.opened_from == OpenedFrom::MyGames;
        let rows = 5 + u8::from(can_delete) + u8::from(can_be_raced(&self.entry));
        let rows = rows + self.opponent_buttons(language).len() as u8;
        f32::from(rows) * BUTTON_HEIGHT + KEEP_EXTRA_HEIGHT
    }

    fn draw_actions(&self, sheet: &mut Sheet, context: &Context, offer: Offer<Message>) {
        if self.opened_from == OpenedFrom::Viewer {
            sheet.button(
                Text::PlayFromHere,
                offer(Message::PlayFromHere),
                Weight::Main,
            );
        } else {
            sheet.button(Text::Watch, offer(Message::Watch), Weight::Main);
        }
        sheet.button(Text::Review, offer(Message::Review), Weight::Plain);
        for (words, message) in self.opponent_buttons(context.language()) {
            sheet.button_with_name(&words, offer(message));
        }
        if can_be_raced(&self.entry) {
            sheet.button(
                Text::RaceOrChallenge,
                offer(Message::Challenge),
                Weight::Plain,
            );
        }
        let send = context.share_label();
        sheet.button(send, offer(Message::CopyLink), Weight::Plain);
        sheet.button(Text::ExportFile, offer(Message::Export), Weight::Plain);
        let keep = Row {
            detail: sheet.say(Text::AboutKeep),
            ..row(sheet.say(Text::Keep))
        };
        sheet.toggle(
            keep,
            self.is_kept(context),
            offer(Message::ToggleKeep),
            None,
        );
        if self.opened_from == OpenedFrom::MyGames {
            sheet.button(
                Text::DeleteGame,
                offer(Message::AskToDelete),
                Weight::Danger,
            );
        }
    }
}

impl Page for ReplayPage {
    type Message = Message;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        match message {
            Message::Watch => return Step::side_trip(GameSource::Watch(self.replay.clone())),
            Message::PlayFromHere => return Step::PopWith(Answer::PlayFromHere),
            Message::Review => return ReviewPage::open(context, &self.replay),
            Message::WatchOpponent => {
                if let Some(swapped) = self.replay.with_wells_swapped() {
                    return Step::side_trip(GameSource::Watch(swapped));
                }
            }
            Message::ReviewOpponent => {
                if let Some(swapped) = self.replay.with_wells_swapped() {
                    return ReviewPage::open(context, &swapped);
                }
            }
            Message::CopyLink => context.share_link(&self.replay.to_fragment()),
            Message::Challenge => return SharePage::open(context, &self.replay, None),
            Message::Export => context.request(Request::Export {
                name: format!("stackwell-{}", self.entry.file_name()),
                text: self.replay.to_file(),
            }),
            Message::ToggleKeep => self.toggle_keep(context),
            Message::AskToDelete => return self.ask_to_delete(context),
            Message::Back => return Step::Pop,
        }
        Step::Stay
    }

    fn answered(&mut self, context: &mut Context, answer: Answer) -> Step {
        match answer {
            Answer::Confirmed => self.delete(context),
            other => unexpected(other),
        }
    }

    /// Another window may have deleted the game.
    fn advance(&mut self, context: &mut Context) -> Step {
        let is_listed = context.store.records().find(&self.entry).is_some();
        if is_listed || self.opened_from != OpenedFrom::MyGames {
            Step::Stay
        } else {
            Step::Pop
        }
    }

    fn draw(&self, context: &Context, mut ui: Ui, offer: Offer<Message>) -> Text {
        // Only the records know whose game it is.
        let saved = context.store.records().find(&self.entry);
        let card = ReplayCard::new(context, saved.unwrap_or(&self.entry), &self.moment);
        let mut sheet;
        if is_wide(context) {
            title_bar(context, &mut ui, Text::ThisReplay);
            let body = widgets::body(context, WIDE_WIDTH);
            let mut panes = body.centered(body.w, body.h.min(WIDE_HEIGHT));
            let side = panes.cut_right(WIDE_ACTIONS_WIDTH);
            let actions_height = self.actions_height(context.language());
            let actions = side.centered(side.w, side.h.min(actions_height));
            panes.cut_right(PANE_GAP);
            card.draw(ui.canvas, panes.inset(0.0, CARD_MARGIN));
            sheet = Sheet::within(ui, actions);
        } else {
            sheet = begin(context, ui, Text::ThisReplay, NARROW_SIZE, &[]);
            let needed = card.height(sheet.ui.canvas, sheet.width());
            let area = sheet.space(needed.max(LOWEST_CARD));
            card.draw(sheet.ui.canvas, area);
        }
        self.draw_actions(&mut sheet, context, offer);
        sheet.end();
        Text::ThisReplay
    }
}
