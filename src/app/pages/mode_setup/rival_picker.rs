//! The bots to choose from, by face, name and speed.
//!
//! Lengths in constants are in interface units.

use super::Message;
use crate::app::geometry::Rect;
use crate::app::language::{label, Text};
use crate::app::pages::modes::column_of;
use crate::app::store::records::{RecordTable, Records, TOP};
use crate::app::ui::button::Ui;
use crate::app::ui::icons::Icon;
use crate::app::ui::menu::Target;
use crate::app::ui::sheet::Sheet;
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::app::view::rivals::{Mood, Rival};
use crate::game::mode::Mode;

/// On a wide screen lower than this, all the cards are in one row.
const SHORT_SCREEN: f32 = 500.0;
const CARDS_A_ROW: usize = 4;
const GAP: f32 = 6.0;
/// A card this wide has room for its speed in words. On a narrower one, only the page's header has it.
const ROOMY_CARD: f32 = 140.0;
const ROOMY_HEIGHT: f32 = 140.0;
const SMALL_HEIGHT: f32 = 92.0;
const STAR_SIZE: f32 = 16.0;
/// How strongly the chosen card takes its bot's colour.
const CHOSEN_TINT: f32 = 0.22;

/// The levels of the bots that the player has beaten.
pub(super) fn beaten_levels(records: &Records, table: RecordTable) -> Vec<u32> {
    let mut levels = Vec::new();
    for entry in records.entries() {
        if entry.table == table && entry.merit().is_some() {
            levels.extend(entry.bot_level);
        }
    }
    // Ten wins against stronger bots push a weaker one's out of the records, and its star must not go with it.
    if let Some((_, last)) = records.top(table).nth(TOP - 1) {
        levels.extend(1..last.bot_level.unwrap_or(1));
    }
    levels
}

pub(super) fn draw(
    sheet: &mut Sheet<Message>,
    mode: Mode,
    chosen_level: u32,
    beaten_levels: &[u32],
) {
    let unit = sheet.unit();
    let screen = sheet.ui.canvas.size;
    let count = mode.bot_levels().count();
    let is_short = screen.h < SHORT_SCREEN * unit && screen.w > screen.h;
    let columns = if is_short {
        count
    } else {
        count.min(CARDS_A_ROW)
    };
    let is_roomy = sheet.width() / columns as f32 >= ROOMY_CARD * unit;
    let height = if is_roomy { ROOMY_HEIGHT } else { SMALL_HEIGHT };
    let mut row = Rect::default();
    for (index, level) in mode.bot_levels().enumerate() {
        if index % columns == 0 {
            row = sheet.space(height * unit);
        }
        let card = RivalCard {
            level,
            is_chosen: level == chosen_level,
            is_beaten: beaten_levels.contains(&level),
            is_roomy,
        };
        let area = column_of(row, columns, index % columns, GAP * unit);
        card.draw(&mut sheet.ui, area);
    }
}

struct RivalCard {
    level: u32,
    is_chosen: bool,
    is_beaten: bool,
    is_roomy: bool,
}

impl RivalCard {
    fn draw(&self, ui: &mut Ui<Message>, area: Rect) {
        let is_lit = ui.menu.add(Target {
            scrolls: true,
            ..Target::new(area, Some(Message::ChooseBot(self.level)))
        });
        ui.face(area, is_lit, false);

        let canvas = &mut *ui.canvas;
        let unit = canvas.unit;
        let rival = Rival::at_level(self.level);
        let color = rival.color(canvas);
        let mut mood = Mood::Calm;
        let mut ink = theme::QUIET;
        if self.is_chosen {
            let inside = area.inset(2.0 * unit, 2.0 * unit);
            canvas.rounded(inside, 6.0 * unit, color.faded(CHOSEN_TINT));
            mood = Mood::Pleased;
            ink = theme::WHITE;
        }

        let mut inside = area.inset(4.0 * unit, 8.0 * unit);
        if self.is_roomy {
            let speed = rival.stated_speed(canvas.style.language);
            let speed_pen = pen(13.0 * unit, theme::QUIET).centered();
            canvas.text(&speed, inside.cut_bottom(20.0 * unit), speed_pen);
            let name_pen = pen(18.0 * unit, theme::BRIGHT).centered();
            canvas.text(rival.name, inside.cut_bottom(26.0 * unit), name_pen);
        } else {
            let name_pen = pen(14.0 * unit, ink).centered();
            canvas.text(rival.name, inside.cut_bottom(20.0 * unit), name_pen);
        }
        rival.draw_face(canvas, inside.inset(8.0 * unit, 5.0 * unit), mood);

        let mut corners = area
            .inset(6.0 * unit, 5.0 * unit)
            .with_height(STAR_SIZE * unit);
        if self.is_roomy {
            let number = corners.moved(4.0 * unit, 2.0 * unit);
            canvas.text(&label!("{}", self.level), number, pen(13.0 * unit, ink));
        }
        if self.is_beaten {
            let star = corners.cut_right(STAR_SIZE * unit);
            canvas.icon(Icon::Star, star, STAR_SIZE * unit, theme::GOLD);
            if self.is_roomy && area.w > 1.4 * ROOMY_CARD * unit {
                let word = canvas.say(Text::Beaten);
                let word_pen = pen(11.0 * unit, theme::GOLD).right();
                canvas.text(word, corners.moved(-3.0 * unit, 0.0), word_pen);
            }
        }
    }
}
