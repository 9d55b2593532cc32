//! The strip under a replay: the keys that are down, the scrub bar and the buttons.

use super::marks::Marks;
use super::message::Message;
use super::playhead::Playhead;
use crate::app::geometry::{rect, Rect};
use crate::app::language::{label, Label, Language, Text};
use crate::app::ui::button::{Ui, Weight};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::icons::Icon;
use crate::app::ui::menu::Target;
use crate::app::ui::metrics::TOUCH_SIZE;
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::app::view::names;
use crate::game::button::Button;

/// In interface units.
const ROOM_FOR_KEYS_AND_LEGEND: f32 = 680.0;
const BACKING_OPACITY: f32 = 0.75;

struct TransportButton<'a> {
    icon: Option<Icon>,
    text: &'a str,
    message: Message,
    /// Against 1 for an icon. With 0 it is left out.
    width: f32,
}

pub(super) fn draw(ui: &mut Ui<Message>, area: Rect, playhead: &Playhead, marks: &Marks) {
    let unit = ui.canvas.unit;
    // The buttons would be lost against some of the backdrop's colours.
    let screen = ui.canvas.size;
    let foot = rect(0.0, area.y, screen.w, screen.h - area.y);
    ui.canvas
        .fill(foot.snapped(), theme::WELL.faded(BACKING_OPACITY));
    let width = (area.w - 12.0 * unit).min(760.0 * unit);
    let mut area = area.centered(width, area.h - 4.0 * unit);
    let top = area.cut_top(22.0 * unit).inset(10.0 * unit, 0.0);
    let bottom = area.cut_bottom((TOUCH_SIZE + 2.0) * unit);
    let track = area.inset(12.0 * unit, 0.0);
    draw_top_line(ui.canvas, top, playhead, marks);
    marks.draw(ui.canvas, track);
    draw_scrub_bar(ui, track, playhead);
    draw_buttons(ui, bottom, playhead);
}

/// The keys, what the marks mean, and the time. A narrow screen explains the marks when it is paused.
fn draw_top_line(canvas: &mut Canvas, mut area: Rect, playhead: &Playhead, marks: &Marks) {
    let unit = canvas.unit;
    let is_narrow = area.w < ROOM_FOR_KEYS_AND_LEGEND * unit;
    let explains_marks = !marks.is_empty() && (!is_narrow || !playhead.is_running);
    if !is_narrow || !explains_marks {
        draw_keys(canvas, &mut area, playhead);
        let now = canvas.style.language.clock(playhead.now_ms(), 0);
        let end = canvas.style.language.clock(playhead.end_ms(), 0);
        let time_pen = pen(14.0 * unit, theme::QUIET).right();
        let width = canvas.text(&label!("{now} / {end}"), area, time_pen);
        area.cut_right(width);
        area = area.inset(10.0 * unit, 0.0);
    }
    if explains_marks {
        marks.explain(canvas, area, playhead.now_ms());
    }
}

fn draw_keys(canvas: &mut Canvas, area: &mut Rect, playhead: &Playhead) {
    let unit = canvas.unit;
    for button in Button::ALL {
        let cap = area.cut_left(23.0 * unit).inset(unit, 0.0);
        let (face, ink) = if playhead.is_lit(button) {
            (theme::ACCENT, theme::WELL)
        } else {
            (theme::PANEL, theme::QUIET)
        };
        canvas.rounded(cap, 4.0 * unit, face);
        canvas.icon(names::icon(button), cap, 14.0 * unit, ink);
    }
}

fn draw_scrub_bar(ui: &mut Ui<Message>, track: Rect, playhead: &Playhead) {
    let is_lit = ui.menu.add(Target {
        adjust: Some([Message::SkipBack, Message::SkipOn]),
        slide: Some(Message::Seek),
        ..Target::new(track, Some(Message::PlayOrPause))
    });
    let share = playhead.now_ms() as f32 / playhead.end_ms().max(1) as f32;
    let handle = (track.x + track.w * share, track.center().1);
    let radius = if is_lit { 9.0 } else { 6.0 } * ui.canvas.unit;
    ui.canvas.progress_bar(track, share, theme::QUIET);
    ui.canvas.dot(handle, radius, theme::WHITE);
}

fn draw_buttons(ui: &mut Ui<Message>, area: Rect, playhead: &Playhead) {
    let language = ui.canvas.style.language;
    let icon = |icon, message| TransportButton {
        icon: Some(icon),
        text: "",
        message,
        width: 1.0,
    };
    let words = |text, message, width| TransportButton {
        icon: None,
        text,
        message,
        width,
    };
    let play_or_pause = if playhead.is_running {
        Icon::Pause
    } else {
        Icon::Play
    };
    let speed = speed_label(playhead.speed(), language);
    // On a narrow screen, Play from here is only in the menu.
    let take_over_width = if area.w > 600.0 * ui.canvas.unit {
        2.4
    } else {
        0.0
    };
    let buttons = [
        icon(Icon::StepBack, Message::PreviousPiece),
        icon(play_or_pause, Message::PlayOrPause),
        icon(Icon::StepOn, Message::NextPiece),
        words(&speed, Message::CycleSpeed, 1.2),
        words(language.say(Text::Review), Message::Review, 1.6),
        words(
            language.say(Text::PlayFromHere),
            Message::PlayFromHere,
            take_over_width,
        ),
        icon(Icon::More, Message::OpenMenu),
    ];
    let total_width: f32 = buttons.iter().map(|button| button.width).sum();
    let mut row = area;
    for button in buttons.iter().filter(|button| button.width > 0.0) {
        let slot = row.cut_left(area.w * button.width / total_width);
        let target = Target {
            is_first: matches!(button.message, Message::PlayOrPause),
            repeats: button.message.repeats(),
            ..Target::new(slot, Some(button.message))
        };
        ui.button(target, button.icon, button.text, Weight::Plain);
    }
}

/// With only as many decimals as it needs: 0.25×, 0.5×, 1×.
fn speed_label(speed: f64, language: Language) -> Label {
    let number = label!("{speed}");
    match number.split_once('.') {
        Some((whole, decimals)) => label!("{whole}{}{decimals}×", language.say(Text::DecimalMark)),
        None => label!("{number}×"),
    }
}
