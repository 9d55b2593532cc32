//! A mode's card, which starts a game, and the small button on it that opens the mode's options.
//!
//! Lengths in constants are in interface units.

use super::{pictures, Message};
use crate::app::context::Context;
use crate::app::geometry::{rect, Rect};
use crate::app::language::{Label, Text};
use crate::app::ui::button::Ui;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::icons::Icon;
use crate::app::ui::menu::Target;
use crate::app::ui::text::pen;
use crate::app::ui::theme::{self, Color};
use crate::app::view::figures;
use crate::app::view::rivals::Rival;
use crate::game::mode::Mode;
use crate::game::mode_columns::Choice;

pub(super) const LEAST_HEIGHT: f32 = 100.0;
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

/// `unfinished` is how far the mode's unfinished game has come.
pub(super) fn draw(
    ui: &mut Ui<Message>,
    context: &Context,
    area: Rect,
    mode: Mode,
    unfinished: Option<&String>,
) {
    let unit = ui.canvas.unit;
    let has_options = !mode.row().choices.is_empty();
    let mut main = area;
    let options = has_options.then(|| main.cut_right(OPTIONS_WIDTH * unit));
    let is_lit = ui.menu.add(Target {
        scrolls: true,
        ..Target::new(main, Some(Message::Start(mode)))
    });
    ui.face(area, is_lit, false);
    if let Some(options) = options {
        draw_options_button(ui, options, mode);
    }

    let padding = PADDING * unit;
    let share = if area.w < NARROW_CARD * unit {
        NARROW_PICTURE_SHARE
    } else {
        PICTURE_SHARE
    };
    let mut words = main.inset(padding, padding);
    let picture = words.cut_left(words.h.min(area.w * share));
    let bot_level = pictures::chosen_bot(mode, context.options());
    pictures::draw(ui.canvas, picture, mode, bot_level);
    words.cut_left(padding * 1.2);
    if has_options {
        words.w += padding / 2.0;
    }

    let canvas = &mut *ui.canvas;
    let about = canvas.say(Text::about_mode(mode));
    let about_pen = pen(ABOUT_SIZE * unit, theme::QUIET);
    let about_height = canvas.paragraph_height(about, words.w, about_pen.size);
    let standing = standing(context, mode, unfinished);
    let mut height = NAME_HEIGHT * unit + about_height;
    if standing.is_some() {
        height += STANDING_HEIGHT * unit;
    }
    words.y += (words.h - height) / 2.0;
    draw_name(
        canvas,
        context,
        words.cut_top(NAME_HEIGHT * unit),
        mode,
        is_lit,
    );
    canvas.paragraph(about, words.cut_top(about_height), about_pen);
    if let Some((text, color)) = standing {
        let line = words.cut_top(STANDING_HEIGHT * unit);
        canvas.text(&text, line, pen(STANDING_SIZE * unit, color));
    }
}

fn draw_name(canvas: &mut Canvas, context: &Context, mut line: Rect, mode: Mode, is_lit: bool) {
    let unit = canvas.unit;
    let name = canvas.say(Text::mode_name(mode));
    let width = canvas.text(name, line, pen(NAME_SIZE * unit, theme::WHITE));
    line.cut_left(width + 2.0 * unit);
    let color = if is_lit { theme::ACCENT } else { theme::FRAME };
    let icon = line.cut_left(22.0 * unit);
    canvas.icon(Icon::Play, icon, PLAY_ICON_SIZE * unit, color);

    let choice = notable_choice(context, mode);
    let choice_pen = pen(ABOUT_SIZE * unit, theme::BRIGHT);
    if canvas.text_width(&choice, choice_pen.size) <= line.w {
        canvas.text(&choice, line, choice_pen);
    }
}

/// The card starts a game at once, so it names the choice that would surprise a player most.
fn notable_choice(context: &Context, mode: Mode) -> Label {
    let language = context.language();
    let options = context.options();
    let level = context.start_level(mode);
    if mode.offers(Choice::Opponent) && options.two_players {
        Label::of(&language.say(Text::SecondPerson))
    } else if mode.offers(Choice::Opponent) {
        Label::of(&Rival::at_level(options.bot_level_in(mode)).name)
    } else if let Some(amount) = context.record_table(mode).amount() {
        figures::amount(mode, amount, language)
    } else if level != *mode.start_levels().start() {
        language.fill_label(Text::AtLevel, &[&level])
    } else {
        Label::EMPTY
    }
}

fn standing(context: &Context, mode: Mode, unfinished: Option<&String>) -> Option<(Label, Color)> {
    if let Some(progress) = unfinished {
        let words = context.language().fill_label(Text::LeftAt, &[progress]);
        return Some((words, theme::ACCENT));
    }
    Some((best_words(context, mode)?, theme::GOLD))
}

/// As in "Best 12,300" or "You beat Sprout".
pub(crate) fn best_words(context: &Context, mode: Mode) -> Option<Label> {
    let language = context.language();
    let entry = context.best_in(mode)?;
    let text = match entry.bot_level {
        Some(_) => Text::YouBeat,
        None => Text::BestIs,
    };
    Some(language.fill_label(text, &[&figures::best(Some(entry), language)]))
}

/// `strip` is as tall as the card, so that left and right reach it and a thumb can't miss it.
fn draw_options_button(ui: &mut Ui<Message>, strip: Rect, mode: Mode) {
    let unit = ui.canvas.unit;
    let is_lit = ui.menu.add(Target {
        scrolls: true,
        ..Target::new(strip, Some(Message::Options(mode)))
    });
    let ink = if is_lit { theme::WHITE } else { theme::QUIET };
    if is_lit {
        ui.face(strip, true, false);
    } else {
        let divider = strip.inset(0.0, 1.6 * PADDING * unit);
        let divider = divider.with_width(ui.canvas.hairline());
        ui.canvas.fill(divider.snapped(), theme::RAISED);
    }
    let mut button = strip.centered(strip.w - 6.0 * unit, OPTIONS_HEIGHT * unit);
    let icon = button
        .cut_top(34.0 * unit)
        .centered(20.0 * unit, 21.0 * unit);
    draw_sliders(ui.canvas, icon, ink);
    let name = if mode.offers(Choice::Opponent) {
        Text::Rivals
    } else {
        Text::ModeOptions
    };
    let label_pen = pen(OPTIONS_LABEL_SIZE * unit, ink).centered();
    let label = button.cut_top(14.0 * unit);
    ui.canvas.text(ui.canvas.say(name), label, label_pen);
}

fn draw_sliders(canvas: &mut Canvas, area: Rect, color: Color) {
    let thickness = (1.6 * canvas.unit).round();
    for (index, share) in KNOB_SHARES.into_iter().enumerate() {
        let (_, middle) = area.grid_cell(1, KNOB_SHARES.len(), index).center();
        let middle = middle.round();
        let line = rect(area.x, middle - thickness / 2.0, area.w, thickness);
        canvas.fill(line.snapped(), color.faded(0.6));
        canvas.dot((area.x + area.w * share, middle), 3.0 * canvas.unit, color);
    }
}
