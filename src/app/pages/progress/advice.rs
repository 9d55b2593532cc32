//! What to aim for and what to mend: the medals, and the costliest habit.
//!
//! Lengths in constants are in interface units.

use super::Message;
use crate::app::geometry::Rect;
use crate::app::language::{Language, Text};
use crate::app::ui::button::{Ui, Weight, BUTTON_HEIGHT};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::menu::Target;
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::app::view::medals;
use crate::learn::medals::Marks;
use crate::review::habits::{Habit, HabitCosts};

pub(super) const HEIGHT: f32 = 140.0;
const CAPTION_HEIGHT: f32 = 24.0;
const LINE_HEIGHT: f32 = 17.0;
const BUTTON_WIDTH: f32 = 150.0;

pub(super) fn draw_medals(canvas: &mut Canvas, mut area: Rect, marks: &Marks, best: Option<u64>) {
    let unit = canvas.unit;
    let language = canvas.style.language;
    let aim = medals::aim(marks, best, language);
    let aim_pen = pen(16.0 * unit, theme::BRIGHT);
    canvas.text(&aim, area.cut_top(CAPTION_HEIGHT * unit), aim_pen);
    area.cut_top(8.0 * unit);
    for (index, &medal) in marks.medals().iter().enumerate() {
        let is_earned = marks.earned(best) >= Some(medal);
        let (name, metal) = medals::look(medal);
        let mut cell = area.grid_cell(marks.medals().len(), 1, index);
        let mark = medals::result(marks.mode, marks.mark(medal), 0, language);
        let mark_pen = pen(13.0 * unit, theme::QUIET).centered();
        canvas.text(&mark, cell.cut_bottom(LINE_HEIGHT * unit), mark_pen);
        let ink = if is_earned { metal } else { theme::QUIET };
        let name_line = cell.cut_bottom(LINE_HEIGHT * unit);
        canvas.text(
            canvas.say(name),
            name_line,
            pen(13.0 * unit, ink).centered(),
        );
        cell.cut_bottom(5.0 * unit);
        medals::draw(canvas, cell, medal, is_earned);
    }
}

pub(super) fn draw_habit(ui: &mut Ui<Message>, mut area: Rect, costs: Option<HabitCosts>) {
    let unit = ui.canvas.unit;
    let language = ui.canvas.style.language;
    let caption = area.cut_top(CAPTION_HEIGHT * unit);
    let caption_pen = pen(14.0 * unit, theme::WARNING);
    ui.canvas
        .text(language.say(Text::CostliestHabit), caption, caption_pen);
    let habit = costs.and_then(|costs| costs.costliest());
    let (sentence, ink) = match (costs, habit) {
        (Some(costs), Some(habit)) => (sentence(habit, costs, language), theme::BRIGHT),
        (Some(_), None) => (language.say(Text::NoHabit).into(), theme::QUIET),
        (None, _) => (language.say(Text::HabitNotKnown).into(), theme::QUIET),
    };
    ui.canvas.paragraph(&sentence, area, pen(16.0 * unit, ink));
    if let Some(habit) = habit {
        // A button has a margin of its own, and is moved out by that much.
        let mut foot = area.inset(-3.0 * unit, -3.0 * unit);
        let place = foot.cut_bottom(BUTTON_HEIGHT * unit);
        let target = Target {
            scrolls: true,
            ..Target::new(
                place.with_width(BUTTON_WIDTH * unit),
                Some(Message::Drill(habit)),
            )
        };
        ui.button(target, None, language.say(Text::DrillHabit), Weight::Main);
    }
}

fn sentence(habit: Habit, costs: HabitCosts, language: Language) -> String {
    let text = match habit {
        Habit::CoversHoles => return sentence_on_holes(costs, language),
        Habit::BlocksWell => Text::HabitWell,
        Habit::BuriesHoles => Text::HabitBuries,
        Habit::StacksHigh => Text::HabitHigh,
        Habit::StacksRough => Text::HabitRough,
        Habit::MissesQuads => Text::HabitQuads,
        Habit::MissesSpins => Text::HabitSpins,
        Habit::MissesPerfectClears => Text::HabitPerfectClears,
    };
    language.say(text).into()
}

fn sentence_on_holes(costs: HabitCosts, language: Language) -> String {
    match costs.pieces_behind_holes()[..] {
        [piece] => language.fill(Text::HabitHolesWithOne, &[&piece.letter()]),
        [one, other] => language.fill(Text::HabitHolesWithTwo, &[&one.letter(), &other.letter()]),
        _ => language.say(Text::HabitHoles).into(),
    }
}
