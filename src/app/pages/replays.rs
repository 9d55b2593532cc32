//! The list of saved games, newest first.

use super::game_rows::{draw_empty_list, Column, EmptyListPicture, GameRow, GameTable};
use super::replay::ReplayPage;
use super::widgets::{self, title_bar};
use crate::app::context::{Context, Request};
use crate::app::geometry::Rect;
use crate::app::language::Text;
use crate::app::navigation::{NoAnswer, Page, Step};
use crate::app::ui::button::{Ui, Weight, BUTTON_HEIGHT};
use crate::app::ui::icons::Icon;
use crate::app::ui::menu::Target;
use crate::app::ui::sheet::Sheet;

/// In interface units.
const WIDTH: f32 = 1040.0;
const FOOTER_WIDTH: f32 = 520.0;
const GAP_OVER_FOOTER: f32 = 4.0;

const COLUMNS: &[Column] = &[
    Column::Mode,
    Column::Headline(Text::ResultColumn),
    Column::Lines,
    Column::Time,
    Column::Date,
    Column::Note,
];

/// The sign on a play button.
#[rustfmt::skip]
const PLAY_SIGN: EmptyListPicture = [
    "...I......",
    "...II.....",
    "...III....",
    "...IIII...",
    "...III....",
    "...II.....",
    "...I......",
];

/// The list starts with this many games, and grows by as many when asked.
const GAMES_AT_A_TIME: usize = 30;

pub(crate) struct ReplaysPage {
    games_shown: usize,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    OpenFile,
    PasteLink,
    /// By its place among all the records.
    OpenGame(usize),
    ShowMore,
    Back,
}

impl ReplaysPage {
    pub fn new() -> ReplaysPage {
        ReplaysPage {
            games_shown: GAMES_AT_A_TIME,
        }
    }

    fn draw_games(&self, sheet: &mut Sheet<Message>, context: &Context) {
        let records = context.store.records();
        let newest_first = records.entries().iter().enumerate().rev();
        let mut games = newest_first
            .filter(|(_, entry)| entry.replay.is_some())
            .peekable();
        if games.peek().is_none() {
            let advice = sheet.say(Text::AboutReplayList);
            return draw_empty_list(sheet, PLAY_SIGN, Text::NoReplays, advice);
        }

        let ranks = records.ranks();
        let table = GameTable {
            context,
            columns: COLUMNS,
        };
        table.draw_headings(sheet);
        for (index, entry) in games.by_ref().take(self.games_shown) {
            let is_best = ranks[index] == Some(0);
            // A star marks the games that are never pruned.
            let icon = if entry.kept || is_best {
                Icon::Star
            } else {
                Icon::Right
            };
            let target = Target {
                is_first: true,
                ..Target::new(Rect::default(), Some(Message::OpenGame(index)))
            };
            let row = GameRow {
                entry,
                rank: None,
                is_best,
                icon: Some(icon),
                target,
            };
            table.draw_row(sheet, row);
        }
        if games.peek().is_some() {
            sheet.button(Text::ShowMore, Message::ShowMore, Weight::Plain);
        }
    }
}

impl Page for ReplaysPage {
    type Message = Message;
    type Answer = NoAnswer;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step<Self> {
        match message {
            Message::OpenFile => context.request(Request::PickFile),
            Message::PasteLink => context.request(Request::Paste),
            Message::OpenGame(index) => return ReplayPage::open_saved(context, index),
            Message::ShowMore => self.games_shown += GAMES_AT_A_TIME,
            Message::Back => return Step::Pop,
        }
        Step::Stay
    }

    fn draw(&self, context: &Context, mut ui: Ui<Message>) -> Text {
        let unit = ui.canvas.unit;
        title_bar(context, &mut ui, Text::Replays, Message::Back);
        let mut body = widgets::body(context, WIDTH);
        draw_footer(&mut ui, body.cut_bottom(BUTTON_HEIGHT * unit));
        body.cut_bottom(GAP_OVER_FOOTER * unit);
        let mut sheet = Sheet::within(ui, body);
        self.draw_games(&mut sheet, context);
        sheet.end();
        Text::Replays
    }
}

fn draw_footer(ui: &mut Ui<Message>, area: Rect) {
    let area = area.centered(area.w.min(FOOTER_WIDTH * ui.canvas.unit), area.h);
    let buttons = [
        (Icon::Folder, Text::OpenFile, Message::OpenFile),
        (Icon::Link, Text::PasteLink, Message::PasteLink),
    ];
    for (index, (icon, text, message)) in buttons.into_iter().enumerate() {
        let target = Target::new(area.grid_cell(buttons.len(), 1, index), Some(message));
        // On a phone the words need all the room.
        let has_room = area.w >= FOOTER_WIDTH * ui.canvas.unit;
        ui.button(
            target,
            has_room.then_some(icon),
            ui.canvas.say(text),
            Weight::Plain,
        );
    }
}
