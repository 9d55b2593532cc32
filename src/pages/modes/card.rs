//! A mode's card, which starts a game, and the small button on it that opens the mode's options.

use crate::context::Context;
use crate::geometry::{rect, Rect};
use crate::language::Text;
use crate::pages::game_words::{best_words, with_rules};
use crate::pages::{mode_pictures, mode_setup};
use crate::ui::button::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::icons::Icon;
use crate::ui::menu::{Action, Target};
use crate::ui::text::pen;
use crate::ui::theme::{self, Color};
use crate::view::figures;
use crate::view::rivals::Rival;
use engine::game::mode::Mode;
use engine::game::mode_columns::Choice;

pub(super) const HEIGHT: f32 = 100.0;
const PADDING: f32 = 10.0;
/// The most of a card's width that its picture takes.
const PICTURE_SHARE: f32 = 0.27;
const NARROW_PICTURE_SHARE: f32 = 0.2;
const NARROW_CARD: f32 = 340.0;

const NAME_SIZE: f32 = 20.0;
const NAME_HEIGHT: f32 = 26.0;
const ABOUT_SIZE: f32 = 13.0;
const STANDING_SIZE: f32 = 14.0;
const STANDING_HEIGHT: f32 = 22.0;
const PLAY_ICON_SIZE: f32 = 15.0;

const OPTIONS_WIDTH: f32 = 62.0;
const OPTIONS_HEIGHT: f32 = 56.0;
const OPTIONS_LABEL_SIZE: f32 = 11.0;
/// Where each of the icon's three knobs sits along its line.
const KNOB_SHARES: [f32; 3] = [0.7, 0.25, 0.55];

pub(super) struct ModeCard<'a> {
    pub mode: Mode,
    /// How far the mode's unfinished game has come, if it has one.
    pub progress: Option<&'a String>,
    pub start: Action,
    pub open_options: Action,
}

impl ModeCard<'_> {
    pub fn draw(&self, ui: &mut Ui, context: &Context, area: Rect) {
        let mode = self.mode;
        let has_options = mode_setup::has_options(mode);
        let mut main = area;
        let options = has_options.then(|| main.cut_right(OPTIONS_WIDTH));
        let is_lit = ui.menu.add(Target {
            scrolls: true,
            ..Target::new(main, Some(self.start))
        });
        ui.plate(area, is_lit, false);
        if let Some(options) = options {
            draw_options_button(ui, options, mode, self.open_options);
        }

        let share = if area.w < NARROW_CARD {
            NARROW_PICTURE_SHARE
        } else {
            PICTURE_SHARE
        };
        let mut words = main.inset(PADDING, PADDING);
        let picture = words.cut_left(words.h.min(area.w * share));
        let bot_level = mode_pictures::chosen_bot(mode, context.options());
        mode_pictures::draw(ui.canvas, picture, mode, bot_level);
        words.cut_left(PADDING * 1.2);
        if has_options {
            words.w += PADDING / 2.0;
        }

        let canvas = &mut *ui.canvas;
        let about = canvas.say(Text::about_mode(mode));
        let about_pen = pen(ABOUT_SIZE, theme::QUIET);
        let about_height = canvas.paragraph_height(about, words.w, about_pen.size);
        let standing = standing(context, mode, self.progress);
        let mut height = NAME_HEIGHT + about_height;
        if standing.is_some() {
            height += STANDING_HEIGHT;
        }
        words.y += (words.h - height) / 2.0;
        draw_name(canvas, context, words.cut_top(NAME_HEIGHT), mode, is_lit);
        canvas.paragraph(about, words.cut_top(about_height), about_pen);
        if let Some((text, color)) = standing {
            let line = words.cut_top(STANDING_HEIGHT);
            canvas.text(&text, line, pen(STANDING_SIZE, color));
        }
    }
}

fn draw_name(canvas: &mut Canvas, context: &Context, mut line: Rect, mode: Mode, is_lit: bool) {
    let name = canvas.say(Text::mode_name(mode));
    let width = canvas.text(name, line, pen(NAME_SIZE, theme::WHITE));
    line.cut_left(width + 2.0);
    let color = if is_lit { theme::ACCENT } else { theme::FRAME };
    let icon = line.cut_left(22.0);
    canvas.icon(Icon::Play, icon, PLAY_ICON_SIZE, color);

    let choice = notable_choice(context, mode);
    let choice_pen = pen(ABOUT_SIZE, theme::BRIGHT);
    if canvas.text_width(&choice, choice_pen.size) <= line.w {
        canvas.text(&choice, line, choice_pen);
    }
}

/// The card starts a game at once, so it shows the option that matters most: the opponent, the length or the level.
fn notable_choice(context: &Context, mode: Mode) -> String {
    let language = context.language();
    let options = context.options();
    let level = context.start_level(mode);
    let choice = if mode.offers(Choice::Opponent) && options.has_two_players(mode) {
        language.say(Text::SecondPerson).to_string()
    } else if mode.offers(Choice::Opponent) {
        Rival::at_level(options.bot_level_in(mode)).name.to_string()
    } else if let Some(amount) = context.record_table(mode).amount() {
        figures::amount(mode, amount, language)
    } else if level != *mode.start_levels().start() {
        language.fill(Text::AtLevel, &[&level])
    } else {
        String::new()
    };
    with_rules(choice, context.record_table(mode), language)
}

/// The card's last line: how far its unfinished game has come, or else the record.
fn standing(context: &Context, mode: Mode, unfinished: Option<&String>) -> Option<(String, Color)> {
    if let Some(progress) = unfinished {
        let words = context.language().fill(Text::LeftAt, &[progress]);
        return Some((words, theme::ACCENT));
    }
    Some((best_words(context, mode)?, theme::GOLD))
}

/// `strip` is as tall as the card, so that left and right reach it and a thumb can't miss it.
fn draw_options_button(ui: &mut Ui, strip: Rect, mode: Mode, action: Action) {
    let is_lit = ui.menu.add(Target {
        scrolls: true,
        ..Target::new(strip, Some(action))
    });
    let ink = if is_lit { theme::WHITE } else { theme::QUIET };
    if is_lit {
        ui.plate(strip, true, false);
    } else {
        let divider = strip.inset(0.0, 1.6 * PADDING);
        let divider = divider.with_width(ui.canvas.hairline());
        ui.canvas.fill(divider, theme::RAISED);
    }
    let mut button = strip.centered(strip.w - 6.0, OPTIONS_HEIGHT);
    let icon = button.cut_top(34.0).centered(20.0, 21.0);
    draw_sliders(ui.canvas, icon, ink);
    let name = if mode.offers(Choice::Opponent) {
        Text::Rivals
    } else {
        Text::ModeOptions
    };
    let label_pen = pen(OPTIONS_LABEL_SIZE, ink).centered();
    let label = button.cut_top(14.0);
    ui.canvas.text(ui.canvas.say(name), label, label_pen);
}

fn draw_sliders(canvas: &mut Canvas, area: Rect, color: Color) {
    let thickness = canvas.pixels.round(1.6);
    for (index, share) in KNOB_SHARES.into_iter().enumerate() {
        let (_, middle) = area.grid_cell(1, KNOB_SHARES.len(), index).center();
        let line = rect(area.x, middle - thickness / 2.0, area.w, thickness);
        canvas.fill(line, color.faded(0.6));
        canvas.dot((area.x + area.w * share, middle), 3.0, color);
    }
}
