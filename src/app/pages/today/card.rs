//! The card of the day's game or puzzle, which starts it.
//!
//! Lengths in constants are in interface units.

use super::Message;
use crate::app::geometry::Rect;
use crate::app::language::{Label, Text};
use crate::app::ui::button::{Ui, CORNER_RADIUS};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::icons::Icon;
use crate::app::ui::menu::Target;
use crate::app::ui::text::pen;
use crate::app::ui::theme;

/// With the picture beside the words, and with it over them.
pub(super) const LOW: f32 = 104.0;
pub(super) const TALL: f32 = 330.0;
const PADDING: f32 = 10.0;
const WORDS_HEIGHT: f32 = 84.0;

pub(super) struct Card<'a> {
    pub caption: Text,
    pub name: Text,
    /// How it went, once it is done.
    pub outcome: Option<Label>,
    pub verb: Text,
    pub message: Message,
    pub has_first_focus: bool,
    pub picture: &'a dyn Fn(&mut Canvas, Rect),
}

impl Card<'_> {
    pub fn draw(&self, ui: &mut Ui<Message>, area: Rect) {
        let unit = ui.canvas.unit;
        let is_lit = ui.menu.add(Target {
            scrolls: true,
            is_first: self.has_first_focus,
            ..Target::new(area, Some(self.message))
        });
        ui.face(area, is_lit, false);
        let canvas = &mut *ui.canvas;
        let mut words = area.inset(PADDING * unit, PADDING * unit);
        let picture = if area.h > 2.0 * LOW * unit {
            words = words.inset(PADDING * unit, PADDING / 2.0 * unit);
            let picture = words.cut_top(words.h - (WORDS_HEIGHT + PADDING) * unit);
            words.cut_top(PADDING * unit);
            picture
        } else {
            let picture = words.cut_left(words.h.min(words.w * 0.3));
            words.cut_left(PADDING * unit);
            picture
        };
        canvas.rounded(picture, CORNER_RADIUS * unit, theme::WELL);
        (self.picture)(canvas, picture);
        self.draw_words(canvas, words.centered(words.w, WORDS_HEIGHT * unit));
    }

    fn draw_words(&self, canvas: &mut Canvas, mut area: Rect) {
        let unit = canvas.unit;
        let caption_pen = pen(13.0 * unit, theme::QUIET);
        canvas.text(
            canvas.say(self.caption),
            area.cut_top(18.0 * unit),
            caption_pen,
        );
        let name_pen = pen(22.0 * unit, theme::BRIGHT);
        canvas.text(canvas.say(self.name), area.cut_top(28.0 * unit), name_pen);
        if let Some(outcome) = &self.outcome {
            let outcome_pen = pen(14.0 * unit, theme::GOLD);
            canvas.text(outcome, area.cut_top(19.0 * unit), outcome_pen);
        }
        let size = if self.outcome.is_some() { 14.0 } else { 17.0 } * unit;
        canvas.icon(Icon::Play, area.cut_left(size), size, theme::ACCENT);
        area.cut_left(4.0 * unit);
        canvas.text(canvas.say(self.verb), area, pen(size, theme::ACCENT));
    }
}
