//! A mode's games, newest first, and the buttons that open a game from elsewhere.

use super::message::Message;
use super::table::{GameRow, GameTable};
use crate::context::Context;
use crate::language::Text;
use crate::navigation::Offer;
use crate::store::records::Entry;
use crate::ui::button::{Weight, BUTTON_HEIGHT};
use crate::ui::icons::Icon;
use crate::ui::menu::Target;
use crate::ui::sheet::Sheet;
use engine::game::mode::Mode;

/// The list starts short, so that the buttons under it are easy to find.
const GAMES_AT_FIRST: usize = 8;
const GAMES_ADDED: usize = 30;
const FILE_BUTTONS_WIDTH: f32 = 480.0;

pub(super) struct RecentGames {
    mode: Mode,
    games_shown: usize,
}

impl RecentGames {
    pub fn new(mode: Mode) -> RecentGames {
        RecentGames {
            mode,
            games_shown: GAMES_AT_FIRST,
        }
    }

    pub fn show_more(&mut self) {
        self.games_shown += GAMES_ADDED;
    }

    pub fn is_empty(&self, context: &Context) -> bool {
        self.newest_first(context).next().is_none()
    }

    pub fn draw(&self, sheet: &mut Sheet, context: &Context, offer: Offer<Message>) {
        let table = GameTable::of_recent_games(context, self.mode);
        table.draw_headings(sheet);
        let mut games = self.newest_first(context);
        for (index, entry) in games.by_ref().take(self.games_shown) {
            let row = GameRow {
                entry,
                rank: context.store.records().rank_of(entry),
                open: offer(Message::OpenGame(index)),
            };
            table.draw_row(sheet, row);
        }
        if games.next().is_some() {
            sheet.button(Text::ShowMore, offer(Message::ShowMore), Weight::Plain);
        }
    }

    /// Each game comes with its index in `Records::entries`.
    fn newest_first<'a>(&self, context: &'a Context) -> impl Iterator<Item = (usize, &'a Entry)> {
        let mode = self.mode;
        let games = context.store.records().entries().iter().enumerate().rev();
        games.filter(move |(_, entry)| entry.table.mode == mode)
    }
}

pub(super) fn draw_file_buttons(sheet: &mut Sheet, offer: Offer<Message>) {
    let row = sheet.space(BUTTON_HEIGHT);
    let row = row.centered(row.w.min(FILE_BUTTONS_WIDTH), row.h);
    let has_room_for_icons = row.w >= FILE_BUTTONS_WIDTH;
    let buttons = [
        (Icon::Folder, Text::OpenFile, Message::OpenFile),
        (Icon::Link, Text::PasteLink, Message::PasteLink),
    ];
    for (index, (icon, text, message)) in buttons.into_iter().enumerate() {
        let area = row.grid_cell(buttons.len(), 1, index);
        let target = Target {
            scrolls: true,
            has_neighbours: true,
            ..Target::new(area, Some(offer(message)))
        };
        let icon = has_room_for_icons.then_some(icon);
        sheet
            .ui
            .button(target, icon, sheet.say(text), Weight::Plain);
    }
}
