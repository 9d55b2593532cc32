//! The two cards over the charts: the medals, and the player's costliest habit.

use super::report::Report;
use crate::geometry::Rect;
use crate::language::Text;
use crate::navigation::Offer;
use crate::pages::my_games::message::Message;
use crate::ui::button::{Ui, Weight, BUTTON_HEIGHT};
use crate::ui::canvas::Canvas;
use crate::ui::menu::Target;
use crate::ui::text::pen;
use crate::ui::theme;
use crate::view::{habit_words, medals};
use engine::learn::medals::Marks;

pub(super) const HEIGHT: f32 = 140.0;
const CAPTION_HEIGHT: f32 = 24.0;
const LINE_HEIGHT: f32 = 17.0;
const BUTTON_WIDTH: f32 = 150.0;

pub(super) fn draw_medals(canvas: &mut Canvas, mut area: Rect, marks: &Marks, best: Option<u64>) {
    let language = canvas.style.language;
    let aim = medals::aim(marks, best, language);
    let aim_pen = pen(16.0, theme::BRIGHT);
    canvas.text(&aim, area.cut_top(CAPTION_HEIGHT), aim_pen);
    area.cut_top(8.0);
    for (index, &medal) in marks.medals().iter().enumerate() {
        let is_earned = marks.earned(best) >= Some(medal);
        let (name, metal) = medals::look(medal);
        let mut cell = area.grid_cell(marks.medals().len(), 1, index);
        let mark = medals::result(marks.mode, marks.mark(medal), 0, language);
        let mark_pen = pen(13.0, theme::QUIET).centered();
        canvas.text(&mark, cell.cut_bottom(LINE_HEIGHT), mark_pen);
        let ink = if is_earned { metal } else { theme::QUIET };
        let name_line = cell.cut_bottom(LINE_HEIGHT);
        canvas.text(canvas.say(name), name_line, pen(13.0, ink).centered());
        cell.cut_bottom(5.0);
        medals::draw(canvas, cell, medal, is_earned);
    }
}

pub(super) fn draw_habit(ui: &mut Ui, mut area: Rect, report: &Report, offer: Offer<Message>) {
    let language = ui.canvas.style.language;
    let caption = area.cut_top(CAPTION_HEIGHT);
    let caption_pen = pen(14.0, theme::WARNING);
    ui.canvas
        .text(language.say(Text::CostliestHabit), caption, caption_pen);
    let (sentence, ink) = match report.weakness {
        Some(weakness) => (habit_words::sentence(weakness, language), theme::BRIGHT),
        None if report.has_graded_game => (language.say(Text::NoHabit).into(), theme::QUIET),
        None => (language.say(Text::HabitNotKnown).into(), theme::QUIET),
    };
    ui.canvas.paragraph(&sentence, area, pen(16.0, ink));
    if let Some(weakness) = report.weakness {
        // A button has a margin of its own, and is moved out by that much.
        let mut foot = area.inset(-3.0, -3.0);
        let place = foot.cut_bottom(BUTTON_HEIGHT);
        let target = Target {
            scrolls: true,
            ..Target::new(
                place.with_width(BUTTON_WIDTH),
                Some(offer(Message::Drill(weakness))),
            )
        };
        ui.button(target, None, language.say(Text::DrillHabit), Weight::Main);
    }
}
