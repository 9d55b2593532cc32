//! The card of the day's game or puzzle, which starts it.

use crate::geometry::Rect;
use crate::language::Text;
use crate::ui::button::{Ui, CORNER_RADIUS};
use crate::ui::canvas::Canvas;
use crate::ui::icons::Icon;
use crate::ui::menu::{Action, Target};
use crate::ui::text::pen;
use crate::ui::theme;

/// A low card has its picture beside the words, and a tall one has it over them.
pub(super) const LOW: f32 = 104.0;
pub(super) const TALL: f32 = 330.0;
const PADDING: f32 = 10.0;
const WORDS_HEIGHT: f32 = 84.0;

pub(super) struct Card<'a> {
    pub caption: Text,
    pub name: Text,
    /// How it went, once it is done.
    pub outcome: Option<String>,
    pub verb: Text,
    pub start: Action,
    pub has_first_focus: bool,
    pub picture: &'a dyn Fn(&mut Canvas, Rect),
}

impl Card<'_> {
    pub fn draw(&self, ui: &mut Ui, area: Rect) {
        let is_lit = ui.menu.add(Target {
            scrolls: true,
            is_first: self.has_first_focus,
            ..Target::new(area, Some(self.start))
        });
        ui.plate(area, is_lit, false);
        let canvas = &mut *ui.canvas;
        let mut words = area.inset(PADDING, PADDING);
        let picture = if area.h > 2.0 * LOW {
            words = words.inset(PADDING, PADDING / 2.0);
            let picture = words.cut_top(words.h - (WORDS_HEIGHT + PADDING));
            words.cut_top(PADDING);
            picture
        } else {
            let picture = words.cut_left(words.h.min(words.w * 0.3));
            words.cut_left(PADDING);
            picture
        };
        canvas.rounded(picture, CORNER_RADIUS, theme::WELL);
        (self.picture)(canvas, picture);
        self.draw_words(canvas, words.centered(words.w, WORDS_HEIGHT));
    }

    fn draw_words(&self, canvas: &mut Canvas, mut area: Rect) {
        let caption_pen = pen(13.0, theme::QUIET);
        canvas.text(canvas.say(self.caption), area.cut_top(18.0), caption_pen);
        let name_pen = pen(22.0, theme::BRIGHT);
        canvas.text(canvas.say(self.name), area.cut_top(28.0), name_pen);
        if let Some(outcome) = &self.outcome {
            let outcome_pen = pen(14.0, theme::GOLD);
            canvas.text(outcome, area.cut_top(19.0), outcome_pen);
        }
        let size = if self.outcome.is_some() { 14.0 } else { 17.0 };
        canvas.icon(Icon::Play, area.cut_left(size), size, theme::ACCENT);
        area.cut_left(4.0);
        canvas.text(canvas.say(self.verb), area, pen(size, theme::ACCENT));
    }
}
