//! The bots to choose from, each with its portrait, name and speed.

use crate::geometry::Rect;
use crate::language::Text;
use crate::pages::widgets::card_grid;
use crate::settings::Options;
use crate::store::Store;
use crate::ui::button::Ui;
use crate::ui::icons::Icon;
use crate::ui::menu::{Action, Target};
use crate::ui::sheet::Sheet;
use crate::ui::text::pen;
use crate::ui::theme;
use crate::view::rivals::{Mood, Rival};
use engine::game::mode::Mode;
use engine::game::mode_columns::Choice;
use std::collections::BTreeSet;

/// On a wide screen lower than this, all the cards are in one row.
const SHORT_SCREEN: f32 = 500.0;
const CARDS_A_ROW: usize = 4;
/// A card this wide has room for its speed in words. On a narrower one, only the page's header has it.
const ROOMY_CARD: f32 = 140.0;
const ROOMY_HEIGHT: f32 = 140.0;
const SMALL_HEIGHT: f32 = 100.0;
const STAR_SIZE: f32 = 16.0;
/// How strongly the chosen card takes its bot's colour.
const CHOSEN_TINT: f32 = 0.22;

/// The levels of the bots that the player has beaten.
pub(super) fn beaten_levels(store: &Store, mode: Mode) -> Vec<u32> {
    if !mode.offers(Choice::Opponent) {
        return Vec::new();
    }
    let mut levels = BTreeSet::new();
    for entry in store.records().entries() {
        if entry.table.mode == mode && entry.merit().is_some() {
            levels.extend(entry.bot_level);
        }
    }
    // The history still has a win that better ones have pushed out of the records. Its result is the bot's level.
    for game in store.history().games_in(mode) {
        levels.extend(game.result.and_then(|level| u32::try_from(level).ok()));
    }
    levels.into_iter().collect()
}

pub(super) fn draw(
    sheet: &mut Sheet,
    mode: Mode,
    options: &Options,
    beaten_levels: &[u32],
    choose: &dyn Fn(u32) -> Action,
) {
    let screen = sheet.ui.canvas.size;
    let count = mode.bot_levels().count();
    let is_short = screen.h < SHORT_SCREEN && screen.w > screen.h;
    let columns = if is_short {
        count
    } else {
        count.min(CARDS_A_ROW)
    };
    let is_roomy = sheet.width() / columns as f32 >= ROOMY_CARD;
    let height = if is_roomy { ROOMY_HEIGHT } else { SMALL_HEIGHT };
    let areas = card_grid(sheet, count, columns, height);
    for (level, area) in mode.bot_levels().zip(areas) {
        let card = RivalCard {
            level,
            mode,
            speed: options.bot_speed_in(mode),
            is_chosen: level == options.bot_level_in(mode),
            is_beaten: beaten_levels.contains(&level),
            is_roomy,
        };
        card.draw(&mut sheet.ui, area, choose(level));
    }
}

struct RivalCard {
    level: u32,
    mode: Mode,
    speed: u32,
    is_chosen: bool,
    is_beaten: bool,
    is_roomy: bool,
}

impl RivalCard {
    fn draw(&self, ui: &mut Ui, area: Rect, choose: Action) {
        let is_lit = ui.menu.add(Target {
            scrolls: true,
            ..Target::new(area, Some(choose))
        });
        ui.plate(area, is_lit, false);

        let canvas = &mut *ui.canvas;
        let rival = Rival::at_level(self.level);
        let color = rival.color(canvas);
        let mut mood = Mood::Calm;
        let mut ink = theme::QUIET;
        if self.is_chosen {
            let inside = area.inset(2.0, 2.0);
            canvas.rounded(inside, 6.0, color.faded(CHOSEN_TINT));
            mood = Mood::Pleased;
            ink = theme::WHITE;
        }

        let mut inside = area.inset(4.0, 8.0);
        if self.is_roomy {
            let language = canvas.style.language;
            let speed = if self.mode.is_colour() {
                rival.stated_speed(self.speed, language)
            } else {
                language.fill(Text::StatedAttack, &[&rival.attack_a_minute(self.speed)])
            };
            let speed_pen = pen(13.0, theme::QUIET).centered();
            canvas.text(&speed, inside.cut_bottom(20.0), speed_pen);
            let name_pen = pen(18.0, theme::BRIGHT).centered();
            canvas.text(rival.name, inside.cut_bottom(26.0), name_pen);
        } else {
            if !self.mode.is_colour() {
                let rate = format!("{} APM", rival.attack_a_minute(self.speed));
                canvas.text(
                    &rate,
                    inside.cut_bottom(14.0),
                    pen(11.0, theme::QUIET).centered(),
                );
            }
            let name_pen = pen(14.0, ink).centered();
            canvas.text(rival.name, inside.cut_bottom(20.0), name_pen);
        }
        rival.draw_face(canvas, inside.inset(8.0, 5.0), mood);

        let mut corners = area.inset(6.0, 5.0).with_height(STAR_SIZE);
        if self.is_roomy {
            let number = corners.moved(4.0, 2.0);
            canvas.text(&self.level.to_string(), number, pen(13.0, ink));
        }
        if self.is_beaten {
            let star = corners.cut_right(STAR_SIZE);
            canvas.icon(Icon::Star, star, STAR_SIZE, theme::GOLD);
            if self.is_roomy && area.w > 1.4 * ROOMY_CARD {
                let word = canvas.say(Text::Beaten);
                let word_pen = pen(11.0, theme::GOLD).right();
                canvas.text(word, corners.moved(-3.0, 0.0), word_pen);
            }
        }
    }
}
