//! The strip under a replay: the keys that are down, the scrub bar and the buttons.

use super::marks::Marks;
use super::message::Message;
use super::playhead::Playhead;
use crate::geometry::{rect, Rect};
use crate::language::{Language, Text};
use crate::navigation::Offer;
use crate::ui::button::{Ui, Weight};
use crate::ui::canvas::Canvas;
use crate::ui::charts::draw_progress_bar;
use crate::ui::icons::Icon;
use crate::ui::menu::Target;
use crate::ui::metrics::TOUCH_SIZE;
use crate::ui::text::pen;
use crate::ui::theme;
use crate::view::names;
use engine::game::button::Button;

/// A strip this wide has room for both the keys and the legend.
const ROOM_FOR_KEYS_AND_LEGEND: f32 = 680.0;
const BACKING_OPACITY: f32 = 0.75;

struct TransportButton<'a> {
    icon: Option<Icon>,
    text: &'a str,
    message: Message,
    /// Its width relative to an icon button's. A width of 0 leaves it out.
    width: f32,
}

pub(super) fn draw(
    ui: &mut Ui,
    area: Rect,
    playhead: &Playhead,
    marks: &Marks,
    offer: Offer<Message>,
) {
    // The strip gets a dark backing, because the buttons would be lost against some of the backdrop's colours.
    let screen = ui.canvas.size;
    let foot = rect(0.0, area.y, screen.w, screen.h - area.y);
    ui.canvas.fill(foot, theme::WELL.faded(BACKING_OPACITY));
    let width = (area.w - 12.0).min(760.0);
    let mut area = area.centered(width, area.h - 4.0);
    let top = area.cut_top(22.0).inset(10.0, 0.0);
    let bottom = area.cut_bottom(TOUCH_SIZE + 2.0);
    let track = area.inset(12.0, 0.0);
    draw_top_line(ui.canvas, top, playhead, marks);
    marks.draw(ui.canvas, track);
    draw_scrub_bar(ui, track, playhead, offer);
    draw_buttons(ui, bottom, playhead, offer);
}

/// Draws the keys, the legend and the time. A narrow screen shows only the legend when paused, and otherwise the rest.
fn draw_top_line(canvas: &mut Canvas, mut area: Rect, playhead: &Playhead, marks: &Marks) {
    let is_narrow = area.w < ROOM_FOR_KEYS_AND_LEGEND;
    let explains_marks = !marks.is_empty() && (!is_narrow || !playhead.is_running);
    if !is_narrow || !explains_marks {
        draw_keys(canvas, &mut area, playhead);
        let now = canvas.style.language.clock(playhead.now_ms(), 0);
        let end = canvas.style.language.clock(playhead.end_ms(), 0);
        let time_pen = pen(14.0, theme::QUIET).right();
        let width = canvas.text(&format!("{now} / {end}"), area, time_pen);
        area.cut_right(width);
        area = area.inset(10.0, 0.0);
    }
    if explains_marks {
        marks.explain(canvas, area, playhead.now_ms());
    }
}

fn draw_keys(canvas: &mut Canvas, area: &mut Rect, playhead: &Playhead) {
    for button in Button::ALL {
        let cap = area.cut_left(23.0).inset(1.0, 0.0);
        let (fill, ink) = if playhead.is_lit(button) {
            (theme::ACCENT, theme::WELL)
        } else {
            (theme::PANEL, theme::QUIET)
        };
        canvas.rounded(cap, 4.0, fill);
        canvas.icon(names::icon(button), cap, 14.0, ink);
    }
}

fn draw_scrub_bar(ui: &mut Ui, track: Rect, playhead: &Playhead, offer: Offer<Message>) {
    let is_lit = ui.menu.add(Target {
        adjust: Some([offer(Message::SkipBack), offer(Message::SkipOn)]),
        slide: Some(offer(Message::Seek)),
        ..Target::new(track, Some(offer(Message::PlayOrPause)))
    });
    let share = playhead.now_ms() as f32 / playhead.end_ms().max(1) as f32;
    let handle = (track.x + track.w * share, track.center().1);
    let radius = if is_lit { 9.0 } else { 6.0 };
    draw_progress_bar(ui.canvas, track, share, theme::QUIET);
    ui.canvas.dot(handle, radius, theme::WHITE);
}

fn draw_buttons(ui: &mut Ui, area: Rect, playhead: &Playhead, offer: Offer<Message>) {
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
    let take_over_width = if area.w > 600.0 { 2.4 } else { 0.0 };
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
            ..Target::new(slot, Some(offer(button.message)))
        };
        ui.button(target, button.icon, button.text, Weight::Plain);
    }
}

/// Words a speed with only as many decimals as it needs: 0.25×, 0.5×, 1×.
fn speed_label(speed: f64, language: Language) -> String {
    let number = speed.to_string();
    match number.split_once('.') {
        Some((whole, decimals)) => format!("{whole}{}{decimals}×", language.say(Text::DecimalMark)),
        None => format!("{number}×"),
    }
}
